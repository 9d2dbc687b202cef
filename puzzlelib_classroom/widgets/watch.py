"""The editor that steps through a student's own function."""

from importlib import import_module
from typing import Any, NamedTuple

from puzzlelib.classroom.checker.check import check_function, warning_of_our_faults
from puzzlelib.classroom.checker.function_runner import FunctionRunner
from puzzlelib.classroom.checker.packing import PackedFunction
from puzzlelib.classroom.checker.recording import Recording
from puzzlelib.classroom.checker.report import Report, where_answers_differ
from puzzlelib.classroom.checker.results import MEANINGS
from puzzlelib.classroom.checker.wrong_line.find import Finding, find_wrong_line
from puzzlelib.classroom.figures.stills import with_code
from puzzlelib.classroom.model.puzzle import Puzzle
from puzzlelib.classroom.model.shapes import Canvas
from puzzlelib.classroom.model.steps import Options
from puzzlelib.classroom.model.task import Task
from puzzlelib.classroom.model.walkthrough import Walkthrough
from puzzlelib.classroom.player.data import checksum_of_picture
from puzzlelib.classroom.widgets import watch_drawing
from puzzlelib.classroom.widgets.controls import set_visible
from puzzlelib.classroom.widgets.editor import Editor
from puzzlelib.classroom.widgets.saving import KeptCall
from puzzlelib.classroom.widgets.watch_steps import steps_of
from puzzlelib.core.wording import shorten


class WatchedRun(NamedTuple):
    """A run of the function, and what explains its answer if that is wrong."""

    recording: Recording
    finding: Finding | None = None
    broken_rule: str = ""  # The contest's rule that makes this input an unfair test.


class Watch(Editor):
    """An editor whose `answer` is the function's. The step of its first wrong move has `wrong`."""

    _watching = True
    _picture_width = watch_drawing.WIDTH

    def __init__(
        self,
        puzzle: Puzzle,
        task: Task,
        code: PackedFunction,
        input: Any,
        report: Report | None = None,
    ) -> None:
        self._task = task
        self._code = code
        self._report = report  # Of the whole check, if that has been run.
        if input is None:
            first_preset = next(iter(puzzle.presets().values()))
            input = task.reduce_input(first_preset)
        super().__init__(puzzle, input, {})
        set_visible(self._export_button, False)  # It would save our walkthrough, and not this run.

    def _make_walkthrough(self, input: Any, options: Options) -> Walkthrough:
        task_input = self._task.reduce_input(input)
        run = self._run_function(task_input)
        last_caption = describe_result(self._task, task_input, run)
        if run.finding and run.finding.at is None:  # No other step says it.
            last_caption = f"{last_caption.removesuffix('.')}. {run.finding.sentence}"
        steps = tuple(steps_of(run.recording, run.finding, last_caption))

        sentences = [last_caption]
        if run.broken_rule:
            sentences.append(f"This input is not a fair test: in the contest, {run.broken_rule}.")
        if self._code.note:
            sentences.append(self._code.note)
        if is_right(self._task, task_input, run.recording):
            look = "good"
        elif run.recording.result.fault == "not-written":
            look = "note"
        else:
            look = "bad"
        return Walkthrough(input, options, steps, " ".join(sentences), look)

    def _run_function(self, input: Any) -> WatchedRun:
        task = self._task
        report = self._report
        if report and report.recording and report.input == input:  # The check has done the work.
            return WatchedRun(report.recording, report.finding)
        with FunctionRunner(task, self._code) as runner:
            recording = runner.record(input)
            if is_right(task, input, recording):
                return WatchedRun(recording)
            if rule := task.why_unfair(input):
                return WatchedRun(recording, broken_rule=rule)
            if report is None:  # Only the whole check can find a repair.
                report = check_function(self._puzzle, task, self._code)
                self._report = report
            # A function that passes is not blamed for an input outside the contest's rules.
            if report.passed and (rule := task.broken_rule(input)):
                return WatchedRun(recording, broken_rule=rule)
            with warning_of_our_faults():
                finding = find_wrong_line(runner, input, recording, report.repairs)
                return WatchedRun(recording, finding)
            return WatchedRun(recording)

    def _call_to_keep(self) -> KeptCall:
        task = self._task
        input = self._walkthrough.input
        own_function = task.name.replace("my_", "watch_")  # The entrance code has watch_pick.
        if hasattr(import_module(f"puzzlelib.{self._puzzle.name}"), own_function):
            arguments = task.arguments(task.reduce_input(input))
            return KeptCall(own_function, arguments, {}, self._code)
        keywords = {"exercise": task.name} if task.is_part else {}
        return KeptCall("watch", tuple(input), keywords, self._code)

    def _has_source(self) -> bool:
        return True

    def _draw(self, canvas: Canvas, scene: Any) -> None:
        watch_drawing.draw_variables(self._puzzle.pieces, canvas, scene)

    def _still_picture(self) -> Canvas:
        """The first wrong move, or else a step two thirds of the way through."""
        wrong = [step for step in self.steps if step.wrong]
        step = wrong[0] if wrong else self.steps[len(self.steps) * 2 // 3]
        return with_code(step, self._draw, self._picture_width)

    def __repr__(self) -> str:
        """The result, the wrong move and the last picture. The rest depends on Python's version."""
        wrong_moves = [step.caption for step in self.steps if step.wrong]
        checksum = checksum_of_picture(self.steps[-1], self._draw)
        return "\n".join([f"{self._walkthrough.message} (checksum {checksum})", *wrong_moves])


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
