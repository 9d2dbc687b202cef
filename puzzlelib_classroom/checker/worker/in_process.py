"""Running a student's function in this process, because a browser cannot start another."""

import builtins
import ctypes
import json
import random
import sys
import time
import warnings
from contextlib import ExitStack, suppress
from types import CodeType
from typing import Any, NoReturn, Self

from cloudpickle.cloudpickle import _DYNAMIC_CLASS_TRACKER_BY_ID

from puzzlelib_classroom.checker.results import RunResult, timed_out
from puzzlelib_classroom.checker.worker.console import Console
from puzzlelib_classroom.checker.worker.requests import SECONDS_PER_EVENT, Job, Reply
from puzzlelib_classroom.checker.worker.server import Server
from puzzlelib_classroom.places import is_student_file

TOOL_ID = 4  # Our number in sys.monitoring. Debuggers and profilers have other numbers.
# Printing is slow here, so endless printing may reach the time limit before the output limit.
FLOOD_BYTES = 100_000  # A call that times out after printing this much is reported as a flood.
# If the browser's own stack fills up, Python ends with no error. These limits are reached first.
MOST_NESTED_CALLS = 3000  # Whatever the student gives to sys.setrecursionlimit.
STACK_BYTES = 240_000  # For calls that pass through C, as with @cache. Chromium fails at 320,000.


class Stopped(BaseException):
    """Ends the student's call. If they catch it, their next loop or call raises it again."""


class InProcessConsole(Console):
    """A console that keeps the replies in a list, and ends the student's call with an exception."""

    busy = False  # Is a request being answered?

    def expect(self, seconds: float) -> None:
        """Get ready for one request."""
        self.replies: list[Reply] = []
        self.deadline = time.monotonic() + seconds
        self.stopped = False  # Has Stopped been raised?
        self.late = False  # Was the time limit the reason?
        self.written = 0  # Bytes printed.
        self.busy = True

    def check_time(self, code: CodeType, *_: int) -> object:
        """End a call that is past its deadline. Python calls this at each call and loop turn."""
        if not is_student_file(code.co_filename):
            return sys.monitoring.DISABLE  # Python will not call us from that place again.
        if not self.busy:
            return None
        if self.stopped:
            self.end()
        if time.monotonic() > self.deadline:
            if self.written > FLOOD_BYTES:
                self.stop("flood")
            self.late = True
            self.end()
        return None

    def write(self, data: Any) -> int:
        self.written += len(data)
        return super().write(data)

    def send(self, line: str) -> None:
        if self.stopped:
            self.end()
        self.replies.append(json.loads(line))
        self.deadline += SECONDS_PER_EVENT

    def end(self) -> NoReturn:
        self.stopped = True
        raise Stopped


class InProcessWorker:
    """The site's worker. It runs only in Pyodide."""

    def __enter__(self) -> Self:
        self.undo = ExitStack()
        return self

    def __exit__(self, *_: object) -> None:
        self.reset()

    def reset(self) -> None:
        self.undo.close()

    def ask(self, request: object, seconds: float) -> tuple[list[Reply], RunResult | None]:
        if isinstance(request, Job):
            self.start()
        self.console.expect(seconds)
        with suppress(Stopped):
            self.server.answer(request)
        self.console.busy = False
        if self.console.late:
            return self.console.replies, timed_out(seconds)
        return self.console.replies, None

    def start(self) -> None:
        """Give the student's code what a new process would. `reset` undoes what is done here.

        It cannot undo all that the student's code does, such as a change to a library.
        """
        for name in ("stdin", "stdout", "stderr"):
            self.undo.callback(setattr, sys, name, getattr(sys, name))
        self.undo.callback(vars(builtins).update, dict(vars(builtins)))
        self.undo.callback(random.setstate, random.getstate())
        self.undo.enter_context(warnings.catch_warnings())
        # Cloudpickle remembers the classes that it packed, and reuses them when it unpacks. It must
        # forget them, or a repair would change the student's own class.
        _DYNAMIC_CLASS_TRACKER_BY_ID.clear()
        self.console = InProcessConsole()
        self.console.take_over()
        self.server = Server(self.console)
        self.limit_recursion()
        self.limit_time()

    def limit_recursion(self) -> None:
        """Make deep recursion raise RecursionError before the browser's stack is full."""
        set_limit = sys.setrecursionlimit
        self.undo.callback(set_limit, sys.getrecursionlimit())
        self.undo.callback(setattr, sys, "setrecursionlimit", set_limit)
        vars(sys)["setrecursionlimit"] = lambda limit: set_limit(min(limit, MOST_NESTED_CALLS))
        python = ctypes.pythonapi
        thread = python.PyThreadState_Get()
        lowest = python.emscripten_stack_get_current() - STACK_BYTES  # The stack grows downwards.
        python.PyUnstable_ThreadState_SetStackProtection(thread, lowest, STACK_BYTES)
        self.undo.callback(python.PyUnstable_ThreadState_ResetStackProtection, thread)

    def limit_time(self) -> None:
        """Make the running code check the time itself, since no other process can stop it."""
        events = sys.monitoring.events
        sys.monitoring.use_tool_id(TOOL_ID, "puzzlelib")
        self.undo.callback(sys.monitoring.free_tool_id, TOOL_ID)
        sys.monitoring.register_callback(TOOL_ID, events.JUMP, self.console.check_time)
        sys.monitoring.register_callback(TOOL_ID, events.PY_START, self.console.check_time)
        sys.monitoring.set_events(TOOL_ID, events.JUMP | events.PY_START)
        self.undo.callback(sys.monitoring.set_events, TOOL_ID, events.NO_EVENTS)
