"""The three exercises: the inputs that the checker tries, and how it shrinks one."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from random import Random

from puzzlelib.core.wording import common_start_length, plural
from puzzlelib.entrance import plain, solve_checked
from puzzlelib.entrance.algorithm import Digits
from puzzlelib.entrance.text import CONTEST_LIMIT, Input, is_past_contest_limit, parse, write
from puzzlelib_classroom.entrance.exercises.mistakes import MERGE_MISTAKES, MISTAKES, PICK_MISTAKES
from puzzlelib_classroom.model.task import Signature, Task

SCORED = (  # The 20 tests that a mark's score comes from.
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


def broken_rule(input: Input) -> str:
    """The rule of the contest that an input breaks, or "" if it breaks none."""
    a, b, p = input
    if not a or not b:
        return "no list is empty. Add a digit to the empty list"
    if p == 0:
        return "P is at least 1. Make it larger"
    if is_past_contest_limit(input):
        return f"a list has at most {CONTEST_LIMIT} digits. Remove some"
    return ""


def patterns(length: int, different_digits: int) -> Iterator[Digits]:
    """One list for each pattern of larger, smaller and equal digits."""
    for digits in product(range(different_digits), repeat=length):
        # 0 2 2 is the same pattern as 0 1 1, so a list that skips a value is left out.
        if len(set(digits)) == max(digits) + 1:
            yield list(digits)


def exhaustive() -> Iterator[Input]:
    """Every pair of digits, every pattern of 3 or 4 digits, and some merges of 5 digits."""
    for x, y, p in product(range(10), range(10), (1, 2)):
        yield Input([x], [y], p)
    for total in (3, 4):
        for digits in patterns(total, different_digits=total):
            for m, p in product(range(1, total), range(1, total + 1)):
                yield Input(digits[:m], digits[m:], p)
    for digits in patterns(5, different_digits=3):
        for m in range(1, 5):
            yield Input(digits[:m], digits[m:], 5)


def random_case(random: Random, i: int, shortest: int, longest: int) -> Input:
    """The i-th random input of one size. As i grows, several kinds of input take turns."""
    kinds = [(10, False), (3, False), (2, True), (3, True)]
    different_digits, start_alike = kinds[i % len(kinds)]
    values = random.sample(range(10), different_digits)
    a = random.choices(values, k=random.randint(shortest, longest))
    b = random.choices(values, k=random.randint(shortest, longest))
    if start_alike:  # Then a merge must look far ahead to settle a tie.
        alike = max(0, min(len(a), len(b)) - random.randint(0, 2))
        b[:alike] = a[:alike]
    total = len(a) + len(b)
    if i % 6 == 0:
        return Input(a, b, total)
    if i % 6 == 3:
        return Input(a, b, total - 1)
    return Input(a, b, random.randint(1, total))


def random_inputs(random: Random) -> Iterator[Input]:
    """Many short inputs, a few long ones, and then the contest's extreme cases."""
    most = CONTEST_LIMIT
    for count, shortest, longest in ((500, 1, 7), (120, 4, 15), (12, 16, 60), (8, most, most)):
        for i in range(count):
            yield random_case(random, i, shortest, longest)
    fives = [5] * (most - 1)
    yield Input([*fives, 1], [*fives, 9], 2 * most)
    yield Input([*fives, 9], [*fives, 1], 2 * most)
    yield Input([0] * most, [0] * most, most)
    yield Input([7], random.choices(range(10), k=most), most // 2)
    yield Input(random.choices(range(10), k=most), [7], 1)


def size(input: Input) -> tuple[int, ...]:
    a, b, p = input
    return len(a) + len(b), p, sum(a + b)


def shorter_lists(digits: Digits) -> list[Digits]:
    """Copies of a list that each lack one stretch of digits, the longest stretches first."""
    shorter = []
    width = len(digits) // 2
    while width > 0:
        for i in range(0, len(digits), width):
            shorter.append(digits[:i] + digits[i + width :])
        width //= 2
    return shorter


def shorter_pairs(a: Digits, b: Digits) -> Iterator[tuple[Digits, Digits]]:
    """The two lists, with one or both of them made shorter."""
    shorter_a = shorter_lists(a)
    shorter_b = shorter_lists(b)
    yield from zip(shorter_a, shorter_b, strict=False)
    for new_a in shorter_a:
        yield new_a, b
    for new_b in shorter_b:
        yield a, new_b
    if len(a) + len(b) <= 12:  # Longer lists have too many combinations.
        yield from product(shorter_a, shorter_b)


def smaller(input: Input) -> Iterator[Input]:
    """Inputs with shorter lists, then one with a shorter code, then one with smaller digits."""
    a, b, p = input
    for new_a, new_b in shorter_pairs(a, b):
        total = len(new_a) + len(new_b)
        removed = len(a) + len(b) - total
        # The removed digits may all have been in the code, or one of them, or none.
        lengths = [p - 1, p] if removed == 1 else [p - removed, p - 1, p]
        for length in lengths:
            if 1 <= length <= total:
                yield Input(new_a, new_b, length)
    if p > 1:
        yield Input(a, b, p - 1)
    values = sorted(set(a + b))  # The smallest digit becomes 0, the next becomes 1, and so on.
    yield Input([values.index(digit) for digit in a], [values.index(digit) for digit in b], p)


def describe_difference(wrong: Digits, right: Digits) -> str:
    same = common_start_length(wrong, right)
    if same == len(right):
        return f"The right answer has {plural(same, 'digit')}, and yours has more."
    if same == 0:
        return f"The right answer starts with {right[0]}, and yours does not."
    return f"Your answer is right for {plural(same, 'digit')}. Then the rules give {right[same]}."


TASK = Task(
    signature=Signature(Input._fields, "a list of ints, like [8, 6, 5, 2]", range(10)),
    solve=solve_checked,
    write=write,
    broken_rule=broken_rule,
    exhaustive=exhaustive,
    random=random_inputs,
    size=size,
    smaller=smaller,
    mistakes=MISTAKES,
    describe_difference=describe_difference,
    ours=plain.solve,
    scored_inputs=lambda: [parse(text) for text in SCORED],
    solvers=frozenset({"largest_code", "all_picks", "pick", "merge", "merge_by"}),
    is_large=lambda input: len(input.student_id) + len(input.enrolment) > 14,
)


# The two smaller exercises: a pick, and a merge.
# Each is tested as an input of the whole puzzle. A pick is one whose second list is empty, and a
# merge is one whose code uses every digit.


def exhaustive_and_empty() -> Iterator[Input]:
    """The usual small inputs, and those with k = 0 or an empty list, which a split can need."""
    yield from exhaustive()
    for digits in ([], [0], [3], [1, 2], [2, 1], [1, 3, 2], [4, 4, 0, 7]):
        yield Input(digits, [], 0)
        yield Input([], digits, len(digits))


def as_pick(input: Input) -> Input:
    digits = (input.student_id + input.enrolment)[:CONTEST_LIMIT]
    return Input(digits, [], min(input.length, len(digits)))


def as_merge(input: Input) -> Input:
    a, b, _ = input
    return Input(a, b, len(a) + len(b))


# The next split needs the same lists, so a part may not change them.
PART = replace(TASK, exhaustive=exhaustive_and_empty, broken_rule=lambda _: "", has_own_watch=True)
PICK = replace(
    PART,
    name="my_pick",
    ours=plain.pick,
    signature=TASK.signature._replace(parameters=("digits", "k"), may_change_arguments=False),
    reduce_input=as_pick,
    arguments=lambda input: (input.student_id, input.length),
    mistakes=PICK_MISTAKES,
)
MERGE = replace(
    PART,
    name="my_merge",
    ours=plain.merge,
    signature=TASK.signature._replace(parameters=("a", "b"), may_change_arguments=False),
    reduce_input=as_merge,
    arguments=lambda input: (input.student_id, input.enrolment),
    mistakes=MERGE_MISTAKES,
)
TASKS = (PICK, MERGE, TASK)
