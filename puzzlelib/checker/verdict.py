"""From runs to a verdict: find a failure, shrink it, and see whether it is a known mistake."""

from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from functools import cache
from itertools import islice
from random import Random
from typing import Any, Generic, Protocol

from puzzlelib.checker.finding import find
from puzzlelib.checker.functions import FunctionRunner
from puzzlelib.checker.packing import Code
from puzzlelib.checker.repair import find_repair
from puzzlelib.checker.report import Outcome
from puzzlelib.checker.result import COSTLY, Marking, OutOfTime, Result
from puzzlelib.core.contract import In, Presets, Puzzle
from puzzlelib.core.progress import Tell, counted, quiet
from puzzlelib.core.task import Mistake, Task
from puzzlelib.core.wording import clip, listing

HOPELESS = ("not-written", "not-started", "syntax", "calls-solver")  # No input is the cause.


class Runner(Protocol):
    def run(self, input: Any) -> Result: ...
    def reset(self) -> None: ...


def check_function(
    puzzle: Puzzle[In, Any],
    task: Task[In],
    code: Code,
    tell: Tell = quiet,
    marking: Marking | None = None,
) -> Outcome[In]:
    with FunctionRunner(task, code, marking) as runner:
        cases = inputs(puzzle, task, None)
        outcome = replace(judge(runner, cases, tell), note=code.note, as_text=runner.as_text)
        if outcome.input is None or outcome.result.fault == "unsteady":
            return outcome
        tell("Looking for the line")
        runner.solvers = frozenset()  # The repair search may try our helpers in place of theirs.
        with suppress(Exception):  # Whatever goes wrong here, the learner still gets the report.
            input, recording = outcome.input, runner.record(outcome.input, outcome.result)
            outcome = replace(outcome, recording=recording)
            if alike(task, recording.result, outcome.result):
                repair = find_repair(runner, recording, [input, *cases])
                finding = find(runner, input, recording, repair)
                outcome = replace(outcome, repair=repair, finding=finding)
        return outcome


def judge(runner: FunctionRunner[In], cases: list[In], tell: Tell = quiet) -> Outcome[In]:
    """The verdict on a function, without a search for the line."""
    task = runner.task
    if unready := runner.ready():
        return Outcome(task, unready)
    trial = Trial(task, runner, cases, 3000, tell)
    outcome = trial.outcome()
    if outcome.input is None:
        return outcome
    if runner.unwritten:
        detail = f"It needs {listing(runner.unwritten)}, which you have not written yet."
        return Outcome(task, Result(fault="not-written", detail=detail))
    if outcome.result.fault not in COSTLY and (helper := as_helper(runner)):
        return Outcome(task, helper)
    return outcome


def as_helper(runner: FunctionRunner[In]) -> Result | None:
    """The verdict on a function that gives the results of one of the puzzle's helpers."""
    for helper in runner.task.helpers:
        if helper.function.__name__ == runner.task.name.removeprefix("my_"):
            continue  # This helper is the exercise.
        if all(runner.try_on(*x).answer == [helper.function(*x)] for x in helper.examples):
            example = helper.examples[0]
            given = listing([repr(argument) for argument in example])
            detail = f"Given {given}, it returns {helper.function(*example)!r}."
            return Result(fault="helper", detail=f"{detail} So it is a helper that {helper.does}.")
    return None


def alike(task: Task[In], one: Result, other: Result) -> bool:
    return one.fault == other.fault and task.same(one.answer or [], other.answer or [])


@cache
def inputs(puzzle: Puzzle[In, Any], task: Task[In], share: int | None) -> list[In]:
    """The presets and the exhaustive and random inputs, smallest first."""
    random = Random(2026)
    found = list(Presets(puzzle, dark=False).values())
    for kind in (list(task.exhaustive()), list(task.random(random))):
        large = [input for input in kind if task.large(input)]
        small = [input for input in kind if not task.large(input)]
        if share and len(small) > share:
            small = random.sample(small, share) + telling(task, small)
        found += large + small
    legal = (input for input in map(task.narrow, found) if not task.objection(input))
    return sorted({repr(input): input for input in legal}.values(), key=task.size)


def telling(task: Task[In], cases: list[In]) -> list[In]:
    """Enough inputs to name each known mistake by: a sample might miss the rare ones."""
    found: list[In] = []
    for version in (version for mistake in task.mistakes for version in mistake.versions):
        found += islice((x for x in cases if not task.accepts(x, version(*x))), task.evidence)
    return found


