"""Marking one hand-in. docs/homework.md explains the three rules:

1. The best attempt counts.
2. Each step is marked by itself.
3. If we may be the cause of a failure, there is no score.
"""

import inspect
import os
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event
from typing import Any

from puzzlelib.classroom.checker.check_result import CheckResult
from puzzlelib.classroom.checker.confinement import REFUSED_LOG, USED_LOG
from puzzlelib.classroom.checker.packing import PackedFunction, pack
from puzzlelib.classroom.checker.run_result import MarkingEnded, MarkingLimits, RunResult
from puzzlelib.classroom.checker.verdicts import MEANINGS
from puzzlelib.classroom.homework.cells import CellRunner, Request
from puzzlelib.classroom.homework.hand_ins import HandIn, read_cells
from puzzlelib.classroom.homework.marks import Mark, MarkedHandIn, not_marked
from puzzlelib.classroom.homework.score import FULL_SCORE, mark_function, mark_program
from puzzlelib.classroom.homework.sharing import copy_neighbours
from puzzlelib.classroom.model.contract import Puzzle
from puzzlelib.classroom.model.task import Task
from puzzlelib.classroom.paths import lesson_file
from puzzlelib.core.errors import InputError
from puzzlelib.core.wording import join_with_and, shorten

OPENS_STANDARD_INPUT = r"""open\((0|['"]/dev/stdin)"""  # As in open(0) or open("/dev/stdin").
PASSED = "gave the right answer on all"  # Every release has put this in a report of a pass.
MOST_NOTED = 3  # Of the cells that failed, and of the actions that were refused.


def mark_hand_in(
    puzzle: Puzzle[Any, Any], hand_in: HandIn, files: list[HandIn], seconds: int, stopped: Event
) -> MarkedHandIn:
    """A hand-in's marks. `files` are all the files of the class."""
    whole = puzzle.kit().task
    marked = MarkedHandIn(hand_in, [])
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        limits = MarkingLimits(Path(scratch, "hand-in").resolve(), seconds, stopped)
        try:
            limits.end_if_stopped()
            marked.cells, outputs = read_cells(hand_in)
            limits.folder.mkdir()
            copy_neighbours(hand_in, files, limits.folder)
            marker = Marker(puzzle, hand_in, marked.cells, outputs, limits)
            marked.marks = marker.mark_all()
            marked.has_solution = marker.has_solution(marked.marks[-1])
        except InputError as error:
            result = RunResult(fault="unreadable", detail=str(error))
            marked.marks = [Mark(CheckResult(whole, result), None)]
        except MarkingEnded as reason:
            marked.marks = [not_marked(whole, str(reason))]
        except Exception as error:  # Even a bug of ours must not stop the marking of other files.
            marked.marks = [not_marked(whole, f"puzzlelib failed: {error!r}")]
        for name in read_log(Path(scratch, USED_LOG)):
            marked.used.add((hand_in.folder / Path(name).as_posix()).as_posix())
        for action in read_log(Path(scratch, REFUSED_LOG))[:MOST_NOTED]:
            for mark in marked.marks:
                mark.add_note(f"This file tried to {shorten(action, 200)}, which we refused.")
    return marked


def read_log(path: Path) -> list[str]:
    """The different entries in one of confinement.py's logs."""
    entries = os.fsdecode(path.read_bytes()).split("\0") if path.exists() else []
    return [entry for entry in dict.fromkeys(entries) if entry]


