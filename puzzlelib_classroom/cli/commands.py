"""A function for each command but `solve`. It takes the options, and gives the exit status."""

import os
import signal
import sys
from argparse import Namespace
from pathlib import Path

from puzzlelib.core.errors import InputError, as_number, quote
from puzzlelib_classroom.checker.program_runner import check_program
from puzzlelib_classroom.cli.lab import command_line, lab
from puzzlelib_classroom.cli.terminal import INTERRUPTED, print_output, show_in_terminal
from puzzlelib_classroom.export import walkthrough
from puzzlelib_classroom.files import read, write_whole
from puzzlelib_classroom.homework.folder import mark_folder
from puzzlelib_classroom.homework.student_edition import as_bytes, read_lesson, student_edition
from puzzlelib_classroom.places import lesson_file
from puzzlelib_classroom.progress import progress_shown_by
from puzzlelib_classroom.puzzles import PUZZLES
from puzzlelib_classroom.site.builder import build_site

SECONDS_IN_A_DAY = 86_400
SITE_BUILT = """Wrote the site to {folder}

To try it, run this command:
    {preview}

To publish it, copy all of that folder to any web host, such as your school's server or
GitHub Pages. Then give your students its address.
"""


def run_command(options: Namespace) -> int:
    """Run a command, and then give the caller's signal handlers back."""
    commands = {one.__name__: one for one in (lab, site, check, export, homework, mark, worksheet)}
    handlers = {number: signal.getsignal(number) for number in signal.valid_signals()}
    try:
        if options.action != "lab":  # Jupyter has its own handlers.
            interrupt_when_terminated()
        with progress_shown_by(show_in_terminal):
            return commands[options.action](options)
    finally:
        for number, handler in handlers.items():
            if signal.getsignal(number) != handler:
                signal.signal(number, handler)


def interrupt_when_terminated() -> None:
    """Treat `kill` or a closed terminal as Ctrl+C, so that we remove our files and processes."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # Windows has no SIGHUP. `nohup` sets it to be ignored, and then it must stay ignored.
    if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        signal.signal(signal.SIGHUP, signal.default_int_handler)


def lesson_path(name: str) -> Path:
    """The notebook that a word on the command line stands for."""
    if name in PUZZLES:
        print_output(f"{name} is puzzlelib's own lesson. To use your copy, give its file name.\n")
        return lesson_file(PUZZLES[name].notebook)
    path = Path(name).expanduser()
    if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises for a long name)
        raise InputError(f"There is no file {name}. Name a notebook, or {' or '.join(PUZZLES)}.")
    return path


def site(options: Namespace) -> int:
    notebooks = []
    for name in options.lessons or PUZZLES:
        path = lesson_path(name)
        if path.resolve().is_relative_to(Path(options.output).expanduser().resolve()):
            raise InputError(f"{name} is in the folder that the site replaces. Move it elsewhere.")
        if options.homework:
            notebook, changes = student_edition(path)
            print_output(changes)
            notebooks.append((f"{name if name in PUZZLES else path.stem}_homework", notebook))
        else:
            notebooks.append((path.stem, read_lesson(path)))
    folder = build_site(notebooks, options.output, options.homework, options.pyodide, options.force)
    # PowerShell cannot run a command whose first word is in quotes, as a full path may be.
    python = "python" if os.name == "nt" else sys.executable
    preview = command_line(python, str(folder / "preview.py"))
    print_output(SITE_BUILT.format(folder=folder, preview=preview))
    return 0


def check(options: Namespace) -> int:
    report = check_program(PUZZLES[options.puzzle], options.command)
    print_output(f"{report}\n")
    return 0 if report.passed else 1


def export(options: Namespace) -> int:
    puzzle = PUZZLES[options.puzzle]
    input = puzzle.solver.parse(read(options.file)) if options.file else None
    path = walkthrough.export(
        puzzle, options.output, input, {}, force=options.force, code=not options.no_code
    )
    print_output(f"Wrote {path}\n")
    return 0


def homework(options: Namespace) -> int:
    path = Path(options.output).expanduser()
    if path.suffix != ".ipynb":
        raise InputError(f"{quote(options.output)} is not a notebook's name. End it in .ipynb.")
    with write_whole(path, force=options.force) as file:
        lesson = lesson_path(options.lesson)
        if path.exists() and path.samefile(lesson):
            raise InputError(f"{path} is the lesson itself. Write the homework to another name.")
        notebook, changes = student_edition(lesson)
        file.write(as_bytes(notebook))
    print_output(f"{changes}Wrote {path}\n")
    return 0


def mark(options: Namespace) -> int:
    puzzle = PUZZLES[options.puzzle]
    seconds = as_number(options.seconds, "--seconds", 1, SECONDS_IN_A_DAY)
    text, was_stopped = mark_folder(
        puzzle, options.folder, options.output, options.feedback, seconds, options.force
    )
    print_output(text)
    return INTERRUPTED if was_stopped else 0


def worksheet(options: Namespace) -> int:
    from puzzlelib_classroom.export.worksheet import worksheet  # It needs matplotlib.

    puzzle = PUZZLES[options.puzzle]
    paths = worksheet(
        puzzle, options.output, options.students, options.seed, options.paper, options.force
    )
    for path in paths:
        print_output(f"Wrote {path}\n")
    return 0
