"""A progress bar that shows on a terminal, and nowhere else."""

import sys
from collections.abc import Iterable, Iterator
from typing import TypeVar

from tqdm import tqdm

T = TypeVar("T")


def progress(items: Iterable[T], label: str) -> Iterator[T]:
    # Even a disabled tqdm makes a lock, which on some systems leaves a helper process in a kernel.
    if sys.stderr and sys.stderr.isatty():
        with tqdm(items, label, leave=False) as bar:
            yield from bar
    else:
        yield from items
