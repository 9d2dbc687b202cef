"""The one error that users see, and the checks on Python arguments that raise it."""

import operator
from collections.abc import Iterable, Mapping, Set
from itertools import islice
from reprlib import Repr
from typing import Any, SupportsIndex

from puzzlelib.core.wording import shorten


class InputError(ValueError):
    """Bad input. The message names the place, the value and the fix."""

    def _render_traceback_(self) -> list[str]:
        """IPython calls this. It then shows only the message, and no traceback."""
        return [f"InputError: {self}"]


def quote(value: object) -> str:
    """A value as an error message quotes it: short, and on one line."""
    if isinstance(value, str):
        return repr(shorten(value, 40))
    try:
        return shorten(Repr().repr(value), 60)
    except ValueError:  # Python refuses to write out an integer of thousands of digits.
        return "a huge number"


def as_list(value: object, place: str, example: str, most: int, *, sets: bool = False) -> list[Any]:
    """An argument, such as a list or a tuple, as a new list. With `sets`, a set is allowed too.

    It reads only `most` + 1 items. That is enough for the caller to see that there are too many.
    """
    unordered = isinstance(value, Set) and not sets
    if unordered or isinstance(value, str | bytes | Mapping) or not isinstance(value, Iterable):
        raise InputError(f"{place}: {quote(value)} is not a list. Write it like {example}.")
    return list(islice(value, most + 1))


def as_number(value: object, place: str, least: int, most: int) -> int:
    """An argument that must be a whole number from `least` to `most`."""
    if not isinstance(value, bool) and isinstance(value, SupportsIndex):
        try:
            number = operator.index(value)
            if least <= number <= most:
                return number
        except TypeError:  # A NumPy array has the method, but is not one number.
            pass
    raise InputError(
        f"{place}: {quote(value)} is not allowed. Use a whole number from {least} to {most:,}."
    )
