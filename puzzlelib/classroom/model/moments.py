"""A learner's run, line by line, and searches that follow one variable through it."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

from puzzlelib.core.wording import common_start_length, join_with_spaces, shorten


class OtherValue(str):
    """A value that is no number, string, list or dict, as short text."""

    def __repr__(self) -> str:
        return str(self)


class Loop(NamedTuple):
    line: int
    kind: Literal["for", "while"]


class Moment(NamedTuple):
    """A function has just been called, has run one line, or has returned."""

    kind: Literal["call", "line", "return"]
    frame: int  # The same for all the moments of one call, and 0 for the first call.
    function: str
    file: str
    line: int
    loops: tuple[Loop, ...]  # Those round this line, outermost first.
    before: Mapping[str, Any]  # Variables. A tuple is held as a list, and a set as a tuple.
    after: Mapping[str, Any]
    arguments: tuple[Any, ...] = ()  # As they were at the call.
    value: Any = None  # What is returned.
    printed: str = ""
    reads: frozenset[str] = frozenset()  # The variables that the line uses...
    starts: frozenset[str] = frozenset()  # ...and those that it sets without using them.
    changed_input: bool = False  # Has the input itself been changed by now?

    @property
    def changes(self) -> dict[str, Any]:
        return {k: v for k, v in self.after.items() if k not in self.before or self.before[k] != v}

    @property
    def heads_for_loop(self) -> bool:
        return self.loops[-1:] == (Loop(self.line, "for"),)


Run = Sequence[Moment]


class WrongMove(NamedTuple):
    at: int  # Which moment.
    does: str  # What follows "Line 14", such as "puts R2O on R1X, but only the colour agrees."


def short_text(items: Sequence[object]) -> str:
    return shorten(join_with_spaces(items), 40) or "nothing"


def changes_to(run: Run, end: int, name: str) -> list[int]:
    """The moments up to `end` that changed a variable, since it was last started."""
    found: list[int] = []
    for at, moment in enumerate(run[: end + 1]):
        if moment.frame == run[end].frame:
            if name in moment.starts:
                found = [at]
            elif name in moment.changes:
                found.append(at)
    return found


def variable_holding(moment: Moment, result: list[Any]) -> str:
    """The variable that a line uses and that holds `result`, or "" if there is none."""
    return next((name for name in sorted(moment.reads) if moment.before.get(name) == result), "")


def contains(outer: object, value: object) -> bool:
    """Is `value` somewhere inside a list or a dict?"""
    parts = list(outer.values()) if isinstance(outer, dict) else outer
    return isinstance(parts, list) and any(part == value or contains(part, value) for part in parts)


def where_finished(run: Run, last_change: int, name: str) -> tuple[int | None, int | None]:
    """The end of the loop that builds a variable, and the line that then returns or stores it."""
    outer_loops = set(run[changes_to(run, last_change, name)[0]].loops)
    loop, end = None, None
    for at, moment in enumerate(run[last_change:], last_change):
        if moment.frame != run[last_change].frame:
            continue
        if name in moment.starts and at > last_change:
            break
        inner_loops = [x for x in moment.loops if x not in outer_loops]
        if name in moment.reads and inner_loops:
            loop = loop or inner_loops[0]
        elif name in moment.reads and at > last_change:
            value, made = moment.before[name], [moment.value, *moment.changes.values()]
            if moment.value == value or any(contains(new, value) for new in made):
                return end, at
            if end is not None:
                break
        if loop in inner_loops:
            end = at
    return end, None


def kept(right: list[Any], state: list[Any]) -> int:
    """How many of the first items of `right` are in `state`, in their order."""
    count = 0
    for item in state:
        if right[count : count + 1] == [item]:
            count += 1
    return count


def wrong_item(run: Run, end: int, right: list[Any]) -> WrongMove | None:
    """The line that added a wrong item to the list that is returned, or removed a right one."""
    result = run[end].value
    name, good = "", common_start_length(result, right)
    for used in sorted(run[end].reads):  # It may return part of its list, or add an end to it.
        value = run[end].before.get(used)
        if isinstance(value, list) and common_start_length(value, result) == min(
            len(value), len(result)
        ):
            name = max(name, used, key=lambda other: len(changes_to(run, end, other)))
    for at in reversed(changes_to(run, end, name)):
        before, after = run[at].before.get(name), run[at].after[name]
        if not isinstance(before, list) or not isinstance(after, list) or name in run[at].starts:
            break
        lost = kept(right, before) > max(kept(right, after), kept(right, result))
        removes_right = lost and len(after) == len(before) - 1
        adds_wrong = good < len(right) and before == result[:good] and after == result[: good + 1]
        if before != after and (removes_right or adds_wrong):
            return WrongMove(
                at, f"changes {name} from {shorten(str(before), 40)} to {shorten(str(after), 40)}"
            )
    return None
