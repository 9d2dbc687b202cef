"""The inputs that the checker tries, and how it shrinks one."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from random import Random

from puzzlelib.classroom.model.task import Helper, Task
from puzzlelib.entrance import plain
from puzzlelib.entrance.algorithm import Digits
from puzzlelib.entrance.exercises import mistakes
from puzzlelib.entrance.exercises.wrong_moves import find_wrong_move
from puzzlelib.entrance.fast import largest_code
from puzzlelib.entrance.text import CONTEST, Input, broken_rule, parse, write

SCORED = (
    # All the digits are different.
    "[4, 2, 1, 6] [7, 0] 5",
    "[0, 1, 4, 9] [2, 3, 8] 6",
    "[9, 2, 1] [3, 5] 4",
    "[4, 5, 3] [6, 9, 0, 8] 5",
    "[2, 1] [5, 7, 8] 3",
    "[6, 9, 2, 7] [5, 1, 8] 6",
    "[7, 9, 2, 0] [3, 4] 4",
    "[1, 4, 5, 2] [6, 0, 8, 7] 4",
    "[2, 1] [3, 4, 8] 4",
    "[4, 0] [7, 2, 5, 8] 4",
    "[9, 1] [8, 4, 2, 6] 5",
    "[1, 9] [2, 5] 2",
    # One list gives the whole code.
    "[7, 5, 8, 6] [4, 3] 2",
    "[4, 2] [1, 7, 9, 8] 2",
    # Both lists offer the same digit.
    "[2, 2] [2, 3, 4] 5",
    "[4, 5, 6, 7] [6, 6, 4] 7",
    "[6, 7] [6, 0, 4] 5",
    "[7, 3, 7] [3, 7, 7, 5] 7",
    # Equal digits stand side by side.
    "[2, 2, 2] [1, 2, 6, 6] 6",
    "[8, 8, 7] [7, 6, 8, 6] 6",
)
HELPERS = (
    Helper(plain.pick, "picks from one list", [([1, 5, 8, 2], 2), ([3, 9, 4], 1)]),
    Helper(plain.merge, "merges two lists", [([6, 5], [8, 2]), ([9, 1], [4])]),
)


def exhaustive() -> Iterator[Input]:
    """Every pair of digits; every pattern of larger, smaller and equal in up to 4 digits."""
    for x, y, p in product(range(10), range(10), (1, 2)):
        yield Input([x], [y], p)
    for total, values in ((3, 3), (4, 4), (5, 3)):
        for digits in map(list, product(range(values), repeat=total)):
            if len(set(digits)) == max(digits) + 1:  # 0 2 2 is the same pattern as 0 1 1.
                lengths = range(1, total + 1) if total < 5 else [total]  # 5 digits: merges only.
                for m, p in product(range(1, total), lengths):
                    yield Input(digits[:m], digits[m:], p)


def random_inputs(random: Random) -> Iterator[Input]:
    for count, least, most in ((500, 1, 7), (120, 4, 15), (12, 16, 60), (8, CONTEST, CONTEST)):
        for i in range(count):
            values = random.sample(range(10), (10, 3, 2, 3)[i % 4])
            a, b = (random.choices(values, k=random.randint(least, most)) for _ in range(2))
            if i % 4 >= 2:  # The lists start alike, so that a tie takes a long look to settle.
                alike = max(0, min(len(a), len(b)) - random.randint(0, 2))
                b[:alike] = a[:alike]
            total = len(a) + len(b)
            yield Input(a, b, max(1, total - i % 2) if i % 3 == 0 else random.randint(1, total))
    for x, y in ((1, 9), (9, 1)):
        yield Input([5] * (CONTEST - 1) + [x], [5] * (CONTEST - 1) + [y], 2 * CONTEST)
    yield Input([0] * CONTEST, [0] * CONTEST, CONTEST)
    yield Input([7], random.choices(range(10), k=CONTEST), CONTEST // 2)
    yield Input(random.choices(range(10), k=CONTEST), [7], 1)


def size(input: Input) -> tuple[int, ...]:
    a, b, p = input
    return len(a) + len(b), p, sum(a + b)


def cuts(digits: Digits) -> Iterator[Digits]:
    """The list without a stretch of digits, the longest stretches first."""
    width = len(digits) // 2
    while width:
        yield from (digits[:i] + digits[i + width :] for i in range(0, len(digits), width))
        width //= 2


def smaller(input: Input) -> Iterator[Input]:
    a, b, p = input
    pairs = [*zip(cuts(a), cuts(b), strict=False), *product(cuts(a), [b]), *product([a], cuts(b))]
    if len(a + b) <= 12:
        pairs += product(cuts(a), cuts(b))
    for x, y in pairs:
        lost = len(a + b) - len(x + y)
        for length in dict.fromkeys((p - lost, p - 1, p)):
            if 1 <= length <= len(x + y):
                yield Input(x, y, length)
    if p > 1:
        yield Input(a, b, p - 1)
    ranks = sorted({*a, *b})
    yield Input([ranks.index(d) for d in a], [ranks.index(d) for d in b], p)


def with_edges() -> Iterator[Input]:
    """The whole method also asks its parts for no digits, and gives them empty lists."""
    yield from exhaustive()
    for digits in ([], [0], [3], [1, 2], [2, 1], [1, 3, 2], [4, 4, 0, 7]):
        yield from (Input(digits, [], 0), Input([], digits, len(digits)))


def one_list(input: Input) -> Input:
    digits = (input.student_id + input.enrolment)[:CONTEST]
    return Input(digits, [], min(input.length, len(digits)))


TASK = Task(
    parameters=Input._fields,
    returns="a list of ints, like [8, 6, 5, 2]",
    items=range(10),
    solve=lambda input: largest_code(*input),
    write=write,
    broken_rule=broken_rule,
    exhaustive=exhaustive,
    random=random_inputs,
    size=size,
    smaller=smaller,
    mistakes=mistakes.MISTAKES,
    find_wrong_move=find_wrong_move,
    scored_inputs=lambda: [parse(text) for text in SCORED],
    solvers=frozenset({"largest_code", "shorten", "all_picks", "pick", "merge", "merge_by"}),
    helpers=HELPERS,
    is_large=lambda input: len(input.student_id) + len(input.enrolment) > 14,
)
# The whole method passes the same lists to its parts again and again.
PART = replace(TASK, exhaustive=with_edges, broken_rule=lambda _: "", may_change_arguments=False)
PICK = replace(
    PART,
    name="my_pick",
    parameters=("digits", "k"),
    reduce_input=one_list,
    arguments=lambda input: (input.student_id, input.length),
    mistakes=mistakes.PICK_MISTAKES,
)
MERGE = replace(
    PART,
    name="my_merge",
    parameters=("a", "b"),
    reduce_input=lambda input: input._replace(length=len(input.student_id + input.enrolment)),
    arguments=lambda input: input[:2],
    mistakes=mistakes.MERGE_MISTAKES,
)
