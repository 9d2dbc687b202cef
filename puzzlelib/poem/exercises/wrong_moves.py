"""Finding the first wrong value in a run of Literature Club that gave a wrong answer.

To learn which variables hold the scores, the function is also run on an easy poem.
"""

from collections import Counter, defaultdict
from collections.abc import Callable
from typing import Any, NamedTuple

from puzzlelib.classroom.model.moments import (
    Run,
    WrongMove,
    changes_to,
    variable_holding,
    where_finished,
)
from puzzlelib.core.wording import join_with_and, plural
from puzzlelib.poem.algorithm import GIRLS, Girls
from puzzlelib.poem.plain import winners, words_in
from puzzlelib.poem.text import Input

# No word repeats or is shared, and no score equals an index or a length by chance.
EASY_SCORES = dict(zip(GIRLS, (6, 5, 8, 7), strict=True))
EASY_TRIGGERS = {girl: [girl.lower() + end for end in "abcdefghij"] for girl in GIRLS}
EASY_LINE = [word for girl in GIRLS for word in EASY_TRIGGERS[girl][: EASY_SCORES[girl]]]


class Counted(NamedTuple):
    """A place where a run keeps a number."""

    function: str
    name: str
    turn: int  # How often the variable has been started.
    part: object  # The key or index, in a dict or list of numbers.


Counts = dict[Counted, list[tuple[int, int]]]  # When each number changed, and to what.
NOWHERE = Counted("", "", 0, "")


def find_wrong_move(
    run: Run, input: Input, answer: Girls, record: Callable[[Input], Run]
) -> WrongMove | None:
    easy, real = counts(record(Input(EASY_TRIGGERS, [EASY_LINE]))), counts(run)
    places = {girl: score_place(easy, score) for girl, score in EASY_SCORES.items()}
    for place in places.values():
        if place not in real or place._replace(turn=len(GIRLS) + 1) in real:
            return None  # A score was not found, or it is started more than once for each girl.
    theirs = {girl: real[place][-1][1] for girl, place in places.items()}
    true = scores_of(input)
    if theirs == true:
        return wrong_winners(run, answer, winners(true), "The counting was right.")
    if set(winners(theirs)) != set(answer):
        return None
    girl = min((g for g in GIRLS if theirs[g] != true[g]), key=lambda g: theirs[g] < true[g])
    place, has = places[girl], f"the poem has {true[girl] or 'none'} of her words"
    for at, number in real[place]:
        if theirs[girl] >= number > true[girl]:
            return WrongMove(at, f"counts {number} for {girl}, but {has}.")
    end = None
    if len(easy[place]) <= 2:  # Her score is worked out on one line.
        end = real[place][-1][0]
    elif place.part == "" or any(theirs.values()):  # Or a table of zeros may be only the start.
        last_change = max(real[x][-1][0] for x in places.values() if x[:3] == place[:3])
        loop_end, stored = where_finished(run, last_change, place.name)
        end = stored or loop_end
    does = f"leaves {girl} with {plural(theirs[girl], 'point')}, but {has}."
    return WrongMove(end, does) if end else None


def blame_score(run: Run, input: Input, answer: list[int], _record: object) -> WrongMove:
    """The line that takes the count past the right score, or else the return."""
    end, right = len(run) - 1, scores_of(input)[GIRLS[0]]
    has = f"the poem has {right or 'none'} of her words"
    for name in sorted(run[end].reads):
        changes = changes_to(run, end, name)
        if len(changes) < 2 or numbers_in(run[end].after.get(name)) != {"": answer[0]}:
            continue
        for at in changes[1:]:
            before = numbers_in(run[at].before.get(name))
            after = numbers_in(run[at].after[name])
            if answer[0] > right and (before, after) == ({"": right}, {"": right + 1}):
                return WrongMove(at, f"counts {right + 1}, but {has}.")
    return WrongMove(end, f"returns {answer[0]}, but {has}.")


def blame_winners(run: Run, input: Input, answer: Girls, _record: object) -> WrongMove:
    return wrong_winners(run, answer, winners(scores_of(input)))


def scores_of(input: Input) -> dict[str, int]:
    words = words_in(input.lines)
    return {girl: len(words & set(own)) for girl, own in input.triggers.items()}


def score_place(easy: Counts, score: int) -> Counted:
    """The first place that rises to a score and stays there, or NOWHERE."""
    found = [x for x, values in easy.items() if values[0][1] <= values[-1][1] == score]
    return min(found, key=lambda place: easy[place][-1][0], default=NOWHERE)


def numbers_in(value: Any) -> dict[object, int]:
    """A number, the size of a list of words, or the same for each part of a dict or list."""
    if type(value) is int:
        return {"": value}
    if isinstance(value, list | tuple) and all(isinstance(item, str) for item in value):
        return {"": len(value)}
    parts = dict(enumerate(value)) if isinstance(value, list) else value
    if not isinstance(parts, dict):
        return {}
    return {key: numbers_in(part)[""] for key, part in parts.items() if "" in numbers_in(part)}


def counts(run: Run) -> Counts:
    found: Counts = defaultdict(list)
    turns = Counter[tuple[str, str]]()
    for at, moment in enumerate(run):
        if moment.kind == "call" or moment.heads_for_loop:
            continue
        turns.update((moment.function, name) for name in moment.starts)
        made = {name: moment.after.get(name) for name in sorted({*moment.starts, *moment.changes})}
        for name, value in made.items():
            for part, number in numbers_in(value).items():
                values = found[Counted(moment.function, name, turns[moment.function, name], part)]
                if not values or values[-1][1] != number:
                    values.append((at, number))
    return dict(found)


def wrong_winners(run: Run, answer: Girls, right: Girls, note: str = "") -> WrongMove:
    """The scores are right, so the fault is in the list that is returned."""
    end = next(at for at, m in enumerate(run) if m.value == run[-1].value and m.kind == "return")
    why = f"the answer is {join_with_and(right) or 'nobody'}. {note}".strip()
    name = variable_holding(run[end], answer)
    for at in changes_to(run, end, name):
        names = run[at].after[name]
        for girl in answer:
            if isinstance(names, list | tuple) and names.count(girl) > right.count(girl):
                again = " a second time" if girl in right else ""
                return WrongMove(at, f"puts {girl} in {name}{again}, but {why}")
    return WrongMove(end, f"returns {join_with_and(answer) or 'nobody'}, but {why}")
