"""Uno Duo's three exercises: the deals that the checker tries, and how it makes one simpler.

Each deal of the main exercise has 2 face-up cards and 7 in the hand, as in the contest.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import permutations
from random import Random

from puzzlelib.core.wording import common_start_length, plural
from puzzlelib.duo import plain, solve_checked
from puzzlelib.duo.algorithm import DECK, Card, Cards
from puzzlelib.duo.text import Input, parse, write
from puzzlelib_classroom.duo.exercises.mistakes import (
    FITS_MISTAKES,
    MISTAKES,
    PILE_MISTAKES,
    without,
)
from puzzlelib_classroom.duo.walkthrough.presets import cards_that_fit, random_deal
from puzzlelib_classroom.model.task import Signature, Task

RETURNS = "a list of cards, like ['G3S', 'R3S']"
SCORED_DEALS = (
    # One card is played.
    "Y2X R3O\nG4O Y4X Y3T G2T B4O B1X G1O",
    "R3T G2S\nB2S G4X Y3S G1S R4X B1O R4O",
    "G4S Y3O\nB1T G4O B2X R3S B2T B1O B3T",
    "B3O R4X\nG2T Y3S R4S B2S G3S G2S G3T",
    # Two to six cards are played, from left to right.
    "G4O Y3T\nY1O G2O Y2X B3X G3O Y1X Y4X",
    "B4S R2O\nR2X B1T G1T R2S R4O R2T Y3T",
    "G1T G1X\nG2T R1X G2O Y3T G1O Y3X G3O",
    "Y1S R4T\nR4S R3S R2S Y4T R2O R2X G2S",
    "R1X B3X\nY1X Y2X Y2S Y4S G4T Y1S Y3S",
    # The search must start again from the far left.
    "B1O B3O\nY4T B3S Y3T Y3O B4S Y1S Y4S",
    "R3X R1S\nY4O G2T R3T G1T R1T R2O G4X",
    "B1O B4X\nB2X G2X G4X G4S B4T Y4X B2O",
    # The leftmost card does not make the longest pile.
    "G4T R2S\nB4T B4X B4O B4S G4S R1O R4O",
    "B4X R2O\nR1S G3S G1S Y3S Y2O R3S R1O",
    # Both piles need the same card.
    "R2O R2X\nB2T G2X G2O B3X Y2S G3O Y4X",
    "R1T Y4X\nB2O G1S G2T R4X R4T Y4T G3O",
    "B4T R2O\nR2T R4T B1O G1T G3S G4O R4X",
    # A tie. In the last one, nothing can be played.
    "R4T Y2O\nY1X Y3X B3X R4O B3O B1O Y2S",
    "R4X Y3S\nR2X R3S R2O R2T G4X B3S B2S",
    "G1T R3S\nB1S Y4X R4X Y2T Y2X Y1X B4X",
)


def broken_rule(deal: Input) -> str:
    """The contest's rule that a deal breaks, and what to change. It is "" for a fair test."""
    if len(deal.hand) != 7:
        verb = "Add" if len(deal.hand) < 7 else "Remove"
        return f"the hand has 7 cards. {verb} {plural(abs(7 - len(deal.hand)), 'card')}"
    if len(deal.face_up) != 2:
        return "there are 2 face-up cards. Add one"
    return ""


def count_fitting(top: Card, cards: set[Card]) -> int:
    """How many of the cards fit on `top`."""
    return len(cards.intersection(cards_that_fit(top)))


def spare_cards(used: Cards) -> Cards:
    """The rest of the deck, starting with the cards that fit the fewest of those that are used."""
    used_set = set(used)
    rest = [card for card in DECK if card not in used_set]
    return sorted(rest, key=lambda card: count_fitting(card, used_set))


def exhaustive() -> Iterator[Input]:
    """Every card tried on pile 1, and then on pile 2. Spare cards fill the rest of the deal."""
    for pile_index, top in enumerate(["R1X", "B4T"]):
        for i, card in enumerate(without(DECK, top)):
            spare = spare_cards([top, card])
            face_up = spare[:1]
            face_up.insert(pile_index, top)
            hand = spare[1:7]
            hand.insert(i % 7, card)  # So that every place in the hand is tried.
            yield Input(face_up, hand)


def random_deals(random: Random) -> Iterator[Input]:
    """1,200 deals: from fully random ones, where few cards fit, to ones where many do."""
    for _ in range(200):
        for fit_chance in (0, 0.2, 0.4, 0.6, 0.8, 1):
            yield random_deal(random, fit_chance)


def size(deal: Input) -> tuple[int, ...]:
    """A deal is simpler if its piles are shorter, and then if fewer of its cards fit each other."""
    lengths = [len(plain.build_pile(first, deal.hand)) for first in deal.face_up]
    cards = set(deal.face_up + deal.hand)
    fitting_pairs = sum(count_fitting(card, cards) for card in cards)
    return sum(lengths), max(lengths), fitting_pairs


