"""From runs to a verdict: find a failure, shrink it, and see whether it is a known mistake."""

import dis
import inspect
from collections.abc import Callable
from itertools import islice
from random import Random
from typing import Any, Protocol

from puzzlelib.checker.functions import FunctionRunner
from puzzlelib.checker.programs import ProgramRunner
from puzzlelib.checker.report import Report
from puzzlelib.checker.task import COSTLY, Mistake, Result, Task
from puzzlelib.errors import InputError, show
from puzzlelib.progress import progress
from puzzlelib.puzzle import Input

EVIDENCE = 5  # A mistake is named only if it explains at least this many wrong answers.
PROGRAM_SHARE = 150  # A program pays for a process on each run, so it gets this many of each kind.


class Runner(Protocol):
    def run(self, input: Input) -> Result: ...
    def reset(self) -> None: ...


def check_function(task: Task, function: Callable[..., object]) -> Report:
    if not callable(function):
        raise InputError(
            f"function: {show(function)} is not a function. Pass its name alone, without "
            "brackets, like check(my_solve)."
        )
    if is_blank(function):
        return Report(task, Result(fault="not-written"))
    if not takes(function, len(task.parameters)):
        return Report(task, Result(fault="signature"))
    with FunctionRunner(task, function) as runner:
        return Trial(task, runner, inputs(task, None), patience=3000).report()


def check_program(task: Task, command: list[str]) -> Report:
    runner = ProgramRunner(task, command)
    return Trial(task, runner, inputs(task, PROGRAM_SHARE), patience=500, program=True).report()


def is_blank(function: Callable[..., object]) -> bool:
    """Is the body only `...`, `pass` or a docstring?"""
    idle = {"RESUME", "NOP", "RETURN_VALUE"}
    return inspect.isfunction(function) and all(
        step.opname in idle or ("CONST" in step.opname and step.argval in (None, ...))
        for step in dis.get_instructions(function)
    )


def takes(function: Callable[..., object], count: int) -> bool:
    try:
        inspect.signature(function, follow_wrapped=False).bind(*range(count))
    except TypeError:
        return False
    except ValueError:  # Some built-in callables do not say.
        pass
    return True


def inputs(task: Task, share: int | None) -> list[Input]:
    """The presets and the exhaustive and random inputs, smallest first."""
    random = Random(2026)
    found = [] if task.playable else list(task.puzzle.presets().values())
    for kind in (list(task.exhaustive()), list(task.random(random))):
        large = [input for input in kind if task.large(*input)]
        small = [input for input in kind if not task.large(*input)]
        if share and len(small) > share:
            small = random.sample(small, share) + telling(task, small)
        found += large + small
    return sorted({repr(input): input for input in found}.values(), key=lambda x: task.size(*x))


def telling(task: Task, cases: list[Input]) -> list[Input]:
    """Enough inputs to name each known mistake by: a sample might miss the rare ones."""
    found: list[Input] = []
    for version in (version for mistake in task.mistakes for version in mistake.versions):
        found += islice((x for x in cases if not task.accepts(x, Result(version(*x)))), EVIDENCE)
    return found


class Trial:
    """One check. It counts runs and never seconds, so it gives the same report every time."""

    def __init__(
        self, task: Task, runner: Runner, cases: list[Input], patience: int, program: bool = False
    ) -> None:
        self.task, self.runner, self.cases, self.program = task, runner, cases, program
        self.patience = patience  # Runs left for shrinking.
        self.results: dict[str, Result] = {}

    def run(self, input: Input) -> Result:
        if (key := repr(input)) not in self.results:
            result = self.results[key] = self.runner.run(input)
            if result.fault in COSTLY:
                self.patience = 0
        return self.results[key]

    def fails(self, input: Input) -> bool:
        return not self.task.accepts(input, self.run(input))

    def first_failure(self) -> tuple[int, Input] | None:
        """How many inputs were passed, and the one that was not."""
        largest = self.cases[-1]
        for passed, input in enumerate(progress(self.cases, "Testing")):
            # Brute force would crawl up through the middle sizes, so try the top first.
            if self.task.large(*input) and self.run(largest).fault in COSTLY:
                return passed, largest
            if self.fails(input):
                return passed, input
        return None

    def report(self) -> Report:
        if (first := self.first_failure()) is None:
            return Report(self.task, None, tested=len(self.cases), program=self.program)
        tested, input = first
        result, mistake = self.run(input), None
        if result.fault in ("unsendable", "not-written"):
            return Report(self.task, result)
        if result.fault not in COSTLY and self.is_steady(input):
            mistake = self.diagnose(input)
            input = self.smallest(input)
            result = self.run(input)
        if result.fault not in COSTLY and not self.is_steady(input):
            result, mistake = Result(result.answer, "unsteady"), None
        return Report(self.task, result, input, mistake, tested, self.program)

    def is_steady(self, input: Input) -> bool:
        """Does the input also fail in a fresh process, where no earlier call has left traces?"""
        self.runner.reset()
        return not self.task.accepts(input, self.runner.run(input))

    def diagnose(self, failure: Input) -> Mistake | None:
        """The one known mistake that gives the learner's very answers on every input tried."""
        suspects = [(m, version) for m in self.task.mistakes for version in m.versions]
        evidence = 0
        probes = [failure, *(x for x in self.cases if x != failure and not self.task.large(*x))]
        for input in progress(probes, "Looking for the cause"):
            suspects = [s for s in suspects if self.explains(*s, input)]
            if not suspects:
                return None
            evidence += self.fails(input)
        named = {mistake.name for mistake, _ in suspects}
        return suspects[0][0] if len(named) == 1 and evidence >= EVIDENCE else None

    def explains(self, mistake: Mistake, version: Callable[..., list[Any]], input: Input) -> bool:
        result, its = self.run(input), version(*input)
        if result.answer is None:  # Where a mistake leaves no answer, code returns None or raises.
            gave_up = result.fault in ("no-return", "no-output", "exception")
            return gave_up and not its and bool(self.task.solve(*input))
        also = mistake.also and mistake.also(result.answer, *input)
        return bool(self.task.same(result.answer, its) or also)

    def smallest(self, first: Input) -> Input:
        """Shrink from several failures, since one of them alone can get stuck."""
        starts = [first]
        for input in self.cases[self.cases.index(first) + 1 :][: self.patience // 5]:
            if len(starts) == 8 or not self.patience or self.task.large(*input):
                break
            if self.fails_cheaply(input):
                starts.append(input)
        shrunk = (self.shrink(input) for input in progress(starts, "Shrinking"))
        return min(shrunk, key=lambda input: self.task.size(*input))

    def fails_cheaply(self, input: Input) -> bool:
        return self.fails(input) and self.run(input).fault not in COSTLY

    def shrink(self, input: Input) -> Input:
        while True:
            size = self.task.size(*input)
            for other in self.task.smaller(*input):
                if self.task.size(*other) < size:
                    self.patience -= repr(other) not in self.results
                    if self.patience < 0:
                        return input
                    if self.fails_cheaply(other):
                        input = other
                        break
            else:
                return input
