"""Painting a canvas with matplotlib, whatever style the user has chosen for their own plots."""

import io
import warnings
from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from threading import RLock
from typing import Any
from unicodedata import bidirectional

from matplotlib import style
from matplotlib.artist import Artist
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties, findfont, fontManager, get_font
from matplotlib.patches import Ellipse, FancyBboxPatch, Polygon
from matplotlib.text import Text
from matplotlib.transforms import Affine2D

from puzzlelib_classroom.figures.svg import BASELINE_DROP
from puzzlelib_classroom.model.shapes import HEIGHT, WIDTH, Canvas, Draw, Shape
from puzzlelib_classroom.model.steps import SceneType, Step
from puzzlelib_classroom.model.style import PAPER, SHADE
from puzzlelib_classroom.model.widths import wrap

FAMILY = "DejaVu Sans"  # It ships with matplotlib, but has no Chinese and few emoji.
OTHER_FAMILIES = (
    "Noto Sans CJK JP", "Noto Sans Devanagari", "Noto Sans Thai",  # Linux.
    "Microsoft YaHei", "Yu Gothic", "Malgun Gothic", "Nirmala UI", "Leelawadee UI",  # Windows.
    "Arial Unicode MS",  # macOS.
)  # fmt: skip
INSTALLED = (FAMILY, *(name for name in OTHER_FAMILIES if name in fontManager.get_font_names()))
SLIDE_HEIGHT = WIDTH * 9 / 16
POINTS_PER_INCH = 72
LEFT_TO_RIGHT_MARK = "\u200e"
# Matplotlib's numbers for the two ways to put a font in a PDF.
TRUETYPE = 42
TYPE_3 = 3

_style_lock = RLock()  # JupyterLab may run widget callbacks and cells on different threads.


@lru_cache(maxsize=256)
def font_for(text: str, size: float, bold: bool) -> FontProperties:
    if undrawable(text, (FAMILY,)):  # The other families may have no bold font.
        return FontProperties(family=list(INSTALLED), size=size)
    return FontProperties(family=[FAMILY], weight="bold" if bold else "normal", size=size)


def undrawable(text: str, families: tuple[str, ...] = INSTALLED) -> list[str]:
    """The characters that none of these families has. A browser may still show them."""
    missing = {character for character in text if not character.isascii()}
    for family in families:
        font = get_font(findfont(FontProperties(family=[family])))
        missing = {character for character in missing if not font.get_char_index(ord(character))}
    return sorted(missing)


@contextmanager
def own_style(pdf_font_type: int = TRUETYPE) -> Iterator[None]:
    """Use matplotlib's default settings. It reads them both to make a figure and to save it."""
    settings: list[Any] = ["default", {"pdf.fonttype": pdf_font_type}]
    with _style_lock, warnings.catch_warnings(), style.context(settings):
        warnings.filterwarnings("ignore", "Glyph .* missing")  # See `undrawable`.
        yield


class Picture(Figure):
    """A figure that shows itself in a notebook without pyplot."""

    def __init__(self, width: float, height: float, summary: str = "A picture") -> None:
        inches = (width / POINTS_PER_INCH, height / POINTS_PER_INCH)
        super().__init__(inches, dpi=96, facecolor=PAPER)
        self.summary = summary

    def __repr__(self) -> str:
        return self.summary

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        """Not `_repr_png_`: pyplot's printer overrides that, and skips a figure with no axes."""
        return {"image/png": b64encode(png(self)).decode()}  # The site cannot send bytes.


def png(figure: Figure) -> bytes:
    with own_style(), io.BytesIO() as file:
        FigureCanvasAgg(figure).print_png(file, metadata={"Software": None})
        return file.getvalue()


