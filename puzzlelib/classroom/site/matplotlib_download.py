"""In a browser: download matplotlib when it is first imported, and say so if that fails."""

import sys
from importlib.machinery import ModuleSpec, PathFinder
from typing import Any

from puzzlelib.classroom.figures.plot_numbers import NO_MATPLOTLIB


class MatplotlibFinder:
    """Python asks this finder about each module that is not installed."""

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if name != "matplotlib":
            return None
        import pyodide_js
        from pyodide.ffi import can_run_sync, run_sync

        download = pyodide_js.loadPackage("matplotlib")
        if can_run_sync():  # An older browser cannot wait here. Its download goes on meanwhile.
            run_sync(download)
        return PathFinder.find_spec(name)


def show_missing_module(
    shell: Any, kind: type, error: ModuleNotFoundError, *_: Any, **__: Any
) -> None:
    """For matplotlib, print a sentence in place of the traceback. Run All then goes on."""
    if error.name == "matplotlib":
        print(NO_MATPLOTLIB)
    else:
        shell.showtraceback()


def load_matplotlib_when_needed(shell: Any) -> None:
    sys.meta_path.append(MatplotlibFinder())
    shell.set_custom_exc((ModuleNotFoundError,), show_missing_module)
