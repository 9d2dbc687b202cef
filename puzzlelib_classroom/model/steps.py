"""Steps and questions: what every puzzle's `trace` is made of."""

import ast
import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Generic, TypeVar

from puzzlelib_classroom.model.mode import MODE

# A scene holds the values that one picture shows. In Uno Duo, the hand and the piles so far.
SceneType = TypeVar("SceneType")
Function = Callable[..., object]
# A function of a plain.py, and how one of its lines starts: (plain.solve, "return best").
CodeLine = tuple[Function, str]
# What `trace` takes besides the input, such as {"split": 2}. A user's Rule is an option too.
Options = Mapping[str, Any]


@dataclass(frozen=True)
class Choice:
    """One possible answer to a question."""

    label: str  # The text on its button: "Pile 1".
    right: bool
    reason: str  # Shown after a click. A wrong choice's reason must not reveal the right choice.
    harmless: bool = False  # It is not what the algorithm does, but it leads to the same result.


@dataclass(frozen=True)
class Question(Generic[SceneType]):
    """In practice, the student is asked this before a step is shown."""

    prompt: str  # Such as "Which pile wins?"
    choices: tuple[Choice, ...]
    scene: SceneType = field(repr=False)  # Shows all that is needed to decide, but not the result.


@dataclass(frozen=True)
class Step(Generic[SceneType]):
    """One page of a walkthrough: a caption, a scene to draw, and a line of code to mark."""

    caption: str  # Such as "R4X goes on pile 1."
    scene: SceneType | None = field(default=None, repr=False)  # None if it is too large to draw.
    source: str = field(default="", repr=False)  # The text of the function that is running.
    line: int = field(default=0, repr=False)  # The line of `source` to mark, counted from 0.
    question: Question[SceneType] | None = field(default=None, repr=False)  # Never on the first.
    # True if the step would reveal the answer to a question. Practice does not show it.
    spoiler: bool = field(default=False, repr=False)
    answer: tuple[Any, ...] | None = field(default=None, repr=False)  # On the last step only.
    # What it decides, such as {"R3X on R4S": False}. The player compares two rules by these.
    decisions: Mapping[str, object] = field(default_factory=dict, repr=False, compare=False)
    # The last two are for watching a student's own code.
    printed: str = field(default="", repr=False)  # The last lines that it has printed.
    wrong: str = field(default="", repr=False)  # If it goes wrong here, the label of a button.


class TooLarge(Exception):
    """An input cannot be drawn. The message is the limit, such as "a hand of 12 cards"."""


def step_at(code_line: CodeLine, caption: str, scene: SceneType, **fields: Any) -> Step[SceneType]:
    """A step that marks a line of the plain solution. `fields` are any other fields of Step."""
    if MODE.is_homework:
        return Step(caption, scene, **fields)
    function, start = code_line
    return Step(caption, scene, source_of(function), line_of(function, start), **fields)


def without_annotations(source: str) -> str:
    """The source with its type annotations removed. Every line keeps its number.

    A `def` or an assignment that takes several lines stays as it is.

    >>> print(without_annotations("def f(a: int) -> None:\\n    b: list[int] = [a]"), end="")
    def f(a):
        b = [a]
    """
    lines = source.splitlines(keepends=True)
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.FunctionDef) and lines[node.lineno - 1].rstrip().endswith(":"):
            names = ", ".join(argument.arg for argument in node.args.args)
            text = f"def {node.name}({names}):"
        elif isinstance(node, ast.AnnAssign) and node.value and node.lineno == node.end_lineno:
            text = f"{ast.unparse(node.target)} = {ast.unparse(node.value)}"
        else:
            continue
        lines[node.lineno - 1] = " " * node.col_offset + text + "\n"
    return "".join(lines)


@cache
def source_of(function: Function) -> str:
    return without_annotations(inspect.getsource(function))


@cache
def line_of(function: Function, start: str) -> int:
    """The number, from 0, of the line of a function that starts with `start`."""
    lines = source_of(function).splitlines()
    numbers = [i for i, line in enumerate(lines) if line.strip().startswith(start)]
    if len(numbers) != 1:
        raise ValueError(f"{len(numbers)} lines of {function.__name__} start with {start!r}.")
    return numbers[0]
