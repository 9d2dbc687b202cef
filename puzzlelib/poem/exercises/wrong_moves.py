"""Finding the first wrong value in a run of Literature Club that gave a wrong answer.

We do not know which of a student's variables hold the scores. So their function is also run on an
easy poem, where each girl has a different score, and we look for those four numbers.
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
EASY_SCORES = {"Sayori": 6, "Natsuki": 5, "Yuri": 8, "Monika": 7}
EASY_TRIGGERS = {girl: [girl.lower() + end for end in "abcdefghij"] for girl in GIRLS}
EASY_LINE = [word for girl in GIRLS for word in EASY_TRIGGERS[girl][: EASY_SCORES[girl]]]
WHOLE = ""  # The key of a number that is a whole variable, and not a part of a dict or a list.


class Variable(NamedTuple):
    function: str
    name: str
    times_started: int  # Each time that `points = 0` runs, we take it as a new variable.


class Place(NamedTuple):
    """A place where a run keeps a number, such as `points` or `scores["Yuri"]`."""

    variable: Variable
    key: object  # A dict's key, a list's index, or WHOLE.


class Change(NamedTuple):
    at: int  # Which moment of the run.
    number: int  # The new value.


History = dict[Place, list[Change]]


def find_wrong_move(
    run: Run, input: Input, answer: Girls, record: Callable[[Input], Run]
) -> WrongMove | None:
    """The wrong move in a whole solution, or None if we cannot tell."""
    easy_history = history_of(record(Input(EASY_TRIGGERS, [EASY_LINE])))
    history = history_of(run)
    places = score_places(easy_history, history)
    if places is None:
        return None
    their_scores = {girl: history[place][-1].number for girl, place in places.items()}
    right_scores = scores_of(input)
    if their_scores == right_scores:
        return wrong_winners(run, answer, winners(right_scores), "The counting was right.")
    if set(winners(their_scores)) != set(answer):
        return None  # These numbers do not explain the answer.

    too_high = [girl for girl in GIRLS if their_scores[girl] > right_scores[girl]]
    too_low = [girl for girl in GIRLS if their_scores[girl] < right_scores[girl]]
    girl = too_high[0] if too_high else too_low[0]
    place = places[girl]
    truth = right_score_text(right_scores[girl])
    for at, number in history[place]:
        if right_scores[girl] < number <= their_scores[girl]:
            return WrongMove(at, f"counts {number} for {girl}, but {truth}.")

    # Her score is too low, so the wrong move is the one that ends the counting.
    end: int | None
    # In the easy poem, a count that goes 0, 1, 2... has many changes. With only two, such as 0 and
    # then 6, her score is worked out on one line.
    if len(easy_history[place]) <= 2:
        end = history[place][-1].at
    elif place.key == WHOLE or any(their_scores.values()):
        end = end_of_counting(run, history, place.variable, list(places.values()))
    else:
        end = None  # A dict or a list that holds only zeros may never have been used for counting.
    if not end:
        return None
    return WrongMove(end, f"leaves {girl} with {plural(their_scores[girl], 'point')}, but {truth}.")


def score_places(easy_history: History, history: History) -> dict[str, Place] | None:
    """Where the student's code keeps each girl's score, or None if we cannot tell."""
    places = {}
    for girl, score in EASY_SCORES.items():
        place = first_to_reach(easy_history, score)
        if place is None or place not in history:
            return None
        # There are four girls. A variable that is started a fifth time counts something smaller,
        # such as the words of one line.
        fifth_start = place.variable._replace(times_started=len(GIRLS) + 1)
        if Place(fifth_start, place.key) in history:
            return None
        places[girl] = place
    return places


def first_to_reach(history: History, score: int) -> Place | None:
    """The first place whose number rises to `score` and stays there."""
    found = []
    for place, changes in history.items():
        if changes[0].number <= score and changes[-1].number == score:
            found.append(place)
    return min(found, key=lambda place: history[place][-1].at, default=None)


def end_of_counting(
    run: Run, history: History, variable: Variable, places: list[Place]
) -> int | None:
    """The moment that stores or returns a variable's scores, or else the end of their loop."""
    last_change = max(history[place][-1].at for place in places if place.variable == variable)
    loop_end, stored = where_finished(run, last_change, variable.name)
    return loop_end if stored is None else stored


