"""The entrance code's rules in brief, its presets, and random inputs that are worth watching."""

from random import Random

from puzzlelib.core.contract import Examples
from puzzlelib.entrance.fast import largest_code
from puzzlelib.entrance.text import Input

ORIGIN = "An assessment problem; the same task as LeetCode 321, Create Maximum Number."
RULES = (
    "Build the largest number of exactly P digits from the digits of a student ID and an "
    "enrolment number. Each digit may be used once. Digits from the same list must keep their "
    "order, but you may skip digits, and the two lists may take turns in any way you like."
)
PRESETS = {
    "Pick, merge, split (the sample)": "3\n2 6 5\n4\n1 5 8 2\n4",
    "The drops run out": "6\n3 1 4 9 2 6\n3\n5 9 3\n7",
    "Joining the lists forbids interleaving": "1\n1\n1\n2\n2",
    "Sorting loses the order": "2\n1 2\n1\n0\n3",
    "Equal first digits: look further ahead": "1\n6\n2\n6 7\n3",
    "A remainder that runs out is smaller": "2\n1 3\n3\n1 3 2\n5",
    "One list may supply every digit": "1\n2\n1\n1\n1",
    "One greedy path fails on ties": "2\n2 3\n2\n1 3\n3",
}


def surprise(random: Random) -> Input:
    """Two short lists with few different digits, so ties come up, that have to take turns."""
    while True:
        values = random.sample(range(10), 5)
        a, b = (random.choices(values, k=random.randint(4, 6)) for _ in range(2))
        length = random.randint(max(len(a), len(b)) + 1, len(a) + len(b) - 2)
        if largest_code(a, b, length) > max(largest_code(x, [], length) for x in (a + b, b + a)):
            return Input(a, b, length)


EXAMPLES = Examples(ORIGIN, RULES, PRESETS, surprise)
