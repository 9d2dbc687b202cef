"""Steps and questions: what every puzzle's `trace` is made of."""

import inspect
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from types import CodeType
from typing import Any

from puzzlelib.events import Events

Spot = tuple[CodeType, int]  # A function, and a line number in its file.


@dataclass(frozen=True)
class Choice:
    """One answer to a question, and why it is right or wrong."""

    label: str
    right: bool
    reason: str


@dataclass(frozen=True)
class Question:
    """Asked before a step, over a scene that does not show the outcome."""

    prompt: str
    choices: tuple[Choice, ...]
    scene: Any = field(repr=False)


@dataclass(frozen=True)
class Step:
    """One moment of an algorithm."""

    caption: str
    scene: Any = field(default=None, repr=False)  # All that is drawn; None if too large to draw.
    source: str = field(default="", repr=False)  # The function that is running...
    line: int = field(default=0, repr=False)  # ...and its live line, counted from 0.
    question: Question | None = field(default=None, repr=False)
    spoiler: bool = field(default=False, repr=False)  # Hints at the next answer: practice skips it.
    answer: tuple[Any, ...] | None = field(default=None, repr=False)  # On the last step only.


def follow(events: Events[Any]) -> Iterator[tuple[object, Spot]]:
    """Each event, with the line that yielded it: a paused generator knows where it stands."""
    for event in events:
        inner: Any = events
        while inner.gi_yieldfrom:
            inner = inner.gi_yieldfrom
        yield event, (inner.gi_code, inner.gi_frame.f_lineno)


source_of = cache(inspect.getsource)


def step_at(spot: Spot, caption: str, scene: object, **more: Any) -> Step:
    """A step that shows the real source at `spot`."""
    code, number = spot
    return Step(caption, scene, source_of(code), number - code.co_firstlineno, **more)


def undrawn(limit: str, answer: list[Any]) -> tuple[Step, ...]:
    """The whole trace of an input that is too large to draw."""
    return (Step(f"This input is too large to draw: pictures hold {limit}.", answer=tuple(answer)),)
