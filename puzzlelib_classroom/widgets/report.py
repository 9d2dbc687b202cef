"""Checks as a notebook runs them: with progress, a quiet stop, and buttons on the report."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from puzzlelib.classroom.checker.check import check_function
from puzzlelib.classroom.checker.packing import PackedFunction, pack
from puzzlelib.classroom.checker.report import Report
from puzzlelib.classroom.checker.results import Verdict
from puzzlelib.classroom.model.puzzle import Puzzle
from puzzlelib.classroom.model.task import Task
from puzzlelib.classroom.places import notebook_shell
from puzzlelib.classroom.progress import ShowProgress, ignore_progress

if TYPE_CHECKING:  # A script that only checks need not wait for ipywidgets to load.
    from puzzlelib.classroom.widgets.live import Bundle
    from puzzlelib.classroom.widgets.watch import Watch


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


class LiveReport(Report):
    """A report that makes sure it is seen. In a notebook, a failure comes with buttons.

    A notebook shows only the value of a cell's last line. So the report notices whether it has
    been shown or read, and shows itself if it has not.
    """

    _puzzle: Puzzle
    _code: PackedFunction
    _was_shown = False
    _was_read = False

    @property
    def verdict(self) -> Verdict:
        """`passed` and `assert report` read this too."""
        self._was_read = True
        return super().verdict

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
            is_known_pass = self._was_read and self.passed
            if not self._was_shown and not is_known_pass:
                display(self)

        shell.events.register("post_execute", show)

    def _watch(self) -> "Watch":
        from puzzlelib.classroom.widgets.watch import Watch

        return Watch(self._puzzle, self.task, self._code, self.input, self)

    def _repr_mimebundle_(self, **_: object) -> "Bundle":
        # A notebook saves this beside the report, and marking reads it.
        saved = {"puzzle": self._puzzle.name, "exercise": self.task.name, "verdict": self.verdict}
        if self.counterexample is None:
            return {}, {"puzzlelib": saved}
        import ipywidgets as widgets

        from puzzlelib.classroom.widgets.controls import button, row
        from puzzlelib.classroom.widgets.editor import Editor
        from puzzlelib.classroom.widgets.live import LiveBox

        def open_below(editor: Editor) -> None:
            """Put `editor` below the buttons, in place of any earlier one."""
            editor._outer_widget_id = box.model_id  # The cell shows the box, and not the editor.
            earlier = box.children[-1]
            box.children = [*report_parts, editor]
            if isinstance(earlier, Editor):
                earlier.close()

        def open_player() -> None:
            open_below(Editor(self._puzzle, self.input, {}, code=False))

        buttons = (
            button("Watch your code run", lambda: open_below(self._watch())),
            button("Show this input in the player", open_player),
        )
        box = LiveBox(widgets.HTML(self._repr_html_()), row(*buttons))
        report_parts = box.children
        return box.bundle({"text/plain": repr(self)}, puzzlelib=saved)


def check(puzzle: Puzzle, task: Task, function: object) -> LiveReport:
    with waiting() as show_progress:
        code = pack(function)
        report = LiveReport(**vars(check_function(puzzle, task, code, show_progress)))
    report._puzzle = puzzle
    report._code = code
    report._make_sure_it_is_seen()
    return report


def watch(puzzle: Puzzle, task: Task, function: object, input: Any) -> "Watch":
    from puzzlelib.classroom.widgets.watch import Watch

    with waiting() as show_progress:
        code = pack(function)
        if input is not None:
            return Watch(puzzle, task, code, input)
        report = check_function(puzzle, task, code, show_progress)
        return Watch(puzzle, task, code, report.input, report)
