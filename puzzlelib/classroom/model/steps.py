"""Steps and questions: what every puzzle's `trace` is made of."""

from dataclasses import dataclass, field
from typing import Any, Generic

from puzzlelib.classroom.model.generics import SceneType
from puzzlelib.classroom.model.source import Function, line_of, source_of

CodeLine = tuple[Function, str]  # A function of a plain.py, and how one of its lines starts.


@dataclass(frozen=True)
class Choice:
    """One answer to a question. A wrong one's reason must not give the right one away."""

    label: str
    right: bool
    reason: str
    harmless: bool = False  # Not what the method does, but it leads to the same result.


@dataclass(frozen=True)
class Question(Generic[SceneType]):
    """Asked before a step, over a scene that shows what decides it but not the outcome."""

    prompt: str
    choices: tuple[Choice, ...]
    scene: SceneType = field(repr=False)


@dataclass(frozen=True)
class Step(Generic[SceneType]):
    """One moment of an algorithm."""

    caption: str
    scene: SceneType | None = field(default=None, repr=False)  # None if it is too large to draw.
    source: str = field(default="", repr=False)  # The function that is running...
    line: int = field(default=0, repr=False)  # ...and its live line, counted from 0.
    question: Question[SceneType] | None = field(default=None, repr=False)
    spoiler: bool = field(default=False, repr=False)  # Practice asks a question in its place.
    answer: tuple[Any, ...] | None = field(default=None, repr=False)  # On the last step only.
    printed: str = field(default="", repr=False)  # The end of what a learner's code has printed.
    wrong: bool = field(default=False, repr=False)  # A learner's first wrong move.


def step_at(spot: CodeLine, caption: str, scene: SceneType, **more: Any) -> Step[SceneType]:
    """A step that marks a line of the plain solution."""
    function, start = spot
    return Step(caption, scene, source_of(function), line_of(function, start), **more)


def too_large_to_draw(limit: str, answer: list[Any]) -> Step[Any]:
    """The only step of an input that is too large to draw."""
    return Step(f"This input is too large to draw: pictures hold {limit}.", answer=tuple(answer))
