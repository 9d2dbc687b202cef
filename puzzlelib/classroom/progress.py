"""Telling whoever waits how far a long job has got."""

import time
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")
ShowProgress = Callable[[str], object]  # Shows a line of text in place of the one before.


def ignore_progress(_: str) -> None:
    """For when nobody is watching."""


def with_progress(items: Sequence[T], label: str, show_progress: ShowProgress) -> Iterator[T]:
    """The items, with word of their number five times a second."""
    due = 0.0
    for number, item in enumerate(items, 1):
        if time.monotonic() >= due:
            show_progress(f"{label}: {number:,} of {len(items):,}")
            due = time.monotonic() + 0.2
        yield item
