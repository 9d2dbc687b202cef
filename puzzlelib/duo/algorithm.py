"""Uno Duo's solution again, written so that it reports each step.

Read plain.py first. The method here is the same, but the functions that take steps are generators:

    yield Found(card)                        reports an event, and then carries on
    card = yield from leftmost(hand, top)    calls such a function, and passes its events on

`Events[Cards]` is the type of a generator that yields events, and then returns cards.
"""

from collections.abc import Callable
from itertools import product
from typing import NamedTuple

from puzzlelib.core.events import Events

Card = str  # Colour, number and symbol: "R4S" is the red 4 with a square.
Cards = list[Card]
Search = Callable[[Cards, Card], Events[Card | None]]  # A function like `leftmost`.

COLOURS = {"R": "red", "Y": "yellow", "G": "green", "B": "blue"}
NUMBERS = {"1": "1", "2": "2", "3": "3", "4": "4"}
SYMBOLS = {"X": "cross", "O": "circle", "S": "square", "T": "triangle"}
CARD_PARTS = {"colour": COLOURS, "number": NUMBERS, "symbol": SYMBOLS}

# All 64 cards: every colour, with every number, with every symbol.
DECK = tuple("".join(parts) for parts in product(COLOURS, NUMBERS, SYMBOLS))


class Dealt(NamedTuple):
    """The game begins."""


class Started(NamedTuple):
    """A pile starts with this face-up card."""

    face_up: Card


class Rejected(NamedTuple):
    """This card in the hand does not fit."""

    card: Card


class Found(NamedTuple):
    """This card is the first in the hand that fits."""

    card: Card


class Played(NamedTuple):
    """This card has moved from the hand to the pile."""

    card: Card


class Stuck(NamedTuple):
    """No card fits on this top card, so the pile ends."""

    top: Card


class Compared(NamedTuple):
    """The longer pile is chosen: 0 for the first pile, or 1 for the second."""

    winner: int


def agreements(card: Card, top: Card) -> int:
    """How many of the three parts are the same?"""
    same = 0
    for i in range(3):
        if card[i] == top[i]:
            same += 1
    return same


def fits(card: Card, top: Card) -> bool:
    """Are exactly two of the three parts the same?"""
    return agreements(card, top) == 2


def leftmost(
    hand: Cards, top: Card, fits: Callable[[Card, Card], bool] = fits
) -> Events[Card | None]:
    """The first card from the left that fits, or None. A caller may give another `fits`."""
    for card in hand:
        if fits(card, top):
            yield Found(card)
            return card
        yield Rejected(card)
    return None


def build_pile(face_up: Card, hand: Cards, find: Search = leftmost) -> Events[Cards]:
    """Start from one face-up card, and add the card that `find` gives, until it gives None."""
    pile = [face_up]
    hand = list(hand)  # A copy.
    yield Started(face_up)
    card = yield from find(hand, face_up)
    while card is not None:
        pile.append(card)
        hand.remove(card)
        yield Played(card)
        card = yield from find(hand, card)
    yield Stuck(pile[-1])
    return pile


def longer_pile(face_up: Cards, hand: Cards, find: Search = leftmost) -> Events[Cards]:
    """Build a pile on each of the face-up cards, and give the longer. In plain.py: `solve`."""
    yield Dealt()
    piles = []
    for card in face_up:
        pile = yield from build_pile(card, hand, find)
        piles.append(pile)
    best = max(piles, key=len)  # If they are equal, the first.
    yield Compared(piles.index(best))
    return best
