"""Checking a function: first the verdict, and then the line with the mistake."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from puzzlelib.classroom.checker.failure_search import FailureSearch, inputs_to_try, same_result
from puzzlelib.classroom.checker.function_runner import FunctionRunner
from puzzlelib.classroom.checker.packing import PackedFunction
from puzzlelib.classroom.checker.report import CheckResult
from puzzlelib.classroom.checker.run_result import FATAL_FAULTS, MarkingLimits, RunResult
from puzzlelib.classroom.checker.wrong_line.find import find_wrong_line
from puzzlelib.classroom.checker.wrong_line.repair import find_repair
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
        cases = inputs_to_try(puzzle, task, None)
        outcome = judge(runner, cases, show_progress)
        outcome = replace(outcome, note=code.note, as_text=runner.as_text)
        input = outcome.input
        if input is None or outcome.result.fault == "unsteady":
            return outcome
        show_progress("Looking for the line")
        # Marking forbids calls to our solvers. But a repair may put our `fits` in place of the
        # student's, so from here on they are allowed.
        runner.forbidden = frozenset()
        with suppress(Exception):  # Whatever goes wrong here, the student still gets the report.
            recording = runner.record(input, outcome.result)
            outcome = replace(outcome, recording=recording)
            if same_result(task, recording.result, outcome.result):
                repair = find_repair(runner, recording, [input, *cases])
                wrong_line = find_wrong_line(runner, input, recording, repair)
                outcome = replace(outcome, repair=repair, wrong_line=wrong_line)
        return outcome


def judge(
    runner: FunctionRunner[InputType], cases: list[InputType], show_progress: ShowProgress
) -> CheckResult[InputType]:
    """The verdict on a function, without a search for the line."""
    task = runner.task
    if failed_start := runner.load():
        return CheckResult(task, failed_start)
    outcome = FailureSearch(task, runner, cases, SHRINK_RUNS, show_progress).check()
    if outcome.input is None:
        return outcome
    if runner.unwritten:
        detail = f"It needs {join_with_and(runner.unwritten)}, which you have not written yet."
        return CheckResult(task, RunResult(fault="not-written", detail=detail))
    if outcome.result.fault in FATAL_FAULTS:
        return outcome
    if detail := explain_if_helper(runner):
        return CheckResult(task, RunResult(fault="helper", detail=detail))
    return outcome


def explain_if_helper(runner: FunctionRunner[InputType]) -> str:
    """Why the function seems to be one of the puzzle's helpers and not a solution, or ""."""
    for helper in runner.task.helpers:
        ours = helper.function
        if ours.__name__ == runner.task.name.removeprefix("my_"):
            continue  # This helper is the exercise.
        if all(runner.try_on(*example).answer == [ours(*example)] for example in helper.examples):
            example = helper.examples[0]
            given = join_with_and([repr(argument) for argument in example])
            evidence = f"Given {given}, it returns {ours(*example)!r}."
            return f"{evidence} So it is a helper that {helper.does}."
    return ""
