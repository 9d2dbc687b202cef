"""Uno Duo: build a pile on each face-up card, and keep the longer one.

Read plain.py first. It has the solution. This file has the functions that a program calls.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from puzzlelib import door
from puzzlelib.core.events import outcome
from puzzlelib.core.rules import rules_from
from puzzlelib.duo import algorithm, plain
from puzzlelib.duo.rules import solve_with_rules
from puzzlelib.duo.text import Input, note, output, parse, validate


def solve(
    face_up: Sequence[str],
    hand: Sequence[str],
    *,
    fits: object = None,
    leftmost: object = None,
    best: object = None,
) -> list[str]:
    """The longer pile, from bottom to top. The keywords are for your own rules.

    >>> solve(["G3S", "Y4T"], ["R3S", "G1O", "G2S"])
    ['G3S', 'R3S']
    """
    deal = validate(face_up, hand)
    rules = rules_from(fits=fits, leftmost=leftmost, best=best)
    return solve_with_rules(deal, rules) if rules else solve_checked(deal)


def solve_checked(deal: Input) -> list[str]:
    """The same, for a deal that `validate` or `parse` has checked."""
    return outcome(algorithm.longer_pile(deal.face_up, deal.hand))


def run(text: str) -> str:
    """The contest's output for the contest's input."""
    return output(solve_checked(parse(text)))


# The public names. Those that are imported here come through door.py.
if TYPE_CHECKING:
    from puzzlelib_classroom.duo import (
        check, check_fits, check_pile, compare, draw, explore, export, hunt, practice, presets,
        trace, watch, worksheet,
    )  # fmt: skip

__all__ = [
    "check", "check_fits", "check_pile", "compare", "draw", "explore", "export", "hunt", "parse",
    "practice", "presets", "run", "solve", "trace", "watch", "worksheet",
]  # fmt: skip
door.add_classroom_names(__name__)
