"""The code behind the functions in each puzzle's __init__.py.

`parts` are the arguments that make an input, such as (face_up, hand). `keywords` are the others:
a user's rules, and the entrance code's split. Imports sit inside the functions, so that solving
loads neither matplotlib nor ipywidgets.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from types import MethodType
from typing import TYPE_CHECKING, Any

from puzzlelib.classroom.model.puzzle import Puzzle
from puzzlelib.core.errors import InputError, quote
from puzzlelib.core.wording import join_with_and

if TYPE_CHECKING:
    from os import PathLike
    from pathlib import Path

    from matplotlib.figure import Figure

    from puzzlelib.classroom.checker.report import Report
    from puzzlelib.classroom.model.steps import Options, Step
    from puzzlelib.classroom.widgets.editor import Editor
    from puzzlelib.classroom.widgets.hunt import Hunt
    from puzzlelib.classroom.widgets.watch import Watch


def for_puzzle(function: Callable[..., Any], puzzle: Puzzle) -> Callable[..., Any]:
    """`function`, with `puzzle` as its first argument. Unlike partial, this keeps its docstring."""
    return MethodType(function, puzzle)


def all_or_none(validate: Callable[..., Any], names: Sequence[str], parts: Sequence[object]) -> Any:
    """The checked input, or None if no part of it was given."""
    missing = [name for name, part in zip(names, parts, strict=False) if part is None]
    if len(missing) == len(parts):
        return None
    if any(callable(part) for part in parts):
        raise InputError("A rule needs its keyword, as in explore(fits=mine), pick= or score=.")
    if missing:
        verb = "is" if len(missing) == 1 else "are"
        raise InputError(
            f"{join_with_and(missing)} {verb} missing. "
            f"Give {join_with_and(names)}, or no input at all for a ready-made one."
        )
    return validate(*parts)


def input_of(puzzle: Puzzle, parts: Sequence[object]) -> Any:
    return all_or_none(puzzle.validate, puzzle.task.signature.parameters, parts)


def options_of(keywords: dict[str, object]) -> Options:
    from puzzlelib.classroom.model.rules import Rule

    options = {}
    for name, value in keywords.items():
        if value is not None:
            options[name] = value if name == "split" else Rule(name, value)
    return options


def trace(puzzle: Puzzle, *parts: object, **keywords: object) -> tuple[Step[Any], ...]:
    from puzzlelib.classroom.model.walkthrough import walk_through

    return walk_through(puzzle, puzzle.validate(*parts), options_of(keywords)).steps


def draw(puzzle: Puzzle, step: Step[Any]) -> Figure:
    """One step of `trace` as a matplotlib figure."""
    from puzzlelib.classroom.figures.painting import figure_of
    from puzzlelib.classroom.model.steps import Step
    from puzzlelib.classroom.player.data import checksum_of_picture

    scene_class = puzzle.file("walkthrough.steps").Scene
    if not isinstance(step, Step) or not isinstance(step.scene, scene_class | None):
        raise InputError(f"step: {quote(step)} is not a step. Take one from {puzzle.name}.trace.")
    figure = figure_of(step, puzzle.draw)
    figure.summary += f" (checksum {checksum_of_picture(step, puzzle.draw)})"
    return figure


def explore(
    puzzle: Puzzle, *parts: object, code: bool = True, practice: bool = False, **keywords: object
) -> Editor:
    from puzzlelib.classroom.widgets.editor import Editor

    input = input_of(puzzle, parts)
    return Editor(puzzle, input, options_of(keywords), code=code, practice=practice)


def check(puzzle: Puzzle, exercise: str, function: object) -> Report:
    from puzzlelib.classroom.widgets.report import check

    return check(puzzle, puzzle.tasks[exercise], function)


def watch(puzzle: Puzzle, function: object, *parts: object, exercise: str = "my_solve") -> Watch:
    from puzzlelib.classroom.widgets.report import watch

    input = input_of(puzzle, parts)
    names = list(puzzle.tasks)
    if exercise == "my_solve" and getattr(function, "__name__", "") in names:
        exercise = getattr(function, "__name__", "")
    if exercise not in names:
        raise InputError(f"exercise: {quote(exercise)} is not one of {join_with_and(names)}.")
    return watch(puzzle, puzzle.tasks[exercise], function, input)


def hunt(puzzle: Puzzle, function: object, *parts: object) -> Hunt:
    from puzzlelib.classroom.widgets.hunt import Hunt

    return Hunt(puzzle, function, input_of(puzzle, parts))


def export(
    puzzle: Puzzle,
    path: str | PathLike[str],
    *parts: object,
    force: bool,
    code: bool,
    **keywords: object,
) -> Path:
    from puzzlelib.classroom.export.walkthrough import export

    input = input_of(puzzle, parts)
    return export(puzzle, path, input, options_of(keywords), force=force, code=code)


def worksheet(
    puzzle: Puzzle,
    folder: str | PathLike[str],
    *,
    students: int = 30,
    seed: int = 0,
    paper: str = "a4",
    force: bool = False,
) -> list[Path]:
    """Save worksheets.pdf, with a page for each student, and key.pdf."""
    from puzzlelib.classroom.export.worksheet import worksheet

    return worksheet(puzzle, folder, students, seed, paper, force)
