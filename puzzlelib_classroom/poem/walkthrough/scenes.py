"""What one picture of Literature Club shows."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from puzzlelib.core.wording import join_with_and, shorten
from puzzlelib.poem.algorithm import GIRLS, WordKind
from puzzlelib.poem.text import Input
from puzzlelib.poem.words import as_typed, lines_as_typed, parts_of, strip_marks, word_in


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
    bar_ends: tuple[float, float]  # The scores at the left and the right end of a bar.
    rules: tuple[str, ...]  # The functions that a user has replaced, such as "score".
    widest_score: str = "00"  # There is room for this text beside each bar.
    kinds: tuple[WordKind, ...] = ()  # One for each word that has been read.
    scores: tuple[float, ...] = (0,) * len(GIRLS)
    unscored: tuple[str, ...] = ()  # The girls for whom a user's rule has given no score.
    changed: tuple[str, ...] = ()  # The girls whose scores the last word changed.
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

    @property
    def decisions(self) -> dict[str, object]:
        scores = zip(GIRLS, self.scores, strict=True)
        count = len(self.kinds)
        return {f"{girl} {count}": float(x) for girl, x in scores if girl not in self.unscored}


def score_text(score: float) -> str:
    """A short text for any score.

    >>> score_text(2), score_text(-0.5), score_text(1 / 3), score_text(2**40)
    ('2', '-0.5', '≈0.333', '≈1.1e+12')
    """
    value = float(score)
    text = f"{value:.0f}" if 100 <= abs(value) < 10**7 else f"{value:.3g}"
    return text if float(text) == value else f"≈{text}"


def in_quotes(word: str) -> str:
    """A word as a caption or a question shows it."""
    return f"“{shorten(strip_marks(as_typed(word)), 32)}”"


def points_text(score: float) -> str:
    return f"{score_text(score)} point" if abs(score) == 1 else f"{score_text(score)} points"


def winners_text(winners: Sequence[str]) -> str:
    return f"{join_with_and(winners) or 'nobody'} {'win' if len(winners) > 1 else 'wins'}"


def first_scene(input: Input, rules: tuple[str, ...]) -> Scene:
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
        bar_ends=(0, max(len(own) for own in triggers)),
        rules=rules,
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
