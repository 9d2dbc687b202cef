"""All the steps for one input. With a user's rule, the puzzle's own steps are kept beside them."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from puzzlelib.core.errors import InputError
from puzzlelib.core.wording import common_start_length, join_with_spaces
from puzzlelib_classroom.model.puzzle import Puzzle
from puzzlelib_classroom.model.rules import rules_in
from puzzlelib_classroom.model.steps import Options, Step, TooLarge

MOST_ITEMS_SHOWN = 13  # Of each answer, in the line that shows both.


@dataclass(frozen=True)
class Walkthrough:
    """An input and its steps. An editor replaces it whole, so its parts always belong together."""

    input: Any
    options: Options
    steps: tuple[Step[Any], ...]
    message: str = ""  # For an editor's status line.
    look: str = "note"  # The message's colour: a key of MESSAGE_COLOURS.
    shows_the_bug: bool = False  # In a bug hunt.
    # The last two are set only if `steps` follow a user's rule.
    puzzle_steps: tuple[Step[Any], ...] = ()
    answers_differ: bool = False

    def both_answers(self) -> str:
        """The text that compares the user's rule with the puzzle's, or "" if there is no rule."""
        if not self.puzzle_steps:
            return ""
        own = self.steps[-1].answer or ()
        puzzles = self.puzzle_steps[-1].answer or ()
        if not self.answers_differ:
            return f"Both rules give {part_of(own, 0)}"
        start = common_start_length(own, puzzles) if len(own) > MOST_ITEMS_SHOWN else 0
        return (
            f"Your rule gives {part_of(own, start)}\n"
            f"The puzzle's rule gives {part_of(puzzles, start)}"
        )


def part_of(answer: tuple[Any, ...], start: int) -> str:
    """The end of a sentence that gives an answer, from the item at `start`."""
    end = start + MOST_ITEMS_SHOWN
    before = "… " if start > 0 else ""
    after = " …" if end < len(answer) else "."
    return before + (join_with_spaces(answer[start:end]) or "(nothing)") + after


def walk_through(puzzle: Puzzle, input: Any, options: Options) -> Walkthrough:
    rules = rules_in(options)
    other_options = {name: value for name, value in options.items() if name not in rules}
    try:
        puzzle_steps = tuple(puzzle.steps_of(input, other_options))
    except TooLarge as limit:
        caption = f"This input is too large to draw: pictures hold {limit}."
        if rules:
            raise InputError(f"{caption} Shorten it, to play your rule.") from None
        puzzle_steps = (Step(caption, answer=tuple(puzzle.solver.answer(input))),)
    if not rules:
        return Walkthrough(input, options, puzzle_steps)
    # The questions are about the puzzle's rule.
    steps = tuple(
        replace(step, question=None, spoiler=False) for step in puzzle.steps_of(input, options)
    )
    same = puzzle.task.accepts(input, list(steps[-1].answer or ()))
    return Walkthrough(input, options, steps, puzzle_steps=puzzle_steps, answers_differ=not same)


def opening_example(puzzle: Puzzle, presets: Iterable[Any], options: Options) -> Any:
    """The first preset; or an example for which a user's rule gives a different answer."""
    examples = list(presets)
    if rules := rules_in(options):
        examples += [puzzle.examples.random_input(Random(seed)) for seed in range(20)]
        for example in examples:
            if walk_through(puzzle, example, rules).answers_differ:
                return example
    return examples[0]
