"""A learner's run, line by line, and the searches that the puzzles make in it for a wrong move.

They judge values, and never what a variable is called or how a line is written.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Literal, NamedTuple


class Other(str):
    """A value that is no number, string, list or dict, as short text."""

    def __repr__(self) -> str:
        return str(self)


class Loop(NamedTuple):
    line: int
    kind: Literal["for", "while"]
    adds_to: frozenset[str]  # The variables in it that are increased: x += 1, x[i] = x[i] + 1...
    appends_to: frozenset[str]  # ...and those that have a method called: x.append(1).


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
    sets: frozenset[str] = frozenset()  # What the line assigns to, even if no value changes.
    touched: bool = False  # Has the input itself been changed by now?

    @property
    def changes(self) -> dict[str, Any]:
        return {k: v for k, v in self.after.items() if k not in self.before or self.before[k] != v}

    @property
    def heads_for_loop(self) -> bool:
        return bool(self.loops) and self.loops[-1][:2] == (self.line, "for")


class Blame(NamedTuple):
    at: int  # Which moment.
    does: str  # What follows "Line 14", such as "stops this pile, but R2O still fits."


def inside(values: Mapping[str, Any]) -> Iterator[Any]:
    """Some variables' values, and the values directly within those."""
    for value in values.values():
        yield value
        if isinstance(value, list | dict):
            yield from value.values() if isinstance(value, dict) else value


def made(moment: Moment) -> list[Any]:
    """The values that a moment has brought about."""
    if moment.kind == "call":
        return []
    return list(inside({"": moment.value} if moment.kind == "return" else moment.changes))


def appearance(run: Sequence[Moment], value: object) -> int | None:
    """The first moment that brings a value about."""
    return next((at for at, moment in enumerate(run) if value in made(moment)), None)


def leaving(run: Sequence[Moment], start: int, loop: Loop) -> int:
    """The last moment of a loop that is running at `start`."""
    last = start
    for at in range(start, len(run)):
        if run[at].frame == run[start].frame:
            if loop not in run[at].loops:
                break
            last = at
    return last


def passed_over(run: Sequence[Moment], right: object, wrong: object) -> int | None:
    """Where a function that had made the right answer chose the wrong one."""
    given = {moment.frame: moment.after for moment in run if moment.kind == "call"}

    def held(values: Mapping[str, Any], frame: int) -> list[Any]:
        """An argument can look like an answer by chance."""
        return list(inside({k: v for k, v in values.items() if given[frame].get(k) != v}))

    had = {moment.frame for moment in run if right in held(moment.after, moment.frame)}
    ends = (at for at, m in enumerate(run) if m.kind == "return" and m.value == wrong)
    if (end := next((at for at in ends if run[at].frame in had), None)) is None:
        return None
    for at in reversed(range(end)):
        moment, frame = run[at], run[end].frame
        if moment.frame == frame and wrong in moment.changes.values():
            before, after = held(moment.before, frame), held(moment.after, frame)
            chose = right in before and (wrong in before or right not in after)
            return at if chose and not moment.heads_for_loop else end
    return end
