"""Running a student's function on inputs, by sending requests to a worker."""

import json
import re
from typing import TYPE_CHECKING, Any, Self

from puzzlelib_classroom.checker.packing import PackedFunction
from puzzlelib_classroom.checker.recording import Recording, recording_of
from puzzlelib_classroom.checker.results import (
    FATAL_FAULTS,
    MarkingLimits,
    RunResult,
    SourceLine,
    limits,
)
from puzzlelib_classroom.checker.worker.requests import Call, Job, Patch, Reply, Search
from puzzlelib_classroom.model.task import Task
from puzzlelib_classroom.places import IN_BROWSER, is_student_file

if TYPE_CHECKING:
    from puzzlelib_classroom.checker.conversation import ProcessWorker
    from puzzlelib_classroom.checker.worker.in_process import InProcessWorker

LOAD_SECONDS = 15  # For the worker to start, and to import whatever the function needs.
SEARCH_SECONDS = 6  # For a repair search. Its count of lines nearly always ends it sooner.
# Counting the lines that a call runs ends an endless loop sooner than the time limit does.
SMALL_RUN_LINES = 200_000
LARGE_RUN_LINES = 2_000_000
TEXT_FORM_SAMPLES = 8  # Inputs to try, to learn whether a function takes strings.


def new_worker(marking: MarkingLimits | None) -> "ProcessWorker | InProcessWorker":
    # The imports are here because a browser has no psutil.
    if IN_BROWSER:
        from puzzlelib_classroom.checker.worker.in_process import InProcessWorker

        return InProcessWorker()
    from puzzlelib_classroom.checker.conversation import ProcessWorker

    return ProcessWorker(marking)


