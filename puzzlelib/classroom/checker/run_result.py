"""What one run of a student's code gives back, and what it may spend."""

from dataclasses import dataclass
from pathlib import Path
from threading import Event
from typing import Any, NamedTuple

from puzzlelib.classroom.checker.verdicts import Fault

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
    fault: Fault | None = None
    detail: str = ""
    place: SourceLine | None = None  # Where an error was raised.
    callers: tuple[SourceLine, ...] = ()  # The lines whose calls led there, the nearest first.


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

    def end_if_stopped(self) -> None:
        if self.stopped.is_set():
            raise MarkingEnded("The marking was stopped before this file was done.")
