"""Checking and scoring a student's functions or program, within one hand-in's time limit."""

import sys
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from threading import Event
from typing import Any, Generic

from puzzlelib.classroom.checker import solver_guard
from puzzlelib.classroom.checker.check import check_function, judge
from puzzlelib.classroom.checker.check_result import CheckResult
from puzzlelib.classroom.checker.function_runner import FunctionRunner
from puzzlelib.classroom.checker.inputs import inputs_to_try
from puzzlelib.classroom.checker.packing import PackedFunction
from puzzlelib.classroom.checker.program_runner import ProgramRunner, check_program
from puzzlelib.classroom.checker.run_result import MarkingLimits, OutOfTime, RunResult
from puzzlelib.classroom.checker.verdicts import Verdict
from puzzlelib.classroom.homework.marks import Mark
from puzzlelib.classroom.homework.score import (
    FULL_SCORE,
    TEST_LINES,
    run_tests,
    score_of,
    score_tests,
)
from puzzlelib.classroom.model.contract import Puzzle
from puzzlelib.classroom.model.generics import InputType
from puzzlelib.classroom.model.task import Task
from puzzlelib.core.wording import plural


class TimedChecker(Generic[InputType]):
    """Runs the student's code in the folder `scratch`, for at most `seconds` in all."""

    def __init__(
        self, puzzle: Puzzle[InputType, Any], scratch: Path, seconds: int, stopped: Event
    ) -> None:
        self.puzzle = puzzle
        self.scratch = scratch
        self.seconds = seconds
        self.stopped = stopped
        self.deadline = time.monotonic() + seconds
        self.share_time(exercises_left=1)

    def share_time(self, exercises_left: int) -> None:
        """Give the next exercise an equal share of the time that is left.

        Its check may use two thirds of that, so that a slow check leaves time for the score.
        """
        now = time.monotonic()
        share = (self.deadline - now) / exercises_left
        self.check_limits = MarkingLimits(self.scratch, now + share * 2 / 3, self.stopped)
        self.score_limits = MarkingLimits(self.scratch, now + share, self.stopped)

    def mark_function(self, task: Task[InputType], code: PackedFunction) -> Mark:
        try:
            outcome = check_function(self.puzzle, task, code, marking=self.check_limits)
        except OutOfTime:
            outcome = self.out_of_time(task)
        with FunctionRunner(task, code, self.score_limits) as runner:
            return with_score(outcome, lambda input: runner.run(input, TEST_LINES))

    def mark_program(self, name: str, source: str, original_folder: Path) -> Mark:
        """Mark a .py file that reads the contest's input and prints its output."""
        task = self.puzzle.kit().task
        (self.scratch / name).write_text(source, "utf-8")
        # -P: do not import from solver_guard.py's folder. -B: write no __pycache__ folders.
        command = [sys.executable, "-PB", solver_guard.__file__, name, " ".join(task.solvers)]
        command += [str(self.scratch), str(original_folder)]  # It may import from these.
        try:
            outcome = check_program(self.puzzle, command, marking=self.check_limits)
        except OutOfTime:
            outcome = replace(self.out_of_time(task), is_program=True)
        with ProgramRunner(task, self.puzzle.output, command, self.score_limits) as runner:
            return with_score(outcome, runner.run)

    def verdict_of(self, task: Task[InputType], code: PackedFunction) -> Verdict:
        """Only the verdict, which is quicker to find than a whole mark."""
        with FunctionRunner(task, code, self.check_limits) as runner:
            return judge(runner, inputs_to_try(self.puzzle, task, None)).verdict

    def gives_answers(self, task: Task[InputType], code: PackedFunction) -> bool:
        """Does the function return an answer, right or wrong, for any of the first three tests?"""
        tests = score_tests(task)[:3]
        with FunctionRunner(task, code, self.check_limits) as runner:
            return any(runner.run(input, TEST_LINES).answer is not None for input in tests)

    def out_of_time(self, task: Task[InputType]) -> CheckResult[InputType]:
        limit = f"the time limit for one hand-in ({plural(self.seconds, 'second')} in all)"
        result = RunResult(fault="timeout", detail=f"Its check used its part of {limit}.")
        return CheckResult(task, result)


def with_score(outcome: CheckResult[InputType], run: Callable[[InputType], RunResult]) -> Mark:
    """The mark for a finished check. `run` runs the student's code on one input."""
    if outcome.passed:
        return Mark(outcome, FULL_SCORE)
    if outcome.result.fault in ("calls-solver", "not-written", "helper"):
        return Mark(outcome, 0)
    results = run_tests(outcome.task, run)
    mark = Mark(outcome, score_of(outcome.task, results), results)
    untried = len(score_tests(outcome.task)) - len(results)
    if untried:
        mark.score = None
        mark.add_note(f"There was no time for {untried} of the tests that give the score.")
    return mark