class FunctionRunner:
    """Runs one function on a task's inputs. It starts the worker again whenever a run ends it."""

    def __init__(
        self, task: Task, code: PackedFunction, marking: MarkingLimits | None = None
    ) -> None:
        self.task = task
        self.code = code
        self.worker = new_worker(marking)
        self.loaded = False  # Does the worker have the function?
        self.forbidden = task.solvers if marking and not marking.may_call_solvers else frozenset()
        self.events: list[Reply] = []  # The replies to the latest request.
        self.blank_helpers: list[str] = []  # The names of those whose body is only `...`.
        self.as_text = False  # Does it take and return strings, in place of lists?
        self.form_known = not task.signature.has_text_form  # Has `as_text` been decided?

    def __enter__(self) -> Self:
        self.worker.__enter__()
        return self

    def __exit__(self, *_: object) -> None:
        self.worker.__exit__()

    def reset(self) -> None:
        self.worker.reset()
        self.loaded = False

    def load(self) -> RunResult | None:
        """Load the function into a fresh worker. Gives the reason why it cannot be run, if any."""
        if self.code.unsendable:
            return RunResult(fault="unsendable", detail=self.code.unsendable)
        self.loaded = True
        result = self.ask(Job(self.code, self.forbidden, self.task.signature), LOAD_SECONDS)
        if result.fault:
            self.reset()
            return result
        self.blank_helpers = self.events[-1]["blank_helpers"]
        return None

    def run(self, input: Any, most_lines: int | None = None) -> RunResult:
        """The function's result for one input."""
        had_earlier_calls = self.loaded
        result = self.call(input, most_lines=most_lines)
        # Earlier calls may have filled a cache. The worker is fresh now, so try again.
        if result.fault == "memory" and had_earlier_calls:
            return self.call(input, most_lines=most_lines)
        return result

    def record(self, input: Any, known: RunResult | None = None) -> Recording:
        """A traced run in a fresh worker.

        `known` is the result of an earlier run. If that was a fatal fault, such as a timeout, this
        run ends as soon as the recording is full, and does not wait for the same fault again.
        """
        self.reset()
        is_fatal = known is not None and known.fault in FATAL_FAULTS
        result = self.call(input, traced=True, end_at_cut=is_fatal)
        recording = recording_of(self.events, result, self.code)
        if known and is_fatal and recording.stopped_early:
            return recording._replace(result=known)
        return recording

    def record_patched(self, input: Any, patch: Patch) -> Recording:
        """A traced run of an edited copy, in the same worker."""
        result = self.call(input, traced=True, patch=patch)
        return recording_of(self.events, result, self.code)

    def try_on(self, *arguments: object) -> RunResult:
        """Call the function with any arguments. The answer is a list that holds what it returns."""
        small = limits(large=False)
        call = Call(json.dumps(arguments), small.output, most_lines=SMALL_RUN_LINES, raw=True)
        return self.ask(call, small.seconds)

    def search(self, request: Search) -> tuple[list[Patch], bool]:
        """The smallest patches that pass every test, and whether the search ran out of time."""
        result = self.ask(request, SEARCH_SECONDS)
        if result.fault == "exception":
            raise RuntimeError(result.detail)
        found = [request.patches[event["index"]] for event in self.events if "index" in event]
        return found, result.fault == "timeout"

    def test_of(self, input: Any) -> tuple[Call, list[Any]]:
        """A call that cannot loop for ever, and its right answer."""
        most_lines = LARGE_RUN_LINES if self.task.is_large(input) else SMALL_RUN_LINES
        return self.call_for(input)._replace(most_lines=most_lines), self.task.solve(input)

    def call_for(self, input: Any) -> Call:
        arguments = self.task.arguments(input)
        if self.as_text:
            arguments = as_strings(arguments)
        most_output = limits(self.task.is_large(input)).output
        return Call(json.dumps(arguments), most_output, as_text=self.as_text)

    def call(self, input: Any, **fields: Any) -> RunResult:
        """Call the function once. `fields` are those of Call."""
        seconds = limits(self.task.is_large(input)).seconds
        result = self.ask(self.call_for(input)._replace(**fields), seconds)
        if not self.form_known and result.fault in (None, "exception", "wrong-type"):
            self.form_known = True
            if result.fault:  # Giving it lists may be the cause.
                self.as_text = self.takes_text()
                return self.call(input, **fields)
        if result.fault == "changes-input" and not self.task.accepts(input, result.answer):
            return RunResult(result.answer)  # The answer is wrong too, and that matters more.
        return result

    def takes_text(self) -> bool:
        """Does the function work on strings like "R1X B2O", as in the ACSL contest?

        It does if it returns a string of cards, or if every one of its arguments must be a string.
        """
        inputs = self.task.scored_inputs()[:TEXT_FORM_SAMPLES]
        samples = [self.task.arguments(input) for input in inputs]
        words: list[str] = []
        for lists in samples:
            answer = self.try_on(*as_strings(lists)).answer
            if answer and isinstance(answer[0], str):
                words += re.findall(r"\w+", answer[0])
        needs_strings = self.needs_strings(samples[-1])
        self.reset()
        return needs_strings or any(word in self.task.signature.items for word in words)

    def needs_strings(self, lists: tuple[Any, ...]) -> bool:
        """Does the function accept these arguments as strings, but fail if any one is a list?"""
        strings = as_strings(lists)
        for i in range(len(lists)):
            arguments = list(strings)
            arguments[i] = lists[i]
            if not self.fails_on_list(*arguments):
                return False
        return not self.fails_on_list(*strings)

    def fails_on_list(self, *arguments: object) -> bool:
        """Does this call use a method that lists lack, as in `hand.split()`?"""
        return self.try_on(*arguments).detail.startswith("AttributeError: 'list' object")

    def ask(self, request: Job | Call | Search, seconds: float) -> RunResult:
        """Send one request to the worker. A new worker is given the function first."""
        self.events = []
        if not self.loaded and (failure := self.load()):
            return failure
        self.events, failure = self.worker.ask(request, seconds)
        result = failure or self.result_of(self.events[-1])
        if result.fault in FATAL_FAULTS:
            self.reset()
        return result

    def result_of(self, reply: Reply) -> RunResult:
        fault = reply.get("fault")
        if fault is None and reply.get("changed_input"):
            fault = "changes-input"
        # Addresses in memory are left out, so that the report is the same each time.
        detail = re.sub(r" at 0x[0-9a-fA-F.]+", "", reply.get("detail", ""))
        lines = self.student_lines(reply.get("frames", []))
        return RunResult(
            answer=reply.get("answer"),
            fault=fault,
            detail=detail,
            place=lines[0] if lines else None,
            callers=tuple(lines[1:]),
            error=reply.get("error", ""),
            missing=reply.get("missing", ""),
        )

    def student_lines(self, frames: list[Any]) -> list[SourceLine]:
        """The lines of a traceback that the student wrote, the innermost first, with no repeats."""
        found: dict[tuple[str, int], SourceLine] = {}
        for file, number, function in frames:
            # A <lambda> or a <listcomp> repeats the line of the function that holds it.
            if is_student_file(file) and number and (file, number) not in found:
                found[file, number] = SourceLine.within(self.code.lines(file), number, function)
        return list(reversed(found.values()))


def as_strings(arguments: tuple[Any, ...]) -> tuple[str, ...]:
    return tuple(" ".join(argument) for argument in arguments)
