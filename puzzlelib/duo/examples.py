"""Uno Duo's rules in brief, its presets, and random deals that are worth playing."""

from random import Random

from puzzlelib.core.contract import Examples
from puzzlelib.duo.algorithm import DECK, Cards, fits
from puzzlelib.duo.plain import build_pile
from puzzlelib.duo.text import Input

ORIGIN = "From the American Computer Science League (ACSL)."
RULES = (
    "A card has a colour (Red, Yellow, Green, Blue), a number, and a symbol (X cross, O circle, "
    "S square, T triangle). It goes on another card when exactly two of the three agree. "
    "Play the leftmost card of the hand that fits, look again from the far left, and stop when "
    "none fits. Build each pile with the full hand. The answer is the longer pile, face-up card "
    "first; pile 1 wins a tie."
)
PRESETS = {
    "Look again from the far left (sample 1)": "R4S B3O\nR3X B1T B2T R1X B3X B1X Y4O",
    "A long run from left to right (sample 2)": "R4S B3O\nR4X B4X B3X B3T G3T G1T R1O",
    "Two runs with no card in common (sample 3)": "B1T B2T\nG1O B1O R1T B4T G4O R4O R1X",
    "Leftmost first, not the longest chain (sample 4)": "G3S Y4T\nR3S G1O B4X G2S Y4S G3T G3X",
    "The leftmost card is a dead end (sample 5)": "B1S Y4O\nB4O Y3O R4X B2X G2X Y3T R3S",
    "One card, two different runs (sample 6)": "G2T G3X\nY1S G4S B4S G2S R1T G2X Y2T",
    "Nothing can be played": "R1X G2O\nB3S B4T Y3T Y4S B3T Y3S B4S",
    "One pass misses cards that fit later": "R1X B4T\nR2O R2X G3S Y3S G3O Y1S G1T",
    "Each pile starts from the full hand": "G1X G2S\nR3T G2O G3S G1O R2T R3S R1X",
    "A tie goes to pile 1": "R1X B4T\nR2X B3T G1O Y2S G2O Y1S G3S",
}
RENAMED = {
    "Both piles want the same cards (sample 3)": "Two runs with no card in common (sample 3)"
}
NEIGHBOURS = {card: [other for other in DECK if fits(other, card)] for card in DECK}


def random_deal(random: Random, linked: float) -> Input:
    """Nine cards. Each, with chance `linked`, is drawn to fit one of the two cards before it."""
    cards = random.sample(DECK, 2)
    while len(cards) < 9:
        card, anchor = random.choice(DECK), random.choice(cards[-2:])
        if random.random() < linked:
            card = random.choice(NEIGHBOURS[anchor])
        if card not in cards:
            cards.append(card)
    return Input(cards[:2], random.sample(cards[2:], 7))


def played(face_up: Cards, hand: Cards) -> list[int]:
    """How many cards go on each pile."""
    return [len(build_pile(card, hand)) - 1 for card in face_up]


def surprise(random: Random) -> Input:
    """A deal in which both piles grow, and one of them by three cards or more."""
    while True:
        cards = random_deal(random, 0.6)
        fewer, more = sorted(played(*cards))
        if fewer >= 1 and more >= 3:
            return cards


EXAMPLES = Examples(ORIGIN, RULES, PRESETS, surprise, renamed=RENAMED)
