"""From runs to a verdict: find a failure, shrink it, and see whether it is a known mistake."""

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

HOPELESS = ("not-written", "not-started", "syntax", "calls-solver")  # No input is the cause.


class Runner(Protocol):
    def run(self, input: Any) -> RunResult: ...
    def reset(self) -> None: ...


def check_function(
    puzzle: Puzzle[InputType, Any],
    task: Task[InputType],
    code: PackedFunction,
    show_progress: ShowProgress = ignore_progress,
    marking: MarkingLimits | None = None,
) -> CheckResult[InputType]:
    with FunctionRunner(task, code, marking) as runner:
        cases = inputs_to_try(puzzle, task, None)
        outcome = replace(
            judge(runner, cases, show_progress), note=code.note, as_text=runner.as_text
        )
        if outcome.input is None or outcome.result.fault == "unsteady":
            return outcome
        show_progress("Looking for the line")
        runner.solvers = frozenset()  # The repair search may try our helpers in place of theirs.
        with suppress(Exception):  # Whatever goes wrong here, the learner still gets the report.
            input, recording = outcome.input, runner.record(outcome.input, outcome.result)
            outcome = replace(outcome, recording=recording)
            if alike(task, recording.result, outcome.result):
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
    if unready := runner.ready():
        return CheckResult(task, unready)
    trial = Trial(task, runner, cases, 3000, show_progress)
    outcome = trial.outcome()
    if outcome.input is None:
        return outcome
    if runner.unwritten:
        detail = f"It needs {join_with_and(runner.unwritten)}, which you have not written yet."
        return CheckResult(task, RunResult(fault="not-written", detail=detail))
    if outcome.result.fault not in FATAL_FAULTS and (helper := as_helper(runner)):
        return CheckResult(task, helper)
    return outcome


def as_helper(runner: FunctionRunner[InputType]) -> RunResult | None:
    """The verdict on a function that gives the results of one of the puzzle's helpers."""
    for helper in runner.task.helpers:
        if helper.function.__name__ == runner.task.name.removeprefix("my_"):
            continue  # This helper is the exercise.
        if all(runner.try_on(*x).answer == [helper.function(*x)] for x in helper.examples):
            example = helper.examples[0]
            given = join_with_and([repr(argument) for argument in example])
            detail = f"Given {given}, it returns {helper.function(*example)!r}."
            return RunResult(
                fault="helper", detail=f"{detail} So it is a helper that {helper.does}."
            )
    return None


def alike(task: Task[InputType], one: RunResult, other: RunResult) -> bool:
    return one.fault == other.fault and task.same(one.answer or [], other.answer or [])


@cache
def inputs_to_try(
    puzzle: Puzzle[InputType, Any], task: Task[InputType], share: int | None
) -> list[InputType]:
    """The presets and the exhaustive and random inputs, smallest first."""
    random = Random(2026)
    found = list(Presets(puzzle, dark=False).values())
    for kind in (list(task.exhaustive()), list(task.random(random))):
        large = [input for input in kind if task.is_large(input)]
        small = [input for input in kind if not task.is_large(input)]
        if share and len(small) > share:
            small = random.sample(small, share) + inputs_that_show_mistakes(task, small)
        found += large + small
    legal = (input for input in map(task.reduce_input, found) if not task.broken_rule(input))
    return sorted({repr(input): input for input in legal}.values(), key=task.size)


def inputs_that_show_mistakes(task: Task[InputType], cases: list[InputType]) -> list[InputType]:
    """Enough inputs to name each known mistake by: a sample might miss the rare ones."""
    found: list[InputType] = []
    for version in (version for mistake in task.mistakes for version in mistake.versions):
        found += islice(
            (x for x in cases if not task.accepts(x, version(*x))), task.failures_needed
        )
    return found


