"""What the functions that notebooks call have in common, for every puzzle.

`parts` are the arguments that make an input, such as (face_up, hand). matplotlib is imported only
where it is used, because the site must download it.
"""

from __future__ import annotations  # So that Shift+Tab shows short names of types.

from collections.abc import Callable, Sequence
from inspect import signature
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from puzzlelib.core.errors import InputError, quote
from puzzlelib.core.wording import join_with_and
from puzzlelib_classroom.checker.packing import pack
from puzzlelib_classroom.checker.report import Report
from puzzlelib_classroom.checker.results import RunResult
from puzzlelib_classroom.export.walkthrough import export
from puzzlelib_classroom.model.mode import MODE, left_out_of_marking
from puzzlelib_classroom.model.puzzle import Puzzle
from puzzlelib_classroom.model.rules import options_of, rules_in
from puzzlelib_classroom.model.steps import Step
from puzzlelib_classroom.model.task import WHOLE_SOLUTION
from puzzlelib_classroom.model.walkthrough import walk_through
from puzzlelib_classroom.player.data import checksum_of_picture
from puzzlelib_classroom.widgets.comparison import Comparison
from puzzlelib_classroom.widgets.editor import Editor
from puzzlelib_classroom.widgets.hunt import Hunt, first_passing_preset
from puzzlelib_classroom.widgets.report import live_check
from puzzlelib_classroom.widgets.subject import Subject
from puzzlelib_classroom.widgets.watch import waiting, watch

if TYPE_CHECKING:
    from matplotlib.figure import Figure


def all_or_none(validate: Callable[..., Any], parts: Sequence[object]) -> Any:
    """The checked input, or None if no part of it was given."""
    names = list(signature(validate).parameters)[: len(parts)]
    missing = [name for name, part in zip(names, parts, strict=True) if part is None]
    if len(missing) == len(parts):
        return None
    if any(callable(part) for part in parts):
        raise InputError("A rule needs its keyword: the name of the rule that it replaces.")
    if missing:
        verb = "is" if len(missing) == 1 else "are"
        raise InputError(
            f"{join_with_and(missing)} {verb} missing. "
            f"Give {join_with_and(names)}, or no input at all for a ready-made one."
        )
    return validate(*parts)


class Tools:
    """One puzzle's teaching tools. Its __init__.py gives them that puzzle's own parameters."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle

    def input_of(self, parts: Sequence[object]) -> Any:
        return all_or_none(self.puzzle.solver.validate, parts)

    def trace(self, *parts: object, **keywords: Any) -> tuple[Step[Any], ...]:
        input = self.puzzle.solver.validate(*parts)
        walkthrough = walk_through(self.puzzle, input, options_of(**keywords))
        print(walkthrough.printed, end="")
        return walkthrough.steps

    def draw(self, step: Step[Any]) -> Figure:
        """One step of `trace` as a matplotlib figure."""
        from puzzlelib_classroom.figures.painting import figure_of

        puzzle = self.puzzle
        if not isinstance(step, Step) or not isinstance(step.scene, puzzle.scene_type | None):
            fix = f"Take one from {puzzle.name}.trace."
            raise InputError(f"step: {quote(step)} is not a step. {fix}")
        figure = figure_of(step, puzzle.draw)
        figure.summary += f"\n{checksum_of_picture(step, puzzle.draw)}"
        return figure

    @left_out_of_marking
    def explore(
        self, *parts: object, code: bool = True, practice: bool = False, **keywords: Any
    ) -> Editor:
        input = self.input_of(parts)
        subject = Subject(self.puzzle, options_of(**keywords))
        return Editor(subject, input, code=code, practice=practice)

    @left_out_of_marking
    def compare(self, code: bool, **keywords: Any) -> Comparison:
        rules = rules_in(options_of(**keywords))
        if callable(code) or not rules:  # `code` is first, so it gets a rule that has no keyword.
            raise InputError(f"Give your rule with its keyword: {'=mine or '.join(keywords)}=mine.")
        with waiting():
            return Comparison(self.puzzle, rules, code)

    def check(self, function: object) -> Report:
        """Test your own version of `solve`, and explain any failure."""
        return self.check_exercise(WHOLE_SOLUTION, function)

    def check_exercise(self, exercise: str, function: object) -> Report:
        task = self.puzzle.tasks[exercise]
        if MODE.marker:  # The real check comes later. The cell goes on as it does after a pass.
            MODE.marker(self.puzzle.name, exercise, function)
            return Report(task, RunResult())
        return live_check(self.puzzle, task, function)

    def watch(self, function: object, input: Any, exercise: str = WHOLE_SOLUTION) -> Editor:
        names = list(self.puzzle.tasks)
        if exercise == WHOLE_SOLUTION and getattr(function, "__name__", "") in names:
            exercise = getattr(function, "__name__", "")
        if exercise not in names:
            raise InputError(f"exercise: {quote(exercise)} is not one of {join_with_and(names)}.")
        # Packing reads the source, also in marking. So homework/shell.py notices if it is ours.
        return watch(self.puzzle, self.puzzle.tasks[exercise], pack(function), input)

    @left_out_of_marking
    def hunt(self, function: object, *parts: object) -> Editor:
        code = pack(function)  # Packed now, so that later cells cannot change it.
        input = self.input_of(parts) or first_passing_preset(self.puzzle, code)
        return Editor(Hunt(self.puzzle, code), input, code=False)

    def export(
        self, path: str | PathLike[str], *parts: object, force: bool, code: bool, **keywords: Any
    ) -> Path:
        input = self.input_of(parts)
        return export(self.puzzle, path, input, options_of(**keywords), force=force, code=code)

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
        from puzzlelib_classroom.export.worksheet import worksheet

        return worksheet(self.puzzle, folder, students, seed, paper, force)
