"""Where this Python runs, where our own files are, and which code is ours."""

import os
import sys
import sysconfig
from functools import cache
from pathlib import Path
from typing import Any

import puzzlelib

# In the site, Python has no threads and no other processes, and must download matplotlib.
IN_BROWSER = sys.platform == "emscripten"
LIBRARY = Path(puzzlelib.__file__).parent
CLASSROOM = Path(__file__).parent
OUR_PACKAGES = {"puzzlelib": LIBRARY, "puzzlelib_classroom": CLASSROOM}
SETTINGS = CLASSROOM / "jupyter"  # What we change in JupyterLab and the site.


def is_inside(file: str, folder: str | Path) -> bool:
    return Path(os.path.realpath(file)).is_relative_to(os.path.realpath(folder))


def is_our_file(file: str) -> bool:
    return any(is_inside(file, folder) for folder in OUR_PACKAGES.values())


@cache
def is_student_file(file: str) -> bool:
    """Is this file outside Python itself, the installed packages and our own two?"""
    if file.startswith("<frozen") or is_our_file(file):  # A frozen module is built into Python.
        return False
    folders = Path(os.path.realpath(file)).parts
    if "site-packages" in folders or "dist-packages" in folders:
        return False
    libraries = [sysconfig.get_path("stdlib"), sysconfig.get_path("platstdlib")]
    libraries.append(str(Path(os.__file__).parent))  # In a browser, it is a zip file.
    return not any(is_inside(file, library) for library in libraries)


def is_our_module(name: str) -> bool:
    return name.partition(".")[0] in OUR_PACKAGES


def notebook_shell() -> Any:
    """IPython, if this is a notebook's kernel, or else None."""
    ipython = sys.modules.get("IPython")
    shell = ipython.get_ipython() if ipython else None
    return shell if hasattr(shell, "kernel") else None


def lesson_file(name: str) -> Path:
    """The path of a lesson's notebook. A wheel holds it in the package, and a clone beside it."""
    if (CLASSROOM / "notebooks").is_dir():
        return CLASSROOM / "notebooks" / name
    return CLASSROOM.parent / "notebooks" / name
