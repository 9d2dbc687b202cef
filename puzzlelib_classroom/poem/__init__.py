"""Literature Club: score a poem against four girls' trigger words."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

from puzzlelib.classroom import api
from puzzlelib.classroom.model.puzzle import Puzzle
from puzzlelib.core.events import outcome
from puzzlelib.poem import algorithm
from puzzlelib.poem.text import note, output, parse, validate

if TYPE_CHECKING:
    from os import PathLike
    from pathlib import Path

    from puzzlelib.classroom.checker.report import Report
    from puzzlelib.classroom.model.steps import Step
    from puzzlelib.classroom.widgets.editor import Editor
    from puzzlelib.classroom.widgets.hunt import Hunt
    from puzzlelib.classroom.widgets.watch import Watch
    from puzzlelib.poem.walkthrough.scenes import Scene

__all__ = [
    "check", "check_score", "check_winners", "draw", "explore", "export", "hunt", "parse",
    "practice", "presets", "run", "solve", "trace", "watch", "worksheet",
]  # fmt: skip


PUZZLE = Puzzle(
    name="poem",
    title="Literature Club",
    notebook="03_literature_club.ipynb",
    validate=validate,
    parse=parse,
    solve=lambda input: outcome(algorithm.winners(input.triggers, input.lines)),
    output=output,
    note=note,
)
run = PUZZLE.run
presets = PUZZLE.presets
draw = api.for_puzzle(api.draw, PUZZLE)
worksheet = api.for_puzzle(api.worksheet, PUZZLE)


def solve(triggers: Mapping[str, Iterable[str]], lines: Sequence[Sequence[str]]) -> list[str]:
    """Every girl with the top score, or nobody if that score is 0.

    >>> triggers = {"Sayori": ["sun"], "Natsuki": ["tea"], "Yuri": ["ink"], "Monika": ["pen"]}
    >>> solve(triggers, [["sun", "sun", "tea"]])
    ['Sayori', 'Natsuki']
    """
    return PUZZLE.solve(validate(triggers, lines))


def trace(
    triggers: Mapping[str, Iterable[str]],
    lines: Sequence[Sequence[str]],
    *,
    score: object = None,
    winners: object = None,
) -> tuple[Step[Scene], ...]:
    """An opening step, a step for every word of the poem, and one for the result."""
    return api.trace(PUZZLE, triggers, lines, score=score, winners=winners)


def explore(
    triggers: Mapping[str, Iterable[str]] | None = None,
    lines: Sequence[Sequence[str]] | None = None,
    *,
    code: bool = True,
    score: object = None,
    winners: object = None,
) -> Editor:
    """Edit an input and step through it. `code=False` starts with the source hidden.

    `score` and `winners` are your own functions, to play in place of those in plain.py.
    """
    return api.explore(PUZZLE, triggers, lines, code=code, score=score, winners=winners)


def practice(
    triggers: Mapping[str, Iterable[str]] | None = None,
    lines: Sequence[Sequence[str]] | None = None,
) -> Editor:
    """Like `explore`, but you predict each decision before you see it."""
    return api.explore(PUZZLE, triggers, lines, practice=True)


def watch(
    function: object,
    triggers: Mapping[str, Iterable[str]] | None = None,
    lines: Sequence[Sequence[str]] | None = None,
    *,
    exercise: str = "my_solve",
) -> Watch:
    """Step through your own `solve`. With no input, on one that it gets wrong, if there is one."""
    return api.watch(PUZZLE, function, triggers, lines, exercise=exercise)


def hunt(
    function: object,
    triggers: Mapping[str, Iterable[str]] | None = None,
    lines: Sequence[Sequence[str]] | None = None,
) -> Hunt:
    """An editor that tells you at once whether your input breaks a wrong `function`."""
    return api.hunt(PUZZLE, function, triggers, lines)


def export(
    path: str | PathLike[str],
    triggers: Mapping[str, Iterable[str]] | None = None,
    lines: Sequence[Sequence[str]] | None = None,
    *,
    force: bool = False,
    code: bool = True,
    score: object = None,
    winners: object = None,
) -> Path:
    """Save a walkthrough as .html, .gif or .pdf. With `code=False` a page holds no source."""
    return api.export(
        PUZZLE, path, triggers, lines, force=force, code=code, score=score, winners=winners
    )


def check(function: object) -> Report:
    """Test your own version of `solve`, and explain any failure."""
    return api.check(PUZZLE, "my_solve", function)


def check_score(function: object) -> Report:
    """Test your own `score(own, words)`: how many of one girl's words are in the list `words`."""
    return api.check(PUZZLE, "my_score", function)


def check_winners(function: object) -> Report:
    """Test your own `winners(scores)`: every girl with the top score, unless it is 0."""
    return api.check(PUZZLE, "my_winners", function)
