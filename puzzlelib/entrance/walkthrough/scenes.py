"""What the entrance code's pictures show: a pick, a merge, or the table of splits."""

from dataclasses import dataclass
from typing import Literal

NAMES, LABELS = ("ID", "enrolment number"), ("ID", "Enrolment")


class Digit(int):
    """A digit that remembers where it came from. To the algorithm it is an ordinary number."""

    source: int  # 0 for the ID, 1 for the enrolment number.
    place: int
    name: str  # Both of those, for a key.


Row = tuple[Digit, ...]


def row_of(values: list[int], source: int) -> Row:
    row = tuple(map(Digit, values))
    for place, digit in enumerate(row):
        digit.source, digit.place, digit.name = source, place, f" {source}.{place}"
    return row


@dataclass(frozen=True)
class Picking:
    action: Literal["start", "ask", "pop", "push", "done"]
    source: int
    keep: int
    drops: int
    stack: Row = ()
    digit: Digit | None = None  # The digit being read...
    top: Digit | None = None  # ...and the one it is compared with.
    gone: Row = ()  # What has just left the stack.


@dataclass(frozen=True)
class Merging:
    rests: tuple[Row, Row]  # What is left of the two picks before this move.
    merged: Row
    taken: Digit | None = None  # None while a question is open.
    starting: bool = False


@dataclass(frozen=True)
class Table:
    action: Literal["start", "new", "better", "no better", "done"]
    splits: range
    candidates: tuple[Row, ...] = ()
    best: int = 0  # Which candidate is the best so far.
    rival: Row = ()  # The best before the newest candidate.
    merged: bool = False  # Has the newest candidate's merge just been shown?


@dataclass(frozen=True)
class Scene:
    rows: tuple[Row, Row]
    length: int
    detail: Picking | Merging | Table
    split: int = 0
    picks: tuple[Row, ...] = ()  # The finished picks of this split.
