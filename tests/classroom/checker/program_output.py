"""What the checker makes of a program's output, without running a program."""

from puzzlelib.classroom.checker.program_runner import ProgramRunner
from tests.samples import MODULES, PUZZLES


def read(name, printed, text):
    puzzle = MODULES[name].PUZZLE
    return ProgramRunner(PUZZLES[name].task, puzzle.output, []).read(printed, puzzle.parse(text))
