"""Uno Duo's rules in brief, its presets, and random deals that are worth playing."""

from functools import cache
from random import Random

from puzzlelib.duo.algorithm import DECK, Card, Cards, fits
from puzzlelib.duo.plain import build_pile
from puzzlelib.duo.rules import solve_with_rules
from puzzlelib.duo.text import Input
from puzzlelib_classroom.model.puzzle import Examples, Sampling

ORIGIN = "From the American Computer Science League (ACSL)."
RULES = (
    "1. A card has three parts. R4S is red, 4, square. The colours are R red, Y yellow, G green "
    "and B blue. The symbols are X cross, O circle, S square and T triangle.",
    "2. A card fits on another if exactly two parts are the same. R4X fits on R4S. R3X does not.",
    "3. A pile starts with a face-up card. Go through the hand from the left, and play the first "
    "card that fits on the top card. Then start again from the left. Stop when no card fits.",
    "4. Build pile 1. Then take the full hand again, and build pile 2.",
    "5. The answer is the longer pile, with its face-up card. If they are equally long, it is "
    "pile 1.",
)
PRESETS = {
    "A first game": "R4S G1T\nR3X R4X B3X Y1T B2O G1S Y2T",
    "Start again from the left (sample 1)": "R4S B3O\nR3X B1T B2T R1X B3X B1X Y4O",
    "A long pile from left to right (sample 2)": "R4S B3O\nR4X B4X B3X B3T G3T G1T R1O",
    "The piles use different cards (sample 3)": "B1T B2T\nG1O B1O R1T B4T G4O R4O R1X",
    "The first card, not the best card (sample 4)": "G3S Y4T\nR3S G1O B4X G2S Y4S G3T G3X",
    "The pile ends early (sample 5)": "B1S Y4O\nB4O Y3O R4X B2X G2X Y3T R3S",
    "Both piles use the same cards (sample 6)": "G2T G3X\nY1S G4S B4S G2S R1T G2X Y2T",
    "Nothing can be played": "R1X G2O\nB3S B4T Y3T Y4S B3T Y3S B4S",
    "A card may fit later": "R1X B4T\nR2O R2X G3S Y3S G3O Y1S G1T",
    "Each pile starts from the full hand": "G1X G2S\nR3T G2O G3S G1O R2T R3S R1X",
    "Pile 1 wins if the piles are equal": "R1X B4T\nR2X B3T G1O Y2S G2O Y1S G3S",
}


@cache
def cards_that_fit(top: Card) -> Cards:
    return [card for card in DECK if fits(card, top)]


def random_deal(random: Random, fit_chance: float) -> Input:
    """2 + 7 cards. With chance `fit_chance`, a card is chosen to fit one of the two before it."""
    cards = random.sample(DECK, 2)
    while len(cards) < 2 + 7:
        card = random.choice(DECK)
        earlier_card = random.choice(cards[-2:])
        if random.random() < fit_chance:
            card = random.choice(cards_that_fit(earlier_card))
        if card not in cards:
            cards.append(card)
    shuffled_hand = random.sample(cards[2:], 7)
    return Input(cards[:2], shuffled_hand)


def cards_played(deal: Input) -> list[int]:
    """How many cards from the hand go on each pile."""
    return [len(build_pile(first, deal.hand)) - 1 for first in deal.face_up]


def random_input(random: Random) -> Input:
    """A deal in which both piles grow, and one of them by three cards or more."""
    while True:
        deal = random_deal(random, fit_chance=0.6)
        fewer, more = sorted(cards_played(deal))
        if fewer >= 1 and more >= 3:
            return deal


def fair_inputs(random: Random, sizes: range) -> list[Input]:
    cards = random.sample(DECK, 2 + 7)
    return [Input(cards[:2], cards[2 : 2 + size]) for size in sizes]


def way_of(own: Cards, puzzles: Cards) -> int:
    if len(own) == len(puzzles):
        return 2
    return 0 if len(own) > len(puzzles) else 1


EXAMPLES = Examples(origin=ORIGIN, rules=RULES, presets=PRESETS, random_input=random_input)
SAMPLING = Sampling(
    inputs=fair_inputs,
    size_name="cards in the hand",
    largest="games with 2 face-up cards and 7 cards in the hand",
    solve=solve_with_rules,
    ways=("a longer pile", "a shorter pile", "other cards, same length"),
    way_of=way_of,
)
