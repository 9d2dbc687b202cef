"""Uno Duo's events, retold as captions, scenes and questions."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from puzzlelib.classroom.model.generics import Options
from puzzlelib.classroom.model.steps import (
    Choice,
    CodeLine,
    Question,
    Step,
    step_at,
    too_large_to_draw,
)
from puzzlelib.core.events import outcome
from puzzlelib.core.wording import join_with_and, join_with_spaces, plural
from puzzlelib.duo import algorithm, plain
from puzzlelib.duo.algorithm import TRAITS, Card, Cards, fits
from puzzlelib.duo.text import Input

MOST_DRAWN = 12
SPOTS: dict[type, CodeLine] = {
    algorithm.Dealt: (plain.solve, "best = []"),
    algorithm.Started: (plain.build_pile, "pile = [first]"),
    algorithm.Rejected: (plain.leftmost, "if fits"),
    algorithm.Found: (plain.leftmost, "return card"),
    algorithm.Played: (plain.build_pile, "pile.append"),
    algorithm.Stuck: (plain.build_pile, "return pile"),
    algorithm.Compared: (plain.solve, "return best"),
}


@dataclass(frozen=True)
class Scene:
    hand: tuple[Card, ...]  # As dealt: a played card leaves a gap, and the others hold still.
    piles: tuple[tuple[Card, ...], ...]
    event: object = None  # What has just happened; None while a question is open.
    active: int | None = None  # The pile being built.
    rejected: tuple[Card, ...] = ()


def record(deal: Input, _: Options) -> Iterator[Step[Scene]]:
    face_up, hand = deal
    if len(hand) > MOST_DRAWN:
        yield too_large_to_draw(
            f"a hand of {MOST_DRAWN} cards", outcome(algorithm.longer_pile(face_up, hand))
        )
        return
    piles = [[card] for card in face_up]
    active, rejected = 0, list[Card]()

    def scene(event: object) -> Scene:
        return Scene(tuple(hand), tuple(map(tuple, piles)), event, active, tuple(rejected))

    for event in algorithm.longer_pile(face_up, hand):
        spot, pile, question = SPOTS[type(event)], piles[active], None
        match event:
            case algorithm.Dealt():
                caption = (
                    "A card has three parts: colour, number and symbol. "
                    "It fits on another card if exactly two parts are the same."
                )
                yield step_at(spot, caption, replace(scene(event), active=None))
                continue
            case algorithm.Started(card):
                active, rejected = face_up.index(card), []
                caption = (
                    f"Pile 1 starts with {card}. We test the cards in the hand, from the left."
                    if active == 0
                    else f"We have the full hand again. Pile 2 starts with {card}."
                )
            case algorithm.Rejected(card):
                rejected.append(card)
                caption = f"{misfit(card, pile[-1])}."
            case algorithm.Found(card):
                caption = f"{card} fits on {pile[-1]}: {shared(card, pile[-1])}."
            case algorithm.Played(card):
                rejected = []
                question = next_card(scene(None), pile)
                pile.append(card)
                caption = f"{card} goes on pile {active + 1}."
                if len(pile) <= len(hand):
                    caption += " We start again from the left of the hand."
            case algorithm.Stuck(top):
                why = "The hand is empty"
                if rejected:
                    why = f"No card in the hand fits on {top}"
                    question = next_card(replace(scene(None), rejected=()), pile)
                caption = f"{why}, so pile {active + 1} ends with {plural(len(pile), 'card')}."
            case algorithm.Compared(winner):
                best = piles[winner]
                table = replace(scene(None), active=None, rejected=())
                yield (
                    step_at(
                        spot,
                        f"{comparison(piles)}, so the answer is {join_with_spaces(best)}.",
                        replace(table, event=event),
                        question=which_pile(table, piles, winner) if len(piles) > 1 else None,
                        answer=tuple(best),
                    )
                )
                continue
        spoiler = isinstance(event, algorithm.Rejected | algorithm.Found)
        yield step_at(spot, caption, scene(event), question=question, spoiler=spoiler)


def shared(card: Card, top: Card) -> str:
    names = [trait for i, trait in enumerate(TRAITS) if card[i] == top[i]]
    if len(names) == 2:
        return f"the {join_with_and(names)} are the same"
    return f"only the {names[0]} is the same" if names else "no part is the same"


def misfit(card: Card, top: Card) -> str:
    return f"{card} does not fit on {top}: {shared(card, top)}"


def comparison(piles: list[Cards]) -> str:
    if len(piles) == 1:
        return "There is only one pile"
    first, second = map(len, piles)
    if first == second:
        return f"Both piles have {plural(first, 'card')}. Then pile 1 wins"
    return f"Pile 1 has {plural(first, 'card')} and pile 2 has {second}"


def next_card(scene: Scene, pile: Cards) -> Question[Scene]:
    top, held = pile[-1], [card for card in scene.hand if card not in pile]
    first = outcome(algorithm.leftmost(held, top))

    def reason(card: Card) -> str:
        if card == first:
            return f"{card} is the first card that fits."
        if fits(card, top):
            return f"{card} fits, but a card to its left fits too."
        return f"{misfit(card, top)}."

    none = f"There is a card that fits on {top}. Start from the left." if first else "No card fits."
    choices = [Choice(card, card == first, reason(card)) for card in held]
    choices.append(Choice("None", first is None, none))
    return Question(
        f"Which card goes on {top} next? If no card fits, choose None.", tuple(choices), scene
    )


def which_pile(scene: Scene, piles: list[Cards], winner: int) -> Question[Scene]:
    reason = f"{comparison(piles)}."
    choices = (Choice(f"Pile {n + 1}", n == winner, reason) for n in range(len(piles)))
    return Question("Which pile wins?", tuple(choices), scene)
