"""The problems on the worksheets, and the wrong answers that each is likely to get."""

from random import Random
from typing import Any

from puzzlelib.puzzle import Input, Puzzle

LEVELS = ("Warm up", "Step up", "Take care")


def wrong_answers(puzzle: Puzzle, input: Input) -> dict[tuple[Any, ...], list[str]]:
    """Each wrong answer that a known mistake gives, with the names of the mistakes."""
    right = puzzle.solve(*input)
    found: dict[tuple[Any, ...], list[str]] = {}
    for mistake in puzzle.mistakes.MISTAKES:
        on_paper = mistake.versions[: mistake.by_hand]
        for answer in dict.fromkeys(tuple(version(*input)) for version in on_paper):
            if list(answer) != right:
                found.setdefault(answer, []).append(mistake.name)
    return found


def problem_sets(puzzle: Puzzle, students: int, seed: int) -> list[list[Input]]:
    """Three problems each, none used twice. A larger class keeps the smaller one's problems."""
    random, used = Random(seed), set()

    def problem(level: int) -> Input:
        while True:
            input: Input = puzzle.examples.problem(random, level)
            sprung = {name for names in wrong_answers(puzzle, input).values() for name in names}
            trap = not sprung.isdisjoint(puzzle.examples.WORKSHEET_TRAPS)
            suits = level == 1 or trap == (level == 2)  # The first has no trap, and the last has.
            if suits and repr(input) not in used:
                used.add(repr(input))
                return input

    return [[problem(level) for level in range(len(LEVELS))] for _ in range(students)]
