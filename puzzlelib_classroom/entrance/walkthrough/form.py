"""The entrance code's controls: type the digits, and choose P and the split."""

from contextlib import suppress
from typing import Any

import ipywidgets as widgets

from puzzlelib.core.errors import InputError, as_number
from puzzlelib.core.reader import clean
from puzzlelib.core.wording import join_with_spaces
from puzzlelib.entrance.algorithm import splits
from puzzlelib.entrance.text import LIMIT, Input, make_input, parse, read_digits
from puzzlelib_classroom.model.form import TextForm
from puzzlelib_classroom.model.steps import Options
from puzzlelib_classroom.widgets.controls import labelled, row

AUTO = -1  # Stands for the best split. Its label is "auto", so that practice does not give it away.


class Controls(TextForm):
    def __init__(self) -> None:
        self.student_id = labelled(widgets.Text, "ID", "1 1 210px")
        self.enrolment = labelled(widgets.Text, "Enrolment", "1 1 210px")
        self.length = labelled(widgets.Text, "P", "0 0 90px")  # IntText would read 2.5 as 25.
        self.split = labelled(widgets.Dropdown, "Split", "0 0 150px", options=[("auto", AUTO)])
        boxes = [self.student_id, self.enrolment]
        super().__init__(parse, row(*boxes, self.length), boxes, (self.length, self.split))
        self.more_rows = [row(self.split, widgets.Label("Choose the split that is shown in full."))]

    def read(self) -> tuple[Input, Options]:
        a = read_digits(clean(self.student_id.value), "ID")
        b = read_digits(clean(self.enrolment.value), "Enrolment")
        typed = clean(self.length.value).strip()
        is_number = typed.isdecimal() and len(typed) < 20
        p = as_number(int(typed) if is_number else typed, "The P box", 0, 2 * LIMIT)
        input = make_input(a, b, p, "The P box")
        if self.split.value in splits(a, b, p):
            return input, {"split": self.split.value}
        return input, {}

    def write(self, input: Input, options: Options) -> None:
        a, b, p = input
        self.restore([join_with_spaces(a), join_with_spaces(b), str(p), options.get("split", AUTO)])

    def restore(self, values: list[Any]) -> None:
        *boxes, split = values
        super().restore(boxes)  # This fills the menu of splits. Only then can one be chosen.
        with self.quietly(), suppress(InputError):
            input, _ = self.read()
            self.split.value = split if split in splits(*input) else AUTO

    def update_menus(self) -> None:
        """Fill the menu with the splits of the input that is in the boxes."""
        with suppress(InputError):  # The editor reports it.
            input, options = self.read()
            choices = [(f"{k} + {input.length - k}", k) for k in splits(*input)]
            self.split.options = [("auto", AUTO), *choices]
            self.split.value = options.get("split", AUTO)
