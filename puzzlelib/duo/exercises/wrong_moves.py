"""Finding the first wrong value in a run of Uno Duo that gave a wrong answer."""

from collections.abc import Iterator
from typing import NamedTuple

from puzzlelib.classroom.model.moments import (
    Moment,
    Run,
    WrongMove,
    changes_to,
    contains,
    short_text,
    variable_holding,
    where_finished,
)
from puzzlelib.core.wording import common_start_length
from puzzlelib.duo.algorithm import Cards, fits
from puzzlelib.duo.plain import build_pile
from puzzlelib.duo.text import Input
from puzzlelib.duo.walkthrough.steps import same_parts_text


class SeenPile(NamedTuple):
    """A pile that the student's code held at some moment of its run."""

    at: int
    variable: str  # The variable that is or contains the pile. It is "" for a returned value.
    cards: Cards


def find_wrong_move(run: Run, deal: Input, answer: Cards, _record: object) -> WrongMove | None:
    """Finds where the code played a wrong card, chose the wrong pile, or ended a pile too soon."""
    right_piles = [build_pile(first, deal.hand) for first in deal.face_up]
    for right_pile in right_piles:
        if has_wrong_card(answer, right_pile):
            return wrong_card(run, deal, answer, right_pile)

    # The answer does not show the fault, so look at how far the code got with the winning pile.
    right = max(right_piles, key=len)
    attempts = [pile for pile in piles_in(run, deal) if pile.cards[0] == right[0]]
    if not attempts:
        return None
    longest = max(attempts, key=lambda pile: len(pile.cards))
    if longest.cards == right:
        return wrong_choice(run, answer, right)
    if has_wrong_card(longest.cards, right):
        return wrong_card(run, deal, longest.cards, right)
    return ended_too_soon(run, longest, right)


def wrong_move_in_fits(run: Run, deal: Input, answer: list[bool], _record: object) -> WrongMove:
    """The wrong move in my_fits is always its return."""
    card = deal.hand[0]
    top = deal.face_up[0]
    does = f"returns {answer[0]} for {card} on {top}, but {same_parts_text(card, top)}."
    return WrongMove(len(run) - 1, does)


def has_wrong_card(pile: Cards, right: Cards) -> bool:
    """Does a pile start with the same card as the right pile, but then have a different one?"""
    return 0 < common_start_length(pile, right) < len(pile)


def is_pile(value: object, deal: Input) -> bool:
    """Is a value a list of a face-up card, and then any cards from the hand?"""
    if not isinstance(value, list) or not value:
        return False
    return value[0] in deal.face_up and all(card in deal.hand for card in value[1:])


def new_values(moment: Moment) -> dict[str, object]:
    """What a moment returns, under the name "", or else the variables that it changes."""
    if moment.kind == "return":
        return {"": moment.value}
    return moment.changes


def piles_in(run: Run, deal: Input) -> Iterator[SeenPile]:
    """Every pile that the code made, in order. A pile may be inside a list or a dict."""
    for at, moment in enumerate(run):
        for variable, value in new_values(moment).items():
            if isinstance(value, dict):
                value = list(value.values())
            if not isinstance(value, list):
                continue
            for candidate in [value, *value]:
                if is_pile(candidate, deal):
                    yield SeenPile(at, variable, candidate)


def wrong_card(run: Run, deal: Input, pile: Cards, right: Cards) -> WrongMove | None:
    """The line that played the first card in which `pile` differs from the right pile."""
    i = common_start_length(pile, right)
    card = pile[i]
    top = pile[i - 1]
    at = when_made(run, deal, pile[: i + 1])
    if at is None:
        return None
    if card in pile[:i]:
        why = "it is in the pile already"
    elif fits(card, top):
        why = f"{right[i]} is the first card that fits"
    else:
        why = same_parts_text(card, top)
    return WrongMove(at, f"puts {card} on {top}, but {why}.")


def when_made(run: Run, deal: Input, start: Cards) -> int | None:
    """The first moment at which the code had a pile that starts with these cards."""
    for pile in piles_in(run, deal):
        if pile.cards[: len(start)] != start:
            continue
        # Some solutions collect the played cards first, and add the face-up card afterwards.
        played = variable_holding(run[pile.at], pile.cards[1:])
        for at in changes_to(run, pile.at, played):
            if run[at].after[played] == start[1:]:
                return at
        return pile.at
    return None


def wrong_choice(run: Run, answer: Cards, right: Cards) -> WrongMove:
    """The line that chose the wrong pile, in a run that had built the right one."""
    end = len(run) - 1
    fault = f"{short_text(answer)}, but it had built the right pile, {short_text(right)}."
    changes = changes_to(run, end, variable_holding(run[end], answer))
    if changes:
        # A line such as `best = pile` made the choice, if the right pile was in a variable then.
        last_change = run[changes[-1]]
        if right in last_change.before.values() and variable_holding(last_change, answer):
            return WrongMove(changes[-1], f"keeps {fault}")
    return WrongMove(end, f"returns {fault}")


def ended_too_soon(run: Run, pile: SeenPile, right: Cards) -> WrongMove | None:
    """The line at which the code stopped building a pile that is only the start of `right`."""
    next_card = right[len(pile.cards)]
    does = f"leaves the pile as {short_text(pile.cards)}, but {next_card} still fits."
    if not pile.variable:  # The pile was returned at that moment.
        return WrongMove(pile.at, does)

    loop_end, stored = where_finished(run, pile.at, pile.variable)
    if loop_end is not None and run[loop_end].is_for_line:
        end = loop_end  # A `for` loop ran out of cards, with no test of whether one still fits.
    elif stored is not None:
        end = stored
    elif loop_end is not None:
        end = loop_end
    else:
        return None
    value = run[end].after[pile.variable]
    if value == pile.cards or contains(value, pile.cards):  # It still holds the same pile.
        return WrongMove(end, does)
    return None
