"""The entrance code's known mistakes, as functions that can be run."""

from collections.abc import Callable
from functools import partial
from typing import Any, Literal

from puzzlelib.entrance.algorithm import Digits, splits
from puzzlelib.entrance.plain import merge, pick
from puzzlelib_classroom.model.task import Mistake

Merge = Callable[[Digits, Digits], Digits]
Pick = Callable[[Digits, int], Digits]
PickBug = Literal["no-budget", "spare-drops", "pops-equal", "pops-once"]
SkippedSplits = Callable[[int, int, int], tuple[int, ...]]  # From M, N and P: values of k.
TieBreak = Callable[[int, int, Digits], Any]  # See TIE_BREAKS.


# Wrong picks


def largest_in_order(digits: Digits, k: int) -> Digits:
    """The k largest digits, in the order that they have in the list."""
    places = sorted(range(len(digits)), key=lambda i: -digits[i])[:k]
    return [digits[i] for i in sorted(places)]


def pick_with_bug(bug: PickBug, digits: Digits, k: int) -> Digits:
    kept: Digits = []
    may_remove = len(digits) - k
    for digit in digits:
        while kept and (may_remove > 0 or bug == "no-budget"):
            if kept[-1] > digit or (kept[-1] == digit and bug != "pops-equal"):
                break
            kept.pop()
            may_remove -= 1
            if bug == "pops-once":
                break
        kept.append(digit)
    return kept if bug == "spare-drops" else kept[:k]


# Wrong merges


def merge_by(a_goes_first: Callable[[Digits, Digits], bool], a: Digits, b: Digits) -> Digits:
    """A merge in which `a_goes_first` chooses the list that gives the next digit."""
    a = list(a)
    b = list(b)
    merged = []
    while a and b:
        if a_goes_first(a, b):
            merged.append(a.pop(0))
        else:
            merged.append(b.pop(0))
    return merged + a + b


def compare_padded(a: Digits, b: Digits) -> bool:
    """Is a >= b, after the shorter list has been filled up with copies of its last digit?"""
    if len(a) < len(b):
        return a + [a[-1]] * (len(b) - len(a)) >= b
    return a >= b + [b[-1]] * (len(a) - len(b))


def three_versions(wrong_merge: Merge) -> list[Merge]:
    """A merge that favours the first list, the same favouring the second, and the better one."""
    return [
        wrong_merge,
        lambda a, b: wrong_merge(b, a),
        lambda a, b: max(wrong_merge(a, b), wrong_merge(b, a)),
    ]


FIRST_DIGIT_MERGES = three_versions(partial(merge_by, lambda a, b: a[0] >= b[0]))
PADDED_MERGES = three_versions(partial(merge_by, compare_padded))
JOINS = three_versions(lambda a, b: a + b)


# Wrong solutions to the whole puzzle


def solve_with(their_pick: Pick, their_merge: Merge, a: Digits, b: Digits, p: int) -> Digits:
    """The right method, with a student's pick and merge."""
    return max(their_merge(their_pick(a, k), their_pick(b, p - k)) for k in splits(a, b, p))


def merge_then_pick(their_merge: Merge, a: Digits, b: Digits, p: int) -> Digits:
    return pick(their_merge(a, b), p)


def skip_splits(skipped: SkippedSplits, from_zeros: bool, a: Digits, b: Digits, p: int) -> Digits:
    """The right method, without some splits. Its best code starts as p zeros, or empty."""
    best = [0] * p if from_zeros else []
    for k in splits(a, b, p):
        if k not in skipped(len(a), len(b), p):
            best = max(best, merge(pick(a, k), pick(b, p - k)))
    return best


