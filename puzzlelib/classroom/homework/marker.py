"""Marking one hand-in: which exercises get a mark, and which of its functions answers each."""

import re
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event
from typing import Any, Generic

from puzzlelib.classroom.checker.check_result import CheckResult
from puzzlelib.classroom.checker.run_result import OutOfTime, RunResult
from puzzlelib.classroom.homework.cells import Attempt, CellResults, run_cells
from puzzlelib.classroom.homework.hand_ins import HandIn, cells_of
from puzzlelib.classroom.homework.marks import Mark, MarkedHandIn
from puzzlelib.classroom.homework.notes import (
    describe_failure,
    note_failed_cells,
    note_other_attempts,
)
from puzzlelib.classroom.homework.score import FULL_SCORE
from puzzlelib.classroom.homework.timed_checker import TimedChecker
from puzzlelib.classroom.model.contract import Puzzle
from puzzlelib.classroom.model.generics import InputType
from puzzlelib.classroom.model.task import Task
from puzzlelib.core.errors import InputError
from puzzlelib.core.wording import join_with_and, plural

OPENS_STANDARD_INPUT = r"""open\((0|['"]/dev/stdin)"""  # As in open(0) or open("/dev/stdin").


def mark_hand_in(
    puzzle: Puzzle[InputType, Any], hand_in: HandIn, seconds: int, stopped: Event
) -> MarkedHandIn:
    """A hand-in's marks. If it cannot be marked, it gets one mark that says why."""
    cells: dict[str, str] = {}
    try:
        if stopped.is_set():
            raise OutOfTime
        cells = cells_of(hand_in)
        with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            checker = TimedChecker(puzzle, Path(scratch).resolve(), seconds, stopped)
            found = run_cells(puzzle, hand_in, cells, checker.check_limits)
            return Marker(hand_in, cells, found, checker).mark()
    except InputError as error:
        result = RunResult(fault="unreadable", detail=str(error))
    except OutOfTime:
        if stopped.is_set():
            detail = "The marking was stopped before this file was done."
        else:
            limit = plural(seconds, "second")
            detail = f"Its code used its part of the time limit ({limit} in all) before any check."
        result = RunResult(fault="not-marked", detail=detail)
    except Exception as error:  # Even a bug of ours must not stop the marking of the other files.
        result = RunResult(fault="not-marked", detail=f"puzzlelib failed: {error!r}")
    return MarkedHandIn(hand_in, [Mark(CheckResult(puzzle.kit().task, result), None)], cells)


