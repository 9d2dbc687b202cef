"""From runs to a verdict: find a failure, see whether it is a known mistake, and shrink it."""

from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from functools import cache
from itertools import islice
from random import Random
from typing import Any, Generic, Protocol

from puzzlelib.classroom.checker.check_result import CheckResult
from puzzlelib.classroom.checker.function_runner import FunctionRunner
from puzzlelib.classroom.checker.packing import PackedFunction
from puzzlelib.classroom.checker.run_result import FATAL_FAULTS, MarkingLimits, OutOfTime, RunResult
from puzzlelib.classroom.checker.wrong_line.find import find_wrong_line
from puzzlelib.classroom.checker.wrong_line.repair import find_repair
from puzzlelib.classroom.model.contract import Presets, Puzzle
from puzzlelib.classroom.model.generics import InputType
from puzzlelib.classroom.model.task import Mistake, Task
from puzzlelib.classroom.progress import ShowProgress, ignore_progress, with_progress
from puzzlelib.core.wording import join_with_and, shorten

FAULTS_NOT_CAUSED_BY_INPUT = ("not-written", "not-started", "syntax", "calls-solver")
SHRINK_RUNS = 3000  # The most runs of a function that are spent on making an input smaller.
FAILURES_TO_SHRINK = 8


class Runner(Protocol):
    """A FunctionRunner or a ProgramRunner."""

    def run(self, input: Any) -> RunResult: ...
    def reset(self) -> None: ...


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
        runner.solvers = frozenset()  # The repair search may call our helpers, so allow that.
        with suppress(Exception):  # Whatever goes wrong here, the student still gets the report.
            recording = runner.record(input, outcome.result)
            outcome = replace(outcome, recording=recording)
            if same_result(task, recording.result, outcome.result):
                repair = find_repair(runner, recording, [input, *cases])
                wrong_line = find_wrong_line(runner, input, recording, repair)
                outcome = replace(outcome, repair=repair, wrong_line=wrong_line)
        return outcome


def judge(
    runner: FunctionRunner[InputType],
    cases: list[InputType],
    show_progress: ShowProgress = ignore_progress,
) -> CheckResult[InputType]:
    """The verdict on a function, without a search for the line."""
    task = runner.task
    if failed_start := runner.ready():
        return CheckResult(task, failed_start)
    outcome = Trial(task, runner, cases, SHRINK_RUNS, show_progress).outcome()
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


def same_result(task: Task[InputType], one: RunResult, other: RunResult) -> bool:
    return one.fault == other.fault and task.same(one.answer or [], other.answer or [])


@cache
def inputs_to_try(
    puzzle: Puzzle[InputType, Any], task: Task[InputType], sample_size: int | None
) -> list[InputType]:
    """The presets and the exhaustive and random inputs, smallest first.

    With a `sample_size`, only about that many small inputs of each kind are kept.
    """
    random = Random(2026)
    found = list(Presets(puzzle, dark=False).values())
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


def inputs_that_show_mistakes(task: Task[InputType], cases: list[InputType]) -> list[InputType]:
    """Enough inputs to recognise each known mistake. A sample might miss the rare ones."""
    found: list[InputType] = []
    for mistake in task.mistakes:
        for version in mistake.versions:
            failures = (input for input in cases if not task.accepts(input, version(*input)))
            found += islice(failures, task.failures_needed)
    return found


