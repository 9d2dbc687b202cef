"""Checks as a notebook runs them: with progress, a quiet stop, and buttons on the report."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from puzzlelib.checker.packing import Code, pack
from puzzlelib.checker.report import Outcome, Report
from puzzlelib.checker.verdict import check_function
from puzzlelib.core.contract import In, Puzzle
from puzzlelib.core.progress import Tell, quiet
from puzzlelib.core.task import Task

if TYPE_CHECKING:  # A script that only checks need not wait for ipywidgets to load.
    from puzzlelib.widgets.watch import Watch


@contextmanager
def waiting() -> Iterator[Tell]:
    """Show progress once a second has passed, and turn the stop button's traceback into a line."""
    ipython, shown = sys.modules.get("IPython"), None
    if ipython and hasattr(ipython.get_ipython(), "kernel"):
        from IPython.display import display

        shown = display({}, raw=True, display_id=True)
    due = time.monotonic() + 1

    def tell(text: str) -> None:
        if shown and time.monotonic() > due:
            shown.update({"text/plain": text}, raw=True)

    try:
        yield tell if shown else quiet
    except KeyboardInterrupt as stop:
        vars(stop)["_render_traceback_"] = lambda: ["Stopped. Run the cell again to start over."]
        raise
    finally:
        if shown and time.monotonic() > due:
            shown.update({}, raw=True)


class LiveReport(Report[In]):
    """With a kernel, a failure comes with buttons that open its input in a player."""

    def __init__(self, puzzle: Puzzle[In, Any], code: Code, outcome: Outcome[In]) -> None:
        super().__init__(outcome)
        self._puzzle, self._code = puzzle, code

    def _watch(self) -> "Watch[In]":
        from puzzlelib.widgets.watch import Watch

        outcome = self._outcome
        return Watch(self._puzzle, outcome.task, self._code, outcome.input, outcome)

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        if self.counterexample is None:
            return {}
        import ipywidgets as widgets

        from puzzlelib.widgets.editor import Editor
        from puzzlelib.widgets.parts import Live, button, row

        def opening(editor: Callable[[], object]) -> Callable[[], None]:
            return lambda: setattr(box, "children", [*box.children[:3], editor()])

        ours = opening(lambda: Editor(self._puzzle, self._outcome.input, {}, code=False))
        buttons = (
            button("Watch your code run", opening(self._watch)),
            button("Show this input in the player", ours),
        )
        box = Live(widgets.HTML(self._repr_html_()), row(*buttons))
        return {**box._repr_mimebundle_(), "text/plain": repr(self)}


def check(puzzle: Puzzle[In, Any], task: Task[In], function: object) -> LiveReport[In]:
    with waiting() as tell:
        code = pack(function)
        return LiveReport(puzzle, code, check_function(puzzle, task, code, tell))


def watch(
    puzzle: Puzzle[In, Any], task: Task[In], function: object, input: In | None
) -> "Watch[In]":
    from puzzlelib.widgets.watch import Watch

    with waiting() as tell:
        code = pack(function)
        if input is not None:
            return Watch(puzzle, task, code, input)
        return LiveReport(puzzle, code, check_function(puzzle, task, code, tell))._watch()
