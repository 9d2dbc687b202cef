"""The method of plain.py, written so that it reports each step.

`pick` and `merge` are generators: each yields an event for every step, and then returns its answer.
In `best_split`, `from_a = yield from pick(...)` passes the events on, and keeps the answer.

plain.py is easier to read, because it has no events. fast.py is for when only the answer matters.
"""

from typing import NamedTuple

from puzzlelib.core.events import Events

Digits = list[int]


class Started(NamedTuple):
    """A pick starts."""


class Popped(NamedTuple):
    """A pick removed the last digit that it had kept, because the new digit is larger."""

    top: int
    by: int


class Pushed(NamedTuple):
    """A pick kept the new digit."""

    digit: int


class Picked(NamedTuple):
    """A pick ended with these digits."""

    digits: Digits


class Took(NamedTuple):
    """A merge took its next digit."""

    digit: int


def pick(digits: Digits, k: int) -> Events[Digits]:
    """The k digits that make the largest number, kept in their order."""
    kept: Digits = []
    may_remove = len(digits) - k
    yield Started()
    for digit in digits:
        while may_remove > 0 and kept and kept[-1] < digit:
            top = kept.pop()
            may_remove -= 1
            yield Popped(top, by=digit)
        kept.append(digit)
        yield Pushed(digit)
    picked = kept[:k]  # If too few digits were removed, the last ones go.
    yield Picked(picked)
    return picked


def merge(a: Digits, b: Digits) -> Events[Digits]:
    """The largest number that uses all of both lists."""
    a = list(a)  # Copies, so that the caller's lists do not change.
    b = list(b)
    merged = []
    while a or b:
        larger = a if a >= b else b  # If the first digits are equal, later digits decide.
        digit = larger.pop(0)
        merged.append(digit)
        yield Took(digit)
    return merged


def splits(a: Digits, b: Digits, p: int) -> range:
    """Each number of digits that a can give, when b gives the rest of the p digits."""
    fewest = max(0, p - len(b))
    most = min(p, len(a))
    return range(fewest, most + 1)


def best_split(a: Digits, b: Digits, p: int) -> Events[Digits]:
    """The largest code of p digits, found by trying every split. This is `solve` in plain.py."""
    best: Digits = []
    for k in splits(a, b, p):
        from_a = yield from pick(a, k)
        from_b = yield from pick(b, p - k)
        code = yield from merge(from_a, from_b)
        best = max(best, code)
    return best
