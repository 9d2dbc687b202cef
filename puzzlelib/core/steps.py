"""Steps and questions: what every puzzle's `trace` is made of."""

import inspect
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from types import CodeType
from typing import Any, Generic

from puzzlelib.core.contract import Scene
from puzzlelib.core.events import Events

Spot = tuple[CodeType, int]  # A function, and a line number in its file.


@dataclass(frozen=True)
class Choice:
    """One answer to a question. A wrong one's reason must not give the right one away."""

    label: str
    right: bool
    reason: str
    harmless: bool = False  # Not what the method does, but it leads to the same result.


@dataclass(frozen=True)
class Question(Generic[Scene]):
    """Asked before a step, over a scene that shows what decides it but not the outcome."""

    prompt: str
    choices: tuple[Choice, ...]
    scene: Scene = field(repr=False)


@dataclass(frozen=True)
class Step(Generic[Scene]):
    """One moment of an algorithm."""

    caption: str
    scene: Scene | None = field(default=None, repr=False)  # None if it is too large to draw.
    source: str = field(default="", repr=False)  # The function that is running...
    line: int = field(default=0, repr=False)  # ...and its live line, counted from 0.
    question: Question[Scene] | None = field(default=None, repr=False)
    spoiler: bool = field(default=False, repr=False)  # Hints at the next answer: practice skips it.
    answer: tuple[Any, ...] | None = field(default=None, repr=False)  # On the last step only.
    printed: str = field(default="", repr=False)  # The end of what a learner's code has printed.
    wrong: bool = field(default=False, repr=False)  # A learner's first wrong move.


def follow(events: Events[Any]) -> Iterator[tuple[Any, Spot]]:
    """Each event, with the line that yielded it: a paused generator knows where it stands."""
    for event in events:
        inner: Any = events
        while inner.gi_yieldfrom:
            inner = inner.gi_yieldfrom
        yield event, (inner.gi_code, inner.gi_frame.f_lineno)


source_of = cache(inspect.getsource)


def step_at(spot: Spot, caption: str, scene: Scene, **more: Any) -> Step[Scene]:
    """A step that shows the real source at `spot`."""
    code, number = spot
    return Step(caption, scene, source_of(code), number - code.co_firstlineno, **more)


def undrawn(limit: str, answer: list[Any]) -> Step[Any]:
    """The only step of an input that is too large to draw."""
    return Step(f"This input is too large to draw: pictures hold {limit}.", answer=tuple(answer))
