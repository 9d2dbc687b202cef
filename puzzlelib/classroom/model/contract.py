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
    """All that solving needs."""

    name: str
    title: str
    parse: Callable[[str], InputType]
    solve: Callable[[InputType], list[Any]]
    output: Callable[[list[Any]], str]  # The contest's text for an answer.
    note: Callable[
        [InputType], str
    ]  # Says that an input is past the contest's limits, or is empty.
    kit: Callable[[], Kit[InputType, SceneType]]  # Loads the rest.


class Kit(NamedTuple, Generic[InputType, SceneType]):
    """All that teaching needs."""

    notebook: str  # The lesson's file name.
    scene: type[SceneType]
    record: Callable[[InputType, Options], Iterator[Step[SceneType]]]
    draw: Callable[[Canvas, SceneType], None]
    pieces: Callable[[object], Sequence[Piece]]  # A learner's value as the puzzle's things, if any.
    form: Callable[[], Form[InputType]]
    examples: Examples[InputType]
    sheet: Worksheet[InputType]
    task: Task[InputType]
    parts: tuple[Task[InputType], ...] = ()  # Smaller exercises that lead up to `task`.


class Examples(NamedTuple, Generic[InputType]):
    origin: str
    rules: tuple[str, ...]  # Numbered steps.
    presets: Mapping[str, str]  # Contest texts, named for what they teach.
    random_input: Callable[[Random], InputType]  # A random input that is worth watching.
    dark: tuple[str, ...] = ()  # Presets that are never handed to students.
    renamed: Mapping[str, str] = {}  # From a preset's released name to its present one.


class Worksheet(NamedTuple, Generic[InputType]):
    """A puzzle on paper."""

    task: str  # What to write, and where.
    problem: Callable[[Random, int], InputType]  # For level 0, 1 or 2.
    traps: tuple[str, ...]  # The mistakes that the last problems take turns to spring.
    draw_problem: Callable[
        [Canvas, float, float, InputType], None
    ]  # Draws a problem, 510 by 160, from (x, y).
    solution_lines: Callable[[InputType], list[str]]  # The lines that the key shows.


class Form(Protocol[InputType]):
    """The controls for an input. `widgets.form.TextForm` is most of one."""

    widget: Any
    beside: list[Any]  # A tall box, which stands to the right of the other controls.
    folded: list[Any]  # Rows that are shown only after a press of More.
    edited: Callable[[bool], None]  # Called on each edit, with True if it was typed.

    def read(self) -> tuple[InputType, Options]:
        """What the controls hold, or an InputError."""

    def write(self, input: InputType, options: Options) -> None: ...

    def paste(self, text: str) -> None: ...

    def save(self) -> list[Any]:
        """The controls' values, typos and all, for `restore`."""

    def restore(self, values: list[Any]) -> None: ...


class Presets(dict[str, InputType]):
    """Inputs by name. One that has been renamed answers to its old name too."""

    def __init__(self, puzzle: Puzzle[InputType, Any], *, dark: bool = True) -> None:
        examples = puzzle.kit().examples
        names = (name for name in examples.presets if dark or name not in examples.dark)
        super().__init__((name, puzzle.parse(examples.presets[name])) for name in names)
        self._renamed = examples.renamed

    def __missing__(self, name: str) -> InputType:
        return self[self._renamed[name]]

    def __contains__(self, name: object) -> bool:
        return super().__contains__(name) or name in self._renamed

    def get(self, name: str, default: Any = None) -> Any:
        return super().get(self._renamed.get(name, name), default)
