"""Notes about the rest of a hand-in: cells that failed, and other attempts.

The teacher reads them in the column `why`, and the student on the feedback page.
"""

from typing import Any

from puzzlelib.classroom.checker.packing import PackedFunction
from puzzlelib.classroom.checker.run_result import OutOfTime, RunResult
from puzzlelib.classroom.checker.verdicts import MEANINGS
from puzzlelib.classroom.homework.cells import CellResults
from puzzlelib.classroom.homework.marks import Mark
from puzzlelib.classroom.homework.timed_checker import TimedChecker
from puzzlelib.core.wording import shorten

MOST_FAILURES_NOTED = 3
# Errors that a cell may have here, although it worked for the student.
LOCAL_ERRORS = ("CommandNotRun", "FileNotFoundError", "ModuleNotFoundError")


def note_failed_cells(mark: Mark, failures: list[RunResult]) -> None:
    """Name the cells that failed. Remove the score if they may have made it unfair."""
    result = mark.outcome.result
    others = [failure for failure in failures if failure.place != result.place]
    for failure in others[:MOST_FAILURES_NOTED]:
        mark.add_note(describe_failure(failure))
    # If the verdict is itself a failed cell, that failure left the function undefined.
    never_defined = any(failure.place == result.place for failure in failures)
    lacks_a_name = never_defined or result.detail.startswith("NameError")
    if lacks_a_name and any(may_work_elsewhere(failure) for failure in failures):
        mark.score = None
        mark.add_note("It has no score, because it may work on the computer where it was written.")


def may_work_elsewhere(failure: RunResult) -> bool:
    return failure.fault in ("input", "timeout") or failure.detail.startswith(LOCAL_ERRORS)


def describe_failure(failure: RunResult) -> str:
    """Sentences that say where a cell failed, and why."""
    assert failure.place
    assert failure.fault
    number, cell, text = failure.place
    if failure.fault in ("exception", "syntax"):
        cause = failure.detail
    else:
        cause = f"{MEANINGS[failure.fault].headline}. {failure.detail}".strip()
    if not cause.endswith((".", "?")):
        cause += "."
    return f"In {cell}, line {number} ({shorten(text, 40)}) failed. {cause}"


def note_other_attempts(mark: Mark, found: CellResults, checker: TimedChecker[Any]) -> None:
    """Add a note for each other attempt at the exercise that has a different verdict."""
    task = mark.outcome.task
    checks = found.checks_of(task.name)
    if not checks:
        return
    counts = f"The last check ({checks[-1].cell}) counts"
    for description, code in other_attempts(found, task.name):
        try:
            verdict = checker.verdict_of(task, code)
        except OutOfTime:
            mark.add_note("There was no time to compare its other checks.")
            return
        if verdict != mark.outcome.verdict:
            mark.add_note(f"{counts}, but {description} gives the verdict {verdict}.")
            mark.other_attempt_passed = verdict == "passed"
            if mark.other_attempt_passed or mark.outcome.passed:
                return


def other_attempts(found: CellResults, exercise: str) -> list[tuple[str, PackedFunction]]:
    """Each attempt except the one that counts, from the latest to the earliest, with its name."""
    attempts = []
    for function in found.unchecked_for(exercise):
        if function.name == exercise:
            attempts.append((f"the last {exercise}, which has no check,", function.code))
    *earlier, last = found.checks_of(exercise)
    seen = {last.code.pickled}  # A function that was checked twice is only one attempt.
    for check in reversed(earlier):
        if check.code.pickled not in seen:
            seen.add(check.code.pickled)
            attempts.append((f"the check in {check.cell}", check.code))
    return attempts