def artist_of(shape: Shape, dx: float, dy: float) -> Artist:
    """Matplotlib's object for a shape, moved by (dx, dy)."""
    if shape.kind == "text":
        return text_artist(shape, dx, dy)
    look: dict[str, Any] = {
        "facecolor": shape.fill,
        "edgecolor": shape.edge,
        "linewidth": shape.weight,
        "linestyle": "--" if shape.dashed else "-",
    }
    if shape.kind == "box":
        x, y, width, height, radius = shape.at
        corners = f"round,pad=0,rounding_size={radius}"
        return FancyBboxPatch((x + dx, y + dy), width, height, boxstyle=corners, **look)
    if shape.kind == "oval":
        x, y, width, height = shape.at
        return Ellipse((x + dx, y + dy), width, height, **look)
    xs = shape.at[0::2]
    ys = shape.at[1::2]
    points = [(x + dx, y + dy) for x, y in zip(xs, ys, strict=True)]
    return Polygon(points, closed=shape.kind == "polygon", **look)


def text_artist(shape: Shape, dx: float, dy: float) -> Text:
    x, y, size = shape.at
    font = font_for(shape.text, size, shape.bold)
    if shape.tag == "code":
        font = font.copy()  # The original is cached, and other text uses it.
        font.set_family("DejaVu Sans Mono")
    text = shape.text
    if any(bidirectional(character) in ("R", "AL") for character in text):
        text = LEFT_TO_RIGHT_MARK + text  # Or an Arabic first word would reverse the whole line.
    return Text(
        x + dx,
        y + dy + BASELINE_DROP * size,
        text,
        color=shape.fill,
        horizontalalignment=shape.align,
        fontproperties=font,
        parse_math=False,
    )


def paint(canvas: Canvas, summary: str = "A picture") -> Picture:
    with own_style():
        figure = Picture(canvas.width, canvas.height, summary)
        # A canvas is measured in points from the top, and a figure in fractions from the bottom.
        to_fractions = Affine2D().scale(1 / canvas.width, -1 / canvas.height).translate(0, 1)
        transform = to_fractions + figure.transFigure
        for group in canvas.groups:
            for shape in group.piece.shapes:
                artist = artist_of(shape, group.x, group.y)
                artist.set_transform(transform)
                artist.set_zorder(1)  # The same for all, so that they are painted in order.
                artist.set_label(shape.tag)
                figure.add_artist(artist)
    return figure


def slide_of_text(text: str) -> Picture:
    """A heading, and below it some lines of code. Many lines, or long ones, get smaller type."""
    heading, *lines = text.expandtabs(4).splitlines()
    canvas = Canvas(WIDTH, SLIDE_HEIGHT)
    canvas.paragraph(20, 30, heading, WIDTH - 40, 22, align="left")
    size = min(20, 310 / max(1, len(lines)), 1420 / max([1, *map(len, lines)]))
    for i, line in enumerate(lines):
        canvas.text(20, 90 + 1.3 * size * i, line, size, align="left", tag="code")
    return paint(canvas, heading)


def figure_of(step: Step[SceneType], draw: Draw, footer: str = "") -> Picture:
    """A step's picture. With a `footer` it is a slide, which also has the caption beneath it."""
    if step.scene is None:
        canvas = Canvas(height=90)
        canvas.paragraph(WIDTH / 2, 32, step.caption, WIDTH - 40, 20)
    else:
        canvas = Canvas(WIDTH, SLIDE_HEIGHT if footer else HEIGHT)
        draw(canvas, step.scene)
    if footer:
        canvas.box(6, HEIGHT + 4, WIDTH - 12, 94, 10, fill=SHADE)
        lines = wrap(step.caption, WIDTH - 40, 22)
        top = HEIGHT + 51 - 14 * (len(lines) - 1)  # This centres the caption in its box.
        canvas.paragraph(20, top, step.caption, WIDTH - 40, 22, align="left", tag="caption")
        canvas.text(WIDTH - 12, HEIGHT + 112, footer, 14, align="right")
    return paint(canvas, step.caption)
