"""The editor that steps through a learner's own function."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from puzzlelib.classroom.checker.check import check_function
from puzzlelib.classroom.checker.check_result import CheckResult
from puzzlelib.classroom.checker.function_runner import FunctionRunner
from puzzlelib.classroom.checker.packing import PackedFunction
from puzzlelib.classroom.checker.report import Report
from puzzlelib.classroom.checker.wrong_line.find import WrongLine, find_wrong_line
from puzzlelib.classroom.checker.wrong_line.recording import Recording
from puzzlelib.classroom.figures.stills import with_code
from puzzlelib.classroom.model.contract import Presets, Puzzle
from puzzlelib.classroom.model.generics import InputType, Options
from puzzlelib.classroom.model.shapes import Canvas
from puzzlelib.classroom.model.steps import Step
from puzzlelib.classroom.model.task import Task
from puzzlelib.classroom.widgets import watch_drawing
from puzzlelib.classroom.widgets.controls import set_visible
from puzzlelib.classroom.widgets.editor import Editor
from puzzlelib.classroom.widgets.watch_steps import ending, story


class Watch(Editor[InputType]):
    """Its `answer` is the function's. A step at the first wrong move, if any, has `wrong` set."""

    _width, _sourced, _watching = watch_drawing.WIDTH, False, True

    def __init__(
        self,
        puzzle: Puzzle[InputType, Any],
        task: Task[InputType],
        code: PackedFunction,
        input: InputType | None,
        outcome: CheckResult[InputType] | None = None,
    ) -> None:
        self._task, self._code, self._outcome = task, code, outcome
        super().__init__(
            puzzle, input or task.reduce_input(next(iter(Presets(puzzle).values()))), {}
        )
        set_visible(self._export_button, False)  # It would save our walkthrough, and not this run.

    def _record(self, input: InputType, options: Options) -> Iterator[Step[Any]]:
        task, input, checked = self._task, self._task.reduce_input(input), self._outcome
        if checked and checked.recording and checked.input == input:
            recording, wrong_line, rule = checked.recording, checked.wrong_line, ""
        else:
            recording, wrong_line, rule = self._run(input)
        result = recording.result
        right = not result.fault and task.accepts(input, result.answer)
        end = ending(task, input, result, bool(wrong_line or rule))
        if result.fault and not recording.run:
            end = " ".join(str(Report(CheckResult(task, result))).split())
        warning = f"This input is not a fair test: in the contest, {rule}." if rule else ""
        self._verdict = " ".join(filter(None, [end, warning, self._code.note]))
        self._look = "good" if right else "note" if result.fault == "not-written" else "bad"
        return story(recording, wrong_line, end)

    def _run(self, input: InputType) -> tuple[Recording, WrongLine | None, str]:
        """A run, and its first wrong move or the rule that makes this input unfair."""
        task = self._task
        with FunctionRunner(task, self._code) as runner:
            recording = runner.record(input)
            result = recording.result
            if not result.fault and task.accepts(input, result.answer):
                return recording, None, ""
            if rule := task.why_unfair(input):
                return recording, None, rule
            if self._outcome is None:  # Only the whole check can find a repair.
                self._outcome = check_function(self._puzzle, task, self._code)
            if self._outcome.passed and (rule := task.broken_rule(input)):
                return recording, None, rule
            if self._outcome.result.fault == "helper":
                return recording._replace(run=[], result=self._outcome.result), None, ""
            with suppress(Exception):  # The run is still worth watching, with no line marked.
                return (
                    recording,
                    find_wrong_line(runner, input, recording, self._outcome.repair),
                    "",
                )
            return recording, None, ""

    def _show(self, input: InputType, options: Options) -> None:
        super()._show(input, options)
        self._status.say(self._verdict, self._look)

    def _draw(self, canvas: Canvas, scene: Any) -> None:
        watch_drawing.draw_variables(self._kit.pieces, canvas, scene)

    def _sheet(self) -> Canvas:
        wrong = [step for step in self.steps if step.wrong]
        step = wrong[0] if wrong else self.steps[len(self.steps) * 2 // 3]
        return with_code(step, self._draw, self._width)

    def __repr__(self) -> str:
        """How a run divides into steps depends on the version of Python, so that is left out."""
        return "\n".join([self._verdict, *(step.caption for step in self.steps if step.wrong)])
