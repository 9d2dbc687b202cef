"""Literature Club's controls: trigger words and a free poem, with no counts to keep up."""

import ipywidgets as widgets

from puzzlelib.classroom.model.generics import Options
from puzzlelib.classroom.widgets.controls import labelled, row
from puzzlelib.classroom.widgets.form import TextForm
from puzzlelib.core.errors import InputError
from puzzlelib.core.reader import Lines, clean, items
from puzzlelib.poem.algorithm import GIRLS
from puzzlelib.poem.text import Input, parse, read_poem, rows_of, typed, within_limits, words


class Controls(TextForm[Input]):
    def __init__(self) -> None:
        self.lists = [labelled(widgets.Text, girl, "1 1 45%", indent="62px") for girl in GIRLS]
        self.poem = labelled(widgets.Textarea, "Poem", "2 1 280px", rows=6)
        super().__init__(parse, row(*self.lists), [*self.lists, self.poem])
        self.beside = [self.poem]

    def read(self) -> tuple[Input, Options]:
        triggers = {box.description: words(clean(box.value)) for box in self.lists}
        return within_limits(Input(triggers, read_poem(self.poem.value)), "Poem"), {}

    def write(self, input: Input, options: Options) -> None:
        lists = [" ".join(map(typed, own)) for own in input.triggers.values()]
        self.restore([*lists, "\n".join(" ".join(row) for row in rows_of(input.lines))])

    def paste(self, text: str) -> None:
        """Any text but the contest's is a poem, for the present trigger words."""
        if not is_contest_text(text):
            self.restore([*self.save()[:-1], text])
            return
        try:
            super().paste(text)
        except InputError as error:
            raise InputError(f"{error}\nIf this is only a poem, put it in the Poem box.") from None


def is_contest_text(text: str) -> bool:
    """The contest's text starts with several numbers. One number may be a poem's title."""
    lines = Lines(text, "")
    numbers: list[str] = []
    while lines.next and len(numbers) < 2 and "".join(items(lines.next.text)).isdigit():
        numbers += items(lines.take("numbers").text)
    return len(numbers) >= 2
