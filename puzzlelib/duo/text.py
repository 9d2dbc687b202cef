"""Uno Duo's input and output: reading, checking and writing them."""

from itertools import permutations
from typing import NamedTuple

from puzzlelib.core.errors import InputError, as_list, quote
from puzzlelib.core.reader import Lines, items
from puzzlelib.core.wording import join_with_spaces
from puzzlelib.duo.algorithm import CARD_PARTS, DECK, Card, Cards

# A deal may be on one line, if its two lists are in brackets or quotes: ["R4S"], ["R3X", "B1T"]
IN_BRACKETS = r"\[[^][]*\]"
IN_QUOTES = r"""["'“‘][^"'“”‘’]*["'”’]"""
ONE_LIST = f"({IN_BRACKETS}|{IN_QUOTES})"
DEAL_ON_ONE_LINE = rf"\(?{ONE_LIST}[\s,;]*{ONE_LIST}\)?"


class Input(NamedTuple):
    """A deal: the cards that one game starts with."""

    face_up: Cards
    hand: Cards


def parse(text: str) -> Input:
    """Read two lines: the face-up cards, then the hand."""
    lines = Lines(text, "R4S B3O / R3X B1T B2T R1X B3X B1X Y4O")
    lines.regroup(DEAL_ON_ONE_LINE, max_lines=1)
    first = lines.take("the face-up cards")
    second = lines.take("the hand")
    if len(items(first.text)) > 2:
        raise first.misplaced(f"{quote(first.text)} is past the limit of 2 face-up cards.")
    deal = validate(items(first.text), items(second.text), first.place, second.place)
    lines.finish("Remove it, or put the whole hand on one line")
    return deal


def validate(
    face_up: object, hand: object, face_up_place: str = "face_up", hand_place: str = "hand"
) -> Input:
    """A legal deal, or an InputError that starts with the place of the fault, such as "Line 2"."""
    face_up_cards = as_cards(face_up, face_up_place, 2, "Give one or two face-up cards.")
    hand_cards = as_cards(
        hand, hand_place, len(DECK) - 1, "A hand holds from 1 card up to the rest of the deck."
    )
    seen = set()
    for place, cards in [(face_up_place, face_up_cards), (hand_place, hand_cards)]:
        for card in cards:
            if card in seen:
                raise InputError(
                    f"{place}: {card} is repeated, but the deck has only one. Change one of them."
                )
            seen.add(card)
    return Input(face_up_cards, hand_cards)


def as_cards(values: object, place: str, most: int, advice: str) -> Cards:
    """A list of 1 to `most` cards. If there are too few or too many, the error gives `advice`."""
    cards = [as_card(value, place) for value in as_list(values, place, '["R4S", "B3O"]', most)]
    if not cards:
        raise InputError(f"{place}: there are no cards. {advice}")
    if len(cards) > most:
        raise InputError(
            f"{place}: {quote(join_with_spaces(cards))} is past the limit of {most}. {advice}"
        )
    return cards


def as_card(value: object, place: str) -> Card:
    card = ""
    if isinstance(value, str) and value.isascii():
        card = value.strip().upper()
    if card not in DECK:
        raise InputError(f"{place}: {quote(value)} is not a card. {advice_for_typo(card)}")
    return card


def advice_for_typo(typo: str) -> str:
    """How to correct text that is not a card.

    >>> advice_for_typo("4RS"), advice_for_typo("R5S")
    ('Did you mean R4S?', 'Its number must be one of 1 2 3 4.')
    """
    if len(typo) != 3:
        return "Write its colour, number and symbol together, like R4S, with spaces between cards."
    corrected = typo.replace("0", "O").replace("I", "1").replace("L", "1")  # These look alike.
    for letters in permutations(corrected):
        guess = "".join(letters)
        if guess in DECK:
            if "0" in typo:
                return f"Did you mean {guess}? It has the letter O, not a zero."
            return f"Did you mean {guess}?"
    sentences = []
    for i, (part, allowed) in enumerate(CARD_PARTS.items()):
        if typo[i] not in allowed:
            sentences.append(f"Its {part} must be one of {' '.join(allowed)}.")
    return " ".join(sentences)


def note(deal: Input) -> str:
    """A warning if a deal is outside the contest's limits. Otherwise it is empty."""
    # Only the hand is tested: the contest allows one face-up card (its Junior division) or two.
    if len(deal.hand) == 7:
        return ""
    return "This is outside the contest's limits (7 cards in the hand)."


def write(deal: Input) -> str:
    """A deal as the contest's input, which `parse` reads."""
    return f"{join_with_spaces(deal.face_up)}\n{join_with_spaces(deal.hand)}\n"


def output(pile: Cards) -> str:
    """An answer as the contest's output."""
    return join_with_spaces(pile) + "\n"
