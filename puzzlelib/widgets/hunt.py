"""The bug hunt: an editor that runs a wrong solution on every input that is typed."""

from collections.abc import Callable
from typing import Any

from puzzlelib.checker.functions import FunctionRunner
from puzzlelib.errors import InputError
from puzzlelib.puzzle import Input, Puzzle
from puzzlelib.widgets.editor import Editor


class Hunt(Editor):
    """`broken` says whether the current input breaks the function."""

    def __init__(self, puzzle: Puzzle, function: Callable[..., object]) -> None:
        self._function, task = function, puzzle.cases.TASK
        with FunctionRunner(task, function) as runner:
            harmless = (x for x in puzzle.presets().values() if task.accepts(x, runner.run(x)))
            start = next(harmless, None)
        if start is None:
            raise InputError(
                "function: it fails on every preset, so there is nothing to hunt. Try check on it."
            )
        super().__init__(puzzle, start, {}, code=False)
        self._sources.layout.display = "none"  # The presets would do the hunting.

    def _show(self, input: Input, options: dict[str, Any]) -> None:
        super()._show(input, options)
        task = self._puzzle.cases.TASK
        with FunctionRunner(task, self._function) as runner:
            result = runner.run(input)
        self.broken = not task.accepts(input, result)
        if self.broken:
            got = f"gives {result.answer}" if result.fault is None else f"fails ({result.fault})"
            self._status.say(f"You broke it! It {got}, but the answer is {self.answer}.", "good")
        else:
            self._status.say(f"Not broken yet: it gives {self.answer}, which is right.")

    def __repr__(self) -> str:
        return f"Bug hunt. {self._status.text}"
