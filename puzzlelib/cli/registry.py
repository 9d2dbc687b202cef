"""The one list of puzzles."""

from importlib import import_module
from typing import Any

from puzzlelib.classroom.model.contract import Puzzle

NAMES = ("duo", "entrance", "poem")


def puzzle_named(name: str) -> Puzzle[Any, Any]:
    """The puzzle with this name. The other puzzles are not imported."""
    puzzle: Puzzle[Any, Any] = import_module(f"puzzlelib.{name}").PUZZLE
    return puzzle


def all_puzzles() -> list[Puzzle[Any, Any]]:
    return [puzzle_named(name) for name in NAMES]
