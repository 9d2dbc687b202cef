"""The deals that the checker tries, and how it shrinks one. Each has 2 + 7 different cards."""

from collections.abc import Iterator
from random import Random

from puzzlelib.core.events import outcome
from puzzlelib.core.task import Task
from puzzlelib.duo.algorithm import DECK, Card, Cards, longer_pile
from puzzlelib.duo.blame import blame
from puzzlelib.duo.examples import NEIGHBOURS, random_deal
from puzzlelib.duo.mistakes import MISTAKES, pile_on
from puzzlelib.duo.text import Input, objection, write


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
    objection=objection,
    exhaustive=exhaustive,
    random=random_deals,
    size=size,
    smaller=smaller,
    mistakes=MISTAKES,
    blame=blame,
)
