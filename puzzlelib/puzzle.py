"""The registry of puzzles, and the functions that every puzzle offers in the same way.

Imports sit inside the functions, so that solving loads neither matplotlib nor ipywidgets.
"""

from __future__ import annotations

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from os import PathLike
    from pathlib import Path

    from matplotlib.figure import Figure

    from puzzlelib.checker.report import Report
    from puzzlelib.steps import Step
    from puzzlelib.widgets.editor import Editor

PUZZLES = {"duo": "Uno Duo", "entrance": "The entrance code", "poem": "Literature Club"}

Input = tuple[Any, ...]  # A puzzle's arguments, as its `parse` gives them.


class Puzzle:
    """A puzzle's folder. `puzzle.text` is its text.py, loaded on first use, and so on."""

    def __init__(self, name: str) -> None:
        self.name, self.title = name, PUZZLES[name]

    def __getattr__(self, file: str) -> Any:
        if file not in ("cases", "drawing", "examples", "form", "mistakes", "steps", "text"):
            raise AttributeError(file)
        return import_module(f"puzzlelib.{self.name}.{file}")

    def solve(self, *input: Any) -> list[Any]:
        answer: list[Any] = import_module(f"puzzlelib.{self.name}").solve(*input)
        return answer

    def presets(self) -> dict[str, Input]:
        """The ready-made inputs, named for what they teach."""
        return {name: self.text.parse(text) for name, text in self.examples.PRESETS.items()}

    def run(self, text: str) -> str:
        """The contest's output for the contest's input."""
        return str(self.text.output(self.solve(*self.text.parse(text))))

    def given(self, input: Input, named: dict[str, Any]) -> tuple[Input | None, dict[str, Any]]:
        """Sort a call's arguments into the checked input, if there is one, and trace options."""
        fields = {key: named[key] for key in named if key in self.text.Input._fields}
        options = {key: named[key] for key in named if key not in fields}
        return self.text.validate(*input, **fields) if input or fields else None, options

    def draw(self, step: Step) -> Figure:
        """One step of `trace` as a matplotlib figure."""
        from puzzlelib.pictures.frames import draw

        return draw(self, step)

    def explore(self, *input: Any, code: bool = True, **named: Any) -> Editor:
        """Edit an input and step through it. Takes the arguments of `trace`, or none.

        `code=False` starts with the source hidden.
        """
        from puzzlelib.widgets.editor import Editor

        return Editor(self, *self.given(input, named), code=code)

    def practice(self, *input: Any, **named: Any) -> Editor:
        """Like `explore`, but you predict each decision before you see it."""
        from puzzlelib.widgets.editor import Editor

        return Editor(self, *self.given(input, named), practice=True)

    def check(self, function: Callable[..., object]) -> Report:
        """Test your own version of `solve`, and explain any failure."""
        from puzzlelib.checker.verdict import check_function

        return check_function(self.cases.TASK, function)

    def hunt(self, function: Callable[..., object]) -> Editor:
        """An editor that tells you at once whether your input breaks a wrong `function`."""
        from puzzlelib.widgets.hunt import Hunt

        return Hunt(self, function)

    def export(
        self, path: str | PathLike[str], *input: Any, force: bool = False, **named: Any
    ) -> Path:
        """Save a walkthrough as .html, .gif or .pdf. Takes the arguments of `trace`, or none."""
        from puzzlelib.handouts.export import export

        return export(self, path, *self.given(input, named), force=force)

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
        from puzzlelib.handouts.worksheet import worksheet

        return worksheet(self, folder, students, seed, paper, force)
