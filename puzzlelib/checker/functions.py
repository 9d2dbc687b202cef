"""Running a learner's function in a process of its own, so that the kernel survives anything."""

import json
import pickle
import re
import sys
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from subprocess import DEVNULL, PIPE
from threading import Thread
from typing import IO, Any, Generic

from puzzlelib.checker.learner import is_theirs
from puzzlelib.checker.packing import Code
from puzzlelib.checker.processes import Meter, Minded, ending
from puzzlelib.checker.recording import Recording, replay
from puzzlelib.checker.result import COSTLY, Place, Result, limits
from puzzlelib.checker.worker import Job, Reply
from puzzlelib.core.contract import In
from puzzlelib.core.task import Task

HOME = str(Path(__file__).parents[2])
WORKER = f"import sys; sys.path.append({HOME!a}); from puzzlelib.checker.worker import main; main()"
START_UP = 15  # Seconds for the worker to import whatever the function needs.


class FunctionRunner(Minded, Generic[In]):
    def __init__(self, task: Task[In], code: Code, folder: Path | None = None) -> None:
        self.task, self.code, self.folder = task, code, folder
        self.events: list[Reply] = []
        self.unwritten: list[str] = []  # Helpers that it needs, and that are still blank.

    def ready(self) -> Result | None:
        """Start the worker if need be. Gives the reason why no input can be tried, if any."""
        if self.code.fault or self.watched:
            return self.code.fault
        command, task = [sys.executable, "-P", "-c", WORKER], self.task
        process = self.launch(command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL).process
        self.replies = SimpleQueue[bytes]()
        Thread(target=relay, args=(process.stdout, self.replies), daemon=True).start()
        setting = sys.path, sys.getrecursionlimit(), pickle.dumps(self.code.load), self.code.lesson
        answers = type(task.items[0]), task.ordered, task.may_change_arguments
        result = self.ask(Job(*setting, len(task.parameters), *answers), START_UP)
        if result.fault:
            self.reset()
        return result if result.fault else None

    def run(self, input: In) -> Result:
        used = self.watched is not None
        result = self.call(input)
        # What earlier calls have left in a cache is not this input's fault.
        return self.call(input) if used and result.fault == "memory" else result

    def record(self, input: In, known: Result | None = None) -> Recording:
        """A traced run in a fresh process. A costly end that is `known` is not waited for."""
        self.reset()
        self.events = []
        result = self.call(input, True, known if known and known.fault in COSTLY else None)
        self.reset()
        return replay(self.events, result, self.code)

    def call(self, input: In, traced: bool = False, known: Result | None = None) -> Result:
        if unready := self.ready():
            return unready
        seconds, room = limits(self.task.large(input))
        reply = self.ask((json.dumps(self.task.arguments(input)), room, traced), seconds, known)
        if reply.fault in COSTLY:
            self.reset()
        elif reply.fault == "changes-input" and not self.task.accepts(input, reply.answer):
            return Result(reply.answer, kept=reply.kept)  # A wrong answer matters more.
        return reply

    def ask(self, request: object, seconds: float, known: Result | None = None) -> Result:
        assert self.watched and self.watched.process.stdin
        with suppress(OSError):  # If the worker has died, its empty reply says so below.
            pickle.dump(request, self.watched.process.stdin)
            self.watched.process.stdin.flush()
        meter = Meter(self.watched, seconds)
        while not (overrun := meter.overrun()):
            with suppress(Empty):
                if not (line := self.replies.get(timeout=0.03)):
                    self.watched.stop()
                    return Result(fault="crash", detail=ending(self.watched.process.returncode))
                reply = json.loads(line)
                if self.events or "event" in reply:
                    self.events.append(reply)
                if "event" not in reply:
                    self.unwritten = reply.get("unwritten", self.unwritten)
                    return self.result(reply)
                if known and reply["event"] == "cut":
                    return known
        return overrun

    def result(self, reply: Reply) -> Result:
        detail = re.sub(r" at 0x[0-9a-fA-F.]+", "", reply.get("detail", ""))  # The same each time.
        fault = reply.get("fault", "changes-input" if reply.get("touched") else None)
        place = self.their_line(reply.get("frames", []))
        return Result(reply.get("answer"), fault, detail, place, tuple(reply.get("kept", ())))

    def their_line(self, frames: list[Any]) -> Place | None:
        """The innermost line that the learner wrote."""
        for file, number, function in reversed(frames):
            if is_theirs(file) and number:
                return Place.within(self.code.lines(file), number, function)
        return None


def relay(pipe: IO[bytes], replies: SimpleQueue[bytes]) -> None:
    """Read a pipe on a thread: the one way to wait with a time limit that Windows has too."""
    with pipe:
        for line in pipe:
            if line.endswith(b"\n"):  # A worker that is killed may leave half a line.
                replies.put(line)
    replies.put(b"")
