"""A rule is a user's function that plays in place of one of ours, as in `solve(..., fits=mine)`."""

from collections.abc import Callable, Mapping, Sequence
from itertools import islice
from typing import Any, TypeVar

from puzzlelib.core.errors import InputError, quote
from puzzlelib.core.wording import shorten

T = TypeVar("T")


class Impossible(Exception):
    """A rule's result cannot be played. The message says what to return."""


class Rule:
    def __init__(self, keyword: str, function: object) -> None:
        if not callable(function):
            raise InputError(
                f"{keyword}: {quote(function)} is not a function. Pass its name alone, without "
                f"brackets, like {keyword}=my_rule."
            )
        self.keyword = keyword
        self.function = function
        self.name = getattr(function, "__name__", keyword).strip("<>")  # It may be "<lambda>".

    def call(self, check: Callable[..., T], *arguments: Any) -> T:
        """Call the function with copies of the arguments, and give `check(result, *arguments)`."""
        copies = []
        for argument in arguments:
            copies.append(argument.copy() if hasattr(argument, "copy") else argument)
        try:
            result = self.function(*copies)
            return check(result, *arguments)
        except Impossible as advice:
            problem = f"returned {quote(result)}. {advice}"
            if result is None:
                problem += " It must use return in every case. To print is not enough."
        except (Exception, SystemExit) as error:
            problem = self.describe(error, check)
        values = ", ".join(shorten(repr(value), 120) for value in arguments)
        raise InputError(f"{self.keyword}: {self.name}({values}) {problem}")

    def describe(self, error: BaseException, check: Callable[..., object]) -> str:
        """An error in the function, and the last line of the user's code that it came from."""
        from inspect import signature  # These are slow to import, and only an error needs them.
        from linecache import getline
        from traceback import walk_tb

        text = f"failed with {type(error).__name__}: {shorten(str(error), 200)}"
        own_module = getattr(self.function, "__module__", "")
        for frame, number in reversed(list(walk_tb(error.__traceback__))):
            if number and frame.f_globals.get("__name__") == own_module:
                line = getline(frame.f_code.co_filename, number).strip()
                return f"{text}\nIt was at line {number}: {shorten(line, 100)}"
        _, *parameters = signature(check).parameters
        try:
            signature(self.function).bind(*parameters)
        except (TypeError, ValueError):  # A built-in function may have no signature.
            text += f". Its parameters must be ({', '.join(parameters)})."
        return text


Rules = Mapping[str, Rule]  # By keyword.


def rules_from(**functions: object) -> Rules:
    return {keyword: Rule(keyword, one) for keyword, one in functions.items() if one is not None}


def chosen_from(given: Sequence[Any], result: Any, advice: str) -> list[Any]:
    """A result as a list. It may hold only the given items, and each of them only once."""
    if isinstance(result, (str, dict)) or not hasattr(result, "__iter__"):
        raise Impossible(advice)
    items = list(islice(result, len(given) + 1))  # It may be a generator that never ends.
    unused = list(given)
    try:
        for item in items:
            unused.remove(item)
    except ValueError:
        raise Impossible(advice) from None
    return items


def index_of_best(rule: Rule, lists: Sequence[Sequence[Any]]) -> int:
    """Which of the piles, or of the codes, does a user's `best` choose?"""

    def check(result: object, piles_or_codes: object) -> int:
        for index, choice in enumerate(lists):
            if isinstance(result, list | tuple) and list(result) == list(choice):
                return index
        raise Impossible("Return one of those lists.")

    return rule.call(check, [list(choice) for choice in lists])
