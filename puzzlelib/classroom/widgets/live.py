"""A box of controls that needs a kernel, and that frees its widgets when it is replaced."""

from functools import cache
from typing import Any

import ipywidgets as widgets
from IPython.core.getipython import get_ipython

from puzzlelib.classroom.player.widget import StillSaver

NO_KERNEL = "These controls work after you run the cells. Choose Run &gt; Run All Cells."
STYLE = """
.puzzlelib-live > .puzzlelib-no-kernel { display: none; }
.puzzlelib-live.jupyter-widgets-disconnected > .puzzlelib-no-kernel {
  display: block; padding: 0 8px; border-radius: 4px; background: #ffe373; color: #1d2330;
}
.puzzlelib-live.jupyter-widgets-disconnected .puzzlelib-status { display: none; }
.puzzlelib-live.jupyter-widgets-disconnected > .widget-box:not(.puzzlelib-live) {
  opacity: 0.5; pointer-events: none;
}
.puzzlelib-live::before, .puzzlelib-live .jupyter-widgets-disconnected::before {
  display: none !important;
}
"""
Bundle = dict[str, Any] | tuple[dict[str, Any], dict[str, Any]]  # Data, and perhaps metadata.
_shown: set["LiveBox"] = set()


@cache
def still_saver() -> StillSaver:
    """One is enough for a kernel."""
    return StillSaver()


class LiveBox(widgets.VBox):  # type: ignore[misc]
    """It says so when its kernel has gone. ipywidgets marks it then."""

    _ipython_display_ = None  # Or ipywidgets 7 would show the widget without its still.

    def __init__(self, *children: Any) -> None:
        notice = widgets.HTML(f"<style>{STYLE}</style>{NO_KERNEL}")
        notice.add_class("puzzlelib-no-kernel")
        super().__init__([notice, *children], layout={"max_width": "1100px"})
        self.add_class("puzzlelib-live")
        self._runs: dict[str, str] = {}  # For each cell that made or showed it: in which run.
        self._join_cell()

    def _join_cell(self) -> None:
        """Close any box that was shown, once every cell that made or showed it has run again."""
        kernel = getattr(get_ipython(), "kernel", None)
        request = kernel.get_parent() if kernel else {}
        cell = request.get("metadata", {}).get("cellId")
        if not cell:
            return
        run = self._runs[cell] = request["header"]["msg_id"]
        for other in list(_shown):
            if other._runs.get(cell, run) != run:
                del other._runs[cell]
                if not other._runs:
                    other.close()

    def close(self) -> None:
        """ipywidgets holds on to every widget until it is closed, and closes only the box."""
        if self.comm is not None:
            _shown.discard(self)
            super().close()
            self.__dict__.pop("_repr_mimebundle_", None)  # ipywidgets sets it to None.
            for part in parts_of(self):
                part.close()

    @property
    def model_id(self) -> Any:
        """Showing a box asks for this. A program may have kept a closed one, so it opens again."""
        if self.comm is None:
            for part in parts_of(self):
                part.open()
            self.open()
        return super().model_id

    def still(self) -> dict[str, Any]:
        """What is shown in its place wherever widgets are not."""
        return {}

    def _repr_mimebundle_(self, **_: object) -> Bundle:
        return self.bundle(self.still())

    def bundle(self, still: dict[str, Any]) -> Bundle:
        _shown.add(self)
        self._join_cell()
        view = {"version_major": 2, "version_minor": 0, "model_id": self.model_id}
        data = {"application/vnd.jupyter.widget-view+json": view, **still}
        # On Colab, anywidget's metadata has the marker that loads it. Elsewhere it is empty.
        _, metadata = still_saver()._repr_mimebundle_() or ({}, {})
        return (data, metadata) if metadata else data


def parts_of(widget: Any) -> list[Any]:
    """Its children, layout and style, and theirs. Each comes after its own parts."""
    found = []
    for name in widget.keys:
        value = getattr(widget, name)
        for part in value if isinstance(value, tuple) else [value]:
            if isinstance(part, widgets.Widget):
                found += [*parts_of(part), part]
    return found
