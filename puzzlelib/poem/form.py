"""Literature Club's controls: trigger words and a free poem, with no counts to keep up."""

from typing import Any

import ipywidgets as widgets

from puzzlelib.poem.algorithm import GIRLS
from puzzlelib.poem.text import MOST_TRIGGERS, MOST_WORDS, Input, within_limit, words
from puzzlelib.reader import clean
from puzzlelib.widgets.parts import Form, labelled, row
from puzzlelib.wording import spaced


class Controls(Form):
    def __init__(self) -> None:
        self.lists = [labelled(widgets.Text, girl, indent="56px") for girl in GIRLS]
        self.poem = labelled(widgets.Textarea, "Poem", "1 1 300px")
        self.poem.layout.height = "124px"
        self.controls = [*self.lists, self.poem]
        self.widget = row(widgets.VBox(self.lists, layout={"flex": "1 1 300px"}), self.poem)

    def read(self) -> Input:
        triggers = {text.description: words(clean(text.value)) for text in self.lists}
        lines = [found for line in clean(self.poem.value).splitlines() if (found := words(line))]
        for girl, own in triggers.items():
            within_limit(len(own), MOST_TRIGGERS, girl)
        within_limit(sum(map(len, lines)), MOST_WORDS, "Poem")
        return Input(triggers, lines)

    def write(self, input: Input, **options: Any) -> None:
        self.restore([*map(spaced, input.triggers.values()), "\n".join(map(spaced, input.lines))])
