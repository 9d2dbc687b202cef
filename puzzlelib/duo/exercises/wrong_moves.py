"""Finding the first wrong value in a run of Uno Duo that gave a wrong answer."""

from collections.abc import Iterator

from puzzlelib.classroom.model.moments import (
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
from puzzlelib.duo.walkthrough.steps import shared


def find_wrong_move(run: Run, deal: Input, answer: Cards, _record: object) -> WrongMove | None:
    piles = [build_pile(card, deal.hand) for card in deal.face_up]
    for true in piles:
        if 0 < common_start_length(answer, true) < len(answer):
            return wrong_card(run, deal, answer, true)
    right = max(piles, key=len)
    versions = [found for found in piles_in(run, deal) if found[2][0] == right[0]]
    if not versions:
        return None
    at, name, built = max(versions, key=lambda version: len(version[2]))
    if built == right:
        return wrong_choice(run, answer, right)
    if common_start_length(built, right) < len(built):
        return wrong_card(run, deal, built, right)
    loop_end, stored = where_finished(run, at, name) if name else (None, at)
    end = stored or loop_end
    if loop_end and run[loop_end].heads_for_loop:  # It ends by itself, with no test for a fit.
        end = loop_end
    if end is None or (name and not contains([run[end].after[name]], built)):
        return None
    return WrongMove(
        end, f"leaves the pile as {short_text(built)}, but {right[len(built)]} still fits."
    )


def blame_fits(run: Run, deal: Input, answer: list[bool], _record: object) -> WrongMove:
    card, top = deal.hand[0], deal.face_up[0]
    return WrongMove(
        len(run) - 1, f"returns {answer[0]} for {card} on {top}, but {shared(card, top)}."
    )


def piles_in(run: Run, deal: Input) -> Iterator[tuple[int, str, Cards]]:
    """Each new list that is a face-up card and then other cards, with its moment and variable."""
    for at, moment in enumerate(run):
        made = {"": moment.value} if moment.kind == "return" else moment.changes
        for name, value in made.items():
            if isinstance(value, dict):
                value = list(value.values())
            if not isinstance(value, list):
                continue
            for part in [value, *value]:
                starts_well = isinstance(part, list) and part and part[0] in deal.face_up
                if starts_well and all(card in deal.hand for card in part[1:]):
                    yield at, name, part


def wrong_card(run: Run, deal: Input, pile: Cards, true: Cards) -> WrongMove | None:
    """The line that made the first list in which the pile has its first wrong card."""
    good = common_start_length(pile, true)
    top, card = pile[good - 1], pile[good]
    for at, _, built in piles_in(run, deal):
        if built[: good + 1] != pile[: good + 1]:
            continue
        played = variable_holding(
            run[at], built[1:]
        )  # Some solutions add the face-up card at the end.
        longer = [
            i for i in changes_to(run, at, played) if run[i].after[played] == pile[1 : good + 1]
        ]
        if card in pile[:good]:
            why = "it is in the pile already"
        elif fits(card, top):
            why = f"{true[good]} is the first card that fits"
        else:
            why = shared(card, top)
        return WrongMove(longer[0] if longer else at, f"puts {card} on {top}, but {why}.")
    return None


def wrong_choice(run: Run, answer: Cards, right: Cards) -> WrongMove:
    """The right pile was built. The line that chose another is the return, or an assignment."""
    at, verb = len(run) - 1, "returns"
    if changes := changes_to(run, at, variable_holding(run[at], answer)):
        last = run[changes[-1]]
        if right in last.before.values() and variable_holding(last, answer):
            at, verb = changes[-1], "keeps"
    return WrongMove(
        at, f"{verb} {short_text(answer)}, but it had built the right pile, {short_text(right)}."
    )
