"""Literature Club's input and output: reading, checking and writing them."""

from collections.abc import Mapping
from typing import NamedTuple
from unicodedata import normalize

from puzzlelib.errors import InputError, as_list, show
from puzzlelib.poem.algorithm import GIRLS, Girls, Poem, Triggers, Words
from puzzlelib.reader import Line, Lines, clean
from puzzlelib.wording import listing, plural, spaced

MOST_WORDS, MOST_TRIGGERS = 100_000, 10_000
PUNCTUATION = ".:!?¡¿'\"“”„‚«»‹›()[]{}-–‐「」『』"  # Stripped from the ends of a word.
SAME = str.maketrans("‘’ʼ,;—、。", "'''     ")  # One apostrophe; these five part words.


class Input(NamedTuple):
    triggers: Triggers
    lines: Poem


def words(text: str) -> Words:
    """
    >>> words("“Don’t go, Friend!”")
    ["don't", 'go', 'friend']
    """
    text = normalize("NFKC", normalize("NFKC", text).casefold()).translate(SAME)
    return [word for item in text.replace("...", " ").split() if (word := item.strip(PUNCTUATION))]


def parse(text: str) -> Input:
    """Read `N K`, then `W`, four lines of W trigger words, and N lines of K words."""
    lines = Lines(text)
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
    return Input(triggers, poem)


def counted(line: Line, count: int, name: str, above: Line) -> Words:
    found = words(line.text)
    if len(found) != count:
        raise InputError(
            f"{line.place}: {show(line.text)} has {plural(len(found), 'word')}, but {name} on "
            f"{above.place.lower()} is {count}. Change the words or {name}."
        )
    return found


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
        if type(item) is str and item.isascii() and item.isalpha():
            result.append(item.lower())  # The usual case needs no more than this.
            continue
        try:
            found = words(clean(item))
        except InputError:
            found = None
        if found is None or len(found) > 1:
            raise InputError(f"{place}: {show(item)} is not one word. Give each word as a string.")
        result += found
    return result


def note(triggers: Triggers, lines: Poem) -> str:
    """What to tell a user whose input is larger than the contest allows, or nothing."""
    if max([len(lines), *map(len, lines)]) <= 10 and max(map(len, triggers.values())) <= 25:
        return ""
    return "This is outside the contest's limits (10 lines of 10 words, 25 trigger words each)."


def write(triggers: Triggers, lines: Poem) -> str:
    """The contest's text, for lines of equal length and trigger lists of equal length."""
    rows = [(len(lines), len(lines[0])), [len(triggers[GIRLS[0]])], *triggers.values(), *lines]
    return "".join(f"{spaced(row)}\n" for row in rows)


def output(girls: Girls) -> str:
    return "".join(f"{girl}\n" for girl in girls)
