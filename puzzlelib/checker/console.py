"""In a learner's process: a stand-in for the screen and the keyboard, and the pipes to us."""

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
    """Takes over the standard streams, and keeps the end of the output."""

    name, closed = "<stdout>", False

    def __init__(self) -> None:
        # The pipes move out of reach, so that nothing the learner prints can be taken for a reply.
        self.requests = os.fdopen(os.dup(0), "rb")
        self.replies = os.fdopen(os.dup(1), "w", encoding="ascii")
        nowhere = os.open(os.devnull, os.O_RDWR)
        for stream in (0, 1):
            os.dup2(nowhere, stream)
        self.room, self.printed, self.keyboard = sys.maxsize, b"", Keyboard()
        self.screen = io.TextIOWrapper(self, "utf-8", "replace", newline="\n")
        sys.stdin = io.TextIOWrapper(self.keyboard, "utf-8")
        sys.stdout = sys.stderr = self.screen
        vars(builtins).update(input=self.keyboard.read, display=print, exit=sys.exit, quit=sys.exit)

    def output(self) -> str:
        """The end of what has been printed since the last message."""
        with suppress(ValueError):  # The learner may have detached it.
            self.screen.flush()
        return self.printed.decode("utf-8", "ignore")

    def reply(self, **message: object) -> None:
        message["printed"] = self.output()
        self.replies.write(json.dumps(message) + "\n")
        self.replies.flush()
        self.printed = b""

    def stop(self, fault: str) -> NoReturn:
        """End the process. An exception might be caught by the learner's code."""
        self.room = sys.maxsize
        self.reply(fault=fault)
        os._exit(0)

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
