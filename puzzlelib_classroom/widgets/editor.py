"""The editor: presets, a puzzle's form and a status line, above the player."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import deepcopy
from functools import partial
from random import Random
from typing import Any

import ipywidgets as widgets

from puzzlelib.core.errors import InputError
from puzzlelib_classroom.export.walkthrough import export
from puzzlelib_classroom.figures.stills import as_output
from puzzlelib_classroom.model.steps import Options, Step
from puzzlelib_classroom.model.walkthrough import opening_example
from puzzlelib_classroom.player.data import player_data
from puzzlelib_classroom.progress import progress_shown_by
from puzzlelib_classroom.widgets.controls import Status, button, drawer, labelled, row, set_visible
from puzzlelib_classroom.widgets.history import RANDOM_INPUT, InputHistory
from puzzlelib_classroom.widgets.live import LiveBox, Player, PlayerState
from puzzlelib_classroom.widgets.saving import Exporter, Keeper, cell_source
from puzzlelib_classroom.widgets.subject import Subject


class Editor(LiveBox):
    """Input boxes, and a player that shows the input's steps.

    `input`, `answer` and `steps` are those of the picture. If the boxes hold a mistake, `error`
    is its message, and the picture is still of the last good input.
    """

    def __init__(
        self, subject: Subject, input: Any, *, code: bool = True, practice: bool = False
    ) -> None:
        self._subject = subject
        self._puzzle = subject.puzzle
        self._presets = subject.presets
        options = subject.first_options
        if input is None:
            input = opening_example(self._puzzle, self._presets.values(), options)
        self._in_callback = False
        self._values_after_paste: list[Any] = []

        self._status = Status()
        self._player_state = PlayerState(practice=practice, code=code and not practice)
        self._show(input, options)  # Outside a callback, bad input is raised as usual.
        self._player = Player(
            state=self._player_state, watching=subject.is_students_run, puzzle=self._puzzle.name
        )
        self._form = self._puzzle.form()
        self._form.write(input, options)
        self._history = InputHistory(
            self._presets, self._puzzle.examples.upsetting, input, self._form.values()
        )
        super().__init__(self._make_controls(), self._player)
        self.add_class("puzzlelib-editor")
        if self._form.beside:
            self.add_class("puzzlelib-tall")
        # "Keep in notebook" adds its cell below the cell that shows the widget with this id.
        self._outer_widget_id = self.model_id

        self._form.edited = lambda typed: self._run_action(lambda: self._use_form(typed))
        self._history.menu.observe(self._callback(self._use_preset), "value")
        self._seed.observe(self._callback(self._use_seed), "value")
        self._paste.observe(self._callback(self._use_paste), "value")
        self._player_state.observe(self._callback(self._follow_practice), "practice")
        self._player_state.observe(self._callback(self._list_earlier_inputs), "unsaved")
        self._player_state.observe(self._callback(self._restore_paste), "earlier_paste")
        self._run_action(self._follow_practice)

    def _make_controls(self) -> Any:
        """The preset list, Random and the input boxes. The More button shows the rest."""
        folded = widgets.VBox()
        more = drawer("More", folded)
        self._keeper = Keeper(self._history, self._player_state, self._status, more)
        self._keeper.button.on_click(self._callback(self._keep))
        self._exporter = Exporter(self._puzzle.name, self._status, self._callback(self._export))
        export_button = drawer("Export", self._exporter.widget)
        set_visible(export_button, not self._subject.is_students_run)  # It saves only our steps.
        self._paste = labelled(widgets.Textarea, "Contest text", "1 1 300px", rows=5)
        self._paste.add_class("puzzlelib-paste")
        pasting = row(self._paste, button("Use this text", self._callback(self._use_paste)))
        self._seed = labelled(widgets.IntText, "Seed", "0 0 120px")
        random = button("Random", self._callback(self._use_next_seed))
        set_visible(self._seed, bool(self._presets))
        set_visible(random, bool(self._presets))

        tools = row(self._keeper.button, drawer("Paste text", pasting), export_button, self._seed)
        folded.children = [*self._form.more_rows, tools, pasting, self._exporter.widget]
        left = widgets.VBox([row(self._history.menu, random, more), self._form.widget])
        left.layout.flex = "3 1 420px"
        messages = row(self._status, self._keeper.reminder)
        controls = widgets.VBox([row(left, *self._form.beside), folded, messages])
        controls.add_class("puzzlelib-inputs")
        for widget in (more, self._form.widget, *self._form.beside, folded, self._keeper.reminder):
            widget.add_class("puzzlelib-windowed")  # Full screen hides it.
        return controls

    # What is pictured

    @property
    def input(self) -> Any:
        return deepcopy(self._walkthrough.input)

    @property
    def steps(self) -> tuple[Step[Any], ...]:
        return self._walkthrough.steps

    @property
    def answer(self) -> list[Any]:
        return list(self.steps[-1].answer or ())

    @property
    def broken(self) -> bool:
        """In a bug hunt: is the input a fair test, and does the function get it wrong?"""
        return self._walkthrough.shows_the_bug

    def _show(self, input: Any, options: Options) -> None:
        """Picture a new input. If that fails or is stopped half way, the old input stays."""
        subject = self._subject
        walkthrough = subject.walkthrough(input, options)
        data = player_data(
            walkthrough, subject.draw, with_source=subject.has_source, width=subject.width
        )
        old_pictures = self._player_state.walkthrough
        try:
            self._player_state.walkthrough = json.dumps(data, separators=(",", ":"))
            self._walkthrough = walkthrough
        except BaseException:  # The stop button can be pressed while the pictures are being sent.
            self._player_state.walkthrough = old_pictures
            raise
        self.error: str | None = None
        self._player_state.stale = False
        self._status.say(walkthrough.message, walkthrough.look)

    # Answering the controls

    def _callback(self, action: Callable[[], None]) -> Callable[..., None]:
        """A function for ipywidgets to call, which ignores its arguments and runs `action`."""
        return lambda *_: self._run_action(action)

    def _run_action(self, action: Callable[[], None]) -> None:
        """Run a control's action, and show any error, which ipywidgets would swallow."""
        if self._in_callback:  # Another action changed this control. The user did not.
            return
        self._in_callback = True
        try:
            with progress_shown_by(self._status.say):
                action()
        except InputError as error:
            self._status.say(str(error), "bad")
        except KeyboardInterrupt:
            self._status.say("Stopped.")
        except Exception as error:
            self._status.say(f"Something went wrong in puzzlelib: {error!r}", "bad")
        finally:
            self._in_callback = False
            set_visible(self._player, self.steps[0].scene is not None)
            self._player_state.form_values = self._form.values()
            self._keeper.update_reminder()

    @contextmanager
    def _noting_errors(self) -> Iterator[None]:
        """If the block fails, set `error` and mark the picture as out of date."""
        try:
            yield
        except BaseException as error:
            self.error = str(error) or "Stopped."
            self._player_state.stale = True
            raise

    def _show_form(self) -> None:
        with self._noting_errors():
            input, options = self._form.read()
            self._show(input, options)

    def _use_form(self, typed: bool) -> None:
        old_input = self._walkthrough.input
        try:
            self._show_form()
        finally:
            # A change to only an option, such as the entrance code's split, is not a new input.
            is_new_input = typed or self.error or self._walkthrough.input != old_input
            if is_new_input or self._history.menu.value in self._history.own:
                self._history.store(self._form.values())

    def _use_paste(self) -> None:
        if self._paste.value.strip():  # Emptying the box only clears its error.
            # Correcting the pasted text replaces the last paste. Any other input is kept.
            keep_previous = self._form.values() != self._values_after_paste
            with self._noting_errors():
                self._form.paste(self._paste.value)
            self._values_after_paste = self._form.values()
            self._history.store(self._values_after_paste, keep_previous)
        self._show_form()

    def _use_preset(self) -> None:
        self._values_after_paste = []  # The next paste corrects nothing.
        name = self._history.menu.value
        if name in self._history.own:
            self._form.restore(self._history.own[name])
        elif name == RANDOM_INPUT:
            self._form.write(self._puzzle.examples.random_input(Random(self._seed.value)), {})
        else:
            self._form.write(self._presets[name], {})
        self._show_form()

    def _use_seed(self) -> None:
        self._history.menu.value = RANDOM_INPUT
        self._use_preset()

    def _use_next_seed(self) -> None:
        self._seed.value += 1
        self._use_seed()

    def _list_earlier_inputs(self) -> None:
        """widget.js has added the unsaved inputs of the editor that this cell showed before."""
        for values in self._player_state.unsaved:
            if values not in self._history.own.values():
                self._history.add_earlier(values)
        self._history.select(self._history.menu.value)

    def _restore_paste(self) -> None:
        """The text may have an error, and so be in no input. The picture does not change."""
        self._paste.value = self._player_state.earlier_paste

    def _follow_practice(self) -> None:
        self._history.hide_names(self._player_state.practice or bool(self._subject.rules))

    # Saving

    def _refuse_typo(self) -> None:
        if self.error:
            raise InputError(f"Nothing was saved, because the input has an error. {self.error}")

    def _export(self) -> None:
        self._refuse_typo()
        input = self._walkthrough.input
        options = self._walkthrough.options
        practice = self._player_state.practice
        code = self._subject.has_source and self._player_state.code
        write = partial(
            export, self._puzzle, input=input, options=options, code=code, practice=practice
        )
        self._exporter.save(write, contents=(input, options, code, practice, self._form.values()))

    def _keep(self) -> None:
        self._refuse_typo()
        call = self._subject.call_to_keep(self._walkthrough, self._player_state)
        source = cell_source(self._puzzle.name, call)
        self._keeper.ask_for_cell(source, self._form.values(), self._outer_widget_id)

    # Where widgets are not shown

    def __repr__(self) -> str:
        return self._subject.text(self._walkthrough, self._player_state)

    def still(self) -> dict[str, Any]:
        picture = self._subject.still(self._walkthrough, self._player_state)
        return {"text/plain": repr(self), **as_output(picture)}
