"""What cells.py and shell.py send to each other."""

import pickle
from typing import NamedTuple

from puzzlelib.checker.packing import Code


class Request(NamedTuple):
    cells: dict[str, str]
    script: str  # The path of a .py file, or "" for a notebook.
    folders: list[str]  # Where the learner's own modules are.
    exercises: dict[str, int]  # By name: how many parameters the whole solution has, or else 0.
    leave_out: set[tuple[str, int]]  # The statements that have hung or crashed, by cell and number.


def packed(code: Code) -> str:
    """A function as text that JSON can carry."""
    return pickle.dumps(code).hex()


def unpacked(text: str) -> Code:
    code: Code = pickle.loads(bytes.fromhex(text))
    return code
