"""The preset list, and the user's own inputs beside them: trying one never loses another."""

from collections.abc import Collection
from typing import Any

import ipywidgets as widgets

from puzzlelib.classroom.widgets.controls import labelled

OWN, DEALT = "Your own input", "A random input"


class InputHistory:
    """An input of the user's is held as the form's values, with any typing mistakes."""

    def __init__(
        self, presets: list[str], dark: Collection[str], first: str, values: list[Any]
    ) -> None:
        self.presets, self.dark, self.practice = presets, dark, False
        self.own = {OWN: values} if first == OWN else {}
        self.saved = [values]  # Those that a cell of the notebook holds.
        self.menu = labelled(widgets.Dropdown, "Preset", "1 1 180px")
        self.show(first)

    def show(self, chosen: str) -> None:
        options = []
        for number, name in enumerate(self.presets, 1):
            label = name
            if self.practice:  # A name can give an answer away.
                label = f"Example {number}"
                if name in self.dark:
                    label += " (sad and violent words)"
            options.append((label, name))
        if self.presets:
            options.append((DEALT, DEALT))
        options += [(name, name) for name in self.own]
        if tuple(options) != self.menu.options:
            self.menu.options = options
        self.menu.value = chosen

    def store(self, values: list[Any], anew: bool = False) -> None:
        """An edit to any other input starts a new one, and moves the last one down the list."""
        if OWN in self.own and (anew or self.menu.value != OWN):
            self.own[f"Your earlier input {len(self.own)}"] = self.own[OWN]
        self.own[OWN] = values
        self.show(OWN)

    def unsaved(self) -> list[str]:
        return [name for name, values in self.own.items() if values not in self.saved]
