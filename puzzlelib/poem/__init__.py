"""Literature Club: score a poem against four girls' trigger words."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

from puzzlelib.classroom.api import PuzzleApi, all_or_none, rules
from puzzlelib.classroom.model.contract import Puzzle
from puzzlelib.core.events import outcome
from puzzlelib.poem import algorithm
from puzzlelib.poem.text import Input, note, output, parse, validate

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


PUZZLE: Puzzle[Input, Scene] = Puzzle(
    name="poem",
    title="Literature Club",
    notebook="03_literature_club.ipynb",
    parse=parse,
    solve=lambda input: outcome(algorithm.winners(input.triggers, input.lines)),
    output=output,
    note=note,
)
_api = PuzzleApi(PUZZLE)
run = _api.run
presets = _api.presets
draw = _api.draw
check = _api.check
worksheet = _api.worksheet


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
    return _api.trace(validate(triggers, lines), rules(score=score, winners=winners))


def explore(
    triggers: Mapping[str, Iterable[str]] | None = None,
    lines: Sequence[Sequence[str]] | None = None,
    *,
    code: bool = True,
    score: object = None,
    winners: object = None,
) -> Editor[Input]:
    """Edit an input and step through it. `code=False` starts with the source hidden.

    `score` and `winners` are your own functions, to play in place of those in plain.py.
    """
    input = all_or_none(validate, triggers=triggers, lines=lines)
    return _api.explore(input, rules(score=score, winners=winners), code=code)


def practice(
    triggers: Mapping[str, Iterable[str]] | None = None,
    lines: Sequence[Sequence[str]] | None = None,
) -> Editor[Input]:
    """Like `explore`, but you predict each decision before you see it."""
    input = all_or_none(validate, triggers=triggers, lines=lines)
    return _api.explore(input, {}, code=True, practice=True)


def watch(
    function: object,
    triggers: Mapping[str, Iterable[str]] | None = None,
    lines: Sequence[Sequence[str]] | None = None,
    *,
    exercise: str = "my_solve",
) -> Watch[Input]:
    """Step through your own `solve`. With no input, on one that it gets wrong, if there is one."""
    input = all_or_none(validate, triggers=triggers, lines=lines)
    return _api.watch(function, input, exercise)


def hunt(
    function: object,
    triggers: Mapping[str, Iterable[str]] | None = None,
    lines: Sequence[Sequence[str]] | None = None,
) -> Hunt[Input]:
    """An editor that tells you at once whether your input breaks a wrong `function`."""
    input = all_or_none(validate, triggers=triggers, lines=lines)
    return _api.hunt(function, input)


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
    input = all_or_none(validate, triggers=triggers, lines=lines)
    return _api.export(path, input, rules(score=score, winners=winners), force, code)


def check_score(function: object) -> Report[Input]:
    """Test your own `score(own, words)`: how many of one girl's words are in the list `words`."""
    return _api.check_task(PUZZLE.parts[0], function)


def check_winners(function: object) -> Report[Input]:
    """Test your own `winners(scores)`: every girl with the top score, unless it is 0."""
    return _api.check_task(PUZZLE.parts[1], function)
