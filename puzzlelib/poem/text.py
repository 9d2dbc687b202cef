"""Literature Club's input and output: reading, checking and writing them."""

from collections.abc import Mapping
from typing import NamedTuple

from puzzlelib.core.errors import InputError, as_list, quote
from puzzlelib.core.reader import Line, Lines, clean
from puzzlelib.core.wording import join_with_and, plural
from puzzlelib.poem.algorithm import GIRLS, Girls, Poem, Triggers, Words
from puzzlelib.poem.words import (
    MOST_LINES,
    MOST_TRIGGERS,
    MOST_WORDS,
    TypedPoem,
    Word,
    WordReader,
    as_typed,
    count_by_pauses,
    count_by_spaces,
    cut_at_spaces,
    is_contest_word,
    list_reader,
    past_limit,
    poem_reader,
)


class Input(NamedTuple):
    triggers: Triggers
    lines: Poem


def parse(text: str) -> Input:
    """Read `N K`, then `W`, four lines of W trigger words, and N lines of K words."""
    lines = Lines(text, "1 2 / 1 / sun / tea / ink / pen / hot tea")
    first = lines.take("N and K: the poem's lines, and the words in each")
    n, k = first.counts(least=1, most={"N": MOST_LINES, "K": MOST_WORDS})
    if n * k > MOST_WORDS:
        raise InputError(
            f"{first.place} ({n} lines of {k}): this is past the limit of {MOST_WORDS:,} words. "
            "Use fewer."
        )
    second = lines.take("W, the number of trigger words each girl has")
    (w,) = second.counts(least=1, most={"W": MOST_TRIGGERS})

    triggers = {}
    for girl in GIRLS:
        line = lines.take(f"{girl}'s trigger words")
        triggers[girl] = list_reader().read(line.text, line.place)
        check_word_count(line, w, "W", second)

    reader = poem_reader()
    poem = []
    typed_lines = []
    for i in range(n):
        line = lines.take(f"line {i + 1} of the poem (N is {n})")
        # Read before counting: the reader stops early in a huge line, and the count does not.
        poem.append(reader.read(line.text, line.place))
        check_word_count(line, k, "K", first)
        typed_lines.append(line.text.split())
    lines.finish(f"Remove it, or raise N on {first.place.lower()}")
    return Input(triggers, TypedPoem(poem, typed_lines))


def check_word_count(line: Line, count: int, name: str, given_on: Line) -> None:
    """Refuse a line that does not have `count` words. `name` is that count's name, K or W.

    People count in different ways. "tea & ink" has 2 words or 3, and "tea,ink" has 1 word or 2.
    """
    if len(line.text.split()) == count:
        return
    found = count_by_spaces(line.text)
    if found != count and count_by_pauses(line.text) != count:
        raise line.misplaced(
            f"{quote(line.text)} has {plural(found, 'word')}, but {name} on "
            f"{given_on.place.lower()} is {count}. Change the words or {name}."
        )


def read_poem(text: str) -> TypedPoem:
    """Read a poem alone, with no counts and no lists above it."""
    lines = clean(text).rstrip().splitlines()
    if len(lines) > MOST_LINES:
        raise past_limit("Poem", text, MOST_LINES, "lines")
    reader = poem_reader()
    poem = []
    for number, line in enumerate(lines, 1):
        words = reader.read(line, f"Poem, line {number}")
        if words:
            poem.append(words)
    return TypedPoem(poem, [cut_at_spaces(line) for line in lines])


def validate(triggers: object, lines: object) -> Input:
    """Check the arguments of a function such as `solve`, and read their words like typed words."""
    return Input(validate_triggers(triggers), validate_poem(lines))


def validate_triggers(triggers: object) -> Triggers:
    if not isinstance(triggers, Mapping):
        raise InputError(
            f'triggers: {quote(triggers)} is not a dict. Write it like {{"Sayori": ["sun"], ...}}.'
        )
    fix = f"Give lists for {join_with_and(GIRLS)}."
    for name in triggers:
        if name not in GIRLS:
            raise InputError(f"triggers: {quote(name)} is not in the club. {fix}")
    for girl in GIRLS:
        if girl not in triggers:
            raise InputError(f"triggers: {quote(girl)} is missing. {fix}")
    lists = {}
    for girl in GIRLS:
        place = f"triggers[{girl!r}]"
        lists[girl], _ = read_items(triggers[girl], place, list_reader(), sets=True)
    return lists


def validate_poem(lines: object) -> TypedPoem:
    given_lines = as_list(lines, "lines", '[["help", "sky"], ["warm", "tea"]]', MOST_LINES)
    if len(given_lines) > MOST_LINES:
        raise past_limit("lines", given_lines, MOST_LINES, "lines")
    reader = poem_reader()
    poem = []
    typed_lines = []
    for i, line in enumerate(given_lines):
        words, typed_items = read_items(line, f"lines[{i}]", reader)
        poem.append(words)
        typed_lines.append(typed_items)
    if isinstance(lines, TypedPoem) and lines.was_read_as(poem):
        typed_lines = lines.typed  # It still has the blank lines and the lone marks.
    return TypedPoem(poem, typed_lines)


def read_items(
    value: object, place: str, reader: WordReader, *, sets: bool = False
) -> tuple[Words, list[str]]:
    """The words in a list of strings, and the strings as they were typed."""
    items = as_list(value, place, '["sun", "tea"]', reader.most, sets=sets)
    if len(items) > reader.most:
        raise past_limit(place, items, reader.most, "words and marks in a list")
    words: Words = []
    typed_items = []
    for item in items:
        if isinstance(item, Word) or (type(item) is str and is_contest_word(item)):
            reader.count("words", item, place)  # It is a word already, and needs no reading.
            words.append(item)
            typed_items.append(as_typed(item))
            continue
        try:
            text = clean(item)
        except InputError:
            raise not_one_word(place, item) from None
        words += reader.read(text, place)  # Read before counting, as in `parse`.
        if count_by_spaces(text) > 1:
            raise not_one_word(place, item)
        typed_items.append(text)
    return words, typed_items


def not_one_word(place: str, item: object) -> InputError:
    return InputError(f"{place}: {quote(item)} is not one word. Give each word as a string.")


def fits_contest(input: Input) -> bool:
    return (
        len(input.lines) <= 10
        and all(len(line) <= 10 for line in input.lines)
        and all(len(own) <= 25 for own in input.triggers.values())
    )


def note(input: Input) -> str:
    """A note for an input that is larger than the contest's, or "" for any other."""
    if fits_contest(input):
        return ""
    return "This is outside the contest's limits (10 lines of 10 words, 25 trigger words each)."


def write(input: Input) -> str:
    """The contest's text for an input whose lines have one length, as its lists do."""
    triggers, lines = input
    n = len(lines)
    k = len(lines[0])
    w = len(triggers[GIRLS[0]])
    rows = [f"{n} {k}", f"{w}"]
    for words in [*triggers.values(), *lines]:
        rows.append(" ".join(words))
    return "".join(f"{row}\n" for row in rows)


def output(girls: Girls) -> str:
    return "".join(f"{girl}\n" for girl in girls)
