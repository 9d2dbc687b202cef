"""What the worker can be asked to do. Its replies are dictionaries that JSON can carry."""

from collections.abc import Callable
from typing import Any, NamedTuple

Reply = dict[str, Any]
PER_EVENT = 0.001  # Seconds that a traced run gains for each line, since tracing is our work.


class Patch(NamedTuple):
    """A new text for the function or class that stands on some lines of a file."""

    file: str
    first: int
    last: int
    text: str


class Job(NamedTuple):
    """The first request: load a learner's function."""

    path: list[str]
    recursion: int
    pickled: bytes
    lesson: str
    solvers: frozenset[str]  # Functions of ours that it must not call.
    parameters: int
    item: type
    ordered: bool
    one_value: bool
    may_change_arguments: bool


class Call(NamedTuple):
    """Call the function once."""

    arguments: str  # As JSON.
    as_text: bool = False  # It takes and returns strings, in place of lists.
    room: int = 2_000_000  # The characters that it may print.
    most_lines: int | None = None  # The lines that it may run.
    traced: bool = False
    patch: Patch | None = None  # An edit to make first.
    raw: bool = False  # Give back its value, whatever that is.


class Search(NamedTuple):
    """Find the first patch with which every call gives its answer."""

    patches: list[Patch]
    tests: list[tuple[Call, list[Any]]]
    helpers: list[Callable[..., object]]  # Ours. A patch calls them as `_helpers[0](...)`.
