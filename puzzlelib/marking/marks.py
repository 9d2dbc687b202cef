"""The marks of one hand-in: which function answers each exercise, and how well."""

import re
import shutil
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event
from typing import Any, Generic

from puzzlelib.checker import solvers
from puzzlelib.checker.functions import FunctionRunner
from puzzlelib.checker.packing import Code
from puzzlelib.checker.processes import Marking, OutOfTime
from puzzlelib.checker.programs import ProgramRunner
from puzzlelib.checker.report import MEANINGS, Outcome, Report
from puzzlelib.checker.result import Result
from puzzlelib.checker.verdict import check_function, check_program, inputs, judge
from puzzlelib.core.contract import In, Puzzle
from puzzlelib.core.errors import InputError
from puzzlelib.core.task import Task
from puzzlelib.core.wording import clip, listing
from puzzlelib.marking.cells import CellRunner, Findings, Function
from puzzlelib.marking.files import NOTEBOOKS, HandIn, cells_of
from puzzlelib.marking.messages import Request
from puzzlelib.marking.score import TEST_LINES, run_tests, score_of, score_tests

MOST_COPIED = 1_000_000  # Bytes, for each file that lies beside a hand-in.
PROGRAM = "hand_in.py"  # A copy of a .py file, saved as UTF-8.
STOPPED = "The marking was stopped before this file was done."


@dataclass
class Mark:
    outcome: Outcome[Any]
    score: int | None  # None if we cannot tell.
    tests: list[Result] = field(default_factory=list)  # The score's tests, if it did not pass.

    def add_note(self, text: str) -> None:
        self.outcome = replace(self.outcome, note=f"{self.outcome.note} {text}".strip())


@dataclass
class Marked:
    hand_in: HandIn
    marks: list[Mark]  # One for each exercise.
    cells: dict[str, str] = field(default_factory=dict)
    imported: set[Path] = field(default_factory=set)
    has_solution: bool = True  # Or it may be only a module that a hand-in imports.


def mark_hand_in(
    puzzle: Puzzle[In, Any], hand_in: HandIn, seconds: float, stopped: Event
) -> Marked:
    cells: dict[str, str] = {}
    try:
        if stopped.is_set():
            raise OutOfTime
        cells = cells_of(hand_in)
        with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            return Marker(puzzle, hand_in, cells, Path(scratch), seconds, stopped).mark()
    except InputError as error:
        result = Result(fault="unreadable", detail=str(error))
    except OutOfTime:
        late = f"Its cells were still running at the time limit ({seconds:g} seconds in all)."
        result = Result(fault="not-marked", detail=STOPPED if stopped.is_set() else late)
    except Exception as error:  # No file may stop the rest, even through a fault of ours.
        result = Result(fault="not-marked", detail=f"puzzlelib failed: {error!r}")
    return Marked(hand_in, [Mark(Outcome(puzzle.kit().task, result), None)], cells)


