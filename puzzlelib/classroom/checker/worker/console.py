"""In the worker: a stand-in for the screen and the keyboard, which also sends the replies."""

import builtins
import io
import json
import os
import sys
from contextlib import suppress
from typing import Any, NoReturn


class WaitsForInput(BaseException):
    """Ends a call that asks for input."""


class Keyboard(io.BufferedIOBase):
    """Nobody is typing."""

    name, asked = "<stdin>", False

    def read(self, *_: object) -> NoReturn:
        self.asked = True
        raise WaitsForInput

    read1 = readline = read

    def readable(self) -> bool:
        return True

    def close(self) -> None:
        """Stay open, even if the learner wraps this stream and then drops the wrapper."""


class Console(io.BufferedIOBase):
    """The learner's screen and keyboard. It keeps the end of the output."""

    name, closed = "<stdout>", False

    def __init__(self) -> None:
        self.room, self.printed, self.keyboard = sys.maxsize, b"", Keyboard()
        self.screen = io.TextIOWrapper(self, "utf-8", "replace", newline="\n")

    def take_over(self) -> None:
        """Replace the standard streams, and the built-in functions that use them."""
        sys.stdin = io.TextIOWrapper(self.keyboard, "utf-8")
        sys.stdout = sys.stderr = self.screen
        vars(builtins).update(input=self.keyboard.read, display=print, exit=sys.exit, quit=sys.exit)

    def send(self, line: str) -> None:
        """Deliver a reply, which is a line of JSON."""
        raise NotImplementedError

    def end(self) -> NoReturn:
        """End the learner's call at once."""
        raise NotImplementedError

    def output(self) -> str:
        """The end of what has been printed since the last message."""
        with suppress(ValueError):  # The learner may have detached it.
            self.screen.flush()
        return self.printed.decode("utf-8", "ignore")

    def reply(self, **message: object) -> None:
        message["printed"] = self.output()
        self.send(json.dumps(message))
        self.printed = b""

    def stop(self, fault: str) -> NoReturn:
        self.room = sys.maxsize
        self.reply(fault=fault)
        self.end()

    def write(self, data: Any) -> int:
        self.room -= len(data)
        self.printed = (self.printed + data)[-2000:]
        if self.room < 0:
            self.stop("flood")
        return len(data)

    def writable(self) -> bool:
        return True

    def flush(self) -> None:
        """There is nothing to flush."""

    def close(self) -> None:
        """Stay open, as the keyboard does."""


class ProcessConsole(Console):
    """In a process of its own. Requests come through a pipe, and replies leave through another."""

    def __init__(self) -> None:
        super().__init__()
        # The pipes move out of reach, so that nothing the learner prints can be taken for a reply.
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
        os._exit(0)  # An exception might be caught by the learner's code.
