"""The editor: presets, a puzzle's form and a status line, above the player."""

from collections.abc import Callable, Iterator
from copy import deepcopy
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any, Generic
from zlib import crc32

import ipywidgets as widgets

from puzzlelib.classroom.export.walkthrough import export
from puzzlelib.classroom.figures.stills import as_output, with_captions
from puzzlelib.classroom.model.contract import Presets, Puzzle
from puzzlelib.classroom.model.generics import InputType, Options
from puzzlelib.classroom.model.shapes import WIDTH, Canvas
from puzzlelib.classroom.model.steps import Step
from puzzlelib.classroom.player.data import player_data
from puzzlelib.classroom.player.widget import Player, PlayerState
from puzzlelib.classroom.widgets.controls import Status, button, drawer, labelled, row, set_visible
from puzzlelib.classroom.widgets.history import DEALT, OWN, InputHistory
from puzzlelib.classroom.widgets.live import LiveBox
from puzzlelib.classroom.widgets.saving import Exporter, recreation
from puzzlelib.classroom.widgets.showing import Showing
from puzzlelib.core.errors import InputError
from puzzlelib.core.wording import join_with_spaces, plural


class Editor(LiveBox, Generic[InputType]):
    """Read `input`, `answer` and `steps` for what is pictured, and `error` for a current typo."""

    homework = False  # Set by lesson.homework: no solution's source, and no dark preset.
    _width, _sourced, _watching, _has_presets = WIDTH, True, False, True

    def __init__(
        self,
        puzzle: Puzzle[InputType, Any],
        input: InputType | None,
        options: Options,
        *,
        code: bool = True,
        practice: bool = False,
    ) -> None:
        self._puzzle, self._kit, self._busy = puzzle, puzzle.kit(), False
        self._presets = Presets(puzzle, dark=not self.homework) if self._has_presets else {}
        input = input or next(iter(self._presets.values()))
        self._form, self._status = self._kit.form(), Status()
        self._player_state = PlayerState(practice=practice, code=code)
        self._show(input, options)  # Outside a callback, bad input is raised as usual.
        self._showing.steps.result()
        self._player = Player(feed=self._player_state, watching=self._watching)
        self._form.write(input, options)
        first = next((name for name, preset in self._presets.items() if preset == input), OWN)
        self._history = InputHistory(
            list(self._presets), self._kit.examples.dark, first, self._form.save()
        )
        self._pasted: list[Any] = []
        super().__init__(self._make_controls(), self._player)
        self.add_class("puzzlelib-editor")
        if self._form.beside:
            self.add_class("puzzlelib-tall")
        self._output_id = self.model_id  # Keep looks for the cell that shows this widget.
        self._follow_practice()
        self._hide_if_undrawn()
        self._offer_keep()

        self._form.edited = lambda typed: self._callback(partial(self._use_form, typed))()
        self._history.menu.observe(self._callback(self._use_preset), "value")
        self._seed.observe(self._callback(self._deal), "value")
        self._paste.observe(self._callback(self._use_paste), "value")
        self._more.observe(lambda _: self._offer_keep(), "value")
        self._player_state.observe(self._callback(self._follow_practice), "practice")
        self._player_state.on_msg(lambda _, reply, __: self._kept(reply.get("kept")))

    def _make_controls(self) -> Any:
        """The preset, Random and the input boxes. More shows the rest."""
        self._seed = labelled(widgets.IntText, "Seed", "0 0 120px")
        self._paste = labelled(widgets.Textarea, "Contest text", "1 1 300px", rows=5)
        pasting = row(self._paste, button("Use this text", self._callback(self._use_paste)))
        self._exporter = Exporter(self._puzzle.name, self._status, self._callback(self._export))
        self._export_button = drawer("Export", self._exporter.widget)
        keep = button("Keep in notebook", self._callback(self._keep))
        tools = row(keep, drawer("Paste text", pasting), self._export_button, self._seed)
        folded = widgets.VBox([*self._form.folded, tools, pasting, self._exporter.widget])
        self._more = drawer("More", folded)
        random = button("Random", self._callback(self._deal_next))
        for control in (random, self._seed):
            set_visible(control, self._has_presets)
        left = widgets.VBox([row(self._history.menu, random, self._more), self._form.widget])
        left.layout.flex = "3 1 420px"
        self._unsaved = Status()
        self._keep_offer = row(keep)
        self._reminder = row(self._unsaved, self._keep_offer)
        for widget in (self._more, self._form.widget, *self._form.beside, folded, self._reminder):
            widget.add_class("puzzlelib-windowed")  # Full screen hides it.
        controls = widgets.VBox(
            [row(left, *self._form.beside), folded, row(self._status, self._reminder)]
        )
        controls.add_class("puzzlelib-inputs")
        return controls

    @property
    def input(self) -> InputType:
        return deepcopy(self._input)

    @property
    def steps(self) -> tuple[Step[Any], ...]:
        return self._showing.steps.result()

    @property
    def answer(self) -> list[Any]:
        return list(self.steps[-1].answer or ())

    def _record(self, input: InputType, options: Options) -> Iterator[Step[Any]]:
        return self._kit.record(input, options)

    def _draw(self, canvas: Canvas, scene: Any) -> None:
        self._kit.draw(canvas, scene)

    def _show(self, input: InputType, options: Options) -> None:
        sourced = self._watching or (self._sourced and not self.homework)
        write = partial(player_data, draw=self._draw, code=sourced, width=self._width)
        self._showing = Showing(self._player_state, self._record(input, options), write)
        first = self._showing.first
        self._input, self._options, self._player_state.stale = input, options, False
        self.error: str | None = None
        note = self._puzzle.note(input)
        if first.scene is None:
            answer = join_with_spaces(self.answer) or "(nothing)"
            note = f"{note} {first.caption}\nThe answer is: {answer}".strip()
        self._status.say(note)
        self._showing.steps.add_done_callback(lambda steps: self._mishap(steps.exception()))

    def _hide_if_undrawn(self) -> None:
        set_visible(self._player, self._showing.first.scene is not None)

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
                self._offer_keep()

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
            self.error, self._player_state.stale = str(error) or "Stopped.", True
            raise

    def _use_form(self, typed: bool) -> None:
        before = self._input
        try:
            self._read_form()
        finally:  # Choosing another split of a preset leaves it that preset.
            if typed or self.error or self._input != before or self._history.menu.value == OWN:
                self._history.store(self._form.save())

    def _use_paste(self) -> None:
        def paste() -> None:
            if self._paste.value.strip():  # Emptying the box clears its error, and is no new input.
                anew = self._form.save() != self._pasted
                self._form.paste(self._paste.value)
                self._pasted = self._form.save()
                self._history.store(self._pasted, anew)

        self._read_form(paste)

    def _use_preset(self) -> None:
        name = self._history.menu.value
        if name in self._history.own:
            self._form.restore(self._history.own[name])
        elif name == DEALT:
            self._form.write(self._kit.examples.random_input(Random(self._seed.value)), {})
        else:
            self._form.write(self._presets[name], {})
        self._read_form()

    def _deal_next(self) -> None:
        self._seed.value += 1
        self._deal()

    def _deal(self) -> None:
        self._history.menu.value = DEALT
        self._use_preset()

    def _follow_practice(self) -> None:
        self._history.practice = self._player_state.practice
        self._history.show(self._history.menu.value)

    def _refuse_typo(self) -> None:
        if self.error:
            raise InputError(f"Nothing was saved, because the input has an error. {self.error}")

    def _export(self) -> None:
        self._refuse_typo()
        what: dict[str, Any] = {
            "input": self._input,
            "options": self._options,
            "practice": self._player_state.practice,
        }
        write = partial(export, self._puzzle, code=self._sourced and not self.homework, **what)
        self._exporter.save(write, (what, self._form.save()))

    def _offer_keep(self) -> None:
        unsaved = self._history.unsaved()
        if self._history.menu.value in unsaved:
            self._unsaved.say("This input is not saved yet.", "warning")
            set_visible(self._keep_offer, not self._more.value)  # More shows the same button.
        elif unsaved:
            self._unsaved.say(f"“{unsaved[0]}”, in the Preset list, is not saved yet.", "warning")
            set_visible(self._keep_offer, False)
        set_visible(self._reminder, bool(unsaved))

    def _keep(self) -> None:
        self._refuse_typo()
        verb, options = (
            "practice" if self._player_state.practice else "explore",
            dict(self._options),
        )
        if verb == "explore" and not (self._player_state.code and self._sourced):
            options["code"] = False
        self._cell = recreation(self._puzzle.name, verb, self._input, options, self.homework)
        self._keeping = self._form.save()
        self._kept(False)
        self._player_state.send({"source": self._cell, "shown": self._output_id})

    def _kept(self, added: bool) -> None:
        if added:
            self._history.saved.append(self._keeping)
            self._offer_keep()
            self._status.say("Your input is now in a code cell. Press Ctrl+S to save.", "good")
        else:
            self._status.say(f"To keep this input, copy this into a cell:\n{self._cell}")

    def __repr__(self) -> str:
        """A summary for nbval, which sees no widgets. Its checksum covers every sentence."""
        words = [step.caption for step in self.steps]
        words += [repr(step.question) for step in self.steps if step.question]
        size = f"{plural(len(self.steps), 'step')}, checksum {crc32(repr(words).encode()):08x}"
        shown = (
            self.steps[:1] if self._player_state.practice else self.steps[:3] + self.steps[3:][-1:]
        )
        return "\n".join([f"{self._puzzle.title} ({size})", *(step.caption for step in shown)])

    def still(self) -> dict[str, Any]:
        return {"text/plain": repr(self), **as_output(self._sheet())}

    def _sheet(self) -> Canvas:
        """In practice, the first question. Otherwise a few different decisions, and the end."""
        steps = self.steps
        if self._player_state.practice:
            questions = [step.question for step in steps if step.question]
            first = Step(questions[0].prompt, questions[0].scene) if questions else steps[0]
            return with_captions([first], self._draw)
        firsts: dict[tuple[str, int], int] = {}  # The first decision on each line of the code.
        for number, step in enumerate(steps[:-1]):
            if step.question:
                firsts.setdefault((step.source, step.line), number)
        chosen = list(firsts.values())
        if len(chosen) > 3:
            chosen = [chosen[1], chosen[len(chosen) // 2]]
        frames = []
        for number in [*chosen, len(steps) - 1]:
            caption = f"Step {number + 1} of {len(steps)}. {steps[number].caption}"
            frames.append(replace(steps[number], caption=caption))
        return with_captions(frames, self._draw)
