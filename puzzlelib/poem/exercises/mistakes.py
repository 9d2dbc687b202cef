"""Literature Club's known mistakes, as functions that can be run."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from puzzlelib.classroom.model.task import Mistake
from puzzlelib.poem.algorithm import GIRLS, Girls, Poem, Triggers, Words

Count = Callable[[Words, Words], int]  # A girl's score, from her words and the poem's.


def distinct(own: Words, words: Words) -> int:
    return len(set(own) & set(words))


def top_scorers(scores: dict[str, int], least: int = 1) -> Girls:
    return [girl for girl in GIRLS if scores[girl] == max(least, *scores.values())]


def best(triggers: Triggers, lines: Poem, count: Count = distinct, least: int = 1) -> Girls:
    words = [word for line in lines for word in line]
    scores = {girl: count(own, words) for girl, own in triggers.items()}
    return top_scorers(scores, least)


def counting(*ways: Count) -> list[Callable[..., Girls]]:
    return [partial(best, count=way) for way in ways]


def one_owner(triggers: Triggers, lines: Poem, order: tuple[str, ...] = GIRLS) -> Girls:
    owner = {word: girl for girl in reversed(order) for word in triggers[girl]}
    return best({girl: [w for w in owner if owner[w] == girl] for girl in GIRLS}, lines)


def scoring(*ways: Count) -> list[Callable[..., list[int]]]:
    def score(way: Count, own: Words, words: Words) -> list[int]:
        return [way(own, words)]

    return [partial(score, way) for way in ways]


def with_repeats(own: Words, words: Words) -> int:
    return sum(word in own for word in words)


WITH_PARTS: list[Count] = [
    lambda own, words: sum(word in " ".join(words) for word in set(own)),
    lambda own, words: sum(word in "".join(words) for word in set(own)),
    lambda own, words: sum(word in " ".join(own) for word in set(words)),
    lambda own, words: sum(any(t in word for t in own) for word in set(words)),
    lambda own, words: sum(any(t in w or w in t for w in words) for t in set(own)),
]
REPEATS = Mistake(
    "repeats-counted",
    "Your code counts a repeated word again. How many points may one word give?",
    counting(with_repeats),
    "Scored a word again when it was repeated.",
)
ZERO = Mistake(
    "everyone-at-zero",
    "Your code lets all four girls win with 0 points. Who should win if the top score is 0?",
    [partial(best, least=0)],
    "Let all four win with a score of 0.",
)
FIRST_WINNER = Mistake(
    "first-winner-only",
    "It never gives more than one winner. What if two girls have the top score?",
    [lambda triggers, lines: best(triggers, lines)[:1]],
    "Named only the first of the girls with the top score.",
)
LAST_WINNER = Mistake(
    "last-winner-only",
    "It keeps only the last winner. What if two girls have the top score?",
    [lambda triggers, lines: best(triggers, lines)[-1:]],
)
PARTS = Mistake(
    "parts-of-words",
    "It finds a word inside a longer word, like pen in open. Do you search a string, or a list?",
    counting(*WITH_PARTS),
    "Scored a word that was only part of a longer word.",
)
MISTAKES = (
    REPEATS,
    ZERO,
    FIRST_WINNER,
    LAST_WINNER,
    Mistake(
        "first-owner-only",
        "Your code gives a word only to the first girl who has it. Can a word be on two lists?",
        [one_owner],
        "Gave a word that is on two lists only to the first girl.",
    ),
    Mistake(
        "last-owner-only",
        "Your code gives a word only to the last girl who has it. Can a word be on two lists?",
        [partial(one_owner, order=GIRLS[::-1])],
    ),
    PARTS,
)
SCORE_MISTAKES = (
    replace(REPEATS, versions=scoring(with_repeats)),
    replace(PARTS, versions=scoring(*WITH_PARTS)),
)
WINNERS_MISTAKES = (
    replace(ZERO, versions=[partial(top_scorers, least=0)]),
    replace(FIRST_WINNER, versions=[lambda scores: top_scorers(scores)[:1]]),
    replace(LAST_WINNER, versions=[lambda scores: top_scorers(scores)[-1:]]),
)
