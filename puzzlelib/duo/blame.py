"""Finding the first wrong value in a run of Uno Duo that gave a wrong answer."""

from collections.abc import Iterator

from puzzlelib.core.moments import Blame, Run, history, holds, left_at, source, text
from puzzlelib.core.wording import common
from puzzlelib.duo.algorithm import Cards, fits
from puzzlelib.duo.plain import build_pile
from puzzlelib.duo.steps import shared
from puzzlelib.duo.text import Input


def blame(run: Run, deal: Input, answer: Cards, _record: object) -> Blame | None:
    piles = [build_pile(card, deal.hand) for card in deal.face_up]
    for true in piles:
        if 0 < common(answer, true) < len(answer):
            return wrong_card(run, deal, answer, true)
    right = max(piles, key=len)
    versions = [found for found in piles_in(run, deal) if found[2][0] == right[0]]
    if not versions:
        return None
    at, name, built = max(versions, key=lambda version: len(version[2]))
    if built == right:
        return wrong_choice(run, answer, right)
    if common(built, right) < len(built):
        return wrong_card(run, deal, built, right)
    loop_end, stored = left_at(run, at, name) if name else (None, at)
    end = stored or loop_end
    if loop_end and run[loop_end].heads_for_loop:  # It ends by itself, with no test for a fit.
        end = loop_end
    if end is None or (name and not holds([run[end].after[name]], built)):
        return None
    return Blame(end, f"leaves the pile as {text(built)}, but {right[len(built)]} still fits.")


def blame_fits(run: Run, deal: Input, answer: list[bool], _record: object) -> Blame:
    card, top = deal.hand[0], deal.face_up[0]
    return Blame(len(run) - 1, f"returns {answer[0]} for {card} on {top}, but {shared(card, top)}.")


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


def wrong_card(run: Run, deal: Input, pile: Cards, true: Cards) -> Blame | None:
    """The line that made the first list in which the pile has its first wrong card."""
    good = common(pile, true)
    top, card = pile[good - 1], pile[good]
    for at, _, built in piles_in(run, deal):
        if built[: good + 1] != pile[: good + 1]:
            continue
        played = source(run[at], built[1:])  # Some solutions add the face-up card at the end.
        longer = [i for i in history(run, at, played) if run[i].after[played] == pile[1 : good + 1]]
        if card in pile[:good]:
            why = "it is in the pile already"
        elif fits(card, top):
            why = f"{true[good]} is the first card that fits"
        else:
            why = shared(card, top)
        return Blame(longer[0] if longer else at, f"puts {card} on {top}, but {why}.")
    return None


def wrong_choice(run: Run, answer: Cards, right: Cards) -> Blame:
    """The right pile was built. The line that chose another is the return, or an assignment."""
    at, verb = len(run) - 1, "returns"
    if changes := history(run, at, source(run[at], answer)):
        last = run[changes[-1]]
        if right in last.before.values() and source(last, answer):
            at, verb = changes[-1], "keeps"
    return Blame(at, f"{verb} {text(answer)}, but it had built the right pile, {text(right)}.")
