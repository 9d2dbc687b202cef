"""A function for each command. It takes the options, and gives the exit status.

Each function imports what it needs, so that `solve` does not wait for the others' libraries.
"""

import os
import sys
from argparse import Namespace
from pathlib import Path

from puzzlelib.classroom.places import lesson_file
from puzzlelib.cli.registry import NAMES, all_puzzles, puzzle_named
from puzzlelib.cli.terminal import print_output, progress_line, read_input, show_progress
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
    from puzzlelib.classroom.site import builder
    from puzzlelib.cli.lab import SETTINGS, command_line

    notebooks = []
    for name in options.lessons or NAMES:
        path = lesson_path(name)
        if path.resolve().is_relative_to(Path(options.output).expanduser().resolve()):
            raise InputError(f"{name} is in the folder that the site replaces. Move it elsewhere.")
        if options.homework:
            notebook, changes = student_edition(path, all_puzzles(), builder.HAND_IN)
            print_output(changes)
            notebooks.append((f"{name if name in NAMES else path.stem}_homework", notebook))
        else:
            notebooks.append((path.stem, read_lesson(path)))
    folder = builder.build_site(
        notebooks,
        options.output,
        homework=options.homework,
        pyodide=options.pyodide,
        force=options.force,
        settings_file=SETTINGS / "labconfig/default_setting_overrides.json",
    )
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
    from puzzlelib.classroom.checker.report import Report

    puzzle = puzzle_named(options.puzzle)
    with progress_line():
        report = Report(check_program(puzzle, options.command, show_progress))
    print_output(f"{report}\n")
    return 0 if report.passed else 1


def export(options: Namespace) -> int:
    from puzzlelib.classroom.export.walkthrough import export

    puzzle = puzzle_named(options.puzzle)
    input = puzzle.parse(read_input(options.file)) if options.file else None
    with progress_line():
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
    from puzzlelib.classroom.export.files import write_whole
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
    print_output(changes)
    print_output(f"Wrote {path}\n")
    return 0


def mark(options: Namespace) -> int:
    from puzzlelib.classroom.homework.folder import mark_folder

    seconds = as_number(options.seconds, "--seconds", 1, SECONDS_IN_A_DAY)
    with progress_line():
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

    with progress_line():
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


COMMANDS = {
    "lab": lab,
    "site": site,
    "solve": solve,
    "check": check,
    "export": export,
    "homework": homework,
    "mark": mark,
    "worksheet": worksheet,
}
