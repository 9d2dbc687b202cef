"""Running a hand-in's cells, as Run All would, to find the student's attempts.

A statement that hangs or crashes ends the process. The cells then run again without it.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import NamedTuple

from puzzlelib_classroom.checker.conversation import Conversation
from puzzlelib_classroom.checker.packing import PackedFunction, blank_lines_at_start
from puzzlelib_classroom.checker.processes import RunMeter
from puzzlelib_classroom.checker.results import MarkingEnded, MarkingLimits, RunResult, SourceLine
from puzzlelib_classroom.homework.hand_ins import Cell
from puzzlelib_classroom.homework.shell import Request, Statement
from puzzlelib_classroom.homework.statements import Definition, definitions, fingerprint
from puzzlelib_classroom.model.puzzle import Puzzle
from puzzlelib_classroom.places import lesson_file
from puzzlelib_classroom.puzzles import PUZZLES

STATEMENT_SECONDS = 5  # For one statement at the top level of a cell.
START_SECONDS = 60  # For starting IPython.
# The student edition's first code cell has these comments. Each ends with a list of names.
EXERCISES_COMMENT = "# Keep this line. Your exercises in {} are: "
GIVEN_COMMENT = "# Keep this line. The other functions here are: "
FINGERPRINTS_COMMENT = "# Keep this line. Marking needs it: "


class Attempt(NamedTuple):
    """A function in a hand-in, and the exercise that it answers."""

    exercise: str
    name: str
    cell: str  # The cell that checks it, or "" if it was found after the last cell.
    made_of: list[str]  # The fingerprints of its code, and of its helpers.
    needs: list[str]  # The global names that it reads. These two leave out the other exercises.
    code: PackedFunction


class Failure(NamedTuple):
    """A statement that failed, or a cell that has a syntax error."""

    # A cell's statement is in no function. So `result.place.function` is a name like "cell 4".
    result: RunResult
    cell: Cell
    sets: Sequence[str]  # The names that it would have set or changed.

    @property
    def student_saw(self) -> bool:
        """Is the same type of error saved in its cell? The site saves <class 'SyntaxError'>."""
        saved = [re.findall(r"\w+", output.get("ename", "")) for output in self.cell.outputs]
        return any(self.result.error in words for words in saved)


@dataclass
class CellResults:
    """What we learn by running a hand-in's cells."""

    cells: dict[str, Cell]
    given: set[str] = field(default_factory=set)  # The fingerprints of the teacher's code.
    attempts: list[Attempt] = field(default_factory=list)
    others: list[Attempt] = field(default_factory=list)  # Unused functions whose parameters fit.
    failures: list[Failure] = field(default_factory=list)
    other_puzzle: str = ""  # Set if it checks a puzzle that is not the one being marked.
    asked_for_input: bool = False
    shows_our_code: str = ""  # The first cell that shows the source of our solution.

    @property
    def source(self) -> str:
        return "\n".join(cell.source for cell in self.cells.values() if cell.is_code)

    def attempts_at(self, exercise: str) -> list[Attempt]:
        return [attempt for attempt in self.attempts if attempt.exercise == exercise]

    def others_at(self, exercise: str) -> list[Attempt]:
        return [one for one in self.others if one.exercise == exercise and self.is_own(one)]

    def is_own(self, attempt: Attempt) -> bool:
        return not self.given.issuperset(attempt.made_of) and not self.may_be_given(attempt)

    def may_be_given(self, attempt: Attempt) -> bool:
        """Homework of format 4 has no fingerprints, but only the names of her functions."""
        return not self.given and attempt.name in names_after(GIVEN_COMMENT, self.source)

    def drafts(self, exercise: str, text: str) -> list[Definition]:
        """Each `def` of an exercise in a text, unless it is the teacher's or we have run it."""
        known = self.given.union(*(attempt.made_of for attempt in self.attempts))
        found = [one for one in definitions(text) if one.name == exercise]
        return [one for one in found if fingerprint(one.source) not in known]

    def defines(self, exercise: str) -> bool:
        return bool(self.attempts_at(exercise)) or f"def {exercise}(" in self.source


