"""Finding an input that fails, naming its known mistake, and making the input smaller."""

from collections.abc import Callable
from copy import deepcopy
from functools import cache
from itertools import islice
from random import Random
from typing import Any, Protocol

from puzzlelib.core.wording import shorten
from puzzlelib_classroom.checker.report import Report
from puzzlelib_classroom.checker.results import FATAL_FAULTS, MEANINGS, RunResult
from puzzlelib_classroom.model.puzzle import Puzzle
from puzzlelib_classroom.model.task import Mistake, Task
from puzzlelib_classroom.progress import with_progress

FAULTS_NOT_CAUSED_BY_INPUT = ("not-written", "not-started", "syntax", "calls-solver")
FAILURES_TO_SHRINK = 8


class Runner(Protocol):
    """A FunctionRunner or a ProgramRunner."""

    def run(self, input: Any) -> RunResult: ...
    def reset(self) -> None: ...


@cache
def inputs_to_try(puzzle: Puzzle, task: Task, sample_size: int | None) -> list[Any]:
    """The presets and the exhaustive and random inputs, smallest first.

    With a `sample_size`, only about that many small inputs of each kind are kept.
    """
    random = Random(2026)
    found = list(puzzle.presets(include_upsetting=False).values())
    for kind in (list(task.exhaustive()), list(task.random(random))):
        large = [input for input in kind if task.is_large(input)]
        small = [input for input in kind if not task.is_large(input)]
        if sample_size and len(small) > sample_size:
            small = random.sample(small, sample_size) + inputs_that_show_mistakes(task, small)
        found += large + small
    reduced = [task.reduce_input(input) for input in found]
    # An input holds lists, so it cannot be in a set. Its text is used to remove the repeats.
    legal = {repr(input): input for input in reduced if not task.broken_rule(input)}
    return sorted(legal.values(), key=task.size)


def inputs_that_show_mistakes(task: Task, cases: list[Any]) -> list[Any]:
    """Enough inputs to recognise each known mistake. A sample might miss the rare ones."""
    found: list[Any] = []
    for mistake in task.mistakes:
        for version in mistake.versions:
            failures = (
                input for input in cases if not task.accepts(input, version(*task.arguments(input)))
            )
            found += islice(failures, task.failures_needed)
    return found


def same_result(task: Task, one: RunResult, other: RunResult) -> bool:
    return one.fault == other.fault and task.signature.same(one.answer or [], other.answer or [])


