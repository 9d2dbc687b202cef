"""Literature Club's input and output: reading, checking and writing them."""

import re
from collections.abc import Mapping
from typing import NamedTuple
from unicodedata import category, normalize

from puzzlelib.core.errors import InputError, as_list, quote
from puzzlelib.core.reader import Line, Lines, clean
from puzzlelib.core.wording import join_with_and, join_with_spaces, plural
from puzzlelib.poem.algorithm import GIRLS, Girls, Poem, Triggers, Words

MOST_WORDS, MOST_TRIGGERS = 100_000, 10_000
APOSTROPHES = str.maketrans("‘’ʼ", "'''")
PAUSE = r"[,;、。，；…—]|\.\.\."
PARTING = rf"(?:{PAUSE}|[‒–―]|--|(?<=\w)[^\w\s<]{{0,3}}[/／])[-.”’\"')*_]*"  # Ends a word.


class Input(NamedTuple):
    triggers: Triggers
    lines: Poem


class Word(str):
    """A word as it is matched, which remembers how it was typed."""

    typed: str


def typed(word: str) -> str:
    return word.typed if isinstance(word, Word) else word


class TypedPoem(list[Words]):
    """A poem's words, which remember the lines that they were read from."""

    typed: list[list[str]]  # Each line, cut at its spaces. Blank lines and lone marks are here.


def typed_poem(lines: Poem, rows: list[list[str]]) -> TypedPoem:
    poem = TypedPoem(lines)
    poem.typed = rows
    return poem


def rows_of(lines: Poem) -> list[list[str]]:
    """The poem as it was typed."""
    return lines.typed if isinstance(lines, TypedPoem) else lines


def cut_at_spaces(line: str) -> list[str]:
    """Joining the parts with single spaces gives the line again.

    >>> cut_at_spaces("  salt &  pepper")
    ['  salt', '&', ' pepper']
    """
    return re.findall(r"(?:(?<=\S) )?(\s*\S+)", line.rstrip())


def read_poem(text: str) -> TypedPoem:
    """A poem with no counts above it."""
    lines = clean(text).rstrip().splitlines()
    scored = [found for found in map(words, lines) if found]
    return typed_poem(scored, [cut_at_spaces(line) for line in lines])


def parts(text: str, parting: str = PARTING) -> list[str]:
    """Each part is one word with its punctuation, or only marks."""
    return re.sub(parting, r"\g<0> ", text).split()


def bare(text: str) -> str:
    """Without the punctuation at its ends."""
    return text.strip("".join(c for c in set(text) if category(c)[0] == "P" or c in "`~"))


def words(text: str, parting: str = PARTING) -> Words:
    """
    >>> words("“Don’t go--Friend!” *ink*/well-worn")
    ["don't", 'go', 'friend', 'ink', 'well-worn']
    """
    found = []
    for item in parts(text, parting):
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
    poem, rows = [], []
    for i in range(n):
        line = lines.take(f"line {i + 1} of the poem (N is {n})")
        poem.append(counted(line, k, "K", first))
        rows.append(line.text.split())
    lines.finish(f"Remove it, or raise N on {first.place.lower()}")
    return within_limits(Input(triggers, typed_poem(poem, rows)), "The poem")


def counted(line: Line, count: int, name: str, above: Line) -> Words:
    """Counts go by spaces. A lone mark need not count, and a comma may stand for a space."""
    items = line.text.split()
    if count != len(items):
        spaced_words = sum(bool(bare(item)) for item in items)
        if count not in (spaced_words, len(words(line.text, PAUSE))):
            raise line.misplaced(
                f"{quote(line.text)} has {plural(spaced_words, 'word')}, but {name} on "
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
            f'triggers: {quote(triggers)} is not a dict. Write it like {{"Sayori": ["sun"], ...}}.'
        )
    for name in (*triggers, *GIRLS):
        if name not in GIRLS or name not in triggers:
            fault = "is missing" if name in GIRLS else "is not in the club"
            raise InputError(
                f"triggers: {quote(name)} {fault}. Give lists for {join_with_and(GIRLS)}."
            )
    lists = {
        girl: as_words(triggers[girl], f"triggers[{girl!r}]", MOST_TRIGGERS, sets=True)
        for girl in GIRLS
    }
    rows = as_list(lines, "lines", '[["help", "sky"], ["warm", "tea"]]', MOST_WORDS)
    within_limit(len(rows), MOST_WORDS, "lines")
    poem, typed_rows, total = [], [], 0
    for i, row in enumerate(rows):
        items = as_list(row, f"lines[{i}]", '["sun", "tea"]', MOST_WORDS)
        poem.append(as_words(items, f"lines[{i}]", MOST_WORDS))
        typed_rows.append([clean(typed(item)) for item in items])
        total += len(poem[-1])
        within_limit(total, MOST_WORDS, "lines")
    if isinstance(lines, TypedPoem):
        read_again = [words(" ".join(row)) for row in lines.typed]
        if list(filter(None, read_again)) == list(filter(None, poem)):  # Or a program changed it.
            typed_rows = lines.typed
    return Input(lists, typed_poem(poem, typed_rows))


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
            raise InputError(f"{place}: {quote(item)} is not one word. Give each word as a string.")
        result += words(join_with_spaces(found))
    return result


def note(input: Input) -> str:
    triggers, lines = input
    if max([len(lines), *map(len, lines)]) <= 10 and max(map(len, triggers.values())) <= 25:
        return ""
    return "This is outside the contest's limits (10 lines of 10 words, 25 trigger words each)."


def broken_rule_when_typed(input: Input) -> str:
    """A typed poem is a fair test, however long its lines and the girls' lists are."""
    lists = input.triggers.values()
    if any(len(set(own)) < len(own) for own in lists):
        return "no girl lists a word twice"
    if not (all(lists) and input.lines and all(input.lines)):
        return "every list and every line has at least one word"
    return ""


def broken_rule(input: Input) -> str:
    lists, lines = input.triggers.values(), input.lines
    if rule := broken_rule_when_typed(input):
        return rule
    if note(input):
        return "there are 1 to 10 lines of 1 to 10 words, and 1 to 25 trigger words each"
    if len(set(map(len, lists))) > 1:
        return "every girl has the same number of trigger words"
    return "every line has the same number of words" if len(set(map(len, lines))) > 1 else ""


def write(input: Input) -> str:
    triggers, lines = input
    rows = [(len(lines), len(lines[0])), [len(triggers[GIRLS[0]])], *triggers.values(), *lines]
    return "".join(f"{join_with_spaces(row)}\n" for row in rows)


def output(girls: Girls) -> str:
    return "".join(f"{girl}\n" for girl in girls)
