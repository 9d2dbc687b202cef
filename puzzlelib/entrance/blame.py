"""Finding the first wrong move in a run of the entrance code that gave a wrong answer."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, product
from typing import Any

from puzzlelib.core.moments import Blame, Moment, leaving, made, passed_over
from puzzlelib.core.wording import clip, common, plural, spaced
from puzzlelib.entrance.algorithm import Digits, splits
from puzzlelib.entrance.plain import merge, pick, solve
from puzzlelib.entrance.text import Input

Calls = dict[int, tuple[Any, Any]]  # From the moment of a return to that call's two arguments.


def blame(run: Sequence[Moment], input: Input, answer: Digits) -> Blame | None:
    picks, merges = Calls(), Calls()
    for calls in two_in_digits_out(run):
        picks |= as_picks(run, calls, input)
        merges |= as_merges(run, calls, input)
    for at in sorted(picks | merges):
        if at in merges and run[at].value != merge(*merges[at]):
            return wrong_merge(run, at, *merges[at])
        if (
            at in picks
            and 0 <= picks[at][1] <= len(picks[at][0])
            and run[at].value != pick(*picks[at])
        ):
            return wrong_pick(run, at, *picks[at])
    if len(answer) < input.length and (overdrawn := too_many(run, picks)):
        return overdrawn
    if missed := missed_split(run, input, picks):
        return missed
    right, sound = solve(*input), {run[at].frame for at in picks | merges}
    rest = [m._replace(value=None) if m.frame in sound else m for m in run]
    chose = passed_over(rest, right, answer)
    # Some slice may equal the right code by chance, unless a merge made it or it was replaced.
    if chose is not None and (
        run[chose].kind == "line" or any(run[i].value == right for i in merges)
    ):
        verb = "returns" if run[chose].kind == "return" else "keeps"
        return Blame(chose, f"{verb} {text(answer)}, but it had the right code, {text(right)}.")
    for end in (end for end in merges if run[end].value == right):
        if (back := caller(run, end)) is not None and right not in made(run[back]):
            return Blame(back, f"makes the right code, {text(right)}, but does not keep it.")
    return None


def text(digits: Digits) -> str:
    return clip(spaced(digits), 40) or "nothing"


def is_digits(value: object) -> bool:
    return isinstance(value, list) and all(type(x) is int and 0 <= x <= 9 for x in value)


def within(part: Digits, whole: Any) -> bool:
    return set(part) <= set(whole)


def two_in_digits_out(run: Sequence[Moment]) -> Iterable[Calls]:
    """For each function, its calls that take digits and one thing more, and return digits."""
    found = defaultdict[tuple[str, str], Calls](dict)
    for at, moment in enumerate(run):
        match moment.arguments:
            case (first, second) if moment.kind == "return":
                if is_digits(first) and is_digits(moment.value):
                    found[moment.file, moment.function][at] = first, second
    return found.values()


def as_picks(run: Sequence[Moment], calls: Calls, input: Input) -> Calls:
    """Its number may be how many to keep, or how many to drop. It is believed if they add up."""
    keep = {
        at: (digits, k)
        for at, (digits, k) in calls.items()
        if type(k) is int and digits in input[:2] and within(run[at].value, digits)
    }
    drop = {at: (digits, len(digits) - k) for at, (digits, k) in keep.items()}

    def support(reading: Calls) -> tuple[bool, bool, int]:
        ks = [k for _, k in reading.values()]
        paired = sum(ks) * 2 == input.length * len(ks)
        sized = all(len(run[at].value) == k for at, (_, k) in reading.items())
        right = sum(run[at].value == pick(*given) for at, given in reading.items())
        return paired, sized, right

    if any(run[at].frame == 0 for at in keep):  # The exercise is the pick itself.
        return keep
    best = max(keep, drop, key=support)
    return best if any(support(best)[:2]) else {}


def as_merges(run: Sequence[Moment], calls: Calls, input: Input) -> Calls:
    """Every call from outside is given P digits in all: one that compares two codes gets more."""
    if not all(is_digits(b) and within(run[at].value, a + b) for at, (a, b) in calls.items()):
        return {}
    callers = {at: caller(run, at) for at in calls}
    outer = (at for at, c in callers.items() if c is None or run[c].function != run[at].function)
    return calls if all(len(calls[at][0] + calls[at][1]) == input.length for at in outer) else {}


def growth(run: Sequence[Moment], end: int) -> list[tuple[int, Digits]]:
    """Each state of the list that a call built its result in, one push or pop at a time."""
    histories = defaultdict[str, list[tuple[int, Digits]]](list)
    for at in (at for at in range(end) if run[at].frame == run[end].frame):
        for name, value in run[at].changes.items():
            histories[name].append((at, value))
    for history in histories.values():
        states, result = [state for _, state in history], run[end].value
        if states[0] == [] and len(states) > 1 and all(map(is_digits, states)):
            tidy = all(a == b[:-1] or b == a[:-1] for a, b in pairwise(states))
            if tidy and states[-1][: len(result)] == result[: len(states[-1])]:
                return history[1:]
    return []


def stacks(digits: Digits, k: int, most: int) -> Iterator[Digits]:
    """The states of the taught stack. One usual way never lets it hold more than k."""
    stack: Digits = []
    for i, digit in enumerate(digits):
        while stack and stack[-1] < digit and len(stack) + len(digits) - i > k:
            yield (stack := stack[:-1])
        if len(stack) < most:
            yield (stack := [*stack, digit])


def departure(run: Sequence[Moment], end: int, *ways: list[Digits]) -> tuple[int, str]:
    """The first push or pop that no right way would make, or else the return."""
    states = growth(run, end)
    good = max(common([state for _, state in states], way) for way in ways)
    if good == len(states):
        return end, f"returns {text(run[end].value)}"
    before, (at, after) = states[good - 1][1] if good else [], states[good]
    move = f"adds the {after[-1]}" if len(after) > len(before) else f"drops the {before[-1]}"
    return at, f"{move}, and this ends as {text(run[end].value)}"


def prefixes(digits: Digits) -> list[Digits]:
    return [digits[: i + 1] for i in range(len(digits))]


def wrong_pick(run: Sequence[Moment], end: int, digits: Digits, k: int) -> Blame:
    best = pick(digits, k)
    rounds = sum(m.frame == run[end].frame and m.line in [x.line for x in m.loops[:1]] for m in run)
    sizes = (k, len(digits)) if rounds > len(digits) else ()  # A stack reads every digit.
    at, move = departure(run, end, prefixes(best), *(list(stacks(digits, k, n)) for n in sizes))
    return Blame(at, f"{move}, but the best pick of {k} from {text(digits)} is {text(best)}.")


def wrong_merge(run: Sequence[Moment], end: int, a: Digits, b: Digits) -> Blame:
    best = merge(a, b)
    at, move = wrong_side(run, end, a, b) or departure(run, end, prefixes(best))
    return Blame(at, f"{move}, but the best merge of {text(a)} with {text(b)} is {text(best)}.")


def wrong_side(run: Sequence[Moment], end: int, a: Digits, b: Digits) -> tuple[int, str] | None:
    """A tie is lost before a wrong digit shows. If each list has its own lines, we see where."""
    pushes = [(at, state[-1]) for at, state in growth(run, end) if state]
    lines = sorted({run[at].line for at, _ in pushes})
    readings, result = [], text(run[end].value)
    for sides in product((0, 1), repeat=len(lines)) if len(lines) <= 4 else ():
        rests, slips = [a, b], []
        for at, digit in pushes:
            side, best = sides[lines.index(run[at].line)], merge(*rests)
            if rests[side][:1] != [digit]:
                break
            move = f"takes from the remainder {text(rests[side])}, and this ends as {result}"
            rests[side] = rests[side][1:]
            slips += [(at, move)] * ([digit, *merge(*rests)] != best)
        else:
            readings.append(slips[0] if slips else None)
    return readings[0] if len(set(readings)) == 1 else None


def caller(run: Sequence[Moment], end: int) -> int | None:
    """The line that a call returns to."""
    return next((at for at in range(end, len(run)) if run[at].frame < run[end].frame), None)


def too_many(run: Sequence[Moment], picks: Calls) -> Blame | None:
    for end, (digits, k) in picks.items():
        if k > len(digits) and (at := caller(run, end)) is not None:
            return Blame(at, f"asks for {plural(k, 'digit')} from a list of {len(digits)}.")
    return None


def missed_split(run: Sequence[Moment], input: Input, picks: Calls) -> Blame | None:
    """The picks came in pairs that share P rightly, and no winning split was among them."""
    a, b, p = input
    asked = list(picks.values())
    tried = [
        k for (x, k), (y, j) in zip(asked[::2], asked[1::2], strict=False) if (x, y, k + j) == input
    ]
    wins = [k for k in splits(*input) if merge(pick(a, k), pick(b, p - k)) == solve(*input)]
    if 2 * len(tried) != len(asked) or set(wins) & set(tried):
        return None
    if not tried or (at := caller(run, max(picks))) is None:
        return None
    does = f"never tries taking {wins[0]} from the first list and {p - wins[0]} from the second."
    return Blame(leaving(run, at, run[at].loops[0]) if run[at].loops else at, does)
