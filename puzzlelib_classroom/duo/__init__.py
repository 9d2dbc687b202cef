"""Uno Duo: build a pile on each face-up card, and keep the longer one.

This file holds the functions that notebooks call. The solution itself is in plain.py.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from puzzlelib.classroom import api
from puzzlelib.classroom.model.puzzle import Puzzle
from puzzlelib.core.events import outcome
from puzzlelib.duo.algorithm import longer_pile
from puzzlelib.duo.text import note, output, parse, validate

if TYPE_CHECKING:
    from os import PathLike
    from pathlib import Path

    from puzzlelib.classroom.checker.report import Report
    from puzzlelib.classroom.model.steps import Step
    from puzzlelib.classroom.widgets.editor import Editor
    from puzzlelib.classroom.widgets.hunt import Hunt
    from puzzlelib.classroom.widgets.watch import Watch
    from puzzlelib.duo.walkthrough.steps import Scene

__all__ = [
    "check", "check_fits", "check_pile", "draw", "explore", "export", "hunt", "parse",
    "practice", "presets", "run", "solve", "trace", "watch", "worksheet",
]  # fmt: skip


PUZZLE = Puzzle(
    name="duo",
    title="Uno Duo",
    notebook="01_uno_duo.ipynb",
    validate=validate,
    parse=parse,
    solve=lambda deal: outcome(longer_pile(deal.face_up, deal.hand)),
    output=output,
    note=note,
)
run = PUZZLE.run
presets = PUZZLE.presets
draw = api.for_puzzle(api.draw, PUZZLE)
worksheet = api.for_puzzle(api.worksheet, PUZZLE)


def solve(face_up: Sequence[str], hand: Sequence[str]) -> list[str]:
    """The longer pile, from bottom to top.

    >>> solve(["G3S", "Y4T"], ["R3S", "G1O", "G2S"])
    ['G3S', 'R3S']
    """
    return PUZZLE.solve(validate(face_up, hand))


def trace(
    face_up: Sequence[str], hand: Sequence[str], *, fits: object = None, leftmost: object = None
) -> tuple[Step[Scene], ...]:
    """Every step of the game."""
    return api.trace(PUZZLE, face_up, hand, fits=fits, leftmost=leftmost)


def explore(
    face_up: Sequence[str] | None = None,
    hand: Sequence[str] | None = None,
    *,
    code: bool = True,
    fits: object = None,
    leftmost: object = None,
) -> Editor:
    """Edit an input and step through it. `code=False` starts with the source hidden.

    `fits` and `leftmost` are your own functions, to play in place of those in plain.py.
    """
    return api.explore(PUZZLE, face_up, hand, code=code, fits=fits, leftmost=leftmost)


def practice(face_up: Sequence[str] | None = None, hand: Sequence[str] | None = None) -> Editor:
    """Like `explore`, but you predict each decision before you see it."""
    return api.explore(PUZZLE, face_up, hand, practice=True)


def watch(
    function: object,
    face_up: Sequence[str] | None = None,
    hand: Sequence[str] | None = None,
    *,
    exercise: str = "my_solve",
) -> Watch:
    """Step through your own `solve`. With no input, on one that it gets wrong, if there is one."""
    return api.watch(PUZZLE, function, face_up, hand, exercise=exercise)


def hunt(
    function: object, face_up: Sequence[str] | None = None, hand: Sequence[str] | None = None
) -> Hunt:
    """An editor that tells you at once whether your input breaks a wrong `function`."""
    return api.hunt(PUZZLE, function, face_up, hand)


def export(
    path: str | PathLike[str],
    face_up: Sequence[str] | None = None,
    hand: Sequence[str] | None = None,
    *,
    force: bool = False,
    code: bool = True,
    fits: object = None,
    leftmost: object = None,
) -> Path:
    """Save a walkthrough as .html, .gif or .pdf. With `code=False` a page holds no source."""
    return api.export(
        PUZZLE, path, face_up, hand, force=force, code=code, fits=fits, leftmost=leftmost
    )


def check(function: object) -> Report:
    """Test your own version of `solve`, and explain any failure."""
    return api.check(PUZZLE, "my_solve", function)


def check_fits(function: object) -> Report:
    """Test your own `fits(card, top)`: True if `card` may go on `top`, and False if not."""
    return api.check(PUZZLE, "my_fits", function)


def check_pile(function: object) -> Report:
    """Test your own `build_pile(first, hand)`: the pile that starts from the card `first`."""
    return api.check(PUZZLE, "my_pile", function)
