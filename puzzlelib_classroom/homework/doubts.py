"""Removing a score when we may be the cause of a failure, or when the work is another student's."""

import re

from puzzlelib.core.wording import shorten
from puzzlelib_classroom.checker.results import MEANINGS, RunResult
from puzzlelib_classroom.homework.cells import CellResults, Failure
from puzzlelib_classroom.homework.score import Mark, MarkedHandIn, not_marked
from puzzlelib_classroom.homework.statements import fingerprint, without_comments
from puzzlelib_classroom.model.puzzle import Puzzle
from puzzlelib_classroom.model.task import Task

PASSED = "gave the right answer on all"  # In a report of formats 1 to 4, which has no data.
SETS_ANY_NAME = r"import \*|%run|exec\("
MOST_FAILURES_NOTED = 3


def with_doubts(puzzle: Puzzle, mark: Mark, found: CellResults) -> Mark:
    """A mark that is not a pass, with no score if it may be unfair, and with notes that say why."""
    report = mark.report
    if found.other_puzzle and not any(attempt.cell for attempt in found.attempts):
        return not_marked(report.task, f"Its checks are for another puzzle: {found.other_puzzle}.")
    failures = [one for one in found.failures if may_matter(puzzle, one, mark, found)]
    if doubt := doubt_about(puzzle, mark, found, failures):
        if report.verdict == "not-written":
            mark = not_marked(report.task, doubt)
        else:
            mark.score = None
            mark.add_note(doubt)
    for failure in failures[:MOST_FAILURES_NOTED]:
        mark.add_note(describe_failure(failure.result))
    return mark


def doubt_about(puzzle: Puzzle, mark: Mark, found: CellResults, failures: list[Failure]) -> str:
    """The reason why a mark may be unfair, or "" if we see none."""
    report = mark.report
    task = report.task
    if report.verdict == "calls-solver":  # We know why the student's own check says Passed.
        return ""
    if cell := cell_with_pass(puzzle, task, found):
        return f"The report that is saved in {cell} says Passed, but our run does not."
    if report.verdict == "not-written" and (other_work := unmarked_work(task, found)):
        return f"We found no {task.name} that we can mark, but the file has {other_work}."
    for failure in failures:
        is_the_same_bug = failure.result.error and failure.result.detail == report.result.detail
        if not is_the_same_bug and not failure.student_saw:
            return "Some of its code failed here, but may work on another computer."
    return ""


def cell_with_pass(puzzle: Puzzle, task: Task, found: CellResults) -> str:
    """The name of a cell whose saved report says that an exercise passed, or ""."""
    reports = []
    for name, cell in found.cells.items():
        for output in cell.outputs:
            if saved := output.get("metadata", {}).get("puzzlelib"):
                reports.append(saved)
                if saved == {"puzzle": puzzle.name, "exercise": task.name, "verdict": "passed"}:
                    return name
    if not reports:  # It is from an earlier release.
        for name, cell in found.cells.items():
            checks = re.findall(r"\b(check|check_\w+)\(", without_comments(cell.source))
            if checks == [task.check_name] and PASSED in str(cell.outputs):
                return name
    return ""


def may_matter(puzzle: Puzzle, failure: Failure, mark: Mark, found: CellResults) -> bool:
    """Would a statement that failed have set a name that the function needs?"""
    report = mark.report
    if report.repairs or report.known_mistake or report.is_program:  # We know the cause.
        return False
    missing = report.result.missing
    if failure.result.fault == "syntax":  # It may be only a draft of something that did run.
        return missing in failure.sets
    assert failure.result.place
    line = failure.result.place.text
    if re.search(SETS_ANY_NAME, line):
        may_set_exercise = fingerprint(line) not in found.given
        return bool(missing) or (may_set_exercise and not found.defines(report.task.name))
    attempts = [one for one in found.attempts_at(report.task.name) if found.is_own(one)]
    needs = {name for one in attempts for name in one.needs if name not in puzzle.tasks}
    needs.add(report.task.name if report.verdict == "not-written" else missing)
    return not needs.isdisjoint(failure.sets)


def unmarked_work(task: Task, found: CellResults) -> str:
    """Words for any code that may be the answer to an exercise that seems not to be written."""
    others = found.others_at(task.name)
    others += [one for one in found.attempts_at(task.name) if found.may_be_given(one)]
    if others:
        return f"a function called {others[-1].name}"
    for name, cell in found.cells.items():
        text = re.split(r"(?i)<summary>[^<]*solution", cell.source)[0]  # A whole lesson has ours.
        if any(draft.is_filled_in for draft in found.drafts(task.name, text)):
            return f"one in {name} that we could not run"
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
            if fingerprint("".join(cell.source for cell in other.cells.values())) in user.given:
                skipped[name] = "it came with the homework"
            elif not is_own_file(other, user, everyone):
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
