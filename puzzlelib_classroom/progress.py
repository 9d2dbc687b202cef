"""Showing how much of a long job is done."""

import time
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")
ShowProgress = Callable[[str], object]  # Shows a line of text in place of the one before.


def ignore_progress(_: str) -> None:
    """A ShowProgress that shows nothing."""


def with_progress(items: Sequence[T], label: str, show_progress: ShowProgress) -> Iterator[T]:
    """Yield the items, and show a line such as "Testing: 40 of 900" five times a second."""
    next_update = 0.0
    for number, item in enumerate(items, 1):
        if time.monotonic() >= next_update:
            show_progress(f"{label}: {number:,} of {len(items):,}")
            next_update = time.monotonic() + 0.2
        yield item