class Trial(Generic[InputType]):
    """One check. It counts runs and never seconds, so it gives the same report every time."""

    def __init__(
        self,
        task: Task[InputType],
        runner: Runner,
        cases: list[InputType],
        patience: int,
        show_progress: ShowProgress = ignore_progress,
    ) -> None:
        self.task, self.runner, self.cases, self.show_progress = task, runner, cases, show_progress
        self.patience = patience  # Runs left for shrinking.
        self.results: dict[str, RunResult] = {}

    def run(self, input: InputType) -> RunResult:
        if (key := repr(input)) not in self.results:
            result = self.results[key] = self.runner.run(input)
            if result.fault in FATAL_FAULTS:
                self.patience = 0
        return self.results[key]

    def fails(self, input: InputType) -> bool:
        result = self.run(input)
        return bool(result.fault) or not self.task.accepts(input, result.answer)

    def first_failure(self) -> tuple[int, InputType] | None:
        """How many inputs were passed, and the one that was not."""
        largest = self.cases[-1]
        for passed, input in enumerate(with_progress(self.cases, "Testing", self.show_progress)):
            # Brute force would crawl up through the middle sizes, so try the top first.
            if self.task.is_large(input) and self.run(largest).fault in FATAL_FAULTS:
                return passed, largest
            if self.fails(input):
                return passed, input
        return None

    def outcome(self) -> CheckResult[InputType]:
        if (first := self.first_failure()) is None:
            return CheckResult(self.task, RunResult(), tested=len(self.cases), passed=True)
        tested, input = first
        if self.run(input).fault in HOPELESS:
            return CheckResult(self.task, self.run(input))
        if self.run(input).fault not in FATAL_FAULTS:
            with suppress(OutOfTime):  # The verdict stands, though the input is not shrunk.
                return self.explained(input, tested)
        return CheckResult(self.task, self.run(input), deepcopy(input), tested=tested)

    def explained(self, input: InputType, tested: int) -> CheckResult[InputType]:
        mistake = None
        if not (wavers := self.unsteady_results(input)):
            mistake = self.diagnose(input)
            input = self.smallest(input)
            wavers = self.unsteady_results(input)
        kept = sorted({name for result in self.results.values() for name in result.kept})
        result = RunResult(fault="unsteady", detail=wavers) if wavers else self.run(input)
        result = replace(result, kept=tuple(kept))
        return CheckResult(self.task, result, deepcopy(input), None if wavers else mistake, tested)

    def unsteady_results(self, input: InputType) -> str:
        """How the result changes, if it does, in two more runs in a fresh process."""
        self.runner.reset()
        for other in (self.runner.run(input) for _ in range(2)):
            if not alike(self.task, first := self.run(input), other):
                return f"One call gave {self.brief(first)}, and another gave {self.brief(other)}."
        return ""

    def brief(self, result: RunResult) -> str:
        return result.fault or shorten(self.task.answer_text(result.answer or []), 90)

    def diagnose(self, failure: InputType) -> Mistake | None:
        """The one known mistake that gives the learner's very answers on every input tried."""
        suspects = [(m, version) for m in self.task.mistakes for version in m.versions]
        evidence = 0
        probes = [failure, *(x for x in self.cases if x != failure and not self.task.is_large(x))]
        for input in with_progress(probes, "Looking for the cause", self.show_progress):
            suspects = [s for s in suspects if self.explains(*s, input)]
            if not suspects:
                return None
            evidence += self.fails(input)
        named = {mistake.name for mistake, _ in suspects}
        return suspects[0][0] if len(named) == 1 and evidence >= self.task.failures_needed else None

    def explains(
        self, mistake: Mistake, version: Callable[..., list[Any]], input: InputType
    ) -> bool:
        result, its = self.run(input), version(*self.task.arguments(input))
        if result.answer is None:  # Where a mistake leaves no answer, code returns None or raises.
            gave_up = result.fault in ("no-return", "no-output", "exception")
            return gave_up and not its and bool(self.task.solve(input))
        also = mistake.also and mistake.also(result.answer, *input)
        return bool(self.task.same(result.answer, its) or also)

    def smallest(self, first: InputType) -> InputType:
        """Shrink from several failures, since one of them alone can get stuck."""
        starts = [first]
        for input in self.cases[self.cases.index(first) + 1 :][: self.patience // 5]:
            if len(starts) == 8 or not self.patience or self.task.is_large(input):
                break
            if self.fails_cheaply(input):
                starts.append(input)
        shrunk = (
            self.shrink(input)
            for input in with_progress(starts, "Making the input smaller", self.show_progress)
        )
        return min(shrunk, key=self.task.size)

    def fails_cheaply(self, input: InputType) -> bool:
        return self.fails(input) and self.run(input).fault not in FATAL_FAULTS

    def shrink(self, input: InputType) -> InputType:
        while True:
            size = self.task.size(input)
            for other in map(self.task.reduce_input, self.task.smaller(input)):
                if self.task.size(other) < size and not self.task.broken_rule(other):
                    self.patience -= repr(other) not in self.results
                    if self.patience < 0:
                        return input
                    if self.fails_cheaply(other):
                        input = other
                        break
            else:
                return input
