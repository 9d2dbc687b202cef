"""The editor that steps through a learner's own function."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from puzzlelib.checker.finding import Finding, find
from puzzlelib.checker.functions import FunctionRunner
from puzzlelib.checker.packing import Code
from puzzlelib.checker.recording import Recording
from puzzlelib.checker.report import Outcome, Report
from puzzlelib.checker.verdict import check_function
from puzzlelib.core.contract import In, Options, Presets, Puzzle
from puzzlelib.core.shapes import Canvas
from puzzlelib.core.steps import Step
from puzzlelib.core.task import Task
from puzzlelib.paper.stills import with_code
from puzzlelib.widgets import variables
from puzzlelib.widgets.editor import Editor
from puzzlelib.widgets.parts import set_visible
from puzzlelib.widgets.story import ending, story


class Watch(Editor[In]):
    """Its `answer` is the function's. A step at the first wrong move, if any, has `wrong` set."""

    _width, _sourced, _watching = variables.WIDTH, False, True

    def __init__(
        self,
        puzzle: Puzzle[In, Any],
        task: Task[In],
        code: Code,
        input: In | None,
        outcome: Outcome[In] | None = None,
    ) -> None:
        self._task, self._code, self._outcome = task, code, outcome
        super().__init__(puzzle, input or task.narrow(next(iter(Presets(puzzle).values()))), {})
        set_visible(self._export_button, False)  # It would save our walkthrough, and not this run.

    def _record(self, input: In, options: Options) -> Iterator[Step[Any]]:
        task, input, checked = self._task, self._task.narrow(input), self._outcome
        if checked and checked.recording and checked.input == input:
            recording, finding, rule = checked.recording, checked.finding, ""
        else:
            recording, finding, rule = self._run(input)
        result = recording.result
        right = not result.fault and task.accepts(input, result.answer)
        end = ending(task, input, result, bool(finding or rule))
        if result.fault and not recording.run:
            end = " ".join(str(Report(Outcome(task, result))).split())
        warning = f"This input is not a fair test: in the contest, {rule}." if rule else ""
        self._verdict = " ".join(filter(None, [end, warning, self._code.note]))
        self._look = "good" if right else "note" if result.fault == "not-written" else "bad"
        return story(recording, finding, end)

    def _run(self, input: In) -> tuple[Recording, Finding | None, str]:
        """A run, and its first wrong move or the rule that makes this input unfair."""
        task = self._task
        with FunctionRunner(task, self._code) as runner:
            recording = runner.record(input)
            result = recording.result
            if not result.fault and task.accepts(input, result.answer):
                return recording, None, ""
            if rule := task.unfair(input):
                return recording, None, rule
            if self._outcome is None:  # Only the whole check can find a repair.
                self._outcome = check_function(self._puzzle, task, self._code)
            if self._outcome.result.fault == "passed" and (rule := task.objection(input)):
                return recording, None, rule
            if self._outcome.result.fault == "helper":
                return recording._replace(run=[], result=self._outcome.result), None, ""
            with suppress(Exception):  # The run is still worth watching, with no line marked.
                return recording, find(runner, input, recording, self._outcome.repair), ""
            return recording, None, ""

    def _show(self, input: In, options: Options) -> None:
        super()._show(input, options)
        self._status.say(self._verdict, self._look)

    def _draw(self, canvas: Canvas, scene: Any) -> None:
        variables.draw_variables(self._kit.pieces, canvas, scene)

    def _sheet(self) -> Canvas:
        wrong = [step for step in self.steps if step.wrong]
        step = wrong[0] if wrong else self.steps[len(self.steps) * 2 // 3]
        return with_code(step, self._draw, self._width)

    def __repr__(self) -> str:
        """How a run divides into steps depends on the version of Python, so that is left out."""
        return "\n".join([self._verdict, *(step.caption for step in self.steps if step.wrong)])
