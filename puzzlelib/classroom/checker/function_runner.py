"""Running a student's function on inputs, by sending requests to a worker."""

import json
import re
from typing import TYPE_CHECKING, Any, Generic, Self

from puzzlelib.classroom.checker.inspection import is_student_file
from puzzlelib.classroom.checker.packing import PackedFunction
from puzzlelib.classroom.checker.recording import Recording, recording_of
from puzzlelib.classroom.checker.run_result import (
    FATAL_FAULTS,
    MarkingLimits,
    RunLimits,
    RunResult,
    SourceLine,
    limits,
)
from puzzlelib.classroom.checker.worker.requests import Call, Job, Patch, Reply, Search
from puzzlelib.classroom.model.generics import InputType
from puzzlelib.classroom.model.task import Task
from puzzlelib.classroom.places import IN_BROWSER

if TYPE_CHECKING:
    from puzzlelib.classroom.checker.conversation import ProcessWorker
    from puzzlelib.classroom.checker.worker.in_process import InProcessWorker

LOAD_SECONDS = 15  # For the worker to start, and to import whatever the function needs.
SEARCH_SECONDS = 6  # For a repair search. Its count of lines nearly always ends it sooner.
# Counting the lines that a call runs ends an endless loop sooner than the time limit does.
SMALL_RUN_LINES = 200_000
LARGE_RUN_LINES = 2_000_000
TEXT_FORM_SAMPLES = 8  # Inputs to try, to learn whether a function takes strings.


def new_worker(marking: MarkingLimits | None) -> "ProcessWorker | InProcessWorker":
    # The imports are here because a browser has no psutil.
    if IN_BROWSER:
        from puzzlelib.classroom.checker.worker.in_process import InProcessWorker

        return InProcessWorker()
    from puzzlelib.classroom.checker.conversation import ProcessWorker

    return ProcessWorker(marking)


