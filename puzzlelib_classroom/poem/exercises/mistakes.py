"""Literature Club's known mistakes, as functions that can be run."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from puzzlelib.poem import plain
from puzzlelib.poem.algorithm import GIRLS, Girls, Poem, Triggers, Words
from puzzlelib_classroom.model.task import Mistake

Count = Callable[[Words, Words], int]  # A way to find a girl's score, from her list and the poem.


def count_repeats_too(own: Words, words: Words) -> int:
    return len([word for word in words if word in own])


def search_poem_as_text(own: Words, words: Words, separator: str) -> int:
    text = separator.join(words)
    return len({trigger for trigger in own if trigger in text})


def search_her_list_as_text(own: Words, words: Words) -> int:
    text = " ".join(own)
    return len({word for word in words if word in text})


def search_inside_each_word(own: Words, words: Words) -> int:
    return len({word for word in set(words) for trigger in own if trigger in word})


def search_both_ways(own: Words, words: Words) -> int:
    found = 0
    for trigger in set(own):
        if any(trigger in word or word in trigger for word in words):
            found += 1
    return found


# Each of these uses `in` on a string, and so it finds pen in open.
STRING_SEARCHES = (
    partial(search_poem_as_text, separator=" "),
    partial(search_poem_as_text, separator=""),
    search_her_list_as_text,
    search_inside_each_word,
    search_both_ways,
)


def solve_with(triggers: Triggers, lines: Poem, count: Count = plain.score) -> Girls:
    """A whole solution. It is right, unless it is given another `count`."""
    words = [word for line in lines for word in line]
    scores = {girl: count(own, words) for girl, own in triggers.items()}
    return plain.winners(scores)


def score(own: Words, words: Words, count: Count) -> list[int]:
    """A solution to `my_score`. The checker keeps every answer in a list."""
    return [count(own, words)]


def one_owner_only(triggers: Triggers, lines: Poem, order: tuple[str, ...] = GIRLS) -> Girls:
    """A solution that gives each word only to the first girl in `order` who has it."""
    taken: set[str] = set()
    lists = dict(triggers)
    for girl in order:
        lists[girl] = [word for word in triggers[girl] if word not in taken]
        taken.update(triggers[girl])
    return solve_with(lists, lines)


REPEATS = Mistake(
    name="repeats-counted",
    hint="Your code counts a repeated word again. How many points may one word give?",
    versions=[partial(solve_with, count=count_repeats_too)],
    on_paper="Scored a word again when it was repeated.",
)
ZERO = Mistake(
    name="everyone-at-zero",
    hint="Your code lets all four girls win with 0 points. Who should win if the top score is 0?",
    versions=[lambda triggers, lines: solve_with(triggers, lines) or list(GIRLS)],
    on_paper="Let all four win with a score of 0.",
)
FIRST_WINNER = Mistake(
    name="first-winner-only",
    hint="It never gives more than one winner. What if two girls have the top score?",
    versions=[lambda triggers, lines: solve_with(triggers, lines)[:1]],
    on_paper="Named only the first of the girls with the top score.",
)
LAST_WINNER = Mistake(
    name="last-winner-only",
    hint="It keeps only the last winner. What if two girls have the top score?",
    versions=[lambda triggers, lines: solve_with(triggers, lines)[-1:]],
)
FIRST_OWNER = Mistake(
    name="first-owner-only",
    hint="Your code gives a word only to the first girl who has it. Can a word be on two lists?",
    versions=[one_owner_only],
    on_paper="Gave a word that is on two lists only to the first girl.",
)
LAST_OWNER = Mistake(
    name="last-owner-only",
    hint="Your code gives a word only to the last girl who has it. Can a word be on two lists?",
    versions=[partial(one_owner_only, order=GIRLS[::-1])],
)
PARTS = Mistake(
    name="parts-of-words",
    hint=(
        "It finds a word inside a longer word, like pen in open. Do you search a string, or a list?"
    ),
    versions=[partial(solve_with, count=search) for search in STRING_SEARCHES],
    on_paper="Scored a word that was only part of a longer word.",
)
MISTAKES = (REPEATS, ZERO, FIRST_WINNER, LAST_WINNER, FIRST_OWNER, LAST_OWNER, PARTS)

# The same mistakes, as they are made in the two smaller exercises.
SCORE_MISTAKES = (
    replace(REPEATS, versions=[partial(score, count=count_repeats_too)]),
    replace(PARTS, versions=[partial(score, count=search) for search in STRING_SEARCHES]),
)
WINNERS_MISTAKES = (
    replace(ZERO, versions=[lambda scores: plain.winners(scores) or list(GIRLS)]),
    replace(FIRST_WINNER, versions=[lambda scores: plain.winners(scores)[:1]]),
    replace(LAST_WINNER, versions=[lambda scores: plain.winners(scores)[-1:]]),
)
