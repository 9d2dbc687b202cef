"""The worker's side of a check. `main` is the process that conversation.py starts."""

import pickle
import random
import sys
import threading
import warnings
from typing import Any

from puzzlelib_classroom.checker.solver_guard import watch_for
from puzzlelib_classroom.checker.worker.calling import LoadedFunction, error_reply
from puzzlelib_classroom.checker.worker.console import Console, ProcessConsole
from puzzlelib_classroom.checker.worker.requests import Call, Job, Reply, Search

SEARCH_LINES = 5_000_000  # A search counts lines, so that it ends alike on every machine.
# Counting lines is slow. A patch that passes every 8th test is unlikely to loop for ever on the
# others, so those are run afterwards, with no count.
SAMPLE = 8
OUR_NESTED_CALLS = 50  # Added to the recursion limit, for our calls around the student's.
STACK_BYTES = 128 * 2**20


def search(job: Job, console: Console, request: Search) -> Reply:
    """Send each patch that passes every test at once, so that a timeout does not lose it."""
    warnings.simplefilter("ignore")
    tests = [test for start in range(SAMPLE) for test in request.tests[start::SAMPLE]]
    lines_left = SEARCH_LINES
    repaired: dict[tuple[str, int], int] = {}  # The size of the repair, by file and line.
    for index, patch in enumerate(request.patches):
        if lines_left < 0:
            return {"fault": "timeout"}
        is_larger = any(patch.size > size for size in repaired.values())
        if is_larger or (patch.file, patch.line) in repaired:
            continue
        try:
            function = LoadedFunction(job, console, patch)
        except Exception:  # Many edits are not even Python.
            continue
        failed = first_failed_test(function, tests)
        if failed is None:
            console.reply(event="repair", index=index)
            repaired[patch.file, patch.line] = patch.size
        elif failed > 1:
            # The next patch is likely to fail this test too, so move it forward. The test that the
            # student's own code failed stays first.
            tests.insert(1, tests.pop(failed))
        lines_left -= function.lines_run
    return {}


def first_failed_test(function: LoadedFunction, tests: list[tuple[Call, list[Any]]]) -> int | None:
    """The index of the first test that a function fails, or None if it passes them all."""
    for index, (call, expected) in enumerate(tests):
        if index > len(tests) / SAMPLE:
            call = call._replace(most_lines=None)
        reply = function.run(call)
        if "fault" in reply or reply["changed_input"]:
            return index
        if not function.signature.same(reply["answer"], expected):
            return index
    return None


class Server:
    """Answers requests. The first is a Job, which gives it the student's function."""

    def __init__(self, console: Console) -> None:
        self.console = console

    def answer(self, request: object) -> None:
        if isinstance(request, Job):
            reply = self.load(request)
        elif isinstance(request, Search):
            try:
                reply = search(self.job, self.console, request)
            except Exception as error:  # It is ours, because `run` catches the student's.
                reply = error_reply(error)
        else:
            assert isinstance(request, Call)
            function = self.function
            if request.patch:
                function = LoadedFunction(self.job, self.console, request.patch)
            reply = function.run(request)
        self.console.reply(**reply)

    def load(self, job: Job) -> Reply:
        self.job = job
        sys.path[:] = job.code.sys_path
        sys.setrecursionlimit(job.code.recursion_limit + OUR_NESTED_CALLS)
        if job.solvers:
            watch_for(job.solvers, lambda: self.console.stop("calls-solver"))
        try:
            self.function = LoadedFunction(job, self.console)
        except BaseException as error:
            return error_reply(error)
        random.seed(0)  # Code that uses random numbers gets the same report each time.
        return self.function.prepare()


def serve(console: ProcessConsole) -> None:
    server = Server(console)
    while console.requests.peek(1):  # This waits for a request. It gives b"" if the pipe closes.
        server.answer(pickle.load(console.requests))


def main() -> None:
    # The main thread's stack may be too small for deep recursion. We can choose a new thread's.
    threading.stack_size(STACK_BYTES)
    thread = threading.Thread(target=serve, args=(ProcessConsole(),))
    thread.start()
    thread.join()
