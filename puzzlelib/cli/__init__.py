"""The `puzzlelib` command. Exit status: 0 success, 1 a failed check, 2 bad input or usage."""

import errno
import io
import os
import sys
from typing import Any

from puzzlelib.classroom.model.contract import Puzzle
from puzzlelib.classroom.model.generics import InputType
from puzzlelib.cli.registry import NAMES, puzzle_named
from puzzlelib.core import reader
from puzzlelib.core.errors import InputError


def main(arguments: list[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # A console may lack some letters.
    try:
        return dispatch(sys.argv[1:] if arguments is None else arguments)
    except InputError as error:
        print(f"puzzlelib: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130


def dispatch(arguments: list[str]) -> int:
    match arguments:
        # The everyday call goes round argparse, which takes longer to load than a solve takes.
        case ["solve", name] if name in NAMES:
            return solve(puzzle_named(name), None)
        case ["solve", name, file] if name in NAMES and not file.startswith("-"):
            return solve(puzzle_named(name), file)
    from puzzlelib.cli.options import parse_options

    given = parse_options(arguments)
    if given.action == "lab":
        from puzzlelib.cli.lab import lab

        return lab(given.folder, given.passed_on, given.homework)
    import signal

    for name in {"SIGTERM", "SIGHUP"} & set(dir(signal)):  # Tidy up as for Ctrl+C.
        signal.signal(getattr(signal, name), signal.default_int_handler)
    if given.action == "site":
        from puzzlelib.cli.site import site

        say(site(given.output, given.homework, given.pyodide, given.force))
        return 0
    puzzle = puzzle_named(given.puzzle)
    if given.action == "solve":
        return solve(puzzle, given.file)
    from puzzlelib.cli.commands import perform

    input = load(puzzle, given.file) if given.action == "export" and given.file else None
    status, text = perform(puzzle, given, input)
    say(text)
    return status


def solve(puzzle: Puzzle[InputType, Any], file: str | None) -> int:
    input = load(puzzle, file)
    if note := puzzle.note(input):
        print(f"puzzlelib: {note}", file=sys.stderr)
    say(puzzle.output(puzzle.solve(input)))
    return 0


def load(puzzle: Puzzle[InputType, Any], file: str | None) -> InputType:
    if file in (None, "-") and sys.stdin and sys.stdin.isatty():
        end = "Ctrl+Z and Enter" if os.name == "nt" else "Ctrl+D"
        print(f"Type the input, then {end} on a line of its own.", file=sys.stderr)
    return puzzle.parse(reader.read(file))


def say(text: str) -> None:
    """Print, quietly giving up if the reader of a pipe has left (Windows calls that EINVAL)."""
    try:
        print(text, end="", flush=True)
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno not in (errno.EPIPE, errno.EINVAL):
            raise InputError(f"Cannot write the output: {error.strerror}.") from None
