"""The editor: presets, a puzzle's form and a status line, above the player."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import deepcopy
from random import Random
from typing import Any
from zlib import crc32

import ipywidgets as widgets

from puzzlelib.errors import InputError
from puzzlelib.pictures.canvas import png
from puzzlelib.player.widget import Player
from puzzlelib.puzzle import Input, Puzzle
from puzzlelib.steps import Step
from puzzlelib.widgets.parts import Form, Status, button, labelled, row
from puzzlelib.wording import plural, spaced

TYPED, DEALT = "Your own input", "A random input"


class Editor(widgets.VBox):  # type: ignore[misc]
    """Read `input`, `answer` and `steps` for what is pictured, and `error` for a current typo."""

    def __init__(
        self,
        puzzle: Puzzle,
        input: Input | None,
        options: dict[str, Any],
        *,
        code: bool = True,
        practice: bool = False,
    ) -> None:
        self._puzzle, self._presets, self._busy = puzzle, puzzle.presets(), False
        input = input or next(iter(self._presets.values()))
        self._form: Form = puzzle.form.Controls()
        self._status, self._player = Status(), Player(puzzle, code=code, practice=practice)
        self._show(input, options)  # Outside a callback, bad input is raised as usual.
        self._form.write(input, **options)
        self._typed = [control.value for control in self._form.controls]

        self._preset = labelled(widgets.Dropdown, "Preset", "1 1 200px")
        self._name_presets(next((k for k, v in self._presets.items() if v == input), TYPED))
        self._seed = labelled(widgets.IntText, "Seed", "0 0 110px")
        self._paste = labelled(widgets.Textarea, "Contest text", "1 1 300px", rows=5)
        self._file = labelled(widgets.Text, "Save as", "1 1 200px", value=f"{puzzle.name}.html")
        self._replace = labelled(widgets.Checkbox, "Replace it if it exists", indent="0")
        pasting = row(self._paste, button("Use this text", self._callback(self._use_paste)))
        saving = row(
            self._file,
            widgets.Label(".html, .gif or .pdf"),
            self._replace,
            button("Save", self._callback(self._save)),
        )
        self._sources = row(
            self._preset, button("Random", self._callback(self._deal_next)), self._seed
        )
        self._sources.layout.flex = "1 1 auto"
        top = row(self._sources, drawer("Paste text", pasting), drawer("Export", saving))
        super().__init__([top, pasting, saving, self._form.widget, self._status, self._player])
        self.layout.max_width = "1100px"

        for control in self._form.controls:
            control.observe(self._callback(self._use_form), "value")
        self._preset.observe(self._callback(self._use_preset), "value")
        self._seed.observe(self._callback(self._deal), "value")
        self._paste.observe(self._callback(self._use_paste), "value")
        self._player.observe(self._callback(self._name_presets), "practice")

    @property
    def input(self) -> Input:
        return deepcopy(self._input)

    @property
    def answer(self) -> list[Any]:
        return list(self.steps[-1].answer or ())

    def _show(self, input: Input, options: dict[str, Any]) -> None:
        self.steps: tuple[Step, ...] = self._puzzle.steps.record(*input, **options)
        self._input, self._options = input, options
        self.error: str | None = None
        self._player.stale = False
        self._player.load(self.steps)
        note, drawn = self._puzzle.text.note(*input), self.steps[0].scene is not None
        self._player.layout.display = None if drawn else "none"
        if not drawn:
            answer = spaced(self.answer) or "(nothing)"
            note = f"{note} {self.steps[0].caption}\nThe answer is: {answer}".strip()
        self._status.say(note)

    def _callback(self, action: Callable[[], None]) -> Callable[..., None]:
        """Run `action` for the user's changes but not for our own, and show what goes wrong."""

        def callback(*_: object) -> None:
            if self._busy:
                return
            self._busy = True
            try:
                action()
            except InputError as error:
                self._status.say(str(error), "bad")
            except Exception as error:  # ipywidgets would swallow it.
                self._status.say(f"Something went wrong in puzzlelib: {error!r}", "bad")
            finally:
                self._busy = False

        return callback

    @contextmanager
    def _editing(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self.error, self._player.stale = str(error), True
            raise

    def _use_form(self) -> None:
        self._typed = [control.value for control in self._form.controls]
        self._preset.value = TYPED
        self._read_form()

    def _read_form(self) -> None:
        with self._editing():
            self._form.refit()
            self._show(self._form.read(), self._form.options())

    def _use_paste(self) -> None:
        if self._paste.value.strip():
            with self._editing():
                self._form.write(self._puzzle.text.parse(self._paste.value))
            self._use_form()
        else:
            self._read_form()  # Emptying the box clears its error, and is no new input.

    def _use_preset(self) -> None:
        name = self._preset.value
        if name == TYPED:  # Trying a preset loses nothing that was typed.
            self._form.restore(self._typed)
        elif name == DEALT:
            self._form.write(self._puzzle.examples.surprise(Random(self._seed.value)))
        else:
            self._form.write(self._presets[name])
        self._read_form()

    def _deal_next(self) -> None:
        self._seed.value += 1
        self._deal()

    def _deal(self) -> None:
        self._preset.value = DEALT
        self._use_preset()

    def _name_presets(self, chosen: str | None = None) -> None:
        """In practice the presets go by number, since a name can give an answer away."""
        chosen = chosen or self._preset.value
        named = [
            (f"Example {number}" if self._player.practice else name, name)
            for number, name in enumerate(self._presets, 1)
        ]
        self._preset.options = [*named, (DEALT, DEALT), (TYPED, TYPED)]
        self._preset.value = chosen

    def _save(self) -> None:
        if self.error:
            raise InputError(f"Nothing was saved, because the input has an error. {self.error}")
        self._status.say(f"Saving {self._file.value}...")
        from puzzlelib.handouts.export import export

        notes: list[str] = []
        path, force = self._file.value, self._replace.value
        export(self._puzzle, path, self._input, self._options, force=force, warn=notes.append)
        self._status.say(" ".join([f"Saved {path}: find it in the file browser.", *notes]), "good")

    def __repr__(self) -> str:
        """A summary for nbval, which sees no widgets. Its checksum covers every sentence."""
        words = [step.caption for step in self.steps]
        words += [repr(step.question) for step in self.steps if step.question]
        size = f"{plural(len(self.steps), 'step')}, checksum {crc32(repr(words).encode()):08x}"
        shown = self.steps[:1] if self._player.practice else self.steps[:3] + self.steps[3:][-1:]
        return "\n".join([f"{self._puzzle.title} ({size})", *(step.caption for step in shown)])

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        """Beside the live widget goes a picture, for wherever there is no kernel."""
        still = self.steps[0 if self._player.practice else len(self.steps) * 2 // 3]
        picture = png(self._puzzle.draw(still))
        return {**super()._repr_mimebundle_(), "text/plain": repr(self), "image/png": picture}


def drawer(label: str, contents: Any) -> Any:
    """A button that shows and hides `contents`."""
    toggle = widgets.ToggleButton(description=label, layout={"width": "auto"})
    widgets.dlink(
        (toggle, "value"), (contents.layout, "display"), lambda on: None if on else "none"
    )
    return toggle
