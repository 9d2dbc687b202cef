"""What each puzzle must provide."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, Protocol

from puzzlelib.classroom.model.generics import InputType, Options, SceneType

if TYPE_CHECKING:  # Solving needs none of these, and loading them would double its time.
    from random import Random

    from puzzlelib.classroom.model.shapes import Canvas, Piece
    from puzzlelib.classroom.model.steps import Step
    from puzzlelib.classroom.model.task import Task


class Puzzle(NamedTuple, Generic[InputType, SceneType]):
    """All that is needed to solve a puzzle. It loads quickly, because the rest is in its Kit."""

    name: str  # As in commands and imports: "duo".
    title: str  # As people read it: "Uno Duo".
    parse: Callable[[str], InputType]  # Reads the contest's text, or raises an InputError.
    solve: Callable[[InputType], list[Any]]  # Gives the answer, which is always a list.
    output: Callable[[list[Any]], str]  # Gives the contest's text for an answer.
    note: Callable[[InputType], str]  # Says that an input is past the contest's limits, or is "".
    kit: Callable[[], Kit[InputType, SceneType]]  # Imports the Kit, and gives it.

    def presets(self, *, include_upsetting: bool = True) -> dict[str, InputType]:
        examples = self.kit().examples
        presets = {}
        for name, text in examples.presets.items():
            if include_upsetting or name not in examples.upsetting:
                presets[name] = self.parse(text)
        return presets


class Kit(NamedTuple, Generic[InputType, SceneType]):
    """All that is needed to teach a puzzle: its walkthrough, examples and exercises."""

    notebook: str  # The lesson's file name: "01_uno_duo.ipynb".
    scene: type[SceneType]  # The class of its scenes.
    steps: Callable[[InputType, Options], Iterator[Step[SceneType]]]  # Gives an input's steps.
    draw: Callable[[Canvas, SceneType], None]  # Draws one scene.
    # Draws the value of a student's variable: ["R4S", "B3O"] becomes two small cards.
    # It gives no pieces for a value that it cannot draw.
    pieces: Callable[[object], Sequence[Piece]]
    form: Callable[[], Form[InputType]]  # Makes new controls for editing an input.
    examples: Examples[InputType]
    worksheet: Worksheet[InputType]
    task: Task[InputType]  # The main exercise: to solve the whole puzzle.
    parts: tuple[Task[InputType], ...] = ()  # Smaller exercises that lead up to `task`.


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


class Form(Protocol[InputType]):
    """The controls for editing an input. A subclass of `TextForm` needs only `read` and `write`."""

    widget: Any  # The controls that are always shown.
    beside: list[Any]  # Tall controls, shown to the right of the others: the box for a poem.
    more_rows: list[Any]  # Rows of controls that are shown only after a press of More.
    edited: Callable[[bool], None]  # The form calls it on each edit, with True if it was typed.

    def read(self) -> tuple[InputType, Options]:
        """The input that the controls hold. Raises an InputError if it is not valid."""

    def write(self, input: InputType, options: Options) -> None:
        """Show an input in the controls."""

    def paste(self, text: str) -> None:
        """Show an input that is given as the contest's text."""

    def values(self) -> list[Any]:
        """The controls' values exactly as they are, even if they are not a valid input."""

    def restore(self, values: list[Any]) -> None:
        """Put back the values that `values` gave."""
