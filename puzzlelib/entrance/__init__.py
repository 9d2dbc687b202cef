"""The entrance code: the largest number that two lists of digits can make, each kept in order.

Read plain.py first. It has the solution. This file has the functions that a program calls.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from puzzlelib import door
from puzzlelib.core.rules import rules_from
from puzzlelib.entrance import algorithm, fast, plain
from puzzlelib.entrance.rules import solve_with_rules
from puzzlelib.entrance.text import Input, note, output, parse, validate


def solve(
    student_id: Sequence[int],
    enrolment: Sequence[int],
    length: int,
    *,
    pick: object = None,
    merge: object = None,
    best: object = None,
) -> list[int]:
    """The largest code of `length` digits. The keywords are for your own rules.

    >>> solve([2, 6, 5], [1, 5, 8, 2], 4)
    [8, 6, 5, 2]
    """
    input = validate(student_id, enrolment, length)
    rules = rules_from(pick=pick, merge=merge, best=best)
    return solve_with_rules(input, rules) if rules else solve_checked(input)


def solve_checked(input: Input) -> list[int]:
    """The same, for an input that `validate` or `parse` has checked."""
    return fast.largest_code(input.student_id, input.enrolment, input.length)


def run(text: str) -> str:
    """The contest's output for the contest's input."""
    return output(solve_checked(parse(text)))


# The public names. Those that are imported here come through door.py.
if TYPE_CHECKING:
    from puzzlelib_classroom.entrance import (
        check, check_merge, check_pick, compare, draw, explore, export, hunt, practice, presets,
        trace, watch, watch_merge, watch_pick, worksheet,
    )  # fmt: skip

__all__ = [
    "check", "check_merge", "check_pick", "compare", "draw", "explore", "export", "hunt", "parse",
    "practice", "presets", "run", "solve", "trace", "watch", "watch_merge", "watch_pick",
    "worksheet",
]  # fmt: skip
door.add_classroom_names(__name__)
