"""The entrance code in the classroom: `entrance.explore` and the others."""

from __future__ import annotations  # So that Shift+Tab shows short names of types.

from collections.abc import Sequence
from os import PathLike
from pathlib import Path

from puzzlelib.core.errors import as_number
from puzzlelib.entrance.text import Input, as_digits
from puzzlelib_classroom.api import Tools, all_or_none
from puzzlelib_classroom.checker.report import Report
from puzzlelib_classroom.entrance.exercises.tasks import TASKS
from puzzlelib_classroom.entrance.exercises.worksheet import WORKSHEET
from puzzlelib_classroom.entrance.walkthrough import drawing
from puzzlelib_classroom.entrance.walkthrough.form import Controls
from puzzlelib_classroom.entrance.walkthrough.presets import EXAMPLES, SAMPLING
from puzzlelib_classroom.entrance.walkthrough.scenes import Scene
from puzzlelib_classroom.entrance.walkthrough.steps import steps_of
from puzzlelib_classroom.model.puzzle import Puzzle
from puzzlelib_classroom.model.steps import Step
from puzzlelib_classroom.widgets.comparison import Comparison
from puzzlelib_classroom.widgets.editor import Editor

PUZZLE = Puzzle(
    name="entrance",
    title="The entrance code",
    notebook="02_entrance_code.ipynb",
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
    student_id: Sequence[int],
    enrolment: Sequence[int],
    length: int,
    *,
    split: int | None = None,
    pick: object = None,
    merge: object = None,
    best: object = None,
) -> tuple[Step[Scene], ...]:
    """The steps of the walkthrough, which shows one split in full and the result of the others.

    `split` is how many digits that one takes from the ID. Without it, the best split is shown.
    """
    return TOOLS.trace(
        student_id, enrolment, length, split=split, pick=pick, merge=merge, best=best
    )


def explore(
    student_id: Sequence[int] | None = None,
    enrolment: Sequence[int] | None = None,
    length: int | None = None,
    *,
    split: int | None = None,
    code: bool = True,
    pick: object = None,
    merge: object = None,
    best: object = None,
) -> Editor:
    """Edit an input and step through it. `code=False` starts with the source hidden.

    `pick`, `merge` and `best` are your own functions, to play in place of the puzzle's rules.
    """
    return TOOLS.explore(
        student_id, enrolment, length, code=code, split=split, pick=pick, merge=merge, best=best
    )


def compare(
    code: bool = True, *, pick: object = None, merge: object = None, best: object = None
) -> Comparison:
    """How often do your own rules change the answer? Shows a chart, and the smallest example."""
    return TOOLS.compare(code, pick=pick, merge=merge, best=best)


def practice(
    student_id: Sequence[int] | None = None,
    enrolment: Sequence[int] | None = None,
    length: int | None = None,
    *,
    split: int | None = None,
) -> Editor:
    """Like `explore`, but you predict each decision before you see it."""
    return TOOLS.explore(student_id, enrolment, length, practice=True, split=split)


def watch(
    function: object,
    student_id: Sequence[int] | None = None,
    enrolment: Sequence[int] | None = None,
    length: int | None = None,
) -> Editor:
    """Step through your own `solve`. With no input, on one that it gets wrong, if there is one."""
    return TOOLS.watch(function, TOOLS.input_of([student_id, enrolment, length]))


def hunt(
    function: object,
    student_id: Sequence[int] | None = None,
    enrolment: Sequence[int] | None = None,
    length: int | None = None,
) -> Editor:
    """An editor that tells you at once whether your input breaks a wrong `function`."""
    return TOOLS.hunt(function, student_id, enrolment, length)


def export(
    path: str | PathLike[str],
    student_id: Sequence[int] | None = None,
    enrolment: Sequence[int] | None = None,
    length: int | None = None,
    *,
    split: int | None = None,
    force: bool = False,
    code: bool = True,
    pick: object = None,
    merge: object = None,
    best: object = None,
) -> Path:
    """Save a walkthrough as .html, .gif or .pdf. With `code=False` a page holds no source."""
    parts = student_id, enrolment, length
    return TOOLS.export(
        path, *parts, force=force, code=code, split=split, pick=pick, merge=merge, best=best
    )


def check_pick(function: object) -> Report:
    """Test your own `pick(digits, k)`: the largest k digits that keep their order."""
    return TOOLS.check_exercise("my_pick", function)


def check_merge(function: object) -> Report:
    """Test your own `merge(a, b)`: the largest way to interleave two whole lists."""
    return TOOLS.check_exercise("my_merge", function)


def watch_pick(
    function: object, digits: Sequence[int] | None = None, k: int | None = None
) -> Editor:
    """Like `watch`, for your own `pick(digits, k)`."""
    return TOOLS.watch(function, all_or_none(pick_input, [digits, k]), "my_pick")


def watch_merge(
    function: object, a: Sequence[int] | None = None, b: Sequence[int] | None = None
) -> Editor:
    """Like `watch`, for your own `merge(a, b)`."""
    return TOOLS.watch(function, all_or_none(merge_input, [a, b]), "my_merge")


def pick_input(digits: object, k: object) -> Input:
    """The arguments of `pick`, as an input whose second list is empty."""
    found = as_digits(digits, "digits")
    return Input(found, [], as_number(k, "k", 0, len(found)))


def merge_input(a: object, b: object) -> Input:
    """The arguments of `merge`, as an input whose code uses every digit."""
    first = as_digits(a, "a")
    second = as_digits(b, "b")
    return Input(first, second, len(first) + len(second))
