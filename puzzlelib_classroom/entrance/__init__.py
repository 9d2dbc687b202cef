"""The entrance code: the largest number that two lists of digits can make, each kept in order."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from puzzlelib.classroom import api
from puzzlelib.classroom.model.puzzle import Puzzle
from puzzlelib.entrance.fast import largest_code
from puzzlelib.entrance.text import note, output, parse, validate, validate_merge, validate_pick

if TYPE_CHECKING:
    from os import PathLike
    from pathlib import Path

    from puzzlelib.classroom.checker.report import Report
    from puzzlelib.classroom.model.steps import Step
    from puzzlelib.classroom.widgets.editor import Editor
    from puzzlelib.classroom.widgets.hunt import Hunt
    from puzzlelib.classroom.widgets.watch import Watch
    from puzzlelib.entrance.walkthrough.scenes import Scene

__all__ = [
    "check", "check_merge", "check_pick", "draw", "explore", "export", "hunt", "parse", "practice",
    "presets", "run", "solve", "trace", "watch", "watch_merge", "watch_pick", "worksheet",
]  # fmt: skip


PUZZLE = Puzzle(
    name="entrance",
    title="The entrance code",
    notebook="02_entrance_code.ipynb",
    validate=validate,
    parse=parse,
    solve=lambda input: largest_code(*input),
    output=output,
    note=note,
)
run = PUZZLE.run
presets = PUZZLE.presets
draw = api.for_puzzle(api.draw, PUZZLE)
worksheet = api.for_puzzle(api.worksheet, PUZZLE)


def solve(student_id: Sequence[int], enrolment: Sequence[int], length: int) -> list[int]:
    """The largest code of `length` digits.

    >>> solve([2, 6, 5], [1, 5, 8, 2], 4)
    [8, 6, 5, 2]
    """
    return PUZZLE.solve(validate(student_id, enrolment, length))


def trace(
    student_id: Sequence[int],
    enrolment: Sequence[int],
    length: int,
    *,
    split: int | None = None,
    pick: object = None,
    merge: object = None,
) -> tuple[Step[Scene], ...]:
    """The steps of the walkthrough, which shows one split in full and the result of the others.

    `split` is how many digits that one takes from the ID. Without it, the best split is shown.
    """
    return api.trace(PUZZLE, student_id, enrolment, length, split=split, pick=pick, merge=merge)


def explore(
    student_id: Sequence[int] | None = None,
    enrolment: Sequence[int] | None = None,
    length: int | None = None,
    *,
    split: int | None = None,
    code: bool = True,
    pick: object = None,
    merge: object = None,
) -> Editor:
    """Edit an input and step through it. `code=False` starts with the source hidden.

    `pick` and `merge` are your own functions, to play in place of those in plain.py.
    """
    return api.explore(
        PUZZLE, student_id, enrolment, length, code=code, split=split, pick=pick, merge=merge
    )


def practice(
    student_id: Sequence[int] | None = None,
    enrolment: Sequence[int] | None = None,
    length: int | None = None,
    *,
    split: int | None = None,
) -> Editor:
    """Like `explore`, but you predict each decision before you see it."""
    return api.explore(PUZZLE, student_id, enrolment, length, practice=True, split=split)


def watch(
    function: object,
    student_id: Sequence[int] | None = None,
    enrolment: Sequence[int] | None = None,
    length: int | None = None,
) -> Watch:
    """Step through your own `solve`. With no input, on one that it gets wrong, if there is one."""
    return api.watch(PUZZLE, function, student_id, enrolment, length)


def hunt(
    function: object,
    student_id: Sequence[int] | None = None,
    enrolment: Sequence[int] | None = None,
    length: int | None = None,
) -> Hunt:
    """An editor that tells you at once whether your input breaks a wrong `function`."""
    return api.hunt(PUZZLE, function, student_id, enrolment, length)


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
) -> Path:
    """Save a walkthrough as .html, .gif or .pdf. With `code=False` a page holds no source."""
    return api.export(
        PUZZLE,
        path,
        student_id,
        enrolment,
        length,
        force=force,
        code=code,
        split=split,
        pick=pick,
        merge=merge,
    )


def check(function: object) -> Report:
    """Test your own version of `solve`, and explain any failure."""
    return api.check(PUZZLE, "my_solve", function)


def check_pick(function: object) -> Report:
    """Test your own `pick(digits, k)`: the largest k digits that keep their order."""
    return api.check(PUZZLE, "my_pick", function)


def check_merge(function: object) -> Report:
    """Test your own `merge(a, b)`: the largest way to interleave two whole lists."""
    return api.check(PUZZLE, "my_merge", function)


def watch_pick(
    function: object, digits: Sequence[int] | None = None, k: int | None = None
) -> Watch:
    """Like `watch`, for your own `pick(digits, k)`."""
    parts = api.all_or_none(validate_pick, ["digits", "k"], [digits, k]) or ()
    return api.watch(PUZZLE, function, *parts, exercise="my_pick")


def watch_merge(
    function: object, a: Sequence[int] | None = None, b: Sequence[int] | None = None
) -> Watch:
    """Like `watch`, for your own `merge(a, b)`."""
    parts = api.all_or_none(validate_merge, ["a", "b"], [a, b]) or ()
    return api.watch(PUZZLE, function, *parts, exercise="my_merge")