class Trial(Generic[In]):
    """One check. It counts runs and never seconds, so it gives the same report every time."""

    def __init__(
        self, task: Task[In], runner: Runner, cases: list[In], patience: int, tell: Tell = quiet
    ) -> None:
        self.task, self.runner, self.cases, self.tell = task, runner, cases, tell
        self.patience = patience  # Runs left for shrinking.
        self.results: dict[str, Result] = {}

    def run(self, input: In) -> Result:
        if (key := repr(input)) not in self.results:
            result = self.results[key] = self.runner.run(input)
            if result.fault in COSTLY:
                self.patience = 0
        return self.results[key]

    def fails(self, input: In) -> bool:
        result = self.run(input)
        return bool(result.fault) or not self.task.accepts(input, result.answer)

    def first_failure(self) -> tuple[int, In] | None:
        """How many inputs were passed, and the one that was not."""
        largest = self.cases[-1]
        for passed, input in enumerate(counted(self.cases, "Testing", self.tell)):
            # Brute force would crawl up through the middle sizes, so try the top first.
            if self.task.large(input) and self.run(largest).fault in COSTLY:
                return passed, largest
            if self.fails(input):
                return passed, input
        return None

    def outcome(self) -> Outcome[In]:
        if (first := self.first_failure()) is None:
            return Outcome(self.task, Result(fault="passed"), tested=len(self.cases))
        tested, input = first
        if self.run(input).fault in HOPELESS:
            return Outcome(self.task, self.run(input))
        if self.run(input).fault not in COSTLY:
            with suppress(OutOfTime):  # The verdict stands, though the input is not shrunk.
                return self.explained(input, tested)
        return Outcome(self.task, self.run(input), deepcopy(input), tested=tested)

    def explained(self, input: In, tested: int) -> Outcome[In]:
        mistake = None
        if not (wavers := self.wavering(input)):
            mistake = self.diagnose(input)
            input = self.smallest(input)
            wavers = self.wavering(input)
        kept = sorted({name for result in self.results.values() for name in result.kept})
        result = Result(fault="unsteady", detail=wavers) if wavers else self.run(input)
        result = replace(result, kept=tuple(kept))
        return Outcome(self.task, result, deepcopy(input), None if wavers else mistake, tested)

    def wavering(self, input: In) -> str:
        """How the result changes, if it does, in two more runs in a fresh process."""
        self.runner.reset()
        for other in (self.runner.run(input) for _ in range(2)):
            if not alike(self.task, first := self.run(input), other):
                return f"One call gave {self.brief(first)}, and another gave {self.brief(other)}."
        return ""

    def brief(self, result: Result) -> str:
        return result.fault or clip(self.task.shown(result.answer or []), 90)

    def diagnose(self, failure: In) -> Mistake | None:
        """The one known mistake that gives the learner's very answers on every input tried."""
        suspects = [(m, version) for m in self.task.mistakes for version in m.versions]
        evidence = 0
        probes = [failure, *(x for x in self.cases if x != failure and not self.task.large(x))]
        for input in counted(probes, "Looking for the cause", self.tell):
            suspects = [s for s in suspects if self.explains(*s, input)]
            if not suspects:
                return None
            evidence += self.fails(input)
        named = {mistake.name for mistake, _ in suspects}
        return suspects[0][0] if len(named) == 1 and evidence >= self.task.evidence else None

    def explains(self, mistake: Mistake, version: Callable[..., list[Any]], input: In) -> bool:
        result, its = self.run(input), version(*self.task.arguments(input))
        if result.answer is None:  # Where a mistake leaves no answer, code returns None or raises.
            gave_up = result.fault in ("no-return", "no-output", "exception")
            return gave_up and not its and bool(self.task.solve(input))
        also = mistake.also and mistake.also(result.answer, *input)
        return bool(self.task.same(result.answer, its) or also)

    def smallest(self, first: In) -> In:
        """Shrink from several failures, since one of them alone can get stuck."""
        starts = [first]
        for input in self.cases[self.cases.index(first) + 1 :][: self.patience // 5]:
            if len(starts) == 8 or not self.patience or self.task.large(input):
                break
            if self.fails_cheaply(input):
                starts.append(input)
        shrunk = (
            self.shrink(input) for input in counted(starts, "Making the input smaller", self.tell)
        )
        return min(shrunk, key=self.task.size)

    def fails_cheaply(self, input: In) -> bool:
        return self.fails(input) and self.run(input).fault not in COSTLY

    def shrink(self, input: In) -> In:
        while True:
            size = self.task.size(input)
            for other in map(self.task.narrow, self.task.smaller(input)):
                if self.task.size(other) < size and not self.task.objection(other):
                    self.patience -= repr(other) not in self.results
                    if self.patience < 0:
                        return input
                    if self.fails_cheaply(other):
                        input = other
                        break
            else:
                return input
