"""Uno Duo's input and output: reading, checking and writing them."""

from itertools import permutations
from typing import NamedTuple

from puzzlelib.core.errors import InputError, as_list, quote
from puzzlelib.core.reader import Lines, items
from puzzlelib.core.wording import join_with_spaces
from puzzlelib.duo.algorithm import DECK, TRAITS, Card, Cards

WRAPPED = r"""(\[[^][]*\]|["'“‘][^"'“”‘’]*["'”’])"""  # In brackets or in quotes.
ONE_LINE = rf"\(?{WRAPPED}[\s,;]*{WRAPPED}\)?"


class Input(NamedTuple):
    face_up: Cards
    hand: Cards


def parse(text: str) -> Input:
    """Read two lines: the face-up cards, then the hand."""
    lines = Lines(text, "R4S B3O / R3X B1T B2T R1X B3X B1X Y4O")
    lines.regroup(ONE_LINE, most=1)
    first = lines.take("the face-up cards")
    second = lines.take("the hand")
    if len(items(first.text)) > 2:
        raise first.misplaced(f"{quote(first.text)} is past the limit of 2 face-up cards.")
    deal = checked(items(first.text), items(second.text), first.place, second.place)
    lines.finish("Remove it, or put the whole hand on one line")
    return deal


def validate(face_up: object, hand: object) -> Input:
    return checked(face_up, hand, "face_up", "hand")


def checked(face_up: object, hand: object, first: str, second: str) -> Input:
    """A legal deal. Errors call its two parts `first` and `second`."""
    deal = Input(
        cards(face_up, first, 2, "Give one or two face-up cards."),
        cards(hand, second, len(DECK) - 1, "A hand holds from 1 card up to the rest of the deck."),
    )
    seen = set()
    for place, part in zip((first, second), deal, strict=True):
        for card in part:
            if card in seen:
                raise InputError(
                    f"{place}: {card} is repeated, but the deck has only one. Change one of them."
                )
            seen.add(card)
    return deal


def cards(values: object, place: str, most: int, fix: str) -> Cards:
    found = as_list(values, place, '["R4S", "B3O"]', most)
    result = [as_card(value, place) for value in found]
    if not result:
        raise InputError(f"{place}: there are no cards. {fix}")
    if len(result) > most:
        raise InputError(
            f"{place}: {quote(join_with_spaces(result))} is past the limit of {most}. {fix}"
        )
    return result


def as_card(value: object, place: str) -> Card:
    card = value.strip().upper() if isinstance(value, str) and value.isascii() else ""
    if card not in DECK:
        raise InputError(f"{place}: {quote(value)} is not a card. {advice(card)}")
    return card


def advice(typo: str) -> str:
    """
    >>> advice("4RS"), advice("R5S")
    ('Did you mean R4S?', 'Its number must be one of 1 2 3 4.')
    """
    if len(typo) != 3:
        return "Write its colour, number and symbol together, like R4S, with spaces between cards."
    for guess in map("".join, permutations(typo.translate(str.maketrans("0IL", "O11")))):
        if guess in DECK:
            return f"Did you mean {guess}?" + " It has the letter O, not a zero." * ("0" in typo)
    return " ".join(
        f"Its {trait} must be one of {' '.join(letters)}."
        for letter, (trait, letters) in zip(typo, TRAITS.items(), strict=True)
        if letter not in letters
    )


def note(deal: Input) -> str:
    """One face-up card is the contest's Junior division, and needs no note."""
    return (
        "" if len(deal.hand) == 7 else "This is outside the contest's limits (7 cards in the hand)."
    )


def broken_rule(deal: Input) -> str:
    return "" if [*map(len, deal)] == [2, 7] else "there are 2 face-up cards, and 7 in the hand"


def write(deal: Input) -> str:
    return f"{join_with_spaces(deal.face_up)}\n{join_with_spaces(deal.hand)}\n"


def output(pile: Cards) -> str:
    return join_with_spaces(pile) + "\n"
