"""The method of plain.py, which here reports each step for the walkthrough."""

from typing import NamedTuple

from puzzlelib.core.events import Events

Card = str  # Colour, number and symbol: "R4S" is the red 4 with a square.
Cards = list[Card]

COLOURS = {"R": "red", "Y": "yellow", "G": "green", "B": "blue"}
NUMBERS = {"1": "1", "2": "2", "3": "3", "4": "4"}
SYMBOLS = {"X": "cross", "O": "circle", "S": "square", "T": "triangle"}
TRAITS = {"colour": COLOURS, "number": NUMBERS, "symbol": SYMBOLS}
DECK = tuple(c + n + s for c in COLOURS for n in NUMBERS for s in SYMBOLS)


class Dealt(NamedTuple): ...


class Started(NamedTuple):
    face_up: Card


class Rejected(NamedTuple):
    card: Card


class Found(NamedTuple):
    card: Card


class Played(NamedTuple):
    card: Card


class Stuck(NamedTuple):
    top: Card


class Compared(NamedTuple):
    winner: int


def agreements(card: Card, top: Card) -> int:
    """How many of the three traits are the same?"""
    return sum(card[trait] == top[trait] for trait in range(3))


def fits(card: Card, top: Card) -> bool:
    """One card goes on another when exactly two traits agree."""
    return agreements(card, top) == 2


def leftmost(hand: Cards, top: Card) -> Events[Card | None]:
    """The first card from the left that fits, or None."""
    for card in hand:
        if fits(card, top):
            yield Found(card)
            return card
        yield Rejected(card)
    return None


def build_pile(face_up: Card, hand: Cards) -> Events[Cards]:
    """Play onto one face-up card until nothing fits."""
    pile, hand = [face_up], list(hand)  # Copy the hand.
    yield Started(face_up)
    while card := (yield from leftmost(hand, pile[-1])):
        hand.remove(card)
        pile.append(card)
        yield Played(card)
    yield Stuck(pile[-1])
    return pile


def longer_pile(face_up: Cards, hand: Cards) -> Events[Cards]:
    """Build each pile with the full hand; keep the longer."""
    yield Dealt()
    piles = []
    for card in face_up:
        pile = yield from build_pile(card, hand)
        piles.append(pile)
    best = max(piles, key=len)  # On a tie, the first.
    yield Compared(piles.index(best))
    return best
