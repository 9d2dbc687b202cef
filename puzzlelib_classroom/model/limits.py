"""Limits on a user's rule, which runs in the notebook's own Python: its time, and its printing.

The site's checker stops code with sys.monitoring. Python 3.11 lacks that, so here it is tracing.
"""

import dis
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from functools import partial
from io import StringIO
from threading import RLock
from types import FrameType
from typing import Any
from weakref import finalize

from puzzlelib_classroom.places import is_student_file

MOST_SECONDS = 5  # For one call. The site has no stop button, so a call must end by itself.
MOST_PRINTED = 5000  # Characters.
JUMP_TO_ITSELF = bytes([dis.opmap["JUMP_BACKWARD"], 1])  # `while True: pass` has no next line.
_one_at_a_time = RLock()  # Widgets may run on another thread, and there is only one sys.stdout.


class Printed(StringIO):
    def write(self, text: str) -> int:
        return super().write(text[: MOST_PRINTED - self.tell()])


class TimeLimit:
    """Raises an error at every line of the user's code that is late, so no `except:` can go on.

    It never raises one inside a library, which might then keep a lock for ever.
    """

    is_on = True
    first_frame: FrameType | None = None  # The call of the user's code that our code made.

    def on_call(self, frame: FrameType, _event: str, _argument: object) -> Any:
        if not is_student_file(frame.f_code.co_filename):
            return None
        if self.first_frame is None:
            self.deadline = time.monotonic() + MOST_SECONDS
            self.first_frame = frame
        frame.f_trace_opcodes = JUMP_TO_ITSELF in frame.f_code.co_code
        return self.on_line

    def on_line(self, frame: FrameType, event: str, _argument: object) -> Any:
        if event == "return" and frame is self.first_frame:
            self.first_frame = None
        elif event in ("line", "opcode") and time.monotonic() > self.deadline:
            question = "Does it have a loop that never ends?"
            raise TimeoutError(f"it did not end in {MOST_SECONDS} seconds. {question}")

    def start(self) -> None:
        """After an error in tracing, Python drops the thread's trace function, then the frame's.

        We must put both back. Only Python holds each `partial`, so `finalize` tells us when.
        """
        trace = partial(self.on_call)
        finalize(trace, self.after_first_drop)
        sys.settrace(trace)

    def after_first_drop(self) -> None:
        if self.is_on:
            frame = sys._getframe(2)  # 0 is this function, and 1 is in `finalize`.
            frame.f_trace = partial(self.on_line)
            finalize(frame.f_trace, self.after_second_drop, frame)

    def after_second_drop(self, frame: FrameType) -> None:
        self.start()
        frame.f_trace = self.on_line


@contextmanager
def limits_on_rules(timed: bool = True) -> Iterator[Printed]:
    """Gives what the block prints. If it is timed, each call of the user's code has a limit."""
    limit = TimeLimit()
    old_trace = sys.gettrace()
    with _one_at_a_time, redirect_stdout(Printed()) as printed:
        try:
            if timed:
                limit.start()
            yield printed
        finally:
            limit.is_on = False
            sys.settrace(old_trace)
