"""Every puzzle, with its pictures and its exercises."""

from puzzlelib_classroom import duo, entrance, poem

PUZZLES = {puzzle.name: puzzle for puzzle in (duo.PUZZLE, entrance.PUZZLE, poem.PUZZLE)}
