"""Uno Duo's controls: type the cards, or choose one and change or move it."""

from collections.abc import Callable
from functools import partial
from typing import Any

import ipywidgets as widgets

from puzzlelib.duo.algorithm import DECK, TRAITS
from puzzlelib.duo.text import Input, checked
from puzzlelib.reader import clean, items
from puzzlelib.widgets.parts import Form, button, labelled, row
from puzzlelib.wording import clip, spaced


class Controls(Form):
    def __init__(self) -> None:
        self.face_up = labelled(widgets.Text, "Face up", "1 1 160px")
        self.hand = labelled(widgets.Text, "Hand", "4 1 320px")
        self.controls = [self.face_up, self.hand]
        self.chosen = labelled(widgets.Dropdown, "Card", "1 1 170px")
        self.traits = [
            labelled(widgets.Dropdown, trait.title(), options={v: k for k, v in names.items()})
            for trait, names in TRAITS.items()
        ]
        left, right = (
            button(f"Move {side}", partial(self.move, by))
            for side, by in (("left", -1), ("right", 1))
        )
        self.widget = widgets.VBox(
            [row(*self.controls), row(self.chosen, *self.traits, left, right)]
        )
        self.quiet = False  # True while we set the helpers ourselves.
        self.chosen.observe(self.unless_quiet(self.refit), "value")
        for control in self.traits:
            control.observe(self.unless_quiet(self.change), "value")

    def unless_quiet(self, action: Callable[[], None]) -> Callable[[object], None]:
        return lambda _: None if self.quiet else action()

    def read(self) -> Input:
        face_up, hand = (items(clean(control.value)) for control in self.controls)
        return checked(face_up, hand, "Face up", "Hand")

    def write(self, input: Input, **options: Any) -> None:
        self.restore([spaced(cards) for cards in input])
        self.refit()

    def refit(self, place: tuple[int, int] | None = None) -> None:
        """List the typed cards in the chooser, and show the chosen card's traits."""
        self.quiet = True
        cards = {
            (part, i): card.upper()
            for part, control in enumerate(self.controls)
            for i, card in enumerate(items(control.value)[: len(DECK)])
        }
        place = place or self.chosen.value or (1, 0)
        self.chosen.options = [
            (f"{self.controls[part].description} {i + 1}: {clip(card, 8)}", (part, i))
            for (part, i), card in cards.items()
        ]
        self.chosen.value = place if place in cards else next(reversed(cards), None)
        if (card := cards.get(self.chosen.value)) in DECK:
            for control, letter in zip(self.traits, str(card), strict=True):
                control.value = letter
        self.quiet = False

    def change(self) -> None:
        if self.chosen.value:
            part, i = self.chosen.value
            cards = items(self.controls[part].value)
            cards[i] = "".join(control.value for control in self.traits)
            self.controls[part].value = spaced(cards)

    def move(self, by: int) -> None:
        if self.chosen.value:
            part, i = self.chosen.value
            cards = items(self.controls[part].value)
            if 0 <= i + by < len(cards):
                cards.insert(i + by, cards.pop(i))
                self.controls[part].value = spaced(cards)
                self.refit((part, i + by))
