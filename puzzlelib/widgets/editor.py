"""The editor: presets, a puzzle's form and a status line, above the player."""

from collections.abc import Callable, Iterator
from copy import deepcopy
from functools import partial
from random import Random
from typing import Any, Generic
from zlib import crc32

import ipywidgets as widgets

from puzzlelib.core.contract import In, Options, Presets, Puzzle
from puzzlelib.core.errors import InputError
from puzzlelib.core.shapes import WIDTH, Canvas
from puzzlelib.core.steps import Step
from puzzlelib.core.wording import plural, spaced
from puzzlelib.paper.export import export
from puzzlelib.paper.figures import figure_of, png
from puzzlelib.player.script import script
from puzzlelib.player.widget import Feed, Player
from puzzlelib.widgets.parts import Live, Status, button, drawer, labelled, row
from puzzlelib.widgets.saving import Exporter, recreation
from puzzlelib.widgets.shelf import DEALT, TYPED, Shelf
from puzzlelib.widgets.showing import Showing


class Editor(Live, Generic[In]):
    """Read `input`, `answer` and `steps` for what is pictured, and `error` for a current typo."""

    homework = False  # Set by lesson.homework: no solution's source, and no dark preset.
    _width, _sourced, _watching = WIDTH, True, False

    def __init__(
        self,
        puzzle: Puzzle[In, Any],
        input: In | None,
        options: Options,
        *,
        code: bool = True,
        practice: bool = False,
    ) -> None:
        self._puzzle, self._kit, self._busy = puzzle, puzzle.kit(), False
        self._presets = Presets(puzzle, dark=not self.homework)
        input = input or next(iter(self._presets.values()))
        self._form, self._status, self._feed = self._kit.form(), Status(), Feed(practice=practice)
        self._show(input, options)  # Outside a callback, bad input is raised as usual.
        self._showing.steps.result()
        self._player = Player(feed=self._feed, code=code, watching=self._watching)
        self._form.write(input, options)
        first = next((name for name, preset in self._presets.items() if preset == input), TYPED)
        self._shelf = Shelf(list(self._presets), self._kit.examples.dark, first, self._form.save())
        self._seed = labelled(widgets.IntText, "Seed", "0 0 100px")
        self._paste = labelled(widgets.Textarea, "Contest text", "1 1 300px", rows=5)
        self._pasted: list[Any] = []
        self._exporter = Exporter(puzzle.name, self._status, self._callback(self._export))
        pasting = row(self._paste, button("Use this text", self._callback(self._use_paste)))
        self._sources = row(
            self._shelf.menu, button("Random", self._callback(self._deal_next)), self._seed
        )
        self._sources.layout.flex = "1 1 400px"
        self._savers = row(
            drawer("Export", self._exporter.widget),
            button("Keep in notebook", self._callback(self._keep)),
        )
        top = row(self._sources, drawer("Paste text", pasting), self._savers)
        super().__init__(
            top, pasting, self._exporter.widget, self._form.widget, self._status, self._player
        )
        self.add_class("puzzlelib-editor")
        self._follow_practice()
        self._hide_if_undrawn()

        self._form.edited = lambda typed: self._callback(partial(self._use_form, typed))()
        self._shelf.menu.observe(self._callback(self._use_preset), "value")
        self._seed.observe(self._callback(self._deal), "value")
        self._paste.observe(self._callback(self._use_paste), "value")
        self._feed.observe(self._callback(self._follow_practice), "practice")
        self._feed.on_msg(lambda _, reply, __: self._kept(reply.get("kept")))

    @property
    def input(self) -> In:
        return deepcopy(self._input)

    @property
    def steps(self) -> tuple[Step[Any], ...]:
        return self._showing.steps.result()

    @property
    def answer(self) -> list[Any]:
        return list(self.steps[-1].answer or ())

    def _record(self, input: In, options: Options) -> Iterator[Step[Any]]:
        return self._kit.record(input, options)

    def _draw(self, canvas: Canvas, scene: Any) -> None:
        self._kit.draw(canvas, scene)

    def _show(self, input: In, options: Options) -> None:
        sourced = self._watching or (self._sourced and not self.homework)
        write = partial(script, draw=self._draw, code=sourced, width=self._width)
        self._showing = Showing(self._feed, self._record(input, options), write)
        first = self._showing.first
        self._input, self._options, self._feed.stale = input, options, False
        self.error: str | None = None
        note = self._puzzle.note(input)
        if first.scene is None:
            answer = spaced(self.answer) or "(nothing)"
            note = f"{note} {first.caption}\nThe answer is: {answer}".strip()
        self._status.say(note)
        self._showing.steps.add_done_callback(lambda steps: self._mishap(steps.exception()))

    def _hide_if_undrawn(self) -> None:
        self._player.layout.display = "none" if self._showing.first.scene is None else None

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
            except KeyboardInterrupt:
                self._status.say("Stopped.")
            except Exception as error:  # ipywidgets would swallow it.
                self._mishap(error)
            finally:
                self._busy = False

        return callback

    def _mishap(self, error: BaseException | None) -> None:
        if error:
            self._status.say(f"Something went wrong in puzzlelib: {error!r}", "bad")

    def _read_form(self, prepare: Callable[[], None] = lambda: None) -> None:
        try:
            prepare()
            self._show(*self._form.read())
            self._hide_if_undrawn()
        except BaseException as error:
            self.error, self._feed.stale = str(error) or "Stopped.", True
            raise

    def _use_form(self, typed: bool) -> None:
        before = self._input
        try:
            self._read_form()
        finally:  # Choosing another split of a preset leaves it that preset.
            if (
                typed
                or self.error
                or self._input != before
                or self._shelf.menu.value in self._shelf.own
            ):
                self._shelf.keep(self._form.save(), typed)

    def _use_paste(self) -> None:
        def paste() -> None:
            if self._paste.value.strip():  # Emptying the box clears its error, and is no new input.
                anew = self._form.save() != self._pasted
                self._form.paste(self._paste.value)
                self._pasted = self._form.save()
                self._shelf.keep(self._pasted, typed=True, anew=anew)

        self._read_form(paste)

    def _use_preset(self) -> None:
        name = self._shelf.menu.value
        if name in self._shelf.own:
            self._form.restore(self._shelf.own[name])
        elif name == DEALT:
            self._form.write(self._kit.examples.surprise(Random(self._seed.value)), {})
        else:
            self._form.write(self._presets[name], {})
        self._read_form()

    def _deal_next(self) -> None:
        self._seed.value += 1
        self._deal()

    def _deal(self) -> None:
        self._shelf.menu.value = DEALT
        self._use_preset()

    def _follow_practice(self) -> None:
        self._shelf.practice = self._feed.practice
        self._shelf.show(self._shelf.menu.value)

    def _refuse_typo(self) -> None:
        if self.error:
            raise InputError(f"Nothing was saved, because the input has an error. {self.error}")

    def _export(self) -> None:
        self._refuse_typo()
        what: dict[str, Any] = {
            "input": self._input,
            "options": self._options,
            "practice": self._feed.practice,
        }
        write = partial(export, self._puzzle, code=self._sourced and not self.homework, **what)
        self._exporter.save(write, (what, self._form.save()))

    def _keep(self) -> None:
        self._refuse_typo()
        practice = self._feed.practice
        options = {**self._options, **({} if practice or self._player.code else {"code": False})}
        self._cell = recreation(
            self._puzzle.name, "practice" if practice else "explore", self._input, options
        )
        self._kept(False)
        self._feed.send({"source": self._cell, "shown": self.model_id})

    def _kept(self, added: bool) -> None:
        if added:
            self._status.say("Kept, as a cell below this one. Now save the notebook.", "good")
        else:
            self._status.say(f"To keep this input, copy this into a cell:\n{self._cell}")

    def __repr__(self) -> str:
        """A summary for nbval, which sees no widgets. Its checksum covers every sentence."""
        words = [step.caption for step in self.steps]
        words += [repr(step.question) for step in self.steps if step.question]
        size = f"{plural(len(self.steps), 'step')}, checksum {crc32(repr(words).encode()):08x}"
        shown = self.steps[:1] if self._feed.practice else self.steps[:3] + self.steps[3:][-1:]
        return "\n".join([f"{self._puzzle.title} ({size})", *(step.caption for step in shown)])

    def still(self) -> dict[str, Any]:
        step = self.steps[0 if self._feed.practice else len(self.steps) * 2 // 3]
        picture = png(figure_of(step, self._draw, width=self._width))
        return {"text/plain": repr(self), "image/png": picture}
