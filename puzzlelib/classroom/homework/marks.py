"""What marking finds out about a hand-in."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from puzzlelib.classroom.checker.check_result import CheckResult
from puzzlelib.classroom.checker.run_result import RunResult
from puzzlelib.classroom.homework.hand_ins import HandIn


@dataclass
class Mark:
    outcome: CheckResult[Any]
    score: int | None  # None if we cannot tell.
    # The results of the 20 tests that gave the score. They are run only if the check failed.
    tests: list[RunResult] = field(default_factory=list)
    other_attempt_passed: bool = False  # Only the last check counts, but another may be right.

    def add_note(self, text: str) -> None:
        self.outcome = replace(self.outcome, note=f"{self.outcome.note} {text}".strip())


@dataclass
class MarkedHandIn:
    hand_in: HandIn
    marks: list[Mark]  # One for each exercise.
    cells: dict[str, str] = field(default_factory=dict)
    imported: set[Path] = field(default_factory=set)  # The files that it imports.
    has_solution: bool = True  # If not, it may be only a module that another hand-in imports.
