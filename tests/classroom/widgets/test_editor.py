"""The controls, which nbval never touches."""

import json

import pytest

from puzzlelib import InputError, duo, entrance, poem
from puzzlelib.lesson import experiment
from tests.classroom.widgets.controls import control, count_widgets, kept_editor, status
from tests.samples import AWKWARD, CASES, LARGEST, MODULES, first_preset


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
    hand, player = control(editor, "Hand"), editor._player_state
    hand.value = "R40 <b>"
    assert "Did you mean R4O?" in status(editor).text
    assert editor.error
    assert (hand.value, player.stale, editor.input) == ("R40 <b>", True, first_preset("duo"))
    hand.value = "<b>"
    assert "&lt;b&gt;" in status(editor).value
    hand.value = "r4o"
    assert (editor.answer, player.stale, editor.error) == (["R4S", "R4O"], False, None)
    assert "outside the contest's limits" in status(editor).text


def test_a_bad_paste_is_kept_and_leaves_the_form_alone():
    editor = entrance.explore()
    control(editor, "Contest text").value = "3\n2 6"
    assert "Line 2" in editor.error
    assert control(editor, "ID").value == "2 6 5"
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
    control(editor, "Move left").click()
    assert editor.input.hand == ["G3S", "R2X", "Y4T"]
    control(editor, "Card").value = (0, 0)
    control(editor, "Number").value = "4"
    assert editor.input.face_up == ["R4X"]


def test_the_helpers_follow_the_digits_and_keep_p():
    editor = entrance.explore(split=1)
    assert control(editor, "Split").label == "1 + 3"
    control(editor, "Split").value = 3
    assert any("whole ID" in step.caption for step in editor.steps)
    control(editor, "Enrolment").value = ""
    assert "P is 4" in editor.error
    control(editor, "Enrolment").value = "99999"
    control(editor, "P").value = "8"
    assert editor.answer == [9, 9, 9, 9, 9, 2, 6, 5]


def test_a_free_poem_needs_no_counts():
    editor = poem.explore()
    control(editor, "Poem").value = "A Kitten!\n\nAnd cake, for my friend."
    assert editor.answer == ["Natsuki"]


def test_too_large_to_draw_shows_the_answer():
    editor = entrance.explore([1] * 101, [2], 3)
    assert "too large to draw" in status(editor).text
    assert "2 1 1" in status(editor).text
    assert editor.children[-1].layout.display == "none"


def test_practice_hides_the_presets_names_and_the_answer():
    editor = duo.practice(*duo.presets()["Pile 1 wins if the piles are equal"])
    assert control(editor, "Preset").label == "Example 11"
    assert "answer is" not in repr(editor) and "Answer:" not in repr(editor)
    editor._player_state.practice = False
    assert control(editor, "Preset").label == "Pile 1 wins if the piles are equal"


def test_an_unexpected_error_is_shown(monkeypatch):
    editor = duo.explore()
    monkeypatch.setattr(editor._subject, "walkthrough", lambda *_: 1 / 0)
    control(editor, "Random").click()
    assert "ZeroDivisionError" in status(editor).text


def test_edits_make_no_new_widgets():
    editor, made = entrance.explore(), []
    for digits in ("1", "22", "x", "3 3 3"):
        control(editor, "ID").value = digits
        made.append(count_widgets())
    assert len(set(made)) == 1


def test_the_input_on_screen_is_exported(tmp_path):
    editor = duo.explore(["R1X"], ["R1O"])
    control(editor, "Save as").value = str(tmp_path / "mine.html")
    control(editor, "Save").click()
    assert "the answer is R1X R1O" in (tmp_path / "mine.html").read_text("utf-8")
    control(editor, "Save").click()  # The second half of a double click.
    assert f"Saved {tmp_path / 'mine.html'}. Open it" in status(editor).text
    control(editor, "Hand").value = "R1S"
    control(editor, "Save").click()
    assert "already exists" in status(editor).text
    control(editor, "Replace it if it exists").value = True
    control(editor, "Save").click()
    assert status(editor).text.startswith("Saved")


