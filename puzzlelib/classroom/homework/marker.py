"""Marking one hand-in: which function answers each exercise, and how well."""

import re
import shutil
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event
from typing import Any, Generic

from puzzlelib.classroom.checker import solver_guard
from puzzlelib.classroom.checker.check import check_function, inputs_to_try, judge
from puzzlelib.classroom.checker.check_result import CheckResult
from puzzlelib.classroom.checker.function_runner import FunctionRunner
from puzzlelib.classroom.checker.packing import PackedFunction
from puzzlelib.classroom.checker.program_runner import ProgramRunner, check_program
from puzzlelib.classroom.checker.report import Report
from puzzlelib.classroom.checker.run_result import MarkingLimits, OutOfTime, RunResult
from puzzlelib.classroom.checker.verdicts import MEANINGS, Fault
from puzzlelib.classroom.homework.cells import CellResults, CellRunner, Function
from puzzlelib.classroom.homework.hand_ins import NOTEBOOKS, HandIn, cells_of
from puzzlelib.classroom.homework.marks import Mark, MarkedHandIn
from puzzlelib.classroom.homework.messages import Request
from puzzlelib.classroom.homework.score import TEST_LINES, run_tests, score_of, score_tests
from puzzlelib.classroom.model.contract import Puzzle
from puzzlelib.classroom.model.generics import InputType
from puzzlelib.classroom.model.task import Task
from puzzlelib.core.errors import InputError
from puzzlelib.core.wording import join_with_and, plural, shorten

MOST_COPIED = 1_000_000  # Bytes, for each file that lies beside a hand-in.
# Errors that a cell may have here, although it worked for the student.
LOCAL_ERRORS = ("CommandNotRun", "FileNotFoundError", "ModuleNotFoundError")
STOPPED = "The marking was stopped before this file was done."


def mark_hand_in(
    puzzle: Puzzle[InputType, Any], hand_in: HandIn, seconds: int, stopped: Event
) -> MarkedHandIn:
    cells: dict[str, str] = {}
    try:
        if stopped.is_set():
            raise OutOfTime
        cells = cells_of(hand_in)
        with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            return Marker(puzzle, hand_in, cells, Path(scratch), seconds, stopped).mark()
    except InputError as error:
        result = RunResult(fault="unreadable", detail=str(error))
    except OutOfTime:
        late = (
            f"Its cells were still running at the time limit ({plural(seconds, 'second')} in all)."
        )
        result = RunResult(fault="not-marked", detail=STOPPED if stopped.is_set() else late)
    except Exception as error:  # No file may stop the rest, even through a fault of ours.
        result = RunResult(fault="not-marked", detail=f"puzzlelib failed: {error!r}")
    return MarkedHandIn(hand_in, [Mark(CheckResult(puzzle.kit().task, result), None)], cells)


