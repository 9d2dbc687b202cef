"""Running a learner's function on inputs, by sending requests to a worker."""

import json
import re
from typing import Any, Generic, Protocol, Self

from puzzlelib.classroom.browser import IN_BROWSER
from puzzlelib.classroom.checker.inspection import is_student_file
from puzzlelib.classroom.checker.packing import PackedFunction
from puzzlelib.classroom.checker.run_result import (
    FATAL_FAULTS,
    MarkingLimits,
    RunResult,
    SourceLine,
    limits,
)
from puzzlelib.classroom.checker.worker.requests import Call, Job, Patch, Reply, Search
from puzzlelib.classroom.checker.wrong_line.recording import Recording, replay
from puzzlelib.classroom.model.generics import InputType
from puzzlelib.classroom.model.task import Task

START_UP = 15  # Seconds for the worker to import whatever the function needs.
SEARCH = 6  # Seconds for a repair search. Its count of lines nearly always ends it sooner.
SMALL_RUN, LARGE_RUN = 200_000, 2_000_000  # Lines, where they are counted to end loops quickly.


class Worker(Protocol):
    """Where a learner's function runs: in another process, or in this one."""

    def __enter__(self) -> Self: ...

    def __exit__(self, *_: object) -> None: ...

    def ask(
        self, request: object, seconds: float, until_cut: bool
    ) -> tuple[list[Reply], RunResult | None]:
        """The replies to a request, and the fault that stopped it early, if any.

        With `until_cut`, it ends at the event "cut", where the tracer stops recording.
        """

    def reset(self) -> None:
        """Forget the function, and all that it has changed. The next request must be a Job."""


def new_worker(marking: MarkingLimits | None) -> Worker:
    """The imports are here because a browser has no psutil."""
    if IN_BROWSER:
        from puzzlelib.classroom.checker.worker.in_process import InProcessWorker

        return InProcessWorker()
    from puzzlelib.classroom.checker.conversation import ProcessWorker

    return ProcessWorker(marking)


