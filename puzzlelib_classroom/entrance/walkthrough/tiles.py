"""Digit tiles, in rows and in the side panel: blue circles for the ID, and orange squares.

A function with `@piece` draws round (0, 0), and gives the piece's width, height and name.
Callers leave out `canvas`, and get a Piece.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from puzzlelib_classroom.entrance.walkthrough.scenes import LABELS, UNKNOWN, Digit, Row, Scene
from puzzlelib_classroom.model.shapes import PANEL_MIDDLE, Canvas, Group, Piece, Shape, piece
from puzzlelib_classroom.model.style import BAD, INK, MUTED, PAPER, SERIES

LEFT = 122  # Where a row starts. Its label is to the left of this.
ROW_WIDTH = 538
RIGHT = LEFT + ROW_WIDTH
MARGIN = 44  # At each end of a long row, for the count of digits that are out of view.
LEAST_SPACING = 31  # A row whose tiles would be closer than this is shown one page at a time.
PAGE_SPACING = 32
PAGE_LENGTH = (ROW_WIDTH - 2 * MARGIN) // PAGE_SPACING
PAGE_OVERLAP = 4  # How many digits two neighbouring pages both show.


@piece
def tile(
    canvas: Canvas, value: int, source: int, spacing: float, tag: str, faded: bool = False
) -> tuple[float, float, str]:
    """One digit. With an unknown source, as in a student's variable, it is a dark square."""
    size = 0.84 * spacing
    colour = INK if source == UNKNOWN else SERIES[source]
    style: dict[str, Any] = {"fill": colour}
    if faded:
        style = {"edge": colour, "dashed": True, "weight": 1}
    if source == 0:
        canvas.oval(0, 0, 1.04 * size, 1.04 * size, tag=f"{tag} circle", **style)
    else:
        canvas.box(-size / 2, -size / 2, size, size, size / 10, tag=f"{tag} square", **style)
    canvas.text(0, 0, value, 0.68 * size, MUTED if faded else PAPER, bold=not faded, tag=tag)
    return size, size, str(value)


def crossed_out(digit: Digit, spacing: float) -> Piece:
    outline = tile(int(digit), digit.source, spacing, "gone", faded=True)
    end = 0.4 * spacing
    stroke = Shape("line", (-end, end, end, -end), edge=BAD, weight=2)
    return replace(outline, shapes=(*outline.shapes, stroke))


class View(NamedTuple):
    """The part of a row that is drawn, and where its tiles go."""

    spacing: float  # From the middle of one tile to the middle of the next.
    left: float
    shown: range  # The places that are drawn.

    def x(self, place: int) -> float:
        """The middle of the tile at `place`."""
        return self.left + (place - self.shown.start + 0.5) * self.spacing

    def draw_row(
        self,
        canvas: Canvas,
        y: float,
        digits: Sequence[Digit],
        tag: str,
        *,
        highlighted: int | None = None,
        faded: Iterable[int] = (),
        moving: Iterable[int] = (),
        origin: str = "",
    ) -> None:
        """Draw the digits that are in view. `highlighted`, `faded` and `moving` are places.

        A moving digit comes from the row tagged `origin`, or else from its own list.
        """
        spacing = self.spacing
        if highlighted is not None and highlighted in self.shown:
            x = self.x(highlighted)
            canvas.highlight(x - spacing / 2, y - spacing / 2 - 3, spacing, spacing + 6, tag)
        shown = tuple(digits[self.shown.start : self.shown.stop])
        names = tuple([digit.name for digit in shown])
        canvas.groups += placed_tiles(
            self, y, shown, names, tag, tuple(faded), tuple(moving), origin
        )
        hidden_before = min(self.shown.start, len(digits))
        if hidden_before > 0:
            canvas.text(self.left - 3, y, f"{hidden_before}‹", 16, MUTED, align="right")
        hidden_after = len(digits) - self.shown.stop
        if hidden_after > 0:
            canvas.text(RIGHT - MARGIN + 1, y, f"›{hidden_after}", 16, MUTED, align="left")

    def draw_blanks(self, canvas: Canvas, y: float, places: range) -> None:
        """Draw a dash for each place that is still to be filled."""
        shown = range(max(places.start, self.shown.start), min(places.stop, self.shown.stop))
        canvas.place(dashes(len(shown), self.spacing), self.x(shown.start), y)