class Marker(Generic[InputType]):
    """Marks one hand-in. Its code runs in `scratch`, among copies of the files beside it."""

    def __init__(
        self,
        puzzle: Puzzle[InputType, Any],
        hand_in: HandIn,
        cells: dict[str, str],
        scratch: Path,
        seconds: int,
        stopped: Event,
    ) -> None:
        self.puzzle, self.whole = puzzle, puzzle.kit().task
        self.hand_in, self.cells, self.seconds = hand_in, cells, seconds
        self.scratch, self.home = scratch.resolve(), hand_in.path.parent.resolve()
        self.deadline, self.stopped = time.monotonic() + seconds, stopped
        self.found = CellResults()
        self.share_time(1)

    def share_time(self, exercises_left: int) -> None:
        """A slow exercise leaves time for the next, and a slow check leaves time for its score."""
        now = time.monotonic()
        share = (self.deadline - now) / exercises_left
        self.checking = MarkingLimits(self.scratch, now + share * 2 / 3, self.stopped)
        self.scoring = MarkingLimits(self.scratch, now + share, self.stopped)

    def mark(self) -> MarkedHandIn:
        self.found = self.run_cells()
        tasks = [part for part in self.puzzle.kit().parts if self.was_set(part)]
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
        named = self.has_named_function(self.whole)
        solves = bool(self.checks(self.whole) or marks[-1].score or marks[-1].outcome.program)
        imported = {self.original(Path(file)) for file in self.found.imported}
        return MarkedHandIn(self.hand_in, marks, self.cells, imported, named or solves)

    def was_set(self, part: Task[InputType]) -> bool:
        """Was this smaller exercise in the student's homework?"""
        if self.checks(part):
            return True
        if not part.homework_marker:
            return not self.hand_in.is_script or bool(self.unchecked(part))
        if any(part.homework_marker in cell for cell in self.cells.values()):
            return True
        # One name, such as my_pile, may be only a helper in older homework.
        has_every_name = all(map(self.unchecked, self.puzzle.kit().parts))
        return self.hand_in.is_script and not self.found.checks and has_every_name

    def run_cells(self) -> CellResults:
        for path in self.home.iterdir():
            with suppress(OSError):
                small = path.is_file() and path.stat().st_size <= MOST_COPIED
                if small and not path.name.lower().endswith((*NOTEBOOKS, ".zip")):
                    shutil.copyfile(path, self.scratch / path.name)
        script = str(self.scratch / self.hand_in.path.name) if self.hand_in.is_script else ""
        request = Request(
            cells=self.cells,
            script=script,
            folders=[str(self.scratch), str(self.home)],
            puzzle=self.puzzle.name,
            parts=[task.name for task in self.puzzle.kit().parts],
            whole=self.whole.name,
            parameters=len(self.whole.parameters),
            leave_out=set(),
        )
        with CellRunner(request, self.checking) as runner:
            return runner.run_all()

    def original(self, path: Path) -> Path:
        copied = path.is_relative_to(self.scratch)
        return self.home / path.relative_to(self.scratch) if copied else path

    def checks(self, task: Task[InputType]) -> list[Function]:
        return [function for function in self.found.checks if function.exercise == task.name]

    def unchecked(self, task: Task[InputType]) -> list[Function]:
        return [function for function in self.found.unchecked if function.exercise == task.name]

    def mark_exercise(self, task: Task[InputType]) -> Mark:
        checks = self.checks(task)
        mark = self.mark_function(task, checks[-1]) if checks else self.mark_without_check(task)
        outcome, failures = mark.outcome, self.found.failures
        if mark.score == 100 or outcome.has_small_repair or outcome.mistake or outcome.program:
            return mark
        if self.found.other_puzzle and not self.found.checks:
            detail = (
                f"Its checks are for {self.found.other_puzzle}, and not for {self.puzzle.name}."
            )
            return without_function(task, "not-marked", detail)
        for failure in [other for other in failures if other.place != outcome.result.place][:3]:
            mark.add_note(described(failure))
        in_a_cell = any(failure.place == outcome.result.place for failure in failures)
        lacks_a_name = in_a_cell or outcome.result.detail.startswith("NameError")
        if lacks_a_name and any(map(may_work_elsewhere, failures)):
            mark.score = None
            mark.add_note("It has no score, because it may work on the student's computer.")
        return mark

    def mark_without_check(self, task: Task[InputType]) -> Mark:
        mark = self.mark_unchecked_function(task)
        if mark.score == 100:
            return mark
        if self.has_named_function(task) and mark.outcome.result.fault != "signature":
            return mark
        if task is self.whole and self.is_program():
            program = self.mark_program()
            return mark if (mark.score or 0) > (program.score or 0) else program
        for failure in reversed(self.found.failures):
            if not mark.score and self.stopped_before_definition(failure, task):
                return Mark(CheckResult(task, replace(failure, detail=described(failure))), 0)
        return mark

    def has_named_function(self, task: Task[InputType]) -> bool:
        return any(function.name in (task.name, "Solution") for function in self.unchecked(task))

    def mark_unchecked_function(self, task: Task[InputType]) -> Mark:
        functions = self.unchecked(task)
        if task is self.whole:  # The answer to a smaller exercise is no answer to this one.
            parts = [part.name for part in self.puzzle.kit().parts if self.was_set(part)]
            functions = [function for function in functions if function.name not in parts]
        if len(functions) > 1:
            functions = [f for f in functions if self.gives_answers(task, f)] or functions
        if not functions:
            return without_function(task, "not-written", f"There is no {task.name}.")
        if len(functions) > 1:
            names = join_with_and([function.name for function in functions])
            detail = f"There is no check, and {names} could each be the solution."
            return without_function(task, "not-marked", detail)
        mark = self.mark_function(task, functions[0])
        if not (self.hand_in.is_script and self.has_named_function(task)):
            mark.add_note(f"No check of {task.name} ran, so {functions[0].name} was marked.")
        if mark.outcome.result.fault == "helper":
            mark.score = None  # The rest of the solution may be in a form that we do not run.
        return mark

    def stopped_before_definition(self, failure: RunResult, task: Task[InputType]) -> bool:
        assert failure.place
        if self.hand_in.is_script:
            return failure.fault == "syntax" or bool(re.match(r"def |class ", failure.place.text))
        names = f"{task.name}|Solution" if task is self.whole else task.name
        return bool(re.search(rf"(def|class)\s+({names})\b", self.cells[failure.place.function]))

    def gives_answers(self, task: Task[InputType], function: Function) -> bool:
        with FunctionRunner(task, function.code, self.checking) as runner:
            return any(runner.run(x, TEST_LINES).answer is not None for x in score_tests(task)[:3])

    def is_program(self) -> bool:
        reads = re.search(r"open\((0|./dev/stdin)", "".join(self.cells.values()))
        return self.hand_in.is_script and bool(self.found.asked_for_input or reads)

    def mark_function(self, task: Task[InputType], function: Function) -> Mark:
        try:
            outcome = check_function(self.puzzle, task, function.code, marking=self.checking)
        except OutOfTime:
            outcome = self.out_of_time(task)
        with FunctionRunner(task, function.code, self.scoring) as runner:
            return self.with_score(outcome, lambda input: runner.run(input, TEST_LINES))

    def mark_program(self) -> Mark:
        name = self.hand_in.path.name
        (self.scratch / name).write_text("".join(self.cells.values()), "utf-8")
        command = [sys.executable, "-PB", solver_guard.__file__, name, " ".join(self.whole.solvers)]
        command += [str(self.scratch), str(self.home)]
        try:
            outcome = check_program(self.puzzle, command, marking=self.checking)
        except OutOfTime:
            outcome = replace(self.out_of_time(self.whole), program=True)
        with ProgramRunner(self.whole, self.puzzle.output, command, self.scoring) as runner:
            return self.with_score(outcome, runner.run)

    def out_of_time(self, task: Task[InputType]) -> CheckResult[InputType]:
        limit = f"the time limit for one hand-in ({plural(self.seconds, 'second')} in all)"
        return CheckResult(
            task, RunResult(fault="timeout", detail=f"Its check was stopped at {limit}.")
        )

    def with_score(
        self, outcome: CheckResult[InputType], run: Callable[[InputType], RunResult]
    ) -> Mark:
        if outcome.passed:
            return Mark(outcome, 100)
        if outcome.result.fault in ("calls-solver", "not-written", "helper"):
            return Mark(outcome, 0)
        results = run_tests(outcome.task, run)
        mark = Mark(outcome, score_of(outcome.task, results), results)
        if untried := len(score_tests(outcome.task)) - len(results):
            mark.score = None
            mark.add_note(f"There was no time for {untried} of the tests that give the score.")
        return mark

    def compare_other_attempts(self, mark: Mark) -> None:
        """Say so if an earlier check, or a later function with no check, has another verdict."""
        task, verdict = mark.outcome.task, Report(mark.outcome).verdict
        if not (checks := self.checks(task)):
            return
        others: dict[
            bytes, tuple[str, PackedFunction]
        ] = {}  # By pickle, so that each is tried once.
        for check in reversed(checks):
            others.setdefault(check.code.pickled, (f"the check in {check.cell}", check.code))
        attempts = list(others.values())[1:]
        for function in self.unchecked(task):
            if function.name == task.name:
                attempts.insert(0, (f"the last {task.name}, which has no check,", function.code))
        try:
            for which, code in attempts:
                with FunctionRunner(task, code, self.checking) as runner:
                    its = Report(judge(runner, inputs_to_try(self.puzzle, task, None))).verdict
                if its != verdict:
                    last = f"The last check ({checks[-1].cell}) counts"
                    mark.add_note(f"{last}, but {which} gives the verdict {its}.")
                    mark.passed_once = its == "passed"
                    if "passed" in (its, verdict):
                        return
        except OutOfTime:
            mark.add_note("There was no time to compare its other checks.")


def without_function(task: Task[InputType], verdict: Fault, detail: str) -> Mark:
    score = None if verdict == "not-marked" else 0
    return Mark(CheckResult(task, RunResult(fault=verdict, detail=detail)), score)


def may_work_elsewhere(failure: RunResult) -> bool:
    return failure.fault in ("input", "timeout") or failure.detail.startswith(LOCAL_ERRORS)


def described(failure: RunResult) -> str:
    """A cell's failure, as a sentence."""
    assert failure.place
    assert failure.fault
    number, cell, text = failure.place
    cause = f"{MEANINGS[failure.fault].headline}. {failure.detail}".strip()
    if failure.fault in ("exception", "syntax"):
        cause = failure.detail
    stop = "" if cause.endswith((".", "?")) else "."
    return f"In {cell}, line {number} ({shorten(text, 40)}) failed. {cause}{stop}"
