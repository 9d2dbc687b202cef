"""The process in which a learner's function runs. It reads pickles and answers in JSON lines."""

import builtins
import io
import json
import operator
import os
import pickle
import random
import reprlib
import sys
import threading
import traceback
from collections import Counter
from collections.abc import Iterable, Mapping, Set
from typing import Any, NamedTuple, NoReturn

from puzzlelib.checker import learner
from puzzlelib.checker.tracer import Tracer

Reply = dict[str, Any]


class Job(NamedTuple):
    """The first request. Each later one is an input, its room for output, and whether to trace."""

    path: list[str]
    recursion: int
    load: bytes
    lesson: str
    parameters: int
    item: type
    ordered: bool
    may_change_arguments: bool


class Stop(BaseException):
    """Ends a call that asks for input."""


class Console(io.TextIOBase):
    """Stands in for the screen and the keyboard: it keeps the last output, and has no input."""

    def __init__(self, replies: io.TextIOBase) -> None:
        self.replies, self.room, self.printed = replies, sys.maxsize, ""

    def reply(self, **message: object) -> None:
        """Send a message, with what has been printed since the last."""
        self.replies.write(json.dumps(message | {"printed": self.printed}) + "\n")
        self.replies.flush()
        self.printed = ""

    def write(self, text: str) -> int:
        self.room -= len(text)
        self.printed = (self.printed + text)[-2000:]
        if self.room < 0:  # An exception might be caught by the very loop that is printing.
            self.reply(fault="flood")
            os._exit(0)
        return len(text)

    def read(self, *_: object) -> NoReturn:
        raise Stop

    readline = read


class Solver:
    """A learner's function, or the one method of their class or object that fits."""

    def __init__(self, job: Job, console: Console) -> None:
        self.job, self.console = job, console
        self.thing = self.function = pickle.loads(job.load)()
        self.helpers, self.choices = learner.helpers(self.thing), []
        if learner.methods(self.thing) and (
            isinstance(self.thing, type) or not callable(self.thing)
        ):
            self.choices = learner.entry_points(self.instance(), job.parameters)
            self.function = getattr(self.instance(), self.choices[0]) if self.choices else None
        self.globals = {
            name: helper.__globals__
            for helper in self.helpers
            for name in sorted(learner.names_in(helper.__code__))
        }

    def instance(self) -> Any:
        return self.thing() if isinstance(self.thing, type) else self.thing

    def readiness(self) -> Reply:
        if len(self.choices) > 1:
            names, first = (
                " or ".join(self.choices),
                f"{type(self.instance()).__name__}().{self.choices[0]}",
            )
            return {"fault": "signature", "detail": f"Is it {names}? Give one, like {first}."}
        if learner.is_blank(self.function):
            return {"fault": "not-written"}
        if self.function is None or not learner.takes(self.function, self.job.parameters):
            return {"fault": "signature"}
        return {"unwritten": learner.unwritten(self.helpers)}

    def state(self) -> dict[str, object]:
        """Enough about its globals to notice that a call has changed one."""
        values = {name: home.get(name) for name, home in self.globals.items()}
        return {n: len(v) if isinstance(v, list | dict | set) else id(v) for n, v in values.items()}

    def run(self, text: str, traced: bool) -> Reply:
        def send(**event: object) -> None:
            self.console.reply(**event, touched=arguments != original)

        def follows(file: str) -> bool:
            return file == self.job.lesson or learner.is_theirs(file)

        arguments, original, before = json.loads(text), json.loads(text), self.state()
        try:
            function = getattr(self.instance(), self.choices[0]) if self.choices else self.function
            sys.settrace(Tracer(send, follows) if traced else None)
            try:
                reply = self.judge(function(*arguments))
            finally:
                sys.settrace(None)
        except BaseException as error:
            reply = failure(error)
        reply["touched"] = not self.job.may_change_arguments and arguments != original
        return reply | {"kept": [name for name, now in self.state().items() if now != before[name]]}

    def judge(self, value: object) -> Reply:
        if value is None:
            printed = "".join(self.console.printed.strip().splitlines()[-1:])[:60]
            detail = f"It printed {printed}, but printing is not returning." if printed else ""
            return {"fault": "no-return", "detail": detail}
        if (answer := plain(value, self.job.item, self.job.ordered)) is None:
            detail = f"It returned the {type(value).__name__} {reprlib.repr(value)}."
            return {"fault": "wrong-type", "detail": detail}
        return {"answer": answer[:20_000]}


def plain(value: object, item: type, ordered: bool) -> list[Any] | None:
    """A returned value as a list of `item`s, or None if it is not that kind of thing."""
    unordered = isinstance(value, Set) and ordered
    if unordered or isinstance(value, str | bytes | Mapping) or not isinstance(value, Iterable):
        return None
    found = list(value)
    if item is str:
        return [str.__str__(x) for x in found] if all(isinstance(x, str) for x in found) else None
    whole = all(hasattr(x, "__index__") and not isinstance(x, bool) for x in found)
    return [max(-(10**30), min(operator.index(x), 10**30)) for x in found] if whole else None


def failure(error: BaseException) -> Reply:
    frames = [
        (frame.f_code.co_filename, line, frame.f_code.co_name)
        for frame, line in traceback.walk_tb(error.__traceback__)
    ]
    faults = {
        Stop: "input",
        SystemExit: "exit",
        MemoryError: "memory",
        RecursionError: "recursion",
        NotImplementedError: "not-written",
    }
    fault = faults.get(type(error), "exception")
    detail = f"{type(error).__name__}: {str(error)[:300]}" if fault == "exception" else ""
    if fault == "recursion":  # The last line is an accident, but the commonest is the call.
        frames = sorted(frames, key=Counter(frames).__getitem__)
    return {"fault": fault, "detail": detail, "frames": frames[-50:]}


def serve(requests: io.BufferedReader, console: Console) -> None:
    job: Job = pickle.load(requests)
    sys.path[:] = job.path
    sys.setrecursionlimit(job.recursion + 50)  # With room for our own calls.
    try:
        solver = Solver(job, console)
    except BaseException as error:
        return console.reply(**failure(error))
    random.seed(0)
    console.reply(**solver.readiness())
    while requests.peek(1):
        text, console.room, traced = pickle.load(requests)
        console.reply(**solver.run(text, traced))


def main() -> None:
    # The pipes move out of reach, so that nothing the learner prints can be taken for a reply.
    requests = os.fdopen(os.dup(0), "rb")
    console = Console(os.fdopen(os.dup(1), "w", encoding="ascii"))
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in (0, 1):
        os.dup2(nowhere, stream)
    sys.stdin = sys.stdout = sys.stderr = console
    vars(builtins).update(input=console.read, display=print, exit=sys.exit, quit=sys.exit)
    threading.stack_size(128 * 2**20)  # A main thread's stack may be too small for deep recursion.
    thread = threading.Thread(target=serve, args=(requests, console))
    thread.start()
    thread.join()
