"""Literature Club's input boxes: one for each girl's list, and one for the poem."""

import ipywidgets as widgets

from puzzlelib.core.errors import InputError
from puzzlelib.core.reader import Lines, clean, items
from puzzlelib.poem.algorithm import GIRLS
from puzzlelib.poem.text import Input, parse, read_poem
from puzzlelib.poem.words import as_typed, lines_as_typed, list_reader
from puzzlelib_classroom.model.form import TextForm
from puzzlelib_classroom.model.steps import Options
from puzzlelib_classroom.widgets.controls import labelled, row


class Controls(TextForm):
    def __init__(self) -> None:
        self.lists = [labelled(widgets.Text, girl, "1 1 45%", indent="62px") for girl in GIRLS]
        self.poem = labelled(widgets.Textarea, "Poem", "2 1 280px", rows=6)
        super().__init__(parse, row(*self.lists), [*self.lists, self.poem])
        self.beside = [self.poem]

    def read(self) -> tuple[Input, Options]:
        triggers = {}
        for girl, box in zip(GIRLS, self.lists, strict=True):
            triggers[girl] = list_reader().read(clean(box.value), girl)
        return Input(triggers, read_poem(self.poem.value)), {}

    def write(self, input: Input, options: Options) -> None:
        lists = [" ".join(map(as_typed, own)) for own in input.triggers.values()]
        poem = "\n".join(" ".join(line) for line in lines_as_typed(input.lines))
        self.restore([*lists, poem])

    def paste(self, text: str) -> None:
        """Contest text fills all the boxes. Any other text is a poem, and fills only its box."""
        if not is_contest_text(text):
            lists = [box.value for box in self.lists]
            self.restore([*lists, text])
            return
        try:
            super().paste(text)
        except InputError as error:
            raise InputError(f"{error}\nIf this is only a poem, put it in the Poem box.") from None


def is_contest_text(text: str) -> bool:
    """The contest's text starts with several numbers. One number may be a poem's title."""
    lines = Lines(text, "")
    numbers: list[str] = []
    while lines.next and len(numbers) < 2:
        found = items(lines.take("numbers").text)
        if not "".join(found).isdigit():
            return False
        numbers += found
    return len(numbers) >= 2
