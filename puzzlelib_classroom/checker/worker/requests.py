"""What the worker can be asked to do. Its replies are dictionaries that JSON can carry."""

from typing import Any, NamedTuple

from puzzlelib_classroom.checker.packing import PackedFunction
from puzzlelib_classroom.model.task import Signature

Reply = dict[str, Any]
SECONDS_PER_EVENT = 0.001  # Added to a traced run's time limit, since tracing is our work.


class Patch(NamedTuple):
    """A new text for the function or class that stands on some lines of a file."""

    file: str
    old_lines: range
    text: str
    line: int  # The line that is changed, or that a new line is next to.
    size: int  # How many words and signs it changes.


class Job(NamedTuple):
    """The first request: load a student's function."""

    code: PackedFunction
    solvers: frozenset[str]  # Functions of ours that it must not call.
    signature: Signature


class Call(NamedTuple):
    """Call the function once."""

    arguments: str  # As JSON.
    most_output: int  # The bytes that it may print.
    as_text: bool = False  # It takes and returns strings, in place of lists.
    most_lines: int | None = None  # The lines that it may run.
    traced: bool = False
    end_at_cut: bool = False  # When the recording is full, end the call as a timeout.
    patch: Patch | None = None  # An edit to make first.
    raw: bool = False  # Reply with whatever it returns, and do not check the type.


class Search(NamedTuple):
    """Find the smallest patches with which every call gives its answer: one for each line."""

    patches: list[Patch]  # The smallest first.
    tests: list[tuple[Call, list[Any]]]
