"""What each puzzle must provide."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple, cast

if TYPE_CHECKING:  # Solving needs none of these, and loading them would double its time.
    from random import Random

    from puzzlelib.classroom.model.shapes import Canvas, Piece
    from puzzlelib.classroom.model.steps import Options, Step
    from puzzlelib.classroom.model.task import Task

NAMES = ("duo", "entrance", "poem")


class Puzzle(NamedTuple):
    """A puzzle. Its fields are enough to solve it.

    An input is the `Input` of its text.py: in Uno Duo, the face-up cards and the hand.
    What teaching needs is in files that have the same names in every puzzle's folder. Each is
    imported when it is first used, so that solving starts quickly.
    """

    name: str  # As in commands and imports: "duo".
    title: str  # As people read it: "Uno Duo".
    notebook: str  # The lesson's file name: "01_uno_duo.ipynb".
    validate: Callable[..., Any]  # Checks the arguments of `solve`, and gives the input.
    parse: Callable[[str], Any]  # Reads the contest's text, or raises an InputError.
    solve: Callable[[Any], list[Any]]  # Gives the answer, which is always a list.
    output: Callable[[list[Any]], str]  # Gives the contest's text for an answer.
    note: Callable[[Any], str]  # Says that an input is past the contest's limits, or is "".

    def file(self, name: str) -> Any:
        return import_module(f"puzzlelib.{self.name}.{name}")

    def run(self, text: str) -> str:
        """The contest's output for the contest's input."""
        return self.output(self.solve(self.parse(text)))

    def steps(self, input: Any, options: Options) -> tuple[Step[Any], ...]:
        return tuple(self.file("walkthrough.steps").steps_of(input, options))

    def draw(self, canvas: Canvas, scene: Any) -> None:
        self.file("walkthrough.drawing").draw(canvas, scene)

    def pieces(self, value: object) -> list[Piece]:
        """A student's value as pieces, if it has any: ["R4S", "B3O"] becomes two small cards."""
        return list(self.file("walkthrough.drawing").pieces(value))

    @property
    def examples(self) -> Examples:
        return cast(Examples, self.file("walkthrough.presets").EXAMPLES)

    @property
    def worksheet(self) -> Worksheet:
        return cast(Worksheet, self.file("exercises.worksheet").WORKSHEET)

    @property
    def tasks(self) -> dict[str, Task]:
        """The exercises by name, in the order of the lesson."""
        return {task.name: task for task in self.file("exercises.tasks").TASKS}

    @property
    def task(self) -> Task:
        """The last exercise: to solve the whole puzzle."""
        return self.tasks["my_solve"]

    def presets(self, *, include_upsetting: bool = True) -> dict[str, Any]:
        """The example inputs, by name."""
        presets = {}
        for name, text in self.examples.presets.items():
            if include_upsetting or name not in self.examples.upsetting:
                presets[name] = self.parse(text)
        return presets


def puzzle_named(name: str) -> Puzzle:
    """The puzzle with this name. The other puzzles are not imported."""
    return cast(Puzzle, import_module(f"puzzlelib.{name}").PUZZLE)


def all_puzzles() -> list[Puzzle]:
    return [puzzle_named(name) for name in NAMES]


class Examples(NamedTuple):
    """A puzzle's rules, and inputs that show them. A preset is a ready-made input with a name."""

    origin: str  # A sentence that says where the puzzle comes from.
    rules: tuple[str, ...]  # Each starts with its number: "1. A card has three parts."
    presets: Mapping[str, str]  # From a name, such as "Nothing can be played", to the input's text.
    random_input: Callable[[Random], Any]  # Gives a random input that is worth watching.
    # The presets with upsetting words. Homework, checks and a page of all presets leave them out.
    upsetting: tuple[str, ...] = ()


class Worksheet(NamedTuple):
    """How to make a puzzle's problems for solving on paper."""

    instructions: str  # Tells the student what to write, and where.
    problem: Callable[[Random, int], Any]  # Gives a random input of level 0, 1 or 2.
    # Names of mistakes that have `on_paper`, such as "one-pass". On each student's last problem,
    # one of these leads to a wrong answer. On the first problem, none of them does.
    mistake_names: tuple[str, ...]
    # draw_problem(canvas, x, y, input) draws in a box of 510 by 160, whose top left is (x, y).
    draw_problem: Callable[[Canvas, float, float, Any], None]
    solution_lines: Callable[[Any], list[str]]  # Gives the lines of the teacher's key.
