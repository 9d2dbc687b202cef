"""Running a student's program, in any language, once for each input."""

import os
import re
import time
from dataclasses import replace
from itertools import permutations
from tempfile import TemporaryFile
from typing import IO, Any

from puzzlelib.core.errors import InputError, quote
from puzzlelib.core.wording import join_with_spaces, shorten
from puzzlelib_classroom.checker.failure_search import FailureSearch, inputs_to_try
from puzzlelib_classroom.checker.processes import ProcessGuard, ProcessTree, RunMeter, describe_exit
from puzzlelib_classroom.checker.report import Report
from puzzlelib_classroom.checker.results import MarkingLimits, RunResult, SourceLine, limits
from puzzlelib_classroom.checker.solver_guard import CALLED_SOLVER
from puzzlelib_classroom.model.puzzle import Puzzle
from puzzlelib_classroom.places import is_student_file

# A program starts a process for each run, which is slow. So it gets fewer runs than a function.
SAMPLE_SIZE = 150  # It gets this many of the exhaustive inputs, and as many of the random ones.
SHRINK_RUNS = 500  # The most smaller inputs that are tried, after a failure.
START_SECONDS = 3  # Added to the time limit, since `java Main.java` compiles on every run.
POLL_SECONDS = 0.0005
MOST_READ = 100_000  # Bytes from each end of the output. No answer comes near it.
ERROR_LINES = 6  # The lines of an error message that a report quotes.
ERROR_PATTERNS = {  # What the usual languages print on standard error.
    "calls-solver": re.escape(CALLED_SOLVER),
    "not-started": r"can't open file|Could not find or load main class"
    r"|Cannot find module|error: file not found|Unable to access jarfile",
    "syntax": r"(?m)^(Syntax|Indentation|Tab)Error|error: compilation failed",
    "recursion": r"RecursionError|StackOverflow|stack overflow|Maximum call stack",
    "memory": r"MemoryError|bad_alloc|OutOfMemory|out of memory",
    "input": r"EOFError|NoSuchElementException",
}


def check_program(
    puzzle: Puzzle, command: list[str], marking: MarkingLimits | None = None
) -> Report:
    task = puzzle.task
    with ProgramRunner(puzzle, command, marking) as runner:
        inputs = inputs_to_try(puzzle, task, SAMPLE_SIZE)
        search = FailureSearch(task, runner, inputs, SHRINK_RUNS)
        return replace(search.check(), is_program=True)


