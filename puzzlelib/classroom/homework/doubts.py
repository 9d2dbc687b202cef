"""Removing a score when we may be the cause of the failure, and not the student."""

from typing import Any

from puzzlelib.classroom.checker.run_result import RunResult
from puzzlelib.classroom.checker.verdicts import MEANINGS
from puzzlelib.classroom.homework.cells import CellResults
from puzzlelib.classroom.homework.marks import Mark, not_marked
from puzzlelib.classroom.model.task import Task
from puzzlelib.core.wording import join_with_and, shorten

PASSED = "gave the right answer on all"  # Every release has put this in a report of a pass.
MOST_FAILURES_NOTED = 3


def with_doubts(mark: Mark, found: CellResults) -> Mark:
    """A mark that is not a pass, with no score if it may be unfair, and with notes that say why."""
    outcome = mark.outcome
    if found.other_puzzle and not any(attempt.cell for attempt in found.attempts):
        return not_marked(outcome.task, f"Its checks are for another puzzle: {found.other_puzzle}.")
    if doubt := doubt_about(mark, found):
        if outcome.verdict == "not-written":
            mark = not_marked(outcome.task, doubt)
        else:
            mark.score = None
            mark.add_note(doubt)
    if not (outcome.has_small_repair or outcome.mistake or outcome.is_program):
        others = [failure for failure in found.failures if failure.place != outcome.result.place]
        for failure in others[:MOST_FAILURES_NOTED]:
            mark.add_note(describe_failure(failure))
    return mark


def doubt_about(mark: Mark, found: CellResults) -> str:
    """The reason why a mark may be unfair, or "" if we see none."""
    outcome = mark.outcome
    task = outcome.task
    if outcome.verdict == "calls-solver":  # We know why the student's own check says Passed.
        return ""
    for name, cell in found.cells.items():
        if check_call(task) in cell.source and PASSED in cell.outputs:
            return f"The report that is saved in {name} says Passed, but our run does not."
    if outcome.verdict == "not-written" and (other_work := unmarked_work(task, found)):
        return f"We found no {task.name} that we can mark, but the file has {other_work}."
    is_explained = outcome.has_small_repair or outcome.is_program
    if outcome.verdict in ("not-written", "exception") and not is_explained:
        for failure in found.failures:
            is_the_same_bug = failure.detail == outcome.result.detail
            if not is_the_same_bug and not found.student_saw(failure):
                return "Some of its code failed here, but may work on another computer."
    return ""


def check_call(task: Task[Any]) -> str:
    """The text that starts an exercise's check: "check_fits(" for my_fits."""
    return f"check_{task.name.removeprefix('my_')}(" if task.is_part else "check("


def unmarked_work(task: Task[Any], found: CellResults) -> str:
    """Words for any code that may be the answer to an exercise that seems not to be written."""
    blanks = found.attempts_at(task.name)
    if spare := found.attempts_at(""):
        return shorten(join_with_and([function.name for function in spare]), 100)
    if found.source.count(f"def {task.name}(") > min(len(blanks), 1):
        return "another function with that name"
    if not task.is_part and not blanks and found.source.strip():
        return "other code"
    return ""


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
