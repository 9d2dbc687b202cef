"""Finding the first wrong move in a run of Uno Duo that gave a wrong answer."""

from collections.abc import Iterator, Sequence

from puzzlelib.core.moments import Blame, Moment, appearance, inside, leaving, made, passed_over
from puzzlelib.core.wording import common, plural, spaced
from puzzlelib.duo.algorithm import DECK, Card, Cards, fits
from puzzlelib.duo.plain import build_pile
from puzzlelib.duo.steps import shared
from puzzlelib.duo.text import Input


def blame(run: Sequence[Moment], deal: Input, answer: Cards) -> Blame | None:
    piles = [build_pile(card, deal.hand) for card in deal.face_up]
    right = max(piles, key=len)
    for true in piles:
        if answer[:1] == true[:1] and common(answer, true) < len(answer):
            (other,) = [pile for pile in piles if pile is not true] or [true]
            built = max(versions(run, deal, other[0]), key=len, default=other)
            earlier = common(built, other) < len(built) and wrong_card(run, built, other)
            found = wrong_card(run, answer, true)
            return min(found, earlier) if found and earlier else found
    if (at := passed_over(run, right, answer)) is not None:
        verb = "returns" if run[at].kind == "return" else "keeps"
        why = f"but the pile {spaced(right)} was built, and is the answer"
        if answer in piles:
            why = (
                "but the other pile is longer"
                if len(answer) < len(right)
                else "but pile 1 wins a tie"
            )
        return Blame(at, f"{verb} {spaced(answer) or 'an empty list'}, {why}.")
    built = max(versions(run, deal, right[0]), key=len, default=right)
    if common(built, right) < len(built):
        return wrong_card(run, built, right)
    return early_end(run, built, right[len(built)]) if len(built) < len(right) else None


def versions(run: Sequence[Moment], deal: Input, first: Card) -> Iterator[Cards]:
    """The lists that look like the pile on `first`, and are not the face-up cards."""
    for value in (value for moment in run for value in made(moment)):
        starts = isinstance(value, list) and value[:1] == [first]
        if starts and all(card in DECK and card not in deal.face_up for card in value[1:]):
            yield value


def missing(moment: Moment, card: Card) -> str:
    """A card that fits is often passed over because it has gone from the hand."""
    lists = [value for value in inside(moment.before) if isinstance(value, list | tuple)]
    gone = lists and not any(card in value for value in lists)
    return f" {card} is in none of this function's lists." if gone else ""


def innermost(run: Sequence[Moment], at: int, pile: Cards, shortest: int) -> int:
    """A recursion may build a pile from the top down: go back to the call that made its end."""
    while len(pile) > shortest:
        pile = pile[1:]
        returns = [i for i in range(at) if run[i].kind == "return" and run[i].value == pile]
        if not returns or run[returns[-1]].function != run[at].function:
            break
        at = returns[-1]
    return at


def wrong_card(run: Sequence[Moment], pile: Cards, true: Cards) -> Blame | None:
    good = common(pile, true)
    top, card, at = pile[good - 1], pile[good], appearance(run, pile[: good + 1])
    if at is None or appearance(run[:at], pile[:good]) is None:  # It was not built card by card.
        whole = appearance(run, pile)
        at = None if whole is None else innermost(run, whole, pile, len(pile) - good + 1)
        if at is None or innermost(run, at, run[at].value or [], 1) == at:
            return None
    if card not in DECK or card in pile[:good]:
        why = "it is in the pile already." if card in DECK else "that is not a card."
    elif fits(card, top) and good < len(true):
        why = f"{true[good]} is the leftmost card that fits.{missing(run[at], true[good])}"
    else:
        why = "it is not in the hand." if fits(card, top) else f"{shared(card, top)}."
    return Blame(at, f"puts {card} on {top}, but {why}")


def early_end(run: Sequence[Moment], pile: Cards, card: Card) -> Blame | None:
    if (grown := appearance(run, pile)) is None:
        return None
    at = loop_end(run, pile, grown) or last_return(run, pile, grown)
    does = f"stops this pile at {plural(len(pile), 'card')}, but {card} still fits."
    return Blame(at, does + missing(run[at], card)) if at else None


def loop_end(run: Sequence[Moment], pile: Cards, grown: int) -> int | None:
    """The way out of the loop that adds to this pile, within any loop that goes over both."""
    start, frame = run[appearance(run, pile[:1]) or grown], run[grown].frame
    outer = start.loops if start.frame == frame else ()
    for at in (at for at in range(grown, len(run)) if run[at].frame == frame):
        names = {name for name, value in run[at].after.items() if value == pile}
        for loop in run[at].loops:
            if loop not in outer and names & (loop.adds_to | loop.appends_to):
                end = leaving(run, at, loop)
                return end if pile in run[end].after.values() else None
    return None


def last_return(run: Sequence[Moment], pile: Cards, grown: int) -> int | None:
    """Where a helper, or a recursion, gives the pile back."""
    ends = (i for i in range(grown, len(run)) if run[i].kind == "return" and run[i].value == pile)
    at = next(ends, None)
    deepest = at and innermost(run, at, pile, 1)
    return deepest if deepest and run[deepest].frame else None
