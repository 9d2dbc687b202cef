"""Uno Duo's picture: the hand, the piles, and a side panel that compares two cards."""

from collections.abc import Sequence
from typing import Any

from puzzlelib.classroom.model.shapes import (
    PANEL_LEFT,
    PANEL_MIDDLE,
    PANEL_WIDTH,
    Canvas,
    Piece,
    piece,
)
from puzzlelib.classroom.model.style import (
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
from puzzlelib.core.wording import plural
from puzzlelib.duo import algorithm
from puzzlelib.duo.algorithm import DECK, TRAITS, Card, agreements, fits
from puzzlelib.duo.walkthrough.steps import Scene

PAINT = {"R": BAD, "Y": GOLD, "G": GOOD, "B": SERIES[0]}
LEFT, ROOM, TALL = 94, 568, 1.45  # Where rows start, their width, and a card's shape.
HAND_Y, PILE_Y = 58, (200, 316)


def draw(canvas: Canvas, scene: Scene) -> None:
    pitch = ROOM / max(8, len(scene.hand) + 1)
    hand(canvas, scene, pitch)
    for number in range(len(scene.piles)):
        pile(canvas, scene, number, pitch)
    if scene.active is not None:
        comparison(canvas, scene, scene.piles[scene.active])
    elif isinstance(scene.event, algorithm.Dealt):
        rule(canvas)
    else:
        result(canvas, scene)


@piece
def card(
    canvas: Canvas, name: Card, width: float, tag: str, ink: bool = False
) -> tuple[float, float, str]:
    """Its name is on it, so the colour is never the only clue."""
    height = TALL * width
    paint = PAPER if ink else PAINT[name[0]]
    pale = ink or name[0] == "Y"
    letters = INK if pale else PAPER
    canvas.box(-width / 2, -height / 2, width, height, width / 8, fill=paint, edge=INK, tag=name)
    canvas.oval(0, 0, 0.8 * width, 0.66 * width, fill=PAPER)
    symbol(canvas, 0, name[2], 0.2 * width, INK if pale else paint)
    canvas.text(-0.27 * width, -0.5 * width, name[1], 0.36 * width, letters, bold=True)
    canvas.text(0, 0.53 * width, name, max(13, 0.29 * width), letters, bold=True, tag=tag)
    return width, height, name


@piece
def low_card(canvas: Canvas, name: Card) -> tuple[float, float, str]:
    """A card that fits in a line of text."""
    letters = INK if name[0] == "Y" else PAPER
    canvas.box(-27, -14, 54, 28, 5, fill=PAINT[name[0]], edge=INK, weight=1, tag=name)
    canvas.text(-8, 0, name, 14, letters, bold=True, tag="card")
    symbol(canvas, 18, name[2], 5.5, letters)
    return 54, 28, name


def pieces(value: object) -> list[Piece]:
    cards: Sequence[Any] = value if isinstance(value, list | tuple) else [value]
    return [low_card(name) for name in cards] if all(name in DECK for name in cards) else []


def symbol(canvas: Canvas, x: float, letter: str, r: float, colour: str) -> None:
    if letter == "O":
        canvas.oval(x, 0, 1.9 * r, 1.9 * r, edge=colour, weight=r / 2.4, tag="circle")
    elif letter == "S":
        canvas.box(x - 0.9 * r, -0.9 * r, 1.8 * r, 1.8 * r, 1, fill=colour, tag="square")
    elif letter == "T":
        corners = (x, -1.15 * r), (x + 1.1 * r, 0.8 * r), (x - 1.1 * r, 0.8 * r)
        canvas.polygon(*corners, fill=colour, tag="triangle")
    else:
        ends = [(-1, -1), (1, 1), (0, 0), (1, -1), (-1, 1), (0, 0)]
        cross = ((x + 0.85 * r * dx, 0.85 * r * dy) for dx, dy in ends)
        canvas.polygon(*cross, edge=colour, weight=r / 2.2, tag="cross")


def halo(canvas: Canvas, x: float, y: float, width: float, tag: str) -> None:
    height = TALL * width
    canvas.highlight(x - width / 2 - 5, y - height / 2 - 7, width + 10, height + 14, tag)


def hand(canvas: Canvas, scene: Scene, pitch: float) -> None:
    canvas.text(10, HAND_Y, "Hand", 19, align="left", bold=True)
    built = scene.piles[scene.active] if scene.active is not None else ()
    returned = scene.piles[0] if isinstance(scene.event, algorithm.Started) and scene.active else ()
    tested = (
        scene.event.card if isinstance(scene.event, algorithm.Rejected | algorithm.Found) else None
    )
    width, roomy = 0.85 * pitch, pitch > 65
    for i, name in enumerate(scene.hand):
        x, under = LEFT + (i + 0.5) * pitch, HAND_Y + 63
        if name in built:
            height = TALL * width
            canvas.box(x - width / 2, HAND_Y - height / 2, width, height, edge=FAINT, dashed=True)
            continue
        if name == tested or name in returned:
            halo(canvas, x, HAND_Y, width, name)
        origin = f"pile 1 {name}" if name in returned else ""
        canvas.place(card(name, width, "hand"), x, HAND_Y, f"hand {name}", origin, choice=name)
        if name in scene.rejected:
            reason = f"✗ {agreements(name, built[-1])}{' of 3' * roomy}"
            canvas.text(x, under, reason, 15, BAD, tag=f"reason {name}")
        elif name == tested:
            canvas.text(x, under, f"✓ 2{' of 3' * roomy}", 15, GOOD, tag=f"reason {name}")
        elif name in returned:
            canvas.text(x, under, "back", 15, tag=f"reason {name}")


def pile(canvas: Canvas, scene: Scene, number: int, pitch: float) -> None:
    cards, y, width = scene.piles[number], PILE_Y[number], 0.85 * pitch
    if isinstance(scene.event, algorithm.Compared) and scene.event.winner == number:
        canvas.highlight(4, y - 55, LEFT + ROOM - 6, 110, f"pile {number + 1}")
    elif scene.active == number:
        canvas.box(4, y - 55, LEFT + ROOM - 6, 110, 8, fill=SHADE, edge=MUTED)
    canvas.text(12, y - 12, f"Pile {number + 1}", 19, align="left", bold=True)
    canvas.text(12, y + 14, plural(len(cards), "card"), 16, align="left")
    changed = scene.active == number and isinstance(
        scene.event, algorithm.Started | algorithm.Played
    )
    for i, name in enumerate(cards):
        x = LEFT + (i + 0.5) * pitch - 4
        if changed and name == cards[-1]:
            halo(canvas, x, y, width, name)
        tag = f"pile {number + 1}"
        canvas.place(card(name, width, tag), x, y, f"{tag} {name}", origin=f"hand {name}")
    if scene.active is None:
        canvas.target(4, y - 55, LEFT + ROOM - 6, 110, f"Pile {number + 1}")


def comparison(canvas: Canvas, scene: Scene, cards: tuple[Card, ...]) -> None:
    """The card under test beside the top card, part by part."""
    event, top = scene.event, cards[-1]
    tested = (
        event.card
        if isinstance(event, algorithm.Rejected | algorithm.Found | algorithm.Played)
        else None
    )
    if tested == top:
        top = cards[-2]
    canvas.panel("Two equal parts?")
    left, right = PANEL_MIDDLE - 62, PANEL_MIDDLE + 62
    canvas.text(left, 58, "this card", 15, MUTED)
    canvas.text(right, 58, "top card", 15, MUTED)
    canvas.place(card(top, 68, "top"), right, 122)
    if tested:
        canvas.place(card(tested, 68, "tested"), left, 122)
    else:
        canvas.box(left - 34, 73, 68, 68 * TALL, edge=MUTED, dashed=True)
        canvas.text(left, 122, "none" if isinstance(event, algorithm.Stuck) else "?", 20, MUTED)
    for i, (trait, names) in enumerate(TRAITS.items()):
        y = 203 + 43 * i
        same = tested is not None and tested[i] == top[i]
        canvas.box(
            PANEL_LEFT + 2, y - 20, PANEL_WIDTH - 4, 41, 0, fill=HIGHLIGHT if same else PAPER
        )
        canvas.text(right - 2, y, names[top[i]], 18)
        if tested:
            canvas.text(left + 2, y, names[tested[i]], 18)
            sign, colour = ("=", GOOD) if same else ("≠", BAD)
            canvas.text(PANEL_MIDDLE, y, sign, 24, colour, bold=True, tag=trait)
    if isinstance(event, algorithm.Played):
        canvas.verdict("✓ Played", GOOD)
    elif tested:
        canvas.verdict(*(("✓ It fits", GOOD) if fits(tested, top) else ("✗ It does not fit", BAD)))
    elif isinstance(event, algorithm.Stuck):
        canvas.verdict("The pile ends")


def rule(canvas: Canvas) -> None:
    canvas.panel("The rule")
    y = canvas.aside(70, "Exactly two parts must be the same:", 19)
    for i, trait in enumerate(TRAITS):
        canvas.text(PANEL_MIDDLE, y + 22 + 38 * i, trait, 24, bold=True)
    canvas.aside(280, "We play the first card that fits.", 19)


def result(canvas: Canvas, scene: Scene) -> None:
    canvas.panel("The longer pile")
    sizes = [len(cards) for cards in scene.piles]
    for i, size in enumerate(sizes):
        x = PANEL_MIDDLE + (2 * i + 1 - len(sizes)) * 62
        canvas.text(x, 110, f"Pile {i + 1}", 19, MUTED)
        canvas.text(x, 165, size, 44, bold=True)
    if isinstance(scene.event, algorithm.Compared):
        if len(sizes) == 2:
            sign = "=" if sizes[0] == sizes[1] else ">" if sizes[0] > sizes[1] else "<"
            canvas.text(PANEL_MIDDLE, 165, sign, 36, tag="sign")
            if sign == "=":
                canvas.aside(240, "If they are equal, pile 1 wins.", 19)
        canvas.verdict(f"Pile {scene.event.winner + 1} wins", GOOD)
