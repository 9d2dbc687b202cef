"""The entrance code's known mistakes, as functions that can be run."""

from collections.abc import Callable
from functools import partial
from typing import Any

from puzzlelib.classroom.model.task import Mistake
from puzzlelib.entrance.algorithm import Digits, splits
from puzzlelib.entrance.plain import merge, pick

Merge = Callable[[Digits, Digits], Digits]
Skipped = Callable[[int, int, int], tuple[int, ...]]  # From M, N and P: the splits left out.
Prefer = Callable[[int, int, Digits], Any]  # From a list, a place and the rest: a tie-break.


def merge_by(first_wins: Callable[[Digits, Digits], bool], a: Digits, b: Digits) -> Digits:
    a, b, merged = list(a), list(b), []
    while a and b:
        merged.append((a if first_wins(a, b) else b).pop(0))
    return merged + a + b


def padded(a: Digits, b: Digits) -> bool:
    return a + a[-1:] * (len(b) - len(a)) >= b + b[-1:] * (len(a) - len(b))


def either_way(merge: Merge) -> list[Merge]:
    """A merge that favours the first list, the same favouring the second, and the better one."""
    return [merge, lambda a, b: merge(b, a), lambda a, b: max(merge(a, b), merge(b, a))]


FIRST_DIGITS = either_way(partial(merge_by, lambda a, b: a[0] >= b[0]))
PADDED = either_way(partial(merge_by, padded))
JOINED = either_way(lambda a, b: a + b)


def with_merge(merge: Merge, a: Digits, b: Digits, p: int) -> Digits:
    return max(merge(pick(a, k), pick(b, p - k)) for k in splits(a, b, p))


def pick_after(merge: Merge, a: Digits, b: Digits, p: int) -> Digits:
    return pick(merge(a, b), p)


def pick_after_both_joins(a: Digits, b: Digits, p: int) -> Digits:
    return max(pick(a + b, p), pick(b + a, p))


def sorting(a: Digits, b: Digits, p: int) -> Digits:
    return sorted(a + b, reverse=True)[:p]


def skipping(skipped: Skipped, start: Digits, a: Digits, b: Digits, p: int) -> Digits:
    """The best so far starts empty, or as p zeros."""
    shares = (k for k in splits(a, b, p) if k not in skipped(len(a), len(b), p))
    return max((merge(pick(a, k), pick(b, p - k)) for k in shares), default=start * p)


SKIPPED: list[Skipped] = [
    lambda m, n, p: (0, p),  # Neither list may give the whole code...
    lambda m, n, p: (p,),
    lambda m, n, p: (0,),
    lambda m, n, p: (min(m, p),),  # ...or the range stops one short...
    lambda m, n, p: (p - min(n, p),),
    lambda m, n, p: (min(m, p), p - min(n, p)),
    lambda m, n, p: (m,),  # ...or no list is ever used up.
    lambda m, n, p: (p - n,),
    lambda m, n, p: (m, p - n),
]


def one_path(prefer: Prefer, a: Digits, b: Digits, p: int) -> Digits:
    """Take the largest digit that leaves enough behind, and never reconsider a tie."""
    lists, code = [a, b], list[int]()
    while len(code) < p:
        reach = sum(map(len, lists)) - (p - len(code)) + 1
        offers = [(side, own.index(max(own[:reach]))) for side, own in enumerate(lists) if own]
        *_, side, i = max((lists[s][i], prefer(s, i, lists[s][i:]), s, i) for s, i in offers)
        code.append(lists[side][i])
        lists[side] = lists[side][i + 1 :]
    return code


PREFERENCES: list[Prefer] = [
    lambda side, i, rest: -side,  # On a tie: the first list, or the second...
    lambda side, i, rest: side,
    lambda side, i, rest: (-i, -side),  # ...or the nearer digit...
    lambda side, i, rest: (-i, side),
    lambda side, i, rest: (rest, -side),  # ...or the larger remainder.
    lambda side, i, rest: (rest, side),
]


