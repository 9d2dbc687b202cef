"""Uno Duo: build a pile on each face-up card, and keep the longer one."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from puzzlelib.duo.algorithm import longer_pile
from puzzlelib.duo.text import parse, validate
from puzzlelib.events import outcome
from puzzlelib.puzzle import Puzzle

if TYPE_CHECKING:
    from puzzlelib.steps import Step

__all__ = [
    "check", "draw", "explore", "export", "hunt", "parse", "practice", "presets", "run", "solve",
    "trace", "worksheet",
]  # fmt: skip


def solve(face_up: Sequence[str], hand: Sequence[str]) -> list[str]:
    """The longer pile, from bottom to top.

    >>> solve(["G3S", "Y4T"], ["R3S", "G1O", "G2S"])
    ['G3S', 'R3S']
    """
    return outcome(longer_pile(*validate(face_up, hand)))


def trace(face_up: Sequence[str], hand: Sequence[str]) -> "tuple[Step, ...]":
    """Every step of the game."""
    from puzzlelib.duo.steps import record

    return record(*validate(face_up, hand))


_it = Puzzle("duo")
run, presets, draw, explore, practice = _it.run, _it.presets, _it.draw, _it.explore, _it.practice
check, hunt, export, worksheet = _it.check, _it.hunt, _it.export, _it.worksheet
