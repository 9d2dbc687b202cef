"""Literature Club's three exercises: the poems that the checker tries, and how it shrinks one."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import product
from random import Random

from puzzlelib.core.errors import quote
from puzzlelib.poem import plain, solve_checked
from puzzlelib.poem.algorithm import GIRLS, Girls, Poem, Triggers, Words
from puzzlelib.poem.text import Input, fits_contest, write
from puzzlelib_classroom.model.task import Signature, Task
from puzzlelib_classroom.poem.exercises.mistakes import MISTAKES, SCORE_MISTAKES, WINNERS_MISTAKES
from puzzlelib_classroom.poem.walkthrough.presets import LONGER_WORDS, OTHER_WORDS

# A filler makes a girl's list long enough, but never scores: it is in no test poem.
FILLERS = {"Sayori": "fig", "Natsuki": "jam", "Yuri": "web", "Monika": "zoo"}
SHORT_POEMS = (
    [["sun"]],
    [["moss"]],
    [["sun", "tea"]],
    [["sun"], ["tea"]],
    [["sun", "sun", "tea"]],
    [["sunday"]],
    [["sun"], ["tea"], ["sun"]],
)
SCORED_TRIGGERS = {
    "Sayori": ["sun", "sky", "sea"],
    "Natsuki": ["tea", "cat", "pie"],
    "Yuri": ["ink", "moon", "sea"],
    "Monika": ["pen", "art", "pie"],
}
SCORED_POEMS = (
    # One girl wins, in a poem of one line.
    "warm sun",
    "my cat",
    "moon ink sun",
    "pen tea art",
    "sky pen sun moon",
    "tea ink cat sky",
    # The poem has several lines.
    "sun blue\nink moon",
    "pen art\nold tea",
    "red cat\nink pen\ntea cup",
    "moon sky\nfar hill\nsun up",
    # A word is repeated.
    "sun sun sun tea cat",
    "pen ink\npen moon\npen dark",
    # A word is on two lists.
    "sea ink",
    "pie sun\nsea tea\ncat pen",
    # Girls tie.
    "sun tea",
    "ink pen\nmoon art",
    # A trigger word is part of a longer word.
    "steam catch ink",
    "open party\nblue sky",
    # Nobody scores.
    "dry leaf",
    "old road\nlong walk",
)


def broken_rule_when_typed(input: Input) -> str:
    """The rule that a typed input breaks, or "". Its lines and lists may have any length."""
    lists = input.triggers.values()
    if any(len(set(own)) < len(own) for own in lists):
        return "no girl lists a word twice. Remove the repeat"
    if not input.lines or [] in input.lines or [] in lists:
        return "no list and no line is empty. Add a word to each empty one"
    return ""


def broken_rule(input: Input) -> str:
    """The rule of the contest that an input breaks, or ""."""
    if rule := broken_rule_when_typed(input):
        return rule
    if not fits_contest(input):
        return "there are 1 to 10 lines of 1 to 10 words, and 1 to 25 trigger words each"
    if len({len(own) for own in input.triggers.values()}) > 1:
        return "every girl has the same number of trigger words"
    if len({len(line) for line in input.lines}) > 1:
        return "every line has the same number of words"
    return ""


def scored_inputs() -> list[Input]:
    inputs = []
    for text in SCORED_POEMS:
        lines = [line.split() for line in text.split("\n")]
        inputs.append(Input(SCORED_TRIGGERS, lines))
    return inputs


def small_inputs() -> Iterator[Input]:
    """Every way to give each girl her filler, sun or tea, with each of the short poems."""
    choices = [(FILLERS[girl], "sun", "tea") for girl in GIRLS]
    for chosen in product(*choices):
        for lines in SHORT_POEMS:
            triggers = {girl: [word] for girl, word in zip(GIRLS, chosen, strict=True)}
            yield Input(triggers, lines)


def vocabulary() -> Words:
    """The words of random inputs. It starts with pairs, such as sun and sunday."""
    words = []
    for word, longer_word in LONGER_WORDS.items():
        words += [word, longer_word]
    words += OTHER_WORDS
    return words + [word + "s" for word in words] + [word + "y" for word in words]


def random_inputs(random: Random) -> Iterator[Input]:
    """Small inputs first. Each uses few words, so ties, repeats and shared words are common."""
    known_words = vocabulary()
    for count, most_lines, most_triggers in ((400, 3, 3), (250, 6, 8), (100, 10, 25)):
        for i in range(count):
            if i % 4 == 0:  # One input in four is as large as it may be.
                n = most_lines
                k = most_lines
                w = most_triggers
            else:
                n = random.randint(1, most_lines)
                k = random.randint(1, most_lines)
                w = random.randint(1, most_triggers)
            start = random.randrange(0, 2 * len(LONGER_WORDS), 2)  # The start of a pair.
            words = known_words[start : start + random.randint(w + 2, 5 * w + 2)]
            triggers = {girl: random.sample(words, k=w) for girl in GIRLS}
            yield Input(triggers, [random.choices(words, k=k) for _ in range(n)])


def size(input: Input) -> tuple[int, ...]:
    """How many words an input has in all, how many lines, and how many real trigger words."""
    listed = [word for own in input.triggers.values() for word in own]
    not_fillers = [word for word in listed if word not in FILLERS.values()]
    return len(listed) + len(all_words_of(input.lines)), len(input.lines), len(not_fillers)


def all_words_of(lines: Poem) -> Words:
    return [word for line in lines for word in line]


def without(words: Words, i: int) -> Words:
    return words[:i] + words[i + 1 :]


def smaller(input: Input) -> Iterator[Input]:
    """Inputs that are one change simpler. The checker tries the legal ones, in this order."""
    triggers, lines = input
    for i in range(len(lines)):  # Remove a line.
        yield Input(triggers, lines[:i] + lines[i + 1 :])
    for i in range(len(lines[0])):  # Remove a column.
        yield Input(triggers, [without(line, i) for line in lines])
    for lists in shorter_lists(triggers):
        yield Input(lists, lines)
    for poem in in_one_line_or_one_column(lines):
        yield Input(triggers, poem)
    for lists in with_one_more_filler(triggers):
        yield Input(lists, lines)


def shorter_lists(triggers: Triggers) -> Iterator[Triggers]:
    """Every girl loses one word. That is her filler, if she has one."""
    w = len(triggers[GIRLS[0]])
    for i in range(w):
        lists = {}
        for girl, own in triggers.items():
            if FILLERS[girl] in own:
                lists[girl] = without(own, own.index(FILLERS[girl]))
            else:
                lists[girl] = without(own, i)
        yield lists


def in_one_line_or_one_column(lines: Poem) -> Iterator[Poem]:
    """In these two shapes, a short poem can lose one word and still have lines of equal length."""
    words = all_words_of(lines)
    yield [words]
    for i in range(len(words)):
        yield [without(words, i)]
        yield [[word] for word in without(words, i)]


def with_one_more_filler(triggers: Triggers) -> Iterator[Triggers]:
    for girl, own in triggers.items():
        for i in range(len(own)):
            yield triggers | {girl: [*own[:i], FILLERS[girl], *own[i + 1 :]]}


def describe_difference(wrong: Girls, right: Girls) -> str:
    for girl in right:
        if girl not in wrong:
            return f"{girl} wins, but she is not in your answer."
    for name in wrong:
        if name not in right:
            return f"Your answer has {quote(name)}, and that is not a winner."
    return "Your answer has a winner's name more than once."


TASK = Task(
    signature=Signature(
        Input._fields,
        "a list of names, like ['Yuri', 'Monika'], or [] for nobody",
        GIRLS,
        ordered=False,
    ),
    solve=solve_checked,
    write=write,
    broken_rule=broken_rule,
    exhaustive=small_inputs,
    random=random_inputs,
    size=size,
    smaller=smaller,
    mistakes=MISTAKES,
    describe_difference=describe_difference,
    ours=plain.solve,
    scored_inputs=scored_inputs,
    solvers=frozenset({"winners", "score", "solve_with_rules"}),
    broken_rule_when_typed=broken_rule_when_typed,
)


# The two smaller exercises: one girl's score, and the winners.
# Their tests are whole inputs, with four lists and a poem, so that the player can show them.

POSSIBLE_SCORES = range(26)  # In the contest, a girl has at most 25 words.
SCORED_OWN = ["sun", "tea", "ink", "pen"]
SCORED_WORDS = (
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
    signature=Signature(
        parameters=("own", "words"),
        returns="a whole number, like 2",
        items=POSSIBLE_SCORES,
        one_value=True,
        may_change_arguments=False,  # The next girl needs the same words.
    ),
    reduce_input=lambda input: for_one_girl(*own_and_words(input)),
    arguments=own_and_words,
    solve=lambda input: [plain.score(*own_and_words(input))],
    broken_rule=broken_score_rule,
    smaller=smaller_lists,
    mistakes=SCORE_MISTAKES,
    scored_inputs=lambda: [for_one_girl(SCORED_OWN, text.split()) for text in SCORED_WORDS],
)
WINNERS = replace(
    PART,
    name="my_winners",
    ours=plain.winners,
    signature=TASK.signature._replace(parameters=("scores",)),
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
TASKS = (SCORE, WINNERS, TASK)
