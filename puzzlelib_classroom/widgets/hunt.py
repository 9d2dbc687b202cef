"""The bug hunt: an editor that runs a wrong solution on every input that is typed."""

from dataclasses import replace
from typing import Any

from puzzlelib.core.errors import InputError
from puzzlelib_classroom.checker.function_runner import FunctionRunner
from puzzlelib_classroom.checker.packing import PackedFunction
from puzzlelib_classroom.checker.report import Report
from puzzlelib_classroom.figures.stills import with_captions
from puzzlelib_classroom.model.puzzle import Puzzle
from puzzlelib_classroom.model.shapes import Canvas
from puzzlelib_classroom.model.steps import Options
from puzzlelib_classroom.model.walkthrough import Walkthrough
from puzzlelib_classroom.progress import show_progress
from puzzlelib_classroom.widgets.live import PlayerState
from puzzlelib_classroom.widgets.saving import KeptCall
from puzzlelib_classroom.widgets.subject import Subject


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


class Hunt(Subject):
    """Our steps for an input, and a message that says whether it breaks the function."""

    def __init__(self, puzzle: Puzzle, code: PackedFunction) -> None:
        super().__init__(puzzle, {})
        self.code = code
        self.presets = {}  # One of the presets would find the bug at once.
        self.has_source = False

    def walkthrough(self, input: Any, options: Options) -> Walkthrough:
        show_progress("Trying it...")
        ours = super().walkthrough(input, options)
        task = self.puzzle.task
        with FunctionRunner(task, self.code) as runner:
            result = runner.run(input)
        got = f"gives {result.answer}" if result.fault is None else f"fails ({result.fault})"
        if task.accepts(input, result.answer):
            return replace(ours, message=f"Not broken yet: it {got}, which is right.")
        wrong = f"It {got}, but the answer is {task.solve(input)}."
        if rule := task.why_unfair(input):
            unfair = f"But this is not a fair test yet. In the contest, {rule}."
            return replace(ours, message=f"You broke it! {wrong} {unfair}", look="warning")
        return replace(ours, message=f"You found the bug! {wrong}", look="good", shows_the_bug=True)

    def call_to_keep(self, shown: Walkthrough, player: PlayerState) -> KeptCall:
        return KeptCall("hunt", tuple(shown.input), {}, self.code)

    def text(self, shown: Walkthrough, player: PlayerState) -> str:
        return f"Bug hunt. {shown.message}\n{super().text(shown, player)}"

    def still(self, shown: Walkthrough, player: PlayerState) -> Canvas:
        return with_captions([replace(shown.steps[-1], caption=shown.message)], self.draw)
