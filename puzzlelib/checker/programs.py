"""Running a learner's program, in any language, once for each input."""

import os
import re
import time
from contextlib import ExitStack, suppress
from tempfile import TemporaryFile
from typing import IO, Any

from puzzlelib.checker.processes import Watched, ending
from puzzlelib.checker.task import Result, Task
from puzzlelib.errors import InputError, show
from puzzlelib.puzzle import Input

MOST_READ = 100_000  # Bytes; no answer comes near it.
LAST_WORDS = {  # What the usual languages say on standard error as they die.
    "recursion": r"RecursionError|StackOverflow|stack overflow|Maximum call stack",
    "memory": r"MemoryError|bad_alloc|OutOfMemory|out of memory",
    "input": r"EOFError|NoSuchElementException: No line",
}


class ProgramRunner:
    def __init__(self, task: Task, command: list[str]) -> None:
        self.task, self.command = task, command

    def reset(self) -> None:
        """Nothing to do: every run is a fresh process."""

    def run(self, input: Input) -> Result:
        # Files, not pipes: they cannot fill up and block either side.
        with ExitStack() as stack:
            given, out, err = (stack.enter_context(TemporaryFile()) for _ in range(3))
            given.write(self.task.puzzle.text.write(*input).encode())
            given.seek(0)
            try:
                program = Watched(self.command, stdin=given, stdout=out, stderr=err)
            except OSError as error:
                raise InputError(
                    f"Cannot run {show(self.command[0])}: {error.strerror}. "
                    "Give the whole command, such as ./solution or python solution.py."
                ) from None
            stack.callback(program.stop)
            if fault := watch(program, [out, err], *self.task.limits(input)):
                return fault
            if status := program.process.returncode:
                return died(status, tail(err))
            return self.read(tail(out))

    def read(self, printed: str) -> Result:
        """The answer in a program's output. Only white space at the ends of lines is forgiven."""
        with suppress(ValueError):
            answer: list[Any] = [self.task.item(word) for word in printed.split()]
            if trimmed(self.task.puzzle.text.output(answer)) == trimmed(printed):
                if not answer and self.task.ordered:
                    return Result(fault="no-output")
                if self.task.puzzle.cases.plausible(answer):
                    return Result(answer)
        return Result(fault="wrong-format", detail=f"It printed {show(printed)}.")


def watch(program: Watched, files: list[IO[bytes]], seconds: float, output: int) -> Result | None:
    started = checked = time.monotonic()
    while True:
        running = program.process.poll() is None
        if sum(os.fstat(file.fileno()).st_size for file in files) > output:
            return Result(fault="flood")
        if not running:
            return None
        if time.monotonic() - checked > 0.03:
            if fault := program.overrun(started, seconds):
                return fault
            checked = time.monotonic()
        time.sleep(0.0005)


def tail(file: IO[bytes]) -> str:
    file.seek(max(0, file.seek(0, os.SEEK_END) - MOST_READ))
    return file.read(MOST_READ).decode("utf-8-sig", "replace")


def trimmed(text: str) -> list[str]:
    return [line.rstrip() for line in text.rstrip().splitlines()]


def died(status: int, said: str) -> Result:
    lines = ["".join(filter(str.isprintable, line))[:200] for line in trimmed(said)[-6:]]
    fault = next((name for name, sign in LAST_WORDS.items() if re.search(sign, said)), None)
    usual = "crash" if not 0 < status < 128 else "exception" if lines else "exit"
    return Result(fault=fault or usual, detail="\n".join([ending(status), *lines]))