def names_after(comment: str, source: str) -> list[str]:
    _, _, rest = source.partition(comment)
    return re.findall(r"\w+", rest.partition("\n")[0])


@cache
def lesson_functions() -> list[str]:
    lessons = [lesson_file(puzzle.notebook).read_text("utf-8") for puzzle in PUZZLES.values()]
    return re.findall(r"def (\w+)", " ".join(lessons))


def run_cells(
    puzzle: Puzzle, cells: dict[str, Cell], limits: MarkingLimits, script: str = ""
) -> CellResults:
    """`script` is the name of a .py file, if that is the one cell."""
    if script:
        (limits.folder / script).write_text(cells[script].source, "utf-8")
    code = {name: cell.source for name, cell in cells.items() if cell.is_code}
    request = Request(
        cells=code,
        script=str(limits.folder / script) if script else "",
        puzzle=puzzle.name,
        exercises={name: len(task.signature.parameters) for name, task in puzzle.tasks.items()},
        not_answers=lesson_functions() + names_after(GIVEN_COMMENT, "\n".join(code.values())),
        leave_out=set(),
    )
    with CellRunner(request, cells, limits) as runner:
        return runner.run_all()


class CellRunner(Conversation):
    """Starts shell.py in another process, and collects what it reports."""

    def __init__(self, request: Request, cells: dict[str, Cell], marking: MarkingLimits) -> None:
        super().__init__(marking)
        self.request = request
        self.cells = cells
        self.folder = str(marking.folder)

    def run_all(self) -> CellResults:
        stops = []
        found = self.run_once()
        while isinstance(found, RunResult):
            self.reset()
            position = (self.running.cell, self.running.number)
            if not self.running.cell or position in self.request.leave_out:  # It would stop again.
                raise MarkingEnded(f"IPython stopped ({found.fault}). {found.detail}")
            self.request.leave_out.add(position)
            stops.append(self.failure(found))
            found = self.run_once()
        found.failures += stops
        return found

    def run_once(self) -> CellResults | RunResult:
        """What is found if the cells run to their end, or else the fault that stopped them."""
        self.start("puzzlelib_classroom.homework.shell")
        self.send(self.request)
        assert self.processes
        found = CellResults(self.cells)
        meter = RunMeter(self.processes, START_SECONDS)
        self.running = Statement()
        while True:
            match self.listen(meter):
                case RunResult() as stop:
                    return stop
                case {"running": fields}:
                    self.running = Statement(*fields)
                    seconds = STATEMENT_SECONDS if self.running.cell else START_SECONDS
                    meter = RunMeter(self.processes, seconds)
                case {"failed": fault, "detail": detail, "error": error}:
                    found.failures.append(self.failure(RunResult(None, fault, detail, error=error)))
                case {"attempt": fields, "code": code, "is_other": is_other}:
                    # It comes as JSON, because unpickling it here could run the student's code.
                    code.update(pickled=bytes.fromhex(code["pickled"]), folder=self.folder)
                    attempt = Attempt(**fields, code=PackedFunction(**code))
                    (found.others if is_other else found.attempts).append(attempt)
                case {"other_puzzle": other}:
                    found.other_puzzle = other
                case {"shows_our_code": True}:
                    found.shows_our_code = found.shows_our_code or self.running.cell
                case {"done": True, "asked": asked}:
                    found.asked_for_input = asked
                    return found

    def failure(self, result: RunResult) -> Failure:
        """The failure of the statement that is running."""
        running = self.running
        cell = self.cells[running.cell]
        line = running.line + blank_lines_at_start(cell.source)
        place = SourceLine.within(cell.source.splitlines(), line, running.cell)
        return Failure(replace(result, place=place), cell, running.sets)
