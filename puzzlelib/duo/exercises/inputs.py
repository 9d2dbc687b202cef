"""The deals that the checker tries, and how it shrinks one. Each has 2 + 7 different cards."""

from collections.abc import Iterator
from random import Random

from puzzlelib.classroom.model.task import Helper, Task
from puzzlelib.core.events import outcome
from puzzlelib.duo import plain
from puzzlelib.duo.algorithm import DECK, Card, Cards, agreements, longer_pile
from puzzlelib.duo.exercises.mistakes import MISTAKES, pile_on
from puzzlelib.duo.exercises.wrong_moves import find_wrong_move
from puzzlelib.duo.text import Input, broken_rule, parse, write
from puzzlelib.duo.walkthrough.presets import NEIGHBOURS, random_deal

SCORED = (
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
PAIRS = [("R1X", "R2X"), ("R1X", "G2O")]
HAND = ["G4O", "R2X", "B3T"]


def first_fit(top: Card, hand: Cards) -> Card | None:
    """Learners give the arguments of `leftmost` in either order."""
    return plain.leftmost(hand, top)


HELPERS = (
    Helper(plain.fits, "says whether a card fits", PAIRS),
    Helper(agreements, "counts the parts that are the same in two cards", PAIRS),
    Helper(plain.leftmost, "finds the next card", [(HAND, "R1X"), (HAND, "B1T")]),
    Helper(first_fit, "finds the next card", [("R1X", HAND), ("B1T", HAND)]),
    Helper(plain.build_pile, "builds one pile", [("R1X", HAND), ("B1T", HAND)]),
)


def idle(cards: Cards) -> list[Card]:
    """The rest of the deck, starting with the cards that fit fewest of these."""
    return sorted(
        (c for c in DECK if c not in cards), key=lambda c: len({*cards}.intersection(NEIGHBOURS[c]))
    )


def exhaustive() -> Iterator[Input]:
    """Every card of the deck tried on each pile, among cards that take no part."""
    for top in ("R1X", "B4T"):
        for i, card in enumerate(other for other in DECK if other != top):
            other, *hand = idle([top, card])[:7]
            hand.insert(i % 7, card)
            yield Input([top, other] if top == "R1X" else [other, top], hand)


def random_deals(random: Random) -> Iterator[Input]:
    """From uniform deals, where little fits, to deals where every card can be played."""
    for i in range(1200):
        yield random_deal(random, i % 6 / 5)


def size(deal: Input) -> tuple[int, ...]:
    """Cards played; then the pairs that fit, since each is a distraction."""
    face_up, hand = deal
    lengths, cards = [len(pile_on(card, hand)) for card in face_up], {*face_up, *hand}
    return (
        sum(lengths),
        max(lengths),
        sum(len(cards.intersection(NEIGHBOURS[card])) for card in cards),
    )


def smaller(deal: Input) -> Iterator[Input]:
    face_up, hand = deal
    cards = face_up + hand
    for i, card in enumerate(cards):
        spare = [other for other in idle(cards[:i] + cards[i + 1 :]) if other != card]
        for other in spare[:2]:
            changed = [*cards[:i], other, *cards[i + 1 :]]
            yield Input(changed[:2], changed[2:])
    for pile in (0, 1):  # Start a pile one card further on.
        for card in pile_on(face_up[pile], hand)[1:2]:
            swap = {face_up[pile]: card, card: idle(cards)[0]}
            yield Input(*([swap.get(c, c) for c in part] for part in (face_up, hand)))


TASK = Task(
    parameters=Input._fields,
    returns="a list of cards, like ['G3S', 'R3S']",
    items=DECK,
    solve=lambda deal: outcome(longer_pile(*deal)),
    write=write,
    broken_rule=broken_rule,
    exhaustive=exhaustive,
    random=random_deals,
    size=size,
    smaller=smaller,
    mistakes=MISTAKES,
    find_wrong_move=find_wrong_move,
    scored_inputs=lambda: [parse(text) for text in SCORED],
    solvers=frozenset({"longer_pile", "build_pile", "pile_on"}),
    helpers=HELPERS,
    has_text_form=True,
)
