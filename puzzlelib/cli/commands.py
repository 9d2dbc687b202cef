"""The commands that take a while. Each loads only what it needs."""

import sys
from argparse import Namespace
from typing import Any

from puzzlelib.classroom.model.contract import Puzzle
from puzzlelib.classroom.model.generics import InputType


def show_progress(text: str) -> None:
    """Progress shows on a terminal, and nowhere else."""
    if sys.stderr and sys.stderr.isatty():
        print(f"\r{text:50}\r", end="", file=sys.stderr, flush=True)


def perform(
    puzzle: Puzzle[InputType, Any], given: Namespace, input: InputType | None
) -> tuple[int, str]:
    """The exit status, and what to print."""
    try:
        if given.action == "check":
            from puzzlelib.classroom.checker.program_runner import check_program
            from puzzlelib.classroom.checker.report import Report

            report = Report(check_program(puzzle, given.command, show_progress))
            return 0 if report else 1, f"{report}\n"
        if given.action == "mark":
            from puzzlelib.cli.mark import mark

            return mark(puzzle, given, show_progress)
        if given.action == "export":
            from puzzlelib.classroom.export.walkthrough import export

            how = {"force": given.force, "code": not given.no_code}
            paths = [export(puzzle, given.output, input, {}, show_progress=show_progress, **how)]
        elif given.action == "homework":
            from puzzlelib.cli.homework import homework

            paths = [homework(puzzle, given.output, given.force)]
        else:
            from puzzlelib.classroom.export.worksheet import worksheet

            choices = given.students, given.seed, given.paper, given.force
            paths = worksheet(puzzle, given.output, *choices, show_progress)
        return 0, "".join(f"Wrote {path}\n" for path in paths)
    finally:
        show_progress("")
