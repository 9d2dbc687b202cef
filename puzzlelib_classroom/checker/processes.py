"""Starting, measuring and stopping a student's process. This guards against accidents only."""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

import psutil

from puzzlelib_classroom.checker import watchdog
from puzzlelib_classroom.checker.confinement import MOST_WRITTEN
from puzzlelib_classroom.checker.results import MarkingEnded, MarkingLimits, RunResult, timed_out
from puzzlelib_classroom.places import OUR_PACKAGES

MEMORY = 1_000_000_000  # Bytes that a student's code may hold.
MEASURE_EVERY = 0.03  # Seconds between measurements of a run's time and memory.
SEARCH_EVERY = 0.3  # Seconds, at least, between searches for child processes.
DISK_EVERY = 0.1  # Seconds between measurements of a hand-in's folder.
MOST_SLOWDOWN = 20  # However busy the machine is, a run ends after this many times its limit.
TOO_BUSY = "It was stopped after a long wait. The computer may be too busy."
LEAST_WORK = 0.015  # A process that gets less processor time than this in a second is asleep.
DISK_BLOCK = 4096  # Even the smallest file takes this many bytes of a disk.
WINDOWS_CRASH_CODES = range(0xC0000000, 0xD0000000)
WINDOWS_CRASHES = {
    0xC0000005: "an access violation (it used memory that is not its own)",
    0xC0000094: "a division by zero",
    0xC00000FD: "a stack overflow",
    0xC0000135: "a missing DLL",
    0xC0000374: "damage to its heap",
    0xC0000409: "an abort or a buffer overrun",
}


def python_command(module: str, confined: bool) -> list[str]:
    """The command that runs the `main` of one of our modules."""
    # The process must get these packages, even if others are installed. Their folder then leaves
    # the path, so that its other files cannot replace Python's own.
    lines = ["import sys"]
    for name, folder in OUR_PACKAGES.items():
        lines.append(f"sys.path.insert(0, {str(folder.parent)!a}); import {name}; del sys.path[0]")
    lines.append(f"from {module} import main")
    if confined:
        lines += ["from puzzlelib_classroom.checker.confinement import confine", "confine()"]
    # With -P, a student's own random.py in the current folder cannot replace Python's.
    return [sys.executable, "-P", "-c", "; ".join([*lines, "main()"])]


class ProcessTree:
    """A process, its children, their children, and so on. `stop` ends them all."""

    def __init__(self, command: list[str], **options: Any) -> None:
        # A fixed hash seed makes Python's sets come out in the same order on every check.
        environment = os.environ | {"PYTHONHASHSEED": "0", "PYTHONIOENCODING": "utf-8"}
        # In a new session, the process and its children are a group that one signal can kill.
        self.process = subprocess.Popen(command, env=environment, start_new_session=True, **options)
        self.next_search = time.monotonic() + SEARCH_EVERY
        # A process stays in this table after it ends, so that its time still counts.
        self.processor_times: dict[psutil.Process, float] = {}
        with suppress(psutil.Error):  # Here and below, an error means that the process has ended.
            self.processor_times[psutil.Process(self.process.pid)] = 0

    def find_children(self) -> None:
        start = time.monotonic()
        with suppress(psutil.Error):
            if self.process.poll() is None:
                for child in psutil.Process(self.process.pid).children(recursive=True):
                    self.processor_times.setdefault(child, 0)
        # psutil reads every process on the machine, so searches get a tenth of our time at most.
        duration = time.monotonic() - start
        self.next_search = start + max(SEARCH_EVERY, 10 * duration)

    def measure(self) -> tuple[float, int]:
        """The seconds of processor time that the processes have used, and the bytes they hold."""
        if time.monotonic() >= self.next_search:
            self.find_children()
        memory = 0
        for process in self.processor_times:
            with suppress(psutil.Error):
                times = process.cpu_times()
                self.processor_times[process] = times.user + times.system
                memory += process.memory_info().rss
        return sum(self.processor_times.values()), memory

    def stop(self) -> None:
        self.find_children()
        if sys.platform != "win32":
            with suppress(ProcessLookupError, PermissionError):  # The group may have ended.
                os.killpg(self.process.pid, signal.SIGKILL)
        # Windows has no such groups, and on other systems a child can leave its group.
        for process in self.processor_times:
            with suppress(psutil.Error):
                process.kill()
        self.process.kill()
        self.process.wait()
        if self.process.stdin:
            with suppress(OSError):  # Closing tries to send what is left, and nobody reads it.
                self.process.stdin.close()


