"""Uno Duo's picture: the hand, the piles, and a side panel that compares two cards."""

from collections.abc import Sequence
from typing import Any

from puzzlelib.core.wording import plural
from puzzlelib.duo import algorithm
from puzzlelib.duo.algorithm import CARD_PARTS, DECK, Card, agreements
from puzzlelib_classroom.duo.walkthrough.steps import Scene
from puzzlelib_classroom.model.shapes import (
    PANEL_LEFT,
    PANEL_MIDDLE,
    PANEL_WIDTH,
    Canvas,
    Piece,
    piece,
)
from puzzlelib_classroom.model.style import (
    BAD,
    FAINT,
    GOLD,
    GOOD,
    HIGHLIGHT,
    INK,
    MUTED,
    PAPER,
    SERIES,
    SHADE,
)

# The hand and each pile are rows of cards.
ROW_LEFT = 94
ROW_WIDTH = 568
HAND_Y = 58
PILE_Y = (200, 316)
CARD_SHARE = 0.85  # A card fills this much of its column. The rest is a gap.

# The side panel shows the tested card and the top card side by side.
TESTED_X = PANEL_MIDDLE - 62
TOP_X = PANEL_MIDDLE + 62
CARD_FILLS = {"R": BAD, "Y": GOLD, "G": GOOD, "B": SERIES[0]}


def draw(canvas: Canvas, scene: Scene) -> None:
    columns = max(8, len(scene.hand) + 1)  # A pile may hold the whole hand and a face-up card.
    column_width = ROW_WIDTH / columns
    draw_hand(canvas, scene, column_width)
    for index in range(len(scene.piles)):
        draw_pile(canvas, scene, index, column_width)
    if scene.active is not None:
        draw_comparison_panel(canvas, scene)
    elif isinstance(scene.event, algorithm.Dealt):
        draw_rule_panel(canvas, scene)
    else:
        draw_result_panel(canvas, scene)


def pieces(value: object) -> list[Piece]:
    """Small cards for a student's variable, if it holds a card or a list of cards."""
    items: Sequence[Any] = value if isinstance(value, list | tuple) else [value]
    if all(item in DECK for item in items):
        return [small_card(card) for card in items]
    return []


def highlight_card(canvas: Canvas, x: float, y: float, width: float, card: Card) -> None:
    height = card_height(width)
    canvas.highlight(x - width / 2 - 5, y - height / 2 - 7, width + 10, height + 14, tag=card)


def draw_hand(canvas: Canvas, scene: Scene, column_width: float) -> None:
    canvas.text(10, HAND_Y, "Hand", 19, align="left", bold=True)
    event = scene.event
    tested = event.card if isinstance(event, algorithm.Rejected | algorithm.Found) else None
    # When pile 2 starts, the cards of pile 1 come back to the hand.
    pile_2_starts = isinstance(event, algorithm.Started) and scene.active == 1
    returned = scene.piles[0] if pile_2_starts else ()
    pile = scene.active_pile
    width = CARD_SHARE * column_width
    height = card_height(width)
    of_3 = " of 3" if column_width > 65 else ""  # Narrow columns have no room for it.
    label_y = HAND_Y + 63

    for i, card in enumerate(scene.hand):
        x = ROW_LEFT + (i + 0.5) * column_width
        if card in pile:
            canvas.box(x - width / 2, HAND_Y - height / 2, width, height, edge=FAINT, dashed=True)
            continue
        if card == tested or card in returned:
            highlight_card(canvas, x, HAND_Y, width, card)
        origin = f"pile 1 {card}" if card in returned else ""
        piece = large_card(card, width, "hand")
        canvas.place(piece, x, HAND_Y, key=f"hand {card}", origin=origin, choice=card)

        tag = f"reason {card}"
        if card in scene.rejected:
            canvas.text(x, label_y, f"✗ {agreements(card, pile[-1])}{of_3}", 15, BAD, tag=tag)
        elif card == tested:
            canvas.text(x, label_y, f"✓ {agreements(card, pile[-1])}{of_3}", 15, GOOD, tag=tag)
        elif card in returned:
            canvas.text(x, label_y, "back", 15, tag=tag)


