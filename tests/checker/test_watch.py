"""The first wrong move, and the player that shows a learner's own run."""

import pytest

from puzzlelib import duo, entrance, poem
from puzzlelib.checker.finding import NOT_FOUND
from puzzlelib.core.shapes import Canvas
from puzzlelib.entrance.plain import pick
from puzzlelib.poem.plain import solve
from puzzlelib.widgets.variables import WIDTH
from tests.checker.bugs import BUGS, STYLES
from tests.checker.cells import cell
from tests.pictures.looking import layout_faults, words_on
from tests.samples import LARGEST, MODULES, first_preset
from tests.widgets.test_editor import control, status

DEAL = ["R1X", "B4T"], ["R2O", "R2X", "G3S", "Y3S", "G3O", "Y1S", "G1T"]


def picture(watch, step):
    watch._draw(canvas := Canvas(WIDTH), step.scene)
    return canvas


def legible(watch):
    return not [fault for s in watch.steps for fault in layout_faults(picture(watch, s), 13)]


@pytest.mark.parametrize("name", MODULES)
def test_four_bugs_in_five_get_a_fair_line_and_none_an_unfair_one(name):
    found = []
    for style, old, new, also_fair in (bug for bug in BUGS if bug[0].startswith(name)):
        right = STYLES[name][style.split()[1]]
        wrong = right.replace(old, new)
        (own,) = (
            b.strip() for a, b in zip(right.split("\n"), wrong.split("\n"), strict=True) if a != b
        )
        report = MODULES[name].check(cell(wrong))
        assert report.verdict == "wrong-answer" and (NOT_FOUND in str(report)) == (not report.line)
        assert report.line is None or report.line.startswith((own, *also_fair)), (style, new)
        watch = report._watch()
        marked = [s.source.splitlines()[s.line][3:].strip() for s in watch.steps if s.wrong]
        assert marked == [report.line] * bool(report.line)
        assert len(watch.steps) < 80 and legible(watch)
        found.append(bool(report.line))
    assert len(found) >= 15 and sum(found) >= 0.8 * len(found)


@pytest.mark.parametrize(("name", "style"), [(n, s) for n in STYLES for s in STYLES[n]])
def test_a_right_solution_gets_no_mark(name, style):
    module, function = MODULES[name], cell(STYLES[name][style])
    for input in (first_preset(name), LARGEST[name]):
        watch = module.watch(function, *input)
        assert not any(step.wrong for step in watch.steps) and legible(watch)
        assert status(watch).text.endswith("which is right.") and len(watch.steps) <= 252


@pytest.mark.parametrize(
    ("style", "old", "new", "input", "sentence"),
    [
        ("duo inline", "played = True\n  " + " " * 18, "", DEAL,
         "Line 8 stops this pile at 2 cards, but R2O still fits."),
        ("duo helpers", "== 2", ">= 1", DEAL,
         "Line 16 puts R2O on R1X, but only the colour agrees."),
        ("duo helpers", "in cards if", "in cards[::-1] if", (["R1X", "B4T"], ["R1O", *DEAL[1][1:]]),
         "Line 16 puts R2X on R1X, but R1O is the leftmost card that fits."),
        ("duo helpers", "list(hand)", "hand", (["R3X", "R2T"], [*DEAL[1][1:], "B1O"]), None),
        ("duo helpers", ">= len(two)", "<= len(two)", DEAL,
         "Line 24 returns B4T, but the other pile is longer."),
        ("entrance stack", "< digit", "<= digit", ([5, 5, 1], [0], 2),
         "Line 7 drops the 5, and this ends as 5 1, but the best pick of 2 from 5 5 1 is 5 5."),
        ("entrance stack", "a > b", "a[:1] >= b[:1]", ([6], [6, 7], 3),
         "Line 16 takes from the remainder 6, and this ends as 6 6 7, but the best merge of 6 with 6 7 is 6 7 6."),
        ("entrance stack", "range(p + 1)", "range(p)", ([2], [1], 1),
         "Line 25 never tries taking 1 from the first list and 0 from the second."),
        ("poem dict", "word not in seen", "word", poem.presets()["A repeated word counts once"],
         "Line 11 gives Sayori 2 points, but the poem has 1 of her words."),
        ("poem dict", "return winners", "return winners[1:]", poem.presets()["A repeated word counts once"],
         "Line 18 returns Natsuki, but Sayori and Natsuki should win. The scores are right."),
    ],
)  # fmt: skip
def test_the_sentence_is_true(style, old, new, input, sentence):
    name, style = style.split()
    watch = MODULES[name].watch(cell(STYLES[name][style].replace(old, new)), *input)
    assert [step.caption for step in watch.steps if step.wrong] == [sentence] * bool(sentence)


