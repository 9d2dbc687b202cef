"""The worker's side of a check. `main` is the process that conversation.py starts."""

import builtins
import pickle
import random
import sys
import threading
import warnings

from puzzlelib.classroom.checker.solver_guard import watch_for
from puzzlelib.classroom.checker.worker.calling import Solver, failure
from puzzlelib.classroom.checker.worker.console import Console, ProcessConsole
from puzzlelib.classroom.checker.worker.requests import Call, Job, Reply, Search

MOST_LINES = 5_000_000  # For a whole search. It counts lines, so that it ends alike everywhere.


def search(job: Job, console: Console, request: Search) -> int | None:
    """The place of the first patch that passes every test."""
    warnings.simplefilter("ignore")
    vars(builtins)["_helpers"] = request.helpers
    tests, lines_left = list(request.tests), MOST_LINES
    same = list if job.ordered else sorted
    for index, patch in enumerate(request.patches):
        try:
            solver = Solver(job, console, patch)
        except Exception:  # Many edits are not even Python.
            continue
        for place, (call, expected) in enumerate(tests):
            reply = solver.run(call)
            if (
                "fault" in reply
                or reply["changed_input"]
                or same(reply["answer"]) != same(expected)
            ):
                if place > 1:  # The next patch is likely to fail this test too.
                    tests.insert(1, tests.pop(place))
                break
        else:
            return index
        lines_left -= solver.lines_run
        if lines_left < 0:
            break
    return None


class Server:
    """Answers requests. The first is a Job, which gives it the learner's function."""

    def __init__(self, console: Console) -> None:
        self.console = console

    def answer(self, request: object) -> None:
        if isinstance(request, Job):
            reply = self.load(request)
        elif isinstance(request, Search):
            reply = {"answer": [search(self.job, self.console, request)]}
        else:
            assert isinstance(request, Call)
            solver = self.solver
            if request.patch:
                solver = Solver(self.job, self.console, request.patch)
            reply = solver.run(request)
        self.console.reply(**reply)

    def load(self, job: Job) -> Reply:
        self.job = job
        sys.path[:] = job.path
        sys.setrecursionlimit(job.recursion + 50)  # With room for our own calls.
        if job.solvers:
            watch_for(job.solvers, lambda: self.console.stop("calls-solver"))
        try:
            self.solver = Solver(job, self.console)
        except BaseException as error:
            return failure(error)
        random.seed(0)
        return self.solver.prepare()


def serve(console: ProcessConsole) -> None:
    server = Server(console)
    while console.requests.peek(1):
        server.answer(pickle.load(console.requests))


def main() -> None:
    threading.stack_size(128 * 2**20)  # A main thread's stack may be too small for deep recursion.
    thread = threading.Thread(target=serve, args=(ProcessConsole(),))
    thread.start()
    thread.join()
