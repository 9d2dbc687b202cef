"""The method of plain.py, which here reports each step for the walkthrough."""

from typing import NamedTuple

from puzzlelib.core.events import Events

Digits = list[int]


class Budget(NamedTuple):
    drops: int


class Popped(NamedTuple):
    top: int
    by: int


class Pushed(NamedTuple):
    digit: int


class Picked(NamedTuple):
    digits: Digits


class Took(NamedTuple):
    digit: int


class Planned(NamedTuple):
    splits: range


class Tried(NamedTuple):
    k: int
    candidate: Digits


class Finished(NamedTuple):
    best: Digits


def pick(digits: Digits, k: int) -> Events[Digits]:
    """The largest k digits that keep their order."""
    stack: Digits = []
    yield Budget(drops := len(digits) - k)
    for digit in digits:
        while drops and stack and stack[-1] < digit:
            drops -= 1
            yield Popped(stack.pop(), by=digit)
        stack.append(digit)
        yield Pushed(digit)
    yield Picked(stack[:k])  # Spare drops cut the end.
    return stack[:k]


def merge(a: Digits, b: Digits) -> Events[Digits]:
    """The largest way to interleave two whole lists."""
    a, b, merged = list(a), list(b), []
    while a or b:
        if a >= b:  # Compares whole remainders.
            merged.append(a[0])
            yield Took(a.pop(0))
        else:
            merged.append(b[0])
            yield Took(b.pop(0))
    return merged


def splits(a: Digits, b: Digits, p: int) -> range:
    """How many of the p digits can come from a?"""
    return range(max(0, p - len(b)), min(p, len(a)) + 1)


def best_split(a: Digits, b: Digits, p: int) -> Events[Digits]:
    """Try each way to share p digits between a and b."""
    best: Digits = []
    yield Planned(splits(a, b, p))
    for k in splits(a, b, p):
        from_a = yield from pick(a, k)
        from_b = yield from pick(b, p - k)
        candidate = yield from merge(from_a, from_b)
        best = max(best, candidate)
        yield Tried(k, candidate)
    yield Finished(best)
    return best
