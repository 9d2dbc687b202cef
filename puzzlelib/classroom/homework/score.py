"""A mark from 0 to 100. Each of an exercise's 20 fixed tests is worth 5."""

from collections.abc import Callable
from contextlib import suppress

from puzzlelib.classroom.checker.run_result import OutOfTime, RunResult
from puzzlelib.classroom.model.generics import InputType
from puzzlelib.classroom.model.task import Task

POINTS_PER_TEST = 5
FULL_SCORE = 100
TEST_LINES = 500_000  # A function that runs more lines than this on one test has failed it.
BEST_SCORE_WITHOUT_PASS = 95  # The check has more tests than these 20, and one of those failed.


def score_tests(task: Task[InputType]) -> list[InputType]:
    return [task.reduce_input(input) for input in task.scored_inputs()]


def run_tests(task: Task[InputType], run: Callable[[InputType], RunResult]) -> list[RunResult]:
    """A result for each test, or for as many as there is time for."""
    results = []
    with suppress(OutOfTime):
        for input in score_tests(task):
            results.append(run(input))
    return results


def score_of(task: Task[InputType], results: list[RunResult]) -> int:
    """The score of a solution that did not pass."""
    score = 0
    for input, result in zip(score_tests(task), results, strict=False):
        if task.accepts(input, result.answer):
            score += POINTS_PER_TEST
    return min(score, BEST_SCORE_WITHOUT_PASS)
