"""Marking one hand-in. docs/homework.md explains the four rules:

1. The best attempt counts.
2. Each step is marked by itself.
3. The teacher's own code earns nothing.
4. If we may be the cause of a failure, there is no score. doubts.py decides that.
"""

import inspect
import os
import posixpath
import re
import shutil
from collections.abc import Iterator
from contextlib import suppress
from copy import copy
from dataclasses import replace
from functools import cache
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event

from puzzlelib.core.errors import InputError
from puzzlelib.core.wording import join_with_and, shorten
from puzzlelib_classroom.checker.check import with_wrong_line
from puzzlelib_classroom.checker.confinement import REFUSED_LOG, USED_LOG
from puzzlelib_classroom.checker.packing import PackedFunction, pack
from puzzlelib_classroom.checker.report import Report
from puzzlelib_classroom.checker.results import MarkingEnded, MarkingLimits, RunResult
from puzzlelib_classroom.homework.cells import (
    EXERCISES_COMMENT,
    FINGERPRINTS_COMMENT,
    CellResults,
    names_after,
    run_cells,
)
from puzzlelib_classroom.homework.doubts import describe_failure, with_doubts
from puzzlelib_classroom.homework.hand_ins import HandIn, portable_path, read_cells
from puzzlelib_classroom.homework.score import (
    FULL_SCORE,
    Mark,
    MarkedHandIn,
    mark_function,
    mark_program,
    not_marked,
)
from puzzlelib_classroom.homework.statements import without_comments
from puzzlelib_classroom.model.puzzle import Puzzle
from puzzlelib_classroom.model.task import Task

OPENS_STANDARD_INPUT = r"""open\((0|['"]/dev/stdin)"""  # As in open(0) or open("/dev/stdin").
MOST_REFUSALS_NOTED = 3
MOST_COPIED = 1_000_000  # Bytes in one of the files beside a hand-in.


def mark_hand_in(
    puzzle: Puzzle, hand_in: HandIn, files: list[HandIn], seconds: int, stopped: Event
) -> MarkedHandIn:
    """A hand-in's marks. `files` are all the files of the class."""
    whole = puzzle.task
    marked = MarkedHandIn(hand_in, [])
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        limits = MarkingLimits(Path(scratch, "hand-in").resolve(), seconds, stopped)
        try:
            limits.end_if_stopped()
            marked.cells, marked.given = read_cells(hand_in)
            limits.folder.mkdir()
            copy_neighbours(hand_in, files, limits.folder)
            script = hand_in.short_name if hand_in.is_script else ""
            found = run_cells(puzzle, marked.cells, copy(limits), script)
            marked.given.update(names_after(FINGERPRINTS_COMMENT, found.source))
            found.given = marked.given
            marker = Marker(puzzle, hand_in, found, limits)
            marked.marks = [marker.mark_exercise(task) for task in marker.tasks]
            limits.end_if_stopped()
            last = marked.marks[-1]
            is_another_form = bool(last.score) or last.report.is_program
            marked.has_solution = found.defines(whole.name) or is_another_form
        except InputError as error:
            result = RunResult(fault="unreadable", detail=str(error))
            marked.marks = [Mark(Report(whole, result), None)]
        except MarkingEnded as reason:
            marked.marks = [not_marked(whole, str(reason))]
        except Exception as error:  # Even a bug of ours must not stop the marking of other files.
            marked.marks = [not_marked(whole, f"puzzlelib failed: {error!r}")]
        for name in read_log(Path(scratch, USED_LOG)):
            marked.used.add(str(hand_in.folder.joinpath(*Path(name).parts)))
        for action in read_log(Path(scratch, REFUSED_LOG))[:MOST_REFUSALS_NOTED]:
            for mark in marked.marks:
                mark.add_note(f"This file tried to {shorten(action, 200)}, which we refused.")
    return marked


def copy_neighbours(hand_in: HandIn, files: list[HandIn], scratch: Path) -> None:
    """Copy the files beside and below a hand-in, which it might import or read.

    The class's own folder may hold the teacher's files, so from there only Python is copied.
    """
    in_subfolder = "/" in hand_in.name
    for file in files:
        is_wanted = file.is_script or (in_subfolder and file.kind == "other")
        if is_wanted and file.folder.is_relative_to(hand_in.folder):
            name = portable_path(posixpath.relpath(file.name, hand_in.folder))
            copy_if_small(file.path, scratch / name)


def copy_if_small(file: Path, copy: Path) -> None:
    with suppress(OSError):
        if file.stat().st_size <= MOST_COPIED and not file.is_symlink():
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, copy)


def read_log(path: Path) -> list[str]:
    """The different entries in one of confinement.py's logs."""
    entries = os.fsdecode(path.read_bytes()).split("\0") if path.exists() else []
    return [entry for entry in dict.fromkeys(entries) if entry]


