"""The preset list, and the user's own inputs beside them: trying one never loses another."""

from collections.abc import Collection, Mapping
from typing import Any

import ipywidgets as widgets

from puzzlelib_classroom.widgets.controls import labelled

OWN_INPUT = "Your own input"
RANDOM_INPUT = "A random input"


class InputHistory:
    """The Preset list. The user's inputs are held as the form's values, typos and all."""

    def __init__(
        self,
        presets: Mapping[str, object],
        upsetting: Collection[str],
        first_input: object,
        first_values: list[Any],
    ) -> None:
        self.presets = presets
        self.upsetting = upsetting
        self.names_hidden = False
        self.own: dict[str, list[Any]] = {}  # The user's inputs, by their names in the list.
        self.in_cells = [first_values]  # The inputs that a cell of the notebook holds.
        self.menu = labelled(widgets.Dropdown, "Preset", "1 1 180px")
        matches = [name for name, preset in presets.items() if preset == first_input]
        if matches:
            self.select(matches[0])
        else:
            self.store(first_values)

    def select(self, chosen: str) -> None:
        """Bring the list up to date, and select one name in it."""
        options = []
        for number, name in enumerate(self.presets, 1):
            label = name
            if self.names_hidden:
                label = f"Example {number}"
                if name in self.upsetting:
                    label += " (sad and violent words)"
            options.append((label, name))
        if self.presets:
            options.append((RANDOM_INPUT, RANDOM_INPUT))
        options += [(name, name) for name in self.own]
        if tuple(options) != self.menu.options:
            self.menu.options = options
        self.menu.value = chosen

    def hide_names(self, hidden: bool) -> None:
        """Number the presets. A name can give an answer away, or be false for a user's rule."""
        self.names_hidden = hidden
        self.select(self.menu.value)

    def store(self, values: list[Any], keep_previous: bool = False) -> None:
        """Put `values` in place of the selected input, if that is one of the user's.

        Otherwise, or with `keep_previous`, they become "Your own input". The one that had this name
        becomes "Your earlier input".
        """
        if self.menu.value in self.own and not keep_previous:
            self.own[self.menu.value] = values
            return
        if OWN_INPUT in self.own:
            self.add_earlier(self.own[OWN_INPUT])
        self.own[OWN_INPUT] = values
        self.select(OWN_INPUT)

    def add_earlier(self, values: list[Any]) -> None:
        number = len(self.own.keys() - {OWN_INPUT}) + 1
        self.own[f"Your earlier input {number}"] = values

    def unsaved(self) -> list[str]:
        return [name for name, values in self.own.items() if values not in self.in_cells]
