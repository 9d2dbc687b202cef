"""What the checker makes of a program's output, without running a program."""

from puzzlelib_classroom.checker.program_runner import ProgramRunner
from puzzlelib_classroom.puzzles import PUZZLES


def read(name, printed, text):
    puzzle = PUZZLES[name]
    return ProgramRunner(puzzle, [], None).read(printed, puzzle.solver.parse(text))