def with_cards_replaced(deal: Input, replacements: dict[Card, Card]) -> Input:
    face_up = [replacements.get(card, card) for card in deal.face_up]
    hand = [replacements.get(card, card) for card in deal.hand]
    return Input(face_up, hand)


def smaller(deal: Input) -> Iterator[Input]:
    """Deals that may be simpler. Cards are replaced, not removed, so there are still 2 + 7."""
    cards = deal.face_up + deal.hand
    # Replace one card with a card that fits few of the others.
    for card in cards:
        spare = without(spare_cards(without(cards, card)), card)
        for new_card in spare[:2]:
            yield with_cards_replaced(deal, {card: new_card})
    # Start a pile from its second card.
    for first in deal.face_up:
        second = plain.leftmost(deal.hand, first)
        if second is not None:
            yield with_cards_replaced(deal, {first: second, second: spare_cards(cards)[0]})


def describe_difference(wrong: Cards, right: Cards) -> str:
    same = common_start_length(wrong, right)
    if same == 0:
        return f"The right pile starts with {right[0]}, and yours does not."
    next_card = right[same] if same < len(right) else "no more cards"
    return f"Your pile is right up to {right[same - 1]}. Then the rules play {next_card}."


TASK = Task(
    signature=Signature(Input._fields, RETURNS, DECK, has_text_form=True),
    solve=solve_checked,
    write=write,
    broken_rule=broken_rule,
    exhaustive=exhaustive,
    random=random_deals,
    size=size,
    smaller=smaller,
    mistakes=MISTAKES,
    describe_difference=describe_difference,
    ours=plain.solve,
    scored_inputs=lambda: [parse(text) for text in SCORED_DEALS],
    solvers=frozenset({"longer_pile", "build_pile", "solve_with_rules"}),
)


# The two smaller exercises: whether a card fits, and one pile.
# Each tests a deal with one face-up card, so that the player can show it.

SCORED_PAIRS = (  # Each is a card, and then the top card.
    # Two parts are the same: three times for each way.
    "R1X R1O", "G3S G3T", "B4O B4S",
    "Y2T Y4T", "R3O R1O", "G4X G2X",
    "B2S Y2S", "G1T R1T", "Y3X B3X",
    # One part is the same.
    "R2O R3S", "G4T G1X", "Y1S Y2O",
    "B3T Y3O", "R4X G4S", "G2O B2T",
    "Y4O R1O", "B1X G3X",
    # No part is the same.
    "R3T B2X", "G1S Y4O", "B4S R2T",
)  # fmt: skip


def every_pair() -> Iterator[Input]:
    """Every card on every other card. The deck has one of each, so none is tried on itself."""
    for top, card in permutations(DECK, 2):
        yield Input([top], [card])


def scored_pairs() -> list[Input]:
    pairs = [text.split() for text in SCORED_PAIRS]
    return [Input([top], [card]) for card, top in pairs]


def scored_piles() -> list[Input]:
    """The whole puzzle's tests, each with the face-up card of its winning pile."""
    return [Input(TASK.solve(deal)[:1], deal.hand) for deal in TASK.scored_inputs()]


def pile_size(deal: Input) -> tuple[int, ...]:
    """A deal is simpler if its hand is smaller, and then if its pile is shorter."""
    return len(deal.hand), len(TASK.solve(deal))


def smaller_piles(deal: Input) -> Iterator[Input]:
    """Deals with one card fewer in the hand. It is thrown away, or becomes the face-up card."""
    for card in deal.hand:
        rest = without(deal.hand, card)
        if rest:
            yield Input(deal.face_up, rest)
            yield Input([card], rest)


# Each part is a copy of the main exercise with some fields changed. It allows any number of cards.
PART = replace(TASK, broken_rule=lambda _: "")
FITS = replace(
    PART,
    name="my_fits",
    ours=plain.fits,
    signature=Signature(("card", "top"), "True or False", (False, True), one_value=True),
    reduce_input=lambda deal: Input(deal.face_up[:1], deal.hand[:1]),
    arguments=lambda deal: (deal.hand[0], deal.face_up[0]),
    solve=lambda deal: [plain.fits(deal.hand[0], deal.face_up[0])],
    exhaustive=every_pair,
    random=lambda _: [],  # Every pair is tried already.
    size=lambda _: (),  # No pair is simpler than another.
    smaller=lambda _: [],
    mistakes=FITS_MISTAKES,
    scored_inputs=scored_pairs,
    solvers=TASK.solvers | {"fits", "agreements"},
)
PILE = replace(
    PART,
    name="my_pile",
    ours=plain.build_pile,
    # The second pile needs the same hand, so this function may not change it.
    signature=Signature(("first", "hand"), RETURNS, DECK, may_change_arguments=False),
    reduce_input=lambda deal: Input(deal.face_up[:1], deal.hand),
    arguments=lambda deal: (deal.face_up[0], deal.hand),
    size=pile_size,
    smaller=smaller_piles,
    mistakes=PILE_MISTAKES,
    scored_inputs=scored_piles,
)
TASKS = (FITS, PILE, TASK)
