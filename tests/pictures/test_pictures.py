from types import SimpleNamespace

import matplotlib
import pytest
from IPython.core.formatters import DisplayFormatter
from IPython.core.pylabtools import select_figure_formats
from puzzlelib.pictures.frames import draw, shapes
from puzzlelib.puzzle import Puzzle

from puzzlelib import InputError, duo, poem
from puzzlelib.core.shapes import png
from puzzlelib.core.steps import Step
from puzzlelib.duo.algorithm import DECK
from tests.pictures.looking import faults, tags, texts
from tests.samples import AWKWARD, AWKWARD_WORDS, LARGEST, MODULES, big_poem, first_preset

INPUTS = {
    f"{name}: {title}": (name, input)
    for name, module in MODULES.items()
    for title, input in (module.presets() | {"the largest": LARGEST[name]}).items()
} | {
    "twelve cards": ("duo", (DECK[:2], DECK[2:14])),
    "one pile": ("duo", (["R1X"], ["R1O"])),
    "long ties": ("entrance", ([1, 0] * 50, [1, 0] * 49 + [1, 1], 200)),
    "equal digits": ("entrance", ([7] * 20, [7] * 18, 19)),
    "a full row": ("entrance", ([*range(10), *range(7)], [9, 8], 17)),
    "no digits": ("entrance", ([], [], 0)),
    "no code": ("entrance", ([1, 2], [], 0)),
    "long words": ("poem", big_poem(longest=30, side=5)),
    "endless word": ("poem", (AWKWARD[0] | {"Yuri": ["w" * 500]}, [["w" * 500] * 3])),
    "no poem": ("poem", ({girl: [] for girl in AWKWARD[0]}, [])),
    "awkward": ("poem", AWKWARD),
}


@pytest.mark.filterwarnings("ignore:Glyph")
@pytest.mark.parametrize("case", INPUTS)
def test_no_text_is_tiny_clipped_or_overlapping(case):
    name, input = INPUTS[case]
    steps = MODULES[name].trace(*input)
    stride = 1 if len(steps) < 60 or "largest" in case else 7
    for step in (*steps[:-1:stride], steps[-1]):
        assert faults(draw(Puzzle(name), step, "step"), smallest=13) == [], step.caption
        if step.question:
            figure = MODULES[name].draw(Step("", step.question.scene))
            assert faults(figure, smallest=13) == [], step.question.prompt


def test_the_overlap_test_can_fail():
    figure = duo.draw(duo.trace(*first_preset("duo"))[0])
    first, second = figure.artists[-2:]
    second.set_position(first.get_position())
    figure.artists[0].set_position((-5, 0))
    assert {fault.split()[-1] for fault in faults(figure, 13)} >= {"clipped"}
    assert any("overlaps" in fault for fault in faults(figure, 13))


@pytest.mark.parametrize("name", MODULES)
def test_a_question_s_picture_gives_nothing_away(name):
    for input in MODULES[name].presets().values():
        for step in filter(lambda step: step.question, MODULES[name].trace(*input)):
            figure = MODULES[name].draw(Step("", step.question.scene))
            assert "verdict" not in tags(figure) and "look-ahead" not in tags(figure)
            assert not [tag for tag in tags(figure) if tag.startswith(("reason", "glow pile"))]
            assert set(texts(figure, "sign")) <= {"?"}
            assert not any("smaller" in text or "larger" in text for text in texts(figure))
            assert [choice.right for choice in step.question.choices].count(True) == 1


def test_users_words_stay_text():
    figure = poem.draw(poem.trace(*AWKWARD)[-1])
    assert texts(figure, "hit") == AWKWARD_WORDS
    svg = "".join(shapes(figure))
    assert "&lt;/script&gt;" in svg and ">$a_$<" in svg and ">月光<" in svg
    assert "<b>" not in svg and " id=" not in svg and "<style" not in svg
    assert png(figure).startswith(b"\x89PNG")


def test_a_frame_depends_only_on_its_step_and_leaves_settings_alone():
    steps = duo.trace(*first_preset("duo"))
    first = shapes(duo.draw(steps[5]))
    theirs = {"text.color": "red", "figure.facecolor": "black", "font.family": "serif"}
    with matplotlib.rc_context(theirs | {"savefig.bbox": "tight", "figure.autolayout": True}):
        before = dict(dict.items(matplotlib.rcParams))
        shapes(duo.draw(steps[9]))
        assert shapes(duo.draw(steps[5])) == first
        assert dict(dict.items(matplotlib.rcParams)) == before


def test_a_picture_shows_in_a_notebook_that_also_uses_pyplot():
    formatter = DisplayFormatter()
    select_figure_formats(SimpleNamespace(display_formatter=formatter), "png")
    data, _ = formatter.format(duo.draw(duo.trace(*first_preset("duo"))[0]))
    assert set(data) == {"image/png", "text/plain"}


def test_drawing_something_else_is_refused():
    for thing in (3, poem.trace(*first_preset("poem"))[0]):
        with pytest.raises(InputError, match=r"not a step\. Take one from duo\.trace"):
            duo.draw(thing)
