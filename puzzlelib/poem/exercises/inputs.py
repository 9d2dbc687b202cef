"""The poems that the checker tries, and how it shrinks one. All have the contest's shape."""

from collections.abc import Iterator
from itertools import product
from random import Random

from puzzlelib.classroom.model.task import Task
from puzzlelib.core.errors import quote
from puzzlelib.core.events import outcome
from puzzlelib.poem import plain
from puzzlelib.poem.algorithm import GIRLS, Girls, Poem, Triggers, Words, winners
from puzzlelib.poem.exercises.mistakes import MISTAKES
from puzzlelib.poem.text import Input, broken_rule, broken_rule_when_typed, write
from puzzlelib.poem.walkthrough.presets import LONGER_WORDS, OTHER_WORDS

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
    """Inputs that are one change simpler. The checker tries them in this order."""
    triggers, lines = input
    for poem in without_a_line_or_a_column(lines):
        yield Input(triggers, poem)
    for lists in shorter_lists(triggers):
        yield Input(lists, lines)
    for poem in in_one_line_or_one_column(lines):
        yield Input(triggers, poem)
    for lists in with_one_more_filler(triggers):
        yield Input(lists, lines)


def without_a_line_or_a_column(lines: Poem) -> Iterator[Poem]:
    if len(lines) > 1:
        for i in range(len(lines)):
            yield lines[:i] + lines[i + 1 :]
    if len(lines[0]) > 1:
        for i in range(len(lines[0])):
            yield [without(line, i) for line in lines]


def shorter_lists(triggers: Triggers) -> Iterator[Triggers]:
    """Every girl loses one word. That is her filler, if she has one."""
    w = len(triggers[GIRLS[0]])
    if w == 1:
        return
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
    if 1 < len(words) <= 10:
        yield [words]
        for i in range(len(words)):
            yield [without(words, i)]
            yield [[word] for word in without(words, i)]


def with_one_more_filler(triggers: Triggers) -> Iterator[Triggers]:
    w = len(triggers[GIRLS[0]])
    for girl, own in triggers.items():
        for i in range(w):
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
    parameters=Input._fields,
    returns="a list of names, like ['Yuri', 'Monika'], or [] for nobody",
    items=GIRLS,
    solve=lambda input: outcome(winners(input.triggers, input.lines)),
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
    solvers=frozenset({"winners", "score"}),
    broken_rule_when_typed=broken_rule_when_typed,
    ordered=False,
)
