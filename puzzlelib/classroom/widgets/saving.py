"""The editor's Export drawer, and the cell that Keep adds to the notebook."""

import json
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import ipywidgets as widgets

from puzzlelib.classroom.browser import IN_BROWSER
from puzzlelib.classroom.model.generics import Options
from puzzlelib.classroom.widgets.controls import Status, button, labelled, row


class Exporter:
    def __init__(self, name: str, status: Status, save: Callable[[], None]) -> None:
        self.file = labelled(widgets.Text, "Save as", "1 1 200px", value=f"{name}.html")
        self.file.on_msg(
            lambda _, message, __: save() if message.get("event") == "submit" else None
        )
        self.replace = labelled(widgets.Checkbox, "Replace it if it exists", indent="0")
        kinds = widgets.Label(".html, .gif or .pdf")
        self.widget = row(self.file, kinds, self.replace, button("Save", save))
        self.status, self.saved, self.message = status, tuple[object, ...](), ""

    def save(self, export: Callable[..., Path], what: object) -> None:
        """Saving the same thing again, as a double click does, is no failure."""
        path = Path(self.file.value).expanduser().resolve()
        if self.saved != (what, path, path.is_file() and path.stat().st_mtime_ns):
            notes: list[str] = []
            export(
                self.file.value,
                force=self.replace.value,
                show_progress=self.status.say,
                warn=notes.append,
            )
            self.saved = what, path, path.stat().st_mtime_ns
            self.message = " ".join([where_to_find(path), *notes])
        self.status.say(self.message, "good")


def where_to_find(path: Path) -> str:
    if IN_BROWSER:
        return (
            f"Saved {path.name} in this browser. To get it, choose File > Open. "
            "Then click its name once, and click Download."
        )
    return (
        f"Saved {path}. Open it from your computer's own file manager, or right-click it in "
        "JupyterLab's file list and choose Download."
    )


def literal(value: Any) -> str:
    """Python for a part of an input. A poem or a word is written as it was typed."""
    value = getattr(value, "typed", value)
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{literal(k)}: {literal(v)}" for k, v in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(literal, value))}]"
    return json.dumps(value, ensure_ascii=False)


def recreation(
    puzzle: str,
    verb: str,
    input: tuple[Any, ...],
    options: Options | Mapping[str, bool],
    homework: bool,
) -> str:
    """The cell that makes an editor like this one."""
    arguments = [*map(literal, input), *(f"{name}={value}" for name, value in options.items())]
    listed = ", ".join(arguments)
    if len(listed) > 70:
        listed = "\n" + "".join(f"    {argument},\n" for argument in arguments)
    call = f"{puzzle}.{verb}({listed})"
    if homework:  # This cell may be run before the notebook's first.
        modules = ", ".join(sorted([puzzle, "lesson"]))
        return f"from puzzlelib import {modules}\n\nlesson.homework()\n{call}"
    return f"from puzzlelib import {puzzle}\n\n{call}"
