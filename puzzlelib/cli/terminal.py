"""Reading a command's input, and printing its output and its progress."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from puzzlelib.classroom import text_files
from puzzlelib.core.errors import InputError


def read_input(file: str | None) -> str:
    """The text of a file, or of standard input if there is no file or it is "-"."""
    if file in (None, "-") and sys.stdin and sys.stdin.isatty():
        keys = "Ctrl+Z and Enter" if os.name == "nt" else "Ctrl+D"
        print(f"Type the input, then {keys} on a line of its own.", file=sys.stderr)
    return text_files.read(file)


def print_output(text: str) -> None:
    """Print the text. It is no error if the program that reads our output has already ended."""
    try:
        print(text, end="", flush=True)
    except OSError as error:
        # Discard the rest of the output, or Python would try again to write it when it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno not in (errno.EPIPE, errno.EINVAL):  # A closed pipe is EINVAL on Windows.
            raise InputError(f"Cannot write the output: {error.strerror}.") from None


def show_progress(text: str) -> None:
    """Show a line in place of the one before, but only on a terminal."""
    if sys.stderr and sys.stderr.isatty():
        print(f"\r{text:50}\r", end="", file=sys.stderr, flush=True)


@contextmanager
def progress_line() -> Iterator[None]:
    """Erase the line of progress when the block ends."""
    try:
        yield
    finally:
        show_progress("")
