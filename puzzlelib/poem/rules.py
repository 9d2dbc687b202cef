"""Literature Club with a user's own `score` or `winners`."""

from numbers import Real
from typing import Any

from puzzlelib.core.rules import Impossible, Rules, chosen_from
from puzzlelib.poem import plain
from puzzlelib.poem.algorithm import GIRLS, Girls, Words
from puzzlelib.poem.text import Input

LARGEST_SCORE = 1e300  # A bar's length is worked out with floats, which end soon after this.


def solve_with_rules(input: Input, rules: Rules) -> Girls:
    words = [word for line in input.lines for word in line]
    scores: dict[str, float] = {}
    for girl, own in input.triggers.items():
        if "score" in rules:
            scores[girl] = rules["score"].call(check_score, own, words)
        else:
            scores[girl] = plain.score(own, words)
    if "winners" in rules:
        return rules["winners"].call(check_winners, scores)
    return plain.winners(scores)


def check_score(result: Any, own: Words, words: Words) -> Any:
    is_number = isinstance(result, int | Real)
    if not (is_number and abs(result) < LARGEST_SCORE):  # This refuses nan too.
        raise Impossible("Return an ordinary number, like 2 or -0.5.")
    return result


def check_winners(result: object, scores: dict[str, float]) -> Girls:
    advice = "Return a list of girls, like ['Yuri'], with each name at most once."
    girls = chosen_from(GIRLS, result, advice)
    return sorted(girls, key=GIRLS.index) if isinstance(result, set | frozenset) else girls
