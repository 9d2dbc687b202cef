"""The words and bars of Literature Club's pictures, and how words are arranged in rows.

`room` is a row's width, and `size` is the type's.
"""

from functools import lru_cache
from typing import NamedTuple

from puzzlelib.poem.algorithm import GIRLS
from puzzlelib_classroom.model.shapes import Canvas, piece
from puzzlelib_classroom.model.style import FAINT, GOOD, HIGHLIGHT, INK, MUTED, PAPER, SERIES, SHADE
from puzzlelib_classroom.model.widths import shorten_to_fit, width_of
from puzzlelib_classroom.poem.walkthrough.scenes import Token

ROWS_ON_A_PAGE = 4  # A long poem is shown a page at a time. No word is longer than a page.
GIRL_COLOURS = dict(zip(GIRLS, SERIES, strict=True))
DARK_FILLS = {"hit": GOOD, **GIRL_COLOURS}  # The looks that have white letters.


class PlacedToken(NamedTuple):
    """A token in its row. A word that is wider than a row has one of these in each of its rows."""

    number: int  # How many words come before it.
    text: str
    x: float  # Its middle.
    is_word: bool


Row = list[PlacedToken]


def tile_width(text: str, size: float) -> float:
    """The width of a word, with a margin on each side."""
    return width_of(text, size) + 0.6 * size


@lru_cache(maxsize=64)  # The rows are the same at every step.
def rows_of_lines(lines: tuple[tuple[Token, ...], ...], room: float, size: float) -> list[Row]:
    """Each line starts a new row, and a long line goes on in the next row."""
    rows: list[Row] = []
    number = 0
    for line in lines:
        x = room  # As if the row were full, so that the line's first token starts a new one.
        for token in line:
            if token.joined:
                x -= 0.3 * size  # The two tokens share one margin.
            else:
                x += 0.22 * size  # A space.
            for text in cut_to_fit(token.text, room - size, size):
                width = tile_width(text, size)
                if x + width > room:
                    rows.append([])
                    x = 0
                rows[-1].append(PlacedToken(number, text, x + width / 2, token.is_word))
                x += width
            if token.is_word:
                number += 1
    return rows


def cut_to_fit(text: str, room: float, size: float) -> list[str]:
    """A word in pieces that each fit in a row. What does not fit on one page is left out."""
    pieces: list[str] = []
    while shorten_to_fit(text, room, size) != text and len(pieces) < ROWS_ON_A_PAGE - 1:
        start = shorten_to_fit(text, room, size).removesuffix("…")
        pieces.append(start)
        text = text.removeprefix(start)
    return [*pieces, shorten_to_fit(text, room, size)]


@lru_cache(maxsize=64)
def rows_of_list(words: tuple[str, ...], room: float, size: float) -> list[Row]:
    """The rows of a girl's trigger words. A word that is wider than a row is cut short."""
    line = tuple(Token(shorten_to_fit(word, room - size, size)) for word in words)
    return rows_of_lines((line,), room, size)


def word_numbers(row: Row) -> list[int]:
    return [token.number for token in row if token.is_word]


def page_with_word(rows: list[Row], number: int) -> list[Row]:
    """The page of a long poem that shows a word, or the first page if there is no such word."""
    word_rows = [i for i, row in enumerate(rows) if number in word_numbers(row)]
    if not word_rows:
        return rows[:ROWS_ON_A_PAGE]
    page = word_rows[0] // ROWS_ON_A_PAGE
    start = page * ROWS_ON_A_PAGE
    if word_rows[-1] >= start + ROWS_ON_A_PAGE:  # The word would go on past the end of the page.
        start = word_rows[0]
    return rows[start : start + ROWS_ON_A_PAGE]


@piece
def word_tile(
    canvas: Canvas, text: str, size: float, height: float, look: str, tag: str
) -> tuple[float, float, str]:
    """A word. `look` is a WordKind, a girl's name, "current", "variable" or "unread"."""
    width = tile_width(text, size)
    area = (-width / 2, -height / 2, width, height)
    text_colour = INK
    if look == "current":
        canvas.box(*area, 2, fill=HIGHLIGHT, edge=INK, weight=2)
    elif look in DARK_FILLS:
        canvas.box(*area, 2, fill=DARK_FILLS[look], weight=2)
        text_colour = PAPER
    elif look == "variable":
        canvas.box(*area, 2, fill=SHADE, weight=2)
    elif look == "repeat":
        canvas.box(*area, 2, edge=GOOD, dashed=True, weight=2)
    elif look == "nobody's":
        text_colour = MUTED
    canvas.text(0, 0, text, size, text_colour, tag=tag)
    if look == "nobody's":  # Cross it out.
        canvas.line((5 - width / 2, 2), (width / 2 - 5, 2), colour=MUTED, weight=1)
    return width, height, text


@piece
def bar_filling(canvas: Canvas, girl: str, width: float) -> tuple[float, float, str]:
    """The coloured part of a girl's bar."""
    width = max(width, 0.01)  # The player could not stretch a piece with no width.
    canvas.box(-width / 2, -9.5, width, 19, 0, fill=GIRL_COLOURS[girl], tag=f"bar {girl}")
    return width, 19, ""


@piece
def small_bar(canvas: Canvas, girl: str, score: int, full_score: int) -> tuple[float, float, str]:
    """A score that a student's code holds."""
    colour = GIRL_COLOURS[girl]
    canvas.text(-44, -7, f"{girl} {score}", 14, colour, align="left", bold=True, tag="score")
    canvas.box(-44, 4, 86, 9, 2, fill=SHADE, edge=FAINT, weight=1)
    canvas.box(-44, 4, 86 * max(0, score) / full_score, 9, 2, fill=colour, tag=f"bar {girl}")
    return 90, 28, ""
