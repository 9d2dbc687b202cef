"""What the site's kernel needs: a limit on printing, and matplotlib when it is first imported."""

import sys
from importlib.machinery import ModuleSpec, PathFinder
from typing import Any, TextIO

from puzzlelib.classroom.figures.plot_numbers import NO_MATPLOTLIB

# In one run of a cell.
MOST_WRITES = 4000  # print(x) writes twice: x, and the end of the line.
MOST_CHARACTERS = 200_000


class LimitedOutput:
    """A replacement for sys.stdout. Endless printing would freeze the page, and its menus too."""

    def __init__(self, stream: TextIO) -> None:
        self.stream = stream
        self.reset()

    def reset(self, *_: object) -> None:
        self.writes = 0
        self.characters = 0

    def write(self, text: str) -> int:
        self.writes += 1
        self.characters += len(text)
        if self.writes > MOST_WRITES or self.characters > MOST_CHARACTERS:
            self.reset()
            raise KeyboardInterrupt(
                "This cell was stopped, because it printed too much. "
                "Does it have a loop that never ends?"
            )
        return self.stream.write(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.stream, name)


def limit_printing(shell: Any) -> None:
    output = LimitedOutput(sys.stdout)
    shell.events.register("pre_run_cell", output.reset)
    sys.stdout = output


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
