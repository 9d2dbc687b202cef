"""Turns each event of algorithm.py into a step: a scene, a caption and perhaps a question."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from puzzlelib.core.events import Events
from puzzlelib.core.rules import index_of_best
from puzzlelib.core.wording import join_with_and, join_with_spaces, plural
from puzzlelib.duo import algorithm, plain
from puzzlelib.duo.algorithm import CARD_PARTS, Card, Cards, fits
from puzzlelib.duo.rules import check_card, check_fit
from puzzlelib.duo.text import Input
from puzzlelib_classroom.model.rules import JOBS, Rule
from puzzlelib_classroom.model.steps import (
    Choice,
    CodeLine,
    Options,
    Question,
    Step,
    TooLarge,
    step_at,
)

MOST_CARDS_DRAWN = 12  # A larger hand does not fit in the picture.

# For each kind of event, the line of plain.py that its step marks.
CODE_LINES: dict[type, CodeLine] = {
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
    """What one picture shows."""

    hand: tuple[Card, ...]  # As it was dealt. A played card is drawn as a gap, so no others move.
    piles: tuple[tuple[Card, ...], ...]
    event: object = None  # What has just happened. It is None in the scene of a question.
    active: int | None = None  # The index of the pile that is being built.
    rejected: tuple[Card, ...] = ()  # The cards that were tried on the top card, and did not fit.
    own_rule: bool = False  # Does a user's function choose the cards?
    own_best: bool = False  # Has a user's function chosen the pile?

    @property
    def active_pile(self) -> tuple[Card, ...]:
        """The pile that is being built. It is empty in the first and last scenes."""
        return () if self.active is None else self.piles[self.active]


def steps_of(deal: Input, options: Options) -> Iterator[Step[Scene]]:
    """One step for each event of the game."""
    rule = options.get("leftmost") or options.get("fits")  # Only our `leftmost` calls `fits`.
    search = partial(own_search, rule) if rule else algorithm.leftmost
    events = algorithm.longer_pile(deal.face_up, deal.hand, search)
    if len(deal.hand) > MOST_CARDS_DRAWN:
        raise TooLarge(f"a hand of {MOST_CARDS_DRAWN} cards")
    piles = tuple((card,) for card in deal.face_up)
    scene = Scene(tuple(deal.hand), piles, own_rule=rule is not None)
    for event in events:
        if "best" in options and isinstance(event, algorithm.Compared):
            yield own_last_step(options["best"], scene)
            return
        question = question_before(event, scene)
        scene = scene_after(event, scene)
        if rule and (text := own_caption(rule, scene)):
            if {"fits", "leftmost"} <= options.keys() and isinstance(event, algorithm.Dealt):
                text += f" Your fits is used only if {rule.name} calls it."
            yield rule.step(text, scene, decisions=decisions(scene))
            continue
        yield step_at(
            CODE_LINES[type(event)],
            caption(scene),
            scene,
            question=question,
            spoiler=isinstance(event, algorithm.Rejected | algorithm.Found),
            answer=scene.piles[event.winner] if isinstance(event, algorithm.Compared) else None,
            decisions=decisions(scene),
        )


def decisions(scene: Scene) -> dict[str, object]:
    pile = scene.active_pile
    match scene.event:
        case algorithm.Rejected(card) | algorithm.Found(card):
            return {f"{card} fits on {pile}": isinstance(scene.event, algorithm.Found)}
        case algorithm.Played(card):
            return {f"next on {pile[:-1]}": card}
        case algorithm.Stuck():
            return {f"next on {pile}": None}
    return {}


def own_search(rule: Rule, hand: Cards, top: Card) -> Events[Card | None]:
    """`algorithm.leftmost`, with a user's `fits` in it, or a user's `leftmost` in its place."""
    if rule.keyword == "fits":
        return (yield from algorithm.leftmost(hand, top, partial(rule.call, check_fit)))
    return rule.call(check_card, hand, top)


def own_last_step(best: Rule, scene: Scene) -> Step[Scene]:
    winner = index_of_best(best, scene.piles)
    scene = replace(scene_after(algorithm.Compared(winner), scene), own_best=True)
    answer = scene.piles[winner]
    text = f"Your rule chooses pile {winner + 1}, so the answer is {join_with_spaces(answer)}."
    return best.step(text, scene, answer=answer)


def own_caption(rule: Rule, scene: Scene) -> str:
    """What a user's rule has just done, or "" if the usual caption is true for it."""
    pile = scene.active_pile
    chooses = rule.keyword == "leftmost"
    match scene.event:
        case algorithm.Dealt():
            job = JOBS[rule.keyword]
            return f"A card has three parts: colour, number and symbol. Your rule {job}."
        case algorithm.Rejected(card) | algorithm.Found(card):
            verb = "does not fit" if card in scene.rejected else "fits"
            parts = same_parts_text(card, pile[-1]).capitalize()
            return f"Your rule says that {card} {verb} on {pile[-1]}. {parts}."
        case algorithm.Started(card) if chooses and scene.active == 0:
            return f"Pile 1 starts with {card}."
        case algorithm.Played(card) if chooses:
            parts = same_parts_text(card, pile[-2]).capitalize()
            return f"Your rule chooses {card} to go on {pile[-2]}. {parts}."
        case algorithm.Stuck(top) if cards_left(scene):
            length = plural(len(pile), "card")
            return f"Your rule finds no card to go on {top}, so this pile ends with {length}."
    return ""


