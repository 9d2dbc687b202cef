"""In the worker: a stand-in for the screen and the keyboard, which also sends the replies."""

import builtins
import io
import json
import os
import sys
from contextlib import suppress
from typing import Any, NoReturn

OUTPUT_KEPT = 2000  # Bytes, from the end of the output.


class WaitsForInput(BaseException):
    """Ends a call that asks for input."""


class Keyboard(io.BufferedIOBase):
    """Standard input. Nobody is typing, so any read raises WaitsForInput."""

    name = "<stdin>"
    asked = False  # Has anything tried to read?

    def read(self, *_: object) -> NoReturn:
        self.asked = True
        raise WaitsForInput

    read1 = read
    readline = read

    def readable(self) -> bool:
        return True

    def close(self) -> None:
        """Stay open, even if the student wraps this stream and then drops the wrapper."""


class Console(io.BufferedIOBase):
    """The student's screen and keyboard. It keeps the end of the output."""

    name = "<stdout>"
    closed = False

    def __init__(self) -> None:
        self.output_left = sys.maxsize  # The bytes that may still be printed.
        self.printed = b""
        self.keyboard = Keyboard()
        self.screen = io.TextIOWrapper(self, "utf-8", "replace", newline="\n")

    def take_over(self) -> None:
        """Replace the standard streams, and the built-in functions that use them."""
        sys.stdin = io.TextIOWrapper(self.keyboard, "utf-8")
        sys.stdout = self.screen
        sys.stderr = self.screen
        vars(builtins).update(input=self.keyboard.read, display=print, exit=sys.exit, quit=sys.exit)

    def send(self, line: str) -> None:
        """Deliver a reply, which is a line of JSON."""
        raise NotImplementedError

    def end(self) -> NoReturn:
        """End the student's call at once."""
        raise NotImplementedError

    def output(self) -> str:
        """The end of what has been printed since the last reply."""
        with suppress(ValueError):  # The student may have detached it.
            self.screen.flush()
        return self.printed.decode("utf-8", "ignore")

    def reply(self, **message: object) -> None:
        message["printed"] = self.output()
        self.send(json.dumps(message))
        self.printed = b""

    def stop(self, fault: str) -> NoReturn:
        """Reply with a fault, and end the student's call."""
        self.output_left = sys.maxsize  # Replying flushes the screen, which must not stop it again.
        self.reply(fault=fault)
        self.end()

    def write(self, data: Any) -> int:
        self.output_left -= len(data)
        self.printed = (self.printed + data)[-OUTPUT_KEPT:]
        if self.output_left < 0:
            self.stop("flood")
        return len(data)

    def writable(self) -> bool:
        return True

    def close(self) -> None:
        """Stay open, as the keyboard does."""


class ProcessConsole(Console):
    """The console of a separate process. Requests come by one pipe, and replies go by another."""

    def __init__(self) -> None:
        super().__init__()
        # The pipes arrive as standard input (0) and output (1). We keep copies of them, and connect
        # 0 and 1 to nothing. Then nothing that the student prints can be taken for a reply.
        self.requests = os.fdopen(os.dup(0), "rb")
        self.replies = os.fdopen(os.dup(1), "w", encoding="ascii")
        nowhere = os.open(os.devnull, os.O_RDWR)
        for stream in (0, 1):
            os.dup2(nowhere, stream)
        self.take_over()

    def send(self, line: str) -> None:
        self.replies.write(line + "\n")
        self.replies.flush()

    def end(self) -> NoReturn:
        os._exit(0)  # An exception might be caught by the student's code.
