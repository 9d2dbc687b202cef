"""What the entrance code's pictures show: a pick, a merge, or the table of splits."""

from dataclasses import dataclass
from typing import Literal

# A list's `source` is 0 for the ID, and 1 for the enrolment number.
NAMES = ("ID", "enrolment number")  # For sentences.
LABELS = ("ID", "Enrolment")  # For rows and buttons.
UNKNOWN = -1  # The source or the place of a new number that a user's function has made.


class Digit(int):
    """A digit that remembers where it came from. To the algorithm it is an ordinary number."""

    source: int
    place: int  # Its index in its list.
    name: str  # Such as " 0.2", from those two. It ends the key of the digit's tile in a picture.


Row = tuple[Digit, ...]


def make_digit(value: int, source: int, place: int, name: str) -> Digit:
    digit = Digit(value)
    digit.source = source
    digit.place = place
    digit.name = name
    return digit


def row_of(values: list[int], source: int) -> Row:
    return tuple(make_digit(value, source, i, f" {source}.{i}") for i, value in enumerate(values))


@dataclass(frozen=True)
class Picking:
    """One moment of a pick."""

    action: Literal["start", "ask", "pop", "push", "done"]
    source: int
    keep: int  # How many digits the pick needs.
    may_remove: int  # How many more digits it may remove.
    kept: Row = ()  # The digits that are kept so far.
    digit: Digit | None = None  # The digit being read...
    top: Digit | None = None  # ...and the one it is compared with.
    gone: Row = ()  # What has just been removed.
    own_rule: bool = False  # A user's function picks. Then we know only the digits that it keeps.


@dataclass(frozen=True)
class Merging:
    """One moment of a merge."""

    rests: tuple[Row, Row]  # What is left of the two picks before this move.
    merged: Row
    taken: Digit | None = None  # None at the start, and while a question is open.
    starting: bool = False
    own_rule: bool = False  # A user's function merges. It may take any digit next.


@dataclass(frozen=True)
class Table:
    """One moment of the table, which has a row for each split."""

    action: Literal["start", "new", "better", "no better", "done"]
    splits: range
    candidates: tuple[Row, ...] = ()  # The code of each split that has been tried.
    best: int = 0  # Which candidate is the best so far.
    old_best: Row = ()  # The best before the newest candidate.
    after_merge: bool = False  # Has the newest candidate's merge just been shown?
    own_best: bool = False  # A user's function chooses among the codes, at the end.


@dataclass(frozen=True)
class Scene:
    """The input, and the pick, merge or table that is drawn below it."""

    rows: tuple[Row, Row]
    length: int
    detail: Picking | Merging | Table
    split: int = 0  # How many digits come from the ID.
    picks: tuple[Row, ...] = ()  # The finished picks of this split.
