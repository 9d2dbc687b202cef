"""The small things that Literature Club's pictures are made of: words and bars.

Each function with `@piece` draws round (0, 0), and gives the piece's width, height and name.
Callers leave out `canvas`: `bar_filling("Yuri", 40)` gives a Piece.
"""

from puzzlelib.classroom.model.shapes import Canvas, piece
from puzzlelib.classroom.model.style import FAINT, GOOD, HIGHLIGHT, INK, MUTED, PAPER, SERIES, SHADE
from puzzlelib.poem.algorithm import GIRLS
from puzzlelib.poem.walkthrough.rows import tile_width

GIRL_COLOURS = dict(zip(GIRLS, SERIES, strict=True))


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
    elif look == "hit":
        canvas.box(*area, 2, fill=GOOD, weight=2)
        text_colour = PAPER
    elif look in GIRLS:
        canvas.box(*area, 2, fill=GIRL_COLOURS[look], weight=2)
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
