"""The entrance code's rules in brief, its presets, and random inputs that are worth watching."""

from random import Random

from puzzlelib.entrance.fast import largest_code
from puzzlelib.entrance.plain import pick
from puzzlelib.entrance.rules import solve_with_rules
from puzzlelib.entrance.text import Input
from puzzlelib_classroom.model.puzzle import Examples, Sampling

ORIGIN = "An assessment problem; the same task as LeetCode 321, Create Maximum Number."
RULES = (
    "1. There are two lists of digits: a student's ID, and an enrolment number.",
    "2. Use exactly P of these digits to make the largest number that you can. This is the code.",
    "3. Digits from the same list must stay in the same order. You may mix the two lists.",
    "Example: the ID is 2 6 5, the enrolment number is 1 5 8 2, and P is 4. The code is 8 6 5 2.",
)
PRESETS = {
    "Pick, merge, split (the sample)": "3\n2 6 5\n4\n1 5 8 2\n4",
    "No more digits may be removed": "6\n3 1 4 9 2 6\n3\n5 9 3\n7",
    "The second list may go first": "1\n1\n1\n2\n2",
    "Sorting loses the order": "2\n1 2\n1\n0\n3",
    "Equal digits: compare the next ones": "1\n6\n2\n6 7\n3",
    "Equal digits, and one list ends": "2\n1 3\n3\n1 3 2\n5",
    "One list may give every digit": "1\n2\n1\n1\n1",
    "Both lists have the largest digit": "2\n2 3\n2\n1 3\n3",
}


def random_input(random: Random) -> Input:
    """Two short lists whose best code mixes them. Few digits are used, so that ties are common."""
    while True:
        values = random.sample(range(10), 5)
        a = random.choices(values, k=random.randint(4, 6))
        b = random.choices(values, k=random.randint(4, 6))
        length = random.randint(max(len(a), len(b)) + 1, len(a) + len(b) - 2)
        best_without_mixing = max(pick(a + b, length), pick(b + a, length))
        if largest_code(a, b, length) > best_without_mixing:
            return Input(a, b, length)


def fair_inputs(random: Random, sizes: range) -> list[Input]:
    a = random.choices(range(10), k=7)
    b = random.choices(range(10), k=7)
    share = random.random()  # Of the digits that the code uses.
    return [Input(a[:size], b[:size], 1 + int(share * 2 * size)) for size in sizes]


EXAMPLES = Examples(origin=ORIGIN, rules=RULES, presets=PRESETS, random_input=random_input)
SAMPLING = Sampling(
    inputs=fair_inputs,
    size_name="digits in each list",
    largest="inputs with 7 digits in each list, and a P from 1 to 14",
    solve=solve_with_rules,
    ways=("a larger code", "a smaller code"),
    way_of=lambda own, puzzles: 0 if own > puzzles else 1,
)
