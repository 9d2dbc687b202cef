"""The inputs that the checker tries, and how it shrinks one. No list is empty, and P >= 1."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import product
from random import Random
from typing import Any

from puzzlelib.checker.task import Task
from puzzlelib.entrance import mistakes
from puzzlelib.entrance.algorithm import Digits
from puzzlelib.entrance.fast import largest_code
from puzzlelib.entrance.text import CONTEST, Input
from puzzlelib.puzzle import Puzzle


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


def size(a: Digits, b: Digits, p: int) -> tuple[int, ...]:
    return len(a) + len(b), p, sum(a + b)


def cuts(digits: Digits) -> Iterator[Digits]:
    """The list without a stretch of digits, the longest stretches first."""
    width = len(digits) // 2
    while width:
        yield from (digits[:i] + digits[i + width :] for i in range(0, len(digits), width))
        width //= 2


def smaller(a: Digits, b: Digits, p: int) -> Iterator[Input]:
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


def plausible(answer: Digits) -> bool:
    return set(answer) <= set(range(10))


def part(
    parameters: tuple[str, str],
    arguments: Callable[..., tuple[Any, Any]],
    whole: Callable[..., Input],
    **fields: Any,
) -> Task:
    """Pick or merge alone. `arguments` gets its input from the puzzle's; `whole` goes back."""

    def each(inputs: Iterable[Input]) -> Iterator[tuple[Any, Any]]:
        return (arguments(*input) for input in inputs)

    return replace(
        TASK,
        parameters=parameters,
        solve=lambda *input: largest_code(*whole(*input)),
        exhaustive=lambda: each(exhaustive()),
        random=lambda random: each(random_inputs(random)),
        size=lambda *input: size(*whole(*input)),
        smaller=lambda *input: each(smaller(*whole(*input))),
        large=lambda *input: TASK.large(*whole(*input)),
        playable=whole,
        **fields,
    )


def one_list(a: Digits, b: Digits, p: int) -> tuple[Digits, int]:
    digits = (a + b)[:CONTEST]
    return digits, min(p, len(digits))


TASK = Task(
    Puzzle("entrance"),
    Input._fields,
    "a list of ints, like [8, 6, 5, 2]",
    int,
    largest_code,
    exhaustive,
    random_inputs,
    size,
    smaller,
    mistakes.MISTAKES,
    large=lambda a, b, p: len(a) + len(b) > 14,
)
PICK = part(
    ("digits", "k"), one_list, lambda d, k: Input(d, [], k), mistakes=mistakes.PICK_MISTAKES
)
MERGE = part(
    ("a", "b"),
    lambda a, b, p: (a, b),
    lambda a, b: Input(a, b, len(a + b)),
    mistakes=mistakes.MERGE_MISTAKES,
)
