"""Uno Duo: build a pile on each face-up card, and keep the longer one.

This file holds the functions that notebooks call. The solution itself is in plain.py.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from puzzlelib.classroom.api import PuzzleApi, all_or_none, rules
from puzzlelib.classroom.model.contract import Puzzle
from puzzlelib.core.events import outcome
from puzzlelib.duo.algorithm import longer_pile
from puzzlelib.duo.text import Input, note, output, parse, validate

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


PUZZLE: Puzzle[Input, Scene] = Puzzle(
    name="duo",
    title="Uno Duo",
    notebook="01_uno_duo.ipynb",
    parse=parse,
    solve=lambda deal: outcome(longer_pile(deal.face_up, deal.hand)),
    output=output,
    note=note,
)
_api = PuzzleApi(PUZZLE)

# These have the same parameters in every puzzle.
run = _api.run
presets = _api.presets
draw = _api.draw
check = _api.check
worksheet = _api.worksheet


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
    return _api.trace(validate(face_up, hand), options=rules(fits=fits, leftmost=leftmost))


def explore(
    face_up: Sequence[str] | None = None,
    hand: Sequence[str] | None = None,
    *,
    code: bool = True,
    fits: object = None,
    leftmost: object = None,
) -> Editor[Input]:
    """Edit an input and step through it. `code=False` starts with the source hidden.

    `fits` and `leftmost` are your own functions, to play in place of those in plain.py.
    """
    deal = all_or_none(validate, face_up=face_up, hand=hand)
    return _api.explore(deal, options=rules(fits=fits, leftmost=leftmost), code=code)


def practice(
    face_up: Sequence[str] | None = None, hand: Sequence[str] | None = None
) -> Editor[Input]:
    """Like `explore`, but you predict each decision before you see it."""
    deal = all_or_none(validate, face_up=face_up, hand=hand)
    return _api.explore(deal, options={}, code=True, practice=True)


def watch(
    function: object,
    face_up: Sequence[str] | None = None,
    hand: Sequence[str] | None = None,
    *,
    exercise: str = "my_solve",
) -> Watch[Input]:
    """Step through your own `solve`. With no input, on one that it gets wrong, if there is one."""
    deal = all_or_none(validate, face_up=face_up, hand=hand)
    return _api.watch(function, deal, exercise)


def hunt(
    function: object, face_up: Sequence[str] | None = None, hand: Sequence[str] | None = None
) -> Hunt[Input]:
    """An editor that tells you at once whether your input breaks a wrong `function`."""
    input = all_or_none(validate, face_up=face_up, hand=hand)
    return _api.hunt(function, input)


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
    deal = all_or_none(validate, face_up=face_up, hand=hand)
    return _api.export(
        path, deal, options=rules(fits=fits, leftmost=leftmost), force=force, code=code
    )


def check_fits(function: object) -> Report[Input]:
    """Test your own `fits(card, top)`: True if `card` may go on `top`, and False if not."""
    return _api.check_task(PUZZLE.parts[0], function)


def check_pile(function: object) -> Report[Input]:
    """Test your own `build_pile(first, hand)`: the pile that starts from the card `first`."""
    return _api.check_task(PUZZLE.parts[1], function)
