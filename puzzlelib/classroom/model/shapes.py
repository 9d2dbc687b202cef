"""A picture is data: plain shapes in groups, which the player and matplotlib both paint.

One unit is one point, and (0, 0) is the top left corner.
"""

from collections.abc import Callable
from functools import lru_cache
from itertools import chain
from typing import Any, Concatenate, Literal, NamedTuple, ParamSpec, cast

from puzzlelib.classroom.model.style import FAINT, HIGHLIGHT, INK, SHADE
from puzzlelib.classroom.model.widths import wrap

WIDTH, HEIGHT = 900, 380
PANEL_LEFT, PANEL_MIDDLE, PANEL_WIDTH = 666, 780, 228  # The side panel explains each decision.

P = ParamSpec("P")
Align = Literal["left", "center", "right"]


class Shape(NamedTuple):
    kind: Literal["text", "box", "oval", "polygon", "line"]
    at: tuple[float, ...]  # As the canvas's method of that name takes them.
    fill: str = "none"
    edge: str = "none"
    weight: float = 1.5
    dashed: bool = False
    text: str = ""
    align: Align = "center"
    bold: bool = False
    tag: str = ""  # What it stands for, so that tests can find it.


class Piece(NamedTuple):
    """Shapes drawn round (0, 0), and the box that holds them: a card, a tile, a word or a bar."""

    shapes: tuple[Shape, ...]
    width: float = 0
    height: float = 0
    name: str = ""


class Group(NamedTuple):
    """A piece in its place."""

    piece: Piece
    x: float = 0
    y: float = 0
    key: str = ""  # Its name, which is the same from one picture to the next.
    # Only a group with an origin moves. It starts where its own key was in the picture before,
    # or, if it is new, where the key `origin` was.
    origin: str = ""
    choice: str = ""  # In practice, a click on it is a click on the choice with this label.


class Canvas:
    def __init__(self, width: float = WIDTH, height: float = HEIGHT) -> None:
        self.width, self.height = width, height
        self.groups: list[Group] = []
        self.edge = width  # Right of this lies only the side panel, which a phone shows apart.

    def place(
        self, piece: Piece, x: float, y: float, key: str = "", origin: str = "", choice: str = ""
    ) -> None:
        self.groups.append(Group(piece, x, y, key, origin, choice))

    def target(self, x: float, y: float, width: float, height: float, choice: str) -> None:
        """A box that draws nothing, and can be clicked."""
        self.place(Piece((), width, height), x + width / 2, y + height / 2, choice=choice)

    def add(self, shape: Shape) -> None:
        self.groups.append(Group(Piece((shape,))))

    def text(
        self,
        x: float,
        y: float,
        text: object,
        size: float = 16,
        colour: str = INK,
        *,
        align: Align = "center",
        bold: bool = False,
        tag: str = "",
    ) -> None:
        """One line, centred on height y. It is never read as markup or mathematics."""
        self.add(
            Shape("text", (x, y, size), colour, text=str(text), align=align, bold=bold, tag=tag)
        )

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
        self.add(Shape("box", (x, y, width, height, min(radius, width / 2, height / 2)), **style))

    def oval(self, x: float, y: float, width: float, height: float, **style: Any) -> None:
        """Centred on (x, y), where a box starts there."""
        self.add(Shape("oval", (x, y, width, height), **style))

    def polygon(self, *points: tuple[float, float], **style: Any) -> None:
        self.add(Shape("polygon", tuple(chain(*points)), **style))

    def line(self, *points: tuple[float, float], colour: str = INK, weight: float = 2) -> None:
        self.add(Shape("line", tuple(chain(*points)), edge=colour, weight=weight))

    def highlight(self, x: float, y: float, width: float, height: float, tag: str = "") -> None:
        """Mark what has just changed: a yellow ground, and an outline that needs no colour."""
        self.box(x, y, width, height, 8, fill=HIGHLIGHT, edge=INK, weight=2, tag=f"glow {tag}")

    def panel(self, title: str, height: float = HEIGHT - 12) -> None:
        self.box(PANEL_LEFT, 6, PANEL_WIDTH, height, 10, fill=SHADE)
        self.text(PANEL_MIDDLE, 28, title, 18, bold=True, tag="title")
        if height == HEIGHT - 12:
            self.edge = PANEL_LEFT - 2

    def aside(self, y: float, text: str, size: float = 17, colour: str = INK) -> float:
        """Words in the side panel."""
        return self.paragraph(PANEL_MIDDLE, y, text, PANEL_WIDTH - 20, size, colour=colour)

    def verdict(self, text: str, colour: str = INK, y: float = HEIGHT - 58) -> None:
        """The result of the step, at the foot of the side panel."""
        self.line((PANEL_LEFT + 12, y), (PANEL_LEFT + PANEL_WIDTH - 12, y), colour=FAINT, weight=1)
        self.text(PANEL_MIDDLE, y + 25, text, 21, colour, bold=True, tag="verdict")


def piece(draw: Callable[Concatenate[Canvas, P], tuple[float, float, str]]) -> Callable[P, Piece]:
    """Make a cached piece of a function that draws round (0, 0), and gives its size and name."""

    def drawn(*arguments: P.args, **named: P.kwargs) -> Piece:
        canvas = Canvas()
        width, height, name = draw(canvas, *arguments, **named)
        shapes = (shape for group in canvas.groups for shape in group.piece.shapes)
        return Piece(tuple(shapes), width, height, name)

    return cast(Callable[P, Piece], lru_cache(maxsize=2048)(drawn))
