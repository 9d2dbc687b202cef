"""The poems that the checker tries, and how it shrinks one. All have the contest's shape."""

from collections.abc import Iterator
from itertools import product
from random import Random

from puzzlelib.classroom.model.task import Helper, Task
from puzzlelib.core.events import outcome
from puzzlelib.poem import plain
from puzzlelib.poem.algorithm import GIRLS, Words, winners
from puzzlelib.poem.exercises.mistakes import MISTAKES
from puzzlelib.poem.exercises.wrong_moves import find_wrong_move
from puzzlelib.poem.text import Input, broken_rule, broken_rule_when_typed, write
from puzzlelib.poem.walkthrough.presets import HIDING, PLAIN

IDLE = dict(zip(GIRLS, ("fig", "jam", "web", "zoo"), strict=True))  # In no test poem.
WORDS = [*(word for pair in HIDING.items() for word in pair), *PLAIN]
WORDS += [word + ending for ending in ("s", "y") for word in WORDS]
SCORED_TRIGGERS = {
    "Sayori": ["sun", "sky", "sea"],
    "Natsuki": ["tea", "cat", "pie"],
    "Yuri": ["ink", "moon", "sea"],
    "Monika": ["pen", "art", "pie"],
}
SCORED = (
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
HELPERS = (
    Helper(
        plain.score,
        "gives one girl's score",
        [(["sun", "sea"], ["sea", "sun"]), (["sun", "sea"], ["ink", "sea"])],
    ),
)


def scored() -> list[Input]:
    return [Input(SCORED_TRIGGERS, [line.split() for line in text.split("\n")]) for text in SCORED]


def exhaustive() -> Iterator[Input]:
    """Every way for the girls to own one of two words or neither, with short poems of them."""
    poems = [[["sun"]], [["moss"]], [["sun", "tea"]], [["sun"], ["tea"]], [["sun", "sun", "tea"]]]
    poems += [[["sunday"]], [["sun"], ["tea"], ["sun"]]]
    for owned, lines in product(product(("", "sun", "tea"), repeat=4), poems):
        yield Input({g: [word or IDLE[g]] for g, word in zip(GIRLS, owned, strict=True)}, lines)


def random_poems(random: Random) -> Iterator[Input]:
    """A small vocabulary makes ties, repeats and shared words common."""
    for count, side, each in ((400, 3, 3), (250, 6, 8), (100, 10, 25)):
        for i in range(count):
            n, k, w = (
                most if i % 4 == 0 else random.randint(1, most) for most in (side, side, each)
            )
            start = random.randrange(0, 40, 2)
            pool = WORDS[start : start + random.randint(w + 2, 5 * w + 2)]
            triggers = {girl: random.sample(pool, k=w) for girl in GIRLS}
            yield Input(triggers, [random.choices(pool, k=k) for _ in range(n)])


def size(input: Input) -> tuple[int, ...]:
    """Words in all; then lines, and the trigger words that take part."""
    triggers, lines = input
    listed = [word for own in triggers.values() for word in own]
    active = sum(word not in IDLE.values() for word in listed)
    return len(listed) + sum(map(len, lines)), len(lines), active


def without(words: Words, i: int) -> Words:
    return words[:i] + words[i + 1 :]


def smaller(input: Input) -> Iterator[Input]:
    triggers, lines = input
    words, k, w = [word for line in lines for word in line], len(lines[0]), len(triggers[GIRLS[0]])
    for i in range(len(lines) if len(lines) > 1 else 0):
        yield Input(triggers, lines[:i] + lines[i + 1 :])
    for i in range(k if k > 1 else 0):
        yield Input(triggers, [without(line, i) for line in lines])
    for i in range(w if w > 1 else 0):  # Each girl loses a word: an idle one, if she has one.
        places = {g: own.index(IDLE[g]) if IDLE[g] in own else i for g, own in triggers.items()}
        yield Input({g: without(own, places[g]) for g, own in triggers.items()}, lines)
    if 1 < len(words) <= 10:
        yield Input(triggers, [words])
        for i in range(len(words)):
            yield Input(triggers, [without(words, i)])
            yield Input(triggers, [[word] for word in without(words, i)])
    for girl, own in triggers.items():
        for i in range(w):
            yield Input(triggers | {girl: [*own[:i], IDLE[girl], *own[i + 1 :]]}, lines)


TASK = Task(
    parameters=Input._fields,
    returns="a list of names, like ['Yuri', 'Monika'], or [] for nobody",
    items=GIRLS,
    solve=lambda input: outcome(winners(*input)),
    write=write,
    broken_rule=broken_rule,
    exhaustive=exhaustive,
    random=random_poems,
    size=size,
    smaller=smaller,
    mistakes=MISTAKES,
    find_wrong_move=find_wrong_move,
    scored_inputs=scored,
    solvers=frozenset({"winners", "score", "best"}),
    helpers=HELPERS,
    broken_rule_when_typed=broken_rule_when_typed,
    ordered=False,
)