def test_a_bug_hunt_says_at_once():
    hunt = duo.hunt(lambda face_up, hand: duo.solve(face_up[::-1], hand))
    assert not hunt.broken
    assert hunt.input == duo.presets()["A first game"]
    control(hunt, "Face up").value = "R4S B3O"
    control(hunt, "Hand").value = "G1X"
    assert not hunt.broken
    assert "the hand has 7 cards. Add 6 cards." in status(hunt).text
    control(hunt, "Hand").value = "G1X G2X G3X Y1X Y2X Y3X Y1T"
    assert hunt.broken
    assert "It gives ['B3O'], but the answer is ['R4S']" in status(hunt).text
    with pytest.raises(InputError, match="nothing to hunt"):
        duo.hunt(lambda face_up, hand: [])


def test_an_experiment_redraws_and_shows_errors():
    shown = experiment(lambda x, k: {"y": x / k}, [1, 2], "x", "y", k=[1, 2, 0])
    control(shown, "K").value = 2
    assert list(shown.figure.axes[0].lines[0].get_ydata()) == [0.5, 1]
    control(shown, "K").value = 0
    assert "ZeroDivisionError" in status(shown).text


def test_an_experiment_s_axis_holds_still():
    shown = experiment(lambda x, k: {"y": x * k}, [1, 2], "x", "y", k=[1, 5, 10])
    before = shown.figure.axes[0].get_ylim()
    control(shown, "K").value = 10
    assert shown.figure.axes[0].get_ylim() == before == (0, 21)


def test_a_right_function_cannot_be_broken():
    hunt = duo.hunt(lambda face_up, hand: duo.solve([face_up[0], face_up[1]], hand))
    control(hunt, "Face up").value = "R4S"
    assert not hunt.broken
    assert (
        "not a fair test yet. In the contest, there are 2 face-up cards. Add one."
        in status(hunt).text
    )
    hunt = poem.hunt(poem.solve)
    assert json.loads(hunt._player_state.walkthrough)["sources"] == []


def test_nothing_but_typing_replaces_what_was_typed():
    editor = entrance.explore()
    presets, boxes = control(editor, "Preset"), [control(editor, x) for x in ("ID", "Enrolment")]
    boxes[0].value, boxes[1].value, control(editor, "Split").label = "48367", "60692", "2 + 2"
    presets.value = "Sorting loses the order"
    presets.value = "No more digits may be removed"
    control(editor, "Split").value = 5
    assert presets.value == "No more digits may be removed"
    control(editor, "P").value = "6"
    assert (presets.value, control(editor, "Split").label) == ("Your own input", "5 + 1")
    control(editor, "P").value = "2"
    assert control(editor, "Split").label == "auto"
    control(editor, "P").value = "99"
    assert "P is 99" in status(editor).text
    assert control(editor, "P").value == "99"
    presets.value = "Your earlier input 1"
    assert [box.value for box in boxes] == ["48367", "60692"]
    assert control(editor, "Split").label == "2 + 2"
    presets.value = "No more digits may be removed"
    boxes[0].value = "1111"
    control(editor, "Contest text").value = "[2,7] [5] 2"
    control(editor, "Contest text").value = "[2,7] [5] 3"
    for name, digits in (
        ("earlier input 1", "48367"),
        ("earlier input 2", "3 1 4 9 2 6"),
        ("earlier input 3", "1111"),
        ("own input", "2 7"),
    ):
        presets.value = f"Your {name}"
        assert boxes[0].value == digits


def test_moving_a_preset_s_card_leaves_the_typed_deal():
    editor = duo.explore(["R1X"], ["R1O", "B2T"])
    control(editor, "Preset").value = "Nothing can be played"
    control(editor, "Move right").click()
    control(editor, "Colour").value = "G"
    control(editor, "Preset").value = "Your earlier input 1"
    assert editor.input == (["R1X"], ["R1O", "B2T"])


def test_a_plain_poem_can_be_pasted_and_stays_as_typed():
    editor = poem.explore()
    control(editor, "Contest text").value = text = "Tea–cake, *sugar*\nand ink/paper"
    assert (editor.error, editor.answer, control(editor, "Poem").value) == (None, ["Natsuki"], text)


@pytest.mark.parametrize("name", MODULES)
def test_the_kept_cell_recreates_the_editor(name):
    options = {"split": 1} if name == "entrance" else {}
    input = AWKWARD if name == "poem" else LARGEST[name]
    editor = MODULES[name].explore(*input, code=False, **options)
    again = kept_editor(editor)
    assert again.steps == editor.steps
    assert not again._player_state.code


