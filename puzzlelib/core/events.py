"""How an algorithm reports its steps.

In an algorithm.py, a function that takes steps is a generator. It yields an event, such as
`Played("R4S")`, for each step. At the end it returns its answer.
"""

from collections.abc import Generator
from typing import TypeVar

Answer = TypeVar("Answer")
Events = Generator[object, None, Answer]  # Events[int] yields events, and then returns an int.


def outcome(events: Events[Answer]) -> Answer:
    """Run an algorithm to its end, and give its answer. The events are ignored."""
    try:
        while True:
            next(events)
    except StopIteration as end:  # This is how a generator gives what it returns.
        answer: Answer = end.value
        return answer


def count(events: Events[object], *kinds: type) -> int:
    """How many events an algorithm yields: of the given kinds, or of any."""
    total = 0
    for event in events:
        if not kinds or isinstance(event, kinds):
            total += 1
    return total
