"""Checks as a notebook runs them: with progress, a quiet stop, and buttons on the report."""

import sys
import time
import weakref
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from puzzlelib.classroom.checker.check import check_function
from puzzlelib.classroom.checker.check_result import CheckResult
from puzzlelib.classroom.checker.packing import PackedFunction, pack
from puzzlelib.classroom.checker.report import Report
from puzzlelib.classroom.model.contract import Puzzle
from puzzlelib.classroom.model.generics import InputType
from puzzlelib.classroom.model.task import Task
from puzzlelib.classroom.progress import ShowProgress, ignore_progress

if TYPE_CHECKING:  # A script that only checks need not wait for ipywidgets to load.
    from puzzlelib.classroom.widgets.live import Bundle
    from puzzlelib.classroom.widgets.watch import Watch


def notebook_shell() -> Any:
    """IPython, if this is a notebook's kernel, or else None."""
    ipython = sys.modules.get("IPython")
    shell = ipython.get_ipython() if ipython else None
    return shell if hasattr(shell, "kernel") else None


@contextmanager
def waiting() -> Iterator[ShowProgress]:
    """Show progress once a second has passed, and turn the stop button's traceback into a line."""
    shown = None
    if notebook_shell():
        from IPython.display import display

        shown = display({}, raw=True, display_id=True)
    due = time.monotonic() + 1

    def show_progress(text: str) -> None:
        if shown and time.monotonic() > due:
            shown.update({"text/plain": text}, raw=True)

    try:
        yield show_progress if shown else ignore_progress
    except KeyboardInterrupt as stop:
        vars(stop)["_render_traceback_"] = lambda: ["Stopped. Run the cell to start again."]
        raise
    finally:
        if shown and time.monotonic() > due:
            shown.update({}, raw=True)


class LiveReport(Report[InputType]):
    """With a kernel, a failure comes with buttons that open its input in a player."""

    def __init__(
        self, puzzle: Puzzle[InputType, Any], code: PackedFunction, outcome: CheckResult[InputType]
    ) -> None:
        super().__init__(outcome)
        self._puzzle, self._code = puzzle, code
        self._shown = False
        self._unread = [outcome]  # Emptied when a program reads anything from the report.

    def __getattribute__(self, name: str) -> Any:
        if name in ("passed", "verdict", "counterexample", "mistake", "line"):
            self.__dict__.get("_unread", []).clear()
        return super().__getattribute__(name)

    def __repr__(self) -> str:
        self._shown = True
        return super().__repr__()

    def _show_later(self) -> None:
        """A notebook shows only the value of a cell's last line, and a script shows none."""
        shell = notebook_shell()
        if shell is None:
            weakref.finalize(self, mention_failures, self._unread)
            return
        from IPython.display import display

        def show() -> None:
            shell.events.unregister("post_execute", show)
            # `assert duo.check(my_solve)` has read the report, and a pass needs no output.
            if not self._shown and (self._unread or not self.passed):
                display(self)

        shell.events.register("post_execute", show)

    def _watch(self) -> "Watch[InputType]":
        from puzzlelib.classroom.widgets.watch import Watch

        outcome = self._outcome
        return Watch(self._puzzle, outcome.task, self._code, outcome.input, outcome)

    def _repr_mimebundle_(self, **_: object) -> "Bundle":
        if self.counterexample is None:
            return {}
        import ipywidgets as widgets

        from puzzlelib.classroom.widgets.controls import button, row
        from puzzlelib.classroom.widgets.editor import Editor
        from puzzlelib.classroom.widgets.live import LiveBox

        def open_below(editor: Editor[InputType]) -> None:
            editor._output_id = box.model_id
            replaced = box.children[3:]
            box.children = [*box.children[:3], editor]
            for old in replaced:
                old.close()

        def show_ours() -> None:
            open_below(Editor(self._puzzle, self._outcome.input, {}, code=False))

        buttons = (
            button("Watch your code run", lambda: open_below(self._watch())),
            button("Show this input in the player", show_ours),
        )
        box = LiveBox(widgets.HTML(self._repr_html_()), row(*buttons))
        return box.bundle({"text/plain": repr(self)})


def mention_failures(unread: list[CheckResult[Any]]) -> None:
    for outcome in unread:
        if not (report := Report(outcome)):
            why = "To see why, put print(...) round the check."
            print(f"The check did not pass: {report.verdict}. {why}", file=sys.stderr)


def check(
    puzzle: Puzzle[InputType, Any], task: Task[InputType], function: object
) -> LiveReport[InputType]:
    with waiting() as show_progress:
        code = pack(function)
        report = LiveReport(puzzle, code, check_function(puzzle, task, code, show_progress))
    report._show_later()
    return report


def watch(
    puzzle: Puzzle[InputType, Any], task: Task[InputType], function: object, input: InputType | None
) -> "Watch[InputType]":
    from puzzlelib.classroom.widgets.watch import Watch

    with waiting() as show_progress:
        code = pack(function)
        if input is not None:
            return Watch(puzzle, task, code, input)
        return LiveReport(puzzle, code, check_function(puzzle, task, code, show_progress))._watch()
