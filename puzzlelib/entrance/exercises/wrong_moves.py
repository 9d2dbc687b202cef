"""Finding the first wrong value in a run of the entrance code that gave a wrong answer.

A wrong pick or merge is found by classroom/checker/wrong_line/repair.py, which tries ours in its
place.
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
    right = largest_code(*input)
    end = len(run) - 1
    if run[end].value != answer:
        return None
    # `wrong_item` looks for a wrong digit that is added. When the code has only one digit, the
    # correct line `best = code` changes [] to [5], and would look like that.
    if len(answer) > 1:
        wrong = wrong_item(run, end, right)
        if wrong:
            shown = shorten(str(right), 40)
            return WrongMove(wrong.at, f"{wrong.does}, but the answer is {shown}.")
    return right_answer_replaced(run, variable_holding(run[end], answer), right)


def right_answer_replaced(run: Run, name: str, right: Digits) -> WrongMove | None:
    """The moment when the variable `name` held the right answer, and was given a smaller code."""
    for at, moment in enumerate(run):
        if moment.frame == 0 and moment.before.get(name) == right:
            new = moment.after.get(name)
            if isinstance(new, list) and len(new) == len(right) and new < right:
                does = f"replaces the right answer, {short_text(right)}, with {short_text(new)}."
                return WrongMove(at, does)
    return None
