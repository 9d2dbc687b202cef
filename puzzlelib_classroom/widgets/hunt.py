"""The bug hunt: an editor that runs a wrong solution on every input that is typed."""

from dataclasses import replace
from typing import Any

from puzzlelib.classroom.checker.function_runner import FunctionRunner
from puzzlelib.classroom.checker.packing import PackedFunction, pack
from puzzlelib.classroom.checker.report import Report
from puzzlelib.classroom.figures.stills import with_captions
from puzzlelib.classroom.model.puzzle import Puzzle
from puzzlelib.classroom.model.shapes import Canvas
from puzzlelib.classroom.model.steps import Options
from puzzlelib.classroom.widgets.editor import Editor
from puzzlelib.classroom.widgets.saving import KeptCall
from puzzlelib.core.errors import InputError


def first_passing_preset(puzzle: Puzzle, code: PackedFunction) -> Any:
    """The input that a hunt starts from: one that the function gets right."""
    task = puzzle.task
    with FunctionRunner(task, code) as runner:
        if failure := runner.load():
            raise InputError(f"function: {Report(task, failure)}")
        for preset in puzzle.presets(include_upsetting=False).values():
            if task.accepts(preset, runner.run(preset).answer):
                return preset
    raise InputError(
        "function: it fails on every preset, so there is nothing to hunt. Try check on it."
    )


class Hunt(Editor):
    """A bug hunt. `broken` is True if the input is a fair test, and the function gets it wrong."""

    def __init__(self, puzzle: Puzzle, function: object, input: Any) -> None:
        self._code = pack(function)  # Packed now, so that later cells cannot change it.
        if input is None:
            input = first_passing_preset(puzzle, self._code)
        super().__init__(puzzle, input, {}, code=False)

    def _examples(self) -> dict[str, Any]:
        return {}  # One of the presets would find the bug at once.

    def _has_source(self) -> bool:
        return False

    def _show(self, input: Any, options: Options) -> None:
        self.broken = False
        super()._show(input, options)
        self._status.say("Trying it...")
        task = self._puzzle.task
        with FunctionRunner(task, self._code) as runner:
            result = runner.run(input)
        got = f"gives {result.answer}" if result.fault is None else f"fails ({result.fault})"
        if task.accepts(input, result.answer):
            self._status.say(f"Not broken yet: it {got}, which is right.")
            return
        wrong = f"It {got}, but the answer is {task.solve(input)}."
        if rule := task.why_unfair(input):
            unfair = f"But this is not a fair test yet. In the contest, {rule}."
            self._status.say(f"You broke it! {wrong} {unfair}", "warning")
        else:
            self.broken = True
            self._status.say(f"You found the bug! {wrong}", "good")

    def _call_to_keep(self) -> KeptCall:
        return KeptCall("hunt", tuple(self._walkthrough.input), {}, self._code)

    def _still_picture(self) -> Canvas:
        return with_captions([replace(self.steps[-1], caption=self._status.text)], self._draw)

    def __repr__(self) -> str:
        return f"Bug hunt. {self._status.text} (checksum {self._checksum()})"
