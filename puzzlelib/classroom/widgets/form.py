"""What the puzzles' forms share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, Generic

from puzzlelib.classroom.model.generics import InputType, Options


class TextForm(ABC, Generic[InputType]):
    """Text boxes, and helpers that adjust what is in them. It tells a user's edits from our own.

    No helper is a slider: when a slider's range shrinks, the browser reports a move as the user's.
    """

    def __init__(
        self,
        parse: Callable[[str], InputType],
        widget: Any,
        boxes: list[Any],
        helpers: tuple[Any, ...] = (),
    ) -> None:
        self.parse, self.widget, self.controls = parse, widget, [*boxes, *helpers]
        self.edited: Callable[[bool], None] = lambda typed: None
        self.beside: list[Any] = []
        self.folded: list[Any] = []
        self.quiet = False
        for control in self.controls:
            control.observe(lambda change: self.changed(change["owner"] in boxes), "value")

    @abstractmethod
    def read(self) -> tuple[InputType, Options]: ...

    @abstractmethod
    def write(self, input: InputType, options: Options) -> None:
        """Pass the controls' values to `restore`."""

    def refit(self) -> None:
        """Bring the helpers into line with the boxes."""

    def paste(self, text: str) -> None:
        self.write(self.parse(text), {})

    def save(self) -> list[Any]:
        return [control.value for control in self.controls]

    def restore(self, values: list[Any]) -> None:
        with self.quietly():
            for control, value in zip(self.controls, values, strict=False):
                control.value = value
            self.refit()

    def changed(self, typed: bool) -> None:
        if not self.quiet:
            self.edited(typed)
            with self.quietly():
                self.refit()

    @contextmanager
    def quietly(self) -> Iterator[None]:
        was, self.quiet = self.quiet, True
        try:
            yield
        finally:
            self.quiet = was
