"""Removing a score when we may be the cause of a failure, or when the work is another student's."""

import re

from puzzlelib.classroom.checker.results import MEANINGS, RunResult
from puzzlelib.classroom.homework.cells import CellResults
from puzzlelib.classroom.homework.score import LOCAL_ERRORS, Mark, MarkedHandIn, not_marked
from puzzlelib.classroom.homework.shell import NO_EXERCISE
from puzzlelib.classroom.model.task import Task
from puzzlelib.core.wording import shorten

PASSED = "gave the right answer on all"  # Every release has put this in a report of a pass.
MOST_FAILURES_NOTED = 3


def with_doubts(mark: Mark, found: CellResults) -> Mark:
    """A mark that is not a pass, with no score if it may be unfair, and with notes that say why."""
    report = mark.report
    if found.other_puzzle and not any(attempt.cell for attempt in found.attempts):
        return not_marked(report.task, f"Its checks are for another puzzle: {found.other_puzzle}.")
    if doubt := doubt_about(mark, found):
        if report.verdict == "not-written":
            mark = not_marked(report.task, doubt)
        else:
            mark.score = None
            mark.add_note(doubt)
    for failure in failures_that_may_matter(mark, found)[:MOST_FAILURES_NOTED]:
        mark.add_note(describe_failure(failure))
    return mark


def doubt_about(mark: Mark, found: CellResults) -> str:
    """The reason why a mark may be unfair, or "" if we see none."""
    report = mark.report
    task = report.task
    if report.verdict == "calls-solver":  # We know why the student's own check says Passed.
        return ""
    for name, cell in found.cells.items():
        if f"{task.check_name}(" in cell.source and PASSED in cell.outputs:
            return f"The report that is saved in {name} says Passed, but our run does not."
    if report.verdict == "not-written" and (other_work := unmarked_work(task, found)):
        return f"We found no {task.name} that we can mark, but the file has {other_work}."
    lacks_a_name = report.verdict == "not-written" or report.result.detail.startswith("NameError")
    for failure in failures_that_may_matter(mark, found):
        may_be_the_cause = lacks_a_name or re.search(LOCAL_ERRORS, failure.detail)
        is_the_same_bug = failure.detail == report.result.detail
        if may_be_the_cause and not is_the_same_bug and not found.student_saw(failure):
            return "Some of its code failed here, but may work on another computer."
    return ""


def failures_that_may_matter(mark: Mark, found: CellResults) -> list[RunResult]:
    """The statements that failed, unless we know the cause of the mark without them."""
    report = mark.report
    if report.repairs or report.known_mistake or report.is_program:
        return []
    return [failure for failure in found.failures if failure.place != report.result.place]


def unmarked_work(task: Task, found: CellResults) -> str:
    """Words for any code that may be the answer to an exercise that seems not to be written."""
    if others := found.attempts_at(NO_EXERCISE):
        return f"a function called {others[-1].name}"
    blank_functions = 1 if found.attempts_at(task.name) else 0
    if found.source.count(f"def {task.name}(") > blank_functions:
        return "another function with that name"
    if not task.is_part and not blank_functions and found.source.strip():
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


def settle_sharing(everyone: list[MarkedHandIn], skipped: dict[str, str]) -> list[MarkedHandIn]:
    """Move helper files to `skipped`, and remove the scores of those who use another's solution."""
    for user in everyone:
        for other in everyone:
            name = other.hand_in.name
            if other is user or name not in user.used:
                continue
            if not is_own_file(other, user, everyone):
                reason = f"It uses {name}, which is another hand-in."
                user.marks = [not_marked(mark.report.task, reason) for mark in user.marks]
            elif not other.has_solution:
                skipped[name] = f"{user.hand_in.name} uses it"
    return [marked for marked in everyone if marked.hand_in.name not in skipped]


def is_own_file(file: MarkedHandIn, user: MarkedHandIn, everyone: list[MarkedHandIn]) -> bool:
    """Can we tell that `file` belongs to the student whose hand-in uses it?"""
    if not file.has_solution and len(file.marks) == 1:  # It has no smaller exercise either.
        return True
    for third in everyone:
        is_near = third.hand_in.folder.is_relative_to(user.hand_in.folder)
        if is_near and third.has_solution and third not in (file, user):
            return False  # Several students share this folder.
    return not file.has_solution or ("/" in user.hand_in.name and not user.hand_in.is_script)
