"""What a puzzle provides. `In` is its input, and `Scene` is all that one of its pictures shows."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, Protocol, TypeVar

if TYPE_CHECKING:  # Solving needs none of these, and loading them would double its time.
    from random import Random

    from puzzlelib.core.shapes import Canvas, Piece
    from puzzlelib.core.steps import Step
    from puzzlelib.core.task import Task

In = TypeVar("In", bound=tuple[Any, ...])
Scene = TypeVar("Scene")
Options = Mapping[str, int]  # What `trace` takes besides the input, such as {"split": 2}.


class Puzzle(NamedTuple, Generic[In, Scene]):
    """All that solving needs."""

    name: str
    title: str
    parse: Callable[[str], In]
    solve: Callable[[In], list[Any]]
    output: Callable[[list[Any]], str]  # The contest's text for an answer.
    note: Callable[[In], str]  # Says that an input is past the contest's limits, or is empty.
    kit: Callable[[], Kit[In, Scene]]  # Loads the rest.


class Kit(NamedTuple, Generic[In, Scene]):
    """All that teaching needs."""

    notebook: str  # The lesson's file name.
    scene: type[Scene]
    record: Callable[[In, Options], Iterator[Step[Scene]]]
    draw: Callable[[Canvas, Scene], None]
    pieces: Callable[[object], Sequence[Piece]]  # A learner's value as the puzzle's things, if any.
    form: Callable[[], Form[In]]
    examples: Examples[In]
    sheet: Sheet[In]
    task: Task[In]
    parts: tuple[Task[In], ...] = ()  # Smaller exercises that lead up to `task`.


class Examples(NamedTuple, Generic[In]):
    origin: str
    rules: tuple[str, ...]  # Numbered steps.
    presets: Mapping[str, str]  # Contest texts, named for what they teach.
    surprise: Callable[[Random], In]  # A random input that is worth watching.
    dark: tuple[str, ...] = ()  # Presets that are never handed to students.
    renamed: Mapping[str, str] = {}  # From a preset's released name to its present one.


class Sheet(NamedTuple, Generic[In]):
    """A puzzle on paper."""

    task: str  # What to write, and where.
    problem: Callable[[Random, int], In]  # For level 0, 1 or 2.
    traps: tuple[str, ...]  # The mistakes that the last problems take turns to spring.
    pose: Callable[[Canvas, float, float, In], None]  # Draws a problem, 510 by 160, from (x, y).
    working: Callable[[In], list[str]]  # The lines that the key shows.


class Form(Protocol[In]):
    """The controls for an input. `widgets.form.Boxes` is most of one."""

    widget: Any
    beside: list[Any]  # A tall box, which stands to the right of the other controls.
    folded: list[Any]  # Rows that are shown only after a press of More.
    edited: Callable[[bool], None]  # Called on each edit, with True if it was typed.

    def read(self) -> tuple[In, Options]:
        """What the controls hold, or an InputError."""

    def write(self, input: In, options: Options) -> None: ...

    def paste(self, text: str) -> None: ...

    def save(self) -> list[Any]:
        """The controls' values, typos and all, for `restore`."""

    def restore(self, values: list[Any]) -> None: ...


class Presets(dict[str, In]):
    """Inputs by name. One that has been renamed answers to its old name too."""

    def __init__(self, puzzle: Puzzle[In, Any], *, dark: bool = True) -> None:
        examples = puzzle.kit().examples
        names = (name for name in examples.presets if dark or name not in examples.dark)
        super().__init__((name, puzzle.parse(examples.presets[name])) for name in names)
        self._renamed = examples.renamed

    def __missing__(self, name: str) -> In:
        return self[self._renamed[name]]

    def __contains__(self, name: object) -> bool:
        return super().__contains__(name) or name in self._renamed

    def get(self, name: str, default: Any = None) -> Any:
        return super().get(self._renamed.get(name, name), default)
