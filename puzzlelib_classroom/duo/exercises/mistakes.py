"""Uno Duo's known mistakes, as functions that can be run.

`partial(f, build=g)` is the function `f`, with its argument `build` already set to `g`.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from puzzlelib.core.events import outcome
from puzzlelib.duo.algorithm import Card, Cards, agreements, fits, leftmost, longer_pile
from puzzlelib.duo.plain import build_pile, suspect
from puzzlelib_classroom.model.task import Mistake


def without(cards: Sequence[Card], unwanted: Card) -> Cards:
    return [card for card in cards if card != unwanted]


def longer(face_up: Cards, hand: Cards, build: Callable[..., Cards] = build_pile) -> Cards:
    """The longer pile, chosen correctly. A mistake may give another way to `build` a pile."""
    piles = [build(first, hand) for first in face_up]
    return max(piles, key=len)


def one_pass(first: Card, hand: Cards) -> Cards:
    pile = [first]
    for card in hand:
        if fits(card, pile[-1]):
            pile.append(card)
    return pile


def one_skipping_pass(first: Card, hand: Cards) -> Cards:
    """Removing from a list while looping over it also skips the card after each one played."""
    pile = [first]
    hand = list(hand)
    for card in hand:
        if fits(card, pile[-1]):
            pile.append(card)
            hand.remove(card)
    return pile


def chains(first: Card, hand: Cards) -> Iterator[Cards]:
    """Every pile that could be built if any card that fits could be played, not only the first."""
    yield [first]
    for card in hand:
        if fits(card, first):
            for rest in chains(card, without(hand, card)):
                yield [first, *rest]


def longest_chain(face_up: Cards, hand: Cards) -> Cards:
    longest_on_each = [max(chains(first, hand), key=len) for first in face_up]
    return max(longest_on_each, key=len)


def is_longest_chain(answer: Cards, face_up: Cards, hand: Cards) -> bool:
    """Is the answer one of the longest chains? A student's search may keep any of them."""
    is_chain = any(answer in chains(first, hand) for first in face_up)
    return is_chain and len(answer) == len(longest_chain(face_up, hand))


def wrong_number_of_parts(face_up: Cards, hand: Cards, accepted: tuple[int, ...]) -> Cards:
    """A card's parts are its colour, number and symbol. The name "any-trait" calls them traits.

    This plays a card if the number of parts that are the same is in `accepted`.
    """

    def wrong_fits(card: Card, top: Card) -> bool:
        return agreements(card, top) in accepted

    return outcome(longer_pile(face_up, hand, find=partial(leftmost, fits=wrong_fits)))


def nothing_when_stuck(face_up: Cards, hand: Cards) -> Cards:
    pile = longer(face_up, hand)
    return pile if len(pile) > 1 else []


ANY_TRAIT_HINT = (
    "It accepts a card that has only one part the same. How many parts must be the same?"
)
# A mistake here is also a mistake in my_pile, unless NEED_TWO_PILES names it. List a new one in
# docs/checker.md too. With `on_paper`, the worksheets' key lists it, so some problem must show it.
NEED_TWO_PILES = ("shared-hand", "tie-to-pile-2")
MISTAKES = (
    Mistake(
        name="one-pass",
        hint="Your code never tests a card for a second time. Where should the search start "
        "after you play a card?",
        versions=[partial(longer, build=one_pass), partial(longer, build=one_skipping_pass)],
        on_paper="Went through the hand only once, and did not start again from the left.",
    ),
    Mistake(
        name="longest-chain",
        hint="It finds the longest pile that is possible. If two cards fit, which one must "
        "you play?",
        versions=[longest_chain],
        on_paper="Chose the cards that make the longest pile, not the first card that fits.",
        could_give=is_longest_chain,
    ),
    Mistake(
        name="shared-hand",
        hint="Your pile 2 misses the cards that pile 1 used. Which cards should it have?",
        versions=[suspect],  # The lesson's bug hunt has this mistake.
        on_paper="Built pile 2 from only the cards that pile 1 did not use.",
    ),
    Mistake(
        name="tie-to-pile-2",
        hint="Both piles are right. Which one is the answer when they have the same length?",
        versions=[lambda face_up, hand: longer(face_up[::-1], hand)],
        on_paper="Chose pile 2 when the piles had the same length.",
    ),
    Mistake(
        name="any-trait",
        hint=ANY_TRAIT_HINT,
        versions=[
            partial(wrong_number_of_parts, accepted=(1, 2)),
            partial(wrong_number_of_parts, accepted=(1,)),
        ],
        on_paper="Played a card with only one part the same.",
    ),
    Mistake(
        name="nothing-when-stuck",
        hint="It gives no pile when no card fits. Which card is always in the pile?",
        versions=[nothing_when_stuck],
    ),
    Mistake(
        name="face-up-left-out",
        hint="It plays the right cards, but one card is missing. Which card starts the pile?",
        versions=[lambda face_up, hand: longer(face_up, hand)[1:]],
        on_paper="Did not put the face-up card in the answer.",
    ),
)

# Mistakes in my_fits. The checker holds every answer as a list, so these give [True] or [False].
FITS_MISTAKES = (
    Mistake(
        name="any-trait",
        hint=ANY_TRAIT_HINT,
        versions=[
            lambda card, top: [agreements(card, top) >= 1],
            lambda card, top: [agreements(card, top) == 1],
        ],
    ),
    Mistake(
        name="one-pair-only",
        hint="It always tests the same two parts. Which other two parts could be the same?",
        versions=[
            lambda card, top: [card[1] == top[1] and card[2] == top[2]],
            lambda card, top: [card[0] == top[0] and card[2] == top[2]],
            lambda card, top: [card[0] == top[0] and card[1] == top[1]],
        ],
    ),
)


def with_one_pile(mistake: Mistake) -> Mistake:
    """The same mistake, in a function that takes one face-up card in place of a list."""

    def call_with_list(version: Callable[..., Cards], first: Card, hand: Cards) -> Cards:
        return version([first], hand)

    versions = [partial(call_with_list, version) for version in mistake.versions]
    # `could_give` needs no change: it gets the whole input, where the card is still in a list.
    return replace(mistake, versions=versions)


# Mistakes in my_pile: all but those that need two piles.
PILE_MISTAKES = tuple(
    with_one_pile(mistake) for mistake in MISTAKES if mistake.name not in NEED_TWO_PILES
)
