"""Marks, and how one attempt gets its score from 0 to 100. Each of 20 fixed tests is worth 5."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from puzzlelib_classroom.checker import solver_guard
from puzzlelib_classroom.checker.check import find_verdict
from puzzlelib_classroom.checker.function_runner import FunctionRunner
from puzzlelib_classroom.checker.packing import PackedFunction
from puzzlelib_classroom.checker.processes import TOO_BUSY, python_command
from puzzlelib_classroom.checker.program_runner import ProgramRunner, check_program
from puzzlelib_classroom.checker.report import Report
from puzzlelib_classroom.checker.results import MarkingLimits, RunResult
from puzzlelib_classroom.homework.hand_ins import Cell, HandIn
from puzzlelib_classroom.model.puzzle import Puzzle
from puzzlelib_classroom.model.task import Task

POINTS_PER_TEST = 5
FULL_SCORE = 100
TEST_LINES = 500_000  # A function that runs more lines than this on one test has failed it.
BEST_SCORE_WITHOUT_PASS = 95  # The check has more tests than these 20, and one of those failed.
SCORES_ZERO = ("calls-solver", "not-written", "signature")
# Code can get these errors here, although it works on the student's computer.
LOCAL_ERRORS = (
    "FileNotFoundError", "ImportError", "ModuleNotFoundError", "OSError", "PermissionError",
)  # fmt: skip


@dataclass
class Mark:
    report: Report
    score: int | None  # None if we cannot tell.
    # The results of the 20 tests that gave the score. They are run only if the check failed.
    tests: list[RunResult] = field(default_factory=list)
    runner: FunctionRunner | None = None  # Of a function. It can start again, to find the line.

    def add_note(self, text: str) -> None:
        """The teacher reads notes in the column `why`, and the student on the feedback page."""
        self.report = replace(self.report, note=f"{self.report.note} {text}".strip())


def not_marked(task: Task, reason: str) -> Mark:
    return Mark(Report(task, RunResult(fault="not-marked", detail=reason)), None)


@dataclass
class MarkedHandIn:
    hand_in: HandIn
    marks: list[Mark]  # One for each exercise.
    cells: dict[str, Cell] = field(default_factory=dict)
    given: set[str] = field(default_factory=set)  # The fingerprints of the teacher's code.
    used: set[str] = field(default_factory=set)  # The names of the files that its code used.
    has_solution: bool = True  # To the whole puzzle. If not, it may be only a helper file.


def mark_function(puzzle: Puzzle, task: Task, code: PackedFunction, limits: MarkingLimits) -> Mark:
    with FunctionRunner(task, code, limits) as runner:
        report = find_verdict(puzzle, runner)
        runner.reset()
        mark = with_score(report, lambda input: runner.run(input, TEST_LINES))
    return replace(mark, runner=runner)


def mark_program(puzzle: Puzzle, script: str, limits: MarkingLimits) -> Mark:
    """Mark a .py file that reads the contest's input and prints its output."""
    task = puzzle.task
    command = [*python_command(solver_guard.__name__, confined=True), script, *task.solvers]
    report = check_program(puzzle, command, marking=limits)
    with ProgramRunner(puzzle, command, limits) as runner:
        return with_score(report, runner.run)


def with_score(report: Report, run: Callable[[Any], RunResult]) -> Mark:
    """The mark for a finished check. `run` runs the student's code on one input."""
    if report.passed:
        return Mark(report, FULL_SCORE)
    if report.verdict in SCORES_ZERO:
        return Mark(report, 0)
    mark = Mark(report, None)
    if report.input is not None:  # If it is None, the function could not be sent or loaded.
        mark.tests = [run(input) for input in score_tests(report.task)]
        if not any(may_work_elsewhere(one) for one in [report.result, *mark.tests]):
            mark.score = score_of(report.task, mark.tests)
    if mark.score is None:
        mark.add_note("We could not run it properly here, but it may work on another computer.")
    return mark


def may_work_elsewhere(result: RunResult) -> bool:
    needs_newer_module = "AttributeError: module" in result.detail  # These are Python's words.
    return result.error in LOCAL_ERRORS or needs_newer_module or result.detail == TOO_BUSY


def score_tests(task: Task) -> list[Any]:
    return [task.reduce_input(input) for input in task.scored_inputs()]


def score_of(task: Task, results: list[RunResult]) -> int:
    """The score of a solution that did not pass."""
    if all(result.answer == results[0].answer for result in results):
        return 0  # The same answer to every test is right only by chance.
    score = 0
    for input, result in zip(score_tests(task), results, strict=True):
        if task.accepts(input, result.answer):
            score += POINTS_PER_TEST
    return min(score, BEST_SCORE_WITHOUT_PASS)
