"""The two smaller exercises: a pick, and a merge.

Each is tested as an input of the whole puzzle. A pick is one whose second list is empty, and a
merge is one whose code uses every digit.
"""

from collections.abc import Iterator
from dataclasses import replace

from puzzlelib.entrance import plain
from puzzlelib.entrance.exercises.inputs import TASK, exhaustive
from puzzlelib.entrance.exercises.mistakes import MERGE_MISTAKES, PICK_MISTAKES
from puzzlelib.entrance.text import CONTEST_LIMIT, Input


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


PART = replace(
    TASK,
    exhaustive=exhaustive_and_empty,
    broken_rule=lambda _: "",
    may_change_arguments=False,  # The next split needs the same lists.
)
PICK = replace(
    PART,
    name="my_pick",
    ours=plain.pick,
    watch_name="watch_pick",
    parameters=("digits", "k"),
    reduce_input=as_pick,
    arguments=lambda input: (input.student_id, input.length),
    mistakes=PICK_MISTAKES,
)
MERGE = replace(
    PART,
    name="my_merge",
    ours=plain.merge,
    watch_name="watch_merge",
    parameters=("a", "b"),
    reduce_input=as_merge,
    arguments=lambda input: (input.student_id, input.enrolment),
    mistakes=MERGE_MISTAKES,
)
PARTS = (PICK, MERGE)
