"""How one card is drawn. Its name is written on it, so that nobody needs to see its colour.

Each function with `@piece` draws round (0, 0), and gives the piece's width, height and name.
Callers leave out `canvas`: `small_card("R4S")` gives a Piece.
"""

from puzzlelib.classroom.model.shapes import Canvas, piece
from puzzlelib.classroom.model.style import BAD, GOLD, GOOD, INK, PAPER, SERIES
from puzzlelib.duo.algorithm import Card

CARD_FILLS = {"R": BAD, "Y": GOLD, "G": GOOD, "B": SERIES[0]}


def card_height(width: float) -> float:
    return 1.45 * width


@piece
def large_card(
    canvas: Canvas, card: Card, width: float, tag: str, black_and_white: bool = False
) -> tuple[float, float, str]:
    """A card as the walkthrough and the worksheet show it."""
    colour, number, symbol = tuple(card)
    height = card_height(width)
    fill = PAPER if black_and_white else CARD_FILLS[colour]
    is_pale = black_and_white or colour == "Y"
    text_colour = INK if is_pale else PAPER
    symbol_colour = INK if is_pale else fill
    canvas.box(-width / 2, -height / 2, width, height, width / 8, fill=fill, edge=INK, tag=card)
    canvas.oval(0, 0, 0.8 * width, 0.66 * width, fill=PAPER)
    draw_symbol(canvas, 0, symbol, 0.2 * width, symbol_colour)
    canvas.text(-0.27 * width, -0.5 * width, number, 0.36 * width, text_colour, bold=True)
    canvas.text(0, 0.53 * width, card, max(13, 0.29 * width), text_colour, bold=True, tag=tag)
    return width, height, card


@piece
def small_card(canvas: Canvas, card: Card) -> tuple[float, float, str]:
    """A card that fits in a line of text."""
    colour, _number, symbol = tuple(card)
    text_colour = INK if colour == "Y" else PAPER
    canvas.box(-27, -14, 54, 28, radius=5, fill=CARD_FILLS[colour], edge=INK, weight=1, tag=card)
    canvas.text(-8, 0, card, 14, text_colour, bold=True, tag="card")
    draw_symbol(canvas, 18, symbol, 5.5, text_colour)
    return 54, 28, card


def draw_symbol(canvas: Canvas, x: float, symbol: str, radius: float, colour: str) -> None:
    """A circle, square, triangle or cross, with its centre at (x, 0)."""
    if symbol == "O":
        diameter = 1.9 * radius
        canvas.oval(x, 0, diameter, diameter, edge=colour, weight=radius / 2.4, tag="circle")
    elif symbol == "S":
        side = 1.8 * radius
        canvas.box(x - side / 2, -side / 2, side, side, radius=1, fill=colour, tag="square")
    elif symbol == "T":
        top = (x, -1.15 * radius)
        right = (x + 1.1 * radius, 0.8 * radius)
        left = (x - 1.1 * radius, 0.8 * radius)
        canvas.polygon(top, right, left, fill=colour, tag="triangle")
    else:
        # One outline draws both diagonals, by going back to the centre after each.
        path = [(-1, -1), (1, 1), (0, 0), (1, -1), (-1, 1), (0, 0)]
        arm = 0.85 * radius
        points = [(x + arm * dx, arm * dy) for dx, dy in path]
        canvas.polygon(*points, edge=colour, weight=radius / 2.2, tag="cross")
