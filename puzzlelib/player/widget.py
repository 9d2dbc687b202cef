"""The player in a notebook. It is sent all the steps at once, and asks for pictures as it goes."""

from collections.abc import Sequence
from html import escape
from typing import Any

from anywidget import AnyWidget
from traitlets import Bool, Dict

from puzzlelib.pictures.frames import scene_shapes
from puzzlelib.player.script import SVG_START, assets, script
from puzzlelib.puzzle import Puzzle
from puzzlelib.steps import Step


class Player(AnyWidget):
    _esm = assets("player.js", "widget.js")
    _css = assets("player.css")
    walkthrough = Dict().tag(sync=True)
    practice = Bool().tag(sync=True)
    code = Bool().tag(sync=True)
    stale = Bool().tag(sync=True)

    def __init__(self, puzzle: Puzzle, *, code: bool, practice: bool) -> None:
        super().__init__(code=code, practice=practice)
        self.puzzle, self.edition = puzzle, 0
        self.scenes: list[Any] = []
        self.on_msg(self.reply)

    def load(self, steps: Sequence[Step]) -> None:
        walkthrough, self.scenes = script(steps)
        self.edition += 1
        self.walkthrough = walkthrough | {"edition": self.edition, "first": self.picture(0)}

    def picture(self, number: int) -> str:
        return f"{SVG_START}{''.join(scene_shapes(self.puzzle, self.scenes[number]))}</svg>"

    def reply(self, _widget: object, request: dict[str, int], _buffers: object) -> None:
        if request["edition"] != self.edition:
            return  # The input has changed since it was asked for.
        try:
            picture = self.picture(request["number"])
        except Exception as error:  # ipywidgets would swallow it, and the player would wait.
            picture = f'<p style="color: #b3261e">Cannot draw this: {escape(repr(error))}</p>'
        self.send({**request, "picture": picture})
