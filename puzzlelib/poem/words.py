"""Finding the words in typed text. We keep the text too, so that it can be shown as it was typed.

Text is cut into parts, and each part holds one word or none. Here, a mark is a punctuation mark.

    text     Rain/ink & tea!
    parts    Rain/   ink   &   tea!
    words    rain    ink       tea
"""

import re
from collections.abc import Iterator
from unicodedata import category, normalize

from puzzlelib.core.errors import InputError, quote
from puzzlelib.poem.algorithm import Poem, Words

PAUSE = r"[,;、。，；…—]|\.\.\."
DASH = r"[‒–―]|--"
SLASH = r"(?<=\w)[^\w\s<]{0,3}[/／]"  # After a word, as in rain!/ink, but not in sun</b>.
CLOSING_MARKS = r"[-.”’\"')*_]*"
PART_END = f"(?:{PAUSE}|{DASH}|{SLASH}){CLOSING_MARKS}"
PART = f".*?{PART_END}|.+"  # Everything up to the first PART_END, or else all that is left.
STRAIGHT_APOSTROPHES = str.maketrans("‘’ʼ", "'''")
MOST_WORDS = 100_000  # In a poem.
MOST_LINES = 100_000
MOST_TRIGGERS = 10_000  # In one girl's list.


class Word(str):
    """A word as it is compared. For "Rain!" the word is "rain", and `typed` is "Rain!"."""

    typed: str


class TypedPoem(list[Words]):
    """The words of each line of a poem, with the text that they were read from."""

    def __init__(self, lines: Poem, typed: list[list[str]]) -> None:
        super().__init__(lines)
        self.typed = typed  # Each line, cut at its spaces. It has blank lines and lone marks too.
        self.words_when_read = [line.copy() for line in lines if line]

    def was_read_as(self, lines: Poem) -> bool:
        """Are these the words of `typed`? A program may have changed the lists since then."""
        return self.words_when_read == [line for line in lines if line]


def as_typed(word: str) -> str:
    return word.typed if isinstance(word, Word) else word


def lines_as_typed(lines: Poem) -> list[list[str]]:
    return lines.typed if isinstance(lines, TypedPoem) else lines


def cut_at_spaces(line: str) -> list[str]:
    """Cut a line so that joining the pieces with single spaces gives the line again.

    >>> cut_at_spaces("  salt &  pepper")
    ['  salt', '&', ' pepper']
    """
    # Skip the one space that follows a piece. Any more spaces belong to the next piece.
    return re.findall(r"(?:(?<=\S) )?(\s*\S+)", line.rstrip())


def parts_of(text: str) -> Iterator[str]:
    """The parts of a text, one at a time, so that the caller can stop early.

    >>> list(parts_of("“Don’t go--Friend!” *ink*/well-worn"))
    ['“Don’t', 'go--', 'Friend!”', '*ink*/', 'well-worn']
    """
    for piece in text.split():
        if piece.isalpha():  # Most pieces have only letters, and need no search.
            yield piece
        else:
            for match in re.finditer(PART, piece):
                yield match[0]


def strip_marks(text: str) -> str:
    """The text without the marks at its two ends."""
    marks = [character for character in set(text) if category(character).startswith("P")]
    return text.strip("".join(marks) + "`~")  # To Unicode, ` and ~ are not punctuation.


def word_in(part: str) -> str:
    """The word that a part holds, or "" if it holds only marks.

    >>> [word_in(part) for part in ("“Don’t", "well-worn", "&")]
    ["don't", 'well-worn', '']
    """
    if is_contest_word(part):
        return part
    # NFKC gives one form to letters that Unicode can write in several ways, such as é.
    # A change of case can undo that, so it is done again afterwards.
    lower_case = normalize("NFKC", normalize("NFKC", part).casefold())
    word = Word(strip_marks(lower_case.translate(STRAIGHT_APOSTROPHES)))
    word.typed = part
    return word


def is_contest_word(text: str) -> bool:
    """The contest's words have only the letters a to z, so they can be compared as they are."""
    return text.isascii() and text.isalpha() and text.islower()


def count_by_spaces(text: str) -> int:
    """How many words a text has, if only a space ends a word."""
    return len([piece for piece in text.split() if strip_marks(piece)])


def count_by_pauses(text: str) -> int:
    """How many words a text has, if a space or a pause, such as a comma, ends a word."""
    pieces = re.sub(f"(?:{PAUSE}){CLOSING_MARKS}", " ", text).split()
    return len([piece for piece in pieces if word_in(piece)])


def past_limit(place: str, value: object, most: int, things: str) -> InputError:
    return InputError(
        f"{place}: {quote(value)} goes past the limit of {most:,} {things}. Use fewer."
    )


class WordReader:
    """Reads the words of one poem or one list, and refuses it as soon as it is too large.

    It allows `most` words, and `most` lone marks, such as the & of "salt & pepper". A lone mark
    scores nothing, but it takes as long to read as a word.
    """

    def __init__(self, most: int, what: str) -> None:
        self.most = most
        self.what = what  # "a poem" or "a list"
        self.counts = {"words": 0, "lone punctuation marks": 0}

    def read(self, text: str, place: str) -> Words:
        """The words of the next piece of text. `place` is its name in an error message."""
        words = []
        for part in parts_of(text):
            word = word_in(part)
            if word:
                self.count("words", text, place)
                words.append(word)
            else:
                self.count("lone punctuation marks", text, place)
        return words

    def count(self, things: str, text: str, place: str) -> None:
        self.counts[things] += 1
        if self.counts[things] > self.most:
            raise past_limit(place, text, self.most, f"{things} in {self.what}")


def poem_reader() -> WordReader:
    return WordReader(MOST_WORDS, "a poem")


def list_reader() -> WordReader:
    return WordReader(MOST_TRIGGERS, "a list")