class ProcessGuard:
    """Runs one process at a time. A watchdog ends that process even if the checker is killed."""

    def __init__(self, marking: MarkingLimits | None) -> None:
        self.marking = marking

    def __enter__(self) -> Self:
        self.processes: ProcessTree | None = None
        self.next_disk_check = 0.0
        # With -I and -S, Python starts quickly, and cannot import installed packages. On Windows
        # the watchdog needs psutil, so it gets only -P: do not import from the script's folder.
        flags = "-P" if sys.platform == "win32" else "-IS"
        self.watchdog = subprocess.Popen(
            [sys.executable, flags, watchdog.__file__],
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,  # So a signal that kills the checker's group does not reach it.
        )
        return self

    def __exit__(self, *_: object) -> None:
        self.reset()
        self.watchdog.communicate()  # This closes its input, and waits for it to end.

    def launch(self, command: list[str], **streams: Any) -> ProcessTree:
        folder = self.marking.folder if self.marking else None
        self.processes = ProcessTree(command, cwd=folder, **streams)
        self.tell_watchdog(self.processes.process.pid)
        # This measures the whole life of the process. Each run has a meter of its own too.
        self.meter = RunMeter(self.processes, self.marking.seconds_left if self.marking else 0)
        return self.processes

    def check_marking_limits(self) -> None:
        if not self.marking:
            return
        self.marking.end_if_stopped()
        broken = self.meter.broken_limit()
        if broken and broken.fault == "timeout":
            raise MarkingEnded("It used up its time. To give it more, use --seconds.")
        if time.monotonic() >= self.next_disk_check:
            if size_of(self.marking.folder.parent) >= MOST_WRITTEN:  # The parent has the logs too.
                raise MarkingEnded(f"We stopped it after it wrote {MOST_WRITTEN // 10**6} MB.")
            self.next_disk_check = time.monotonic() + DISK_EVERY

    def reset(self) -> None:
        """End the process. The next run starts a fresh one."""
        if self.processes:
            self.processes.stop()
            self.processes = None
            self.tell_watchdog(watchdog.NO_PROCESS)
            if self.marking:
                self.marking.seconds_left -= self.meter.seconds_used

    def tell_watchdog(self, process_id: int) -> None:
        assert self.watchdog.stdin
        with suppress(OSError):  # If the watchdog has died, the check can go on without it.
            self.watchdog.stdin.write(f"{process_id}\n".encode())


def size_of(folder: Path) -> int:
    size = 0
    with suppress(OSError):  # The student's code may remove a file while we count.
        for path in folder.rglob("*"):
            size += max(path.lstat().st_size, DISK_BLOCK)
    return size


class RunMeter:
    """Measures one run against its limits of time and memory.

    Time spent working or sleeping counts. Time spent waiting for a busy processor does not.
    """

    def __init__(self, processes: ProcessTree, seconds: float) -> None:
        self.processes = processes
        self.seconds = seconds
        self.extra_seconds = 0.0  # Added to the limit, for work of ours that the process does.
        self.started = time.monotonic()
        self.last_measured = self.started
        # Most runs end before the first measurement, so processor time is counted from there.
        self.first_processor_time: float | None = None
        self.seconds_asleep = 0
        self.seconds_used = 0.0  # Working or asleep.
        # Sleep is counted in periods of one second. These two describe the current period.
        self.period_start = self.started
        self.worked_before_period = 0.0

    def broken_limit(self) -> RunResult | None:
        """The fault, if the run has used too much memory or time."""
        now = time.monotonic()
        if now - self.last_measured < MEASURE_EVERY:
            return None
        processor_time, memory = self.processes.measure()
        if memory > MEMORY:
            return RunResult(fault="memory")
        self.last_measured = time.monotonic()  # Not `now`: on a busy machine, measuring is slow.

        if self.first_processor_time is None:
            self.first_processor_time = processor_time
        worked = processor_time - self.first_processor_time
        self.count_sleep(now, worked)
        self.seconds_used = worked + self.seconds_asleep
        limit = self.seconds + self.extra_seconds
        if self.seconds_used >= limit:
            return timed_out(self.seconds)
        if now - self.started >= MOST_SLOWDOWN * limit:
            return RunResult(fault="timeout", detail=TOO_BUSY)
        return None

    def count_sleep(self, now: float, worked: float) -> None:
        """Count each second with almost no work. Even a busy machine gives a turn every second."""
        if now - self.period_start < 1:
            return
        if worked - self.worked_before_period < LEAST_WORK:
            self.seconds_asleep += 1
        self.period_start = now
        self.worked_before_period = worked


def describe_exit(status: int) -> str:
    """How a process ended, in words.

    >>> describe_exit(0xC00000FD)
    'Windows stopped it after a stack overflow: status 0xC00000FD.'
    """
    code = status % 2**32  # A Windows code may arrive as a negative 32-bit number.
    if code in WINDOWS_CRASH_CODES:
        cause = WINDOWS_CRASHES.get(code, "a crash")
        return f"Windows stopped it after {cause}: status 0x{code:X}."
    if status < 0:
        return f"It was stopped by the system: {signal.strsignal(-status)}."
    return f"It ended with exit status {status}."
