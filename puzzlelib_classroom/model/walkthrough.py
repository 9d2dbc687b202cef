"""All the steps for one input. With a user's rule, the puzzle's own steps are kept beside them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from puzzlelib.core.errors import InputError
from puzzlelib.core.wording import common_start_length
from puzzlelib_classroom.model.limits import limits_on_rules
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
    # The rest are set only if `steps` follow a user's rule.
    puzzle_steps: tuple[Step[Any], ...] = ()
    answers_differ: bool = False
    both_answers: str = ""  # A sentence for each rule.
    printed: str = ""


def both_answers(puzzle: Puzzle, own: Sequence[Any], puzzles: Sequence[Any], same: bool) -> str:
    if same:
        return f"With both rules, {part_of(puzzle, own, 0)}"
    start = common_start_length(own, puzzles) if len(own) > MOST_ITEMS_SHOWN else 0
    return (
        f"With your rule, {part_of(puzzle, own, start)}\n"
        f"With the puzzle's rule, {part_of(puzzle, puzzles, start)}"
    )


def part_of(puzzle: Puzzle, answer: Sequence[Any], start: int) -> str:
    """The end of a sentence that gives an answer, from the item at `start`."""
    end = start + MOST_ITEMS_SHOWN
    before = ["…"] if start > 0 else []
    after = " …" if end < len(answer) else "."
    return puzzle.answer_text([*before, *answer[start:end]]) + after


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
    with limits_on_rules() as printed:
        try:
            own_steps = list(puzzle.steps_of(input, options))
        except InputError as error:
            raise InputError(f"{error}\n{printed_text(printed.getvalue())}".strip()) from None
    # The questions are about the puzzle's rule.
    steps = tuple(replace(step, question=None, spoiler=False) for step in own_steps)
    own = list(steps[-1].answer or ())
    same = puzzle.task.accepts(input, own)
    return Walkthrough(
        input,
        options,
        steps,
        puzzle_steps=puzzle_steps,
        answers_differ=not same,
        both_answers=both_answers(puzzle, own, puzzle_steps[-1].answer or (), same),
        printed=printed.getvalue(),
    )


def printed_text(printed: str) -> str:
    return f"Your rule printed:\n{printed.rstrip()}" if printed else ""


def opening_example(puzzle: Puzzle, presets: Iterable[Any], options: Options) -> Any:
    """The first preset; or an example for which a user's rule gives a different answer."""
    examples = list(presets)
    if rules := rules_in(options):
        examples += [puzzle.examples.random_input(Random(seed)) for seed in range(20)]
        for example in examples:
            if walk_through(puzzle, example, rules).answers_differ:
                return example
    return examples[0]
