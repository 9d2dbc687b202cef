"""The process in which a learner's function runs. It reads pickles and answers in JSON lines."""

import builtins
import faulthandler
import io
import json
import operator
import os
import pickle
import random
import reprlib
import sys
import traceback
from collections.abc import Iterable, Mapping, Set
from typing import Any, NoReturn

ORPHANED = 40  # Seconds after which a call ends itself, in case the checker has been killed.


class Stop(BaseException):
    """Ends a call that asks for input."""


class Console(io.TextIOBase):
    """Stands in for the screen and the keyboard: it counts output, and has no input to give."""

    def __init__(self, replies: io.TextIOBase) -> None:
        self.replies, self.room, self.printed = replies, sys.maxsize, ""

    def reply(self, **message: object) -> None:
        self.replies.write(json.dumps(message) + "\n")
        self.replies.flush()

    def write(self, text: str) -> int:
        self.room -= len(text)
        if self.room < 0:  # An exception might be caught by the very loop that is printing.
            self.reply(fault="flood")
            os._exit(0)
        if text != "\n":
            self.printed = text
        return len(text)

    def read(self, *_: object) -> NoReturn:
        raise Stop

    readline = read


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


def call(console: Console, function: Any, input: Any, item: type, ordered: bool) -> dict[str, Any]:
    try:
        value = function(*input)
        if value is None:
            printed = console.printed.strip()[:60]
            detail = f"It printed {printed}, but printing is not returning." if printed else ""
            return {"fault": "no-return", "detail": detail}
        if (answer := plain(value, item, ordered)) is None:
            detail = f"It returned the {type(value).__name__} {reprlib.repr(value)}."
            return {"fault": "wrong-type", "detail": detail}
        return {"answer": answer[:20_000]}
    except BaseException as error:
        return failure(error)


def failure(error: BaseException) -> dict[str, Any]:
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
    return {"fault": fault, "detail": detail, "frames": frames[-50:]}


def main() -> None:
    # The pipes move out of reach, so that nothing the learner prints can be taken for a reply.
    requests = os.fdopen(os.dup(0), "rb")
    console = Console(os.fdopen(os.dup(1), "w", encoding="ascii"))
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in (0, 1):
        os.dup2(nowhere, stream)
    sys.stdin = sys.stdout = sys.stderr = console
    vars(builtins).update(input=console.read, display=print, exit=sys.exit, quit=sys.exit)
    sys.path[:], pickled, item, ordered = pickle.load(requests)
    try:
        function = pickle.loads(pickled)
    except BaseException as error:
        console.reply(fault="unsendable", detail=f"{type(error).__name__}: {error}")
        return
    random.seed(0)
    console.reply(answer=[])
    while requests.peek(1):
        input, console.room = pickle.load(requests)
        console.printed = ""
        faulthandler.dump_traceback_later(ORPHANED, exit=True, file=nowhere)
        console.reply(**call(console, function, input, item, ordered))


if __name__ == "__main__":
    main()
