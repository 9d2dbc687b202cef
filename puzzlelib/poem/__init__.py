"""Literature Club: score a poem against four girls' trigger words."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

from puzzlelib.events import outcome
from puzzlelib.poem.algorithm import winners
from puzzlelib.poem.text import parse, validate
from puzzlelib.puzzle import Puzzle

if TYPE_CHECKING:
    from puzzlelib.steps import Step

__all__ = [
    "check", "draw", "explore", "export", "hunt", "parse", "practice", "presets", "run", "solve",
    "trace", "worksheet",
]  # fmt: skip


def solve(triggers: Mapping[str, Iterable[str]], lines: Sequence[Sequence[str]]) -> list[str]:
    """Every girl with the top score, or nobody if that score is 0.

    >>> triggers = {"Sayori": ["sun"], "Natsuki": ["tea"], "Yuri": ["ink"], "Monika": ["pen"]}
    >>> solve(triggers, [["sun", "sun", "tea"]])
    ['Sayori', 'Natsuki']
    """
    return outcome(winners(*validate(triggers, lines)))


def trace(
    triggers: Mapping[str, Iterable[str]], lines: Sequence[Sequence[str]]
) -> "tuple[Step, ...]":
    """A step for every word of the poem, and one for the result."""
    from puzzlelib.poem.steps import record

    return record(*validate(triggers, lines))


_it = Puzzle("poem")
run, presets, draw, explore, practice = _it.run, _it.presets, _it.draw, _it.explore, _it.practice
check, hunt, export, worksheet = _it.check, _it.hunt, _it.export, _it.worksheet
