"""Talking to a Python process of ours: we send it pickles, and it answers in lines of JSON."""

import json
import pickle
import sys
from contextlib import suppress
from queue import Empty, SimpleQueue
from subprocess import DEVNULL, PIPE
from threading import Thread
from typing import IO

from puzzlelib.classroom.checker.processes import Meter, ProcessGuard, ending
from puzzlelib.classroom.checker.run_result import MarkingLimits, RunResult
from puzzlelib.classroom.checker.worker.requests import PER_EVENT, Reply
from puzzlelib.classroom.paths import PACKAGE

HOME = str(PACKAGE.parent)


class Conversation(ProcessGuard):
    def start(self, module: str) -> None:
        """Start a process that runs a module's `main`."""
        script = f"import sys; sys.path.append({HOME!a}); from {module} import main; main()"
        command = [sys.executable, "-P", "-c", script]
        process = self.launch(command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL).process
        self.replies = SimpleQueue[bytes]()
        Thread(target=relay, args=(process.stdout, self.replies), daemon=True).start()

    def send(self, request: object) -> None:
        assert self.watched
        assert self.watched.process.stdin
        with suppress(OSError):  # If the process has died, `listen` says so.
            pickle.dump(request, self.watched.process.stdin)
            self.watched.process.stdin.flush()

    def listen(self, meter: Meter) -> Reply | RunResult:
        """The next reply, or the reason why none will come."""
        while True:
            self.check_time()
            overrun = meter.overrun()
            # While replies wait to be read, the delay is ours and not the learner's.
            if overrun and (overrun.fault == "memory" or self.replies.empty()):
                return overrun
            try:
                line = self.replies.get(timeout=0.03)
            except Empty:
                continue
            if not line:
                meter.watched.stop()
                return RunResult(fault="crash", detail=ending(meter.watched.process.returncode))
            reply: Reply = json.loads(line)
            return reply


class ProcessWorker(Conversation):
    """Runs a learner's function in a process of its own, so that the kernel survives anything."""

    def __init__(self, marking: MarkingLimits | None) -> None:
        self.marking = marking

    def ask(
        self, request: object, seconds: float, until_cut: bool
    ) -> tuple[list[Reply], RunResult | None]:
        if not self.watched:
            self.start("puzzlelib.classroom.checker.worker.server")
        assert self.watched
        self.send(request)
        meter = Meter(self.watched, seconds)
        replies: list[Reply] = []
        while True:
            reply = self.listen(meter)
            if isinstance(reply, RunResult):
                return replies, reply
            replies.append(reply)
            if "event" not in reply or (until_cut and reply["event"] == "cut"):
                return replies, None
            meter.extra += PER_EVENT


def relay(pipe: IO[bytes], replies: SimpleQueue[bytes]) -> None:
    """Read a pipe on a thread: the one way to wait with a time limit that Windows has too."""
    with pipe:
        for line in pipe:
            if line.endswith(b"\n"):  # A process that is killed may leave half a line.
                replies.put(line)
    replies.put(b"")