class FunctionRunner(Generic[InputType]):
    def __init__(
        self, task: Task[InputType], code: PackedFunction, marking: MarkingLimits | None = None
    ) -> None:
        self.task, self.code = task, code
        self.worker = new_worker(marking)
        self.loaded = False  # Does the worker have the function?
        self.solvers = task.solvers if marking else frozenset()
        self.events: list[Reply] = []
        self.unwritten: list[str] = []  # Helpers that it needs, and that are still blank.
        self.as_text = False  # Does it take and return strings, in place of lists?
        self.form_known = not task.has_text_form

    def __enter__(self) -> Self:
        self.worker.__enter__()
        return self

    def __exit__(self, *_: object) -> None:
        self.worker.__exit__()

    def reset(self) -> None:
        self.worker.reset()
        self.loaded = False

    def ready(self) -> RunResult | None:
        """Start the worker if need be. Gives the reason why no input can be tried, if any."""
        if self.code.fault or self.loaded:
            return self.code.fault
        self.loaded = True
        job = Job(
            path=self.code.path,
            recursion=self.code.recursion,
            pickled=self.code.pickled,
            lesson=self.code.lesson,
            solvers=self.solvers,
            parameters=len(self.task.parameters),
            item=type(self.task.items[0]),
            ordered=self.task.ordered,
            one_value=self.task.one_value,
            may_change_arguments=self.task.may_change_arguments,
        )
        result = self.ask(job, START_UP)
        if result.fault:
            self.reset()
        return result if result.fault else None

    def run(self, input: InputType, most_lines: int | None = None) -> RunResult:
        used = self.loaded
        result = self.call(input, most_lines=most_lines)
        # What earlier calls have left in a cache is not this input's fault.
        return self.call(input) if used and result.fault == "memory" else result

    def record(self, input: InputType, known: RunResult | None = None) -> Recording:
        """A traced run in a fresh worker. A costly end that is `known` is not waited for."""
        self.reset()
        costly = known if known and known.fault in FATAL_FAULTS else None
        result = self.call(input, traced=True, known=costly)
        return replay(self.events, result, self.code)

    def record_patched(self, input: InputType, patch: Patch) -> Recording:
        """A traced run of an edited copy, in the same worker."""
        call = self.call_of(input)._replace(traced=True, patch=patch)
        result = self.request(call, limits(self.task.is_large(input))[0])
        return replay(self.events, result, self.code)

    def try_on(self, *arguments: object) -> RunResult:
        """Call it with any arguments. The answer, if there is one, is a list of its one value."""
        return self.request(Call(json.dumps(arguments), most_lines=SMALL_RUN, raw=True), 3)

    def search(self, request: Search) -> int | None:
        answer = self.request(request, SEARCH).answer
        return answer[0] if answer else None

    def test_of(self, input: InputType) -> tuple[Call, list[Any]]:
        """A call that cannot loop for ever, and its right answer."""
        most_lines = LARGE_RUN if self.task.is_large(input) else SMALL_RUN
        return self.call_of(input)._replace(most_lines=most_lines), self.task.solve(input)

    def call_of(self, input: InputType) -> Call:
        arguments = self.task.arguments(input)
        if self.as_text:
            arguments = as_strings(arguments)
        return Call(json.dumps(arguments), self.as_text, limits(self.task.is_large(input))[1])

    def call(
        self,
        input: InputType,
        most_lines: int | None = None,
        traced: bool = False,
        known: RunResult | None = None,
    ) -> RunResult:
        call = self.call_of(input)._replace(most_lines=most_lines, traced=traced)
        reply = self.request(call, limits(self.task.is_large(input))[0], known)
        if not self.form_known and reply.fault in (None, "exception", "wrong-type"):
            self.form_known = True
            if reply.fault:
                self.as_text = self.takes_text()
                return self.call(input, most_lines, traced, known)
        if reply.fault == "changes-input" and not self.task.accepts(input, reply.answer):
            return RunResult(reply.answer, kept=reply.kept)  # A wrong answer matters more.
        return reply

    def takes_text(self) -> bool:
        """Has it ACSL's form? It returns a string of cards, or needs every list as a string."""
        words: list[str] = []
        samples = [self.task.arguments(input) for input in self.task.scored_inputs()[:8]]
        for lists in samples:
            match self.try_on(*as_strings(lists)).answer:
                case [str(returned)]:
                    words += re.findall(r"\w+", returned)
        lists, strings = samples[-1], as_strings(samples[-1])
        mixed = [(*strings[:i], lists[i], *strings[i + 1 :]) for i in range(len(lists))]
        needs_strings = all(map(self.refuses_list, mixed)) and not self.refuses_list(strings)
        self.reset()
        return needs_strings or any(word in self.task.items for word in words)

    def refuses_list(self, arguments: tuple[Any, ...]) -> bool:
        return self.try_on(*arguments).detail.startswith("AttributeError: 'list' object")

    def request(
        self, request: Call | Search, seconds: float, known: RunResult | None = None
    ) -> RunResult:
        self.events = []
        result = self.ready() or self.ask(request, seconds, known)
        if result.fault in FATAL_FAULTS:
            self.reset()
        return result

    def ask(self, request: object, seconds: float, known: RunResult | None = None) -> RunResult:
        self.events, fault = self.worker.ask(request, seconds, until_cut=known is not None)
        if fault:
            return fault
        last = self.events[-1]
        if known and last.get("event") == "cut":
            return known
        self.unwritten = last.get("unwritten", self.unwritten)
        return self.result(last)

    def result(self, reply: Reply) -> RunResult:
        detail = re.sub(r" at 0x[0-9a-fA-F.]+", "", reply.get("detail", ""))  # The same each time.
        fault = reply.get("fault", "changes-input" if reply.get("changed_input") else None)
        place = self.their_line(reply.get("frames", []))
        return RunResult(reply.get("answer"), fault, detail, place, tuple(reply.get("kept", ())))

    def their_line(self, frames: list[Any]) -> SourceLine | None:
        """The innermost line that the learner wrote."""
        for file, number, function in reversed(frames):
            if is_student_file(file) and number:
                return SourceLine.within(self.code.lines(file), number, function)
        return None


def as_strings(arguments: tuple[Any, ...]) -> tuple[str, ...]:
    return tuple(" ".join(argument) for argument in arguments)
