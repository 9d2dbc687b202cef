"""What the checker makes of a program's output, without running a program."""

from puzzlelib.classroom.checker.program_runner import ProgramRunner
from tests.samples import KITS, MODULES


def read(name, printed, text):
    puzzle = MODULES[name].PUZZLE
    return ProgramRunner(KITS[name].task, puzzle.output, []).read(printed, puzzle.parse(text))
