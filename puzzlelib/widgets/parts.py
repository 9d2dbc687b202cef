"""Small pieces that the editors share."""

from collections.abc import Callable
from html import escape
from typing import Any

import ipywidgets as widgets

from puzzlelib.puzzle import Input
from puzzlelib.wording import LOOKS, NOT_MATHS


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
    layout = {"flex": flex, "width": "auto"}
    style = {"description_width": indent or "initial"}
    return kind(description=label, layout=layout, style=style, **more)


def button(label: str, action: Callable[[], object]) -> Any:
    control = widgets.Button(description=label, layout={"width": "auto"})
    control.on_click(lambda _: action())
    return control


class Form:
    """One puzzle's input controls. A puzzle's form.py fills in the rest."""

    widget: Any  # What is shown.
    controls: list[Any]  # A change to the value of any of these is an edit.

    def read(self) -> Input:
        """The input in the controls, or an InputError."""
        raise NotImplementedError

    def write(self, input: Any, **options: Any) -> None:
        """Put an input, and options for `trace`, in the controls."""
        raise NotImplementedError

    def restore(self, values: list[Any]) -> None:
        """Put back earlier values of the controls, typos and all."""
        for control, value in zip(self.controls, values, strict=True):
            control.value = value

    def options(self) -> dict[str, Any]:
        """What the controls pass to `trace` besides the input."""
        return {}

    def refit(self) -> None:
        """Bring helper controls into line with what has been typed."""
