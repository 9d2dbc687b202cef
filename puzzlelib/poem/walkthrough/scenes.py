"""What one picture of Literature Club shows."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from puzzlelib.poem.algorithm import GIRLS
from puzzlelib.poem.text import Input
from puzzlelib.poem.words import as_typed, lines_as_typed, parts_of, strip_marks, word_in

WordKind = Literal["hit", "repeat", "nobody's"]  # What happened when a word was read.


class Token(NamedTuple):
    """A part of a line, as it was typed."""

    text: str
    is_word: bool = True  # If not, it is only punctuation, or it is empty for a blank line.
    joined: bool = False  # No space was typed before it, as for the ink of Rain/ink.


BLANK_LINE = (Token("", is_word=False),)


@dataclass(frozen=True)
class Scene:
    triggers: tuple[tuple[str, ...], ...]  # For each girl, without repeats.
    words: tuple[str, ...]  # The poem's words.
    typed_triggers: tuple[tuple[str, ...], ...]  # The triggers again, as they were typed.
    lines: tuple[tuple[Token, ...], ...]  # The poem again, as it was typed.
    kinds: tuple[WordKind, ...] = ()  # One for each word that has been read.
    scores: tuple[int, ...] = (0,) * len(GIRLS)
    current: int | None = None  # The index in `words` of the word that is being read.
    winners: tuple[str, ...] | None = None  # None until the last step.

    @property
    def current_word(self) -> str:
        return "" if self.current is None else self.words[self.current]

    @property
    def current_kind(self) -> WordKind | None:
        """The current word's kind. It has none while the student is asked about it."""
        if self.current == len(self.kinds) - 1:
            return self.kinds[-1]
        return None


def first_scene(input: Input) -> Scene:
    triggers = []
    typed_triggers = []
    for own in input.triggers.values():
        without_repeats = tuple(dict.fromkeys(own))  # Unlike a set, a dict keeps the order.
        triggers.append(without_repeats)
        typed_triggers.append(tuple(strip_marks(as_typed(word)) for word in without_repeats))
    return Scene(
        triggers=tuple(triggers),
        words=tuple(word for line in input.lines for word in line),
        typed_triggers=tuple(typed_triggers),
        lines=tokens_of_poem(lines_as_typed(input.lines)),
    )


def tokens_of_poem(typed_lines: list[list[str]]) -> tuple[tuple[Token, ...], ...]:
    """Each line's tokens. Blank lines are kept, except at the poem's start and end."""
    lines = [tokens_of_line(line) for line in typed_lines]
    not_blank = [i for i, line in enumerate(lines) if line != BLANK_LINE]
    if not not_blank:
        return ()
    return tuple(lines[not_blank[0] : not_blank[-1] + 1])


def tokens_of_line(typed_line: list[str]) -> tuple[Token, ...]:
    tokens = []
    for text in typed_line:
        for i, part in enumerate(parts_of(text)):
            tokens.append(Token(part, is_word=bool(word_in(part)), joined=i > 0))
    return tuple(tokens) if tokens else BLANK_LINE
