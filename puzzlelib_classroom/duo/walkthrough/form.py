"""Uno Duo's controls: type the cards, or choose one and change or move it."""

import ipywidgets as widgets

from puzzlelib.core.reader import clean, items
from puzzlelib.core.wording import join_with_spaces, shorten
from puzzlelib.duo.algorithm import CARD_PARTS, DECK
from puzzlelib.duo.text import Input, parse, validate
from puzzlelib_classroom.model.form import TextForm
from puzzlelib_classroom.model.steps import Options
from puzzlelib_classroom.widgets.controls import button, labelled, row

FACE_UP_BOX = 0
HAND_BOX = 1


class Controls(TextForm):
    """Two text boxes of cards. The menus and buttons under More edit the text in those boxes."""

    def __init__(self) -> None:
        boxes = [
            labelled(widgets.Text, "Face up", "1 1 160px"),
            labelled(widgets.Text, "Hand", "4 1 320px"),
        ]
        super().__init__(parse, row(*boxes), boxes)

        # Its value is the position of the chosen card: (HAND_BOX, 0) is the first in the hand.
        self.card_menu = labelled(widgets.Dropdown, "Card", "1 1 170px")
        self.card_menu.observe(self.on_card_chosen, "value")
        self.part_menus = []
        for part, names in CARD_PARTS.items():
            options = [(name, letter) for letter, name in names.items()]
            menu = labelled(widgets.Dropdown, part.title(), options=options)
            menu.observe(self.on_part_chosen, "value")
            self.part_menus.append(menu)
        left = button("Move left", lambda: self.move_card(-1))
        right = button("Move right", lambda: self.move_card(1))
        self.more_rows = [row(self.card_menu, *self.part_menus, left, right)]

    def read(self) -> tuple[Input, Options]:
        face_up = items(clean(self.controls[FACE_UP_BOX].value))
        hand = items(clean(self.controls[HAND_BOX].value))
        return validate(face_up, hand, "Face up", "Hand"), {}

    def write(self, input: Input, options: Options) -> None:
        self.restore([join_with_spaces(input.face_up), join_with_spaces(input.hand)])

    def update_menus(self) -> None:
        """List the typed cards in the card menu, and show the chosen card's parts in the others."""
        cards = {}  # By position.
        options = []
        for box in (FACE_UP_BOX, HAND_BOX):
            control = self.controls[box]
            for i, typed in enumerate(items(control.value)[: len(DECK)]):
                card = typed.upper()
                cards[box, i] = card
                options.append((f"{control.description} {i + 1}: {shorten(card, 8)}", (box, i)))

        position = self.card_menu.value or (HAND_BOX, 0)  # Read first: new options reset it.
        self.card_menu.options = options
        if not cards:
            return
        if position not in cards:
            position = max(cards)  # The last card.
        self.card_menu.value = position
        if cards[position] in DECK:
            for menu, letter in zip(self.part_menus, cards[position], strict=True):
                menu.value = letter

    def on_card_chosen(self, _change: object) -> None:
        if not self.quiet:
            with self.quietly():
                self.update_menus()

    def on_part_chosen(self, _change: object) -> None:
        """Replace the chosen card with the one that the colour, number and symbol menus show."""
        if self.quiet or self.card_menu.value is None:
            return
        box, i = self.card_menu.value
        cards = items(self.controls[box].value)
        cards[i] = "".join(menu.value for menu in self.part_menus)
        self.set_cards(box, cards, chosen=i)

    def move_card(self, by: int) -> None:
        """Move the chosen card one place: -1 is to the left, and 1 is to the right."""
        if self.card_menu.value is None:
            return
        box, i = self.card_menu.value
        cards = items(self.controls[box].value)
        j = i + by
        if 0 <= j < min(len(cards), len(DECK)):  # The card menu lists no more than one deck.
            cards[i], cards[j] = cards[j], cards[i]
            self.set_cards(box, cards, chosen=j)

    def set_cards(self, box: int, cards: list[str], chosen: int) -> None:
        """Write cards in a box, and choose one of them. It counts as a single edit."""
        with self.quietly():
            self.controls[box].value = join_with_spaces(cards)
            self.card_menu.value = (box, chosen)
        self.changed(typed=False)
