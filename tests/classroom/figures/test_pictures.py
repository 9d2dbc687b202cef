from types import SimpleNamespace

import matplotlib
import pytest
from IPython.core.formatters import DisplayFormatter
from IPython.core.pylabtools import select_figure_formats
from matplotlib import pyplot
from matplotlib.font_manager import FontProperties
from matplotlib.textpath import text_to_path

from puzzlelib import InputError, duo, entrance, lesson, poem
from puzzlelib.duo.algorithm import DECK
from puzzlelib_classroom.figures.painting import figure_of, png
from puzzlelib_classroom.model.widths import width_of
from puzzlelib_classroom.puzzles import PUZZLES
from tests.classroom.figures.looking import (
    canvas_of,
    faults,
    layout_faults,
    tagged,
    tags,
    texts,
    words_on,
)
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
    for step in steps:
        scenes = [step.scene]
        if step.question:
            scenes.append(step.question.scene)
        for scene in scenes:
            assert layout_faults(canvas_of(name, scene), smallest=13) == [], step.caption
    longest = max(steps, key=lambda step: len(step.caption))
    for step in (*steps[:: len(steps) // 4 + 1], longest, steps[-1]):  # With real fonts too.
        assert faults(figure_of(step, PUZZLES[name].draw, "step"), smallest=13) == [], step.caption


def test_the_table_of_widths_is_the_font_s():
    for text in ("Sayori ★ 12", "The quick brown fox, JUMPS!", "größe déjà", "λόγος", "Жизнь"):
        for bold in (False, True):
            font = FontProperties(
                family="DejaVu Sans", size=100, weight="bold" if bold else "normal"
            )
            real = text_to_path.get_text_width_height_descent(text, font, False)[0]
            assert 0.97 < width_of(text, 100, bold) / real < (1.05 if text.isascii() else 1.25)


def test_the_overlap_test_can_fail():
    figure = duo.draw(duo.trace(*first_preset("duo"))[0])
    first, second = figure.artists[-2:]
    second.set_position(first.get_position())
    figure.artists[0].set_position((-5, 0))
    assert {fault.split()[-1] for fault in faults(figure, 13)} >= {"clipped"}
    assert any("overlaps" in fault for fault in faults(figure, 13))
    canvas = canvas_of("duo", duo.trace(*first_preset("duo"))[0].scene)
    canvas.text(12, 58, "Stray", 12)
    assert layout_faults(canvas, 13) == [
        "'Stray' is tiny",
        "'Stray' is clipped",
        "'Hand' overlaps 'Stray'",
    ]


@pytest.mark.parametrize("name", MODULES)
def test_a_question_s_picture_gives_nothing_away(name):
    for input in MODULES[name].presets().values():
        for step in filter(lambda step: step.question, MODULES[name].trace(*input)):
            canvas = canvas_of(name, step.question.scene)
            marks = [shape.tag for group in canvas.groups for shape in group.piece.shapes]
            assert "verdict" not in marks
            assert "look-ahead" not in marks
            assert not [tag for tag in marks if tag.startswith(("reason", "glow pile"))]
            assert set(words_on(canvas, "sign")) <= {"?"}
            assert not any("smaller" in text or "larger" in text for text in words_on(canvas))
            assert [choice.right for choice in step.question.choices].count(True) == 1
            pointless = {"None", "Nobody", "More than one"}  # There is no such thing to point at.
            labels = {choice.label for choice in step.question.choices} - pointless
            assert labels <= {group.choice for group in canvas.groups}


@pytest.mark.parametrize("case", INPUTS)
def test_no_two_groups_share_a_key(case):
    name, input = INPUTS[case]
    for step in MODULES[name].trace(*input):
        keys = [group.key for group in canvas_of(name, step.scene).groups if group.key]
        assert len(keys) == len(set(keys))


@pytest.mark.parametrize(
    "input", [([9] * 15 + [1, 2], [3, 4], 18), LARGEST["entrance"], INPUTS["long ties"][1]]
)
def test_a_question_s_picture_shows_the_digits_that_decide_it(input):
    asked = 0
    questions = [step.question for step in entrance.trace(*input) if step.question]
    for question in questions:
        now = question.scene.detail
        keys = {group.key for group in canvas_of("entrance", question.scene).groups}
        if hasattr(now, "old_best"):
            rows = {f"candidate {question.scene.split}": now.candidates[-1]}
            rows[f"best {now.splits[now.best]}"] = now.old_best
        elif hasattr(now, "rests"):
            rows = {f"rest {source}": rest for source, rest in enumerate(now.rests)}
        else:
            continue
        differ = [i for i, (x, y) in enumerate(zip(*rows.values(), strict=False)) if x != y]
        if not differ:
            continue
        for tag, row in rows.items():
            assert tag + row[differ[0]].name in keys
            asked += 1
    assert asked


def test_each_card_has_its_own_colour():
    figure = duo.draw(duo.trace(["R1X", "G2O"], ["B3S", "Y4T"])[0])
    red, green, blue, yellow = (
        tagged(figure, c)[0].get_facecolor()[:3] for c in ("R1X", "G2O", "B3S", "Y4T")
    )
    assert [paint.index(max(paint)) for paint in (red, green, blue)] == [0, 1, 2]
    assert red[1] < 0.3
    assert min(yellow[:2]) > 0.7 > yellow[2]


def test_users_words_stay_text_and_as_typed():
    figure = poem.draw(poem.trace(*AWKWARD)[-1])
    assert texts(figure, "hit") == AWKWARD_WORDS
    assert png(figure).startswith(b"\x89PNG")
    typed, line = ["Größe", "λόγος", "x²,"], "古池や蛙飛び込む水の音だ"
    steps = poem.trace(AWKWARD[0] | {"Yuri": ["GRÖSSE"]}, [typed, [line]])
    assert texts(poem.draw(steps[0]), "unread") == [*typed, line]
    assert texts(poem.draw(steps[1]), "lit Yuri") == ["GRÖSSE"]
    assert "verdict" in tags(poem.draw(steps[1]))
    assert [step.caption.split()[0] for step in steps[1:5]] == [
        "“Größe”",
        "“λόγος”",
        "“x²”",
        f"“{line}”",
    ]


def test_a_typed_ellipsis_does_not_shrink_the_poem():
    figure = poem.draw(poem.trace(AWKWARD[0], [["Wait…", "sun"]])[0])
    assert [word.get_fontsize() for word in tagged(figure, "unread")] == [28, 28]


def test_a_caption_that_opens_in_arabic_still_runs_left_to_right():
    step = poem.trace(AWKWARD[0], [["قمر"]])[1]
    assert texts(figure_of(step, PUZZLES["poem"].draw, "step"), "caption") == [
        "\u200e" + step.caption
    ]


def test_a_user_s_style_changes_no_picture_and_is_left_alone():
    def everything():
        plot = lesson.plot(lambda n: {"n": n}, [1, 2], "x", "y")
        return png(duo.draw(steps[5])), png(plot), duo.explore()._player_state.walkthrough

    steps = duo.trace(*first_preset("duo"))
    first = everything()
    theirs = {"text.color": "red", "figure.facecolor": "black", "font.family": "serif"}
    with (
        pyplot.xkcd(),
        matplotlib.rc_context(theirs | {"savefig.bbox": "tight", "figure.autolayout": True}),
    ):
        before = dict(dict.items(matplotlib.rcParams))
        assert everything() == first
        assert dict(dict.items(matplotlib.rcParams)) == before


def test_a_picture_shows_in_a_notebook_that_also_uses_pyplot():
    formatter = DisplayFormatter()
    select_figure_formats(SimpleNamespace(display_formatter=formatter), "png")
    data, _ = formatter.format(duo.draw(duo.trace(*first_preset("duo"))[0]))
    assert set(data) == {"image/png", "text/plain"}
    assert data["image/png"].startswith("iVBOR")  # As text, because the site cannot send bytes.


def test_drawing_something_else_is_refused():
    for thing in (3, poem.trace(*first_preset("poem"))[0]):
        with pytest.raises(InputError, match=r"not a step\. Take one from duo\.trace"):
            duo.draw(thing)
