"""What the site's kernel needs: a limit on printing, and matplotlib when it is first imported."""

import sys
from collections.abc import Callable
from importlib.machinery import ModuleSpec, PathFinder
from typing import Any

from IPython.core.getipython import get_ipython

from puzzlelib.classroom.figures.plot_numbers import NO_MATPLOTLIB

MOST_OUTPUTS = 4000  # In one run of a cell. print(x) counts twice: x, and the end of the line.
MOST_CHARACTERS = 200_000
STOPPED = (
    "This cell printed too much. Does it have a loop that never ends? "
    "If it does not stop, choose Kernel > Restart Kernel."
)


class OutputLimit:
    """Endless printing would freeze the page, and its menus too."""

    def __init__(self) -> None:
        self.reset()

    def reset(self, *_: object) -> None:
        self.outputs = 0
        self.characters = 0
        self.reached = False

    def limited(self, send: Callable[..., None]) -> Callable[..., None]:
        """A replacement for a stream's `write`. It goes on raising: `except:` may catch one."""

        def limited_send(stream: Any, text: str) -> None:
            self.outputs += 1
            self.characters += len(text)
            if self.outputs > MOST_OUTPUTS or self.characters > MOST_CHARACTERS:
                if not self.reached:
                    send(stream, f"\n{STOPPED}\n")
                self.reached = True
                raise KeyboardInterrupt("This cell was stopped, because it printed too much.")
            send(stream, text)

        return limited_send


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


def set_up() -> None:
    """The site's Python calls this as it starts, before any cell."""
    from pyodide_kernel.display import LiteStream

    shell: Any = get_ipython()
    limit = OutputLimit()
    LiteStream.write = limit.limited(LiteStream.write)  # The class of sys.stdout and sys.stderr.
    shell.events.register("pre_run_cell", limit.reset)
    shell.events.register("post_run_cell", limit.reset)
    sys.meta_path.append(MatplotlibFinder())
    shell.set_custom_exc((ModuleNotFoundError,), show_missing_module)