class Marker:
    def __init__(
        self,
        puzzle: Puzzle[Any, Any],
        hand_in: HandIn,
        cells: dict[str, str],
        outputs: dict[str, str],
        limits: MarkingLimits,
    ) -> None:
        """Run the cells. `outputs` holds what each one showed to the student, as JSON."""
        self.puzzle = puzzle
        self.hand_in = hand_in
        self.cells = cells
        self.source = "\n".join(cells.values())
        self.outputs = outputs
        self.limits = limits  # The cells and each exercise get a fresh copy.
        tasks = [*puzzle.kit().parts, puzzle.kit().task]
        script = ""
        if hand_in.is_script:
            script = str(limits.folder / hand_in.short_name)
            Path(script).write_text(self.source, "utf-8")
        request = Request(cells, script, puzzle.name, [task.name for task in tasks], set())
        with CellRunner(request, replace(limits)) as runner:
            self.found = runner.run_all()
        self.tasks = [task for task in tasks if self.was_set(task)]
        # The student's functions that no attempt uses. The lesson's own, such as leftmost, are not.
        lesson = lesson_file(puzzle.kit().notebook).read_text("utf-8")
        self.spare = [one for one in self.found.attempts_at("") if f"def {one.name}(" not in lesson]

    def mark_all(self) -> list[Mark]:
        marks: list[Mark] = []
        for task in self.tasks:
            earlier_passed = all(mark.outcome.passed for mark in marks)
            marks.append(self.mark_exercise(task, earlier_passed))
        self.limits.end_if_stopped()
        return marks

    def was_set(self, task: Task[Any]) -> bool:
        """Was this exercise in the student's homework?"""
        attempts = self.found.attempts_at(task.name)
        if not task.is_part or any(attempt.cell for attempt in attempts):
            return True
        if self.hand_in.is_script:
            return bool(attempts)
        return not task.check_name or task.check_name in self.source

    def has_solution(self, whole: Mark) -> bool:
        """Does the file try to solve the whole puzzle?"""
        attempts = self.found.attempts_at(whole.outcome.task.name)
        return bool(attempts or whole.score or whole.outcome.is_program)

    def mark_exercise(self, task: Task[Any], earlier_passed: bool) -> Mark:
        marks = []
        try:
            for mark in self.mark_attempts(task, earlier_passed, replace(self.limits)):
                if mark.score == FULL_SCORE:
                    return mark
                marks.append(mark)
        except MarkingEnded as reason:
            return not_marked(task, str(reason))
        missing = RunResult(fault="not-written", detail=f"There is no {task.name}.")
        best = max(marks, key=rank, default=Mark(CheckResult(task, missing), 0))
        if doubt := self.doubt_about(best):
            if best.outcome.verdict == "not-written" or self.is_for_another_puzzle():
                best = not_marked(task, doubt)
            else:
                best.score = None
                best.add_note(doubt)
        if not (best.outcome.has_small_repair or best.outcome.mistake or best.outcome.is_program):
            others = [one for one in self.found.failures if one.place != best.outcome.result.place]
            for failure in others[:MOST_NOTED]:
                best.add_note(describe_failure(failure))
        return best

    def mark_attempts(
        self, task: Task[Any], earlier_passed: bool, limits: MarkingLimits
    ) -> Iterator[Mark]:
        """A mark for each attempt, the latest first. Of equal marks, the first one will count."""
        attempts = {one.code.pickled: one for one in self.found.attempts_at(task.name)}
        for attempt in reversed(attempts.values()):
            versions = [attempt.code]
            if stand_ins := self.stand_ins(task, attempt.code):
                versions.append(attempt.code._replace(stand_ins=stand_ins))
            for code in versions if earlier_passed else reversed(versions):
                mark = mark_function(self.puzzle, task, code, limits)
                if attempt.cell and len(attempts) > 1:
                    mark.add_note(f"We marked the attempt that {attempt.cell} checks.")
                if code.stand_ins:
                    names = join_with_and(list(code.stand_ins))
                    mark.add_note(f"We marked this step with our own {names}.")
                yield mark
        for failure in self.found.failures:
            if failure.fault == "syntax" and f"def {task.name}" in self.cells[cell_of(failure)]:
                outcome = CheckResult(task, replace(failure, detail=describe_failure(failure)))
                yield Mark(outcome, 0 if self.student_saw(failure) else None)
        reads_input = self.found.asked_for_input or re.search(OPENS_STANDARD_INPUT, self.source)
        if not task.is_part and self.hand_in.is_script and reads_input:
            yield mark_program(self.puzzle, self.hand_in.short_name, limits)
        if not task.is_part and not attempts:
            for function in reversed(self.spare):
                mark = mark_function(self.puzzle, task, function.code, limits)
                mark.add_note(f"There is no {task.name}, so we marked {function.name}.")
                if mark.score != 0:  # With 0, it may be only a helper.
                    yield mark

    def stand_ins(self, task: Task[Any], code: PackedFunction) -> dict[str, bytes]:
        """Our function for each earlier step that `code` uses, by the student's name for it."""
        stand_ins = {}
        for step in self.tasks[: self.tasks.index(task)]:
            names = [step.name] + [attempt.name for attempt in self.found.attempts_at(step.name)]
            if used := [name for name in names if name in code.names]:
                stand_ins[used[0]] = copy_of_ours(step)
        return stand_ins

    def is_for_another_puzzle(self) -> bool:
        return bool(self.found.other_puzzle) and not any(one.cell for one in self.found.attempts)

    def doubt_about(self, mark: Mark) -> str:
        """Why we may be the cause of a mark that is not a pass, or "" if we see no such reason."""
        outcome = mark.outcome
        task = outcome.task
        if outcome.verdict == "calls-solver":  # The student's own check allows that.
            return ""
        if self.is_for_another_puzzle():
            return f"Its checks are for {self.found.other_puzzle}, and not for {self.puzzle.name}."
        check = "check" + task.name.removeprefix("my") if task.is_part else "check("
        for cell, text in self.cells.items():
            if check in text and PASSED in self.outputs[cell]:
                return f"The report that is saved in {cell} says Passed, but our run does not."
        if outcome.verdict == "not-written":
            if self.spare:
                names = shorten(join_with_and([function.name for function in self.spare]), 100)
                return f"We found no finished {task.name}, but the file has {names}."
            if not task.is_part and not self.found.attempts_at(task.name) and self.source.strip():
                return f"The file has code, but we found no {task.name} and no other solution."
        is_explained = outcome.has_small_repair or outcome.is_program
        if outcome.verdict in ("not-written", "exception") and not is_explained:
            for failure in self.found.failures:
                is_the_same_bug = failure.detail == outcome.result.detail
                if not is_the_same_bug and not self.student_saw(failure):
                    return "Some of its code failed here, but may work on another computer."
        return ""

    def student_saw(self, failure: RunResult) -> bool:
        """Do the cell's saved outputs show the same kind of error?"""
        error_name, _, _ = failure.detail.partition(":")
        return f'"ename": "{error_name}"' in self.outputs[cell_of(failure)]


def rank(mark: Mark) -> tuple[int, bool, bool]:
    """A larger rank is a better mark. One with no score might be right, so it beats a wrong one."""
    score = FULL_SCORE if mark.score is None else mark.score
    return score, mark.outcome.verdict != "not-written", mark.outcome.verdict != "signature"


@cache
def copy_of_ours(step: Task[Any]) -> bytes:
    """Our function for a step, pickled. It is a copy, so calling it is not calling puzzlelib."""
    assert step.ours
    file = inspect.getfile(step.ours)
    names: dict[str, object] = {"__name__": "__main__"}
    exec(compile(Path(file).read_text("utf-8"), file, "exec"), names)
    return pack(names[step.ours.__name__]).pickled


def cell_of(failure: RunResult) -> str:
    assert failure.place
    return failure.place.function  # See CellResults.failures.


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
