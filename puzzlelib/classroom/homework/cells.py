"""Running a hand-in's cells, as Run All would, to find the functions that it checks.

A statement that hangs or crashes ends the process. The cells then run again without it.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from puzzlelib.classroom.checker.conversation import Conversation
from puzzlelib.classroom.checker.packing import PackedFunction
from puzzlelib.classroom.checker.processes import Meter
from puzzlelib.classroom.checker.run_result import MarkingLimits, RunResult, SourceLine
from puzzlelib.classroom.checker.verdicts import Fault
from puzzlelib.classroom.homework.messages import Request, unpacked

STATEMENT = 5  # Seconds for one statement at the top level of a cell.
OUR_WORK = 3600  # Starting IPython, or a check that a cell reads. The hand-in's limit ends those.


class Function(NamedTuple):
    exercise: str
    code: PackedFunction
    cell: str = ""  # Where it is checked, or...
    name: str = ""  # ...what it is called, if no check is given it.


@dataclass
class CellResults:
    checks: list[Function] = field(default_factory=list)  # In the order of the cells.
    unchecked: list[Function] = field(default_factory=list)
    failures: list[RunResult] = field(default_factory=list)  # A place's `function` is its cell.
    other_puzzle: str = ""  # Set if it checks a puzzle that is not the one being marked.
    asked_for_input: bool = False
    imported: list[str] = field(default_factory=list)


class CellRunner(Conversation):
    def __init__(self, request: Request, marking: MarkingLimits) -> None:
        self.request, self.marking = request, marking
        self.cell, self.statement, self.line = "", 0, 1
        # These are kept by cell and statement, so that a second run replaces what the first found.
        self.checks: dict[tuple[str, int], list[Function]] = {}
        self.failures: dict[tuple[str, int], RunResult] = {}

    def run_all(self) -> CellResults:
        while isinstance(found := self.run_once(), RunResult):
            self.reset()
            if not self.cell or (self.cell, self.statement) in self.request.leave_out:
                raise RuntimeError(f"IPython stopped ({found.fault}). {found.detail}")
            assert found.fault
            self.fail(found.fault, found.detail, self.line)
            self.request.leave_out.add((self.cell, self.statement))
        cells = list(self.request.cells)
        for key in sorted(self.checks, key=lambda key: (cells.index(key[0]), key[1])):
            found.checks += self.checks[key]
        for key in sorted(self.failures, key=lambda key: (cells.index(key[0]), key[1])):
            found.failures.append(self.failures[key])
        return found

    def run_once(self) -> CellResults | RunResult:
        """All that is found if the cells come to their end, or else what stopped them."""
        self.start("puzzlelib.classroom.homework.shell")
        self.send(self.request)
        assert self.watched
        found, meter = CellResults(), Meter(self.watched, OUR_WORK)
        self.cell = ""
        while not isinstance(reply := self.listen(meter), RunResult):
            match reply:
                case {"running": cell, "statement": statement, "line": line}:
                    self.cell, self.statement, self.line = cell, statement, line
                    self.checks.pop((cell, statement), None)
                    meter = Meter(self.watched, STATEMENT if cell else OUR_WORK)
                case {"checking": checking}:
                    meter = Meter(self.watched, OUR_WORK if checking else STATEMENT)
                case {"failed": fault, "detail": detail, "line": line}:
                    self.fail(fault, detail, line or 1)
                case {"check": exercise, "puzzle": self.request.puzzle, "code": code}:
                    check = Function(exercise, unpacked(code), cell=self.cell)
                    self.checks.setdefault((self.cell, self.statement), []).append(check)
                case {"check": _, "puzzle": other}:
                    found.other_puzzle = other
                case {"unchecked": exercise, "name": name, "code": code}:
                    found.unchecked.append(Function(exercise, unpacked(code), name=name))
                case {"done": True, "asked": asked, "imported": imported}:
                    found.asked_for_input, found.imported = asked, imported
                    return found
        return reply

    def fail(self, fault: Fault, detail: str, line: int) -> None:
        place = SourceLine.within(shown_lines(self.request.cells[self.cell]), line, self.cell)
        self.failures[self.cell, self.statement] = RunResult(None, fault, detail, place)


def shown_lines(cell: str) -> list[str]:
    """A cell's lines, as IPython numbers them: it drops any blank lines at the start."""
    lines = cell.splitlines()
    while lines and not lines[0].strip():
        del lines[0]
    return lines
