"""The player in a notebook. It holds its whole walkthrough, so a step needs no kernel."""

import json
from typing import Any

import ipywidgets as widgets
from anywidget import AnyWidget
from traitlets import Bool, Instance, Unicode

from puzzlelib.classroom.player.data import read_files


class PlayerState(widgets.Label):  # type: ignore[misc]
    """All that changes in a player. It is never shown; widget.js says why it stands apart."""

    walkthrough = Unicode().tag(sync=True)  # As text, which ipywidgets need not walk through.
    practice = Bool().tag(sync=True)
    code = Bool().tag(sync=True)
    stale = Bool().tag(sync=True)
    showing: object = None  # Whoever may load it now.

    def load(self, script: dict[str, Any]) -> None:
        self.walkthrough = json.dumps(script, separators=(",", ":"))


class Player(AnyWidget):
    _esm = read_files("picture.js", "player.js", "widget.js")
    _css = read_files("player.css")
    feed = Instance(PlayerState).tag(sync=True, **widgets.widget_serialization)
    watching = Bool().tag(sync=True)


class StillSaver(AnyWidget):
    """It is never shown. It only runs stills.js in the notebook's page."""

    _esm = read_files("stills.js")