class FunctionRunner(Generic[InputType]):
    """Runs one function on a task's inputs. It starts the worker again whenever a run ends it."""

    def __init__(
        self, task: Task[InputType], code: PackedFunction, marking: MarkingLimits | None = None
    ) -> None:
        self.task = task
        self.code = code
        self.worker = new_worker(marking)
        self.loaded = False  # Does the worker have the function?
        self.forbidden = task.solvers if marking else frozenset()  # It must not call these.
        self.events: list[Reply] = []  # The replies to the latest request.
        self.unwritten: list[str] = []  # Helpers that it needs, and that are still blank.
        self.as_text = False  # Does it take and return strings, in place of lists?
        self.form_known = not task.has_text_form  # Has `as_text` been decided?

    def __enter__(self) -> Self:
        self.worker.__enter__()
        return self

    def __exit__(self, *_: object) -> None:
        self.worker.__exit__()

    def reset(self) -> None:
        self.worker.reset()
        self.loaded = False

    def load(self) -> RunResult | None:
        """Load the function, unless it is loaded. Gives the reason why it cannot be run, if any."""
        if self.code.unsendable:
            return RunResult(fault="unsendable", detail=self.code.unsendable)
        if self.loaded:
            return None
        self.loaded = True
        job = Job(
            pickled=self.code.pickled,
            sys_path=self.code.sys_path,
            recursion_limit=self.code.recursion_limit,
            own_file=self.code.own_file,
            solvers=self.forbidden,
            stand_ins=self.code.stand_ins,
            parameter_count=len(self.task.parameters),
            item_type=type(self.task.items[0]),
            ordered=self.task.ordered,
            one_value=self.task.one_value,
            may_change_arguments=self.task.may_change_arguments,
        )
        result = self.ask_worker(job, LOAD_SECONDS)
        if result.fault:
            self.reset()
            return result
        return None

    def run(self, input: InputType, most_lines: int | None = None) -> RunResult:
        had_earlier_calls = self.loaded
        result = self.call(input, most_lines=most_lines)
        if result.fault == "memory" and had_earlier_calls:
            # Earlier calls may have filled a cache. The worker is fresh now, so try again.
            return self.call(input, most_lines=most_lines)
        return result

    def record(self, input: InputType, known: RunResult | None = None) -> Recording:
        """A traced run in a fresh worker.

        `known` is the result of an earlier run. If that was a fatal fault, such as a timeout, this
        run ends as soon as the recording is full, and does not wait for the same fault again.
        """
        self.reset()
        known_end = known if known and known.fault in FATAL_FAULTS else None
        result = self.call(input, traced=True, known_end=known_end)
        return recording_of(self.events, result, self.code)

    def record_patched(self, input: InputType, patch: Patch) -> Recording:
        """A traced run of an edited copy, in the same worker."""
        call = self.call_for(input)._replace(traced=True, patch=patch)
        result = self.request(call, self.limits_for(input).seconds)
        return recording_of(self.events, result, self.code)

    def try_on(self, *arguments: object) -> RunResult:
        """Call the function with any arguments. The answer is a list that holds what it returns."""
        small = limits(large=False)
        call = Call(json.dumps(arguments), small.output, most_lines=SMALL_RUN_LINES, raw=True)
        return self.request(call, small.seconds)

    def search(self, request: Search) -> list[Patch]:
        """The patches that are found in time to pass every test: at most one for each line."""
        result = self.request(request, SEARCH_SECONDS)
        if result.fault == "exception":
            raise RuntimeError(result.detail)
        return [request.patches[event["index"]] for event in self.events if "index" in event]

    def test_of(self, input: InputType) -> tuple[Call, list[Any]]:
        """A call that cannot loop for ever, and its right answer."""
        most_lines = LARGE_RUN_LINES if self.task.is_large(input) else SMALL_RUN_LINES
        return self.call_for(input)._replace(most_lines=most_lines), self.task.solve(input)

    def limits_for(self, input: InputType) -> RunLimits:
        return limits(self.task.is_large(input))

    def call_for(self, input: InputType) -> Call:
        arguments = self.task.arguments(input)
        if self.as_text:
            arguments = as_strings(arguments)
        return Call(json.dumps(arguments), self.limits_for(input).output, as_text=self.as_text)

    def call(
        self,
        input: InputType,
        most_lines: int | None = None,
        traced: bool = False,
        known_end: RunResult | None = None,
    ) -> RunResult:
        """Call the function on one input. The first call also decides whether it takes strings."""
        call = self.call_for(input)._replace(most_lines=most_lines, traced=traced)
        result = self.request(call, self.limits_for(input).seconds, known_end)
        if not self.form_known:
            if result.fault is None:
                self.form_known = True
            elif result.fault in ("exception", "wrong-type"):  # Giving it lists may be the cause.
                self.form_known = True
                self.as_text = self.takes_text()
                return self.call(input, most_lines, traced, known_end)
        if result.fault == "changes-input" and not self.task.accepts(input, result.answer):
            # The answer is wrong too, and that matters more.
            return RunResult(result.answer)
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
        return needs_strings or any(word in self.task.items for word in words)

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

    def request(
        self, request: Call | Search, seconds: float, known_end: RunResult | None = None
    ) -> RunResult:
        """Like `ask_worker`, but this loads the function first, and resets after a fatal fault."""
        self.events = []
        result = self.load()
        if result is None:
            result = self.ask_worker(request, seconds, known_end)
        if result.fault in FATAL_FAULTS:
            self.reset()
        return result

    def ask_worker(
        self, request: object, seconds: float, known_end: RunResult | None = None
    ) -> RunResult:
        self.events, failure = self.worker.ask(request, seconds, until_cut=known_end is not None)
        if failure:
            return failure
        last = self.events[-1]
        if known_end and last.get("event") == "cut":
            return known_end
        if "unwritten" in last:
            self.unwritten = last["unwritten"]
        return self.result_of(last)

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