@lru_cache(maxsize=256)  # Most rows are the same as in the step before.
def placed_tiles(
    view: View,
    y: float,
    digits: Row,
    names: tuple[str, ...],  # For the cache: two digits are equal even if their names differ.
    tag: str,
    faded: tuple[int, ...],
    moving: tuple[int, ...],
    origin: str,
) -> list[Group]:
    groups = []
    for place, digit, name in zip(view.shown, digits, names, strict=False):
        origin_key = ""
        if place in moving and digit.source != UNKNOWN:
            origin_key = (origin or LABELS[digit.source]) + name
        drawn = tile(int(digit), digit.source, view.spacing, tag, place in faded)
        groups.append(Group(drawn, view.x(place), y, tag + name, origin_key))
    return groups


@piece
def dashes(canvas: Canvas, count: int, spacing: float) -> tuple[float, float, str]:
    y = 0.42 * spacing
    for i in range(count):
        canvas.line(((i - 0.36) * spacing, y), ((i + 0.36) * spacing, y), colour=MUTED)
    return 0, 0, ""


def view_of(length: int, focus: int, most_spacing: float = 52) -> View:
    """A view of a whole row of `length` digits if it fits, or else of the page with `focus`."""
    spacing = min(most_spacing, ROW_WIDTH / max(1, length))
    if spacing >= LEAST_SPACING:
        return View(spacing, LEFT, range(length))
    page_step = PAGE_LENGTH - PAGE_OVERLAP
    page = (focus - PAGE_OVERLAP // 2) // page_step  # The focus stays away from the page's ends.
    start = max(0, min(page * page_step, length - PAGE_LENGTH))
    return View(PAGE_SPACING, LEFT + MARGIN, range(start, start + PAGE_LENGTH))


def draw_label(canvas: Canvas, y: float, text: str, colour: str = INK, bold: bool = True) -> None:
    canvas.text(10, y, text, 17, colour, align="left", bold=bold)


def start_panel(canvas: Canvas, scene: Scene, title: str) -> None:
    """Draw the panel, with its title and the split."""
    canvas.panel(title)
    canvas.panel_text(56, f"{scene.split} from ID", 17, SERIES[0])
    canvas.panel_text(80, f"{scene.length - scene.split} from enrolment", 17, SERIES[1])


def draw_comparison(
    canvas: Canvas,
    names: tuple[str, str],
    left: Digit,
    right: Digit,
    choices: tuple[str, str] | None = None,
) -> None:
    """Draw two digits, with <, > or = between them.

    A question has ? there, and `choices` says which answer a click on each digit gives.
    """
    for i, digit in enumerate([left, right]):
        x = PANEL_MIDDLE - 62 + 124 * i
        canvas.text(x, 130, names[i], 16, MUTED)
        choice = choices[i] if choices else ""
        canvas.place(tile(int(digit), digit.source, 68, "compared"), x, 178, choice=choice)
    if choices:
        sign = "?"
    elif left < right:
        sign = "<"
    elif left > right:
        sign = ">"
    else:
        sign = "="
    canvas.text(PANEL_MIDDLE, 178, sign, 34, bold=True, tag="sign")


def note_hidden_digits(canvas: Canvas, hidden: int) -> None:
    """Long rows are shown from near their first difference. Say that those before are equal."""
    if hidden > 0:
        canvas.panel_text(250, f"The first {hidden} digits that we compare are equal.")
