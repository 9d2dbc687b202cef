"""The two smaller exercises: one girl's score, and the winners.

Their tests are whole inputs, with four lists and a poem, so that the player can show them.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import product
from random import Random

from puzzlelib.poem import plain
from puzzlelib.poem.algorithm import GIRLS, Words
from puzzlelib.poem.exercises.inputs import TASK, all_words_of, without
from puzzlelib.poem.exercises.mistakes import SCORE_MISTAKES, WINNERS_MISTAKES
from puzzlelib.poem.text import Input

POSSIBLE_SCORES = range(26)  # In the contest, a girl has at most 25 words.
SCORED_OWN = ["sun", "tea", "ink", "pen"]
SCORED_POEMS = (
    # One of her words.
    "sun", "hot tea", "ink is wet", "my old pen", "a sun hat",
    # Several of her words.
    "sun tea", "pen and ink", "tea in the sun", "ink pen tea", "pen sun cup ink", "sun tea ink pen",
    "the pen is in the tea",
    # A word is repeated.
    "sun sun", "tea ink tea", "pen sun pen sun", "ink ink ink pen tea",
    # One of her words is part of a longer word.
    "open tea", "pink steam sun",
    # None of her words.
    "moss", "old road",
)  # fmt: skip
SCORED_SCORES = (
    # One girl wins: three times for each girl.
    (1, 0, 0, 0), (3, 2, 1, 0), (10, 9, 2, 2),
    (0, 1, 0, 0), (1, 4, 1, 3), (5, 6, 0, 5),
    (0, 0, 2, 0), (2, 1, 3, 2), (7, 7, 12, 1),
    (0, 0, 0, 1), (1, 2, 3, 4), (8, 0, 8, 9),
    # The scores are close, and one girl wins.
    (2, 1, 1, 1), (2, 2, 3, 2), (24, 24, 24, 25),
    # Girls tie.
    (1, 1, 0, 0), (2, 0, 1, 2), (3, 5, 5, 5), (2, 2, 2, 2),
    # Nobody scores.
    (0, 0, 0, 0),
)  # fmt: skip


def for_one_girl(own: Words, words: Words) -> Input:
    """An input in which the first girl has these trigger words, and the others have none."""
    return Input({girl: own if girl == GIRLS[0] else [] for girl in GIRLS}, [words])


def own_and_words(input: Input) -> tuple[Words, Words]:
    """The arguments of `my_score`: the first girl's list, and the poem's words."""
    return input.triggers[GIRLS[0]], all_words_of(input.lines)


def broken_score_rule(input: Input) -> str:
    own, words = own_and_words(input)
    if len(set(own)) < len(own):
        return "no girl lists a word twice"
    if not own or not words:
        return "her list and the poem each have at least one word"
    return ""


def smaller_lists(input: Input) -> Iterator[Input]:
    own, words = own_and_words(input)
    for i in range(len(own)):
        yield for_one_girl(without(own, i), words)
    for i in range(len(words)):
        yield for_one_girl(own, without(words, i))


def scores_of(input: Input) -> dict[str, int]:
    words = all_words_of(input.lines)
    return {girl: plain.score(own, words) for girl, own in input.triggers.items()}


def with_scores(scores: dict[str, int]) -> Input:
    """An input that gives these scores. Yuri's words are yuri1, yuri2 and so on."""
    list_length = max(1, *scores.values())
    triggers: dict[str, Words] = {}
    words = []
    for girl in GIRLS:
        triggers[girl] = [f"{girl.lower()}{i + 1}" for i in range(list_length)]
        words += triggers[girl][: scores[girl]]
    if not words:
        words = ["moss"]  # A poem needs at least one word.
    return Input(triggers, [words])


def inputs_with_scores(rows: Iterable[tuple[int, ...]]) -> list[Input]:
    """An input for each row of four scores."""
    return [with_scores(dict(zip(GIRLS, row, strict=True))) for row in rows]


def random_scores(random: Random) -> Iterator[Input]:
    """Inputs in which the four girls share three scores, so that ties are common."""
    for _ in range(200):
        numbers = random.sample(POSSIBLE_SCORES, 3)
        yield with_scores({girl: random.choice(numbers) for girl in GIRLS})


def lower_scores(input: Input) -> Iterator[Input]:
    """Inputs in which every girl, or one girl, has a point less."""
    scores = scores_of(input)
    yield with_scores({girl: max(0, score - 1) for girl, score in scores.items()})
    for girl, score in scores.items():
        yield with_scores(scores | {girl: max(0, score - 1)})


# Each exercise is a copy of the whole task, with the fields that differ replaced.
PART = replace(TASK, broken_rule_when_typed=None)
SCORE = replace(
    PART,
    name="my_score",
    ours=plain.score,
    parameters=("own", "words"),
    returns="a whole number, like 2",
    items=POSSIBLE_SCORES,
    one_value=True,
    reduce_input=lambda input: for_one_girl(*own_and_words(input)),
    arguments=own_and_words,
    solve=lambda input: [plain.score(*own_and_words(input))],
    broken_rule=broken_score_rule,
    may_change_arguments=False,  # The next girl needs the same words.
    smaller=smaller_lists,
    mistakes=SCORE_MISTAKES,
    scored_inputs=lambda: [for_one_girl(SCORED_OWN, text.split()) for text in SCORED_POEMS],
)
WINNERS = replace(
    PART,
    name="my_winners",
    ours=plain.winners,
    parameters=("scores",),
    reduce_input=lambda input: with_scores(scores_of(input)),
    arguments=lambda input: (scores_of(input),),
    broken_rule=lambda _: "",
    exhaustive=lambda: inputs_with_scores(product(range(4), repeat=len(GIRLS))),
    random=random_scores,
    size=lambda input: (sum(scores_of(input).values()),),
    smaller=lower_scores,
    mistakes=WINNERS_MISTAKES,
    failures_needed=1,  # Only one input has a top score of 0.
    scored_inputs=lambda: inputs_with_scores(SCORED_SCORES),
)
PARTS = (SCORE, WINNERS)
