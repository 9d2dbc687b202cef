"""The `puzzlelib` command. Exit status: 0 success, 1 a failed check, 2 bad input or usage."""

import errno
import io
import os
import sys

from puzzlelib import reader
from puzzlelib.errors import InputError
from puzzlelib.puzzle import PUZZLES, Input, Puzzle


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
        case ["solve", name] if name in PUZZLES:
            return solve(Puzzle(name), None)
        case ["solve", name, file] if name in PUZZLES and not file.startswith("-"):
            return solve(Puzzle(name), file)
    from puzzlelib.options import parse_options

    given = parse_options(arguments)
    if given.action == "lab":
        from puzzlelib.lab import lab

        return lab(given.folder, given.passed_on)
    import signal

    for name in {"SIGTERM", "SIGHUP"} & set(dir(signal)):  # Tidy up as for Ctrl+C.
        signal.signal(getattr(signal, name), signal.default_int_handler)
    puzzle = Puzzle(given.puzzle)
    if given.action == "solve":
        return solve(puzzle, given.file)
    if given.action == "check":
        from puzzlelib.checker.verdict import check_program

        report = check_program(puzzle.cases.TASK, given.command)
        say(f"{report}\n")
        return 0 if report.passed else 1
    if given.action == "export":
        input = load(puzzle, given.file) if given.file else ()
        paths = [puzzle.export(given.output, *input, force=given.force)]
    else:
        choices = {name: getattr(given, name) for name in ("students", "seed", "paper", "force")}
        paths = puzzle.worksheet(given.output, **choices)
    say("".join(f"Wrote {path}\n" for path in paths))
    return 0


def solve(puzzle: Puzzle, file: str | None) -> int:
    input = load(puzzle, file)
    if note := puzzle.text.note(*input):
        print(f"puzzlelib: {note}", file=sys.stderr)
    say(puzzle.text.output(puzzle.solve(*input)))
    return 0


def load(puzzle: Puzzle, file: str | None) -> Input:
    if file in (None, "-") and sys.stdin and sys.stdin.isatty():
        end = "Ctrl+Z and Enter" if os.name == "nt" else "Ctrl+D"
        print(f"Type the input, then {end} on a line of its own.", file=sys.stderr)
    input: Input = puzzle.text.parse(reader.read(file))
    return input


def say(text: str) -> None:
    """Print, quietly giving up if the reader of a pipe has left (Windows calls that EINVAL)."""
    try:
        print(text, end="", flush=True)
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno not in (errno.EPIPE, errno.EINVAL):
            raise InputError(f"Cannot write the output: {error.strerror}.") from None
