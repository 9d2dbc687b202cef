"""A picture as data, which both the player and matplotlib can paint.

A few Shapes make a Piece, such as a card. A Piece with a position is a Group, and a Canvas is a
list of Groups. Lengths are in points. (0, 0) is the top left corner, and y grows downwards.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain
from typing import Any, Concatenate, Literal, NamedTuple, ParamSpec, cast

from puzzlelib_classroom.model.style import FAINT, HIGHLIGHT, INK, SHADE
from puzzlelib_classroom.model.widths import wrap

WIDTH, HEIGHT = 900, 380
LINE_SPACING = 1.35  # From one line of text to the next, as a multiple of the text's size.

# The side panel is on the right of a picture, and explains each decision.
PANEL_LEFT = 666
PANEL_WIDTH = 228
PANEL_MIDDLE = PANEL_LEFT + PANEL_WIDTH // 2
PANEL_HEIGHT = HEIGHT - 12

Arguments = ParamSpec("Arguments")  # For mypy: whatever arguments a function takes.
Align = Literal["left", "center", "right"]


class Shape(NamedTuple):
    """One thing to paint. The numbers in `at` depend on its kind:

    text            (x, y, size)
    box             (left, top, width, height, radius of the corners)
    oval            (x of the centre, y of the centre, width, height)
    polygon, line   (x1, y1, x2, y2, ...)
    """

    kind: Literal["text", "box", "oval", "polygon", "line"]
    at: tuple[float, ...]
    fill: str = "none"  # The colour of its inside, or of its letters.
    edge: str = "none"  # The colour of its outline.
    weight: float = 1.5  # The thickness of its outline.
    dashed: bool = False
    text: str = ""
    align: Align = "center"
    bold: bool = False
    # What it shows, such as "title", so that tests can find it. The tag "code" also gives a
    # still's text a fixed-width font.
    tag: str = ""


@dataclass(frozen=True, eq=False)  # Pieces are cached. Comparing their shapes would be slow.
class Piece:
    """Shapes that belong together, such as a card, a tile or a word. Its centre is (0, 0)."""

    shapes: tuple[Shape, ...]
    width: float = 0
    height: float = 0
    name: str = ""  # Such as "R4S".


class Group(NamedTuple):
    """A piece, placed with its centre at (x, y)."""

    piece: Piece
    x: float = 0
    y: float = 0
    key: str = ""  # Names the group from one picture to the next: "pile 1 R4X".
    # Only a group with an origin slides into place. It starts where its own key was in the picture
    # before. If it is new, it starts where the group with this key was: "hand R4X".
    origin: str = ""
    choice: str = ""  # In practice, a click on the group picks the Choice with this label.


@lru_cache(maxsize=4096)  # The same label or line is in many pictures.
def group_of(shape: Shape) -> Group:
    return Group(Piece((shape,)))


@lru_cache(maxsize=4096)  # Most shapes are text, so this saves making the Shape too.
def text_group(
    x: float, y: float, text: str, size: float, colour: str, align: Align, bold: bool, tag: str
) -> Group:
    return group_of(Shape("text", (x, y, size), colour, text=text, align=align, bold=bold, tag=tag))


class Canvas:
    """A picture that is being drawn. Each method adds groups, which cover the earlier ones.

    A method's `style` is any more fields of Shape, such as `fill` and `edge`.
    """

    def __init__(self, width: float = WIDTH, height: float = HEIGHT) -> None:
        self.width = width
        self.height = height
        self.groups: list[Group] = []
        # Only the side panel is to the right of this x. A phone shows the panel separately.
        self.panel_left = width

    def place(
        self, piece: Piece, x: float, y: float, key: str = "", origin: str = "", choice: str = ""
    ) -> None:
        self.groups.append(Group(piece, x, y, key, origin, choice))

    def click_area(self, x: float, y: float, width: float, height: float, choice: str) -> None:
        """An invisible box. A click on it picks the Choice with the label `choice`."""
        self.place(Piece((), width, height), x + width / 2, y + height / 2, choice=choice)

    def add(self, shape: Shape) -> None:
        self.groups.append(group_of(shape))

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
        """One line, with its middle at height y. It is never read as markup or mathematics."""
        self.groups.append(text_group(x, y, str(text), size, colour, align, bold, tag))

    def paragraph(
        self, x: float, y: float, text: str, width: float, size: float, **options: Any
    ) -> float:
        """Text in lines no wider than `width`, with the options of `text`. Gives the next y."""
        for line in wrap(text, width, size, options.get("bold", False)):
            self.text(x, y, line, size, **options)
            y += LINE_SPACING * size
        return y

    def box(
        self, x: float, y: float, width: float, height: float, radius: float = 6, **style: Any
    ) -> None:
        """A rectangle with round corners. Its top left is (x, y)."""
        radius = min(radius, width / 2, height / 2)
        self.add(Shape("box", (x, y, width, height, radius), **style))

    def oval(self, x: float, y: float, width: float, height: float, **style: Any) -> None:
        """An oval whose centre is (x, y)."""
        self.add(Shape("oval", (x, y, width, height), **style))

    def polygon(self, *points: tuple[float, float], **style: Any) -> None:
        self.add(Shape("polygon", tuple(chain(*points)), **style))

    def line(self, *points: tuple[float, float], colour: str = INK, weight: float = 2) -> None:
        self.add(Shape("line", tuple(chain(*points)), edge=colour, weight=weight))

    def highlight(self, x: float, y: float, width: float, height: float, tag: str = "") -> None:
        """Mark what has just changed: a yellow box, with an outline that shows without colour."""
        self.box(x, y, width, height, 8, fill=HIGHLIGHT, edge=INK, weight=2, tag=f"glow {tag}")

    def panel(self, title: str, height: float = PANEL_HEIGHT) -> None:
        """The side panel's background and title."""
        self.box(PANEL_LEFT, 6, PANEL_WIDTH, height, 10, fill=SHADE)
        self.text(PANEL_MIDDLE, 28, title, 18, bold=True, tag="title")
        if height == PANEL_HEIGHT:  # A shorter panel may have other things below it.
            self.panel_left = PANEL_LEFT - 2

    def panel_text(self, y: float, text: str, size: float = 17, colour: str = INK) -> float:
        """A paragraph in the side panel. Gives the y of the next line."""
        return self.paragraph(PANEL_MIDDLE, y, text, PANEL_WIDTH - 20, size, colour=colour)

    def verdict(self, text: str, colour: str = INK, y: float = HEIGHT - 58) -> None:
        """The result of the step, at the bottom of the side panel."""
        self.line((PANEL_LEFT + 12, y), (PANEL_LEFT + PANEL_WIDTH - 12, y), colour=FAINT, weight=1)
        self.text(PANEL_MIDDLE, y + 25, text, 21, colour, bold=True, tag="verdict")


Draw = Callable[[Canvas, Any], None]  # Draws a scene.


def piece(
    draw: Callable[Concatenate[Canvas, Arguments], tuple[float, float, str]],
) -> Callable[Arguments, Piece]:
    """A decorator that turns `draw(canvas, ...)` into a function `(...)` that gives a Piece.

    `draw` draws around (0, 0), and returns the piece's width, height and name.
    Pieces are cached, because the same card or tile is in many pictures.
    """

    def make_piece(*arguments: Arguments.args, **keywords: Arguments.kwargs) -> Piece:
        canvas = Canvas()
        width, height, name = draw(canvas, *arguments, **keywords)
        shapes: list[Shape] = []
        for group in canvas.groups:
            shapes += group.piece.shapes
        return Piece(tuple(shapes), width, height, name)

    return cast(Callable[Arguments, Piece], lru_cache(maxsize=2048)(make_piece))
