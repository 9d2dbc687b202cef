"""Checks as a notebook runs them: with progress, a quiet stop, and buttons on the report."""

import ipywidgets as widgets
from IPython.display import display

from puzzlelib_classroom.checker.check import check_function
from puzzlelib_classroom.checker.packing import PackedFunction, pack
from puzzlelib_classroom.checker.report import Report
from puzzlelib_classroom.model.puzzle import Puzzle
from puzzlelib_classroom.model.task import Task
from puzzlelib_classroom.places import notebook_shell
from puzzlelib_classroom.progress import progress_shown_by
from puzzlelib_classroom.widgets.controls import Status, button, row
from puzzlelib_classroom.widgets.editor import Editor
from puzzlelib_classroom.widgets.live import Bundle, LiveBox
from puzzlelib_classroom.widgets.subject import Subject
from puzzlelib_classroom.widgets.watch import Watch, waiting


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
    def verdict(self) -> str:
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

        def show() -> None:
            shell.events.unregister("post_execute", show)
            # A pass that was read, as by `assert duo.check(my_solve)`, needs no output.
            is_known_pass = self._was_read and self.passed
            if not self._was_shown and not is_known_pass:
                display(self)

        shell.events.register("post_execute", show)

    def _repr_mimebundle_(self, **_: object) -> Bundle:
        # A notebook saves this beside the report, and marking reads it.
        saved = {"puzzle": self._puzzle.name, "exercise": self.task.name, "verdict": self.verdict}
        if self.counterexample is None:
            return {}, {"puzzlelib": saved}

        def open_below(subject: Subject, code: bool) -> None:
            """Put an editor below the buttons, in place of any earlier one."""
            try:
                with progress_shown_by(status.say):
                    editor = Editor(subject, self.input, code=code)
            finally:
                status.say("")
            editor._outer_widget_id = box.model_id  # The cell shows the box, and not the editor.
            earlier = box.children[-1]
            box.children = [*report_parts, editor]
            if isinstance(earlier, Editor):
                earlier.close()

        watch = Watch(self._puzzle, self.task, self._code, self)
        ours = Subject(self._puzzle, {})
        status = Status()
        watch_button = button("Watch your code run", lambda: open_below(watch, code=True))
        show_button = button("Show this input in the player", lambda: open_below(ours, code=False))
        box = LiveBox(widgets.HTML(self._repr_html_()), row(watch_button, show_button, status))
        report_parts = box.children
        return box.bundle({"text/plain": repr(self)}, puzzlelib=saved)


def live_check(puzzle: Puzzle, task: Task, function: object) -> LiveReport:
    with waiting():
        code = pack(function)
        report = LiveReport(**vars(check_function(puzzle, task, code)))
    report._puzzle = puzzle
    report._code = code
    report._make_sure_it_is_seen()
    return report