def history_of(run: Run) -> History:
    """Every number that a run keeps, with all its changes."""
    history: History = defaultdict(list)
    times_started: Counter[tuple[str, str]] = Counter()
    for at, moment in enumerate(run):
        if moment.kind == "call" or moment.is_for_line:
            continue
        for name in sorted({*moment.starts, *moment.changes}):
            if name in moment.starts:
                times_started[moment.function, name] += 1
            variable = Variable(moment.function, name, times_started[moment.function, name])
            for key, number in numbers_in(moment.after.get(name)).items():
                changes = history[Place(variable, key)]
                if not changes or changes[-1].number != number:
                    changes.append(Change(at, number))
    return dict(history)


def as_count(value: Any) -> int | None:
    """A number itself, or the length of a list of words. Any other value gives None."""
    if type(value) is int:
        return value
    if isinstance(value, list | tuple) and all(isinstance(item, str) for item in value):
        return len(value)
    return None


def numbers_in(value: Any) -> dict[object, int]:
    """The counts that a value holds, each with its key."""
    count = as_count(value)
    if count is not None:
        return {WHOLE: count}
    if isinstance(value, list):
        value = dict(enumerate(value))
    if not isinstance(value, dict):
        return {}
    numbers = {}
    for key, part in value.items():
        count = as_count(part)
        if count is not None:
            numbers[key] = count
    return numbers


def wrong_move_in_score(run: Run, input: Input, answer: list[int], _record: object) -> WrongMove:
    """The line of `my_score` that takes the count past the right score, or else its return."""
    end = len(run) - 1
    their_score = answer[0]
    right_score = scores_of(input)[GIRLS[0]]
    truth = right_score_text(right_score)
    if their_score > right_score:
        for name in sorted(run[end].reads):
            if as_count(run[end].after.get(name)) != their_score:
                continue
            for at in changes_to(run, end, name)[1:]:  # The first change only starts the variable.
                before = as_count(run[at].before.get(name))
                after = as_count(run[at].after[name])
                if before == right_score and after == right_score + 1:
                    return WrongMove(at, f"counts {after}, but {truth}.")
    return WrongMove(end, f"returns {their_score}, but {truth}.")


def wrong_move_in_winners(run: Run, input: Input, answer: Girls, _record: object) -> WrongMove:
    return wrong_winners(run, answer, winners(scores_of(input)))


def wrong_winners(run: Run, answer: Girls, right: Girls, note: str = "") -> WrongMove:
    """The line that puts a wrong girl in the list of winners, or else the line that returns it."""
    returns = [at for at, moment in enumerate(run) if moment.kind == "return"]
    # A helper may make the answer, and the main function only pass it on.
    end = min(at for at in returns if run[at].value == run[-1].value)
    truth = f"the answer is {names_text(right)}. {note}".strip()
    name = variable_holding(run[end], answer)
    for at in changes_to(run, end, name):
        girls = run[at].after[name]
        if not isinstance(girls, list | tuple):
            continue
        for girl in answer:
            if girls.count(girl) > right.count(girl):
                again = " a second time" if girl in right else ""
                return WrongMove(at, f"puts {girl} in {name}{again}, but {truth}")
    return WrongMove(end, f"returns {names_text(answer)}, but {truth}")


def scores_of(input: Input) -> dict[str, int]:
    words = words_in(input.lines)
    return {girl: len(words & set(own)) for girl, own in input.triggers.items()}


def right_score_text(score: int) -> str:
    if score == 0:
        return "the poem has none of her words"
    return f"the poem has {score} of her words"


def names_text(girls: Girls) -> str:
    return join_with_and(girls) if girls else "nobody"
