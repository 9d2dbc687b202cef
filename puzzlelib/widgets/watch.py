"""The editor that steps through a learner's own function."""

from collections.abc import Iterator
from typing import Any

from puzzlelib.checker.finding import find
from puzzlelib.checker.functions import FunctionRunner
from puzzlelib.checker.packing import Code
from puzzlelib.checker.recording import Recording
from puzzlelib.checker.report import Outcome, Report
from puzzlelib.core.contract import In, Options, Presets, Puzzle
from puzzlelib.core.shapes import Canvas
from puzzlelib.core.steps import Step
from puzzlelib.core.task import Task
from puzzlelib.widgets import variables
from puzzlelib.widgets.editor import Editor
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
        recording: Recording | None = None,
    ) -> None:
        self._task, self._code, self._ready_made = task, code, recording
        super().__init__(puzzle, input or task.narrow(next(iter(Presets(puzzle).values()))), {})
        self._savers.layout.display = "none"  # They would save our walkthrough, and not this run.

    def _record(self, input: In, options: Options) -> Iterator[Step[Any]]:
        task, input = self._task, self._task.narrow(input)
        recording, self._ready_made = self._ready_made, None
        if recording is None:
            with FunctionRunner(task, self._code) as runner:
                recording = runner.record(input)
        result, finding = recording.result, find(task, input, recording)
        right = not result.fault and task.accepts(input, result.answer)
        end = ending(recording, right, task.solve(input), bool(finding))
        if result.fault and not recording.run:
            end = " ".join(str(Report(Outcome(task, result))).split())
        rule = not right and task.objection(input)
        warning = f"This input is not a fair test: in the contest, {rule}." if rule else ""
        self._verdict = " ".join(filter(None, [end, warning, self._code.note]))
        self._look = "good" if right else "note" if result.fault == "not-written" else "bad"
        return story(recording, None if rule else finding, end)

    def _show(self, input: In, options: Options) -> None:
        super()._show(input, options)
        self._status.say(self._verdict, self._look)

    def _draw(self, canvas: Canvas, scene: Any) -> None:
        variables.draw_variables(self._kit.pieces, canvas, scene)

    def __repr__(self) -> str:
        """How a run divides into steps depends on the version of Python, so that is left out."""
        return "\n".join([self._verdict, *(step.caption for step in self.steps if step.wrong)])
