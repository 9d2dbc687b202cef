"""Literature Club's known mistakes, as functions that can be run."""

from collections.abc import Callable
from functools import partial

from puzzlelib.core.task import Mistake
from puzzlelib.poem.algorithm import GIRLS, Girls, Poem, Triggers, Words

Count = Callable[[Words, Words], int]  # A girl's score, from her words and the poem's.


def distinct(own: Words, words: Words) -> int:
    return len(set(own) & set(words))


def best(triggers: Triggers, lines: Poem, count: Count = distinct, least: int = 1) -> Girls:
    words = [word for line in lines for word in line]
    scores = {girl: count(own, words) for girl, own in triggers.items()}
    return [girl for girl in GIRLS if scores[girl] == max(least, *scores.values())]


def counting(*ways: Count) -> list[Callable[..., Girls]]:
    return [partial(best, count=way) for way in ways]


def one_owner(triggers: Triggers, lines: Poem, order: tuple[str, ...] = GIRLS) -> Girls:
    owner = {word: girl for girl in reversed(order) for word in triggers[girl]}
    return best({girl: [w for w in owner if owner[w] == girl] for girl in GIRLS}, lines)


MISTAKES = (
    Mistake(
        "repeats-counted",
        "A word scores every time it appears. What should its second appearance be worth?",
        counting(
            lambda own, words: sum(word in own for word in words),
        ),
        "Scored a word again when it was repeated.",
    ),
    Mistake(
        "everyone-at-zero",
        "All four win when nobody has scored. What do the rules say about a top score of 0?",
        [partial(best, least=0)],
        "Let all four win with a score of 0.",
    ),
    Mistake(
        "first-winner-only",
        "There is never more than one winner. What if two girls share the top score?",
        [lambda triggers, lines: best(triggers, lines)[:1]],
        "Named only the first of the girls who tie.",
    ),
    Mistake(
        "last-winner-only",
        "A later winner takes the place of an earlier one. What if they share the top score?",
        [lambda triggers, lines: best(triggers, lines)[-1:]],
    ),
    Mistake(
        "first-owner-only",
        "A word scores only for the first girl who lists it. Can a word be on two lists?",
        [one_owner],
        "Gave a shared word only to the first girl who lists it.",
    ),
    Mistake(
        "last-owner-only",
        "A later owner of a word replaces an earlier one. Can a word be on two lists?",
        [partial(one_owner, order=GIRLS[::-1])],
    ),
    Mistake(
        "parts-of-words",
        "A word is found inside a longer one. Are you searching among letters, or among words?",
        counting(
            lambda own, words: sum(word in " ".join(words) for word in set(own)),
            lambda own, words: sum(word in "".join(words) for word in set(own)),
            lambda own, words: sum(word in " ".join(own) for word in set(words)),
            lambda own, words: sum(any(t in word for t in own) for word in set(words)),
            lambda own, words: sum(any(t in w or w in t for w in words) for t in set(own)),
        ),
        "Scored a trigger word that was only part of a longer word.",
    ),
)
