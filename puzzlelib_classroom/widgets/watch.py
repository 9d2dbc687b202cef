"""The editor that steps through a student's own function."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, NamedTuple

from IPython.display import display

from puzzlelib.core.wording import shorten
from puzzlelib_classroom.checker.check import check_function, warning_of_our_faults
from puzzlelib_classroom.checker.function_runner import FunctionRunner
from puzzlelib_classroom.checker.packing import PackedFunction
from puzzlelib_classroom.checker.recording import Recording
from puzzlelib_classroom.checker.report import Report, where_answers_differ
from puzzlelib_classroom.checker.results import MEANINGS
from puzzlelib_classroom.checker.wrong_line.find import Finding, find_wrong_line, first_gap
from puzzlelib_classroom.figures.stills import with_code
from puzzlelib_classroom.model.mode import left_out_of_marking
from puzzlelib_classroom.model.puzzle import Puzzle
from puzzlelib_classroom.model.shapes import Canvas
from puzzlelib_classroom.model.steps import Options
from puzzlelib_classroom.model.task import Task
from puzzlelib_classroom.model.walkthrough import Walkthrough
from puzzlelib_classroom.places import notebook_shell
from puzzlelib_classroom.player.data import checksum_of_picture
from puzzlelib_classroom.progress import progress_shown_by, show_progress
from puzzlelib_classroom.widgets import watch_drawing
from puzzlelib_classroom.widgets.editor import Editor
from puzzlelib_classroom.widgets.live import PlayerState
from puzzlelib_classroom.widgets.saving import KeptCall
from puzzlelib_classroom.widgets.subject import Subject
from puzzlelib_classroom.widgets.watch_steps import steps_of


class WatchedRun(NamedTuple):
    """A run of the function, and what explains its answer if that is wrong."""

    recording: Recording
    finding: Finding | None = None
    broken_rule: str = ""  # The contest's rule that makes this input an unfair test.


@contextmanager
def waiting() -> Iterator[None]:
    """Show progress, and turn the stop button's traceback into a line."""
    output = display({}, raw=True, display_id=True) if notebook_shell() else None  # It is empty.

    def show(text: str) -> None:
        if output:
            output.update({"text/plain": text} if text else {}, raw=True)

    try:
        with progress_shown_by(show):
            yield
    except KeyboardInterrupt as stop:
        # If an exception has this method, IPython shows its lines in place of a traceback.
        vars(stop)["_render_traceback_"] = lambda: ["Stopped. Run the cell to start again."]
        raise
    finally:
        show("")


@left_out_of_marking
def watch(puzzle: Puzzle, task: Task, code: PackedFunction, input: Any) -> Editor:
    """With no input, it opens on one that the function fails, or else on the first preset."""
    report = None
    with waiting():
        if input is None:
            report = check_function(puzzle, task, code)
            first_preset = next(iter(puzzle.presets().values()))
            input = report.input or task.reduce_input(first_preset)
        return Editor(Watch(puzzle, task, code, report), input)


class Watch(Subject):
    """The steps of a student's function. The step that the finding names has `wrong`."""

    is_students_run = True
    width = watch_drawing.WIDTH

    def __init__(
        self, puzzle: Puzzle, task: Task, code: PackedFunction, report: Report | None
    ) -> None:
        super().__init__(puzzle, {})
        self.task = task
        self.code = code
        self.report = report  # Of the whole check, if that has been run.
        self.draw = partial(watch_drawing.draw_variables, puzzle.pieces)
        self.has_source = True

    def walkthrough(self, input: Any, options: Options) -> Walkthrough:
        task_input = self.task.reduce_input(input)
        show_progress("Running your code...")
        run = self.run_function(task_input)
        if is_right(self.task, task_input, run.recording):
            look = "good"
        elif run.recording.result.fault == "not-written":
            look = "note"
        else:
            look = "bad"
        last_caption = describe_result(self.task, task_input, run)
        finding = run.finding
        if finding and finding.at is None and finding.kind != "gap":  # No other step says it.
            last_caption = f"{last_caption.removesuffix('.')}. {finding.sentence}"
        if look == "bad" and (gap := first_gap(run.recording)):
            last_caption = f"{gap.sentence} {last_caption}"
        steps = tuple(steps_of(run.recording, finding, last_caption))

        message = last_caption
        if run.broken_rule:
            message += f" This input is not a fair test: in the contest, {run.broken_rule}."
        note = self.report.note if self.report is not None and look == "bad" else self.code.note
        return Walkthrough(input, options, steps, f"{message} {note}".strip(), look)

    def run_function(self, input: Any) -> WatchedRun:
        if self.report is not None and self.report.recording and self.report.input == input:
            return WatchedRun(self.report.recording, self.report.finding)  # The check has run it.
        with FunctionRunner(self.task, self.code) as runner:
            recording = runner.record(input)
            if is_right(self.task, input, recording):
                return WatchedRun(recording)
            if rule := self.task.why_unfair(input):
                return WatchedRun(recording, broken_rule=rule)
            if self.report is None:  # Only the whole check can find a repair.
                self.report = check_function(self.puzzle, self.task, self.code)
            # A function that passes is not blamed for an input outside the contest's rules.
            if self.report.passed and (rule := self.task.broken_rule(input)):
                return WatchedRun(recording, broken_rule=rule)
            with warning_of_our_faults():
                finding = find_wrong_line(runner, input, recording, self.report.repairs)
                return WatchedRun(recording, finding)
            return WatchedRun(recording)

    def call_to_keep(self, shown: Walkthrough, player: PlayerState) -> KeptCall:
        task = self.task
        if task.has_own_watch:
            arguments = task.arguments(task.reduce_input(shown.input))
            return KeptCall(task.name.replace("my_", "watch_"), arguments, {}, self.code)
        keywords = {"exercise": task.name} if task.is_part else {}
        return KeptCall("watch", tuple(shown.input), keywords, self.code)

    def text(self, shown: Walkthrough, player: PlayerState) -> str:
        """The result, the wrong move and the last picture. The rest depends on Python's version."""
        wrong_moves = [step.caption for step in shown.steps if step.wrong]
        checksum = checksum_of_picture(shown.steps[-1], self.draw)
        return "\n".join([shown.message, *wrong_moves, checksum])

    def still(self, shown: Walkthrough, player: PlayerState) -> Canvas:
        """The first wrong move, or else a step two thirds of the way through."""
        wrong = [step for step in shown.steps if step.wrong]
        step = wrong[0] if wrong else shown.steps[len(shown.steps) * 2 // 3]
        return with_code(step, self.draw, self.width)


def is_right(task: Task, input: Any, recording: Recording) -> bool:
    return not recording.result.fault and task.accepts(input, recording.result.answer)


def describe_result(task: Task, input: Any, run: WatchedRun) -> str:
    """The last step's caption: what the function gave, or why it gave nothing."""
    result = run.recording.result
    if result.fault and not run.recording.moments:  # There are no steps, so give the whole report.
        return " ".join(str(Report(task, result)).split())
    if result.fault:
        return f"{MEANINGS[result.fault].headline}. {result.detail}".strip()
    given = shorten(task.answer_text(result.answer or []), 70)
    if task.accepts(input, result.answer):
        return f"It gives {given}, which is right."
    expected = shorten(task.answer_text(task.solve(input)), 70)
    sentence = f"It gives {given}, but the answer is {expected}."
    if run.finding or run.broken_rule:
        return sentence
    return f"{sentence} {where_answers_differ(task, input, result.answer or [])}"