class FailureSearch:
    """Tests a function or a program on `cases`, and explains its first failure.

    Its work is limited by a number of runs and not by time, so it gives the same result every time.
    """

    def __init__(self, task: Task, runner: Runner, cases: list[Any], shrink_runs: int) -> None:
        self.task = task
        self.runner = runner
        self.cases = cases
        self.shrink_runs_left = shrink_runs
        self.results: dict[str, RunResult] = {}  # By the repr of each input that has been run.

    def check(self) -> Report:
        """The report on the first input that fails, or else a pass."""
        largest = self.cases[-1]
        for passed, input in enumerate(with_progress(self.cases, "Testing")):
            # A slow solution would spend a long time on the middle sizes, so try the largest first.
            if self.task.is_large(input) and self.result_of(largest).fault in FATAL_FAULTS:
                return self.explain_failure(largest, passed)
            if self.fails(input):
                return self.explain_failure(input, passed)
        return Report(self.task, RunResult(), tested=len(self.cases))

    def result_of(self, input: Any) -> RunResult:
        """The result for an input, which is run only the first time."""
        key = repr(input)
        if key not in self.results:
            self.results[key] = self.runner.run(input)
            if self.results[key].fault in FATAL_FAULTS:
                self.shrink_runs_left = 0  # More runs like this one would take too long.
        return self.results[key]

    def fails(self, input: Any) -> bool:
        result = self.result_of(input)
        return bool(result.fault) or not self.task.accepts(input, result.answer)

    def fails_quickly(self, input: Any) -> bool:
        return self.fails(input) and self.result_of(input).fault not in FATAL_FAULTS

    def explain_failure(self, input: Any, tested: int) -> Report:
        """Name the mistake and shrink the input, if the failure is quick and always the same."""
        result = self.result_of(input)
        if result.fault in FAULTS_NOT_CAUSED_BY_INPUT:
            return Report(self.task, result)
        if result.fault in FATAL_FAULTS:
            return Report(self.task, result, deepcopy(input), tested=tested)
        change = self.change_between_runs(input)
        if not change:
            mistake = self.known_mistake(input)
            input = self.smallest_failure(input)
            change = self.change_between_runs(input)
            if not change:
                return Report(self.task, self.result_of(input), deepcopy(input), mistake, tested)
        unsteady = RunResult(fault="unsteady", detail=change)
        return Report(self.task, unsteady, deepcopy(input), tested=tested)

    def change_between_runs(self, input: Any) -> str:
        """Run an input twice more, in a fresh process. Say how the result changed, or give ""."""
        first = self.result_of(input)
        self.runner.reset()
        for _ in range(2):
            later = self.runner.run(input)
            if not same_result(self.task, first, later):
                one, other = self.result_text(first), self.result_text(later)
                return f"One call gave {one}, and another gave {other}."
        return ""

    def result_text(self, result: RunResult) -> str:
        if result.fault:
            return f"no answer ({MEANINGS[result.fault].headline})"
        return shorten(self.task.answer_text(result.answer or []), 90)

    def known_mistake(self, failure: Any) -> Mistake | None:
        """The only known mistake that gives the student's answer on every input that is tried."""
        task = self.task
        possible = [(mistake, version) for mistake in task.mistakes for version in mistake.versions]
        others = [input for input in self.cases if input != failure and not task.is_large(input)]
        failures = 0
        for input in with_progress([failure, *others], "Looking for the cause"):
            possible = [
                (mistake, version)
                for mistake, version in possible
                if self.answers_like(mistake, version, input)
            ]
            if not possible:
                return None
            if self.fails(input):
                failures += 1
        mistakes = [mistake for mistake, _ in possible]
        names = {mistake.name for mistake in mistakes}
        if len(names) == 1 and failures >= task.failures_needed:
            return mistakes[0]
        return None

    def answers_like(self, mistake: Mistake, version: Callable[..., list[Any]], input: Any) -> bool:
        """Does the student's code give the same answer as one version of a known mistake?"""
        result = self.result_of(input)
        mistaken_answer = version(*self.task.arguments(input))
        if result.answer is None:  # Where a mistake leaves no answer, code returns None or raises.
            gave_up = result.fault in ("no-return", "no-output", "exception")
            return gave_up and not mistaken_answer and bool(self.task.solve(input))
        if self.task.signature.same(result.answer, mistaken_answer):
            return True
        return mistake.could_give is not None and mistake.could_give(result.answer, *input)

    def smallest_failure(self, first: Any) -> Any:
        """Shrink several failures and give the smallest, since one alone can get stuck."""
        failures = [first]
        later_cases = self.cases[self.cases.index(first) + 1 :]
        # These runs are extra. There are at most a fifth as many as for shrinking.
        for input in later_cases[: self.shrink_runs_left // 5]:
            enough = len(failures) == FAILURES_TO_SHRINK
            if enough or self.shrink_runs_left == 0 or self.task.is_large(input):
                break
            if self.fails_quickly(input):
                failures.append(input)
        shrunk = []
        for input in with_progress(failures, "Making the input smaller"):
            shrunk.append(self.shrink(input))
        return min(shrunk, key=self.task.size)

    def shrink(self, input: Any) -> Any:
        """Make an input smaller, one change at a time, for as long as it still fails."""
        while smaller := self.smaller_failure(input):
            input = smaller
        return input

    def smaller_failure(self, input: Any) -> Any:
        """A smaller legal input that is one change away, and that fails too."""
        size = self.task.size(input)
        for changed in self.task.smaller(input):
            smaller = self.task.reduce_input(changed)
            if self.task.size(smaller) >= size or self.task.broken_rule(smaller):
                continue
            if repr(smaller) not in self.results:
                self.shrink_runs_left -= 1
            if self.shrink_runs_left < 0:
                return None
            if self.fails_quickly(smaller):
                return smaller
        return None
