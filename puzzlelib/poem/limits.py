"""How large a poem and a girl's list may be, and a reader that stops at those limits."""

from puzzlelib.core.errors import InputError, quote
from puzzlelib.poem.algorithm import Words
from puzzlelib.poem.words import parts_of, word_in

MOST_WORDS = 100_000  # In a poem.
MOST_LINES = 100_000
MOST_TRIGGERS = 10_000  # In one girl's list.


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
        self.words = 0
        self.lone_marks = 0

    def read(self, text: str, place: str) -> Words:
        """The words of the next piece of text. `place` is its name in an error message."""
        words = []
        for part in parts_of(text):
            word = word_in(part)
            if word:
                self.count_word(text, place)
                words.append(word)
            else:
                self.count_lone_mark(text, place)
        return words

    def count_word(self, text: str, place: str) -> None:
        self.words += 1
        if self.words > self.most:
            raise past_limit(place, text, self.most, f"words in {self.what}")

    def count_lone_mark(self, text: str, place: str) -> None:
        self.lone_marks += 1
        if self.lone_marks > self.most:
            raise past_limit(place, text, self.most, f"lone punctuation marks in {self.what}")


def poem_reader() -> WordReader:
    return WordReader(MOST_WORDS, "a poem")


def list_reader() -> WordReader:
    return WordReader(MOST_TRIGGERS, "a list")
