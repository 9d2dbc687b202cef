"""Literature Club: score a poem against four girls' trigger words.

Read plain.py first. It has the solution. This file has the functions that a program calls.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

from puzzlelib import door
from puzzlelib.core.events import outcome
from puzzlelib.poem import algorithm, plain
from puzzlelib.poem.text import Input, note, output, parse, validate


def solve(triggers: Mapping[str, Iterable[str]], lines: Sequence[Sequence[str]]) -> list[str]:
    """Every girl with the top score, or nobody if that score is 0.

    >>> triggers = {"Sayori": ["sun"], "Natsuki": ["tea"], "Yuri": ["ink"], "Monika": ["pen"]}
    >>> solve(triggers, [["sun", "sun", "tea"]])
    ['Sayori', 'Natsuki']
    """
    return solve_checked(validate(triggers, lines))


def solve_checked(input: Input) -> list[str]:
    """The same, for an input that `validate` or `parse` has checked."""
    return outcome(algorithm.winners(input.triggers, input.lines))


def run(text: str) -> str:
    """The contest's output for the contest's input."""
    return output(solve_checked(parse(text)))


# The public names. Those that are imported here come through door.py.
if TYPE_CHECKING:
    from puzzlelib_classroom.poem import (
        check, check_score, check_winners, draw, explore, export, hunt, practice, presets, trace,
        watch, worksheet,
    )  # fmt: skip

__all__ = [
    "check", "check_score", "check_winners", "draw", "explore", "export", "hunt", "parse",
    "practice", "presets", "run", "solve", "trace", "watch", "worksheet",
]  # fmt: skip
door.add_classroom_names(__name__)