def draw_pile(canvas: Canvas, scene: Scene, index: int, column_width: float) -> None:
    pile = scene.piles[index]
    is_active = scene.active == index
    label = f"Pile {index + 1}"
    tag = f"pile {index + 1}"
    y = PILE_Y[index]
    whole_row = (4, y - 55, ROW_LEFT + ROW_WIDTH - 6, 110)  # Left, top, width and height.

    if isinstance(scene.event, algorithm.Compared) and scene.event.winner == index:
        canvas.highlight(*whole_row, tag=tag)
    elif is_active:
        canvas.box(*whole_row, radius=8, fill=SHADE, edge=MUTED)
    canvas.text(12, y - 12, label, 19, align="left", bold=True)
    canvas.text(12, y + 14, plural(len(pile), "card"), 16, align="left")

    top_is_new = is_active and isinstance(scene.event, algorithm.Started | algorithm.Played)
    width = CARD_SHARE * column_width
    for i, card in enumerate(pile):
        x = ROW_LEFT + (i + 0.5) * column_width - 4
        if top_is_new and card == pile[-1]:
            highlight_card(canvas, x, y, width, card)
        canvas.place(large_card(card, width, tag), x, y, key=f"{tag} {card}", origin=f"hand {card}")
    if scene.active is None:  # A click on the row answers "Which pile wins?"
        canvas.click_area(*whole_row, choice=label)


def draw_comparison_panel(canvas: Canvas, scene: Scene) -> None:
    """The tested card beside the top card, and whether it fits."""
    event = scene.event
    tested = None
    if isinstance(event, algorithm.Rejected | algorithm.Found | algorithm.Played):
        tested = event.card
    pile = scene.active_pile
    # A played card is on top already, so it is compared with the card under it.
    top = pile[-2] if isinstance(event, algorithm.Played) else pile[-1]

    canvas.panel("Your rule" if scene.own_rule else "Two equal parts?")
    canvas.text(TESTED_X, 58, "this card", 15, MUTED)
    canvas.text(TOP_X, 58, "top card", 15, MUTED)
    canvas.place(large_card(top, 68, "top"), TOP_X, 122)
    if tested:
        canvas.place(large_card(tested, 68, "tested"), TESTED_X, 122)
    else:
        canvas.box(TESTED_X - 34, 73, 68, card_height(68), edge=MUTED, dashed=True)
        canvas.text(TESTED_X, 122, "none" if isinstance(event, algorithm.Stuck) else "?", 20, MUTED)
    draw_card_parts(canvas, tested, top)

    match event:
        case algorithm.Rejected():
            canvas.verdict("✗ It does not fit", BAD)
        case algorithm.Found():
            canvas.verdict("✓ It fits", GOOD)
        case algorithm.Played():
            canvas.verdict("✓ Played", GOOD)
        case algorithm.Stuck():
            canvas.verdict("The pile ends")


def draw_card_parts(canvas: Canvas, tested: Card | None, top: Card) -> None:
    """A row for each part of the two cards, such as "red = red"."""
    for i, (part, names) in enumerate(CARD_PARTS.items()):
        y = 203 + 43 * i
        same = tested is not None and tested[i] == top[i]
        background = HIGHLIGHT if same else PAPER
        canvas.box(PANEL_LEFT + 2, y - 20, PANEL_WIDTH - 4, 41, radius=0, fill=background)
        canvas.text(TOP_X - 2, y, names[top[i]], 18)
        if tested:
            canvas.text(TESTED_X + 2, y, names[tested[i]], 18)
            if same:
                canvas.text(PANEL_MIDDLE, y, "=", 24, GOOD, bold=True, tag=part)
            else:
                canvas.text(PANEL_MIDDLE, y, "≠", 24, BAD, bold=True, tag=part)


def draw_rule_panel(canvas: Canvas, scene: Scene) -> None:
    if scene.own_rule:
        canvas.panel("Your rule")
        canvas.panel_text(150, "It decides which cards are played.", 19)
        return
    canvas.panel("The rule")
    y = canvas.panel_text(70, "Exactly two parts must be the same:", 19)
    for i, part in enumerate(CARD_PARTS):
        canvas.text(PANEL_MIDDLE, y + 22 + 38 * i, part, 24, bold=True)
    canvas.panel_text(280, "We play the first card that fits.", 19)


def draw_result_panel(canvas: Canvas, scene: Scene) -> None:
    """The length of each pile. The winner is shown too, unless the student is being asked."""
    canvas.panel("Your rule" if scene.own_best else "The longer pile")
    lengths = [len(pile) for pile in scene.piles]
    xs = [PANEL_MIDDLE - 62, PANEL_MIDDLE + 62] if len(lengths) == 2 else [PANEL_MIDDLE]
    for i, x in enumerate(xs):
        canvas.text(x, 110, f"Pile {i + 1}", 19, MUTED)
        canvas.text(x, 165, lengths[i], 44, bold=True)
    if not isinstance(scene.event, algorithm.Compared):
        return
    if len(lengths) == 2:
        first, second = lengths
        if first == second:
            canvas.text(PANEL_MIDDLE, 165, "=", 36, tag="sign")
            if not scene.own_best:
                canvas.panel_text(240, "If they are equal, pile 1 wins.", 19)
        else:
            canvas.text(PANEL_MIDDLE, 165, ">" if first > second else "<", 36, tag="sign")
    canvas.verdict(f"Pile {scene.event.winner + 1} wins", GOOD)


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