class Marker(Generic[In]):
    """Marks one hand-in. Its code runs in `scratch`, among copies of the files beside it."""

    def __init__(
        self,
        puzzle: Puzzle[In, Any],
        hand_in: HandIn,
        cells: dict[str, str],
        scratch: Path,
        seconds: float,
        stopped: Event,
    ) -> None:
        self.puzzle, self.whole = puzzle, puzzle.kit().task
        self.hand_in, self.cells, self.seconds = hand_in, cells, seconds
        self.scratch, self.home = scratch.resolve(), hand_in.path.parent.resolve()
        self.deadline, self.stopped = time.monotonic() + seconds, stopped
        self.found = Findings()
        self.share_time(1)

    def share_time(self, exercises_left: int) -> None:
        """A slow exercise leaves time for the next, and a slow check leaves time for its score."""
        now = time.monotonic()
        share = (self.deadline - now) / exercises_left
        self.checking = Marking(self.scratch, now + share * 2 / 3, self.stopped)
        self.scoring = Marking(self.scratch, now + share, self.stopped)

    def mark(self) -> Marked:
        self.found = self.run_cells()
        tasks = [
            task
            for task in self.puzzle.kit().parts
            if not self.hand_in.is_script or self.checks(task) or self.unchecked(task)
        ]
        tasks.append(self.whole)
        marks: list[Mark] = []
        for task in tasks:
            self.share_time(len(tasks) - len(marks))
            marks.append(self.mark_exercise(task))
        self.share_time(1)
        for mark in marks:  # These can wait, since they change no score.
            self.compare_other_attempts(mark)
        if self.stopped.is_set():
            raise OutOfTime
        named = any(f.name in (self.whole.name, "Solution") for f in self.unchecked(self.whole))
        solves = bool(self.checks(self.whole) or marks[-1].score or marks[-1].outcome.program)
        imported = {self.original(Path(file)) for file in self.found.imported}
        return Marked(self.hand_in, marks, self.cells, imported, named or solves)

    def run_cells(self) -> Findings:
        for path in self.home.iterdir():
            with suppress(OSError):
                small = path.is_file() and path.stat().st_size <= MOST_COPIED
                if small and not path.name.lower().endswith((*NOTEBOOKS, ".zip")):
                    shutil.copyfile(path, self.scratch / path.name)
        script = str(self.scratch / self.hand_in.path.name) if self.hand_in.is_script else ""
        exercises = {task.name: 0 for task in self.puzzle.kit().parts}
        exercises[self.whole.name] = len(self.whole.parameters)
        request = Request(self.cells, script, [str(self.scratch), str(self.home)], exercises, set())
        with CellRunner(self.puzzle.name, request, self.checking) as runner:
            return runner.run_all()

    def original(self, path: Path) -> Path:
        copied = path.is_relative_to(self.scratch)
        return self.home / path.relative_to(self.scratch) if copied else path

    def checks(self, task: Task[In]) -> list[Function]:
        return [function for function in self.found.checks if function.exercise == task.name]

    def unchecked(self, task: Task[In]) -> list[Function]:
        return [function for function in self.found.unchecked if function.exercise == task.name]

    def mark_exercise(self, task: Task[In]) -> Mark:
        checks = self.checks(task)
        mark = self.mark_function(task, checks[-1]) if checks else self.mark_without_check(task)
        outcome = mark.outcome
        explained = outcome.repair or outcome.mistake or outcome.program
        if mark.score != 100 and not explained:
            for failure in self.found.failures[:3]:
                if failure.place != outcome.result.place:
                    mark.add_note(described(failure))
        return mark

    def mark_without_check(self, task: Task[In]) -> Mark:
        functions = self.unchecked(task)
        if len(functions) > 1:
            functions = [f for f in functions if self.gives_answers(task, f)] or functions
        names = [function.name for function in functions]
        named = names in ([task.name], ["Solution"])
        if len(functions) == 1:
            mark = self.mark_function(task, functions[0])
            if not named:
                mark.add_note(f"There is no check and no {task.name}, so {names[0]} was marked.")
        elif functions:
            detail = f"There is no check, and {listing(names)} could each be the solution."
            mark = Mark(Outcome(task, Result(fault="not-marked", detail=detail)), None)
        else:
            detail = f"There is no {task.name}."
            mark = Mark(Outcome(task, Result(fault="not-written", detail=detail)), 0)
        if mark.score == 100 or (named and mark.outcome.result.fault != "signature"):
            return mark
        if task is self.whole and self.is_program():
            program = self.mark_program()
            return mark if (mark.score or 0) > (program.score or 0) else program
        for failure in reversed(self.found.failures):
            if not mark.score and self.stopped_before_definition(failure, task):
                return Mark(Outcome(task, replace(failure, detail=described(failure))), 0)
        return mark

    def stopped_before_definition(self, failure: Result, task: Task[In]) -> bool:
        assert failure.place
        if self.hand_in.is_script:
            return failure.fault == "syntax" or bool(re.match(r"def |class ", failure.place.text))
        names = f"{task.name}|Solution" if task is self.whole else task.name
        return bool(re.search(rf"(def|class)\s+({names})\b", self.cells[failure.place.function]))

    def gives_answers(self, task: Task[In], function: Function) -> bool:
        with FunctionRunner(task, function.code, self.checking) as runner:
            return any(runner.run(x, TEST_LINES).answer is not None for x in score_tests(task)[:3])

    def is_program(self) -> bool:
        reads = re.search(r"open\((0|./dev/stdin)", "".join(self.cells.values()))
        return self.hand_in.is_script and bool(self.found.asked_for_input or reads)

    def mark_function(self, task: Task[In], function: Function) -> Mark:
        try:
            outcome = check_function(self.puzzle, task, function.code, marking=self.checking)
        except OutOfTime:
            outcome = self.out_of_time(task)
        with FunctionRunner(task, function.code, self.scoring) as runner:
            return self.scored(outcome, lambda input: runner.run(input, TEST_LINES))

    def mark_program(self) -> Mark:
        (self.scratch / PROGRAM).write_text("".join(self.cells.values()), "utf-8")
        command = [sys.executable, "-PB", solvers.__file__, PROGRAM, " ".join(self.whole.solvers)]
        command += [str(self.scratch), str(self.home)]
        try:
            outcome = check_program(self.puzzle, command, marking=self.checking)
        except OutOfTime:
            outcome = replace(self.out_of_time(self.whole), program=True)
        with ProgramRunner(self.whole, self.puzzle.output, command, self.scoring) as runner:
            return self.scored(outcome, runner.run)

    def out_of_time(self, task: Task[In]) -> Outcome[In]:
        limit = f"the time limit for one hand-in ({self.seconds:g} seconds in all)"
        return Outcome(task, Result(fault="timeout", detail=f"Its check was stopped at {limit}."))

    def scored(self, outcome: Outcome[In], run: Callable[[In], Result]) -> Mark:
        if outcome.result.fault == "passed":
            return Mark(outcome, 100)
        if outcome.result.fault in ("calls-solver", "not-written", "helper"):
            return Mark(outcome, 0)
        results = run_tests(outcome.task, run)
        mark = Mark(outcome, score_of(outcome.task, results) if results else None, results)
        if untried := len(score_tests(outcome.task)) - len(results):
            mark.add_note(f"There was no time for {untried} of the tests that give the score.")
        return mark

    def compare_other_attempts(self, mark: Mark) -> None:
        """Say so if an earlier check, or a later function with no check, has another verdict."""
        task, verdict = mark.outcome.task, Report(mark.outcome).verdict
        if not (checks := self.checks(task)):
            return
        others: dict[bytes, tuple[str, Code]] = {}  # By pickle, so that each is tried once.
        for check in reversed(checks):
            others.setdefault(check.code.pickled, (f"the check in {check.cell}", check.code))
        attempts = list(others.values())[1:]
        for function in self.unchecked(task):
            if function.name == task.name:
                attempts.insert(0, (f"the last {task.name}, which has no check,", function.code))
        try:
            for which, code in attempts:
                with FunctionRunner(task, code, self.checking) as runner:
                    its = Report(judge(runner, inputs(self.puzzle, task, None))).verdict
                if its != verdict:
                    last = f"The last check ({checks[-1].cell}) counts"
                    mark.add_note(f"{last}, but {which} gives the verdict {its}.")
                    if "passed" in (its, verdict):
                        return
        except OutOfTime:
            mark.add_note("There was no time to compare its other checks.")


def described(failure: Result) -> str:
    """A cell's failure, as a sentence."""
    assert failure.place and failure.fault
    number, cell, text = failure.place
    cause = f"{MEANINGS[failure.fault][0]}. {failure.detail}".strip().rstrip(".")
    if failure.fault in ("exception", "syntax"):
        cause = failure.detail.rstrip(".")
    return f"In {cell}, line {number} ({clip(text, 40)}) failed. {cause}."
