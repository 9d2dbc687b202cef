"""A function for each command, with its name. It takes the options, and gives the exit status.

Each function imports what it needs, so that `solve` does not wait for the others' libraries.
"""

import errno
import os
import sys
from argparse import Namespace
from pathlib import Path

from puzzlelib.classroom.files import read, write_whole
from puzzlelib.classroom.model.puzzle import NAMES, all_puzzles, puzzle_named
from puzzlelib.classroom.places import lesson_file
from puzzlelib.core.errors import InputError, as_number, quote

INTERRUPTED = 130  # The usual exit status after Ctrl+C.
SECONDS_IN_A_DAY = 86_400
SITE_BUILT = """Wrote the site to {folder}

To try it, run this command:
    {preview}

To publish it, copy all of that folder to any web host, such as your school's server or
GitHub Pages. Then give your students its address.
"""


def lab(options: Namespace) -> int:
    from puzzlelib.cli.lab import open_lab

    open_lab(options.folder, options.passed_on, options.homework)
    return 0


def lesson_path(name: str) -> Path:
    """The notebook that a word on the command line stands for."""
    if name in NAMES:
        print_output(f"{name} is puzzlelib's own lesson. To use your copy, give its file name.\n")
        return lesson_file(puzzle_named(name).notebook)
    path = Path(name).expanduser()
    if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises for a long name)
        raise InputError(f"There is no file {name}. Name a notebook, or {' or '.join(NAMES)}.")
    return path


def site(options: Namespace) -> int:
    from puzzlelib.classroom.homework.student_edition import read_lesson, student_edition
    from puzzlelib.classroom.site.builder import build_site
    from puzzlelib.cli.lab import command_line

    notebooks = []
    for name in options.lessons or NAMES:
        path = lesson_path(name)
        if path.resolve().is_relative_to(Path(options.output).expanduser().resolve()):
            raise InputError(f"{name} is in the folder that the site replaces. Move it elsewhere.")
        if options.homework:
            notebook, changes = student_edition(path, all_puzzles())
            print_output(changes)
            notebooks.append((f"{name if name in NAMES else path.stem}_homework", notebook))
        else:
            notebooks.append((path.stem, read_lesson(path)))
    folder = build_site(notebooks, options.output, options.homework, options.pyodide, options.force)
    # PowerShell cannot run a command whose first word is in quotes, as a full path may be.
    python = "python" if os.name == "nt" else sys.executable
    preview = command_line(python, str(folder / "preview.py"))
    print_output(SITE_BUILT.format(folder=folder, preview=preview))
    return 0


def solve(options: Namespace) -> int:
    puzzle = puzzle_named(options.puzzle)
    input = puzzle.parse(read_input(options.file))
    if note := puzzle.note(input):
        print(f"puzzlelib: {note}", file=sys.stderr)
    print_output(puzzle.output(puzzle.solve(input)))
    return 0


def check(options: Namespace) -> int:
    from puzzlelib.classroom.checker.program_runner import check_program

    report = check_program(puzzle_named(options.puzzle), options.command, show_progress)
    print_output(f"{report}\n")
    return 0 if report.passed else 1


def export(options: Namespace) -> int:
    from puzzlelib.classroom.export.walkthrough import export

    puzzle = puzzle_named(options.puzzle)
    input = puzzle.parse(read_input(options.file)) if options.file else None
    path = export(
        puzzle,
        options.output,
        input,
        {},
        force=options.force,
        code=not options.no_code,
        show_progress=show_progress,
    )
    print_output(f"Wrote {path}\n")
    return 0


def homework(options: Namespace) -> int:
    from puzzlelib.classroom.homework.student_edition import as_bytes, student_edition

    path = Path(options.output).expanduser()
    if path.suffix != ".ipynb":
        raise InputError(f"{quote(options.output)} is not a notebook's name. End it in .ipynb.")
    with write_whole(path, force=options.force) as file:
        lesson = lesson_path(options.lesson)
        if path.exists() and path.samefile(lesson):
            raise InputError(f"{path} is the lesson itself. Write the homework to another name.")
        notebook, changes = student_edition(lesson, all_puzzles())
        file.write(as_bytes(notebook))
    print_output(f"{changes}Wrote {path}\n")
    return 0


def mark(options: Namespace) -> int:
    from puzzlelib.classroom.homework.folder import mark_folder

    seconds = as_number(options.seconds, "--seconds", 1, SECONDS_IN_A_DAY)
    text, was_stopped = mark_folder(
        puzzle_named(options.puzzle),
        folder=options.folder,
        table_name=options.output,
        pages_name=options.feedback,
        seconds=seconds,
        force=options.force,
        show_progress=show_progress,
    )
    print_output(text)
    return INTERRUPTED if was_stopped else 0


def worksheet(options: Namespace) -> int:
    from puzzlelib.classroom.export.worksheet import worksheet

    paths = worksheet(
        puzzle_named(options.puzzle),
        options.output,
        options.students,
        options.seed,
        options.paper,
        options.force,
        show_progress,
    )
    for path in paths:
        print_output(f"Wrote {path}\n")
    return 0


def read_input(file: str | None) -> str:
    """The text of a file, or of standard input if there is no file or it is "-"."""
    if file in (None, "-") and sys.stdin and sys.stdin.isatty():
        keys = "Ctrl+Z and Enter" if os.name == "nt" else "Ctrl+D"
        print(f"Type the input, then {keys} on a line of its own.", file=sys.stderr)
    return read(file)


def print_output(text: str) -> None:
    """Print the text. It is no error if the program that reads our output has already ended."""
    show_progress("")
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
