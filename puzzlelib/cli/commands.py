"""The commands that take a while. Each loads only what it needs."""

import sys
from argparse import Namespace
from typing import Any

from puzzlelib.core.contract import In, Puzzle


def tell(text: str) -> None:
    """Progress shows on a terminal, and nowhere else."""
    if sys.stderr and sys.stderr.isatty():
        print(f"\r{text:50}\r", end="", file=sys.stderr, flush=True)


def perform(puzzle: Puzzle[In, Any], given: Namespace, input: In | None) -> tuple[int, str]:
    """The exit status, and what to print."""
    try:
        if given.action == "check":
            from puzzlelib.checker.programs import check_program
            from puzzlelib.checker.report import Report

            report = Report(check_program(puzzle, given.command, tell))
            return 0 if report else 1, f"{report}\n"
        if given.action == "mark":
            from puzzlelib.cli.mark import mark

            return mark(puzzle, given, tell)
        if given.action == "export":
            from puzzlelib.paper.export import export

            how = {"force": given.force, "code": not given.no_code}
            paths = [export(puzzle, given.output, input, {}, tell=tell, **how)]
        elif given.action == "homework":
            from puzzlelib.cli.homework import homework

            paths = [homework(puzzle, given.output, given.force)]
        else:
            from puzzlelib.paper.worksheet import worksheet

            choices = given.students, given.seed, given.paper, given.force
            paths = worksheet(puzzle, given.output, *choices, tell)
        return 0, "".join(f"Wrote {path}\n" for path in paths)
    finally:
        tell("")
