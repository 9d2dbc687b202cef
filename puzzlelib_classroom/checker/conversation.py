"""Talking to a Python process of ours: we send it pickles, and it answers in lines of JSON."""

import json
import pickle
from contextlib import suppress
from queue import Empty, SimpleQueue
from subprocess import DEVNULL, PIPE
from threading import Thread
from typing import IO

from puzzlelib_classroom.checker.processes import (
    MEASURE_EVERY,
    ProcessGuard,
    RunMeter,
    describe_exit,
    python_command,
)
from puzzlelib_classroom.checker.results import RunResult
from puzzlelib_classroom.checker.worker.requests import SECONDS_PER_EVENT, Reply

PIPE_CLOSED = b""  # The last item in the queue of replies.


class Conversation(ProcessGuard):
    """Sends requests to a process, and waits for its replies."""

    def start(self, module: str) -> None:
        """Start a process that runs a module's `main`."""
        command = python_command(module, confined=self.marking is not None)
        process = self.launch(command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL).process
        # Windows cannot wait for a pipe with a time limit. So a thread waits for the pipe, and we
        # wait for a queue.
        self.replies: SimpleQueue[bytes] = SimpleQueue()
        Thread(target=copy_lines, args=(process.stdout, self.replies), daemon=True).start()

    def send(self, request: object) -> None:
        assert self.processes
        pipe = self.processes.process.stdin
        assert pipe
        with suppress(OSError):  # If the process has died, `listen` says so.
            pickle.dump(request, pipe)
            pipe.flush()

    def listen(self, meter: RunMeter) -> Reply | RunResult:
        """The next reply, or the reason why none will come."""
        while True:
            self.check_marking_limits()
            failure = meter.broken_limit()
            # While replies wait to be read, the delay is ours and not the student's.
            if failure and (failure.fault == "memory" or self.replies.empty()):
                return failure
            try:
                line = self.replies.get(timeout=MEASURE_EVERY)
            except Empty:
                continue
            if line == PIPE_CLOSED:
                meter.processes.stop()
                status = meter.processes.process.returncode
                return RunResult(fault="crash", detail=describe_exit(status))
            reply: Reply = json.loads(line)
            return reply


class ProcessWorker(Conversation):
    """Runs a student's function in a process of its own, so that the kernel survives anything."""

    def ask(self, request: object, seconds: float) -> tuple[list[Reply], RunResult | None]:
        """The replies, and any fault that ended them."""
        if not self.processes:
            self.start("puzzlelib_classroom.checker.worker.server")
        assert self.processes
        self.send(request)
        meter = RunMeter(self.processes, seconds)
        replies: list[Reply] = []
        while True:
            reply = self.listen(meter)
            if isinstance(reply, RunResult):
                return replies, reply
            replies.append(reply)
            if "event" not in reply:  # The tracer's events come before the final reply.
                return replies, None
            meter.extra_seconds += SECONDS_PER_EVENT


def copy_lines(pipe: IO[bytes], queue: SimpleQueue[bytes]) -> None:
    """Put each whole line from a pipe into a queue, until the pipe closes."""
    with pipe:
        for line in pipe:
            if line.endswith(b"\n"):  # A process that is killed may leave half a line.
                queue.put(line)
    queue.put(PIPE_CLOSED)
