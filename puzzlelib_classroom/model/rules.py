"""A rule is a user's function that plays in place of one of ours, as in `explore(fits=mine)`."""

import inspect
import sys
import time
from collections.abc import Callable
from copy import copy
from textwrap import dedent
from types import FrameType
from typing import Any

from puzzlelib.core.errors import InputError, quote
from puzzlelib.core.wording import shorten
from puzzlelib_classroom.model.steps import Options, SceneType, Step

MOST_SECONDS = 5  # For one call. The site has no stop button, so a call must end by itself.


class TooSlow(BaseException):
    """Ends a call. It is not an Exception, so `except Exception` in the rule does not catch it."""


def call_with_time_limit(function: Callable[..., Any], arguments: list[object]) -> Any:
    deadline = time.monotonic() + MOST_SECONDS

    def check_time(frame: FrameType, *_: object) -> Any:
        frame.f_trace_opcodes = True  # `while True: pass` never comes to a next line.
        if time.monotonic() > deadline:
            raise TooSlow
        return check_time  # Python calls this again before the next instruction.

    old_trace = sys.gettrace()
    sys.settrace(check_time)
    try:
        return function(*arguments)
    finally:
        sys.settrace(old_trace)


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
        try:
            self.source = dedent(inspect.getsource(function))
        except (OSError, TypeError):
            self.source = f"# Python cannot show the code of {self.name}."

    def call(self, is_possible: Callable[[Any], bool], advice: str, **arguments: object) -> Any:
        """The function's result for copies of the arguments, or an InputError that says why not."""
        try:
            result = call_with_time_limit(self.function, [copy(x) for x in arguments.values()])
            if is_possible(result):
                return copy(result)
            problem = f"returned {quote(result)}. {advice}"
            if result is None:
                problem += " Does it always reach a return? A print is not enough."
        except TooSlow:
            problem = f"did not end in {MOST_SECONDS} seconds. Does it have a loop that never ends?"
        except (Exception, SystemExit) as error:
            problem = f"failed with {type(error).__name__}: {shorten(str(error), 200)}"
            if isinstance(error, TypeError):
                problem += self.advice_on_parameters(list(arguments))
        values = ", ".join(shorten(repr(value), 120) for value in arguments.values())
        raise InputError(f"{self.keyword}: {self.name}({values}) {problem}")

    def advice_on_parameters(self, names: list[str]) -> str:
        try:
            inspect.signature(self.function).bind(*names)
        except (TypeError, ValueError):  # A built-in function may have no signature.
            return f". Its parameters must be ({', '.join(names)})."
        return ""

    def step(self, caption: str, scene: SceneType, **fields: Any) -> Step[SceneType]:
        """A step that shows the function, with no line marked. `fields` are those of Step."""
        return Step(caption, scene, self.source, line=-1, **fields)


def rules_in(options: Options) -> dict[str, Rule]:
    return {keyword: value for keyword, value in options.items() if isinstance(value, Rule)}


def options_of(split: int | None = None, **functions: object) -> Options:
    """The keywords that a user gave to `trace`, `explore` or `export`."""
    options: dict[str, object] = {} if split is None else {"split": split}
    for keyword, function in functions.items():
        if function is not None:
            options[keyword] = Rule(keyword, function)
    return options
