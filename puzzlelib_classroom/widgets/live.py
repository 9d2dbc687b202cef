"""The widgets that have JavaScript, and the box that holds controls and frees them."""

from functools import cache
from typing import Any

import ipywidgets as widgets
from anywidget import AnyWidget
from IPython.core.getipython import get_ipython
from traitlets import Bool, Instance, List, Unicode

from puzzlelib_classroom.figures.stills import joined
from puzzlelib_classroom.places import notebook_shell
from puzzlelib_classroom.player.data import SCRIPTS, STYLES, read_files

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
.puzzlelib-live :is(textarea, input[type="text"]) { pointer-events: auto; }
.puzzlelib-live::before, .puzzlelib-live .jupyter-widgets-disconnected::before {
  display: none !important;
}
"""
Bundle = dict[str, Any] | tuple[dict[str, Any], dict[str, Any]]  # Data, and perhaps metadata.
_shown: set["LiveBox"] = set()  # The boxes that have been shown, and not yet closed.


class PlayerState(widgets.Label):  # type: ignore[misc]
    """All that changes in a player. It is never shown; widget.js says why it is separate.

    It is a Label only so that the browser has a class for it. Any built-in widget would do.
    """

    walkthrough = Unicode().tag(sync=True)  # JSON text, which ipywidgets sends faster.
    practice = Bool().tag(sync=True)
    code = Bool().tag(sync=True)  # Is the Code button on?
    stale = Bool().tag(sync=True)  # The input has an error, so the picture is of an older one.
    # The page keeps these two when the kernel restarts. Each input is a list of a form's values.
    unsaved: Any = List().tag(sync=True)
    form_values: Any = List().tag(sync=True)
    earlier_paste = Unicode().tag(sync=True)  # From the page: the last editor's Contest text.


class Player(AnyWidget):
    _esm = read_files(*SCRIPTS, "widget.js")
    _css = read_files(*STYLES)
    state = Instance(PlayerState).tag(sync=True, **widgets.widget_serialization)
    watching = Bool().tag(sync=True)
    puzzle = Unicode().tag(sync=True)


class StillSaver(AnyWidget):
    """An invisible widget that runs stills.js in the notebook's page."""

    _esm = read_files("stills.js")


@cache
def still_saver() -> StillSaver:
    """The kernel's one StillSaver, which is made when it is first needed."""
    return StillSaver()


class LiveBox(widgets.VBox):  # type: ignore[misc]
    """A box of controls, with a notice that is shown only when there is no kernel.

    STYLE shows the notice when ipywidgets adds the CSS class "jupyter-widgets-disconnected".
    """

    _ipython_display_ = None  # Or ipywidgets 7 would show the widget without its still.

    def __init__(self, *children: Any) -> None:
        notice = widgets.HTML(f"<style>{STYLE}</style>{NO_KERNEL}")
        notice.add_class("puzzlelib-no-kernel")
        super().__init__([notice, *children], layout={"max_width": "1100px"})
        self.add_class("puzzlelib-live")
        # For each cell that made or showed this box: the id of the run in which it did so.
        self._runs: dict[str, str] = {}
        self._record_running_cell()

    def _record_running_cell(self) -> None:
        """Add the running cell to `_runs`, and close the boxes that no cell needs any more.

        When a cell is run again, it no longer needs the boxes of its earlier run.
        """
        kernel = getattr(get_ipython(), "kernel", None)
        request = kernel.get_parent() if kernel else {}
        cell = request.get("metadata", {}).get("cellId")
        if not cell:
            return
        run = request["header"]["msg_id"]
        self._runs[cell] = run
        for box in list(_shown):
            if cell in box._runs and box._runs[cell] != run:
                del box._runs[cell]
                if not box._runs:
                    box.close()
                    forget_output(box)

    def close(self) -> None:
        """Close the box and all its parts. ipywidgets keeps a widget until it is closed."""
        if self.comm is not None:
            _shown.discard(self)
            super().close()
            # ipywidgets has just hidden this method behind None. We need it to show the box again.
            self.__dict__.pop("_repr_mimebundle_", None)
            for part in parts_of(self):
                part.close()

    @property
    def model_id(self) -> Any:
        """The id by which the browser knows this box. Asking for it opens a closed box again.

        A program can keep a closed box and show it later, alone or inside another widget. Both ways
        ask for this id, and ipywidgets has no other hook for the second.
        """
        if self.comm is None:  # It is closed.
            for part in parts_of(self):
                part.open()
            self.open()
        return super().model_id

    def still(self) -> dict[str, Any]:
        """What stands in for the box where widgets are not shown, by MIME type."""
        return {}

    def _repr_mimebundle_(self, **_: object) -> Bundle:
        return self.bundle(self.still())

    def bundle(self, still: dict[str, Any], **metadata: object) -> Bundle:
        """The cell output that shows this box, with `still` to stand in for it."""
        _shown.add(self)
        self._record_running_cell()
        view = {"version_major": 2, "version_minor": 0, "model_id": self.model_id}
        data = {"application/vnd.jupyter.widget-view+json": view, **still}
        # On Colab, anywidget's metadata has the marker that loads it. Elsewhere it is empty.
        _, for_colab = still_saver()._repr_mimebundle_() or ({}, {})
        metadata.update(for_colab)
        return (data, metadata) if metadata else data


def live_boxes_in(widget: Any) -> list[LiveBox]:
    if isinstance(widget, LiveBox):
        return [widget]
    return [box for child in getattr(widget, "children", ()) for box in live_boxes_in(child)]


def bundle_of_box(box: Any) -> Any:
    """The output for any box, such as a Tab. It has the stills of the players inside it."""
    bundle = box._repr_mimebundle_()
    stills = [] if isinstance(box, LiveBox) else [one.still() for one in live_boxes_in(box)]
    if stills:
        texts = [still["text/plain"] for still in stills]
        bundle.update(joined("\n\n".join([*texts, f"In a {type(box).__name__}"]), stills))
    return bundle


if _shell := notebook_shell():
    _shell.display_formatter.mimebundle_formatter.for_type(widgets.Box, bundle_of_box)


def forget_output(box: LiveBox) -> None:
    """IPython keeps the value of every run, as Out[7] and _7. From version 9, also its picture."""
    shell: Any = get_ipython()
    history = shell.history_manager
    for number, value in list(history.output_hist.items()):
        if value is box:
            del history.output_hist[number]
            getattr(history, "outputs", {}).pop(number, None)
            shell.user_ns.pop(f"_{number}", None)
            shell.user_ns_hidden.pop(f"_{number}", None)


def parts_of(widget: Any) -> list[Any]:
    """A widget's children, layout and style, and theirs. Each comes after its own parts."""
    found = []
    for name in widget.keys:
        value = getattr(widget, name)
        candidates = value if isinstance(value, tuple) else [value]
        for part in candidates:
            if isinstance(part, widgets.Widget):
                found += [*parts_of(part), part]
    return found