class Marker(Generic[InputType]):
    """Marks one hand-in whose cells have run. docs/homework.md gives these rules as tables."""

    def __init__(
        self,
        hand_in: HandIn,
        cells: dict[str, str],
        found: CellResults,
        checker: TimedChecker[InputType],
    ) -> None:
        self.hand_in = hand_in
        self.cells = cells
        self.found = found
        self.checker = checker
        self.puzzle = checker.puzzle
        self.whole = self.puzzle.kit().task  # The exercise to solve the whole puzzle.
        self.parts = [part for part in self.puzzle.kit().parts if self.was_assigned(part)]

    def mark(self) -> MarkedHandIn:
        tasks = [*self.parts, self.whole]
        marks: list[Mark] = []
        for task in tasks:
            self.checker.share_time(exercises_left=len(tasks) - len(marks))
            marks.append(self.mark_exercise(task))
        self.checker.share_time(exercises_left=1)
        for mark in marks:  # This comes last, because it takes time and changes no score.
            note_other_attempts(mark, self.found, self.checker)
        if self.checker.stopped.is_set():
            raise OutOfTime
        has_solution = self.has_solution(marks[-1])
        return MarkedHandIn(self.hand_in, marks, self.cells, self.found.imported, has_solution)

    def was_assigned(self, part: Task[InputType]) -> bool:
        """Was this smaller exercise in the student's homework?"""
        if self.found.checks_of(part.name):
            return True
        if not part.check_name:  # Every edition of the notebook has this exercise.
            return not self.hand_in.is_script or bool(self.found.unchecked_for(part.name))
        if any(part.check_name in cell for cell in self.cells.values()):
            return True
        if not self.hand_in.is_script or self.found.checks:
            return False
        # One name, such as my_pile, may be only a helper in older homework. So we need them all.
        return all(self.found.unchecked_for(task.name) for task in self.puzzle.kit().parts)

    def has_solution(self, whole_mark: Mark) -> bool:
        """Does the file try to solve the whole puzzle?"""
        if self.found.checks_of(self.whole.name) or self.has_named_function(self.whole):
            return True
        return bool(whole_mark.score) or whole_mark.outcome.is_program

    def has_named_function(self, task: Task[InputType]) -> bool:
        """Is there an unchecked function with the exercise's name, or a `class Solution`?"""
        functions = self.found.unchecked_for(task.name)
        return any(function.name in (task.name, "Solution") for function in functions)

    def mark_exercise(self, task: Task[InputType]) -> Mark:
        if checks := self.found.checks_of(task.name):
            mark = self.checker.mark_function(task, checks[-1].code)
        else:
            mark = self.mark_without_check(task)
        outcome = mark.outcome
        is_explained = outcome.has_small_repair or outcome.mistake is not None
        if mark.score == FULL_SCORE or is_explained or outcome.is_program:
            return mark
        other_puzzle = self.found.other_puzzle
        if other_puzzle and not self.found.checks:
            detail = f"Its checks are for {other_puzzle}, and not for {self.puzzle.name}."
            return not_marked(task, detail)
        note_failed_cells(mark, self.found.failures)
        return mark

    def mark_without_check(self, task: Task[InputType]) -> Mark:
        """Mark a function, or else the file as a program, or else the cell that failed."""
        mark = self.mark_unchecked_function(task)
        if mark.score == FULL_SCORE:
            return mark
        if self.has_named_function(task) and mark.outcome.result.fault != "signature":
            return mark
        if task is self.whole and self.is_program():
            path = self.hand_in.path
            as_program = self.checker.mark_program(path.name, self.source(), path.parent.resolve())
            if (mark.score or 0) > (as_program.score or 0):
                return mark
            return as_program
        if mark.score:
            return mark
        for failure in reversed(self.found.failures):
            if self.prevented_definition(failure, task):
                result = replace(failure, detail=describe_failure(failure))
                return Mark(CheckResult(task, result), 0)
        return mark

    def mark_unchecked_function(self, task: Task[InputType]) -> Mark:
        functions = self.possible_solutions(task)
        if not functions:
            result = RunResult(fault="not-written", detail=f"There is no {task.name}.")
            return Mark(CheckResult(task, result), 0)
        if len(functions) > 1:
            names = join_with_and([function.name for function in functions])
            return not_marked(task, f"There is no check, and {names} could each be the solution.")
        mark = self.checker.mark_function(task, functions[0].code)
        if not (self.hand_in.is_script and self.has_named_function(task)):
            mark.add_note(f"No check of {task.name} ran, so {functions[0].name} was marked.")
        if mark.outcome.result.fault == "helper":
            mark.score = None  # The rest of the solution may be in a form that we do not run.
        return mark

    def possible_solutions(self, task: Task[InputType]) -> list[Attempt]:
        """The unchecked functions that could be the answer to an exercise."""
        functions = self.found.unchecked_for(task.name)
        if task is self.whole:  # The answer to a smaller exercise is no answer to this one.
            part_names = [part.name for part in self.parts]
            functions = [function for function in functions if function.name not in part_names]
        if len(functions) <= 1:
            return functions
        answering = [
            function for function in functions if self.checker.gives_answers(task, function.code)
        ]
        return answering or functions

    def prevented_definition(self, failure: RunResult, task: Task[InputType]) -> bool:
        """Could this failure be the reason why the exercise's function does not exist?"""
        assert failure.place
        if self.hand_in.is_script:
            return failure.fault == "syntax" or failure.place.text.startswith(("def ", "class "))
        names = f"{task.name}|Solution" if task is self.whole else task.name
        cell_name = failure.place.function  # See CellResults.failures.
        cell = self.cells[cell_name]
        return bool(re.search(rf"(def|class)\s+({names})\b", cell))

    def is_program(self) -> bool:
        """Is the hand-in a .py file that reads standard input?"""
        if not self.hand_in.is_script:
            return False
        return self.found.asked_for_input or bool(re.search(OPENS_STANDARD_INPUT, self.source()))

    def source(self) -> str:
        return "".join(self.cells.values())


def not_marked(task: Task[InputType], detail: str) -> Mark:
    return Mark(CheckResult(task, RunResult(fault="not-marked", detail=detail)), None)
