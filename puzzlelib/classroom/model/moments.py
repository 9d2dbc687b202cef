"""What a student's code did, line by line, and searches that follow one variable through it.

A run is a list of moments. Names such as `at` and `end` are indexes into that list.
"""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

from puzzlelib.core.wording import common_start_length, join_with_spaces, shorten

SHORT = 40  # The most characters of a list that a message shows.


class OtherValue(str):
    """Short text in place of a value that is not a number, string, list or dict: "a Card"."""

    def __repr__(self) -> str:
        return str(self)  # Without quotes, so that it does not look like a string.


class Loop(NamedTuple):
    line: int  # The line of its `for` or `while`.
    kind: Literal["for", "while"]


class Moment(NamedTuple):
    """A function has just been called, has run one line, or has returned."""

    kind: Literal["call", "line", "return"]
    frame: int  # Which call it belongs to. The first call is 0, the next is 1, and so on.
    function: str
    file: str
    line: int
    loops: tuple[Loop, ...]  # The loops that this line is in, outermost first.
    # The variables by name, before and after the line. They are copies, in which a tuple has
    # become a list, and a set has become a tuple.
    before: Mapping[str, Any]
    after: Mapping[str, Any]
    arguments: tuple[Any, ...] = ()  # The function's arguments, as they were when it was called.
    value: Any = None  # What is returned.
    printed: str = ""
    # `total = a + b` reads a and b, and starts total. `total += a` reads both, and starts nothing.
    reads: frozenset[str] = frozenset()
    starts: frozenset[str] = frozenset()
    changed_input: bool = False  # Has the code changed its input by now?

    @property
    def changes(self) -> dict[str, Any]:
        """The variables that are new or different after this moment, with their values."""
        changed = {}
        for name, value in self.after.items():
            if name not in self.before or self.before[name] != value:
                changed[name] = value
        return changed

    @property
    def is_for_line(self) -> bool:
        """Is this the `for ... in ...:` line of a loop?"""
        return bool(self.loops) and self.loops[-1] == Loop(self.line, "for")


Run = Sequence[Moment]


class WrongMove(NamedTuple):
    """The moment at which a run went wrong."""

    at: int
    does: str  # What follows "Line 14": "puts R2O on R1X, but only the colour is the same."


def short_text(items: Sequence[object]) -> str:
    """Items for a message: "R1X R2X", or "nothing"."""
    return shorten(join_with_spaces(items), SHORT) or "nothing"


def changes_to(run: Run, end: int, name: str) -> list[int]:
    """The moments that gave a variable the value it has at `end`: its start, then each change."""
    found: list[int] = []
    for at, moment in enumerate(run[: end + 1]):
        if moment.frame == run[end].frame:
            if name in moment.starts:
                found = [at]
            elif name in moment.changes:
                found.append(at)
    return found


def variable_holding(moment: Moment, result: list[Any]) -> str:
    """The name of a variable that the line reads and that holds `result`, or "" if none does."""
    for name in sorted(moment.reads):
        if moment.before.get(name) == result:
            return name
    return ""


def contains(outer: object, value: object) -> bool:
    """Is `value` inside a list or a dict, at any depth?

    >>> contains({"piles": [["R1X"], ["B4T"]]}, ["B4T"]), contains(["B4T"], ["B4T"])
    (True, False)
    """
    if isinstance(outer, dict):
        outer = list(outer.values())
    if not isinstance(outer, list):
        return False
    return any(item == value or contains(item, value) for item in outer)


def returns_or_stores(moment: Moment, name: str) -> bool:
    """Does the line return a variable's value, or put it into a list or a dict?"""
    value = moment.before[name]
    if moment.value == value or contains(moment.value, value):
        return True
    return any(contains(changed, value) for changed in moment.changes.values())


def where_finished(run: Run, last_change: int, name: str) -> tuple[int | None, int | None]:
    """Two moments that show that the code has finished building a variable. Either may be None.

    For example, in a run of this code:

    for first in face_up:           an outer loop: the variable starts inside it
        pile = [first]
        for card in hand:           the building loop: its last moment is the first result
            pile.append(card)       `last_change`
        piles.append(pile)          returns or stores the variable: the second result
    """
    start = changes_to(run, last_change, name)[0]
    outer_loops = run[start].loops
    building_loop = None
    loop_end = None
    for at in range(last_change, len(run)):
        moment = run[at]
        if moment.frame != run[last_change].frame:
            continue
        if at > last_change and name in moment.starts:
            break  # From here on, the name is used for a new value.
        inner_loops = [loop for loop in moment.loops if loop not in outer_loops]
        if inner_loops:
            if building_loop is None and name in moment.reads:
                building_loop = inner_loops[0]
            if building_loop in inner_loops:
                loop_end = at
        elif at > last_change and name in moment.reads:
            if returns_or_stores(moment, name):
                return loop_end, at
            if loop_end is not None:
                break  # The loop is over, and the value is used in some other way.
    return loop_end, None


def returned_variable(run: Run, end: int) -> str:
    """The name of the list in which the value returned at `end` was built, or "" if none is found.

    The line may return only the start of that list, as in `return stack[:n]`, or add to its end.
    If several lists could be the one, this gives the one that was changed most often.
    """
    result = run[end].value
    best_name = ""
    most_changes = 0
    for name in sorted(run[end].reads):
        value = run[end].before.get(name)
        if not isinstance(value, list):
            continue
        if common_start_length(value, result) == min(len(value), len(result)):
            changes = len(changes_to(run, end, name))
            if changes > most_changes:
                best_name = name
                most_changes = changes
    return best_name


def right_items_in(items: list[Any], right: list[Any]) -> int:
    """How many of the first items of `right` are in `items`, in the same order.

    >>> right_items_in([8, 1, 6, 2], right=[8, 6, 5, 2])
    2
    """
    count = 0
    for item in items:
        if count < len(right) and item == right[count]:
            count += 1
    return count


def removes_right_item(
    before: list[Any], after: list[Any], result: list[Any], right: list[Any]
) -> bool:
    """Does a change remove one item that the right answer needs, and that the result lacks?"""
    if len(after) != len(before) - 1:
        return False
    had = right_items_in(before, right)
    return right_items_in(after, right) < had and right_items_in(result, right) < had


def adds_wrong_item(
    before: list[Any], after: list[Any], result: list[Any], right: list[Any]
) -> bool:
    """Does a change append the first item in which the result differs from the right answer?"""
    same = common_start_length(result, right)
    if same == len(result) or same == len(right):
        return False  # One is just the start of the other, so no item differs.
    return before == result[:same] and after == result[: same + 1]


def wrong_item(run: Run, end: int, right: list[Any]) -> WrongMove | None:
    """The last line that added a wrong item to the list returned at `end`, or lost a right one."""
    result = run[end].value
    name = returned_variable(run, end)
    for at in reversed(changes_to(run, end, name)):
        before = run[at].before.get(name)
        after = run[at].after[name]
        if not isinstance(before, list) or not isinstance(after, list) or name in run[at].starts:
            break
        removes_right = removes_right_item(before, after, result, right)
        adds_wrong = adds_wrong_item(before, after, result, right)
        if removes_right or adds_wrong:
            old = shorten(str(before), SHORT)
            new = shorten(str(after), SHORT)
            return WrongMove(at, f"changes {name} from {old} to {new}")
    return None
