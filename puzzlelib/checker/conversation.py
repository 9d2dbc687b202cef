"""Talking to a Python process of ours: we send it pickles, and it answers in lines of JSON."""

import json
import pickle
import sys
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from subprocess import DEVNULL, PIPE
from threading import Thread
from typing import IO

from puzzlelib.checker.processes import Meter, Minded, ending
from puzzlelib.checker.requests import PER_EVENT, Reply
from puzzlelib.checker.result import Marking, Result

HOME = str(Path(__file__).parents[2])


class Conversation(Minded):
    def start(self, module: str) -> None:
        """Start a process that runs a module's `main`."""
        script = f"import sys; sys.path.append({HOME!a}); from {module} import main; main()"
        command = [sys.executable, "-P", "-c", script]
        process = self.launch(command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL).process
        self.replies = SimpleQueue[bytes]()
        Thread(target=relay, args=(process.stdout, self.replies), daemon=True).start()

    def send(self, request: object) -> None:
        assert self.watched and self.watched.process.stdin
        with suppress(OSError):  # If the process has died, `listen` says so.
            pickle.dump(request, self.watched.process.stdin)
            self.watched.process.stdin.flush()

    def listen(self, meter: Meter) -> Reply | Result:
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
                return Result(fault="crash", detail=ending(meter.watched.process.returncode))
            reply: Reply = json.loads(line)
            return reply


class ProcessWorker(Conversation):
    """Runs a learner's function in a process of its own, so that the kernel survives anything."""

    def __init__(self, marking: Marking | None) -> None:
        self.marking = marking

    def ask(
        self, request: object, seconds: float, until_cut: bool
    ) -> tuple[list[Reply], Result | None]:
        if not self.watched:
            self.start("puzzlelib.checker.worker")
        assert self.watched
        self.send(request)
        meter = Meter(self.watched, seconds)
        replies: list[Reply] = []
        while True:
            reply = self.listen(meter)
            if isinstance(reply, Result):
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
