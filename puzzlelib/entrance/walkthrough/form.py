"""The entrance code's controls: type the digits, and choose P and the split."""

from contextlib import suppress
from typing import Any

import ipywidgets as widgets

from puzzlelib.classroom.model.generics import Options
from puzzlelib.classroom.widgets.controls import labelled, row
from puzzlelib.classroom.widgets.form import TextForm
from puzzlelib.core.errors import InputError, as_number
from puzzlelib.core.reader import clean
from puzzlelib.core.wording import join_with_spaces
from puzzlelib.entrance.algorithm import splits
from puzzlelib.entrance.text import LIMIT, Input, checked, parse, read_digits

AUTO = -1  # The winning split, which the label must not give away in practice.


class Controls(TextForm[Input]):
    def __init__(self) -> None:
        self.lists = [labelled(widgets.Text, name, "1 1 210px") for name in ("ID", "Enrolment")]
        self.length = labelled(widgets.IntText, "P", "0 0 90px", continuous_update=True)
        self.split = labelled(widgets.Dropdown, "Split", "0 0 150px", options=[("auto", AUTO)])
        helpers = self.length, self.split
        super().__init__(parse, row(*self.lists, self.length), self.lists, helpers)
        self.folded = [row(self.split, widgets.Label("Choose the split that is shown in full."))]

    def read(self) -> tuple[Input, Options]:
        a, b = (read_digits(clean(box.value), box.description) for box in self.lists)
        input = checked(a, b, as_number(self.length.value, "The P box", 0, 2 * LIMIT), "The P box")
        return input, {"split": self.split.value} if self.split.value in splits(*input) else {}

    def write(self, input: Input, options: Options) -> None:
        self.restore([*map(join_with_spaces, input[:2]), input.length, options.get("split", AUTO)])

    def restore(self, values: list[Any]) -> None:
        super().restore(values[:3])  # The split can be set only once it is on offer.
        with self.quietly(), suppress(InputError):
            self.split.value = values[3] if values[3] in splits(*self.read()[0]) else AUTO

    def refit(self) -> None:
        with suppress(InputError):  # The editor reports it.
            input, options = self.read()
            shares = ((f"{k} + {input.length - k}", k) for k in splits(*input))
            self.split.options = [("auto", AUTO), *shares]
            self.split.value = options.get("split", AUTO)
