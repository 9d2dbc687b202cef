"""The inputs that a check tries."""

from functools import cache
from itertools import islice
from random import Random
from typing import Any

from puzzlelib.classroom.model.contract import Puzzle
from puzzlelib.classroom.model.generics import InputType
from puzzlelib.classroom.model.task import Task


@cache
def inputs_to_try(
    puzzle: Puzzle[InputType, Any], task: Task[InputType], sample_size: int | None
) -> list[InputType]:
    """The presets and the exhaustive and random inputs, smallest first.

    With a `sample_size`, only about that many small inputs of each kind are kept.
    """
    random = Random(2026)
    found = list(puzzle.presets(include_upsetting=False).values())
    for kind in (list(task.exhaustive()), list(task.random(random))):
        large = [input for input in kind if task.is_large(input)]
        small = [input for input in kind if not task.is_large(input)]
        if sample_size and len(small) > sample_size:
            small = random.sample(small, sample_size) + inputs_that_show_mistakes(task, small)
        found += large + small
    reduced = [task.reduce_input(input) for input in found]
    # An input holds lists, so it cannot be in a set. Its text is used to remove the repeats.
    legal = {repr(input): input for input in reduced if not task.broken_rule(input)}
    return sorted(legal.values(), key=task.size)


def inputs_that_show_mistakes(task: Task[InputType], cases: list[InputType]) -> list[InputType]:
    """Enough inputs to recognise each known mistake. A sample might miss the rare ones."""
    found: list[InputType] = []
    for mistake in task.mistakes:
        for version in mistake.versions:
            failures = (
                input for input in cases if not task.accepts(input, version(*task.arguments(input)))
            )
            found += islice(failures, task.failures_needed)
    return found