class Trial(Generic[InputType]):
    """Tests a function or a program on `cases`, and explains its first failure.

    Its work is limited by a number of runs and not by time, so it gives the same result every time.
    """

    def __init__(
        self,
        task: Task[InputType],
        runner: Runner,
        cases: list[InputType],
        shrink_runs: int,
        show_progress: ShowProgress = ignore_progress,
    ) -> None:
        self.task = task
        self.runner = runner
        self.cases = cases
        self.shrink_runs_left = shrink_runs
        self.show_progress = show_progress
        self.results: dict[str, RunResult] = {}  # By the repr of each input that has been run.

    def outcome(self) -> CheckResult[InputType]:
        failure = self.first_failure()
        if failure is None:
            return CheckResult(self.task, RunResult(), tested=len(self.cases), passed=True)
        tested, input = failure
        result = self.result_of(input)
        if result.fault in FAULTS_NOT_CAUSED_BY_INPUT:
            return CheckResult(self.task, result)
        if result.fault not in FATAL_FAULTS:
            with suppress(OutOfTime):  # The verdict is still true, though the input is not shrunk.
                return self.explain_failure(input, tested)
        return CheckResult(self.task, result, deepcopy(input), tested=tested)

    def result_of(self, input: InputType) -> RunResult:
        """The result for an input, which is run only the first time."""
        key = repr(input)
        if key not in self.results:
            self.results[key] = self.runner.run(input)
            if self.results[key].fault in FATAL_FAULTS:
                self.shrink_runs_left = 0  # More runs like this one would take too long.
        return self.results[key]

    def fails(self, input: InputType) -> bool:
        result = self.result_of(input)
        return bool(result.fault) or not self.task.accepts(input, result.answer)

    def fails_quickly(self, input: InputType) -> bool:
        return self.fails(input) and self.result_of(input).fault not in FATAL_FAULTS

    def first_failure(self) -> tuple[int, InputType] | None:
        """The number of inputs that passed, and the first one that did not."""
        largest = self.cases[-1]
        for passed, input in enumerate(with_progress(self.cases, "Testing", self.show_progress)):
            # A slow solution would spend a long time on the middle sizes, so try the largest first.
            if self.task.is_large(input) and self.result_of(largest).fault in FATAL_FAULTS:
                return passed, largest
            if self.fails(input):
                return passed, input
        return None

    def explain_failure(self, input: InputType, tested: int) -> CheckResult[InputType]:
        """Name the mistake and shrink the input, unless the results change from run to run."""
        mistake = None
        change = self.change_between_runs(input)
        if not change:
            mistake = self.known_mistake(input)
            input = self.smallest_failure(input)
            change = self.change_between_runs(input)
        if change:
            mistake = None
            result = RunResult(fault="unsteady", detail=change)
        else:
            result = self.result_of(input)
        changed_globals = {name for run in self.results.values() for name in run.kept}
        result = replace(result, kept=tuple(sorted(changed_globals)))
        return CheckResult(self.task, result, deepcopy(input), mistake=mistake, tested=tested)

    def change_between_runs(self, input: InputType) -> str:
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
            return result.fault
        return shorten(self.task.answer_text(result.answer or []), 90)

    def known_mistake(self, failure: InputType) -> Mistake | None:
        """The only known mistake that gives the student's answer on every input that is tried."""
        task = self.task
        possible = [(mistake, version) for mistake in task.mistakes for version in mistake.versions]
        others = [input for input in self.cases if input != failure and not task.is_large(input)]
        failures = 0
        for input in with_progress([failure, *others], "Looking for the cause", self.show_progress):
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

    def answers_like(
        self, mistake: Mistake, version: Callable[..., list[Any]], input: InputType
    ) -> bool:
        """Does the student's code give the same answer as one version of a known mistake?"""
        result = self.result_of(input)
        mistaken_answer = version(*self.task.arguments(input))
        if result.answer is None:  # Where a mistake leaves no answer, code returns None or raises.
            gave_up = result.fault in ("no-return", "no-output", "exception")
            return gave_up and not mistaken_answer and bool(self.task.solve(input))
        if self.task.same(result.answer, mistaken_answer):
            return True
        return mistake.also is not None and mistake.also(result.answer, *input)

    def smallest_failure(self, first: InputType) -> InputType:
        """Shrink several failures and give the smallest, since one alone can get stuck."""
        failures = [first]
        later_cases = self.cases[self.cases.index(first) + 1 :]
        for input in later_cases[: self.shrink_runs_left // 5]:
            enough = len(failures) == FAILURES_TO_SHRINK
            if enough or self.shrink_runs_left == 0 or self.task.is_large(input):
                break
            if self.fails_quickly(input):
                failures.append(input)
        shrunk = []
        for input in with_progress(failures, "Making the input smaller", self.show_progress):
            shrunk.append(self.shrink(input))
        return min(shrunk, key=self.task.size)

    def shrink(self, input: InputType) -> InputType:
        """Make an input smaller, one change at a time, for as long as it still fails."""
        while smaller := self.smaller_failure(input):
            input = smaller
        return input

    def smaller_failure(self, input: InputType) -> InputType | None:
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
