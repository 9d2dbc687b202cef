"""The editor's Export drawer."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import ipywidgets as widgets

from puzzlelib.classroom.places import IN_BROWSER
from puzzlelib.classroom.widgets.controls import Status, button, labelled, row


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
            write(
                self.file.value,
                force=self.replace.value,
                show_progress=self.status.say,
                warn=warnings.append,
            )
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
