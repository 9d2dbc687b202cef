"""What each puzzle must provide."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from importlib import import_module
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, cast

from puzzlelib.classroom.model.generics import InputType, Options, SceneType

if TYPE_CHECKING:  # Solving needs none of these, and loading them would double its time.
    from random import Random

    from puzzlelib.classroom.model.shapes import Canvas, Piece
    from puzzlelib.classroom.model.steps import Step
    from puzzlelib.classroom.model.task import Task


class Puzzle(NamedTuple, Generic[InputType, SceneType]):
    """A puzzle. Its fields are enough to solve it.

    What teaching needs is in files that have the same names in every puzzle's folder. Each is
    imported when it is first used, so that solving starts quickly.
    """

    name: str  # As in commands and imports: "duo".
    title: str  # As people read it: "Uno Duo".
    notebook: str  # The lesson's file name: "01_uno_duo.ipynb".
    parse: Callable[[str], InputType]  # Reads the contest's text, or raises an InputError.
    solve: Callable[[InputType], list[Any]]  # Gives the answer, which is always a list.
    output: Callable[[list[Any]], str]  # Gives the contest's text for an answer.
    note: Callable[[InputType], str]  # Says that an input is past the contest's limits, or is "".

    def file(self, name: str) -> Any:
        return import_module(f"puzzlelib.{self.name}.{name}")

    def steps(self, input: InputType, options: Options) -> tuple[Step[SceneType], ...]:
        return tuple(self.file("walkthrough.steps").steps_of(input, options))

    def draw(self, canvas: Canvas, scene: SceneType) -> None:
        self.file("walkthrough.drawing").draw(canvas, scene)

    def pieces(self, value: object) -> list[Piece]:
        """A student's value as pieces, if it has any: ["R4S", "B3O"] becomes two small cards."""
        return list(self.file("walkthrough.drawing").pieces(value))

    @property
    def examples(self) -> Examples[InputType]:
        return cast(Examples[InputType], self.file("walkthrough.presets").EXAMPLES)

    @property
    def worksheet(self) -> Worksheet[InputType]:
        return cast(Worksheet[InputType], self.file("exercises.worksheet").WORKSHEET)

    @property
    def task(self) -> Task[InputType]:
        """The main exercise: to solve the whole puzzle."""
        return cast("Task[InputType]", self.file("exercises.inputs").TASK)

    @property
    def parts(self) -> tuple[Task[InputType], ...]:
        """The smaller exercises that lead up to `task`."""
        return tuple(self.file("exercises.parts").PARTS)

    @property
    def tasks(self) -> list[Task[InputType]]:
        return [*self.parts, self.task]

    def presets(self, *, include_upsetting: bool = True) -> dict[str, InputType]:
        presets = {}
        for name, text in self.examples.presets.items():
            if include_upsetting or name not in self.examples.upsetting:
                presets[name] = self.parse(text)
        return presets


class Examples(NamedTuple, Generic[InputType]):
    """A puzzle's rules, and inputs that show them. A preset is a ready-made input with a name."""

    origin: str  # A sentence that says where the puzzle comes from.
    rules: tuple[str, ...]  # Each starts with its number: "1. A card has three parts."
    presets: Mapping[str, str]  # From a name, such as "Nothing can be played", to the input's text.
    random_input: Callable[[Random], InputType]  # Gives a random input that is worth watching.
    # The presets with upsetting words. Homework, checks and a page of all presets leave them out.
    upsetting: tuple[str, ...] = ()


class Worksheet(NamedTuple, Generic[InputType]):
    """How to make a puzzle's problems for solving on paper."""

    instructions: str  # Tells the student what to write, and where.
    problem: Callable[[Random, int], InputType]  # Gives a random input of level 0, 1 or 2.
    # Names of mistakes that have `on_paper`, such as "one-pass". On each student's last problem,
    # one of these leads to a wrong answer. On the first problem, none of them does.
    mistake_names: tuple[str, ...]
    # draw_problem(canvas, x, y, input) draws in a box of 510 by 160, whose top left is (x, y).
    draw_problem: Callable[[Canvas, float, float, InputType], None]
    solution_lines: Callable[[InputType], list[str]]  # Gives the lines of the teacher's key.
