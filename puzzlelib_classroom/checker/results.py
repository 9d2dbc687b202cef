"""Every verdict, what a report says about it, and what one run gives back and may spend."""

from dataclasses import dataclass
from pathlib import Path
from threading import Event
from typing import Any, NamedTuple


class Meaning(NamedTuple):
    headline: str
    advice: str  # report.py fills in the parts in curly brackets.


# A fault is what went wrong in one run. It is any verdict but passed, wrong-answer and too-slow.
MEANINGS = {
    "passed": Meaning(
        "Passed", "Your {function_or_program} gave the right answer on all {tested}."
    ),
    "not-written": Meaning(
        "Not written yet", "Write your code in place of the ..., and run it again."
    ),
    "wrong-answer": Meaning(
        "Wrong answer",
        "Solve this input on paper. Then see where your code does something different.",
    ),
    "timeout": Meaning(
        "It did not finish",
        "Look for a loop that never ends, or a search that tries too many things.",
    ),
    "too-slow": Meaning(
        "It did not finish",
        "It is too slow for a large input, or a loop never ends.",
    ),
    "flood": Meaning("Too much output", "Look for a print inside a loop that never ends."),
    "memory": Meaning(
        "Too much memory",
        "Look for a list that keeps growing, or one that is far too large.",
    ),
    "recursion": Meaning(
        "It calls itself too many times",
        "Does every call get closer to a case that stops?",
    ),
    "exit": Meaning("It called exit()", "Let it {return_or_print} the answer and end normally."),
    "input": Meaning("It waited for input()", "Nobody types during a check: {about_input}."),
    "exception": Meaning(
        "It stopped with an error", "Follow your code on this input, up to the error."
    ),
    "crash": Meaning(
        "It crashed", "Look for an index out of range, or recursion that never stops."
    ),
    "wrong-type": Meaning("Wrong type", "Return {returns}."),
    "no-return": Meaning("It returned None", "The function must always return {returns}."),
    "no-output": Meaning("It printed nothing", "Print the answer on standard output."),
    "wrong-format": Meaning(
        "Wrong output format",
        "Print only the answer, in the expected form. Print other things to standard error.",
    ),
    "changes-input": Meaning(
        "It changes a list that it is given",
        "Its answer is right, but that list is needed again later. Make a copy with list(...), "
        "and change only the copy.",
    ),
    "not-started": Meaning(
        "It could not be started", "Check the file's name, and the folder you are in."
    ),
    "syntax": Meaning("It has a syntax error", "Python cannot run it until you correct that line."),
    "signature": Meaning(
        "Wrong parameters", "This check needs a function that takes ({parameters})."
    ),
    "unsteady": Meaning(
        "It gives different answers for one input",
        "Does it keep something from one call to the next? A variable that is made outside the "
        "function keeps its value, and so does a default argument.",
    ),
    "unsendable": Meaning(
        "It could not be tested",
        "It is tested in another process, and we cannot send it there.",
    ),
    "calls-solver": Meaning(
        "It calls puzzlelib's own solver", "The exercise is to write your own."
    ),
    "unreadable": Meaning("The file could not be read", "It needs to be handed in again."),
    "not-marked": Meaning("It was not marked", "The solution may still be right."),
}


# After one of these faults the process must be started again, so such a run is slow to repeat.
FATAL_FAULTS = ("timeout", "memory", "flood", "crash", "calls-solver")


class SourceLine(NamedTuple):
    """A line that the student wrote."""

    number: int
    function: str
    text: str  # Empty if the source is not available.

    @classmethod
    def within(cls, lines: list[str], number: int, function: str) -> "SourceLine":
        """The line with this number, counted from 1, in a file's lines."""
        text = lines[number - 1] if 1 <= number <= len(lines) else ""
        return cls(number, function, text.strip())

    @property
    def name(self) -> str:
        """The start of a sentence about the line."""
        return f"Line {self.number}, in {self.function},"


@dataclass(frozen=True)
class RunResult:
    """What one run gave: an answer, or a fault."""

    answer: list[Any] | None = None
    fault: str | None = None
    detail: str = ""
    place: SourceLine | None = None  # Where an error was raised.
    callers: tuple[SourceLine, ...] = ()  # The lines whose calls led there, the nearest first.
    error: str = ""  # The type of the error, such as "NameError".
    missing: str = ""  # The name that a NameError is about.


class RunLimits(NamedTuple):
    seconds: float  # Of processor time.
    output: int  # Bytes that it may print.


def limits(large: bool) -> RunLimits:
    """What one run may spend, on a large input or on an ordinary one."""
    if large:
        return RunLimits(seconds=7, output=100_000_000)
    return RunLimits(seconds=3, output=2_000_000)


def timed_out(seconds: float) -> RunResult:
    return RunResult(fault="timeout", detail=f"It was stopped after {seconds:g} seconds.")


class MarkingEnded(Exception):
    """A hand-in has used up its time or its disk space, or the teacher has stopped the marking."""


@dataclass
class MarkingLimits:
    """What a check is given when it is part of marking a hand-in."""

    folder: Path  # The student's code runs here, and cannot leave. See confinement.py.
    seconds_left: float  # As RunMeter counts them.
    stopped: Event
    may_call_solvers: bool = False

    def end_if_stopped(self) -> None:
        if self.stopped.is_set():
            raise MarkingEnded("The marking was stopped before this file was done.")
