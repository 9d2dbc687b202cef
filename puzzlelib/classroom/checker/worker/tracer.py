"""In the worker: reporting each line of a learner's code, with its variables, as it starts."""

import inspect
import reprlib
import sys
import time
from collections import deque
from collections.abc import Callable, Mapping, Set
from itertools import count, islice
from types import FrameType, ModuleType
from typing import Any

from puzzlelib.classroom.checker.inspection import student_methods

MOST_EVENTS = 6000  # Small inputs take a few hundred.
MOST_ITEMS = 200  # The longest answer that a contest has.
FEW = 12  # Of a list of lists, or a table, only the start is worth its cost.
SLOW_LINE = 0.00002  # Seconds. An ordinary line takes a hundredth of this.
WITHIN_A_LINE = ("<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>", "<lambda>", "<module>")


def to_json(value: Any, depth: int = 0) -> Any:
    """A copy that JSON can carry. recording.from_json reads it."""
    try:
        return copy_of(value, depth)
    except Exception:  # Copying may call the learner's methods, on an object that is half made.
        return {"other": f"a {type(value).__name__}"}


def copy_of(value: Any, depth: int) -> Any:
    if value is None or type(value) is bool or (isinstance(value, int) and abs(value) < 10**30):
        return value
    if isinstance(value, str):
        return value[:200]
    if depth < 4 and isinstance(value, Mapping) and len(value) <= (FEW if depth else 10 * FEW):
        return {"dict": {str(k): to_json(v, depth + 1) for k, v in value.items()}}
    if depth < 4 and isinstance(value, list | tuple | deque | Set):
        items = list(islice(value, MOST_ITEMS))
        kinds = set(map(type, items))
        most = MOST_ITEMS if kinds <= {int, str} and depth < 2 else FEW
        digits = kinds == {int} and max(map(abs, items)) < 10  # Most lists, and no work to copy.
        items = items[:most] if digits else [to_json(item, depth + 1) for item in items[:most]]
        items += [{"other": "…"}] * (len(value) > most)
        return {"set": sorted(items, key=str)} if isinstance(value, Set) else items
    text = reprlib.repr(value)
    return {"other": f"a {type(value).__name__}" if text.startswith("<") else text}


def has_attributes(value: object) -> bool:
    """Is this an object of the learner's own class? It asks the class, so none of theirs runs."""
    kind = type(value)
    return bool(kind.__dictoffset__ and not issubclass(kind, list | dict) and student_methods(kind))


def variables(frame: FrameType) -> dict[str, Any]:
    """Its locals, its own objects' attributes, and the globals that it mentions."""
    outer = frame.f_globals
    values = {name: outer[name] for name in frame.f_code.co_names if name in outer}
    found: dict[str, Any] = {}
    for name, value in (dict(frame.f_locals) | values).items():
        if callable(value) or type(value) is ModuleType or name.startswith("__"):
            continue
        if has_attributes(value):
            found |= {f"{name}.{key}": to_json(inner) for key, inner in vars(value).items()}
        else:
            found[name] = to_json(value)
    return found


class TooManyLines(BaseException):
    """Ends a call that has run for longer than its LineLimit."""


class LineLimit:
    """Pass its `step` to sys.settrace. It ends an endless loop far sooner than a timeout does."""

    def __init__(self, most: int) -> None:
        self.most, self.count = most, 0
        # A list that doubles on each line would fill the memory within the first few lines.
        seconds = 0.05 + most * SLOW_LINE
        self.due, self.work_due = time.monotonic() + seconds, time.process_time() + seconds

    def step(self, _frame: FrameType, _event: str, _argument: object) -> Any:
        self.count += 1
        if self.count > self.most:
            raise TooManyLines
        if time.monotonic() > self.due and time.process_time() > self.work_due:
            raise TooManyLines  # The first clock is quick to read, and the second is fair.
        return self.step


class Tracer:
    """Pass it to sys.settrace."""

    def __init__(self, send: Callable[..., None], follows: Callable[[str], bool]) -> None:
        self.send, self.follows = send, follows
        self.frames, self.events = count(), count()

    def __call__(self, frame: FrameType, _event: str, _argument: object) -> Any:
        code = frame.f_code
        inner = code.co_name in WITHIN_A_LINE and frame.f_back and frame.f_back.f_trace
        if inner or not self.follows(code.co_filename) or not code.co_flags & inspect.CO_OPTIMIZED:
            return None
        number, last, leaving = next(self.frames), variables(frame), False
        parameters = [name for name in code.co_varnames[: code.co_argcount] if name in last]
        where = {"file": code.co_filename, "function": code.co_name, "parameters": parameters}
        self.send(event="call", frame=number, line=frame.f_lineno, values=last, **where)

        def step(frame: FrameType, event: str, argument: object) -> Any:
            nonlocal last, leaving
            if next(self.events) >= MOST_EVENTS:
                sys.settrace(None)
                self.send(event="cut")
            elif event != "exception":
                values = variables(frame)
                news: dict[str, Any] = {"values": values} if values != last else {}
                if event == "return" and (leaving or code.co_flags & inspect.CO_GENERATOR):
                    event = "leave"
                elif event == "return":
                    news["value"] = to_json(argument)
                self.send(event=event, frame=number, line=frame.f_lineno, **news)
                last = values
            leaving = event == "exception" and not isinstance(argument[1], StopIteration)  # type: ignore[index]
            return step

        return step
