"""Literature Club's controls: trigger words and a free poem, with no counts to keep up."""

import ipywidgets as widgets

from puzzlelib.core.contract import Options
from puzzlelib.core.reader import Lines, clean, items
from puzzlelib.poem.algorithm import GIRLS, Words
from puzzlelib.poem.text import Input, parse, typed, within_limits, words
from puzzlelib.widgets.form import Boxes
from puzzlelib.widgets.parts import labelled, row


def as_typed(line: Words) -> str:
    return " ".join(map(typed, line))


class Controls(Boxes[Input]):
    def __init__(self) -> None:
        self.lists = [labelled(widgets.Text, girl, "1 1 45%", indent="52px") for girl in GIRLS]
        self.poem = labelled(widgets.Textarea, "Poem", "1 1 260px")
        self.poem.layout.height = "64px"
        girls = row(*self.lists)
        girls.layout.flex = "2 1 480px"
        super().__init__(parse, row(girls, self.poem), [*self.lists, self.poem])

    def read(self) -> tuple[Input, Options]:
        triggers = {box.description: words(clean(box.value)) for box in self.lists}
        lines = [found for line in clean(self.poem.value).splitlines() if (found := words(line))]
        return within_limits(Input(triggers, lines), "Poem"), {}

    def write(self, input: Input, options: Options) -> None:
        self.restore(
            [*map(as_typed, input.triggers.values()), "\n".join(map(as_typed, input.lines))]
        )

    def paste(self, text: str) -> None:
        """Text that does not open with numbers is a plain poem, for the present trigger words."""
        first = Lines(text, "").next
        if first and not all(item.isdigit() for item in items(first.text)):
            self.restore([*self.save()[:-1], text])
        else:
            super().paste(text)
