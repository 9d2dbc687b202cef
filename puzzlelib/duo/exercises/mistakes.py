"""Uno Duo's known mistakes, as functions that can be run."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from puzzlelib.classroom.model.task import Mistake
from puzzlelib.duo.algorithm import Card, Cards, agreements, fits


def pile_on(card: Card, hand: Cards, rule: Callable[[Card, Card], bool] = fits) -> Cards:
    for other in hand:
        if rule(other, card):
            return [card, *pile_on(other, [c for c in hand if c != other], rule)]
    return [card]


def longer(face_up: Cards, hand: Cards, build: Callable[[Card, Cards], Cards] = pile_on) -> Cards:
    return max((build(card, hand) for card in face_up), key=len)


def one_pass(card: Card, hand: Cards) -> Cards:
    pile = [card]
    for other in hand:
        if fits(other, pile[-1]):
            pile.append(other)
    return pile


def one_skipping_pass(card: Card, hand: Cards) -> Cards:
    """Removing from a list while looping over it also skips the card after each one played."""
    pile, hand = [card], list(hand)
    for other in hand:
        if fits(other, pile[-1]):
            pile.append(other)
            hand.remove(other)
    return pile


def chains(card: Card, hand: Cards) -> Iterator[Cards]:
    yield [card]
    for other in hand:
        if fits(other, card):
            yield from ([card, *rest] for rest in chains(other, [c for c in hand if c != other]))


def longest_chain(face_up: Cards, hand: Cards) -> Cards:
    return max((chain for card in face_up for chain in chains(card, hand)), key=len)


def is_longest_chain(answer: Cards, face_up: Cards, hand: Cards) -> bool:
    """Searches differ in which of several longest chains they keep."""
    legal = any(answer in chains(card, hand) for card in face_up)
    return legal and len(answer) == len(longest_chain(face_up, hand))


def shared_hand(face_up: Cards, hand: Cards) -> Cards:
    first = pile_on(face_up[0], hand)
    return max(first, pile_on(face_up[-1], [c for c in hand if c not in first]), key=len)


def tie_to_pile_2(face_up: Cards, hand: Cards) -> Cards:
    return longer(face_up[::-1], hand)


def any_trait(face_up: Cards, hand: Cards, enough: tuple[int, ...] = (1, 2)) -> Cards:
    return longer(face_up, hand, partial(pile_on, rule=lambda a, b: agreements(a, b) in enough))


def nothing_when_stuck(face_up: Cards, hand: Cards) -> Cards:
    pile = longer(face_up, hand)
    return pile if len(pile) > 1 else []


def one_part_missed(card: Card, top: Card, missed: int) -> list[bool]:
    return [all(card[i] == top[i] for i in range(3) if i != missed)]


ANY_TRAIT = "It accepts a card that has only one part the same. How many parts must be the same?"
MISTAKES = (
    Mistake(
        "one-pass",
        "Your code never tests a card for a second time. Where should the search start "
        "after you play a card?",
        [partial(longer, build=one_pass), partial(longer, build=one_skipping_pass)],
        "Went through the hand only once, and did not start again from the left.",
    ),
    Mistake(
        "longest-chain",
        "It finds the longest pile that is possible. If two cards fit, which one must you play?",
        [longest_chain],
        "Chose the cards that make the longest pile, not the first card that fits.",
        also=is_longest_chain,
    ),
    Mistake(
        "shared-hand",
        "Your pile 2 misses the cards that pile 1 used. Which cards should it have?",
        [shared_hand],
        "Built pile 2 from only the cards that pile 1 did not use.",
    ),
    Mistake(
        "tie-to-pile-2",
        "Both piles are right. Which one is the answer when they have the same length?",
        [tie_to_pile_2],
        "Chose pile 2 when the piles had the same length.",
    ),
    Mistake(
        "any-trait",
        ANY_TRAIT,
        [any_trait, partial(any_trait, enough=(1,))],
        "Played a card with only one part the same.",
    ),
    Mistake(
        "nothing-when-stuck",
        "It gives no pile when no card fits. Which card is always in the pile?",
        [nothing_when_stuck],
    ),
    Mistake(
        "face-up-left-out",
        "It plays the right cards, but one card is missing. Which card starts the pile?",
        [lambda face_up, hand: longer(face_up, hand)[1:]],
        "Did not put the face-up card in the answer.",
    ),
)
FITS_MISTAKES = (
    Mistake(
        "any-trait",
        ANY_TRAIT,
        [
            lambda card, top: [agreements(card, top) >= 1],
            lambda card, top: [agreements(card, top) == 1],
        ],
    ),
    Mistake(
        "one-pair-only",
        "It always tests the same two parts. Which other two parts could be the same?",
        [partial(one_part_missed, missed=i) for i in range(3)],
    ),
)


def with_one_pile(mistake: Mistake) -> Mistake:
    """The same mistake, in a function that takes one face-up card in place of a list."""

    def on_one(version: Callable[..., Cards], first: Card, hand: Cards) -> Cards:
        return version([first], hand)

    return replace(mistake, versions=[partial(on_one, version) for version in mistake.versions])


PILE_MISTAKES = tuple(
    with_one_pile(mistake)
    for mistake in MISTAKES
    if mistake.name not in ("shared-hand", "tie-to-pile-2")
)
