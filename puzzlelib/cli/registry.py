"""The one list of puzzles."""

from importlib import import_module
from typing import Any

from puzzlelib.classroom.model.contract import Puzzle

NAMES = ("duo", "entrance", "poem")


def puzzle_named(name: str) -> Puzzle[Any, Any]:
    """Only the puzzle that is asked for is loaded."""
    puzzle: Puzzle[Any, Any] = import_module(f"puzzlelib.{name}").PUZZLE
    return puzzle
