"""The one error that users see, and the checks on Python arguments that raise it."""

from collections.abc import Iterable, Mapping, Set
from itertools import islice
from reprlib import Repr
from typing import Any, SupportsIndex

from puzzlelib.core.wording import shorten


class InputError(ValueError):
    """Bad input. The message names the place, the value and the fix."""

    def _render_traceback_(self) -> list[str]:
        """A notebook shows this in place of a walk through our own functions."""
        return [f"InputError: {self}"]


def quote(value: object) -> str:
    """A value as an error message quotes it: short, and on one line."""
    try:
        return (
            repr(shorten(value, 40)) if isinstance(value, str) else shorten(Repr().repr(value), 60)
        )
    except ValueError:  # Python refuses to write out an integer of thousands of digits.
        return "a huge number"


def as_list(value: object, place: str, example: str, most: int, *, sets: bool = False) -> list[Any]:
    """A list-like argument as a new list. Only `most` + 1 items are read, to refuse it quickly."""
    unordered = isinstance(value, Set) and not sets
    if unordered or isinstance(value, str | bytes | Mapping) or not isinstance(value, Iterable):
        raise InputError(f"{place}: {quote(value)} is not a list. Write it like {example}.")
    return list(islice(value, most + 1))


def as_number(value: object, place: str, least: int, most: int) -> int:
    """A whole-number argument that must lie in a range."""
    if not isinstance(value, bool) and isinstance(value, SupportsIndex):
        try:
            if least <= (number := value.__index__()) <= most:
                return number
        except TypeError:  # A NumPy array has the method, but is not one number.
            pass
    raise InputError(
        f"{place}: {quote(value)} is not allowed. Use a whole number from {least} to {most:,}."
    )
