"""The wheels that the site holds. Most are made from the installed libraries, so versions match."""

import subprocess
import sys
from importlib import metadata
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from puzzlelib import __version__
from puzzlelib.core.errors import InputError
from puzzlelib_classroom.places import OUR_PACKAGES

MICROPIP = "micropip==0.11.1"  # The version that comes with our Pyodide.
BROWSER_PYTHON = "3.14"  # The Python in our Pyodide.
STARTUP_FILE = f"/lib/python{BROWSER_PYTHON}/site-packages/puzzlelib_startup.py"
STARTUP = b"from puzzlelib_classroom.site.kernel import set_up\nset_up()\ndel set_up\n"
KERNEL_NEEDS = ["comm", "ipython", "jedi"]
LESSONS_NEED = ["anywidget", "cloudpickle", "ipywidgets"]
NOT_PYTHON = {"jupyterlab-widgets", "widgetsnbextension"}  # These hold only JavaScript.
COMPILED = (".pyc", ".so", ".pyd")  # Each of our libraries works without its compiled parts.
BROWSER = {"sys_platform": "emscripten", "os_name": "posix", "platform_system": "Emscripten"}


def write_wheels(folder: Path) -> list[Path]:
    folder.mkdir()
    download_micropip(folder)
    write_puzzlelib(folder)
    for name in with_dependencies(KERNEL_NEEDS + LESSONS_NEED):
        write_library(name, folder)
    return sorted(folder.iterdir())


def with_dependencies(names: list[str]) -> list[str]:
    """These libraries, and all that they need in a browser."""
    found = set()
    waiting = list(names)
    while waiting:
        name = canonicalize_name(waiting.pop())
        if name in found or name in NOT_PYTHON:
            continue
        found.add(name)
        for line in metadata.requires(name) or []:
            need = Requirement(line)
            if not need.marker or need.marker.evaluate({**BROWSER, "extra": ""}):
                waiting.append(need.name)
    return sorted(found)


def write_library(name: str, folder: Path) -> None:
    """Make a wheel from the files of an installed library."""
    library = metadata.distribution(name)
    files = {}
    for file in library.files or []:
        if file.parts[0] != ".." and file.suffix not in COMPILED:  # ".." leads to its commands.
            files[file.as_posix()] = file.read_binary()
    write_wheel(folder, name, library.version, files)


def download_micropip(folder: Path) -> None:
    """The kernel needs micropip. Python 3.11 cannot install it, so we have no files to copy."""
    command = [sys.executable, "-m", "pip", "download", MICROPIP, "--dest", str(folder)]
    command += ["--no-deps", "--only-binary=:all:", f"--python-version={BROWSER_PYTHON}"]
    done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise InputError(
            f"Cannot download {MICROPIP}. Check the internet connection, and try again. "
            f"pip said:\n{done.stderr[-500:]}"
        )


def write_puzzlelib(folder: Path) -> None:
    """Make a wheel of our two packages. It leaves out the notebooks, but not plain.py."""
    name = "puzzlelib_lessons"
    info = f"Metadata-Version: 2.1\nName: {name}\nVersion: {__version__}\n"
    files = {f"{name}-{__version__}.dist-info/METADATA": info.encode()}
    files[Path(STARTUP_FILE).name] = STARTUP
    for package in OUR_PACKAGES.values():
        for file in sorted(package.rglob("*")):
            if file.suffix in (".py", ".js", ".css", ".html"):
                files[file.relative_to(package.parent).as_posix()] = file.read_bytes()
    write_wheel(folder, name, __version__, files)


def write_wheel(folder: Path, name: str, version: str, files: dict[str, bytes]) -> None:
    path = folder / f"{name.replace('-', '_')}-{version}-py3-none-any.whl"
    with ZipFile(path, "w", ZIP_DEFLATED) as wheel:
        for file_name, data in files.items():
            wheel.writestr(file_name, data)
