"""Running a hand-in's cells, as Run All would, to find the student's attempts.

A statement that hangs or crashes ends the process. The cells then run again without it.
"""

import re
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from puzzlelib.classroom.checker.conversation import Conversation
from puzzlelib.classroom.checker.packing import PackedFunction, blank_lines_at_start
from puzzlelib.classroom.checker.processes import RunMeter
from puzzlelib.classroom.checker.results import MarkingLimits, RunResult, SourceLine
from puzzlelib.classroom.homework.hand_ins import Cell
from puzzlelib.classroom.homework.shell import Request
from puzzlelib.classroom.model.puzzle import Puzzle
from puzzlelib.classroom.places import lesson_file

STATEMENT_SECONDS = 5  # For one statement at the top level of a cell.
START_SECONDS = 60  # For starting IPython.
# The student edition's first code cell has these comments. Each ends with a list of names.
EXERCISES_COMMENT = "# Keep this line. Your exercises in {} are: "
GIVEN_COMMENT = "# Keep this line. The other functions here are: "


class Attempt(NamedTuple):
    """A function of the student's, and the exercise that it answers."""

    exercise: str  # Its name, or NO_EXERCISE.
    name: str
    cell: str  # The cell that checks it, or "" if it was found after the last cell.
    code: PackedFunction


@dataclass
class CellResults:
    """What we learn by running a hand-in's cells."""

    cells: dict[str, Cell]
    attempts: list[Attempt] = field(default_factory=list)  # In the order of the cells.
    # A cell's statement is in no function. So `place.function` holds the cell's name: "cell 4".
    failures: list[RunResult] = field(default_factory=list)
    other_puzzle: str = ""  # Set if it checks a puzzle that is not the one being marked.
    asked_for_input: bool = False
    shows_our_code: str = ""  # The first cell that shows the source of our solution.

    @property
    def source(self) -> str:
        return "\n".join(cell.source for cell in self.cells.values())

    def attempts_at(self, exercise: str) -> list[Attempt]:
        return [attempt for attempt in self.attempts if attempt.exercise == exercise]

    def defines(self, exercise: str) -> bool:
        return bool(self.attempts_at(exercise)) or f"def {exercise}(" in self.source

    def cell_of(self, failure: RunResult) -> Cell:
        assert failure.place
        return self.cells[failure.place.function]

    def student_saw(self, failure: RunResult) -> bool:
        """Do the cell's saved outputs show the same kind of error?"""
        error_name, _, _ = failure.detail.partition(":")
        return f'"ename": "{error_name}"' in self.cell_of(failure).outputs


def names_after(comment: str, source: str) -> list[str]:
    _, _, rest = source.partition(comment)
    return re.findall(r"\w+", rest.partition("\n")[0])


def run_cells(
    puzzle: Puzzle, cells: dict[str, Cell], limits: MarkingLimits, script: str = ""
) -> CellResults:
    """`script` is the name of a .py file, if that is the one cell."""
    if script:
        (limits.folder / script).write_text(cells[script].source, "utf-8")
    given = re.findall(r"def (\w+)", lesson_file(puzzle.notebook).read_text("utf-8"))
    for cell in cells.values():
        given += names_after(GIVEN_COMMENT, cell.source)
    request = Request(
        cells={name: cell.source for name, cell in cells.items()},
        script=str(limits.folder / script) if script else "",
        puzzle=puzzle.name,
        exercises=list(puzzle.tasks),
        given=given,
        leave_out=set(),
    )
    with CellRunner(request, cells, limits) as runner:
        return runner.run_all()


class CellRunner(Conversation):
    """Starts shell.py in another process, and collects what it reports."""

    def __init__(self, request: Request, cells: dict[str, Cell], marking: MarkingLimits) -> None:
        self.request = request
        self.cells = cells
        self.marking = marking
        self.folder = str(marking.folder)

    def run_all(self) -> CellResults:
        stops = []
        found = self.run_once()
        while isinstance(found, RunResult):
            self.reset()
            position = (self.cell, self.statement)
            if not self.cell or position in self.request.leave_out:  # Another run would not help.
                raise RuntimeError(f"IPython stopped ({found.fault}). {found.detail}")
            self.request.leave_out.add(position)
            stops.append(replace(found, place=self.place(self.line)))
            found = self.run_once()
        found.failures += stops
        return found

    def run_once(self) -> CellResults | RunResult:
        """What is found if the cells run to their end, or else the fault that stopped them."""
        self.start("puzzlelib.classroom.homework.shell")
        self.send(self.request)
        assert self.processes
        found = CellResults(self.cells)
        meter = RunMeter(self.processes, START_SECONDS)
        self.cell = ""  # The cell that is running, if one is.
        self.statement = 0
        while True:
            match self.listen(meter):
                case RunResult() as stop:
                    return stop
                case {"running": cell, "statement": statement, "line": line}:
                    self.cell = cell
                    self.statement = statement
                    self.line = line
                    meter = RunMeter(self.processes, STATEMENT_SECONDS if cell else START_SECONDS)
                case {"failed": fault, "detail": detail, "line": line}:
                    found.failures.append(RunResult(None, fault, detail, self.place(line or 1)))
                case {"exercise": exercise, "name": name, "code": fields}:
                    # It comes as JSON, because unpickling it here could run the student's code.
                    fields.update(pickled=bytes.fromhex(fields["pickled"]), folder=self.folder)
                    code = PackedFunction(**fields)
                    found.attempts.append(Attempt(exercise, name, self.cell, code))
                case {"other_puzzle": other}:
                    found.other_puzzle = other
                case {"shows_our_code": True}:
                    found.shows_our_code = found.shows_our_code or self.cell
                case {"done": True, "asked": asked}:
                    found.asked_for_input = asked
                    return found

    def place(self, line: int) -> SourceLine:
        source = self.cells[self.cell].source
        return SourceLine.within(
            source.splitlines(), line + blank_lines_at_start(source), self.cell
        )
