"""What each puzzle must provide. docs/architecture.md says how to add one."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from puzzlelib.core.rules import Rules
from puzzlelib.core.wording import join_with_spaces
from puzzlelib_classroom.model.form import TextForm
from puzzlelib_classroom.model.shapes import Canvas, Draw, Piece
from puzzlelib_classroom.model.steps import Options, Step
from puzzlelib_classroom.model.task import WHOLE_SOLUTION, Task
from puzzlelib_classroom.solvers import SOLVERS, Solver


class Examples(NamedTuple):
    """A puzzle's rules, and inputs that show them. A preset is a ready-made input with a name."""

    origin: str  # A sentence that says where the puzzle comes from.
    rules: tuple[str, ...]  # Each starts with its number: "1. A card has three parts."
    presets: Mapping[str, str]  # From a name, such as "Nothing can be played", to the input's text.
    random_input: Callable[[Random], Any]  # Gives a random input that is worth watching.
    # The presets with upsetting words. Homework, checks and a page of all presets leave them out.
    upsetting: tuple[str, ...] = ()


class Sampling(NamedTuple):
    """What `compare` needs. Unlike Random's inputs, these are fair: all are equally likely."""

    # Gives an input of each size, up to 7. Each is the start of the next, for a smoother chart.
    inputs: Callable[[Random, range], list[Any]]
    size_name: str  # Such as "cards in the hand".
    largest: str  # Describes the largest inputs: "games with 7 cards in the hand".
    solve: Callable[[Any, Rules], list[Any]]
    ways: tuple[str, ...]  # In which an answer can differ, such as "a longer pile".
    way_of: Callable[[list[Any], list[Any]], int]  # way_of(own, puzzles) is an index in `ways`.


def answer_text(items: Sequence[Any]) -> str:
    return f"the answer is {join_with_spaces(items) or 'empty'}"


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


@dataclass(frozen=True, eq=False)
class Puzzle:
    """An input is the `Input` of the puzzle's text.py. In Uno Duo, that is a deal."""

    name: str  # As in commands and imports: "duo".
    title: str  # As people read it: "Uno Duo".
    notebook: str  # The lesson's file name: "01_uno_duo.ipynb".

    # What `explore` needs.
    examples: Examples
    steps_of: Callable[[Any, Options], Iterable[Step[Any]]]
    scene_type: type  # The class of those steps' scenes.
    draw: Draw
    form: Callable[[], TextForm]  # Makes the input boxes.
    answer_text: Callable[[Sequence[Any]], str] = answer_text  # For the end of a sentence.

    # What checks, `watch`, worksheets and `compare` need.
    exercises: Sequence[Task] = ()  # In the order of the lesson.
    # A student's value as pieces, if it has any: ["R4S", "B3O"] becomes two small cards.
    pieces: Callable[[object], list[Piece]] = lambda value: []
    worksheet: Worksheet | None = None
    sampling: Sampling | None = None

    @property
    def solver(self) -> Solver:
        return SOLVERS[self.name]

    @property
    def tasks(self) -> dict[str, Task]:
        return {task.name: task for task in self.exercises}

    @property
    def task(self) -> Task:
        """The last exercise: to solve the whole puzzle."""
        return self.tasks[WHOLE_SOLUTION]

    def presets(self, *, include_upsetting: bool = True) -> dict[str, Any]:
        """The example inputs, by name."""
        presets = {}
        for name, text in self.examples.presets.items():
            if include_upsetting or name not in self.examples.upsetting:
                presets[name] = self.solver.parse(text)
        return presets
