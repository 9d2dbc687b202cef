"""What marking finds out about a hand-in."""

from dataclasses import dataclass, field, replace
from typing import Any

from puzzlelib.classroom.checker.check_result import CheckResult
from puzzlelib.classroom.checker.run_result import RunResult
from puzzlelib.classroom.homework.hand_ins import Cell, HandIn
from puzzlelib.classroom.model.task import Task


@dataclass
class Mark:
    outcome: CheckResult[Any]
    score: int | None  # None if we cannot tell.
    # The results of the 20 tests that gave the score. They are run only if the check failed.
    tests: list[RunResult] = field(default_factory=list)

    def add_note(self, text: str) -> None:
        """The teacher reads notes in the column `why`, and the student on the feedback page."""
        self.outcome = replace(self.outcome, note=f"{self.outcome.note} {text}".strip())


def not_marked(task: Task[Any], reason: str) -> Mark:
    return Mark(CheckResult(task, RunResult(fault="not-marked", detail=reason)), None)


@dataclass
class MarkedHandIn:
    hand_in: HandIn
    marks: list[Mark]  # One for each exercise.
    cells: dict[str, Cell] = field(default_factory=dict)
    used: set[str] = field(default_factory=set)  # The names of the files that its code used.
    has_solution: bool = True  # To the whole puzzle. If not, it may be only a helper file.
