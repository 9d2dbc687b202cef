"""Running a hand-in's cells, as Run All would, to find the functions that it checks.

A statement that hangs or crashes ends the process. The cells then run again without it.
"""

import shutil
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from puzzlelib.classroom.checker.conversation import Conversation
from puzzlelib.classroom.checker.packing import PackedFunction
from puzzlelib.classroom.checker.processes import RunMeter
from puzzlelib.classroom.checker.run_result import MarkingLimits, RunResult, SourceLine
from puzzlelib.classroom.checker.verdicts import Fault
from puzzlelib.classroom.homework.hand_ins import NOTEBOOKS, HandIn
from puzzlelib.classroom.homework.messages import Position, Request, from_hex
from puzzlelib.classroom.model.contract import Puzzle

STATEMENT_SECONDS = 5  # For one statement at the top level of a cell.
# For starting IPython, or for a check whose report a cell reads. The hand-in's limit ends those.
OUR_WORK_SECONDS = 3600
MOST_COPIED = 1_000_000  # Bytes, for each file that lies beside a hand-in.


class Attempt(NamedTuple):
    """A function of the student's, and the exercise that it may answer."""

    exercise: str
    code: PackedFunction
    cell: str = ""  # The cell that checks it, if one does.
    name: str = ""  # Its name, if no cell checks it.


@dataclass
class CellResults:
    """What we learn by running a hand-in's cells."""

    checks: list[Attempt] = field(default_factory=list)  # In the order of the cells.
    unchecked: list[Attempt] = field(default_factory=list)
    # A cell's statement is in no function. So `place.function` holds the cell's name: "cell 4".
    failures: list[RunResult] = field(default_factory=list)
    other_puzzle: str = ""  # Set if it checks a puzzle that is not the one being marked.
    asked_for_input: bool = False
    imported: set[Path] = field(default_factory=set)

    def checks_of(self, exercise: str) -> list[Attempt]:
        return [function for function in self.checks if function.exercise == exercise]

    def unchecked_for(self, exercise: str) -> list[Attempt]:
        return [function for function in self.unchecked if function.exercise == exercise]


def run_cells(
    puzzle: Puzzle[Any, Any], hand_in: HandIn, cells: dict[str, str], limits: MarkingLimits
) -> CellResults:
    """Run the cells in `limits.folder`, among copies of the files that lie beside the hand-in."""
    scratch = limits.folder
    original_folder = hand_in.path.parent.resolve()
    copy_small_files(original_folder, scratch)
    kit = puzzle.kit()
    request = Request(
        cells=cells,
        script=str(scratch / hand_in.path.name) if hand_in.is_script else "",
        folders=[str(scratch), str(original_folder)],
        puzzle=puzzle.name,
        parts=[part.name for part in kit.parts],
        whole=kit.task.name,
        parameters=len(kit.task.parameters),
        leave_out=set(),
    )
    with CellRunner(request, limits) as runner:
        found = runner.run_all()
    found.imported = {original_of(path, scratch, original_folder) for path in found.imported}
    return found


def copy_small_files(folder: Path, scratch: Path) -> None:
    """Copy the files that a cell might read or import."""
    for path in folder.iterdir():
        with suppress(OSError):
            is_small = path.is_file() and path.stat().st_size <= MOST_COPIED
            if is_small and not path.name.lower().endswith((*NOTEBOOKS, ".zip")):
                shutil.copyfile(path, scratch / path.name)


def original_of(path: Path, scratch: Path, original_folder: Path) -> Path:
    """The file that `path` was copied from, or `path` itself if it is not a copy."""
    if path.is_relative_to(scratch):
        return original_folder / path.relative_to(scratch)
    return path


class CellRunner(Conversation):
    """Starts shell.py in another process, and collects what it reports."""

    def __init__(self, request: Request, marking: MarkingLimits) -> None:
        self.request = request
        self.marking = marking
        # What is running now. The cell is "" while no cell runs.
        self.cell = ""
        self.statement = 0
        self.line = 1
        # These are kept by position, so that a second run replaces what the first found.
        self.checks: dict[Position, list[Attempt]] = {}
        self.failures: dict[Position, RunResult] = {}

    def run_all(self) -> CellResults:
        found = self.run_once()
        while isinstance(found, RunResult):
            self.reset()
            self.leave_out_statement(found)
            found = self.run_once()
        for position in sorted(self.checks, key=self.notebook_order):
            found.checks += self.checks[position]
        for position in sorted(self.failures, key=self.notebook_order):
            found.failures.append(self.failures[position])
        return found

    def notebook_order(self, position: Position) -> tuple[int, int]:
        cell, statement = position
        return list(self.request.cells).index(cell), statement

    def leave_out_statement(self, stop: RunResult) -> None:
        """Record that the running statement hung or crashed, so that the next run skips it."""
        position = (self.cell, self.statement)
        if not self.cell or position in self.request.leave_out:  # Another run would not help.
            raise RuntimeError(f"IPython stopped ({stop.fault}). {stop.detail}")
        assert stop.fault
        self.record_failure(stop.fault, stop.detail, self.line)
        self.request.leave_out.add(position)

    def run_once(self) -> CellResults | RunResult:
        """What is found if the cells run to their end, or else the fault that stopped them."""
        self.start("puzzlelib.classroom.homework.shell")
        self.send(self.request)
        assert self.processes
        found = CellResults()
        meter = RunMeter(self.processes, OUR_WORK_SECONDS)
        self.cell = ""
        while True:
            match self.listen(meter):
                case RunResult() as stop:
                    return stop
                case {"running": cell, "statement": statement, "line": line}:
                    self.cell = cell
                    self.statement = statement
                    self.line = line
                    self.checks.pop((cell, statement), None)
                    meter = RunMeter(
                        self.processes, STATEMENT_SECONDS if cell else OUR_WORK_SECONDS
                    )
                case {"checking": checking}:
                    meter = RunMeter(
                        self.processes, OUR_WORK_SECONDS if checking else STATEMENT_SECONDS
                    )
                case {"failed": fault, "detail": detail, "line": line}:
                    self.record_failure(fault, detail, line or 1)
                case {"check": exercise, "puzzle": self.request.puzzle, "code": code}:
                    check = Attempt(exercise, from_hex(code), cell=self.cell)
                    self.checks.setdefault((self.cell, self.statement), []).append(check)
                case {"check": _, "puzzle": other}:
                    found.other_puzzle = other
                case {"unchecked": exercise, "name": name, "code": code}:
                    found.unchecked.append(Attempt(exercise, from_hex(code), name=name))
                case {"done": True, "asked": asked, "imported": imported}:
                    found.asked_for_input = asked
                    found.imported = {Path(file) for file in imported}
                    return found

    def record_failure(self, fault: Fault, detail: str, line: int) -> None:
        place = SourceLine.within(shown_lines(self.request.cells[self.cell]), line, self.cell)
        self.failures[self.cell, self.statement] = RunResult(None, fault, detail, place)


def shown_lines(cell: str) -> list[str]:
    """A cell's lines, as IPython numbers them: it drops any blank lines at the start."""
    lines = cell.splitlines()
    while lines and not lines[0].strip():
        del lines[0]
    return lines
