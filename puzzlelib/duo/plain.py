"""Uno Duo in plain loops and returns, as the lesson teaches it."""

from puzzlelib.duo.algorithm import Card, Cards


def fits(card: Card, top: Card) -> bool:
    """Do exactly two of the three traits agree?"""
    same = 0
    for trait in range(3):
        if card[trait] == top[trait]:
            same += 1
    return same == 2


def leftmost(hand: Cards, top: Card) -> Card | None:
    """The first card from the left that fits, or None."""
    for card in hand:
        if fits(card, top):
            return card
    return None


def build_pile(first: Card, hand: Cards) -> Cards:
    """Play onto one face-up card until nothing fits."""
    pile = [first]
    hand = list(hand)  # A copy.
    card = leftmost(hand, first)
    while card is not None:
        pile.append(card)
        hand.remove(card)
        card = leftmost(hand, card)
    return pile


def solve(face_up: Cards, hand: Cards) -> Cards:
    """The longer pile. On a tie, the first."""
    best: Cards = []
    for first in face_up:
        pile = build_pile(first, hand)
        if len(pile) > len(best):
            best = pile
    return best


def suspect(face_up: Cards, hand: Cards) -> Cards:
    """The bug hunt's quarry."""
    best: Cards = []
    for first in face_up:
        pile = build_pile(first, hand)
        hand = [card for card in hand if card not in pile]
        if len(pile) > len(best):
            best = pile
    return best
