"""The entrance code: the largest number that two lists of digits can make, each kept in order."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from puzzlelib.entrance.fast import largest_code
from puzzlelib.entrance.text import parse, validate
from puzzlelib.puzzle import Puzzle

if TYPE_CHECKING:
    from puzzlelib.checker.report import Report
    from puzzlelib.steps import Step

__all__ = [
    "check", "check_merge", "check_pick", "draw", "explore", "export", "hunt", "parse", "practice",
    "presets", "run", "solve", "trace", "worksheet",
]  # fmt: skip


def solve(student_id: Sequence[int], enrolment: Sequence[int], length: int) -> list[int]:
    """The largest code of `length` digits.

    >>> solve([2, 6, 5], [1, 5, 8, 2], 4)
    [8, 6, 5, 2]
    """
    return largest_code(*validate(student_id, enrolment, length))


def trace(
    student_id: Sequence[int], enrolment: Sequence[int], length: int, *, split: int | None = None
) -> "tuple[Step, ...]":
    """A step for each split, and every step of one: `split` digits from the ID, or the winner."""
    from puzzlelib.entrance.steps import record

    return record(*validate(student_id, enrolment, length), split)


def check_pick(function: Callable[..., object]) -> "Report":
    """Test your own `pick(digits, k)`: the largest k digits that keep their order."""
    from puzzlelib.checker.verdict import check_function

    return check_function(_it.cases.PICK, function)


def check_merge(function: Callable[..., object]) -> "Report":
    """Test your own `merge(a, b)`: the largest way to interleave two whole lists."""
    from puzzlelib.checker.verdict import check_function

    return check_function(_it.cases.MERGE, function)


_it = Puzzle("entrance")
run, presets, draw, explore, practice = _it.run, _it.presets, _it.draw, _it.explore, _it.practice
check, hunt, export, worksheet = _it.check, _it.hunt, _it.export, _it.worksheet
