"""Starting, watching and stopping a learner's process. This guards against accidents only."""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from typing import Any

import psutil

from puzzlelib.checker.task import Result

MEMORY = 1_000_000_000  # Bytes that a learner's code may hold.
GROWTH = 150_000_000  # A run that times out after gaining this much was running out of memory.


class Watched:
    """A process and its descendants, none of which outlives `stop`."""

    def __init__(self, command: list[str], **streams: Any) -> None:
        # A fixed hash seed makes Python's sets come out in the same order on every check.
        environment = os.environ | {"PYTHONHASHSEED": "0"}
        self.process = subprocess.Popen(command, env=environment, start_new_session=True, **streams)
        self.least = MEMORY  # The least memory seen in use.
        self.family: set[psutil.Process] = set()

    def survey(self) -> None:
        with suppress(psutil.Error):
            if self.process.poll() is None:
                parent = psutil.Process(self.process.pid)
                self.family |= {parent, *parent.children(recursive=True)}

    def overrun(self, started: float, seconds: float) -> Result | None:
        """The fault, if the run has taken too much memory or time."""
        self.survey()
        used = 0
        for member in self.family:
            with suppress(psutil.Error):
                used += member.memory_info().rss
        self.least = min(self.least, used)
        late = time.monotonic() - started > seconds
        if used > MEMORY or (late and used - self.least > GROWTH):
            return Result(fault="memory")
        if late:
            return Result(fault="timeout", detail=f"It was stopped after {seconds:g} seconds.")
        return None

    def stop(self) -> None:
        self.survey()
        if sys.platform != "win32":
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.process.pid, signal.SIGKILL)
        for member in self.family:
            with suppress(psutil.Error):
                member.kill()
        self.process.kill()
        self.process.wait()


def ending(status: int) -> str:
    """How a process ended, in words."""
    if status < 0:
        return f"It was stopped by the system: {signal.strsignal(-status)}."
    return f"It ended with exit status {status}."