def test_it_opens_on_the_counterexample_or_else_the_first_preset():
    wrong = cell(STYLES["duo"]["inline"].replace("len(pile) > len", "len(pile) >= len"))
    assert duo.watch(wrong).input == duo.check(wrong).counterexample
    assert duo.watch(cell(STYLES["duo"]["inline"])).input == first_preset("duo")


def test_steps_show_the_live_line_the_prints_and_the_puzzle_s_things():
    source = """def my_solve(face_up, hand):
    pile = [face_up[0]]
    len(pile)
    tries = 2
    print("<b>", tries)
    return pile"""
    watch = duo.watch(cell(source), ["R1X"], ["B2O"])
    assert [step.caption for step in watch.steps] == [
        "my_solve(['R1X'], ['B2O']) is called.",
        "Line 2 sets pile to ['R1X'].",
        "Line 4 sets tries to 2.",
        "Line 5 prints.",
        "Line 6 returns ['R1X'].",
        "It gives ['R1X'], which is right.",
    ]
    assert [step.line for step in watch.steps] == [0, 1, 3, 4, 5, 5]
    assert [step.printed for step in watch.steps] == ["", "", "", "<b> 2", "<b> 2", "<b> 2"]
    canvas = picture(watch, watch.steps[2])
    assert words_on(canvas, "card") == ["R1X", "B2O", "R1X"] and words_on(canvas, "note") == [
        "tries = 2"
    ]
    control(watch, "Hand").value = "R1O G2T G3T G4T Y2T Y3T Y4T Y1T"
    assert len(words_on(picture(watch, watch.steps[0]), "card")) == 9
    assert "not a fair test" in status(watch).text and not any(step.wrong for step in watch.steps)

    watch = poem.watch(solve, *poem.presets()["A repeated word counts once"])
    assert words_on(picture(watch, watch.steps[-1]), "score")[:3] == [
        "Sayori 1",
        "Natsuki 1",
        "Yuri 0",
    ]
    watch = entrance.watch_pick(pick, [3, 1, 4], 1)
    assert words_on(picture(watch, watch.steps[-1]), "digit") == [*"314", "4", "4"]


@pytest.mark.parametrize(
    ("body", "verdict", "line"),
    [
        (
            "while pile:\n        for card in hand:\n            top = card",
            "timeout",
            "while pile:",
        ),
        ("for card in pile:\n        pile.append(card); print(pile)", "flood", "for card in pile:"),
        ("import os; os._exit(3)", "crash", "import os; os._exit(3)"),
        ("top = pile[5]", "exception", "top = pile[5]"),
        ("print(pile)", "no-return", "print(pile)"),
        ("return pile[0]", "wrong-type", "return pile[0]"),
    ],
)
def test_a_run_that_ends_badly_gives_its_line_and_the_steps_up_to_it(body, verdict, line):
    report = duo.check(cell(f"def my_solve(face_up, hand):\n    pile = face_up[:1]\n    {body}"))
    assert (report.verdict, report.line) == (verdict, line)
    steps = report._watch().steps
    assert steps[1].caption.startswith("Line 2 sets pile") and len(steps) <= 252
    assert [line in step.source.splitlines()[step.line] for step in steps if step.wrong] == [True]


def test_an_unwritten_function_can_be_watched():
    watch = duo.watch(cell("def my_solve(face_up, hand): ..."))
    assert status(watch).text.startswith("Not written yet") and legible(watch)
