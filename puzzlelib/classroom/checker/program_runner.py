"""Running a learner's program, in any language, once for each input."""

import os
import re
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import replace
from itertools import permutations
from tempfile import TemporaryFile
from typing import IO, Any, Generic

from puzzlelib.classroom.checker.check import Trial, inputs_to_try
from puzzlelib.classroom.checker.check_result import CheckResult
from puzzlelib.classroom.checker.inspection import is_student_file
from puzzlelib.classroom.checker.processes import Meter, ProcessGuard, ProcessTree, ending
from puzzlelib.classroom.checker.run_result import MarkingLimits, RunResult, SourceLine, limits
from puzzlelib.classroom.checker.solver_guard import CALLED
from puzzlelib.classroom.checker.verdicts import Fault
from puzzlelib.classroom.model.contract import Puzzle
from puzzlelib.classroom.model.generics import InputType
from puzzlelib.classroom.model.task import Task
from puzzlelib.classroom.progress import ShowProgress, ignore_progress
from puzzlelib.core.errors import InputError, quote
from puzzlelib.core.wording import join_with_spaces, shorten

PROGRAM_SHARE = 150  # A program pays for a process on each run, so it gets this many of each kind.
MOST_READ = 100_000  # Bytes; no answer comes near it.
START_UP = 3  # More seconds, since `java Main.java` compiles on every run.
LAST_WORDS: dict[Fault, str] = {  # What the usual languages say on standard error as they die.
    "calls-solver": re.escape(CALLED),
    "not-started": r"can't open file|Could not find or load main class"
    r"|Cannot find module|error: file not found|Unable to access jarfile",
    "syntax": r"(?m)^(Syntax|Indentation|Tab)Error|error: compilation failed",
    "recursion": r"RecursionError|StackOverflow|stack overflow|Maximum call stack",
    "memory": r"MemoryError|bad_alloc|OutOfMemory|out of memory",
    "input": r"EOFError|NoSuchElementException",
}


def check_program(
    puzzle: Puzzle[InputType, Any],
    command: list[str],
    show_progress: ShowProgress = ignore_progress,
    marking: MarkingLimits | None = None,
) -> CheckResult[InputType]:
    task = puzzle.kit().task
    with ProgramRunner(task, puzzle.output, command, marking) as runner:
        trial = Trial(task, runner, inputs_to_try(puzzle, task, PROGRAM_SHARE), 500, show_progress)
        return replace(trial.outcome(), program=True)


class ProgramRunner(ProcessGuard, Generic[InputType]):
    def __init__(
        self,
        task: Task[InputType],
        output: Callable[[list[Any]], str],
        command: list[str],
        marking: MarkingLimits | None = None,
    ) -> None:
        self.task, self.output, self.command, self.marking = task, output, command, marking

    def run(self, input: InputType) -> RunResult:
        # Files, not pipes: they cannot fill up and block either side.
        with ExitStack() as stack:
            given, out, err = (stack.enter_context(TemporaryFile()) for _ in range(3))
            given.write(self.task.write(input).encode())
            given.seek(0)
            try:
                program = self.launch(self.command, stdin=given, stdout=out, stderr=err)
            except OSError as error:
                raise InputError(
                    f"Cannot run {quote(self.command[0])}: {error.strerror}. "
                    "Give the whole command, such as ./solution or python solution.py."
                ) from None
            stack.callback(self.reset)
            if fault := self.finish(program, [out, err], *limits(self.task.is_large(input))):
                return fault
            if status := program.process.returncode:
                return died(status, excerpt(err))
            return self.read(excerpt(out), input)

    def read(self, printed: str, input: InputType) -> RunResult:
        """The answer in a program's output. Names in any order may share a line."""
        spelt = {str(item): item for item in self.task.items}
        with suppress(KeyError):
            answer = [spelt[word] for word in printed.split()]
            if not answer and self.task.ordered:
                return RunResult(fault="no-output")
            if not self.task.ordered or trimmed(self.output(answer)) == trimmed(printed):
                return RunResult(answer)
        detail = (
            f"It printed {printed!r}."
            if len(printed) < 100
            else f"It ended with {printed[-90:]!r}."
        )
        right, end = self.task.solve(input), " ".join(printed.split())
        orders = [tuple(right)] if self.task.ordered else permutations(right)
        if any(
            end != join_with_spaces(order) and end.endswith(join_with_spaces(order))
            for order in orders
        ):
            detail += "\nThe end is right. " if right else "\nIt should print nothing here. "
            detail += 'A prompt, as in input("Next line: "), counts as output.'
        return RunResult(fault="wrong-format", detail=detail)

    def finish(
        self, program: ProcessTree, files: list[IO[bytes]], seconds: float, output: int
    ) -> RunResult | None:
        """Wait for a program to end. Gives the limit that it broke, if any."""
        meter = Meter(program, seconds + START_UP)
        while True:
            running = program.process.poll() is None
            if sum(os.fstat(file.fileno()).st_size for file in files) > output:
                return RunResult(fault="flood")
            if not running:
                return None
            if fault := meter.overrun():
                return fault
            self.check_time()
            time.sleep(0.0005)


def excerpt(file: IO[bytes]) -> str:
    """The start and the end: Java names an error first, and Python last."""
    size = file.seek(0, os.SEEK_END)
    file.seek(0)
    start = file.read(MOST_READ)
    file.seek(max(len(start), size - MOST_READ))
    return (start + file.read(MOST_READ)).decode("utf-8-sig", "replace")


def trimmed(text: str) -> list[str]:
    """The lines that hold something. Windows can end one with two carriage returns."""
    return [line.strip() for line in text.splitlines() if line.strip()]


def died(status: int, said: str) -> RunResult:
    lines = [shorten("".join(filter(str.isprintable, line)), 200) for line in trimmed(said)]
    first = next(
        (i for i, x in enumerate(lines) if re.search(r"Exception in thread|: error: ", x)), None
    )
    lines = lines[-6:] if first is None else lines[first : first + 6]
    said += ending(status)
    fault = next((name for name, sign in LAST_WORDS.items() if re.search(sign, said)), None)
    usual: Fault = "crash" if not 0 < status < 128 else "exception" if lines else "exit"
    frames = re.findall(r'File "(.+)", line (\d+)(?:, in (.+?))?\r?\n    (.+)', said)
    theirs = [
        SourceLine(int(n), name, text.strip())
        for file, n, name, text in frames
        if is_student_file(file)
    ]
    detail = "\n".join([ending(status), *lines])
    return RunResult(fault=fault or usual, detail=detail, place=theirs[-1] if theirs else None)
