"""Where this Python runs, and where the package's own files are."""

import sys
from pathlib import Path
from typing import Any

# In the site, Python has no threads and no other processes, and must download matplotlib.
IN_BROWSER = sys.platform == "emscripten"
PACKAGE = Path(__file__).parents[1]
SETTINGS = PACKAGE / "classroom" / "jupyter"  # What we change in JupyterLab and the site.


def notebook_shell() -> Any:
    """IPython, if this is a notebook's kernel, or else None."""
    ipython = sys.modules.get("IPython")
    shell = ipython.get_ipython() if ipython else None
    return shell if hasattr(shell, "kernel") else None


def lesson_file(name: str) -> Path:
    """The path of a lesson's notebook. A wheel holds it in the package, and a clone beside it."""
    if (PACKAGE / "notebooks").is_dir():
        return PACKAGE / "notebooks" / name
    return PACKAGE.parent / "notebooks" / name
