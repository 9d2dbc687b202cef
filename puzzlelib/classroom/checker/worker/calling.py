"""In the worker: loading a learner's function, calling it, and reading what it returns."""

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

from puzzlelib.classroom.checker import inspection
from puzzlelib.classroom.checker.worker.console import Console, WaitsForInput
from puzzlelib.classroom.checker.worker.requests import Call, Job, Patch, Reply
from puzzlelib.classroom.checker.worker.tracer import LineLimit, TooManyLines, Tracer, to_json

FAULTS = {
    WaitsForInput: "input",
    SystemExit: "exit",
    MemoryError: "memory",
    RecursionError: "recursion",
    NotImplementedError: "not-written",
    TooManyLines: "timeout",
}


class Patcher(pickle.Unpickler):
    """Unpacks a function, and puts a patch's code in place of the old code."""

    def __init__(self, pickled: bytes, patch: Patch) -> None:
        super().__init__(io.BytesIO(pickled))
        module = compile("\n" * (patch.first - 1) + patch.text, patch.file, "exec")
        self.patch, self.new = (
            patch,
            {code.co_qualname: code for code in inspection.nested_code(module)},
        )

    def find_class(self, module: str, name: str) -> Any:
        found = super().find_class(module, name)
        return self.load_code if found is marshal.loads else found

    def load_code(self, data: bytes) -> CodeType:
        old: CodeType = marshal.loads(data)
        file, first, last, _ = self.patch
        if old.co_filename == file and first <= old.co_firstlineno <= last:
            return self.new[old.co_qualname]
        return old


class Solver:
    """A learner's function, or the one method of their class or object that fits."""

    def __init__(self, job: Job, console: Console, patch: Patch | None = None) -> None:
        self.job, self.console = job, console
        thing = Patcher(job.pickled, patch).load() if patch else pickle.loads(job.pickled)
        self.thing = self.function = thing
        self.choices: list[str] = []
        if (isinstance(thing, type) or not callable(thing)) and inspection.student_methods(thing):
            self.choices = inspection.entry_points(self.instance(), job.parameters)
            self.function = getattr(self.instance(), self.choices[0]) if self.choices else None
        self.globals: dict[str, dict[str, Any]] = {}
        self.lines_run = 0

    def instance(self) -> Any:
        return self.thing() if isinstance(self.thing, type) else self.thing

    def prepare(self) -> Reply:
        """Look the function over, and say what is wrong with it before any call."""
        helpers = inspection.student_functions(self.thing)
        for helper in helpers:
            for name in sorted(inspection.names_in(helper.__code__)):
                self.globals[name] = helper.__globals__
        if len(self.choices) > 1:
            names = " or ".join(self.choices)
            first = f"{type(self.instance()).__name__}().{self.choices[0]}"
            return {"fault": "signature", "detail": f"Is it {names}? Give one, like {first}."}
        if inspection.is_blank(self.function):
            return {"fault": "not-written"}
        if self.function is None or not inspection.takes_arguments(
            self.function, self.job.parameters
        ):
            return {"fault": "signature"}
        return {"unwritten": inspection.unwritten(helpers)}

    def state(self) -> dict[str, object]:
        """Enough about its globals to notice that a call has changed one."""
        values = {name: home.get(name) for name, home in self.globals.items()}
        return {n: len(v) if isinstance(v, list | dict | set) else id(v) for n, v in values.items()}

    def run(self, call: Call) -> Reply:
        def changed_input() -> bool:
            return not self.job.may_change_arguments and as_json(arguments) != call.arguments

        def send(**event: object) -> None:
            self.console.reply(**event, changed_input=changed_input())

        def follows(file: str) -> bool:
            return file == self.job.lesson or inspection.is_student_file(file)

        arguments, before = json.loads(call.arguments), self.state()
        self.console.room = call.room
        limit = LineLimit(call.most_lines) if call.most_lines else None
        try:
            function = getattr(self.instance(), self.choices[0]) if self.choices else self.function
            if call.traced:
                sys.settrace(Tracer(send, follows))
            elif limit:
                sys.settrace(limit.step)
            try:
                reply = self.judge(function(*arguments), call)
            finally:
                sys.settrace(None)
        except BaseException as error:
            reply = failure(error)
        self.lines_run += limit.count if limit else 0
        reply["changed_input"] = changed_input()
        reply["kept"] = [name for name, now in self.state().items() if now != before[name]]
        return reply

    def judge(self, value: object, call: Call) -> Reply:
        if call.raw:
            return {"answer": [to_json(value)]}
        if value is None:
            printed = "".join(self.console.output().strip().splitlines()[-1:])[:60]
            detail = f"It printed {printed}. Use return in place of print." if printed else ""
            return {"fault": "no-return", "detail": detail}
        if call.as_text and isinstance(value, str):
            value = value.split()
        items = [value] if self.job.one_value else value
        if (answer := as_items(items, self.job.item, self.job.ordered)) is None:
            detail = f"It returned {reprlib.repr(value)}."
            if not isinstance(value, list):
                detail += f" Its type is {type(value).__name__}."
            return {"fault": "wrong-type", "detail": detail}
        return {"answer": answer[:20_000]}


def as_json(arguments: list[Any]) -> str | None:
    """Comparing lists would call `==` on whatever the learner has put into them."""
    try:
        return json.dumps(arguments)
    except (TypeError, ValueError):
        return None


def as_items(value: object, item: type, ordered: bool) -> list[Any] | None:
    """A returned value as a list of `item`s, or None if it is not that kind of thing."""
    unordered = isinstance(value, Set) and ordered
    if unordered or isinstance(value, str | bytes | Mapping) or not isinstance(value, Iterable):
        return None
    found = list(value)
    if item is str:
        return [str.__str__(x) for x in found] if all(isinstance(x, str) for x in found) else None
    if item is bool:  # NumPy has its own True and False.
        truths = all(type(x).__name__ in ("bool", "bool_") for x in found)
        return [bool(x) for x in found] if truths else None
    whole = all(hasattr(x, "__index__") and not isinstance(x, bool) for x in found)
    return [max(-(10**30), min(operator.index(x), 10**30)) for x in found] if whole else None


def failure(error: BaseException) -> Reply:
    frames = [
        (frame.f_code.co_filename, line, frame.f_code.co_name)
        for frame, line in traceback.walk_tb(error.__traceback__)
    ]
    fault = FAULTS.get(type(error), "exception")
    detail = f"{type(error).__name__}: {str(error)[:300]}" if fault == "exception" else ""
    if fault == "recursion":  # The last line is an accident, but the commonest is the call.
        frames = sorted(frames, key=Counter(frames).__getitem__)
    return {"fault": fault, "detail": detail, "frames": frames[-50:]}
