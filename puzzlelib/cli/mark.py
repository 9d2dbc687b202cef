"""`puzzlelib mark`: check a folder of hand-ins, and say what to teach tomorrow."""

import csv
import io
import os
import sys
from collections import defaultdict
from collections.abc import Iterator
from multiprocessing.pool import ThreadPool
from pathlib import Path
from tempfile import TemporaryDirectory
from textwrap import indent
from typing import Any, NamedTuple

from puzzlelib.checker.handins import HandIn, borrowing
from puzzlelib.checker.report import MEANINGS, Outcome, Report
from puzzlelib.checker.result import Result
from puzzlelib.checker.verdict import check_function, check_program
from puzzlelib.core.contract import In, Puzzle
from puzzlelib.core.errors import InputError, show
from puzzlelib.core.progress import Tell, counted
from puzzlelib.core.task import Task
from puzzlelib.core.wording import plural, spaced
from puzzlelib.paper.files import whole_files

COLUMNS = "file", "exercise", "verdict", "mistake", "line", "input", "why"
# Runs a copy that has been saved as UTF-8, and lets it import from beside the original.
SCRIPT = """import sys; sys.path.insert(0, sys.argv.pop())
exec(compile(open("hand_in.py", "rb").read(), "hand_in.py", "exec"))"""


class Mark(NamedTuple):
    file: str
    outcome: Outcome[Any]

    def input(self) -> str:
        task, input = self.outcome.task, self.outcome.input
        if input is None or task.arguments(input) is input:
            return task.write(input).rstrip() if input else ""
        named = zip(task.parameters, task.arguments(input), strict=True)
        return ", ".join(f"{name} = {value}" for name, value in named)

    def row(self) -> list[str]:
        outcome, report = self.outcome, Report(self.outcome)
        why = outcome.finding.sentence if outcome.finding else outcome.result.detail
        why = f"{why or MEANINGS[report.verdict][0] + '.'} {outcome.note}".strip()
        cells = (
            self.file,
            outcome.task.name,
            report.verdict,
            report.mistake,
            report.line,
            self.input(),
            why,
        )
        return [as_text(cell or "") for cell in cells]


def as_text(cell: str) -> str:
    """A spreadsheet would take these for the start of a formula."""
    return "'" + cell if cell.lstrip()[:1] in tuple("=+-@") or cell[:1] in tuple("\t\r") else cell


def mark(puzzle: Puzzle[In, Any], name: str, output: str, force: bool, tell: Tell) -> str:
    folder = Path(name).expanduser()
    if not (files := sorted(hand_ins(folder))):
        fault = "holds no .ipynb or .py file" if folder.is_dir() else "is not a folder"
        raise InputError(f"{show(name)} {fault}. Name the folder that the hand-ins are in.")
    with whole_files([Path(output).expanduser()], force=force) as (file,):
        with ThreadPool(os.cpu_count()) as pool:  # Each thread only waits on a process of its own.
            marked = pool.imap(lambda path: outcomes(puzzle, path), files)
            marks = [
                Mark(path.relative_to(folder).as_posix(), outcome)
                for path in counted(files, "Marking", tell)
                for outcome in next(marked)
            ]
        csv.writer(text := io.StringIO()).writerows([COLUMNS, *map(Mark.row, marks)])
        file.write(text.getvalue().encode("utf-8-sig", "replace"))  # Excel needs the mark.
    kit = puzzle.kit()
    by_task = ([m for m in marks if m.outcome.task is task] for task in (*kit.parts, kit.task))
    return "".join(summary(own) for own in by_task if own)


def hand_ins(folder: Path) -> Iterator[Path]:
    """Checkpoints, environments and what a Mac adds to a zip are no one's work."""
    for parent, folders, names in os.walk(folder):
        folders[:] = [
            name
            for name in folders
            if not name.startswith((".", "__")) and not Path(parent, name, "pyvenv.cfg").exists()
        ]
        paths = (Path(parent, name) for name in names if not name.startswith("."))
        yield from (path for path in paths if path.suffix.lower() in (".ipynb", ".py"))


def outcomes(puzzle: Puzzle[In, Any], path: Path) -> list[Outcome[In]]:
    kit = puzzle.kit()
    try:
        hand_in, notebook = HandIn(path), path.suffix.lower() != ".py"
        bites = [t for t in kit.parts if notebook or hand_in.definition(t.name) is not None]
        # The scratch folder takes any files that their code writes.
        with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            return [outcome_of(puzzle, task, hand_in, Path(scratch)) for task in (*bites, kit.task)]
    except Exception as error:  # No file may stop the rest, even through a fault of ours.
        cause = str(error) if isinstance(error, InputError) else f"puzzlelib failed: {error!r}"
        return [Outcome(kit.task, Result(fault="unreadable", detail=cause))]


def outcome_of(
    puzzle: Puzzle[In, Any], task: Task[In], hand_in: HandIn, scratch: Path
) -> Outcome[In]:
    whole = task is puzzle.kit().task
    outcome = Outcome(task, Result(fault="not-written", detail=f"There is no {task.name}."))
    for name in (task.name, *["Solution"] * whole):
        if outcome.result.fault == "not-written" and (code := hand_in.code(name)):
            outcome = check_function(puzzle, task, code, folder=scratch)
    if whole and outcome.result.fault in ("not-written", "signature") and hand_in.reads_input():
        if borrowed := borrowing(hand_in.statements):
            return Outcome(task, borrowed)
        (scratch / "hand_in.py").write_text("".join(hand_in.cells.values()), "utf-8")
        command = [sys.executable, "-Bc", SCRIPT, str(hand_in.path.resolve().parent)]
        return check_program(puzzle, command, folder=scratch)
    return outcome


def summary(marks: list[Mark]) -> str:
    """How many passed one exercise, and its commonest faults, each with its smallest input."""
    task, faults = marks[0].outcome.task, defaultdict(list)
    for one in marks:
        if not (report := Report(one.outcome)):
            faults[report.mistake or report.verdict].append(one)
    lines = [f"{task.name}: {len(marks) - sum(map(len, faults.values()))} of {len(marks)} passed."]
    for name, group in sorted(faults.items(), key=lambda pair: -len(pair[1])):
        mistake = group[0].outcome.mistake
        about = mistake.hint if mistake else f"{MEANINGS[name][0]}."
        lines.append(f"  {name}, {plural(len(group), 'hand-in')}. {about}")
        if small := [m for m in group if m.outcome.input and not task.large(m.outcome.input)]:
            best = min(small, key=lambda one: task.size(one.outcome.input))
            answer = spaced(task.solve(best.outcome.input)) or "nothing"
            lines += [
                f"    Project this, where the answer is {answer}:",
                indent(best.input(), " " * 6),
            ]
    return "\n".join(lines) + "\n\n"
