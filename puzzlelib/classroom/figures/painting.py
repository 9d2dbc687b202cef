"""Painting a canvas with matplotlib, whatever style the user has chosen for their own plots."""

import io
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import RLock
from typing import Any
from unicodedata import bidirectional

from matplotlib import style
from matplotlib.artist import Artist
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.patches import Ellipse, FancyBboxPatch, Polygon
from matplotlib.text import Text
from matplotlib.transforms import Affine2D

from puzzlelib.classroom.figures.fonts import font_for
from puzzlelib.classroom.model.generics import SceneType
from puzzlelib.classroom.model.shapes import HEIGHT, WIDTH, Canvas, Shape
from puzzlelib.classroom.model.steps import Step
from puzzlelib.classroom.model.style import PAPER, SHADE
from puzzlelib.classroom.model.widths import wrap

_drawing = RLock()  # JupyterLab may run widget callbacks and cells on different threads.


@contextmanager
def own_style(pdf_fonts: int = 42) -> Iterator[None]:
    """Matplotlib reads its settings both when a thing is made and when it is saved."""
    settings = ["default", {"pdf.fonttype": pdf_fonts}]
    with _drawing, warnings.catch_warnings(), style.context(settings):  # type: ignore[arg-type]
        warnings.filterwarnings("ignore", "Glyph .* missing")  # See fonts.undrawable.
        yield


class Picture(Figure):
    """A figure that shows itself in a notebook without pyplot."""

    def __init__(self, width: float, height: float, summary: str = "A picture") -> None:
        super().__init__((width / 72, height / 72), dpi=96, facecolor=PAPER)
        self.summary = summary

    def __repr__(self) -> str:
        return self.summary

    def _repr_mimebundle_(self, **_: object) -> dict[str, bytes]:
        """Not `_repr_png_`: pyplot's printer overrides that, and skips a figure with no axes."""
        return {"image/png": png(self)}


def png(figure: Figure) -> bytes:
    with own_style(), io.BytesIO() as file:
        FigureCanvasAgg(figure).print_png(file, metadata={"Software": None})
        return file.getvalue()


def artist_of(shape: Shape, dx: float, dy: float) -> Artist:
    x, y, *rest = shape.at
    x, y = x + dx, y + dy
    if shape.kind == "text":
        text, font = shape.text, font_for(shape.text, rest[0], shape.bold)
        if shape.tag == "code":
            font = font.copy()
            font.set_family("DejaVu Sans Mono")
        if any(bidirectional(character) in ("R", "AL") for character in text):
            text = "\u200e" + text  # The line runs left to right, even if its first word does not.
        plain: dict[str, Any] = {"ha": shape.align, "parse_math": False, "fontproperties": font}
        return Text(x, y + 0.36 * rest[0], text, color=shape.fill, **plain)
    look: dict[str, Any] = {"facecolor": shape.fill, "edgecolor": shape.edge}
    look |= {"linewidth": shape.weight, "linestyle": "--" if shape.dashed else "-"}
    if shape.kind == "box":
        corners = f"round,pad=0,rounding_size={rest[2]}"
        return FancyBboxPatch((x, y), rest[0], rest[1], boxstyle=corners, **look)
    if shape.kind == "oval":
        return Ellipse((x, y), rest[0], rest[1], **look)
    points = [(x + dx, y + dy) for x, y in zip(shape.at[::2], shape.at[1::2], strict=True)]
    return Polygon(points, closed=shape.kind == "polygon", **look)


def paint(canvas: Canvas, summary: str = "A picture") -> Picture:
    with own_style():
        figure = Picture(canvas.width, canvas.height, summary)
        flip = Affine2D().scale(1 / canvas.width, -1 / canvas.height).translate(0, 1)
        common = {"transform": flip + figure.transFigure, "zorder": 1}
        for group in canvas.groups:
            for shape in group.piece.shapes:
                artist = artist_of(shape, group.x, group.y)
                artist.update(common | {"label": shape.tag})
                figure.add_artist(artist)
    return figure


def figure_of(
    step: Step[SceneType], draw: Callable[[Canvas, SceneType], None], footer: str = ""
) -> Picture:
    """A step's picture. With a `footer`, the caption and the footer are set beneath it."""
    if step.scene is None:
        canvas = Canvas(height=90)
        canvas.paragraph(WIDTH / 2, 32, step.caption, WIDTH - 40, 20)
    else:
        canvas = Canvas(WIDTH, WIDTH * 9 / 16 if footer else HEIGHT)  # A slide's shape.
        draw(canvas, step.scene)
    if footer:
        canvas.box(6, HEIGHT + 4, WIDTH - 12, 94, 10, fill=SHADE)
        top = HEIGHT + 51 - 14 * (len(list(wrap(step.caption, WIDTH - 40, 22))) - 1)
        canvas.paragraph(20, top, step.caption, WIDTH - 40, 22, align="left", tag="caption")
        canvas.text(WIDTH - 12, HEIGHT + 112, footer, 14, align="right")
    return paint(canvas, step.caption)
