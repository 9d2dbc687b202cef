"""Uno Duo's solution in plain Python. algorithm.py does the same, and reports steps."""

Card = str  # Three parts: a colour, a number and a symbol. "R4S" is the red 4 with a square.
Cards = list[Card]


def fits(card: Card, top: Card) -> bool:
    """Are exactly two of the three parts the same?"""
    same = 0
    for i in range(3):
        if card[i] == top[i]:
            same += 1
    return same == 2


def leftmost(hand: Cards, top: Card) -> Card | None:
    """The first card from the left that fits, or None."""
    for card in hand:
        if fits(card, top):
            return card
    return None


def build_pile(first: Card, hand: Cards) -> Cards:
    """Start from one card, and add cards until none fits."""
    pile = [first]
    hand = list(hand)  # A copy.
    card = leftmost(hand, first)
    while card is not None:
        pile.append(card)
        hand.remove(card)
        card = leftmost(hand, card)
    return pile


def solve(face_up: Cards, hand: Cards) -> Cards:
    """The longer pile. If they are equal, the first."""
    best: Cards = []
    for first in face_up:
        pile = build_pile(first, hand)
        if len(pile) > len(best):
            best = pile
    return best


def suspect(face_up: Cards, hand: Cards) -> Cards:
    """A wrong version of `solve`. It has one bug."""
    best: Cards = []
    for first in face_up:
        pile = build_pile(first, hand)
        hand = [card for card in hand if card not in pile]
        if len(pile) > len(best):
            best = pile
    return best
