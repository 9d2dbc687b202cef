"""The functions that every puzzle offers in the same way.

Imports sit inside the functions, so that solving loads neither matplotlib nor ipywidgets.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Generic

from puzzlelib.classroom.model.contract import Puzzle
from puzzlelib.classroom.model.generics import InputType, Options, SceneType
from puzzlelib.core.errors import InputError, quote
from puzzlelib.core.wording import join_with_and

if TYPE_CHECKING:
    from os import PathLike
    from pathlib import Path

    from matplotlib.figure import Figure

    from puzzlelib.classroom.checker.report import Report
    from puzzlelib.classroom.model.rules import Rule
    from puzzlelib.classroom.model.steps import Step
    from puzzlelib.classroom.model.task import Task
    from puzzlelib.classroom.widgets.editor import Editor
    from puzzlelib.classroom.widgets.hunt import Hunt
    from puzzlelib.classroom.widgets.watch import Watch


def all_or_none(validate: Callable[..., InputType], **parts: object) -> InputType | None:
    """The checked input, or None if no part of it was given."""
    missing = [name for name, part in parts.items() if part is None]
    if len(missing) == len(parts):
        return None
    if any(callable(part) for part in parts.values()):
        raise InputError("A rule needs its keyword, as in explore(fits=mine), pick= or score=.")
    if missing:
        verb = "is" if len(missing) == 1 else "are"
        raise InputError(
            f"{join_with_and(missing)} {verb} missing. "
            f"Give {join_with_and(list(parts))}, or no input at all for a ready-made one."
        )
    return validate(**parts)


def rules(**functions: object) -> dict[str, Rule]:
    """The options for the functions that a user gave, such as `fits`."""
    from puzzlelib.classroom.model.rules import Rule

    return {name: Rule(name, value) for name, value in functions.items() if value is not None}


class PuzzleApi(Generic[InputType, SceneType]):
    """The public functions of one puzzle.

    A puzzle's __init__.py exports some of these directly, such as `check`. For the others, such as
    `explore`, it has a short function with the puzzle's own parameters, which calls the one here.
    """

    def __init__(self, puzzle: Puzzle[InputType, SceneType]) -> None:
        self.puzzle = puzzle

    def presets(self) -> dict[str, InputType]:
        """The example inputs, by name."""
        return self.puzzle.presets()

    def run(self, text: str) -> str:
        """The contest's output for the contest's input."""
        return self.puzzle.output(self.puzzle.solve(self.puzzle.parse(text)))

    def draw(self, step: Step[SceneType]) -> Figure:
        """One step of `trace` as a matplotlib figure."""
        from puzzlelib.classroom.figures.painting import figure_of
        from puzzlelib.classroom.model.steps import Step
        from puzzlelib.classroom.player.data import checksum_of_picture

        scene_class = self.puzzle.file("walkthrough.steps").Scene
        if not isinstance(step, Step) or not isinstance(step.scene, scene_class | None):
            raise InputError(
                f"step: {quote(step)} is not a step. Take one from {self.puzzle.name}.trace."
            )
        figure = figure_of(step, self.puzzle.draw)
        figure.summary += f" (checksum {checksum_of_picture(step, self.puzzle.draw)})"
        return figure

    def check(self, function: object) -> Report[InputType]:
        """Test your own version of `solve`, and explain any failure."""
        return self.check_task(self.puzzle.task, function)

    def hunt(self, function: object, input: InputType | None) -> Hunt[InputType]:
        from puzzlelib.classroom.widgets.hunt import Hunt

        return Hunt(self.puzzle, function, input)

    def worksheet(
        self,
        folder: str | PathLike[str],
        *,
        students: int = 30,
        seed: int = 0,
        paper: str = "a4",
        force: bool = False,
    ) -> list[Path]:
        """Save worksheets.pdf, with a page for each student, and key.pdf."""
        from puzzlelib.classroom.export.worksheet import worksheet

        return worksheet(self.puzzle, folder, students, seed, paper, force)

    def check_task(self, task: Task[InputType], function: object) -> Report[InputType]:
        from puzzlelib.classroom.widgets.report import check

        return check(self.puzzle, task, function)

    def trace(self, input: InputType, options: Options) -> tuple[Step[SceneType], ...]:
        from puzzlelib.classroom.model.walkthrough import walk_through

        return walk_through(self.puzzle, input, options).steps

    def explore(
        self, input: InputType | None, options: Options, *, code: bool, practice: bool = False
    ) -> Editor[InputType]:
        from puzzlelib.classroom.widgets.editor import Editor

        return Editor(self.puzzle, input, options, code=code, practice=practice)

    def watch(self, function: object, input: InputType | None, exercise: str) -> Watch[InputType]:
        from puzzlelib.classroom.widgets.report import watch

        tasks = {task.name: task for task in self.puzzle.tasks}
        name = getattr(function, "__name__", "")
        if exercise == "my_solve" and name in tasks:
            exercise = name
        if exercise not in list(tasks):
            names = join_with_and(list(tasks))
            raise InputError(f"exercise: {quote(exercise)} is not one of {names}.")
        return watch(self.puzzle, tasks[exercise], function, input)

    def export(
        self,
        path: str | PathLike[str],
        input: InputType | None,
        options: Options,
        force: bool,
        code: bool,
    ) -> Path:
        from puzzlelib.classroom.export.walkthrough import export

        return export(self.puzzle, path, input, options, force=force, code=code)
