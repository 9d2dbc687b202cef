"""The result of a whole check. report.py turns it into words."""

from dataclasses import dataclass
from typing import Generic

from puzzlelib.classroom.checker.run_result import RunResult
from puzzlelib.classroom.checker.verdicts import Verdict
from puzzlelib.classroom.checker.wrong_line.find import WrongLine
from puzzlelib.classroom.checker.wrong_line.recording import Recording
from puzzlelib.classroom.checker.wrong_line.repair import Repair
from puzzlelib.classroom.model.generics import InputType
from puzzlelib.classroom.model.task import Mistake, Task


@dataclass(frozen=True)
class CheckResult(Generic[InputType]):
    """All that a check found out."""

    task: Task[InputType]
    result: RunResult
    input: InputType | None = None
    mistake: Mistake | None = None
    tested: int = 0
    program: bool = False
    as_text: bool = False  # The function takes and returns strings.
    recording: Recording | None = None
    repair: Repair | None = None
    wrong_line: WrongLine | None = None
    note: str = ""
    passed: bool = False

    @property
    def verdict(self) -> Verdict:
        if self.passed:
            return "passed"
        if self.result.fault == "timeout" and self.input and self.task.is_large(self.input):
            return "too-slow"
        return self.result.fault or "wrong-answer"

    @property
    def has_small_repair(self) -> bool:
        return self.repair is not None and self.repair.edit.helper is None
