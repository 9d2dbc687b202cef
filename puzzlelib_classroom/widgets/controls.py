"""The controls that the editors share: messages, buttons, rows, and a puzzle's form."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from html import escape
from typing import Any

import ipywidgets as widgets

from puzzlelib.classroom.model.steps import Options
from puzzlelib.classroom.model.style import INK, MESSAGE_COLOURS, NOT_MATHS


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


class TextForm(ABC):
    """The controls for an input: text boxes, and `others`, such as a menu to choose from.

    None is a slider: when a slider's range shrinks, the browser reports a move as the user's.
    """

    def __init__(
        self,
        parse: Callable[[str], Any],
        widget: Any,
        boxes: list[Any],
        others: tuple[Any, ...] = (),
    ) -> None:
        self.parse = parse
        self.widget = widget
        self.controls = [*boxes, *others]
        self.edited: Callable[[bool], None] = lambda typed: None  # The editor replaces this.
        self.beside: list[Any] = []  # Tall controls, to the right of the others: the Poem box.
        self.more_rows: list[Any] = []  # They are shown only after a press of More.
        self.quiet = False  # True while our own code is setting the controls.
        for box in boxes:
            box.observe(lambda _: self.changed(typed=True), "value")
        for control in others:
            control.observe(lambda _: self.changed(typed=False), "value")

    @abstractmethod
    def read(self) -> tuple[Any, Options]:
        """The input that the controls hold. Raises an InputError if it is not valid."""

    @abstractmethod
    def write(self, input: Any, options: Options) -> None:
        """Put an input in the controls, by passing their new values to `restore`."""

    def update_menus(self) -> None:  # noqa: B027 (a form with no menus leaves it empty)
        """Update any menus to match the text in the boxes."""

    def paste(self, text: str) -> None:
        self.write(self.parse(text), {})

    def values(self) -> list[Any]:
        """The controls' values exactly as they are, even if they are not a valid input."""
        return [control.value for control in self.controls]

    def restore(self, values: list[Any]) -> None:
        with self.quietly():
            for control, value in zip(self.controls, values, strict=False):
                control.value = value
            self.update_menus()

    def changed(self, typed: bool) -> None:
        if not self.quiet:
            self.edited(typed)
            with self.quietly():
                self.update_menus()

    @contextmanager
    def quietly(self) -> Iterator[None]:
        """Inside this block, a change to a control does not count as the user's edit."""
        was_quiet = self.quiet
        self.quiet = True
        try:
            yield
        finally:
            self.quiet = was_quiet
