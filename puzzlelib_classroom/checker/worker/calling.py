"""In the worker: loading a student's function, calling it, and reading what it returns."""

import io
import json
import marshal
import operator
import pickle
import reprlib
import sys
import traceback
from collections import Counter
from collections.abc import Iterable, Mapping, Set
from types import CodeType
from typing import Any

from puzzlelib_classroom.checker import inspection
from puzzlelib_classroom.checker.worker.console import Console, WaitsForInput
from puzzlelib_classroom.checker.worker.requests import Call, Job, Patch, Reply
from puzzlelib_classroom.checker.worker.tracer import (
    HUGE_NUMBER,
    LineLimit,
    TooManyLines,
    Tracer,
    to_json,
)

FAULT_OF_ERROR = {
    WaitsForInput: "input",
    SystemExit: "exit",
    MemoryError: "memory",
    RecursionError: "recursion",
    NotImplementedError: "not-written",
    TooManyLines: "timeout",
}
# These keep a reply small, whatever the function returns or raises.
MOST_ANSWER_ITEMS = 20_000
MOST_FRAMES = 50


class Patcher(pickle.Unpickler):
    """Unpacks a function, and puts a patch's code in place of the old code."""

    def __init__(self, pickled: bytes, patch: Patch) -> None:
        super().__init__(io.BytesIO(pickled))
        self.patch = patch
        # Blank lines give the new code the right line numbers.
        blank_lines = "\n" * (patch.old_lines.start - 1)
        module = compile(blank_lines + patch.text, patch.file, "exec")
        self.new_code = {code.co_qualname: code for code in inspection.nested_code(module)}

    def find_class(self, module: str, name: str) -> Any:
        """Pickle asks for each function that it needs. packing.py sends code by marshal.loads."""
        found = super().find_class(module, name)
        return self.load_code if found is marshal.loads else found

    def load_code(self, data: bytes) -> CodeType:
        old: CodeType = marshal.loads(data)
        if old.co_filename == self.patch.file and old.co_firstlineno in self.patch.old_lines:
            return self.new_code[old.co_qualname]
        return old


