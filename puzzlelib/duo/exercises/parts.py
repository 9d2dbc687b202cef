"""The two smaller exercises: whether a card fits, and one pile.

Each tests a deal with one face-up card, so that the player can show it.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import permutations

from puzzlelib.duo import plain
from puzzlelib.duo.algorithm import DECK
from puzzlelib.duo.exercises.inputs import TASK
from puzzlelib.duo.exercises.mistakes import FITS_MISTAKES, PILE_MISTAKES, without
from puzzlelib.duo.text import Input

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
PART = replace(TASK, broken_rule=lambda _: "", has_text_form=False)
FITS = replace(
    PART,
    name="my_fits",
    ours=plain.fits,
    parameters=("card", "top"),
    returns="True or False",
    items=(False, True),
    one_value=True,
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
    parameters=("first", "hand"),
    reduce_input=lambda deal: Input(deal.face_up[:1], deal.hand),
    arguments=lambda deal: (deal.face_up[0], deal.hand),
    may_change_arguments=False,  # The second pile needs the same hand.
    size=pile_size,
    smaller=smaller_piles,
    mistakes=PILE_MISTAKES,
    scored_inputs=scored_piles,
)
PARTS = (FITS, PILE)
