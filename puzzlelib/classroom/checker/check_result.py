"""The result of a whole check. report.py turns it into words."""

from dataclasses import dataclass
from typing import Generic

from puzzlelib.classroom.checker.recording import Recording
from puzzlelib.classroom.checker.run_result import RunResult, SourceLine
from puzzlelib.classroom.checker.verdicts import Verdict
from puzzlelib.classroom.checker.wrong_line.find import WrongLine
from puzzlelib.classroom.checker.wrong_line.repair import Repair
from puzzlelib.classroom.model.generics import InputType
from puzzlelib.classroom.model.task import Mistake, Task


@dataclass(frozen=True)
class CheckResult(Generic[InputType]):
    """All that a check found out."""

    task: Task[InputType]
    result: RunResult  # Of the run that failed.
    input: InputType | None = None  # The input that failed. None if no input is the cause.
    mistake: Mistake | None = None
    tested: int = 0  # The number of inputs that passed before the first failure.
    is_program: bool = False  # A whole program was checked, and not a function.
    as_text: bool = False  # The function takes and returns strings.
    recording: Recording | None = None  # What each line did on `input`.
    repair: Repair | None = None
    wrong_line: WrongLine | None = None
    note: str = ""  # Anything else that the report should say.
    passed: bool = False

    @property
    def verdict(self) -> Verdict:
        if self.passed:
            return "passed"
        if self.result.fault == "timeout" and self.input and self.task.is_large(self.input):
            return "too-slow"
        return self.result.fault or "wrong-answer"

    @property
    def blamed_line(self) -> SourceLine | None:
        """The line with the mistake, or else the line that raised an error."""
        return self.wrong_line.place if self.wrong_line else self.result.place

    @property
    def has_small_repair(self) -> bool:
        """Does one small edit make it pass? Replacing a whole helper with ours is not small."""
        return self.repair is not None and self.repair.edit.helper is None
