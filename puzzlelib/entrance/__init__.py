"""The entrance code: the largest number that two lists of digits can make, each kept in order."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from puzzlelib.classroom.api import PuzzleApi, all_or_none, rules
from puzzlelib.classroom.model.contract import Puzzle
from puzzlelib.classroom.model.generics import Options
from puzzlelib.entrance.fast import largest_code
from puzzlelib.entrance.text import (
    Input,
    note,
    output,
    parse,
    validate,
    validate_merge,
    validate_pick,
)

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


def _options(split: int | None, **functions: object) -> Options:
    if split is None:
        return rules(**functions)
    return {"split": split, **rules(**functions)}


PUZZLE: Puzzle[Input, Scene] = Puzzle(
    name="entrance",
    title="The entrance code",
    notebook="02_entrance_code.ipynb",
    parse=parse,
    solve=lambda input: largest_code(*input),
    output=output,
    note=note,
)
_api = PuzzleApi(PUZZLE)
run = _api.run
presets = _api.presets
draw = _api.draw
check = _api.check
worksheet = _api.worksheet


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
    return _api.trace(
        validate(student_id, enrolment, length), _options(split, pick=pick, merge=merge)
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
) -> Editor[Input]:
    """Edit an input and step through it. `code=False` starts with the source hidden.

    `pick` and `merge` are your own functions, to play in place of those in plain.py.
    """
    input = all_or_none(validate, student_id=student_id, enrolment=enrolment, length=length)
    return _api.explore(input, _options(split, pick=pick, merge=merge), code=code)


def practice(
    student_id: Sequence[int] | None = None,
    enrolment: Sequence[int] | None = None,
    length: int | None = None,
    *,
    split: int | None = None,
) -> Editor[Input]:
    """Like `explore`, but you predict each decision before you see it."""
    input = all_or_none(validate, student_id=student_id, enrolment=enrolment, length=length)
    return _api.explore(input, _options(split), code=True, practice=True)


def watch(
    function: object,
    student_id: Sequence[int] | None = None,
    enrolment: Sequence[int] | None = None,
    length: int | None = None,
) -> Watch[Input]:
    """Step through your own `solve`. With no input, on one that it gets wrong, if there is one."""
    input = all_or_none(validate, student_id=student_id, enrolment=enrolment, length=length)
    return _api.watch(function, input, "my_solve")


def hunt(
    function: object,
    student_id: Sequence[int] | None = None,
    enrolment: Sequence[int] | None = None,
    length: int | None = None,
) -> Hunt[Input]:
    """An editor that tells you at once whether your input breaks a wrong `function`."""
    input = all_or_none(validate, student_id=student_id, enrolment=enrolment, length=length)
    return _api.hunt(function, input)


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
    input = all_or_none(validate, student_id=student_id, enrolment=enrolment, length=length)
    return _api.export(path, input, _options(split, pick=pick, merge=merge), force, code)


def check_pick(function: object) -> Report[Input]:
    """Test your own `pick(digits, k)`: the largest k digits that keep their order."""
    return _api.check_task(PUZZLE.parts[0], function)


def check_merge(function: object) -> Report[Input]:
    """Test your own `merge(a, b)`: the largest way to interleave two whole lists."""
    return _api.check_task(PUZZLE.parts[1], function)


def watch_pick(
    function: object, digits: Sequence[int] | None = None, k: int | None = None
) -> Watch[Input]:
    """Like `watch`, for your own `pick(digits, k)`."""
    return _api.watch(function, all_or_none(validate_pick, digits=digits, k=k), "my_pick")


def watch_merge(
    function: object, a: Sequence[int] | None = None, b: Sequence[int] | None = None
) -> Watch[Input]:
    """Like `watch`, for your own `merge(a, b)`."""
    return _api.watch(function, all_or_none(validate_merge, a=a, b=b), "my_merge")
