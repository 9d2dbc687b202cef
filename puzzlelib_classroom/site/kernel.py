"""What the site's kernel needs: a limit on printing, and matplotlib when it is first imported."""

import sys
import time
from collections.abc import Callable
from importlib.machinery import ModuleSpec, PathFinder
from typing import Any

from IPython.core.getipython import get_ipython

from puzzlelib_classroom.figures.plots import NO_MATPLOTLIB

# In one run of a cell.
MOST_WRITES = 4000  # print(x) writes twice: x, and the end of the line.
MOST_CHARACTERS = 200_000
WRITES_PER_DISPLAY = 8  # The page needs longer to show a display than a line of text.
ADVICE = "Does it have a loop that never ends? If it does not stop, choose Kernel > Restart Kernel."


class OutputLimit:
    """Endless output would freeze the page, and its menus too."""

    def __init__(self, write: Callable[[str], None]) -> None:
        self.write = write
        self.last_output = 0.0
        self.reset()

    def reset(self, *_: object) -> None:
        self.writes = 0
        self.characters = 0
        self.reached = False

    def count(self, writes: int, characters: int) -> None:
        """Past the limit, refuse all further output, because `except:` may catch the refusal."""
        if time.monotonic() > self.last_output + 1:  # A slider prints too, and is in no cell's run.
            self.reset()
        self.last_output = time.monotonic()
        self.writes += writes
        self.characters += characters
        if self.writes > MOST_WRITES or self.characters > MOST_CHARACTERS:
            if not self.reached:
                self.write(f"This cell printed too much. {ADVICE}")
            self.reached = True
            raise KeyboardInterrupt("This cell was stopped, because it printed too much.")


def limit_output(shell: Any) -> None:
    from pyodide_kernel.display import LiteStream  # The class of sys.stdout and sys.stderr.

    write = LiteStream.write
    publish = shell.display_pub.publish
    limit = OutputLimit(lambda text: publish({"text/html": f"<p class=site-advice>{text}</p>"}))

    def limited_write(stream: Any, text: str) -> None:
        limit.count(1, len(text))
        write(stream, text)

    def limited_publish(*arguments: Any, **keywords: Any) -> None:
        if not keywords.get("update"):  # A check's line of progress only replaces itself.
            limit.count(WRITES_PER_DISPLAY, 0)
        publish(*arguments, **keywords)

    LiteStream.write = limited_write
    shell.display_pub.publish = limited_publish
    shell.events.register("pre_run_cell", limit.reset)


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
    shell: Any = get_ipython()
    limit_output(shell)
    sys.meta_path.append(MatplotlibFinder())
    shell.set_custom_exc((ModuleNotFoundError,), show_missing_module)
