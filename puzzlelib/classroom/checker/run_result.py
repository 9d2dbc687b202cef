"""What one run of a learner's code gives back, and what it may spend."""

from dataclasses import dataclass
from pathlib import Path
from threading import Event
from typing import Any, NamedTuple

from puzzlelib.classroom.checker.verdicts import Fault

# Faults that end the process, and take time.
FATAL_FAULTS = ("timeout", "memory", "flood", "crash", "calls-solver")


class SourceLine(NamedTuple):
    """A line of the learner's own."""

    number: int
    function: str
    text: str  # Empty if the source is not to be had.

    @classmethod
    def within(cls, lines: list[str], number: int, function: str) -> "SourceLine":
        return cls(number, function, "".join(lines[number - 1 : number]).strip())


@dataclass(frozen=True)
class RunResult:
    """What one run gave: an answer, or a fault."""

    answer: list[Any] | None = None
    fault: Fault | None = None
    detail: str = ""
    place: SourceLine | None = None  # Where an error was raised.
    kept: tuple[str, ...] = ()  # The globals that the call changed.


def limits(large: bool) -> tuple[float, int]:
    """The seconds of processor time, and the characters of output, for one run."""
    return (7, 100_000_000) if large else (3, 2_000_000)


def timed_out(seconds: float) -> RunResult:
    return RunResult(fault="timeout", detail=f"It was stopped after {seconds:g} seconds.")


class OutOfTime(Exception):
    """A hand-in has used up its time, or the teacher has stopped the marking."""


class MarkingLimits(NamedTuple):
    """What a check is given when it is part of marking a hand-in."""

    folder: Path  # The learner's code runs here.
    deadline: float  # As time.monotonic counts.
    stopped: Event
