"""A function for each command. It takes the options, and gives the exit status.

Each function imports what it needs, so that `solve` does not wait for the others' libraries.
"""

import sys
from argparse import Namespace

from puzzlelib.cli.registry import all_puzzles, puzzle_named
from puzzlelib.cli.terminal import print_output, progress_line, read_input, show_progress
from puzzlelib.core.errors import as_number

INTERRUPTED = 130  # The usual exit status after Ctrl+C.
SECONDS_IN_A_DAY = 86_400
SITE_BUILT = """Wrote the site to {folder}

To try it, run this command. Then open http://localhost:8000 in your browser.
    {preview}

To publish it, copy all of that folder to any web host, such as your school's server or
GitHub Pages. Then give your students its address.
"""


def lab(options: Namespace) -> int:
    from puzzlelib.cli.lab import open_lab

    open_lab(options.folder, options.passed_on, options.homework)
    return 0


def site(options: Namespace) -> int:
    from puzzlelib.classroom.site.builder import build_site
    from puzzlelib.cli.lab import SETTINGS, command_line

    folder = build_site(
        all_puzzles(),
        options.output,
        homework=options.homework,
        pyodide=options.pyodide,
        force=options.force,
        settings_file=SETTINGS / "labconfig/default_setting_overrides.json",
    )
    serve = ["-m", "http.server", "--bind", "127.0.0.1", "--directory", str(folder)]
    print_output(SITE_BUILT.format(folder=folder, preview=command_line(sys.executable, *serve)))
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
    from puzzlelib.classroom.homework.student_edition import save_student_edition

    path = save_student_edition(puzzle_named(options.puzzle), options.output, options.force)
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
