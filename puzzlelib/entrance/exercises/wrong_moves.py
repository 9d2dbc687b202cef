"""Finding the first wrong value in a run of the entrance code that gave a wrong answer.

A wrong pick or merge is found by the repair search, which tries ours in its place.
"""

from puzzlelib.classroom.model.moments import (
    Run,
    WrongMove,
    short_text,
    variable_holding,
    wrong_item,
)
from puzzlelib.core.wording import shorten
from puzzlelib.entrance.algorithm import Digits
from puzzlelib.entrance.fast import largest_code
from puzzlelib.entrance.text import Input


def find_wrong_move(run: Run, input: Input, answer: Digits, _record: object) -> WrongMove | None:
    right, end = largest_code(*input), len(run) - 1
    if run[end].value != answer:
        return None
    # With one digit, a better code that replaces [] would look like a digit that is added.
    if len(answer) > 1 and (wrong := wrong_item(run, end, right)):
        return WrongMove(wrong.at, f"{wrong.does}, but the answer is {shorten(str(right), 40)}.")
    name = variable_holding(run[end], answer)
    for at, moment in enumerate(run):
        if moment.frame == 0 and moment.before.get(name) == right:
            new = moment.after.get(name)
            if isinstance(new, list) and len(new) == len(right) and new < right:
                return WrongMove(
                    at, f"replaces the right answer, {short_text(right)}, with {short_text(new)}."
                )
    return None
