"""The entrance code's controls: type the digits, and slide P and the split."""

from typing import Any

import ipywidgets as widgets

from puzzlelib.entrance.algorithm import splits
from puzzlelib.entrance.text import Input, checked, read_digits
from puzzlelib.errors import InputError
from puzzlelib.reader import clean
from puzzlelib.widgets.parts import Form, labelled, row
from puzzlelib.wording import spaced

WINNER = ("winner", -1)


class Controls(Form):
    def __init__(self) -> None:
        self.lists = [labelled(widgets.Text, n, "1 1 300px", "74px") for n in ("ID", "Enrolment")]
        self.length = labelled(widgets.IntSlider, "P", "1 1 300px", "74px")
        self.split = labelled(
            widgets.SelectionSlider, "Split", "1 1 300px", "74px", options=[WINNER]
        )
        self.controls = [*self.lists, self.length, self.split]
        self.widget = widgets.VBox([row(*self.lists), row(self.length, self.split)])

    def digits(self) -> list[list[int]]:
        return [read_digits(clean(text.value), text.description) for text in self.lists]

    def read(self) -> Input:
        student_id, enrolment = self.digits()
        return checked(student_id, enrolment, self.length.value, "The P slider")

    def options(self) -> dict[str, Any]:
        return {} if self.split.value == WINNER[1] else {"split": self.split.value}

    def write(self, input: Input, **options: Any) -> None:
        self.restore([*map(spaced, input[:2]), input.length, options.get("split")])

    def restore(self, values: list[Any]) -> None:
        self.lists[0].value, self.lists[1].value, length, split = values
        self.length.max = max(self.length.max, length)
        self.length.value = length
        self.refit(WINNER[1] if split is None else split)

    def refit(self, split: int | None = None) -> None:
        """Fit the sliders to the digits. P is never lowered: the digits may be half retyped."""
        try:
            a, b = self.digits()
        except InputError:
            return  # `read` reports it.
        length, split = self.length.value, self.split.value if split is None else split
        self.length.max = max(len(a) + len(b), length)
        shares = splits(a, b, length)
        self.split.options = [WINNER, *((f"{k} + {length - k}", k) for k in shares)]
        self.split.value = split if split in shares else WINNER[1]