def test_a_long_export_shows_progress(tmp_path):
    editor, said = duo.explore(["R1X"], ["R1O"]), []
    status(editor).observe(lambda _: said.append(status(editor).text), "value")
    control(editor, "Save as").value = str(tmp_path / "a.gif")
    control(editor, "Save").click()
    assert said[0] == "Drawing: 1 of 6"
    assert said[-1].startswith("Saved")


def test_the_dark_poem_keeps_its_warning_in_practice():
    labels = [label for label, _ in control(poem.practice(), "Preset").options]
    assert labels[4:] == ["Example 5", "Example 6 (sad and violent words)", "A random input"]


def test_an_edit_sends_the_whole_walkthrough_once():
    editor = entrance.explore()
    sent = []
    editor._player_state.observe(lambda change: sent.append(change["new"]), "walkthrough")
    control(editor, "P").value = "2"
    assert len(sent) == 1
    captions = [step["caption"] for step in json.loads(sent[0])["steps"]]
    assert captions == [step.caption for step in entrance.trace(*editor.input)]


def pictured(editor):
    return editor.input, editor.answer, editor.steps, editor._player_state.walkthrough


def break_next_edit(editor, stage, error, monkeypatch):
    """Make the next edit raise `error` half way through recording, drawing or sending."""
    drawn = []

    def steps(input, options):
        raise error

    def draw(canvas, scene):
        drawn.append(scene)
        if len(drawn) == 3:
            raise error

    def send(change):
        editor._player_state.unobserve(send, "walkthrough")
        raise error

    if stage == "recording":
        monkeypatch.setitem(vars(editor._puzzle), "steps_of", steps)
    elif stage == "drawing":
        monkeypatch.setattr(editor._subject, "draw", draw)
    else:
        editor._player_state.observe(send, "walkthrough")


@pytest.mark.parametrize(
    ("error", "message"),
    [(KeyboardInterrupt(), "Stopped."), (ValueError("oops"), "Something went wrong")],
)
@pytest.mark.parametrize(
    ("kind", "stage"),
    [
        ("explore", "recording"),
        ("explore", "drawing"),
        ("explore", "sending"),
        ("hunt", "recording"),
        ("watch", "drawing"),
    ],
)
def test_an_edit_that_fails_half_way_leaves_the_old_input(kind, stage, error, message, monkeypatch):
    editor = duo.explore() if kind == "explore" else getattr(duo, kind)(duo.plain.solve)
    before = pictured(editor)
    text_before = repr(editor)
    break_next_edit(editor, stage, error, monkeypatch)
    control(editor, "Hand").value = "R4O"
    assert status(editor).text.startswith(message)
    assert editor.error
    assert editor._player_state.stale
    assert pictured(editor) == before
    monkeypatch.undo()
    if kind != "hunt":  # A hunt's repr is its status line.
        assert repr(editor) == text_before

    control(editor, "Hand").value = "R4X"
    assert (editor.input.hand, editor.answer, editor.error) == (["R4X"], ["R4S", "R4X"], None)
    assert not editor._player_state.stale
    sent = json.loads(editor._player_state.walkthrough)
    assert [step["caption"] for step in sent["steps"]] == [step.caption for step in editor.steps]


def test_the_card_chooser_follows_the_boxes():
    editor = duo.explore(["R1X"], ["B2O", "G3S", "Y4T"])
    card, traits = (
        control(editor, "Card"),
        [control(editor, x) for x in ("Colour", "Number", "Symbol")],
    )
    assert [label for label, _ in card.options][:2] == ["Face up 1: R1X", "Hand 1: B2O"]
    control(editor, "Move left").click()  # It is at the far left already.
    control(editor, "Move right").click()
    assert editor.input.hand == ["G3S", "B2O", "Y4T"]
    card.label = "Hand 3: Y4T"
    assert [trait.value for trait in traits] == ["Y", "4", "T"]
    control(editor, "Hand").value = "G3S oops"
    assert card.label == "Hand 2: OOPS"
    assert editor.error.startswith("Hand: 'oops'")
    control(editor, "Move left").click()
    assert control(editor, "Hand").value == "oops G3S"


def test_a_stopped_experiment_says_that_its_plot_is_old():
    def measure(x, k):
        if k == 2:
            raise KeyboardInterrupt
        return {"y": x * k}

    shown = experiment(measure, [1, 2], "x", "y", k=[1, 2, 3])
    control(shown, "K").value = 2
    assert status(shown).text == "Stopped. The plot is out of date."
