"""In the worker: reporting each line of a student's code, with its variables, as it starts.

There are five kinds of event:

call     a function starts
line     a line is about to run
return   a function returns a value
leave    a function stops with no value to show: it has raised an error, or is a generator
cut      the run is too long, so no more events will come
"""

import inspect
import reprlib
import sys
import time
from collections import deque
from collections.abc import Callable, Collection, Mapping, Set
from itertools import islice
from types import FrameType, ModuleType
from typing import Any

from puzzlelib_classroom.checker.inspection import student_methods
from puzzlelib_classroom.places import is_student_file

MOST_EVENTS = 6000  # Small inputs take a few hundred.
MOST_ITEMS = 200  # The longest answer that a contest has.
MOST_NESTED_ITEMS = 12  # Of a list of lists, or a table, only the start is worth copying.
MOST_KEYS = 120
MOST_CHARACTERS = 200
MOST_DEPTH = 4  # Of collections inside collections.
HUGE_NUMBER = 10**30  # Python refuses to write a number with thousands of digits as JSON.
SECONDS_PER_LINE = 0.00002  # An ordinary line takes a hundredth of this.
SPARE_SECONDS = 0.05
# Python runs these as calls, but to a student they are part of the line that holds them.
WITHIN_A_LINE = ("<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>", "<lambda>", "<module>")


def to_json(value: Any, depth: int = 0) -> Any:
    """A shortened copy of a value that JSON can carry. recording.from_json reads it."""
    try:
        return copy_of(value, depth)
    except Exception:  # Copying may call the student's methods, on an object that is half made.
        return {"other": f"a {type(value).__name__}"}


def copy_of(value: Any, depth: int) -> Any:
    if value is None or (isinstance(value, int) and abs(value) < HUGE_NUMBER):  # A bool is an int.
        return value
    if isinstance(value, str):
        return value[:MOST_CHARACTERS]
    if depth < MOST_DEPTH:
        most_keys = MOST_KEYS if depth == 0 else MOST_NESTED_ITEMS
        if isinstance(value, Mapping) and len(value) <= most_keys:
            pairs = [[copy_of_key(key), to_json(item, depth + 1)] for key, item in value.items()]
            return {"dict": pairs}
        if isinstance(value, list | deque):
            return copy_of_items(value, depth)
        if isinstance(value, tuple):
            return {"tuple": copy_of_items(value, depth)}
        if isinstance(value, Set):
            return {"set": sorted(copy_of_items(value, depth), key=str)}
    text = reprlib.repr(value)
    if text.startswith("<"):  # Such as <Card object at 0x7f3a>, which tells a student nothing.
        text = f"a {type(value).__name__}"
    return {"other": text}


def copy_of_key(key: object) -> Any:
    """A dict's key. One that is not a string or a number, such as (1, 2), is sent as text."""
    if isinstance(key, str | int):
        return to_json(key)
    return {"other": str(key)}


def copy_of_items(collection: Collection[Any], depth: int) -> list[Any]:
    """A copy of a collection's first items, with "…" at the end if it has more."""
    items = list(islice(collection, MOST_ITEMS))
    types = set(map(type, items))
    most = MOST_ITEMS if types <= {int, str} and depth < 2 else MOST_NESTED_ITEMS
    only_digits = types == {int} and max(items) < 10 and min(items) > -10
    items = items[:most]
    if not only_digits:  # Most lists hold only digits, and those need no converting.
        items = [to_json(item, depth + 1) for item in items]
    if len(collection) > most:
        items.append({"other": "…"})
    return items


def is_student_object(value: object) -> bool:
    """Is this an object of the student's own class, to be shown as its attributes?"""
    its_class = type(value)  # Asking the object itself might run the student's code.
    has_attributes = its_class.__dictoffset__ != 0
    if not has_attributes or issubclass(its_class, list | dict):
        return False
    return bool(student_methods(its_class))


