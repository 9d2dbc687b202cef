"""The player in a notebook. It holds its whole walkthrough, so a step needs no kernel."""

import json
from typing import Any

import ipywidgets as widgets
from anywidget import AnyWidget
from traitlets import Bool, Instance, Unicode

from puzzlelib.classroom.player.data import SCRIPTS, STYLES, read_files


class PlayerState(widgets.Label):  # type: ignore[misc]
    """All that changes in a player. It is never shown; widget.js says why it is separate.

    It is a Label only so that the browser has a class for it. Any built-in widget would do.
    """

    walkthrough = Unicode().tag(sync=True)  # JSON text, which ipywidgets sends faster.
    practice = Bool().tag(sync=True)
    code = Bool().tag(sync=True)  # Is the Code button on?
    stale = Bool().tag(sync=True)  # The input has an error, so the picture is of an older one.

    def load(self, walkthrough: dict[str, Any]) -> None:
        self.walkthrough = json.dumps(walkthrough, separators=(",", ":"))


class Player(AnyWidget):
    _esm = read_files(*SCRIPTS, "widget.js")
    _css = read_files(*STYLES)
    state = Instance(PlayerState).tag(sync=True, **widgets.widget_serialization)
    watching = Bool().tag(sync=True)


class StillSaver(AnyWidget):
    """An invisible widget that runs stills.js in the notebook's page."""

    _esm = read_files("stills.js")
