"""The process in which a learner's function runs. It reads pickles and answers in JSON lines."""

import builtins
import pickle
import random
import sys
import threading
import warnings

from puzzlelib.checker.calling import Solver, failure
from puzzlelib.checker.console import Console
from puzzlelib.checker.requests import Job, Search
from puzzlelib.checker.solvers import watch_for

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
            if "fault" in reply or reply["touched"] or same(reply["answer"]) != same(expected):
                if place > 1:  # The next patch is likely to fail this test too.
                    tests.insert(1, tests.pop(place))
                break
        else:
            return index
        lines_left -= solver.lines_run
        if lines_left < 0:
            break
    return None


def serve(console: Console) -> None:
    job: Job = pickle.load(console.requests)
    sys.path[:] = job.path
    sys.setrecursionlimit(job.recursion + 50)  # With room for our own calls.
    if job.solvers:
        watch_for(job.solvers, lambda: console.stop("calls-solver"))
    try:
        solver = Solver(job, console)
    except BaseException as error:
        return console.reply(**failure(error))
    random.seed(0)
    console.reply(**solver.prepare())
    while console.requests.peek(1):
        request = pickle.load(console.requests)
        if isinstance(request, Search):
            console.reply(answer=[search(job, console, request)])
        elif request.patch:
            console.reply(**Solver(job, console, request.patch).run(request))
        else:
            console.reply(**solver.run(request))


def main() -> None:
    threading.stack_size(128 * 2**20)  # A main thread's stack may be too small for deep recursion.
    thread = threading.Thread(target=serve, args=(Console(),))
    thread.start()
    thread.join()