class Marker:
    def __init__(
        self, puzzle: Puzzle, hand_in: HandIn, found: CellResults, limits: MarkingLimits
    ) -> None:
        self.puzzle = puzzle
        self.hand_in = hand_in
        self.found = found
        self.limits = limits
        self.tasks = [task for task in puzzle.tasks.values() if self.was_set(task)]
        self.steps_to_replace: list[Task] = []  # Those that fail, and those that the teacher gave.
        for task in puzzle.tasks.values():
            is_given = any(not found.is_own(one) for one in found.attempts_at(task.name))
            if is_given and task not in self.tasks:  # It may call our solver.
                self.steps_to_replace.append(task)

    def was_set(self, task: Task) -> bool:
        """Was this exercise in the student's homework?"""
        source = self.found.source
        listed = names_after(EXERCISES_COMMENT.format(self.puzzle.name), source)
        if any(name in self.puzzle.tasks for name in listed):
            return task.name in listed
        if not task.is_part:
            return True
        if self.hand_in.is_script:
            return self.found.defines(task.name)
        if any(attempt.cell for attempt in self.found.attempts_at(task.name)):
            return True
        # Homework of formats 2 and 3 always had these two, and named the others in a comment.
        always_set = task.name in ("my_pick", "my_merge") and "lesson.homework()" in source
        return always_set or f"{self.puzzle.name}.{task.check_name}" in source

    def mark_exercise(self, task: Task) -> Mark:
        """The mark of the best attempt. Of equal ones, the first that we tried."""
        marks = []
        limits = copy(self.limits)  # Each exercise has the full time.
        attempts = chain(self.mark_attempts(task, limits), self.mark_other_forms(task, limits))
        try:
            for mark in attempts:  # Each is run only when the loop reaches it.
                if mark.score == FULL_SCORE:
                    return mark
                marks.append(mark)
        except MarkingEnded as reason:
            marks = [not_marked(task, str(reason))]
        self.steps_to_replace.append(task)
        if all(mark.report.verdict in ("not-written", "signature") for mark in marks):
            marks += self.mark_syntax_errors(task)
        detail = f"There is no {task.name}."
        if self.found.attempts_at(task.name):
            detail = "It has only the code that the homework gave."
        unwritten = Mark(Report(task, RunResult(fault="not-written", detail=detail)), 0)
        best = max(marks, key=rank, default=unwritten)
        name = best.report.result.missing
        if name in self.puzzle.tasks and self.puzzle.tasks[name] not in self.tasks:
            return not_marked(task, f"It uses {name}, which was not in this homework.")
        if best.runner and best.report.input is not None:
            try:
                with best.runner:
                    best.report = with_wrong_line(self.puzzle, best.runner, best.report)
            except MarkingEnded as reason:  # The score is already known.
                best.add_note(f"We did not finish looking for the line with the mistake. {reason}")
        return with_doubts(self.puzzle, best, self.found)

    def mark_attempts(self, task: Task, limits: MarkingLimits) -> Iterator[Mark]:
        """A mark for each attempt, the latest first."""
        # A function that has not changed gives the same pickle, so it is only one attempt.
        attempts = {one.code.pickled: one for one in self.found.attempts_at(task.name)}
        for attempt in reversed(attempts.values()):
            for stand_ins in self.stand_ins_to_try(task, attempt.code):
                code = attempt.code._replace(stand_ins=stand_ins)
                mark = mark_function(self.puzzle, task, code, limits)
                if attempt.cell and len(attempts) > 1:
                    mark.add_note(f"We marked the attempt that {attempt.cell} checks.")
                if stand_ins:
                    mark.add_note(f"We used our code in place of {join_with_and(list(stand_ins))}.")
                # No given code passed in the homework. If it does now, its data was mended.
                if self.found.is_own(attempt) or mark.report.passed:
                    yield mark

    def stand_ins_to_try(self, task: Task, code: PackedFunction) -> list[dict[str, bytes]]:
        """Our functions for the steps that failed, then for no step, and then for all earlier ones.

        The last is for a step that passed, but that a scratch cell has spoiled since.
        """
        choices = []
        for steps in (self.steps_to_replace, [], self.tasks[: self.tasks.index(task)]):
            stand_ins = {}
            for step in steps:
                names = [step.name] + [one.name for one in self.found.attempts_at(step.name)]
                if used := [name for name in names if name in code.names]:
                    stand_ins[used[0]] = copy_of_ours(step)
            if stand_ins not in choices:
                choices.append(stand_ins)
        return choices

    def mark_syntax_errors(self, task: Task) -> Iterator[Mark]:
        for failure in self.found.failures:
            drafts = self.found.drafts(task.name, without_comments(failure.cell.source))
            if failure.result.fault == "syntax" and drafts:
                result = replace(failure.result, detail=describe_failure(failure.result))
                assert result.place
                # An error that is outside the function does not show that the function is wrong.
                lines = failure.cell.source.splitlines()[result.place.number - 1 :]
                is_inside = "".join(lines).startswith(("def ", "  ", "\t"))
                if is_inside:
                    is_certain = failure.student_saw or not any(x.is_filled_in for x in drafts)
                else:
                    is_certain = not any(draft.has_code for draft in drafts)
                yield Mark(Report(task, result), 0 if is_certain else None)

    def mark_other_forms(self, task: Task, limits: MarkingLimits) -> Iterator[Mark]:
        """Marks for a program, and for functions with other names."""
        if task.is_part:
            return
        opens_input = re.search(OPENS_STANDARD_INPUT, self.found.source)
        if self.hand_in.is_script and (self.found.asked_for_input or opens_input):
            yield mark_program(self.puzzle, self.hand_in.short_name, limits)
        if not self.found.attempts_at(task.name):
            for function in reversed(self.found.others_at(task.name)):
                mark = mark_function(self.puzzle, task, function.code, limits)
                mark.add_note(f"There is no {task.name}, so we marked {function.name}.")
                if mark.score != 0:  # With 0, it may be only a helper.
                    yield mark


def rank(mark: Mark) -> tuple[int, bool, bool]:
    """A larger rank is a better mark. Of two that score 0, a function that ran is the better."""
    score = 1 if mark.score is None else mark.score  # It might be right, but it hides no score.
    return score, mark.report.verdict != "not-written", mark.report.verdict != "signature"


@cache
def copy_of_ours(step: Task) -> bytes:
    """Our function for a step, pickled. It is a copy, so calling it is not calling puzzlelib."""
    file = inspect.getfile(step.ours)
    names: dict[str, object] = {"__name__": "__main__"}
    exec(compile(Path(file).read_text("utf-8"), file, "exec"), names)
    return pack(names[step.ours.__name__]).pickled
