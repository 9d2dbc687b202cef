"""An editor's two ways to save its input: Keep in notebook, which adds a cell, and Export."""

import json
import re
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

import ipywidgets as widgets

from puzzlelib.core.errors import InputError
from puzzlelib_classroom.checker.packing import PackedFunction
from puzzlelib_classroom.model.mode import MODE
from puzzlelib_classroom.model.rules import Rule
from puzzlelib_classroom.places import IN_BROWSER
from puzzlelib_classroom.widgets.controls import Status, button, labelled, row, set_visible
from puzzlelib_classroom.widgets.history import InputHistory
from puzzlelib_classroom.widgets.live import PlayerState


class KeptCall(NamedTuple):
    """A call that opens an editor again, such as `duo.watch(my_solve, face_up, hand)`."""

    function: str  # Such as "watch".
    input: tuple[Any, ...]
    keywords: Mapping[str, object]
    tested: PackedFunction | None = None  # The first argument of a watch or a hunt.


class Keeper:
    """The button, and a reminder that is shown while any of the user's inputs is not saved."""

    def __init__(
        self, history: InputHistory, player_state: PlayerState, status: Status, more_button: Any
    ) -> None:
        self.history = history
        self.player_state = player_state
        self.status = status
        self.more_button = more_button
        self.values_to_keep: list[Any] = []
        self.how_to_copy = ""
        self.button = widgets.Button(description="Keep in notebook", layout={"width": "auto"})
        self.button_row = row(self.button)
        self.warning = Status()
        self.reminder = row(self.warning, self.button_row)
        more_button.observe(lambda _: self.update_reminder(), "value")
        player_state.on_msg(self.read_reply)

    def update_reminder(self) -> None:
        unsaved = self.history.unsaved()
        self.player_state.unsaved = [self.history.own[name] for name in unsaved]
        if self.history.menu.value in unsaved:
            self.warning.say("This input is not saved yet.", "warning")
            set_visible(self.button_row, not self.more_button.value)  # More shows the button too.
        elif unsaved:
            self.warning.say(f"“{unsaved[0]}”, in the Preset list, is not saved yet.", "warning")
            set_visible(self.button_row, False)
        set_visible(self.reminder, bool(unsaved))

    def ask_for_cell(self, source: str, form_values: list[Any], widget_id: str) -> None:
        """Ask widget.js to add a cell below the one that shows the widget with this id."""
        self.values_to_keep = form_values
        self.how_to_copy = f"To keep this input, copy this into a cell:\n{source}"
        self.status.say(self.how_to_copy)  # In case no reply comes.
        self.player_state.send({"source": source, "widgetId": widget_id})

    def read_reply(self, _widget: object, reply: dict[str, Any], _buffers: object) -> None:
        if reply.get("kept"):
            self.history.in_cells.append(self.values_to_keep)
            self.update_reminder()
            self.status.say("Your input is now in a code cell. Press Ctrl+S to save.", "good")
        else:  # Only JupyterLab and Notebook 7 let a widget add a cell.
            self.status.say(self.how_to_copy)


def as_python(value: Any) -> str:
    """Python source for a part of an input. A poem or a word is written as it was typed."""
    value = getattr(value, "typed", value)  # See Word and TypedPoem in poem/words.py.
    if isinstance(value, Mapping):
        pairs = [f"{as_python(key)}: {as_python(item)}" for key, item in value.items()]
        return "{" + ", ".join(pairs) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(as_python(item) for item in value) + "]"
    return json.dumps(value, ensure_ascii=False)


def copy_of_rule(rule: Rule) -> tuple[str, str]:
    """A name for a rule, and the code that defines it.

    The name is new, or the kept cell would undo the user's later changes to their own function.
    """
    name = f"kept_{rule.keyword}"
    module = getattr(rule.function, "__module__", "__main__")
    if module != "__main__" and getattr(sys.modules.get(module), rule.name, None) is rule.function:
        return name, f"from {module} import {rule.name} as {name}\n"
    if not rule.source.startswith("def ") or getattr(rule.function, "__closure__", None):
        raise InputError(
            f"Nothing was saved, because we cannot copy {rule.name}. "
            "Write your rule with def, outside any other function."
        )
    return name, re.sub(rf"(?<![.\w]){rule.name}\b(?= *\()", name, rule.source)


def cell_source(puzzle: str, kept: KeptCall) -> str:
    """The cell that makes a call to one of a puzzle's functions, with its imports."""
    arguments = [as_python(part) for part in kept.input]
    definitions = ""
    if code := kept.tested:
        if not code.name.isidentifier():
            raise InputError(
                f"Nothing was saved, because a new cell cannot use {code.name}. "
                "Write your function with def, outside any other function or class."
            )
        if code.module == "__main__":
            arguments.insert(0, code.name)
        else:
            definitions = f"import {code.module}\n\n"
            arguments.insert(0, f"{code.module}.{code.name}")
    for name, value in kept.keywords.items():
        if isinstance(value, Rule):
            value, definition = copy_of_rule(value)
            definitions += f"\n{definition}\n\n"
        elif isinstance(value, str):
            value = as_python(value)
        arguments.append(f"{name}={value}")
    listed = ", ".join(arguments)
    if len(listed) > 70:  # Too long for one line.
        listed = "\n" + "".join(f"    {argument},\n" for argument in arguments)
    call = f"{definitions}{puzzle}.{kept.function}({listed})"
    if MODE.is_homework:  # This cell may be run before the notebook's first.
        modules = ", ".join(sorted([puzzle, "lesson"]))
        return f"from puzzlelib import {modules}\n\nlesson.homework()\n{call}"
    return f"from puzzlelib import {puzzle}\n\n{call}"


class Exporter:
    """A file name and a Save button. The button and the Enter key both call `on_save`."""

    def __init__(self, name: str, status: Status, on_save: Callable[[], None]) -> None:
        def on_message(_widget: object, message: dict[str, Any], _buffers: object) -> None:
            if message.get("event") == "submit":
                on_save()

        self.file = labelled(widgets.Text, "Save as", "1 1 200px", value=f"{name}.html")
        self.file.on_msg(on_message)
        self.replace = labelled(widgets.Checkbox, "Replace it if it exists", indent="0")
        formats = widgets.Label(".html, .gif or .pdf")
        self.widget = row(self.file, formats, self.replace, button("Save", on_save))
        self.status = status
        self.last_save: tuple[object, Path, int] | None = None  # Contents, file and its time.
        self.message = ""

    def save(self, write: Callable[..., Path], contents: object) -> None:
        """Write the file, unless we have just put `contents` in it, as in a double click."""
        path = Path(self.file.value).expanduser().resolve()
        is_repeat = path.is_file() and self.last_save == (contents, path, path.stat().st_mtime_ns)
        if not is_repeat:
            warnings: list[str] = []
            write(self.file.value, force=self.replace.value, warn=warnings.append)
            self.last_save = (contents, path, path.stat().st_mtime_ns)
            self.message = " ".join([where_to_find(path), *warnings])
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