def largest_in_order(digits: Digits, k: int) -> Digits:
    places = sorted(range(len(digits)), key=lambda i: -digits[i])[:k]
    return [digits[i] for i in sorted(places)]


def sloppy_pick(digits: Digits, k: int, slip: str) -> Digits:
    stack, drops = list[int](), len(digits) - k
    for digit in digits:
        while stack and (drops or slip == "budget") and stack[-1] < digit + (slip == "equal"):
            stack.pop()
            drops -= 1
            if slip == "once":
                break
        stack.append(digit)
    return stack if slip == "spare" else stack[:k]


def over_budget(a: Digits, b: Digits, p: int) -> Digits:
    picks = partial(sloppy_pick, slip="budget")
    return max(merge(picks(a, k), picks(b, p - k)) for k in splits(a, b, p))


ORDER = "It sorts the digits. May the digits of one list change their order?"
TIE = "It can be wrong when both lists have the same next digit. Which digits come after it?"
PADDING = (
    "It can be wrong when one list is the start of the other, like [1, 3] and [1, 3, 2]. "
    "Which list should give the next digit?"
)
MISTAKES = (
    Mistake(
        "join-then-pick",
        "It puts all of one list before the other. May you mix the two lists?",
        [*(partial(pick_after, join) for join in JOINED[:2]), pick_after_both_joins],
        "Wrote one list after the other, and picked from that.",
        versions_on_paper=2,
    ),
    Mistake(
        "merge-then-pick",
        "It merges the whole lists first, and removes digits after that. Try [1, 9] and [2, 5] "
        "with 2 digits. Should you remove the digits first?",
        [partial(pick_after, way) for way in (merge, *FIRST_DIGITS[:2])],
        "Merged the two whole lists first, and picked afterwards.",
    ),
    Mistake("sorting", ORDER, [sorting], "Sorted the digits, which loses their order."),
    Mistake(
        "first-digit-ties",
        TIE,
        [partial(with_merge, way) for way in FIRST_DIGITS],
        "Chose between equal digits in a merge without looking at the digits after them.",
        versions_on_paper=2,
    ),
    Mistake("padded-remainder", PADDING, [partial(with_merge, way) for way in PADDED]),
    Mistake(
        "never-all-from-one",
        "It does not try every split. What is the smallest number of digits that one list can "
        "give? What is the largest?",
        [partial(skipping, skipped, start) for start in ([], [0]) for skipped in SKIPPED],
        "Did not try the splits in which one list gives every digit.",
    ),
    Mistake(
        "one-greedy-path",
        "It takes the best next digit, and never tries another way. If both lists have that "
        "digit, how do you know which one to use?",
        [partial(one_path, prefer) for prefer in PREFERENCES],
        "Took the best next digit each time, and did not try both lists when both had it.",
        versions_on_paper=2,
    ),
    Mistake(
        "no-budget",
        "It can keep too few digits from a list. How many digits may you remove?",
        [over_budget],
        "Removed too many digits from a list.",
    ),
)
MERGE_MISTAKES = (
    Mistake("joining", "It puts all of one list before the other. May you mix them?", JOINED),
    Mistake("sorting", ORDER, [lambda a, b: sorted(a + b, reverse=True)]),
    Mistake("first-digit-ties", TIE, FIRST_DIGITS),
    Mistake("padded-remainder", PADDING, PADDED),
)
PICK_MISTAKES = (
    Mistake("sorting", ORDER, [lambda digits, k: sorting(digits, [], k)]),
    Mistake(
        "largest-digits",
        "It keeps the k largest digits. Which digit of a number is the most important?",
        [largest_in_order],
    ),
    *(
        Mistake(name, hint, [partial(sloppy_pick, slip=slip)])
        for name, slip, hint in (
            ("no-budget", "budget", "It can keep too few digits. How many may you remove?"),
            ("spare-drops", "spare", "It can keep too many digits. What if the loop removes none?"),
            ("pops-equal", "equal", "It removes a digit when the next is equal. Does that help?"),
            ("pops-once", "once", "Can one large digit remove more than one smaller digit?"),
        )
    ),
)
