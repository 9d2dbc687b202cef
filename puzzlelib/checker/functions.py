"""Running a learner's function in a process of its own, so that the kernel survives anything."""

import functools
import io
import json
import linecache
import marshal
import pickle
import re
import sys
import sysconfig
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from subprocess import DEVNULL, PIPE
from threading import Thread
from types import CodeType
from typing import IO, Any, Self

import cloudpickle

from puzzlelib.checker.processes import Watched, ending
from puzzlelib.checker.task import COSTLY, Result, Task
from puzzlelib.puzzle import Input

WORKER = str(Path(__file__).with_name("worker.py"))
NOT_THEIRS = (WORKER, "<frozen", *(sysconfig.get_path(name) for name in ("stdlib", "purelib")))
START_UP = 30  # Seconds for the worker to import whatever the function needs.


class Packer(cloudpickle.Pickler):  # type: ignore[misc]
    """Cloudpickle, taught to send `exit`, cached helpers, and which cell code came from."""

    def reducer_override(self, thing: Any) -> Any:
        if isinstance(thing, CodeType):
            return marshal.loads, (marshal.dumps(thing),)
        if any(kind.__name__ == "ExitAutocall" for kind in type(thing).__mro__):
            return functools.partial, (sys.exit,)
        if type(thing).__name__ == "_lru_cache_wrapper":
            return recache, (thing.__wrapped__, thing.cache_parameters())
        return super().reducer_override(thing)


def recache(function: Callable[..., object], options: dict[str, Any]) -> object:
    return functools.lru_cache(**options)(function)


class FunctionRunner:
    def __init__(self, task: Task, function: Callable[..., object]) -> None:
        self.task, self.function = task, function
        self.worker: Watched | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.reset()

    def reset(self) -> None:
        """End the worker. The next run starts a fresh one."""
        if worker := self.worker:
            worker.stop()
            self.worker = None
            with suppress(OSError):
                self.requests.close()

    def run(self, input: Input) -> Result:
        if self.worker is None and (ready := self.start()).fault:
            self.reset()
            return ready
        seconds, output = self.task.limits(input)
        result = self.ask((tuple(input), output), seconds)
        if result.fault in COSTLY:
            self.reset()
        return result

    def start(self) -> Result:
        try:
            Packer(packed := io.BytesIO()).dump(self.function)
        except Exception as error:
            return Result(fault="unsendable", detail=f"{type(error).__name__}: {error}")
        command = [sys.executable, "-P", WORKER]
        self.worker = Watched(command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL)
        process = self.worker.process
        assert process.stdin and process.stdout
        self.requests, self.replies = process.stdin, SimpleQueue[bytes]()
        Thread(target=relay, args=(process.stdout, self.replies), daemon=True).start()
        return self.ask((sys.path, packed.getvalue(), self.task.item, self.task.ordered), START_UP)

    def ask(self, request: object, seconds: float) -> Result:
        assert self.worker
        with suppress(OSError):  # If the worker has died, its empty reply says so below.
            pickle.dump(request, self.requests)
            self.requests.flush()
        started = time.monotonic()
        while True:
            with suppress(Empty):
                line = self.replies.get(timeout=0.03)
                break
            if fault := self.worker.overrun(started, seconds):
                return fault
        if not line:
            self.worker.stop()
            return Result(fault="crash", detail=ending(self.worker.process.returncode))
        reply = json.loads(line)
        detail = [reply.get("detail", ""), their_line(reply.get("frames", []))]
        steady = re.sub(r" at 0x[0-9a-fA-F.]+", "", "\n".join(filter(None, detail)))
        return Result(reply.get("answer"), reply.get("fault"), steady)


def relay(pipe: IO[bytes], replies: SimpleQueue[bytes]) -> None:
    """Read a pipe on a thread: the one way to wait with a time limit that Windows has too."""
    with pipe:
        for line in pipe:
            replies.put(line)
    replies.put(b"")


def their_line(frames: list[tuple[str, int, str]]) -> str:
    """The innermost line that the learner wrote. The kernel's linecache holds their cells."""
    for file, number, name in reversed(frames):
        if not file.startswith(NOT_THEIRS):
            text = linecache.getline(file, number).strip()
            return f"Line {number}, in {name}" + (f": {text}" if text else "")
    return ""