SKIPPED_SPLITS: list[SkippedSplits] = [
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


def one_greedy_path(tie_break: TieBreak, a: Digits, b: Digits, p: int) -> Digits:
    """Take the largest digit that leaves enough behind, and never reconsider a tie."""
    lists = [a, b]
    code: Digits = []
    while len(code) < p:
        may_skip = len(lists[0]) + len(lists[1]) - (p - len(code))
        offers = []
        for source, digits in enumerate(lists):
            if digits:
                digit = max(digits[: may_skip + 1])
                place = digits.index(digit)
                offers.append((digit, tie_break(source, place, digits[place:]), source, place))
        digit, _, source, place = max(offers)
        code.append(digit)
        lists[source] = lists[source][place + 1 :]
    return code


# When both lists offer the same digit, the offer with the larger value here is taken.
# `source` is the list (0 or 1), `place` is the digit's index, and `rest` is the list from there on.
TIE_BREAKS: list[TieBreak] = [
    lambda source, place, rest: -source,  # The first list, or the second...
    lambda source, place, rest: source,
    lambda source, place, rest: (-place, -source),  # ...or the nearer digit...
    lambda source, place, rest: (-place, source),
    lambda source, place, rest: (rest, -source),  # ...or the larger rest.
    lambda source, place, rest: (rest, source),
]


# The mistakes, with their hints

SORTING_HINT = "It sorts the digits. May the digits of one list change their order?"
TIE_HINT = "It can be wrong when both lists have the same next digit. Which digits come after it?"
PADDING_HINT = (
    "It can be wrong when one list is the start of the other, like [1, 3] and [1, 3, 2]. "
    "Which list should give the next digit?"
)
MISTAKES = (
    Mistake(
        name="join-then-pick",
        hint="It puts all of one list before the other. May you mix the two lists?",
        versions=[
            lambda a, b, p: pick(a + b, p),
            lambda a, b, p: pick(b + a, p),
            lambda a, b, p: max(pick(a + b, p), pick(b + a, p)),
        ],
        on_paper="Wrote one list after the other, and picked from that.",
        versions_on_paper=2,
    ),
    Mistake(
        name="merge-then-pick",
        hint="It merges the whole lists first, and removes digits after that. Try [1, 9] and "
        "[2, 5] with 2 digits. Should you remove the digits first?",
        versions=[partial(merge_then_pick, way) for way in (merge, *FIRST_DIGIT_MERGES[:2])],
        on_paper="Merged the two whole lists first, and picked afterwards.",
    ),
    Mistake(
        name="sorting",
        hint=SORTING_HINT,
        versions=[lambda a, b, p: sorted(a + b, reverse=True)[:p]],
        on_paper="Sorted the digits, which loses their order.",
    ),
    Mistake(
        name="first-digit-ties",
        hint=TIE_HINT,
        versions=[partial(solve_with, pick, way) for way in FIRST_DIGIT_MERGES],
        on_paper="Chose between equal digits in a merge without looking at the digits after them.",
        versions_on_paper=2,
    ),
    Mistake(
        name="padded-remainder",
        hint=PADDING_HINT,
        versions=[partial(solve_with, pick, way) for way in PADDED_MERGES],
    ),
    Mistake(
        name="never-all-from-one",
        hint="It does not try every split. What is the smallest number of digits that one list can "
        "give? What is the largest?",
        versions=[
            partial(skip_splits, skipped, from_zeros)
            for from_zeros in (False, True)
            for skipped in SKIPPED_SPLITS
        ],
        on_paper="Did not try the splits in which one list gives every digit.",
    ),
    Mistake(
        name="one-greedy-path",
        hint="It takes the best next digit, and never tries another way. If both lists have that "
        "digit, how do you know which one to use?",
        versions=[partial(one_greedy_path, tie_break) for tie_break in TIE_BREAKS],
        on_paper="Took the best next digit each time, and did not try both lists when both had it.",
        versions_on_paper=2,
    ),
    Mistake(
        name="no-budget",
        hint="It can keep too few digits from a list. How many digits may you remove?",
        versions=[partial(solve_with, partial(pick_with_bug, "no-budget"), merge)],
        on_paper="Removed too many digits from a list.",
    ),
)
MERGE_MISTAKES = (
    Mistake("joining", "It puts all of one list before the other. May you mix them?", JOINS),
    Mistake("sorting", SORTING_HINT, [lambda a, b: sorted(a + b, reverse=True)]),
    Mistake("first-digit-ties", TIE_HINT, FIRST_DIGIT_MERGES),
    Mistake("padded-remainder", PADDING_HINT, PADDED_MERGES),
)


def pick_mistake(bug: PickBug, hint: str) -> Mistake:
    return Mistake(bug, hint, [partial(pick_with_bug, bug)])


PICK_MISTAKES = (
    Mistake("sorting", SORTING_HINT, [lambda digits, k: sorted(digits, reverse=True)[:k]]),
    Mistake(
        "largest-digits",
        "It keeps the k largest digits. Which digit of a number is the most important?",
        [largest_in_order],
    ),
    pick_mistake("no-budget", "It can keep too few digits. How many may you remove?"),
    pick_mistake("spare-drops", "It can keep too many digits. What if the loop removes none?"),
    pick_mistake("pops-equal", "It removes a digit when the next is equal. Does that help?"),
    pick_mistake("pops-once", "Can one large digit remove more than one smaller digit?"),
)
