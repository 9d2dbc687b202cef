"""Uno Duo: build a pile on each face-up card, and keep the longer one."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from puzzlelib.api import Shared, all_or_none
from puzzlelib.core.contract import Kit, Puzzle
from puzzlelib.core.events import outcome
from puzzlelib.duo.algorithm import longer_pile
from puzzlelib.duo.text import Input, note, output, parse, validate

if TYPE_CHECKING:
    from os import PathLike
    from pathlib import Path

    from puzzlelib.checker.report import Report
    from puzzlelib.core.steps import Step
    from puzzlelib.duo.steps import Scene
    from puzzlelib.widgets.editor import Editor
    from puzzlelib.widgets.watch import Watch

__all__ = [
    "check", "check_fits", "check_pile", "draw", "explore", "export", "hunt", "parse",
    "practice", "presets", "run", "solve", "trace", "watch", "worksheet",
]  # fmt: skip


def _kit() -> Kit[Input, Scene]:
    from puzzlelib.duo.kit import KIT

    return KIT


PUZZLE = Puzzle(
    "duo", "Uno Duo", parse, lambda input: outcome(longer_pile(*input)), output, note, _kit
)
_it = Shared(PUZZLE)
run, presets, draw, check, hunt = _it.run, _it.presets, _it.draw, _it.check, _it.hunt
worksheet = _it.worksheet


def solve(face_up: Sequence[str], hand: Sequence[str]) -> list[str]:
    """The longer pile, from bottom to top.

    >>> solve(["G3S", "Y4T"], ["R3S", "G1O", "G2S"])
    ['G3S', 'R3S']
    """
    return PUZZLE.solve(validate(face_up, hand))


def trace(face_up: Sequence[str], hand: Sequence[str]) -> tuple[Step[Scene], ...]:
    """Every step of the game."""
    return _it.trace(validate(face_up, hand), {})


def explore(
    face_up: Sequence[str] | None = None, hand: Sequence[str] | None = None, *, code: bool = True
) -> Editor[Input]:
    """Edit an input and step through it. `code=False` starts with the source hidden."""
    return _it.explore(all_or_none(validate, face_up=face_up, hand=hand), {}, code=code)


def practice(
    face_up: Sequence[str] | None = None, hand: Sequence[str] | None = None
) -> Editor[Input]:
    """Like `explore`, but you predict each decision before you see it."""
    return _it.explore(
        all_or_none(validate, face_up=face_up, hand=hand), {}, code=True, practice=True
    )


def watch(
    function: object, face_up: Sequence[str] | None = None, hand: Sequence[str] | None = None
) -> Watch[Input]:
    """Step through your own `solve`. With no input, on one that it gets wrong, if there is one."""
    return _it.watch(function, all_or_none(validate, face_up=face_up, hand=hand))


def export(
    path: str | PathLike[str],
    face_up: Sequence[str] | None = None,
    hand: Sequence[str] | None = None,
    *,
    force: bool = False,
    code: bool = True,
) -> Path:
    """Save a walkthrough as .html, .gif or .pdf. With `code=False` a page holds no source."""
    return _it.export(path, all_or_none(validate, face_up=face_up, hand=hand), {}, force, code)


def check_fits(function: object) -> Report[Input]:
    """Test your own `fits(card, top)`: True if `card` may go on `top`, and False if not."""
    return _it.check_task(_kit().parts[0], function)


def check_pile(function: object) -> Report[Input]:
    """Test your own `build_pile(first, hand)`: the pile that starts from the card `first`."""
    return _it.check_task(_kit().parts[1], function)