def scene_after(event: object, scene: Scene) -> Scene:
    """A copy of the scene, changed by one event."""
    match event:
        case algorithm.Started():
            next_pile = 0 if scene.active is None else scene.active + 1
            return replace(scene, event=event, active=next_pile, rejected=())
        case algorithm.Rejected(card):
            return replace(scene, event=event, rejected=(*scene.rejected, card))
        case algorithm.Played(card):
            assert scene.active is not None
            piles = list(scene.piles)
            piles[scene.active] += (card,)
            return replace(scene, event=event, piles=tuple(piles), rejected=())
        case algorithm.Compared():
            return replace(scene, event=event, active=None, rejected=())
    return replace(scene, event=event)


def caption(scene: Scene) -> str:
    """The sentences that describe a scene's event."""
    pile = scene.active_pile
    pile_name = "pile 1" if scene.active == 0 else "pile 2"
    match scene.event:
        case algorithm.Started(card):
            if scene.active == 0:
                return f"Pile 1 starts with {card}. We test the cards in the hand, from the left."
            return f"We have the full hand again. Pile 2 starts with {card}."
        case algorithm.Rejected(card):
            return does_not_fit_text(card, pile[-1])
        case algorithm.Found(card):
            return f"{card} fits on {pile[-1]}: {same_parts_text(card, pile[-1])}."
        case algorithm.Played(card):
            if cards_left(scene):
                return f"{card} goes on {pile_name}. We start again from the left of the hand."
            return f"{card} goes on {pile_name}."
        case algorithm.Stuck(top):
            why = f"No card in the hand fits on {top}" if cards_left(scene) else "The hand is empty"
            return f"{why}, so {pile_name} ends with {plural(len(pile), 'card')}."
        case algorithm.Compared(winner):
            answer = join_with_spaces(scene.piles[winner])
            is_tie = len(scene.piles) == 2 and len(scene.piles[0]) == len(scene.piles[1])
            link = "and" if is_tie else "so"
            return f"{pile_lengths_text(scene)}, {link} the answer is {answer}."
        case _:  # Dealt, which is the first event.
            return (
                "A card has three parts: colour, number and symbol. "
                "It fits on another card if exactly two parts are the same."
            )


def cards_left(scene: Scene) -> list[Card]:
    """The cards of the hand that are not on the pile that is being built."""
    pile = scene.active_pile
    return [card for card in scene.hand if card not in pile]


def same_parts_text(card: Card, top: Card) -> str:
    """Says which parts of two cards are the same.

    >>> same_parts_text("R4X", "R4S")
    'the colour and number are the same'
    """
    same = [part for i, part in enumerate(CARD_PARTS) if card[i] == top[i]]
    if not same:
        return "no part is the same"
    if len(same) == 2:
        return f"the {join_with_and(same)} are the same"
    return f"only the {same[0]} is the same"


def does_not_fit_text(card: Card, top: Card) -> str:
    return f"{card} does not fit on {top}: {same_parts_text(card, top)}."


def pile_lengths_text(scene: Scene) -> str:
    if len(scene.piles) == 1:
        return "There is only one pile"
    first, second = [len(pile) for pile in scene.piles]
    if first == second:
        return f"Both piles have {plural(first, 'card')}. So pile 1 wins"
    return f"Pile 1 has {plural(first, 'card')} and pile 2 has {second}"


def question_before(event: object, scene: Scene) -> Question[Scene] | None:
    """The question that asks a student to predict an event, if it has one."""
    match event:
        case algorithm.Played(card):
            return which_card(scene, card)
        case algorithm.Stuck() if cards_left(scene):
            return which_card(scene, None)
        case algorithm.Compared(winner) if len(scene.piles) > 1:
            return which_pile(scene, winner)
    return None


def which_card(scene: Scene, right_card: Card | None) -> Question[Scene]:
    top = scene.active_pile[-1]
    choices = []
    for card in cards_left(scene):
        if card == right_card:
            reason = f"{card} is the first card that fits."
        elif fits(card, top):
            reason = f"{card} fits, but a card to its left fits too."
        else:
            reason = does_not_fit_text(card, top)
        choices.append(Choice(card, right=card == right_card, reason=reason))
    if right_card is None:
        reason = "No card fits."
    else:
        reason = f"There is a card that fits on {top}. Start from the left."
    choices.append(Choice("None", right=right_card is None, reason=reason))
    return Question(
        prompt=f"Which card goes on {top} next? If no card fits, choose None.",
        choices=tuple(choices),
        scene=replace(scene, event=None, rejected=()),
    )


def which_pile(scene: Scene, winner: int) -> Question[Scene]:
    reason = f"{pile_lengths_text(scene)}."
    choices = Choice("Pile 1", winner == 0, reason), Choice("Pile 2", winner == 1, reason)
    return Question(
        prompt="Which pile wins?",
        choices=choices,
        scene=replace(scene, event=None, active=None, rejected=()),
    )
