"""A few shapes and one palette, which give every picture the same look.

One unit is one point, and (0, 0) is the top left corner.
"""

import io
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from threading import RLock
from typing import Any

from matplotlib import rcParams
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.patches import Ellipse, FancyBboxPatch, Patch, Polygon
from matplotlib.text import Text
from matplotlib.transforms import Affine2D

from puzzlelib.pictures.fonts import font_for, wrap

WIDTH, HEIGHT = 900, 380
PANEL_LEFT, PANEL_MIDDLE, PANEL_WIDTH = 666, 780, 228  # The side panel explains each decision.
INK, MUTED, FAINT, SHADE, PAPER = "#1d2330", "#555d6b", "#aab2bf", "#eff2f6", "#ffffff"
GOOD, BAD, GLOW, GOLD = "#17753a", "#bd2620", "#ffe373", "#f7c500"
SERIES = ("#1259b0", "#b84a00", "#6b3fa0", "#a81f66")
COLOURS = (INK, MUTED, FAINT, GOOD, BAD, GLOW, GOLD, *SERIES)  # A GIF has these and the grounds.

_drawing = RLock()  # JupyterLab may run widget callbacks and cells on different threads.


@contextmanager
def saving(pdf_fonts: int = 42) -> Iterator[None]:
    """Keep text as text in SVG and PDF. Only rcParams can ask for that, so we put them back."""
    settings: Any = rcParams
    wanted = {"svg.fonttype": "none", "pdf.fonttype": pdf_fonts, "savefig.bbox": None}
    with _drawing, warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")  # See fonts.undrawable.
        before = {key: settings[key] for key in wanted}
        settings.update(wanted)
        try:
            yield
        finally:
            settings.update(before)


class Picture(Figure):
    """A figure that shows itself in a notebook without pyplot."""

    def __init__(self, width: float = WIDTH, height: float = HEIGHT) -> None:
        super().__init__((width / 72, height / 72), dpi=96, facecolor=PAPER)
        self.set_layout_engine("none")
        self.summary = "A picture"

    def __repr__(self) -> str:
        return self.summary

    def _repr_mimebundle_(self, **_: object) -> dict[str, bytes]:
        """Not `_repr_png_`: pyplot's printer overrides that, and skips a figure with no axes."""
        return {"image/png": png(self)}


def png(figure: Figure) -> bytes:
    with saving(), io.BytesIO() as file:
        FigureCanvasAgg(figure).print_png(file, metadata={"Software": None})
        return file.getvalue()


class Canvas:
    """Draws on a new picture. A `tag` says what a thing stands for, so that tests can find it."""

    def __init__(self, width: float = WIDTH, height: float = HEIGHT) -> None:
        self.figure = Picture(width, height)
        flip = Affine2D().scale(1 / width, -1 / height).translate(0, 1)
        self.common: dict[str, Any] = {"transform": flip + self.figure.transFigure, "zorder": 1}

    def text(
        self,
        x: float,
        y: float,
        text: object,
        size: float = 16,
        colour: str = INK,
        *,
        align: str = "center",
        bold: bool = False,
        tag: str = "",
    ) -> None:
        """One line, centred on height y. It is never read as mathtext."""
        style = {"ha": align, "va": "baseline", "parse_math": False, "usetex": False, "label": tag}
        font = font_for(str(text), size, bold)
        artist = Text(x, y + 0.36 * size, str(text), color=colour, fontproperties=font)
        artist.update(self.common | style)
        self.figure.add_artist(artist)

    def paragraph(
        self, x: float, y: float, text: str, width: float, size: float, **style: Any
    ) -> float:
        """Wrapped text. Gives the height of the next free line."""
        for line in wrap(text, width, size, style.get("bold", False)):
            self.text(x, y, line, size, **style)
            y += 1.35 * size
        return y

    def box(
        self, x: float, y: float, width: float, height: float, radius: float = 6, **style: Any
    ) -> None:
        corners = f"round,pad=0,rounding_size={min(radius, width / 2, height / 2)}"
        self.paint(FancyBboxPatch((x, y), width, height, boxstyle=corners), **style)

    def oval(self, x: float, y: float, width: float, height: float, **style: Any) -> None:
        self.paint(Ellipse((x, y), width, height), **style)

    def polygon(self, points: Sequence[tuple[float, float]], **style: Any) -> None:
        self.paint(Polygon(points), **style)

    def line(self, *points: tuple[float, float], colour: str = INK, weight: float = 2) -> None:
        self.paint(Polygon(points, closed=False), edge=colour, weight=weight)

    def paint(
        self,
        shape: Patch,
        fill: str = "none",
        edge: str = "none",
        weight: float = 1.5,
        dashed: bool = False,
        tag: str = "",
    ) -> None:
        look = {"facecolor": fill, "edgecolor": edge, "linewidth": weight, "label": tag}
        shape.update(self.common | look | {"linestyle": "--" if dashed else "-"})
        self.figure.add_artist(shape)

    def glow(self, x: float, y: float, width: float, height: float, tag: str = "") -> None:
        """Mark what has just changed: a yellow ground, and an outline that needs no colour."""
        self.box(x, y, width, height, 8, fill=GLOW, edge=INK, weight=2, tag=f"glow {tag}")

    def panel(self, title: str, height: float = HEIGHT - 12) -> None:
        self.box(PANEL_LEFT, 6, PANEL_WIDTH, height, 10, fill=SHADE)
        self.text(PANEL_MIDDLE, 28, title, 18, bold=True, tag="title")

    def aside(self, y: float, text: str, size: float = 17, colour: str = INK) -> float:
        """Words in the side panel."""
        return self.paragraph(PANEL_MIDDLE, y, text, PANEL_WIDTH - 20, size, colour=colour)

    def verdict(self, text: str, colour: str = INK, y: float = HEIGHT - 58) -> None:
        """The side panel's last word."""
        self.box(PANEL_LEFT + 10, y, PANEL_WIDTH - 20, 42, 8, fill=colour)
        self.text(PANEL_MIDDLE, y + 21, text, 19, PAPER, bold=True, tag="verdict")
