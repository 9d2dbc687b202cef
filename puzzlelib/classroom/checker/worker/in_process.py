"""Running a learner's function in this process, because a browser cannot start another."""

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

from puzzlelib.classroom.checker.inspection import is_student_file
from puzzlelib.classroom.checker.run_result import RunResult, timed_out
from puzzlelib.classroom.checker.worker.console import Console
from puzzlelib.classroom.checker.worker.requests import PER_EVENT, Job, Reply
from puzzlelib.classroom.checker.worker.server import Server

TOOL = 4  # Our number in sys.monitoring. Debuggers and profilers have other numbers.
FLOOD = 100_000  # Bytes. Printing is slow here, so a flood may reach the time limit first.
# If the browser's own stack fills up, Python ends with no error. These limits are reached first.
MOST_CALLS = 3000  # Within each other, whatever the learner gives to sys.setrecursionlimit.
STACK = 240_000  # Bytes, for calls that pass through C, as with @cache. Chromium fails at 320,000.


class Stopped(BaseException):
    """Ends the learner's call. If they catch it, their next loop or call raises it again."""


class InProcessConsole(Console):
    """It keeps the replies in a list, and ends the learner's call with an exception."""

    busy = False  # Is a request being answered?

    def expect(self, seconds: float, until_cut: bool) -> None:
        """Get ready for one request."""
        self.replies: list[Reply] = []
        self.deadline = time.monotonic() + seconds
        self.until_cut = until_cut
        self.stopped = False
        self.late = False
        self.written = 0
        self.busy = True

    def check_time(self, code: CodeType, *_: int) -> object:
        """Python calls this at the start of each function, and at each turn of a loop."""
        if not is_student_file(code.co_filename):
            return sys.monitoring.DISABLE
        if not self.busy:
            return None
        if self.stopped:
            self.end()
        if time.monotonic() > self.deadline:
            if self.written > FLOOD:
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
        reply = json.loads(line)
        self.replies.append(reply)
        self.deadline += PER_EVENT
        if self.until_cut and reply.get("event") == "cut":
            self.end()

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

    def ask(
        self, request: object, seconds: float, until_cut: bool
    ) -> tuple[list[Reply], RunResult | None]:
        if isinstance(request, Job):
            self.start()
        self.console.expect(seconds, until_cut)
        with suppress(Stopped):
            self.server.answer(request)
        self.console.busy = False
        if self.console.late:
            return self.console.replies, timed_out(seconds)
        return self.console.replies, None

    def start(self) -> None:
        """Give the learner's code what a new process would. `reset` puts everything back."""
        for name in ("stdin", "stdout", "stderr"):
            self.undo.callback(setattr, sys, name, getattr(sys, name))
        self.undo.callback(vars(builtins).update, dict(vars(builtins)))
        self.undo.callback(random.setstate, random.getstate())
        self.undo.enter_context(warnings.catch_warnings())
        # Or cloudpickle would unpack into the learner's own class, and a repair would change it.
        _DYNAMIC_CLASS_TRACKER_BY_ID.clear()
        self.console = InProcessConsole()
        self.console.take_over()
        self.server = Server(self.console)
        self.limit_recursion()
        self.limit_time()

    def limit_recursion(self) -> None:
        set_limit = sys.setrecursionlimit
        self.undo.callback(set_limit, sys.getrecursionlimit())
        self.undo.callback(setattr, sys, "setrecursionlimit", set_limit)
        vars(sys)["setrecursionlimit"] = lambda limit: set_limit(min(limit, MOST_CALLS))
        python = ctypes.pythonapi
        thread = python.PyThreadState_Get()
        lowest = python.emscripten_stack_get_current() - STACK  # The stack grows downwards.
        python.PyUnstable_ThreadState_SetStackProtection(thread, lowest, STACK)
        self.undo.callback(python.PyUnstable_ThreadState_ResetStackProtection, thread)

    def limit_time(self) -> None:
        events = sys.monitoring.events
        sys.monitoring.use_tool_id(TOOL, "puzzlelib")
        self.undo.callback(sys.monitoring.free_tool_id, TOOL)
        sys.monitoring.register_callback(TOOL, events.JUMP, self.console.check_time)
        sys.monitoring.register_callback(TOOL, events.PY_START, self.console.check_time)
        sys.monitoring.set_events(TOOL, events.JUMP | events.PY_START)
        self.undo.callback(sys.monitoring.set_events, TOOL, events.NO_EVENTS)
