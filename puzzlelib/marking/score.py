"""A mark from 0 to 100. Each of an exercise's 20 fixed tests is worth 5."""

from collections.abc import Callable
from contextlib import suppress

from puzzlelib.checker.result import OutOfTime, Result
from puzzlelib.core.contract import In
from puzzlelib.core.task import Task

POINTS = 5
TEST_LINES = 500_000  # A function that runs more lines than this on one test has failed it.
BEST_FAILURE = 95  # Only a pass scores 100.


def score_tests(task: Task[In]) -> list[In]:
    return [task.narrow(input) for input in task.scored()]


def run_tests(task: Task[In], run: Callable[[In], Result]) -> list[Result]:
    """A result for each test, or for as many as there is time for."""
    results = []
    with suppress(OutOfTime):
        for input in score_tests(task):
            results.append(run(input))
    return results


def score_of(task: Task[In], results: list[Result]) -> int:
    """The score of a solution that did not pass."""
    pairs = zip(score_tests(task), results, strict=False)
    right = sum(task.accepts(input, result.answer) for input, result in pairs)
    return min(POINTS * right, BEST_FAILURE)
