"""The controls, which nbval never touches."""

import ipywidgets as widgets
import pytest

from puzzlelib import InputError, duo, entrance, poem
from puzzlelib.lesson import experiment
from puzzlelib.widgets.parts import Status
from tests.samples import CASES, MODULES, SAMPLES, first_preset


def everything(widget):
    yield widget
    for child in getattr(widget, "children", ()):
        yield from everything(child)


def control(editor, label):
    return next(w for w in everything(editor) if getattr(w, "description", "") == label)


def status(editor):
    return next(w for w in everything(editor) if isinstance(w, Status))


@pytest.mark.parametrize("name", MODULES)
def test_every_preset_and_pasted_case_loads(name):
    editor = MODULES[name].explore()
    assert editor.input == first_preset(name)
    for title, input in MODULES[name].presets().items():
        control(editor, "Preset").value = title
        assert (editor.input, editor.error) == (input, None)
    for _, text, output in (case for case in CASES if case[0] == name):
        control(editor, "Contest text").value = text
        assert list(map(str, editor.answer)) == output.split()


@pytest.mark.parametrize("name", MODULES)
def test_random_is_seeded(name):
    one, other = MODULES[name].explore(), MODULES[name].explore()
    control(one, "Random").click()
    first = one.input
    control(one, "Random").click()
    control(other, "Seed").value = 2
    assert first != one.input == other.input


def test_a_typo_is_kept_explained_and_marks_the_picture_stale():
    editor = duo.explore()
    hand, player = control(editor, "Hand"), editor.children[-1]
    hand.value = "R40 <b>"
    assert "Did you mean R4O?" in status(editor).text and editor.error
    assert (hand.value, player.stale, editor.input) == ("R40 <b>", True, first_preset("duo"))
    hand.value = "<b>"
    assert "&lt;b&gt;" in status(editor).value
    hand.value = "r4o"
    assert (editor.answer, player.stale, editor.error) == (["R4S", "R4O"], False, None)
    assert "outside the contest's limits" in status(editor).text


def test_a_bad_paste_is_kept_and_leaves_the_form_alone():
    editor = entrance.explore()
    control(editor, "Contest text").value = "3\n2 6"
    assert "Line 2" in editor.error and control(editor, "ID").value == "2 6 5"
    control(editor, "Contest text").value = ""
    assert editor.error is None


@pytest.mark.parametrize(("name", "field"), [("duo", "Hand"), ("entrance", "ID"), ("poem", "Poem")])
def test_trying_a_preset_loses_nothing_typed(name, field):
    editor = MODULES[name].explore()
    control(editor, field).value = "Half typed, 1"
    control(editor, "Random").click()
    control(editor, "Use this text").click()  # With nothing pasted.
    control(editor, "Preset").value = "Your own input"
    assert control(editor, field).value == "Half typed, 1"


def test_cards_can_be_changed_and_moved():
    editor = duo.explore(["R1X"], ["B2O", "G3S", "Y4T"])
    control(editor, "Move right").click()
    control(editor, "Move right").click()
    control(editor, "Move right").click()
    assert editor.input.hand == ["G3S", "Y4T", "B2O"]
    control(editor, "Colour").value = "R"
    control(editor, "Symbol").value = "X"
    assert editor.answer == ["R1X", "R2X"]
    control(editor, "Card").value = (0, 0)
    control(editor, "Number").value = "4"
    assert editor.input.face_up == ["R4X"]


def test_the_sliders_follow_the_digits_and_keep_p():
    editor = entrance.explore(split=1)
    assert control(editor, "Split").label == "1 + 3"
    control(editor, "Split").value = 3
    assert any("whole ID" in step.caption for step in editor.steps)
    control(editor, "Enrolment").value = ""
    assert "P is 4" in editor.error
    control(editor, "Enrolment").value = "99999"
    control(editor, "P").value = 8
    assert editor.answer == [9, 9, 9, 9, 9, 2, 6, 5]


def test_a_free_poem_needs_no_counts():
    editor = poem.explore()
    control(editor, "Poem").value = "A Kitten!\n\nAnd cake, for my friend."
    assert editor.answer == ["Natsuki"]


def test_too_large_to_draw_shows_the_answer():
    editor = entrance.explore([1] * 101, [2], 3)
    assert "too large to draw" in status(editor).text and "2 1 1" in status(editor).text
    assert editor.children[-1].layout.display == "none"


def test_practice_hides_the_presets_names_and_the_answer():
    editor = duo.practice(*duo.presets()["A tie goes to pile 1"])
    assert control(editor, "Preset").label == "Example 10" and "answer" not in repr(editor)
    editor.children[-1].practice = False
    assert control(editor, "Preset").label == "A tie goes to pile 1"


def test_an_unexpected_error_is_shown(monkeypatch):
    editor = duo.explore()
    monkeypatch.setattr("puzzlelib.duo.steps.record", lambda *_: 1 / 0)
    control(editor, "Random").click()
    assert "ZeroDivisionError" in status(editor).text


def test_edits_make_no_new_widgets():
    editor, made = entrance.explore(), []
    live = widgets.widgets.widget._instances
    for digits in ("1", "22", "x", "3 3 3"):
        control(editor, "ID").value = digits
        made.append(len(live))
    assert len(set(made)) == 1


def test_the_input_on_screen_is_exported(tmp_path):
    editor = duo.explore(["R1X"], ["R1O"])
    control(editor, "Save as").value = str(tmp_path / "mine.html")
    control(editor, "Save").click()
    assert "the answer is R1X R1O" in (tmp_path / "mine.html").read_text("utf-8")
    control(editor, "Save").click()
    assert "already exists" in status(editor).text
    control(editor, "Replace it if it exists").value = True
    control(editor, "Save").click()
    assert status(editor).text.startswith("Saved")


def test_a_bug_hunt_says_at_once():
    hunt = duo.hunt(lambda face_up, hand: duo.solve(face_up[::-1], hand))
    assert not hunt.broken and hunt.input == duo.parse(SAMPLES[0][1])
    control(hunt, "Hand").value = "G1X"
    assert hunt.broken and "It gives ['B3O'], but the answer is ['R4S']" in status(hunt).text
    with pytest.raises(InputError, match="nothing to hunt"):
        duo.hunt(lambda face_up, hand: [])


def test_an_experiment_redraws_and_shows_errors():
    shown = experiment(lambda x, k: {"y": x / k}, [1, 2], "x", "y", k=[1, 2, 0])
    control(shown, "K").value = 2
    assert list(shown.figure.axes[0].lines[0].get_ydata()) == [0.5, 1]
    control(shown, "K").value = 0
    assert "ZeroDivisionError" in status(shown).text
