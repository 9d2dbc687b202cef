"""Literature Club: score a poem against four girls' trigger words.

Read plain.py first. It has the solution. This file has the functions that a program calls.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

from puzzlelib import door
from puzzlelib.core.events import outcome
from puzzlelib.core.rules import rules_from
from puzzlelib.poem import algorithm, plain
from puzzlelib.poem.rules import solve_with_rules
from puzzlelib.poem.text import Input, note, output, parse, validate


def solve(
    triggers: Mapping[str, Iterable[str]],
    lines: Sequence[Sequence[str]],
    *,
    score: object = None,
    winners: object = None,
) -> list[str]:
    """Every girl with the top score, unless it is 0. The keywords are for your own rules.

    >>> triggers = {"Sayori": ["sun"], "Natsuki": ["tea"], "Yuri": ["ink"], "Monika": ["pen"]}
    >>> solve(triggers, [["sun", "sun", "tea"]])
    ['Sayori', 'Natsuki']
    """
    input = validate(triggers, lines)
    rules = rules_from(score=score, winners=winners)
    return solve_with_rules(input, rules) if rules else solve_checked(input)


def solve_checked(input: Input) -> list[str]:
    """The same, for an input that `validate` or `parse` has checked."""
    return outcome(algorithm.winners(input.triggers, input.lines))


def run(text: str) -> str:
    """The contest's output for the contest's input."""
    return output(solve_checked(parse(text)))


# The public names. Those that are imported here come through door.py.
if TYPE_CHECKING:
    from puzzlelib_classroom.poem import (
        check, check_score, check_winners, compare, draw, explore, export, hunt, practice, presets,
        trace, watch, worksheet,
    )  # fmt: skip

__all__ = [
    "check", "check_score", "check_winners", "compare", "draw", "explore", "export", "hunt",
    "parse", "practice", "presets", "run", "solve", "trace", "watch", "worksheet",
]  # fmt: skip
door.add_classroom_names(__name__)
