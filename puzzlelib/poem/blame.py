"""Finding the first wrong move in a run of Literature Club that gave a wrong answer."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from puzzlelib.core.moments import Blame, Moment, leaving
from puzzlelib.core.wording import listing, plural
from puzzlelib.poem.algorithm import GIRLS, Girls
from puzzlelib.poem.plain import winners, words_in
from puzzlelib.poem.text import Input


class Entry(NamedTuple):
    """A girl's score, as a variable had it at one moment."""

    at: int
    girl: str
    points: int


def blame(run: Sequence[Moment], input: Input, answer: Girls) -> Blame | None:
    """Some numbers are taken for the scores only if they are right, or explain the answer."""
    words = words_in(input.lines)
    true = {girl: len(words & set(own)) for girl, own in input.triggers.items()}
    for name, entries in (*tables(run), *counters(run, input)):
        final = dict.fromkeys(GIRLS, 0) | {girl: points for _, girl, points in entries}
        if final == true:
            return wrong_winners(run, true, answer, entries[0].at)
        if set(winners(final)) == set(answer):
            girl = min((g for g in GIRLS if final[g] != true[g]), key=lambda g: final[g] < true[g])
            if final[girl] > true[girl]:
                at, points = too_high(run, entries, girl, true[girl])
                does = f"gives {girl} {plural(points, 'point')}"
            else:
                at = too_low(run, name, entries, girl)
                does = f"leaves {girl} with {plural(final[girl], 'point')}"
            has = f"the poem has {true[girl] or 'none'} of her words"
            return Blame(at, f"{does}, but {has}.") if at else None
    return None


def table(value: Any) -> dict[str, int]:
    """A value as scores by name, if it could be that."""
    if isinstance(value, list) and len(value) <= len(GIRLS):
        value = dict(zip(GIRLS, value, strict=False))
    fits = isinstance(value, dict) and all(g in GIRLS and type(n) is int for g, n in value.items())
    return value if fits else {}


def tables(run: Sequence[Moment]) -> list[tuple[str, list[Entry]]]:
    """The history of each variable that holds all the scores."""
    found = defaultdict[tuple[str, str], list[Entry]](list)
    for at, moment in enumerate(run):
        for name, value in moment.changes.items() if moment.kind == "line" else ():
            news = table(value).items() - table(moment.before.get(name)).items()
            found[moment.function, name] += [Entry(at, *pair) for pair in sorted(news)]
    return [(name, entries) for (_, name), entries in found.items() if entries]


def counters(run: Sequence[Moment], input: Input) -> list[tuple[str, list[Entry]]]:
    """The history of each variable that holds a number for one girl after another."""
    found = defaultdict[tuple[str, str], list[Entry]](list)
    turn: dict[int, str] = {}  # In each call, the girl who was last named.
    for at, moment in enumerate(run):
        for value in moment.changes.values():
            owners = [girl for girl, own in input.triggers.items() if value in (girl, own)]
            if len(owners) == 1:
                turn[moment.frame] = owners[0]
        for name in sorted(moment.sets) if moment.frame in turn else ():
            if type(points := moment.after.get(name)) is int:
                found[moment.function, name].append(Entry(at, turn[moment.frame], points))
    return [(name, own) for (_, name), own in found.items() if {e.girl for e in own} == set(GIRLS)]


def too_high(run: Sequence[Moment], entries: list[Entry], girl: str, true: int) -> tuple[int, int]:
    """Where her score passes the true one for good, and what it becomes."""
    own = [entry for entry in entries if entry.girl == girl]
    good = max((i for i, entry in enumerate(own) if entry.points <= true), default=-1)
    at, _, points = own[good + 1]
    if sum(entry.at == at for entry in entries) > 1:  # Then a count could be any girl's.
        return at, points
    return next(((i, n) for i, n in counting(run, entries, at, points) if n > true), (at, points))


def too_low(run: Sequence[Moment], name: str, entries: list[Entry], girl: str) -> int:
    """Where she loses points, or the loop that adds them ends, or her score is set. Else 0."""
    own = [entry for entry in entries if entry.girl == girl]
    for before, after in pairwise(own):
        if after.points < before.points:
            return after.at
    start = (own or entries)[-1].at
    reset = run[own[0].at].loops if own and not own[0].points else ()
    for at in (at for at in range(start, len(run)) if run[at].frame == run[start].frame):
        for loop in run[at].loops:
            if name in loop.adds_to and loop not in reset:
                return leaving(run, at, loop)
    if not own or len(own) > 1:
        return 0
    # All zeros may be only a start, which a helper was meant to add to.
    zeros = not any(entry.points for entry in entries)
    lent = any(run[start].after[name] in moment.arguments for moment in run[start:])
    return 0 if zeros and lent else start


def counting(
    run: Sequence[Moment], entries: list[Entry], end: int, total: int
) -> list[tuple[int, int]]:
    """The moments at which some variable counted up to `total`, just before it became a score."""
    start = max((entry.at for entry in entries if entry.at < end), default=0)
    counts = defaultdict[object, list[tuple[int, int]]](list)
    for at in range(start, end):
        for name, value in run[at].changes.items() if not run[at].heads_for_loop else ():
            if type(value) is int and run[at].before.get(name) == value - 1:
                counts[run[at].frame, name].append((at, value))
    found = [count for count in counts.values() if count[-1][1] == total]
    return found[0] if len(found) == 1 else []


def wrong_winners(
    run: Sequence[Moment], true: dict[str, int], answer: Girls, start: int
) -> Blame | None:
    right = winners(true)
    extra = [name for name in answer if name not in right or answer.count(name) > 1]
    why = f"{listing(right)} should win" if right else "nobody should win, as the top score is 0"
    says = f"{listing(answer) or 'nobody'}, but {why}. The scores are right."
    returns = [
        at
        for at, m in enumerate(run)
        if m.kind == "return" and m.value in (answer, tuple(sorted(answer)))
    ]
    if not returns:
        return None
    end = returns[0]
    names = [name for name, value in run[end].after.items() if value == answer]
    for at in reversed(range(start, end)):  # The line that last made that list go wrong, if any.
        for name in names if run[at].frame == run[end].frame else ():
            old, new = (values.get(name) for values in (run[at].before, run[at].after))
            old, new = (value if isinstance(value, list) else [] for value in (old, new))
            if gained := [x for x in extra if new.count(x) > max(old.count(x), x in right)]:
                return Blame(at, f"names {gained[0]}{' again' * (gained[0] in right)}, but {why}.")
            if lost := [x for x in right if x in old and x not in new and x not in answer]:
                return Blame(at, f"drops {lost[0]}, but {why}.")
    return Blame(end, f"returns {says}")
