"""Checks as a notebook runs them: with progress, a quiet stop, and buttons on the report."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from puzzlelib.classroom.checker.check import check_function
from puzzlelib.classroom.checker.packing import PackedFunction, pack
from puzzlelib.classroom.checker.report import CheckResult, Report
from puzzlelib.classroom.model.contract import Puzzle
from puzzlelib.classroom.model.generics import InputType
from puzzlelib.classroom.model.task import Task
from puzzlelib.classroom.places import notebook_shell
from puzzlelib.classroom.progress import ShowProgress, ignore_progress

if TYPE_CHECKING:  # A script that only checks need not wait for ipywidgets to load.
    from puzzlelib.classroom.widgets.live import Bundle
    from puzzlelib.classroom.widgets.watch import Watch

RESULT_NAMES = ("passed", "verdict", "counterexample", "mistake", "line")


@contextmanager
def waiting() -> Iterator[ShowProgress]:
    """Show progress once a second has passed, and turn the stop button's traceback into a line."""
    output = None
    if notebook_shell():
        from IPython.display import display

        output = display({}, raw=True, display_id=True)  # Empty, until we update it.
    quiet_until = time.monotonic() + 1

    def show_progress(text: str) -> None:
        if output and time.monotonic() > quiet_until:
            output.update({"text/plain": text}, raw=True)

    try:
        yield show_progress if output else ignore_progress
    except KeyboardInterrupt as stop:
        # If an exception has this method, IPython shows its lines in place of a traceback.
        vars(stop)["_render_traceback_"] = lambda: ["Stopped. Run the cell to start again."]
        raise
    finally:
        if output and time.monotonic() > quiet_until:
            output.update({}, raw=True)


class LiveReport(Report[InputType]):
    """A report that makes sure it is seen. In a notebook, a failure comes with buttons.

    A notebook shows only the value of a cell's last line. So the report notices whether it has
    been shown or read, and shows itself if it has not.
    """

    def __init__(
        self, puzzle: Puzzle[InputType, Any], code: PackedFunction, outcome: CheckResult[InputType]
    ) -> None:
        super().__init__(outcome)
        self._puzzle = puzzle
        self._code = code
        self._was_shown = False
        self._was_read = False

    def __getattribute__(self, name: str) -> Any:
        """Python calls this for every `report.name`, so here we see a program read the result."""
        if name in RESULT_NAMES:
            self._was_read = True
        return super().__getattribute__(name)

    def __repr__(self) -> str:
        self._was_shown = True
        return super().__repr__()

    def _make_sure_it_is_seen(self) -> None:
        """Show the report when the cell ends, if it has not been shown by then."""
        shell = notebook_shell()
        if shell is None:
            return
        from IPython.display import display

        def show() -> None:
            shell.events.unregister("post_execute", show)
            # A pass that was read, as by `assert duo.check(my_solve)`, needs no output.
            is_known_pass = self._was_read and self._outcome.passed
            if not self._was_shown and not is_known_pass:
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
            """Put `editor` below the buttons, in place of any earlier one."""
            editor._outer_widget_id = box.model_id  # The cell shows the box, and not the editor.
            earlier = box.children[-1]
            box.children = [*report_parts, editor]
            if isinstance(earlier, Editor):
                earlier.close()

        def open_player() -> None:
            open_below(Editor(self._puzzle, self._outcome.input, {}, code=False))

        buttons = (
            button("Watch your code run", lambda: open_below(self._watch())),
            button("Show this input in the player", open_player),
        )
        box = LiveBox(widgets.HTML(self._repr_html_()), row(*buttons))
        report_parts = box.children
        return box.bundle({"text/plain": repr(self)})


def check(
    puzzle: Puzzle[InputType, Any], task: Task[InputType], function: object
) -> LiveReport[InputType]:
    with waiting() as show_progress:
        code = pack(function)
        report = LiveReport(puzzle, code, check_function(puzzle, task, code, show_progress))
    report._make_sure_it_is_seen()
    return report


def watch(
    puzzle: Puzzle[InputType, Any], task: Task[InputType], function: object, input: InputType | None
) -> "Watch[InputType]":
    from puzzlelib.classroom.widgets.watch import Watch

    with waiting() as show_progress:
        code = pack(function)
        if input is not None:
            return Watch(puzzle, task, code, input)
        outcome = check_function(puzzle, task, code, show_progress)
        return Watch(puzzle, task, code, outcome.input, outcome)
