"""Small pieces that the editors share."""

from collections.abc import Callable
from html import escape
from typing import Any

import ipywidgets as widgets

from puzzlelib.core.wording import LOOKS, NOT_MATHS

NO_KERNEL = "These controls have lost touch with Python. Choose Run &gt; Run All Cells."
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


class Status(widgets.HTML):  # type: ignore[misc]
    """A message in plain text. It keeps its line when empty, so that nothing below it jumps."""

    def __init__(self) -> None:
        super().__init__()
        self.say("")

    def say(self, text: str, look: str = "note") -> None:
        self.text = text
        style = (
            "min-height: 20px; max-height: 14em; overflow: auto; padding: 2px 8px; color: #1d2330; "
            "border-radius: 4px; font-size: 14px; line-height: 20px; white-space: pre-wrap; "
            f"overflow-wrap: anywhere; background: {LOOKS[look] if text else 'none'}"
        )
        classes = f"puzzlelib-status {NOT_MATHS}"
        self.value = f'<div role="status" class="{classes}" style="{style}">{escape(text)}</div>'


def row(*children: Any) -> Any:
    return widgets.HBox(children, layout={"flex_flow": "row wrap"})


def labelled(kind: Any, label: str, flex: str = "0 0 auto", indent: str = "", **more: Any) -> Any:
    """A control with a label as wide as its words, or as `indent`."""
    layout = {"flex": flex, "width": "auto", "min_width": "0"}
    style = {"description_width": indent or "initial"}
    return kind(description=label, layout=layout, style=style, **more)


def button(label: str, action: Callable[[], object]) -> Any:
    control = widgets.Button(description=label, layout={"width": "auto"})
    control.on_click(lambda _: action())
    return control


class Live(widgets.VBox):  # type: ignore[misc]
    """Controls that need a kernel, and say so when it has gone. ipywidgets marks them then."""

    _ipython_display_ = None  # Or ipywidgets 7 would show the widget without its still.

    def __init__(self, *children: Any) -> None:
        notice = widgets.HTML(f"<style>{STYLE}</style>{NO_KERNEL}")
        notice.add_class("puzzlelib-no-kernel")
        super().__init__([notice, *children], layout={"max_width": "1100px"})
        self.add_class("puzzlelib-live")

    def still(self) -> dict[str, Any]:
        """What is shown in its place wherever widgets are not."""
        return {}

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        view = {"version_major": 2, "version_minor": 0, "model_id": self.model_id}
        return {"application/vnd.jupyter.widget-view+json": view, **self.still()}


def drawer(label: str, contents: Any) -> Any:
    """A button that shows and hides `contents`."""
    toggle = widgets.ToggleButton(description=label, layout={"width": "auto"})
    widgets.dlink(
        (toggle, "value"), (contents.layout, "display"), lambda on: None if on else "none"
    )
    return toggle