def variables(frame: FrameType) -> dict[str, Any]:
    """A call's locals, the globals that it mentions, and the student's objects' attributes."""
    values = dict(frame.f_locals)
    for name in frame.f_code.co_names:
        if name in frame.f_globals:
            values[name] = frame.f_globals[name]
    found: dict[str, Any] = {}
    for name, value in values.items():
        if callable(value) or type(value) is ModuleType or name.startswith("__"):
            continue
        if is_student_object(value):
            for attribute, inner in vars(value).items():
                found[f"{name}.{attribute}"] = to_json(inner)
        else:
            found[name] = to_json(value)
    return found


class TooManyLines(BaseException):
    """Ends a call that has run for longer than its LineLimit."""


class LineLimit:
    """Ends an endless loop far sooner than a timeout does. Pass its `step` to sys.settrace."""

    def __init__(self, most_lines: int) -> None:
        self.most_lines = most_lines
        self.count = 0
        # Time is limited too: a list that doubles on each line fills the memory in a few lines.
        seconds = SPARE_SECONDS + most_lines * SECONDS_PER_LINE
        self.deadline = time.monotonic() + seconds
        self.processor_deadline = time.process_time() + seconds

    def step(self, _frame: FrameType, _event: str, _argument: object) -> Any:
        self.count += 1
        if self.count > self.most_lines:
            raise TooManyLines
        # Only processor time is fair on a busy machine. It is slow to read, so it is read second.
        if time.monotonic() > self.deadline and time.process_time() > self.processor_deadline:
            raise TooManyLines
        return self.step


class Tracer:
    """Sends an event for each call, line and return. Pass its `start_call` to sys.settrace."""

    def __init__(self, send: Callable[..., None], own_file: str) -> None:
        self.send = send
        self.own_file = own_file
        self.call_count = 0
        self.event_count = 0

    def follows(self, frame: FrameType) -> bool:
        """Is this a call of a function in the student's code, or in the checked function's file?"""
        code = frame.f_code
        if code.co_name in WITHIN_A_LINE and frame.f_back and frame.f_back.f_trace:
            return False  # The line that holds it is being traced.
        if code.co_filename != self.own_file and not is_student_file(code.co_filename):
            return False
        return bool(code.co_flags & inspect.CO_OPTIMIZED)  # The body of a class lacks this flag.

    def start_call(self, frame: FrameType, _event: str, _argument: object) -> Any:
        """Python calls this as a call starts. It gives the function that traces that call."""
        if not self.follows(frame):
            return None
        code = frame.f_code
        number = self.call_count
        self.call_count += 1
        values = variables(frame)
        self.send(
            event="call",
            frame=number,
            line=frame.f_lineno,
            values=values,
            file=code.co_filename,
            function=code.co_name,
            parameters=[name for name in code.co_varnames[: code.co_argcount] if name in values],
        )
        return CallTracer(self, number, values).step


class CallTracer:
    """Sends the events within one call."""

    def __init__(self, tracer: Tracer, number: int, values: dict[str, Any]) -> None:
        self.tracer = tracer
        self.number = number
        self.last_values = values
        self.raising = False  # Was the last event an error?

    def step(self, frame: FrameType, event: str, argument: Any) -> Any:
        """Python calls this with the event "line", "return" or "exception"."""
        self.tracer.event_count += 1
        if self.tracer.event_count > MOST_EVENTS:
            sys.settrace(None)
            self.tracer.send(event="cut")
        elif event == "exception":
            _, error, _ = argument
            self.raising = not isinstance(error, StopIteration)  # That only ends a loop.
        else:
            details: dict[str, Any] = {}
            values = variables(frame)
            if values != self.last_values:
                details["values"] = values
            if event == "return":
                # Python also says "return" when an error ends a call, and at each `yield`.
                if self.raising or frame.f_code.co_flags & inspect.CO_GENERATOR:
                    event = "leave"
                else:
                    details["value"] = to_json(argument)
            self.tracer.send(event=event, frame=self.number, line=frame.f_lineno, **details)
            self.last_values = values
            self.raising = False
        return self.step
