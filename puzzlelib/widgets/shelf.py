"""The preset list, and the user's own inputs beside them: trying one never loses another."""

from collections.abc import Collection
from typing import Any

import ipywidgets as widgets

from puzzlelib.widgets.parts import labelled

TYPED, DEALT, CHANGED = "Your own input", "A random input", "A changed preset"


class Shelf:
    def __init__(
        self, presets: list[str], dark: Collection[str], first: str, values: list[Any]
    ) -> None:
        self.presets, self.dark, self.practice = presets, dark, False
        self.own = {TYPED: values}  # Each as the form's values, typos and all.
        self.precious = first == TYPED  # Until then, TYPED is only a copy of the first preset.
        self.menu = labelled(widgets.Dropdown, "Preset", "1 1 180px")
        self.show(first)

    def show(self, chosen: str) -> None:
        """In practice the presets go by number, since a name can give an answer away."""
        named = [
            (
                f"Example {n}{' (its words are dark)' * (name in self.dark)}"
                if self.practice
                else name,
                name,
            )
            for n, name in enumerate(self.presets, 1)
        ]
        options = (*named, *((name, name) for name in (DEALT, *self.own)))
        if options != self.menu.options:
            self.menu.options = options
        self.menu.value = chosen

    def keep(self, values: list[Any], typed: bool, anew: bool = False) -> None:
        """File an edit. One that starts a new input moves the last that was typed down the list."""
        name = self.menu.value
        if typed and (anew or name != TYPED):
            if self.precious:
                self.own[f"Your earlier input {len(self.own.keys() - {CHANGED})}"] = self.own[TYPED]
            name = TYPED
        elif name not in self.own:
            name = CHANGED
        self.own[name] = values
        self.precious |= name == TYPED
        self.show(name)
