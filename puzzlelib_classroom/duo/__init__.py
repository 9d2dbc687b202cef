"""Uno Duo in the classroom: `duo.explore` and the others."""

from __future__ import annotations  # So that Shift+Tab shows short names of types.

from collections.abc import Sequence
from os import PathLike
from pathlib import Path

from puzzlelib_classroom.api import Tools
from puzzlelib_classroom.checker.report import Report
from puzzlelib_classroom.duo.exercises.tasks import TASKS
from puzzlelib_classroom.duo.exercises.worksheet import WORKSHEET
from puzzlelib_classroom.duo.walkthrough import drawing
from puzzlelib_classroom.duo.walkthrough.form import Controls
from puzzlelib_classroom.duo.walkthrough.presets import EXAMPLES, SAMPLING
from puzzlelib_classroom.duo.walkthrough.steps import Scene, steps_of
from puzzlelib_classroom.model.puzzle import Puzzle
from puzzlelib_classroom.model.steps import Step
from puzzlelib_classroom.widgets.comparison import Comparison
from puzzlelib_classroom.widgets.editor import Editor

PUZZLE = Puzzle(
    name="duo",
    title="Uno Duo",
    notebook="01_uno_duo.ipynb",
    examples=EXAMPLES,
    steps_of=steps_of,
    scene_type=Scene,
    draw=drawing.draw,
    form=Controls,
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
    face_up: Sequence[str],
    hand: Sequence[str],
    *,
    fits: object = None,
    leftmost: object = None,
    best: object = None,
) -> tuple[Step[Scene], ...]:
    """Every step of the game."""
    return TOOLS.trace(face_up, hand, fits=fits, leftmost=leftmost, best=best)


def explore(
    face_up: Sequence[str] | None = None,
    hand: Sequence[str] | None = None,
    *,
    code: bool = True,
    fits: object = None,
    leftmost: object = None,
    best: object = None,
) -> Editor:
    """Edit an input and step through it. `code=False` starts with the source hidden.

    `fits`, `leftmost` and `best` are your own functions, to play in place of the puzzle's rules.
    """
    return TOOLS.explore(face_up, hand, code=code, fits=fits, leftmost=leftmost, best=best)


def compare(
    code: bool = True, *, fits: object = None, leftmost: object = None, best: object = None
) -> Comparison:
    """How often do your own rules change the answer? Shows a chart, and the smallest example."""
    return TOOLS.compare(code, fits=fits, leftmost=leftmost, best=best)


def practice(face_up: Sequence[str] | None = None, hand: Sequence[str] | None = None) -> Editor:
    """Like `explore`, but you predict each decision before you see it."""
    return TOOLS.explore(face_up, hand, practice=True)


def watch(
    function: object,
    face_up: Sequence[str] | None = None,
    hand: Sequence[str] | None = None,
    *,
    exercise: str = "my_solve",
) -> Editor:
    """Step through your own `solve`. With no input, on one that it gets wrong, if there is one."""
    return TOOLS.watch(function, TOOLS.input_of([face_up, hand]), exercise)


def hunt(
    function: object, face_up: Sequence[str] | None = None, hand: Sequence[str] | None = None
) -> Editor:
    """An editor that tells you at once whether your input breaks a wrong `function`."""
    return TOOLS.hunt(function, face_up, hand)


def export(
    path: str | PathLike[str],
    face_up: Sequence[str] | None = None,
    hand: Sequence[str] | None = None,
    *,
    force: bool = False,
    code: bool = True,
    fits: object = None,
    leftmost: object = None,
    best: object = None,
) -> Path:
    """Save a walkthrough as .html, .gif or .pdf. With `code=False` a page holds no source."""
    return TOOLS.export(
        path, face_up, hand, force=force, code=code, fits=fits, leftmost=leftmost, best=best
    )


def check_fits(function: object) -> Report:
    """Test your own `fits(card, top)`: True if `card` may go on `top`, and False if not."""
    return TOOLS.check_exercise("my_fits", function)


def check_pile(function: object) -> Report:
    """Test your own `build_pile(first, hand)`: the pile that starts from the card `first`."""
    return TOOLS.check_exercise("my_pile", function)
