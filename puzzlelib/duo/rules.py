"""Uno Duo with a user's own `fits`, `leftmost` or `best`."""

from puzzlelib.core.rules import Impossible, Rules, index_of_best
from puzzlelib.duo import plain
from puzzlelib.duo.algorithm import Card, Cards
from puzzlelib.duo.text import Input


def solve_with_rules(deal: Input, rules: Rules) -> Cards:
    piles = []
    for first in deal.face_up:
        pile = [first]
        hand = list(deal.hand)
        while card := next_card(hand, pile[-1], rules):
            pile.append(card)
            hand.remove(card)
        piles.append(pile)
    if "best" in rules:
        return piles[index_of_best(rules["best"], piles)]
    return max(piles, key=len)


def next_card(hand: Cards, top: Card, rules: Rules) -> Card | None:
    if "leftmost" in rules:  # Only our `leftmost` calls `fits`.
        return rules["leftmost"].call(check_card, hand, top)
    if "fits" not in rules:
        return plain.leftmost(hand, top)
    for card in hand:
        if rules["fits"].call(check_fit, card, top):
            return card
    return None


def check_fit(result: object, card: Card, top: Card) -> bool:
    if result not in (True, False):
        raise Impossible("Return True or False, with no quotes.")
    return bool(result)


def check_card(result: Card | None, hand: Cards, top: Card) -> Card | None:
    if result is not None and result not in hand:
        raise Impossible("Return a card that is in the hand, or None.")
    return result
