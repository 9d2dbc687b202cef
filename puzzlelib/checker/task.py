"""What a puzzle tells the checker, and what one run of a learner's code gives back."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from puzzlelib.puzzle import Input, Puzzle

COSTLY = ("timeout", "memory", "flood", "crash")  # Faults that end the process, and take time.


@dataclass(frozen=True)
class Result:
    """An answer, or the verdict that takes its place (see MEANINGS in report.py)."""

    answer: list[Any] | None = None
    fault: str | None = None
    detail: str = ""


@dataclass(frozen=True)
class Mistake:
    """A known wrong idea, with a runnable function for each usual way to write it."""

    name: str
    hint: str
    versions: Sequence[Callable[..., list[Any]]]
    by_hand: int = 1  # How many of the first versions a student might also follow on paper.
    also: Callable[..., bool] | None = None  # also(answer, *input): might it give this answer too?


@dataclass(frozen=True)
class Task:
    """A function that a learner may write."""

    puzzle: Puzzle
    parameters: tuple[str, ...]
    returns: str  # The answer's type, in words.
    item: type  # The type of the things in the answer.
    solve: Callable[..., list[Any]]
    exhaustive: Callable[[], Iterable[Input]]
    random: Callable[[Random], Iterable[Input]]
    size: Callable[..., tuple[int, ...]]  # What shrinking makes smaller.
    smaller: Callable[..., Iterable[Input]]  # Legal inputs that are one change away.
    mistakes: Sequence[Mistake]
    ordered: bool = True
    large: Callable[..., bool] = lambda *input: False
    playable: Callable[..., Input] | None = None  # For a part of a puzzle: the whole input.

    def same(self, one: list[Any], other: list[Any]) -> bool:
        return one == other if self.ordered else sorted(one) == sorted(other)

    def accepts(self, input: Input, result: Result) -> bool:
        return result.answer is not None and self.same(result.answer, self.solve(*input))

    def limits(self, input: Input) -> tuple[float, int]:
        """The seconds and the characters of output that one run may take."""
        return (7, 100_000_000) if self.large(*input) else (3, 2_000_000)
