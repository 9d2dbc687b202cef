"""Literature Club in the classroom: `poem.explore` and the others."""

from __future__ import annotations  # So that Shift+Tab shows short names of types.

from collections.abc import Iterable, Mapping, Sequence
from os import PathLike
from pathlib import Path

from puzzlelib_classroom.api import Tools
from puzzlelib_classroom.checker.report import Report
from puzzlelib_classroom.model.puzzle import Puzzle
from puzzlelib_classroom.model.steps import Step
from puzzlelib_classroom.poem.exercises.tasks import TASKS
from puzzlelib_classroom.poem.exercises.worksheet import WORKSHEET
from puzzlelib_classroom.poem.walkthrough import drawing
from puzzlelib_classroom.poem.walkthrough.form import Controls
from puzzlelib_classroom.poem.walkthrough.presets import EXAMPLES, SAMPLING
from puzzlelib_classroom.poem.walkthrough.scenes import Scene, winners_text
from puzzlelib_classroom.poem.walkthrough.steps import steps_of
from puzzlelib_classroom.widgets.comparison import Comparison
from puzzlelib_classroom.widgets.editor import Editor

PUZZLE = Puzzle(
    name="poem",
    title="Literature Club",
    notebook="03_literature_club.ipynb",
    examples=EXAMPLES,
    steps_of=steps_of,
    scene_type=Scene,
    draw=drawing.draw,
    form=Controls,
    answer_text=winners_text,
    exercises=TASKS,
    pieces=drawing.pieces,
    worksheet=WORKSHEET,
    sampling=SAMPLING,
)
TOOLS = Tools(PUZZLE)
presets = PUZZLE.presets
draw = TOOLS.draw
check = TOOLS.check
worksheet = TOOLS.worksheet


def trace(
    triggers: Mapping[str, Iterable[str]],
    lines: Sequence[Sequence[str]],
    *,
    score: object = None,
    winners: object = None,
) -> tuple[Step[Scene], ...]:
    """An opening step, a step for every word of the poem, and one for the result."""
    return TOOLS.trace(triggers, lines, score=score, winners=winners)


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
    return TOOLS.explore(triggers, lines, code=code, score=score, winners=winners)


def compare(code: bool = True, *, score: object = None, winners: object = None) -> Comparison:
    """How often do your own rules change the answer? Shows a chart, and the smallest example."""
    return TOOLS.compare(code, score=score, winners=winners)


def practice(
    triggers: Mapping[str, Iterable[str]] | None = None,
    lines: Sequence[Sequence[str]] | None = None,
) -> Editor:
    """Like `explore`, but you predict each decision before you see it."""
    return TOOLS.explore(triggers, lines, practice=True)


def watch(
    function: object,
    triggers: Mapping[str, Iterable[str]] | None = None,
    lines: Sequence[Sequence[str]] | None = None,
    *,
    exercise: str = "my_solve",
) -> Editor:
    """Step through your own `solve`. With no input, on one that it gets wrong, if there is one."""
    return TOOLS.watch(function, TOOLS.input_of([triggers, lines]), exercise)


def hunt(
    function: object,
    triggers: Mapping[str, Iterable[str]] | None = None,
    lines: Sequence[Sequence[str]] | None = None,
) -> Editor:
    """An editor that tells you at once whether your input breaks a wrong `function`."""
    return TOOLS.hunt(function, triggers, lines)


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
    return TOOLS.export(path, triggers, lines, force=force, code=code, score=score, winners=winners)


def check_score(function: object) -> Report:
    """Test your own `score(own, words)`: how many of one girl's words are in the list `words`."""
    return TOOLS.check_exercise("my_score", function)


def check_winners(function: object) -> Report:
    """Test your own `winners(scores)`: every girl with the top score, unless it is 0."""
    return TOOLS.check_exercise("my_winners", function)
