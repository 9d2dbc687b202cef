"""Checking a function: first the verdict, and then the line with the mistake."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from puzzlelib.core.wording import join_with_and
from puzzlelib_classroom.checker.failure_search import FailureSearch, inputs_to_try, same_result
from puzzlelib_classroom.checker.function_runner import FunctionRunner
from puzzlelib_classroom.checker.packing import PackedFunction
from puzzlelib_classroom.checker.report import Report
from puzzlelib_classroom.checker.results import MarkingEnded, RunResult
from puzzlelib_classroom.checker.wrong_line.find import find_wrong_line
from puzzlelib_classroom.checker.wrong_line.repair import find_repairs, lesson_solutions
from puzzlelib_classroom.model.puzzle import Puzzle
from puzzlelib_classroom.model.task import Task
from puzzlelib_classroom.progress import show_progress

SHRINK_RUNS = 3000  # The most smaller inputs that are tried, after a failure.
OUT_OF_TIME = "Our search for the line with the mistake ran out of time."


def check_function(puzzle: Puzzle, task: Task, code: PackedFunction) -> Report:
    """The verdict on a function, and the line with its mistake if that can be found."""
    with FunctionRunner(task, code) as runner:
        report = find_verdict(puzzle, runner)
        return with_wrong_line(puzzle, runner, report)


def find_verdict(puzzle: Puzzle, runner: FunctionRunner) -> Report:
    task = runner.task
    if failed_start := runner.load():
        return Report(task, failed_start, note=runner.code.note)
    cases = inputs_to_try(puzzle, task, None)
    report = FailureSearch(task, runner, cases, SHRINK_RUNS).check()
    if report.input is not None and runner.blank_helpers:
        used = runner.record(report.input, report.result).names_used()
        if needed := sorted(used.intersection(runner.blank_helpers)):
            detail = f"It needs {join_with_and(needed)}, which you have not written yet."
            report = Report(task, RunResult(fault="not-written", detail=detail))
    return replace(report, note=runner.code.note, as_text=runner.as_text)


def with_wrong_line(puzzle: Puzzle, runner: FunctionRunner, report: Report) -> Report:
    input = report.input
    if input is None or report.result.fault == "unsteady":
        return report
    show_progress("Looking for the line")
    with warning_of_our_faults():
        recording = runner.record(input, report.result)
        report = replace(report, recording=recording)
        if same_result(report.task, recording.result, report.result):
            inputs = [input, *inputs_to_try(puzzle, report.task, None)]
            solutions = lesson_solutions(puzzle)
            report.repairs, out_of_time = find_repairs(runner, recording, inputs, solutions)
            if out_of_time and not report.repairs:
                report.note = f"{report.note} {OUT_OF_TIME}".strip()
            report.finding = find_wrong_line(runner, input, recording, report.repairs)
    return report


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
