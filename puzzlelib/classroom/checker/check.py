"""Checking a function: first the verdict, and then the line with the mistake."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from puzzlelib.classroom.checker.failure_search import FailureSearch, inputs_to_try, same_result
from puzzlelib.classroom.checker.function_runner import FunctionRunner
from puzzlelib.classroom.checker.packing import PackedFunction
from puzzlelib.classroom.checker.report import CheckResult
from puzzlelib.classroom.checker.run_result import MarkingEnded, MarkingLimits, RunResult
from puzzlelib.classroom.checker.wrong_line.find import find_wrong_line
from puzzlelib.classroom.checker.wrong_line.lesson import lesson_solutions
from puzzlelib.classroom.checker.wrong_line.repair import find_repairs
from puzzlelib.classroom.model.contract import Puzzle
from puzzlelib.classroom.model.generics import InputType
from puzzlelib.classroom.model.task import Task
from puzzlelib.classroom.progress import ShowProgress, ignore_progress
from puzzlelib.core.wording import join_with_and

SHRINK_RUNS = 3000  # The most smaller inputs that are tried, after a failure.


def check_function(
    puzzle: Puzzle[InputType, Any],
    task: Task[InputType],
    code: PackedFunction,
    show_progress: ShowProgress = ignore_progress,
    marking: MarkingLimits | None = None,
) -> CheckResult[InputType]:
    """The verdict on a function, and the line with its mistake if that can be found."""
    with FunctionRunner(task, code, marking) as runner:
        if failed_start := runner.load():
            return CheckResult(task, failed_start, note=code.note)
        cases = inputs_to_try(puzzle, task, None)
        outcome = FailureSearch(task, runner, cases, SHRINK_RUNS, show_progress).check()
        if outcome.input is not None and runner.unwritten:
            detail = f"It needs {join_with_and(runner.unwritten)}, which you have not written yet."
            outcome = CheckResult(task, RunResult(fault="not-written", detail=detail))
        outcome = replace(outcome, note=code.note, as_text=runner.as_text)
        input = outcome.input
        if input is None or outcome.result.fault == "unsteady":
            return outcome
        show_progress("Looking for the line")
        with warning_of_our_faults():
            recording = runner.record(input, outcome.result)
            outcome = replace(outcome, recording=recording)
            if same_result(task, recording.result, outcome.result):
                repairs = find_repairs(runner, recording, [input, *cases], lesson_solutions(puzzle))
                finding = find_wrong_line(runner, input, recording, repairs)
                outcome = replace(outcome, repairs=repairs, finding=finding)
        return outcome


@contextmanager
def warning_of_our_faults() -> Iterator[None]:
    """If our search for the line fails, the student still gets the report. Our tests fail."""
    try:
        yield
    except MarkingEnded:
        raise
    except Exception as error:
        message = f"puzzlelib failed to look for the line. This is not your mistake. {error!r}"
        warnings.warn(message, RuntimeWarning, stacklevel=1)
