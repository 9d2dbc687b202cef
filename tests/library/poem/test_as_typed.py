"""A poem is drawn and kept as it was typed."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzlelib import poem
from puzzlelib.poem.text import read_poem
from tests.classroom.figures.looking import canvas_of, layout_faults, words_on
from tests.classroom.widgets.controls import control, kept_editor

TRIGGERS = {"Sayori": ["sun"], "Natsuki": ["salt"], "Yuri": ["ink"], "Monika": ["café"]}
KANA = "いろはにほへとちりぬるをわかよたれそつねならむうゐのおくやまけふこえてあさきゆめみしゑひもせすん"
POEMS = ["salt & pepper", "« mon café ! »", "Rain/ink\n\n  two  spaces\n* * *\nsun", KANA, "&"]


def drawn(step):
    canvas = canvas_of("poem", step.scene)
    assert layout_faults(canvas, 13) == []
    shapes = [shape for group in canvas.groups for shape in group.piece.shapes]
    return "".join(shape.text for shape in shapes if shape.tag in ("unread", "punctuation"))


@pytest.mark.parametrize("text", POEMS)
def test_every_character_is_drawn_and_kept(text):
    editor = poem.explore(TRIGGERS, [["sun"]])
    control(editor, "Poem").value = text
    assert drawn(editor.steps[0]) == "".join(text.split())
    again = kept_editor(editor)
    assert control(again, "Poem").value == text
    assert again.steps == editor.steps


def test_a_blank_line_is_drawn_but_is_no_line_of_the_input():
    editor = poem.explore()
    control(editor, "Poem").value = "sun\n\nink"
    assert editor.input.lines == [["sun"], ["ink"]]
    assert [line[0].text for line in editor.steps[0].scene.lines] == ["sun", "", "ink"]


def test_a_lone_mark_is_no_step():
    steps = poem.trace(TRIGGERS, [["salt", "&", "pepper"]])
    assert [step.caption.split()[0] for step in steps[1:-1]] == ["“salt”", "“pepper”"]
    assert words_on(canvas_of("poem", steps[-1].scene), "nobody's") == ["pepper"]


def test_a_mark_that_unicode_turns_into_a_word_is_a_word_in_python_arguments_too():
    steps = poem.trace(TRIGGERS, [["‾", "sun"]])
    assert words_on(canvas_of("poem", steps[-1].scene), "hit") == ["sun"]


def test_a_closing_tag_does_not_cut_a_word_in_two():
    assert read_poem("<b>sun</b> rain!/ink") == [["<b>sun</b>", "rain", "ink"]]


def test_the_contest_s_text_keeps_its_marks():
    input = poem.parse("1 2\n1\nsun\ntea\nink\npen\nsun & tea")
    assert drawn(poem.trace(*input)[0]) == "sun&tea"


def test_words_that_a_program_has_changed_are_the_ones_drawn():
    triggers, lines = poem.presets()["Only whole words match"]
    lines[0].append("ink")
    assert drawn(poem.trace(triggers, lines)[0]) == "openteaink"


@pytest.mark.parametrize("text", ["1914\nsun and rain", "1914"])
def test_a_pasted_poem_may_have_a_number_as_its_title(text):
    editor = poem.explore()
    control(editor, "Contest text").value = text
    assert (editor.error, control(editor, "Poem").value) == (None, text)


def test_damaged_contest_text_is_not_taken_for_a_poem():
    editor = poem.explore()
    control(editor, "Contest text").value = "1 2\nsun\ntea"
    assert "Line 2" in editor.error
    assert "put it in the Poem box" in editor.error


@given(st.lists(st.sampled_from([*"aÉ/／<&,.—-*” \n", "sun", "...", "\u0301"]), max_size=14))
def test_the_picture_and_the_scoring_find_the_same_words(pieces):
    scene = poem.trace(TRIGGERS, read_poem("".join(pieces)))[0].scene
    shown = [token.text for line in scene.lines for token in line if token.is_word]
    assert [read_poem(text) for text in shown] == [[[word]] for word in scene.words]
