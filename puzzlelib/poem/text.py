"""Literature Club's input and output: reading, checking and writing them."""

import re
from collections.abc import Mapping
from typing import NamedTuple
from unicodedata import category, normalize

from puzzlelib.core.errors import InputError, as_list, show
from puzzlelib.core.reader import Line, Lines, clean
from puzzlelib.core.wording import listing, plural, spaced
from puzzlelib.poem.algorithm import GIRLS, Girls, Poem, Triggers, Words

MOST_WORDS, MOST_TRIGGERS = 100_000, 10_000
APOSTROPHES = str.maketrans("‘’ʼ", "'''")
PAUSE = r"[,;、。，；…—]|\.\.\."
PARTING = rf"(?:{PAUSE}|[‒–―]|--|(?<=\w)[^\w\s]{{0,3}}[/／])[-.”’\"')*_]*"  # Ends a word.


class Input(NamedTuple):
    triggers: Triggers
    lines: Poem


class Word(str):
    """A word as it is matched, which remembers how it was typed."""

    typed: str


def typed(word: str) -> str:
    return word.typed if isinstance(word, Word) else word


def bare(text: str) -> str:
    """Without the punctuation at its ends."""
    return text.strip("".join(c for c in set(text) if category(c)[0] == "P" or c in "`~"))


def words(text: str, parting: str = PARTING) -> Words:
    """
    >>> words("“Don’t go--Friend!” *ink*/well-worn")
    ["don't", 'go', 'friend', 'ink', 'well-worn']
    """
    found = []
    for item in re.sub(parting, r"\g<0> ", text).split():
        if item.isascii() and item.isalpha() and item.islower():
            found.append(item)  # The contest's words need no more than this.
        elif folded := normalize("NFKC", normalize("NFKC", item).casefold()).translate(APOSTROPHES):
            word = Word(bare(folded))
            word.typed = item
            found += [word] if word else []
    return found


def parse(text: str) -> Input:
    """Read `N K`, then `W`, four lines of W trigger words, and N lines of K words."""
    lines = Lines(text, "1 2 / 1 / sun / tea / ink / pen / hot tea")
    first = lines.take("N and K: the poem's lines, and the words in each")
    n, k = first.counts(1, N=MOST_WORDS, K=MOST_WORDS)
    within_limit(n * k, MOST_WORDS, f"{first.place} ({n} lines of {k})")
    second = lines.take("W, the number of trigger words each girl has")
    (w,) = second.counts(1, W=MOST_TRIGGERS)
    triggers = {
        girl: counted(lines.take(f"{girl}'s trigger words"), w, "W", second) for girl in GIRLS
    }
    poem = [
        counted(lines.take(f"line {i + 1} of the poem (N is {n})"), k, "K", first) for i in range(n)
    ]
    lines.finish(f"Remove it, or raise N on {first.place.lower()}")
    return within_limits(Input(triggers, poem), "The poem")


def counted(line: Line, count: int, name: str, above: Line) -> Words:
    """Counts go by spaces. A lone mark need not count, and a comma may stand for a space."""
    items = line.text.split()
    if count != len(items):
        spaced_words = sum(bool(bare(item)) for item in items)
        if count not in (spaced_words, len(words(line.text, PAUSE))):
            raise line.misplaced(
                f"{show(line.text)} has {plural(spaced_words, 'word')}, but {name} on "
                f"{above.place.lower()} is {count}. Change the words or {name}."
            )
    return words(line.text)


def within_limits(input: Input, place: str) -> Input:
    for girl, own in input.triggers.items():
        within_limit(len(own), MOST_TRIGGERS, girl)
    within_limit(sum(map(len, input.lines)), MOST_WORDS, place)
    return input


def within_limit(count: int, most: int, place: str) -> None:
    if count > most:
        raise InputError(f"{place}: this is past the limit of {most:,} words. Use fewer.")


def validate(triggers: object, lines: object) -> Input:
    if not isinstance(triggers, Mapping):
        raise InputError(
            f'triggers: {show(triggers)} is not a dict. Write it like {{"Sayori": ["sun"], ...}}.'
        )
    for name in (*triggers, *GIRLS):
        if name not in GIRLS or name not in triggers:
            fault = "is missing" if name in GIRLS else "is not in the club"
            raise InputError(f"triggers: {show(name)} {fault}. Give lists for {listing(GIRLS)}.")
    lists = {
        girl: as_words(triggers[girl], f"triggers[{girl!r}]", MOST_TRIGGERS, sets=True)
        for girl in GIRLS
    }
    rows = as_list(lines, "lines", '[["help", "sky"], ["warm", "tea"]]', MOST_WORDS)
    within_limit(len(rows), MOST_WORDS, "lines")
    poem, total = [], 0
    for i, row in enumerate(rows):
        poem.append(as_words(row, f"lines[{i}]", MOST_WORDS))
        total += len(poem[-1])
        within_limit(total, MOST_WORDS, "lines")
    return Input(lists, poem)


def as_words(value: object, place: str, most: int, *, sets: bool = False) -> Words:
    items = as_list(value, place, '["sun", "tea"]', most, sets=sets)
    within_limit(len(items), most, place)
    result = []
    for item in items:
        if isinstance(item, Word) or (type(item) is str and re.fullmatch("[a-z]+", item)):
            result.append(item)
            continue
        try:
            found = [part for part in clean(item).split() if bare(part)]
        except InputError:
            found = None
        if found is None or len(found) > 1:
            raise InputError(f"{place}: {show(item)} is not one word. Give each word as a string.")
        result += words(spaced(found))
    return result


def note(input: Input) -> str:
    triggers, lines = input
    if max([len(lines), *map(len, lines)]) <= 10 and max(map(len, triggers.values())) <= 25:
        return ""
    return "This is outside the contest's limits (10 lines of 10 words, 25 trigger words each)."


def typed_objection(input: Input) -> str:
    """A typed poem is a fair test, however long its lines and the girls' lists are."""
    lists = input.triggers.values()
    if any(len(set(own)) < len(own) for own in lists):
        return "no girl lists a word twice"
    if not (all(lists) and input.lines and all(input.lines)):
        return "every list and every line has at least one word"
    return ""


def objection(input: Input) -> str:
    lists, lines = input.triggers.values(), input.lines
    if rule := typed_objection(input):
        return rule
    if note(input):
        return "there are 1 to 10 lines of 1 to 10 words, and 1 to 25 trigger words each"
    if len(set(map(len, lists))) > 1:
        return "every girl has the same number of trigger words"
    return "every line has the same number of words" if len(set(map(len, lines))) > 1 else ""


def write(input: Input) -> str:
    triggers, lines = input
    rows = [(len(lines), len(lines[0])), [len(triggers[GIRLS[0]])], *triggers.values(), *lines]
    return "".join(f"{spaced(row)}\n" for row in rows)


def output(girls: Girls) -> str:
    return "".join(f"{girl}\n" for girl in girls)