class LoadedFunction:
    """A student's function, or the one method of their class or object that fits the task."""

    def __init__(self, job: Job, console: Console, patch: Patch | None = None) -> None:
        self.job = job
        self.signature = job.signature
        self.parameter_count = len(job.signature.parameters)
        self.console = console
        # What the student gave to the check: a function, a class or an object.
        pickled = job.code.pickled
        self.given = Patcher(pickled, patch).load() if patch else pickle.loads(pickled)
        for name, stand_in in job.code.stand_ins.items():
            for function in inspection.student_functions(self.given):
                function.__globals__[name] = pickle.loads(stand_in)
        self.function = self.given
        self.method_names: list[str] = []  # The methods that could be the solution.
        is_class_or_object = isinstance(self.given, type) or not callable(self.given)
        if is_class_or_object and inspection.student_methods(self.given):
            self.method_names = inspection.entry_points(self.instance(), self.parameter_count)
            self.function = self.method() if self.method_names else None
        self.lines_run = 0

    def instance(self) -> Any:
        """A new object of the student's class, or the object that they gave."""
        return self.given() if isinstance(self.given, type) else self.given

    def method(self) -> Any:
        return getattr(self.instance(), self.method_names[0])

    def prepare(self) -> Reply:
        """Report any fault that needs no call."""
        if len(self.method_names) > 1:
            names = " or ".join(self.method_names)
            first = f"{type(self.instance()).__name__}().{self.method_names[0]}"
            return {"fault": "signature", "detail": f"Is it {names}? Give one, like {first}."}
        if self.function is None:
            return {"fault": "signature"}
        if inspection.is_blank(self.function):
            return {"fault": "not-written"}
        if not inspection.takes_arguments(self.function, self.parameter_count):
            return {"fault": "signature"}
        helpers = inspection.student_functions(self.given)
        return {"blank_helpers": [one.__name__ for one in helpers if inspection.is_blank(one)]}

    def run(self, call: Call) -> Reply:
        """Call the function once. The reply has its answer or its fault."""
        arguments = json.loads(call.arguments)

        def changed_input() -> bool:
            return not self.signature.may_change_arguments and as_json(arguments) != call.arguments

        def send(**event: object) -> None:
            self.console.reply(**event, changed_input=changed_input())
            if event["event"] == "cut" and call.end_at_cut:
                self.console.stop("timeout")

        self.console.output_left = call.most_output
        limit = LineLimit(call.most_lines) if call.most_lines else None
        try:
            # A class gets a new object for each call.
            function = self.method() if self.method_names else self.function
            if call.traced:
                sys.settrace(Tracer(send, self.job.code.own_file).start_call)
            elif limit:
                sys.settrace(limit.step)
            try:
                # Tracing stays on for reply_for, because a generator runs only when it is read.
                reply = self.reply_for(function(*arguments), call)
            finally:
                sys.settrace(None)
        except BaseException as error:
            reply = error_reply(error)
        if limit:
            self.lines_run += limit.count
        reply["changed_input"] = changed_input()
        return reply

    def reply_for(self, value: object, call: Call) -> Reply:
        """The answer in a value that the function returned, or the reason why it is no answer."""
        if call.raw:
            return {"answer": [to_json(value)]}
        if value is None:
            lines = self.console.output().strip().splitlines()
            if not lines:
                return {"fault": "no-return", "detail": ""}
            detail = f"It printed {lines[-1][:60]}. Use return in place of print."
            return {"fault": "no-return", "detail": detail}
        if call.as_text and isinstance(value, str):
            value = value.split()
        items = [value] if self.signature.one_value else value
        answer = as_items(items, type(self.signature.items[0]), self.signature.ordered)
        if answer is None:
            detail = f"It returned {reprlib.repr(value)}."
            if not isinstance(value, list):
                detail += f" Its type is {type(value).__name__}."
            return {"fault": "wrong-type", "detail": detail}
        return {"answer": answer[:MOST_ANSWER_ITEMS]}


def as_json(arguments: list[Any]) -> str | None:
    """Arguments as text to compare. Comparing lists would run `==` on the student's objects."""
    try:
        return json.dumps(arguments)
    except (TypeError, ValueError):
        return None


def as_items(value: object, item_type: type, ordered: bool) -> list[Any] | None:
    """A returned value as a list of plain strs, bools or ints, or None if it has another type."""
    if isinstance(value, str | bytes | Mapping) or not isinstance(value, Iterable):
        return None
    if ordered and isinstance(value, Set):
        return None
    items = list(value)
    if item_type is str:
        if all(isinstance(x, str) for x in items):
            return [str.__str__(x) for x in items]  # str(x) would run a subclass's own __str__.
    elif item_type is bool:
        if all(type(x).__name__ in ("bool", "bool_") for x in items):  # NumPy has its own bool.
            return [bool(x) for x in items]
    elif all(hasattr(x, "__index__") and not isinstance(x, bool) for x in items):
        # Every kind of whole number has __index__, including NumPy's.
        return [max(-HUGE_NUMBER, min(operator.index(x), HUGE_NUMBER)) for x in items]
    return None


def error_reply(error: BaseException) -> Reply:
    """The reply for an error: its fault, its message, and the lines of its traceback."""
    frames = []
    for frame, line in traceback.walk_tb(error.__traceback__):
        frames.append((frame.f_code.co_filename, line, frame.f_code.co_name))
    fault = FAULT_OF_ERROR.get(type(error), "exception")
    detail = f"{type(error).__name__}: {str(error)[:300]}" if fault == "exception" else ""
    if fault == "recursion":
        # The report names the last line. Put the commonest there: it is the recursive call.
        counts = Counter(frames)
        frames.sort(key=lambda frame: counts[frame])
    reply = {"fault": fault, "detail": detail, "frames": frames[-MOST_FRAMES:]}
    missing = error.name if isinstance(error, NameError) else None
    return reply | {"error": type(error).__name__, "missing": missing or ""}
