"""What an editor shows at first, what it warns of, and what it frees."""

from types import SimpleNamespace

import ipywidgets as widgets
import pytest

from puzzlelib import duo, lesson
from puzzlelib_classroom.model.mode import MODE
from puzzlelib_classroom.widgets import live
from tests.classroom.checker.cells import run
from tests.classroom.widgets.controls import (
    control,
    count_widgets,
    kept_cell,
    kept_editor,
    labels_on_show,
    messages,
)
from tests.samples import MODULES

BOXES = {
    "duo": ["Face up", "Hand"],
    "entrance": ["ID", "Enrolment", "P"],
    "poem": ["Sayori", "Natsuki", "Yuri", "Monika", "Poem"],
}


@pytest.mark.parametrize("name", MODULES)
def test_only_the_preset_random_and_the_boxes_are_on_show(name):
    editor = MODULES[name].explore()
    assert labels_on_show(editor) == ["Preset", "Random", "More", *BOXES[name]]
    control(editor, "More").value = True
    assert {"Keep in notebook", "Paste text", "Export", "Seed"} < set(labels_on_show(editor))


def test_an_input_says_that_it_is_not_saved_until_it_is():
    editor = duo.explore(["R1X"], ["R1O"])
    control(editor, "Random").click()
    assert messages(editor) == []
    control(editor, "Move right").click()
    assert messages(editor) == ["This input is not saved yet."]
    assert "Keep in notebook" in labels_on_show(editor)
    control(editor, "Preset").value = "Nothing can be played"
    assert messages(editor) == ["“Your own input”, in the Preset list, is not saved yet."]
    control(editor, "Preset").value = "Your own input"
    kept_cell(editor)
    assert "This input is not saved yet." in messages(editor)  # No browser has added the cell.
    editor._player_state._handle_custom_msg({"kept": True}, [])
    assert messages(editor) == ["Your input is now in a code cell. Press Ctrl+S to save."]


def test_a_deal_built_with_the_card_controls_outlasts_a_change_to_another_preset():
    editor = duo.explore()
    control(editor, "Move right").click()
    control(editor, "Colour").value = "G"
    built = editor.input
    control(editor, "Preset").value = "Nothing can be played"
    control(editor, "Move right").click()
    control(editor, "Preset").value = "Your earlier input 1"
    assert editor.input == built


@pytest.mark.parametrize("first_try", ["R1", "R1T"])
def test_the_reminder_names_a_mended_input_and_goes_once_that_is_kept(first_try):
    editor = duo.explore()
    editor._player_state.unsaved = [["R1X", first_try], ["R1X", first_try]]  # As widget.js does.
    control(editor, "Preset").value = "Your earlier input 1"
    control(editor, "Hand").value = "R1O"
    assert editor._player_state.unsaved == [["R1X", "R1O"]]
    control(editor, "Preset").value = "Nothing can be played"
    assert messages(editor) == ["“Your earlier input 1”, in the Preset list, is not saved yet."]
    control(editor, "Preset").value = "Your earlier input 1"
    assert '["R1O"]' in kept_cell(editor)
    editor._player_state._handle_custom_msg({"kept": True}, [])
    assert messages(editor) == ["Your input is now in a code cell. Press Ctrl+S to save."]
    assert editor._player_state.unsaved == []


def test_a_paste_does_not_replace_an_earlier_paste_that_was_chosen_again():
    editor = duo.explore()
    control(editor, "Contest text").value = "R1X\nR1O"
    control(editor, "Preset").value = "Nothing can be played"
    control(editor, "Hand").value = "R2O"
    control(editor, "Preset").value = "Your earlier input 1"
    control(editor, "Contest text").value = "R1X\nR3O"
    assert sorted(hand for _, hand in editor._player_state.unsaved) == ["R1O", "R2O", "R3O"]


def test_keep_follows_the_code_button():
    editor = duo.explore(code=False)
    assert "code=False" in kept_cell(editor)
    editor._player_state.code = True
    assert "code=False" not in kept_cell(editor)


def test_an_input_typed_into_watch_is_kept_as_a_watch():
    watch = duo.watch(duo.solve, ["R1X"], ["R1O"])
    control(watch, "Hand").value = "R2X"
    again = kept_editor(watch)
    assert again.input == (["R1X"], ["R2X"])
    assert again.steps == watch.steps


@pytest.mark.parametrize("name", MODULES)
def test_a_cell_kept_in_homework_has_no_solution_in_a_new_kernel(name, monkeypatch):
    monkeypatch.setattr(MODE, "is_homework", False)  # So that it is put back.
    lesson.homework()
    source = kept_cell(MODULES[name].explore())
    MODE.is_homework = False
    assert "def " not in run(source, {})._player_state.walkthrough


@pytest.mark.parametrize("name", MODULES)
def test_a_closed_editor_leaves_no_widgets(name):
    widgets.Label()
    before = count_widgets()
    editor = MODULES[name].explore()
    editor.close()
    assert count_widgets() == before
    assert editor.answer == MODULES[name].solve(*editor.input)


def test_a_report_frees_the_editor_that_it_replaces():
    duo.check_fits(lambda card, top: True)._repr_mimebundle_()
    (box,) = (box for box in live._shown if "card = " in getattr(box.children[1], "value", ""))
    counts = []
    for _ in range(2):
        control(box, "Watch your code run").click()
        control(box, "Show this input in the player").click()
        counts.append(count_widgets())
    box.close()
    assert counts[0] == counts[1] > count_widgets()


def test_an_editor_is_freed_once_no_cell_shows_it(monkeypatch):
    def start(cell, run):
        request = {"metadata": {"cellId": cell}, "header": {"msg_id": run}}
        kernel = SimpleNamespace(get_parent=lambda: request)
        monkeypatch.setattr(live, "get_ipython", lambda: SimpleNamespace(kernel=kernel))
        monkeypatch.setattr(live, "forget_output", lambda _: None)

    start("a", "1")
    first, second = live.LiveBox(), live.LiveBox()
    first._repr_mimebundle_()
    second._repr_mimebundle_()
    start("b", "2")
    second._repr_mimebundle_()
    start("a", "3")
    new = live.LiveBox()
    assert (first.comm, bool(second.comm)) == (None, True)
    start("b", "4")
    new._repr_mimebundle_()
    assert (second.comm, bool(new.comm)) == (None, True)


def test_a_hunt_lists_only_the_user_s_own_inputs():
    hunt = duo.hunt(duo.solve)
    control(hunt, "Hand").value = "R1O"
    control(hunt, "Contest text").value = "R1X\nR2X"
    names = [name for name, _ in control(hunt, "Preset").options]
    assert names == ["Your own input", "Your earlier input 1"]
    assert "Random" not in labels_on_show(hunt)
    control(hunt, "Preset").value = "Your earlier input 1"
    assert hunt.input.hand == ["R1O"]


def test_a_closed_editor_opens_again_inside_another_widget():
    before = count_widgets()
    editor = duo.explore()
    size = count_widgets() - before
    editor.close()
    box = widgets.VBox([editor])
    assert count_widgets() - before == size + 2
    assert box.get_state()["children"] == [f"IPY_MODEL_{editor.comm.comm_id}"]
