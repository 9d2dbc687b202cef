"""Uno Duo's known mistakes, as functions that can be run."""

from collections.abc import Callable, Iterator
from functools import partial

from puzzlelib.core.task import Mistake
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


MISTAKES = (
    Mistake(
        "one-pass",
        "A card that was turned down earlier never gets a second chance. Where should the "
        "search start after a card is played?",
        [partial(longer, build=one_pass), partial(longer, build=one_skipping_pass)],
        "Went along the hand once, and did not look again from the far left.",
    ),
    Mistake(
        "longest-chain",
        "It finds the longest pile that could be built. Do the rules let a player choose "
        "between two cards that fit?",
        [longest_chain],
        "Chose the cards that make the longest pile, not the leftmost that fits.",
        also=is_longest_chain,
    ),
    Mistake(
        "shared-hand",
        "Pile 2 lacks the cards that pile 1 used. What is in the hand when pile 2 starts?",
        [shared_hand],
        "Built pile 2 from only the cards that pile 1 left over.",
    ),
    Mistake(
        "tie-to-pile-2",
        "Both piles are built well. Which should win when they are equally long?",
        [tie_to_pile_2],
        "Gave a tie to pile 2.",
    ),
    Mistake(
        "any-trait",
        "It plays cards that have too little in common. How many traits must agree?",
        [any_trait, partial(any_trait, enough=(1,))],
        "Played a card with only one trait in common.",
    ),
    Mistake(
        "nothing-when-stuck",
        "There is no answer when no card can be played. Is a pile ever empty?",
        [nothing_when_stuck],
    ),
    Mistake(
        "face-up-left-out",
        "The right cards are played, but the pile is one short. What lies at its bottom?",
        [lambda face_up, hand: longer(face_up, hand)[1:]],
        "Left the face-up card out of the answer.",
    ),
)
