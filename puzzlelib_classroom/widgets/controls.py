"""The controls that the editors share: messages, buttons and rows."""

from collections.abc import Callable
from html import escape
from typing import Any

import ipywidgets as widgets

from puzzlelib_classroom.model.style import INK, MESSAGE_COLOURS, NOT_MATHS


class Status(widgets.HTML):  # type: ignore[misc]
    """A message in plain text. It takes no room when it is empty."""

    def __init__(self) -> None:
        super().__init__(layout={"flex": "1 1 auto"})
        self.say("")

    def say(self, text: str, look: str = "note") -> None:
        """Show `text`. Its colour is `MESSAGE_COLOURS[look]`."""
        self.text = text
        style = (
            f"max-height: 14em; overflow: auto; padding: 2px 8px; color: {INK}; "
            "border-radius: 4px; font-size: 14px; line-height: 20px; white-space: pre-wrap; "
            f"overflow-wrap: anywhere; background: {MESSAGE_COLOURS[look]}"
        )
        classes = f"puzzlelib-status {NOT_MATHS}"
        self.value = f'<div role="status" class="{classes}" style="{style}">{escape(text)}</div>'
        set_visible(self, bool(text))


def set_visible(widget: Any, visible: bool) -> None:
    widget.layout.display = "" if visible else "none"  # The site's kernel cannot send None.


def row(*children: Any) -> Any:
    return widgets.HBox(children, layout={"flex_flow": "row wrap"})


def labelled(kind: Any, label: str, flex: str = "0 0 auto", indent: str = "", **more: Any) -> Any:
    """A control of this kind. Its label is `indent` wide, or else as wide as its words."""
    layout = {"flex": flex, "width": "auto", "min_width": "0"}
    style = {"description_width": indent or "initial"}
    return kind(description=label, layout=layout, style=style, **more)


def button(label: str, action: Callable[[], object]) -> Any:
    control = widgets.Button(description=label, layout={"width": "auto"})
    control.on_click(lambda _: action())
    return control


def drawer(label: str, contents: Any) -> Any:
    """A button that shows and hides `contents`."""
    toggle = widgets.ToggleButton(description=label, layout={"width": "auto"})
    toggle.observe(lambda _: set_visible(contents, toggle.value), "value")
    set_visible(contents, False)
    return toggle
