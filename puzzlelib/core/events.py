"""Each algorithm is a generator: it yields events as it works, and returns its answer."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")
Events = Generator[object, None, T]


def outcome(events: Events[T]) -> T:
    """Run an algorithm to its end, ignoring the events, and give its answer."""
    try:
        while True:
            next(events)
    except StopIteration as end:
        answer: T = end.value
        return answer
