"""Printing in a terminal, and `puzzlelib solve`, which needs nothing else."""

import errno
import os
import sys
from argparse import Namespace

from puzzlelib.core.errors import InputError
from puzzlelib_classroom.files import read
from puzzlelib_classroom.solvers import SOLVERS

INTERRUPTED = 130  # The usual exit status after Ctrl+C.


def solve(options: Namespace) -> int:
    solver = SOLVERS[options.puzzle]
    input = solver.parse(read(options.file))
    if note := solver.note(input):
        print(f"puzzlelib: {note}", file=sys.stderr)
    print_output(solver.output(solver.answer(input)))
    return 0


def print_output(text: str) -> None:
    """Print the text. It is no error if the program that reads our output has already ended."""
    show_in_terminal("")
    try:
        print(text, end="", flush=True)
    except OSError as error:
        # Discard the rest of the output, or Python would try again to write it when it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno not in (errno.EPIPE, errno.EINVAL):  # A closed pipe is EINVAL on Windows.
            raise InputError(f"Cannot write the output: {error.strerror}.") from None


def show_in_terminal(text: str) -> None:
    """Show a line in place of the one before, but only on a terminal."""
    if sys.stderr and sys.stderr.isatty():
        print(f"\r{text:50}\r", end="", file=sys.stderr, flush=True)
