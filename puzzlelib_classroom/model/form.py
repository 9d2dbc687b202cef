"""What an editor needs from a puzzle's input boxes."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from puzzlelib_classroom.model.steps import Options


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
