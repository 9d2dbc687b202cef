"""Uno Duo's controls: type the cards, or choose one and change or move it."""

import ipywidgets as widgets

from puzzlelib.classroom.model.generics import Options
from puzzlelib.classroom.widgets.controls import button, labelled, row
from puzzlelib.classroom.widgets.form import TextForm
from puzzlelib.core.reader import clean, items
from puzzlelib.core.wording import join_with_spaces, shorten
from puzzlelib.duo.algorithm import DECK, TRAITS
from puzzlelib.duo.text import Input, checked, parse


class Controls(TextForm[Input]):
    def __init__(self) -> None:
        boxes = [
            labelled(widgets.Text, "Face up", "1 1 160px"),
            labelled(widgets.Text, "Hand", "4 1 320px"),
        ]
        self.chosen = labelled(widgets.Dropdown, "Card", "1 1 170px")
        self.traits = [
            labelled(widgets.Dropdown, trait.title(), options=[(v, k) for k, v in names.items()])
            for trait, names in TRAITS.items()
        ]
        left = button("Move left", lambda: self.alter(-1))
        right = button("Move right", lambda: self.alter(1))
        super().__init__(parse, row(*boxes), boxes)
        self.folded = [row(self.chosen, *self.traits, left, right)]
        self.chosen.observe(lambda _: None if self.quiet else self.restore([]), "value")
        for control in self.traits:
            control.observe(lambda _: None if self.quiet else self.alter(0), "value")

    def read(self) -> tuple[Input, Options]:
        face_up, hand = (items(clean(text)) for text in self.save())
        return checked(face_up, hand, "Face up", "Hand"), {}

    def write(self, input: Input, options: Options) -> None:
        self.restore([join_with_spaces(cards) for cards in input])

    def refit(self) -> None:
        """List the typed cards in the chooser, and show the chosen card's traits."""
        cards = {
            (part, i): card.upper()
            for part, text in enumerate(self.save())
            for i, card in enumerate(items(text)[: len(DECK)])
        }
        place = self.chosen.value or (1, 0)
        self.chosen.options = [
            (f"{self.controls[part].description} {i + 1}: {shorten(card, 8)}", (part, i))
            for (part, i), card in cards.items()
        ]
        self.chosen.value = place if place in cards else next(reversed(cards), None)
        if (card := cards.get(self.chosen.value)) in DECK:
            for control, letter in zip(self.traits, str(card), strict=True):
                control.value = letter

    def alter(self, by: int) -> None:
        """Move the chosen card by so many places, or by none and give it the chosen traits."""
        part, i = self.chosen.value or (0, 0)
        cards = items(self.controls[part].value)
        if cards and 0 <= i + by < min(len(cards), len(DECK)):
            card = cards.pop(i)
            cards.insert(i + by, card if by else "".join(trait.value for trait in self.traits))
            with self.quietly():
                self.controls[part].value, self.chosen.value = (
                    join_with_spaces(cards),
                    (part, i + by),
                )
            self.changed(typed=False)
