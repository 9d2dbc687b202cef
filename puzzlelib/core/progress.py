"""Telling whoever waits how far a long job has got."""

import time
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")
Tell = Callable[[str], object]  # Shows a line of text in place of the one before.


def quiet(_: str) -> None:
    """For when nobody is watching."""


def counted(items: Sequence[T], label: str, tell: Tell) -> Iterator[T]:
    """The items, with word of their number five times a second."""
    due = 0.0
    for number, item in enumerate(items, 1):
        if time.monotonic() >= due:
            tell(f"{label}: {number:,} of {len(items):,}")
            due = time.monotonic() + 0.2
        yield item
