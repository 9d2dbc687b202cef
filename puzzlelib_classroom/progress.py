"""Showing how much of a long job is done."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")
ShowText = Callable[[str], object]  # Shows a line of text in place of the one before.
_show: ContextVar[ShowText] = ContextVar("show", default=lambda text: None)


def show_progress(text: str) -> None:
    _show.get()(text)


@contextmanager
def progress_shown_by(show: ShowText) -> Iterator[None]:
    """Inside this block, the progress of this thread goes to `show`."""
    token = _show.set(show)
    try:
        yield
    finally:
        _show.reset(token)


def with_progress(items: Sequence[T], label: str) -> Iterator[T]:
    """Yield the items, and show a line such as "Testing: 40 of 900" five times a second."""
    next_update = 0.0
    for number, item in enumerate(items, 1):
        if time.monotonic() >= next_update:
            show_progress(f"{label}: {number:,} of {len(items):,}")
            next_update = time.monotonic() + 0.2
        yield item