class ProgramRunner(ProcessGuard):
    def __init__(self, puzzle: Puzzle, command: list[str], marking: MarkingLimits | None) -> None:
        super().__init__(marking)
        self.task = puzzle.task
        self.output = puzzle.solver.output  # Gives the text that a program should print.
        self.command = command

    def run(self, input: Any) -> RunResult:
        # Files, not pipes: they cannot fill up and block either side.
        # In marking they are in the hand-in's folder, or it could not open /dev/stdin.
        folder = self.marking.folder if self.marking else None
        with (
            TemporaryFile(dir=folder) as stdin,
            TemporaryFile(dir=folder) as stdout,
            TemporaryFile(dir=folder) as stderr,
        ):
            stdin.write(self.task.write(input).encode())
            stdin.seek(0)
            try:
                program = self.launch(self.command, stdin=stdin, stdout=stdout, stderr=stderr)
            except OSError as error:
                raise InputError(
                    f"Cannot run {quote(self.command[0])}: {error.strerror}. "
                    "Give the whole command, such as ./solution or python solution.py."
                ) from None
            try:
                if failure := self.wait_for(program, [stdout, stderr], input):
                    return failure
                if program.process.returncode != 0:
                    return result_of_exit(program.process.returncode, start_and_end(stderr))
                return self.read(start_and_end(stdout), input)
            finally:
                self.reset()

    def wait_for(
        self, program: ProcessTree, outputs: list[IO[bytes]], input: Any
    ) -> RunResult | None:
        """Wait for a program to end. Gives the limit that it broke, if any."""
        allowed = limits(self.task.is_large(input))
        meter = RunMeter(program, allowed.seconds + START_SECONDS)
        while True:
            self.check_marking_limits()
            # Ask this first, so that the size below includes all that an ended program printed.
            has_ended = program.process.poll() is not None
            if sum(os.fstat(file.fileno()).st_size for file in outputs) > allowed.output:
                return RunResult(fault="flood")
            if has_ended:
                return None
            if failure := meter.broken_limit():
                return failure
            time.sleep(POLL_SECONDS)

    def read(self, printed: str, input: Any) -> RunResult:
        """The answer in a program's output. If its order is free, so are its line breaks."""
        item_of_word = {str(item): item for item in self.task.signature.items}
        words = printed.split()
        if not words and self.task.signature.ordered:
            return RunResult(fault="no-output")
        if all(word in item_of_word for word in words):
            answer = [item_of_word[word] for word in words]
            has_right_layout = text_lines(self.output(answer)) == text_lines(printed)
            if has_right_layout or not self.task.signature.ordered:
                return RunResult(answer)
        return RunResult(fault="wrong-format", detail=self.describe_output(printed, input))

    def describe_output(self, printed: str, input: Any) -> str:
        """Quote output that has the wrong format, and say so if a prompt may be the cause."""
        if len(printed) < 100:
            quoted = f"It printed {printed!r}."
        else:
            quoted = f"It ended with {printed[-90:]!r}."
        right = self.task.solve(input)
        if not self.ends_with_answer(printed, right):
            return quoted
        remark = "The end is right." if right else "It should print nothing here."
        return f'{quoted}\n{remark} A prompt, as in input("Next line: "), counts as output.'

    def ends_with_answer(self, printed: str, right: list[Any]) -> bool:
        """Is the output some other text, followed by the right answer?"""
        text = " ".join(printed.split())
        orders = [tuple(right)] if self.task.signature.ordered else permutations(right)
        for order in orders:
            answer = join_with_spaces(order)
            if text.endswith(answer) and text != answer:
                return True
        return False


def start_and_end(file: IO[bytes]) -> str:
    """The start and the end of a file. Java names an error first, and Python names it last."""
    size = file.seek(0, os.SEEK_END)
    file.seek(0)
    start = file.read(MOST_READ)
    file.seek(max(len(start), size - MOST_READ))
    end = file.read(MOST_READ)
    return (start + end).decode("utf-8-sig", "replace")


def text_lines(text: str) -> list[str]:
    """The lines that are not blank, stripped. Windows can end a line with two carriage returns."""
    return [line.strip() for line in text.splitlines() if line.strip()]


def result_of_exit(status: int, stderr: str) -> RunResult:
    """The result for a program that ended with a status other than 0."""
    detail = "\n".join([describe_exit(status), *error_lines(stderr)])
    errors = ["", *re.findall(r"(?m)^\w+Error\b", stderr)]  # As Python's traceback names them.
    place = python_error_line(stderr)
    return RunResult(fault=fault_of(status, stderr), detail=detail, place=place, error=errors[-1])


def fault_of(status: int, stderr: str) -> str:
    evidence = stderr + describe_exit(status)  # On Windows, only the status shows a stack overflow.
    for fault, pattern in ERROR_PATTERNS.items():
        if re.search(pattern, evidence):
            return fault
    if not 0 < status < 128:  # Other statuses mean that the system stopped the program.
        return "crash"
    return "exception" if stderr.strip() else "exit"


def error_lines(stderr: str) -> list[str]:
    """The lines to quote: the start of Java's or a compiler's message, or else the last lines."""
    lines = []
    for line in text_lines(stderr):
        printable = "".join(character for character in line if character.isprintable())
        lines.append(shorten(printable, 200))
    for i, line in enumerate(lines):
        if "Exception in thread" in line or ": error: " in line:
            return lines[i : i + ERROR_LINES]
    return lines[-ERROR_LINES:]


def python_error_line(stderr: str) -> SourceLine | None:
    """The innermost line that the student wrote, if `stderr` holds a Python traceback."""
    frames = re.findall(r'File "(.+)", line (\d+)(?:, in (.+?))?\r?\n    (.+)', stderr)
    for file, number, function, text in reversed(frames):
        if is_student_file(file):
            return SourceLine(int(number), function, text.strip())
    return None
