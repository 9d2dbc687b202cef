"""What cells.py and shell.py send to each other."""

import pickle
from typing import NamedTuple

from puzzlelib.classroom.checker.packing import PackedFunction

Position = tuple[str, int]  # A cell's name, and the number of a statement in it.


class Request(NamedTuple):
    cells: dict[str, str]
    script: str  # The path of a .py file, or "" for a notebook.
    folders: list[str]  # Where the student's own modules are.
    puzzle: str
    parts: list[str]  # The names of the smaller exercises.
    whole: str  # The name of the function that solves the whole puzzle.
    parameters: int  # How many parameters that function has.
    leave_out: set[Position]  # The statements that have hung or crashed.


def to_hex(code: PackedFunction) -> str:
    """A function as text that JSON can carry."""
    return pickle.dumps(code).hex()


def from_hex(text: str) -> PackedFunction:
    code: PackedFunction = pickle.loads(bytes.fromhex(text))
    return code
