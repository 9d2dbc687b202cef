"""Starting, watching and stopping a learner's process. This guards against accidents only."""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from typing import Any, Self

import psutil

from puzzlelib.classroom.checker.run_result import MarkingLimits, OutOfTime, RunResult, timed_out

MEMORY = 1_000_000_000  # Bytes that a learner's code may hold.
PATIENCE = 20  # However busy the machine, a run ends after this many times its limit.
WINDOWS_CRASHES = {
    0xC0000005: "an access violation (it used memory that is not its own)",
    0xC0000094: "a division by zero",
    0xC00000FD: "a stack overflow",
    0xC0000135: "a missing DLL",
    0xC0000374: "damage to its heap",
    0xC0000409: "an abort or a buffer overrun",
}
# Reads the id of each process as it starts, and 0 as it ends. Its input closes when we die.
MINDER = """
import os, sys
pid = int(["0", *sys.stdin][-1])
if pid and os.name != "nt":
    os.killpg(pid, 9)
elif pid:
    import psutil
    for process in [*psutil.Process(pid).children(recursive=True), psutil.Process(pid)]:
        process.kill()
"""


class ProcessGuard:
    """Runs one process at a time, which ends even if we are killed with no chance to tidy up."""

    marking: MarkingLimits | None = None

    def __enter__(self) -> Self:
        self.watched: ProcessTree | None = None
        quiet: dict[str, Any] = dict.fromkeys(("stdout", "stderr"), subprocess.DEVNULL)
        command = [sys.executable, "-P" if os.name == "nt" else "-IS", "-c", MINDER]
        self.minder = subprocess.Popen(
            command, bufsize=0, stdin=subprocess.PIPE, start_new_session=True, **quiet
        )
        return self

    def __exit__(self, *_: object) -> None:
        self.reset()
        self.minder.communicate()

    def launch(self, command: list[str], **streams: Any) -> "ProcessTree":
        self.check_time()
        self.watched = ProcessTree(command, cwd=self.marking and self.marking.folder, **streams)
        self.mind(self.watched.process.pid)
        return self.watched

    def check_time(self) -> None:
        marking = self.marking
        if marking and (marking.stopped.is_set() or time.monotonic() > marking.deadline):
            raise OutOfTime

    def reset(self) -> None:
        """End the process. The next run starts a fresh one."""
        if self.watched:
            self.watched.stop()
            self.watched = None
            self.mind(0)

    def mind(self, pid: int) -> None:
        with suppress(OSError):
            assert self.minder.stdin
            self.minder.stdin.write(b"%d\n" % pid)


class ProcessTree:
    """A process and its descendants, none of which outlives `stop`."""

    def __init__(self, command: list[str], **more: Any) -> None:
        # A fixed hash seed makes Python's sets come out in the same order on every check.
        environment = os.environ | {"PYTHONHASHSEED": "0"}
        self.process = subprocess.Popen(command, env=environment, start_new_session=True, **more)
        self.family: dict[psutil.Process, float] = {}  # With the processor time of each.
        self.next_search = time.monotonic() + 0.3
        with suppress(psutil.Error):
            self.family[psutil.Process(self.process.pid)] = 0

    def find_children(self) -> None:
        """This reads every process on the machine, so it gets a tenth of our time at most."""
        start = time.monotonic()
        with suppress(psutil.Error):
            if self.process.poll() is None:
                for child in psutil.Process(self.process.pid).children(recursive=True):
                    self.family.setdefault(child, 0)
        self.next_search = start + max(0.3, 10 * (time.monotonic() - start))

    def survey(self) -> int:
        """Bring the family up to date, and give the memory that it holds."""
        used = 0
        if time.monotonic() >= self.next_search:
            self.find_children()
        for member in self.family:
            with suppress(psutil.Error):
                self.family[member] = sum(member.cpu_times()[:2])
                used += member.memory_info().rss
        return used

    def stop(self) -> None:
        self.find_children()
        if sys.platform != "win32":
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.process.pid, signal.SIGKILL)
        for member in self.family:
            with suppress(psutil.Error):
                member.kill()
        self.process.kill()
        self.process.wait()
        with suppress(OSError):
            if self.process.stdin:
                self.process.stdin.close()


class Meter:
    """One run's limits. It is charged for working or for sleeping, but not for queueing."""

    def __init__(self, watched: ProcessTree, seconds: float) -> None:
        self.watched, self.seconds, self.slept = watched, seconds, 0.0
        self.extra = 0.0  # Seconds that it may take for work of ours.
        self.started = self.looked = time.monotonic()
        self.first: float | None = None  # Most runs end before the first look, and cost nothing.
        self.lap = self.started, 0.0

    def overrun(self) -> RunResult | None:
        if (now := time.monotonic()) - self.looked < 0.03:
            return None
        if self.watched.survey() > MEMORY:
            return RunResult(fault="memory")
        self.looked, total = time.monotonic(), sum(self.watched.family.values())
        self.first = total if self.first is None else self.first
        worked = total - self.first
        if now - self.lap[0] >= 1:  # Even a crowded machine gives a process a turn each second.
            self.slept += worked - self.lap[1] < 0.015
            self.lap = now, worked
        if max(worked + self.slept, (now - self.started) / PATIENCE) >= self.seconds + self.extra:
            return timed_out(self.seconds)
        return None


def ending(status: int) -> str:
    """How a process ended, in words.

    >>> ending(0xC00000FD)
    'Windows stopped it after a stack overflow: status 0xC00000FD.'
    """
    if (code := status % 2**32) >> 28 == 0xC:
        cause = WINDOWS_CRASHES.get(code, "a crash")
        return f"Windows stopped it after {cause}: status 0x{code:X}."
    if status < 0:
        return f"It was stopped by the system: {signal.strsignal(-status)}."
    return f"It ended with exit status {status}."
