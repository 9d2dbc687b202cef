"""The first wrong move, and the player that shows a student's own run."""

import pytest

from puzzlelib import InputError, duo, entrance, poem
from puzzlelib.entrance.plain import pick
from puzzlelib.poem.plain import solve
from tests.classroom.checker.bugs import STYLES
from tests.classroom.checker.cells import cell
from tests.classroom.checker.watching import legible, picture, pressed_watch
from tests.classroom.figures.looking import words_on
from tests.classroom.widgets.controls import control, kept_cell, kept_editor, status
from tests.samples import LARGEST, MODULES, first_preset


@pytest.mark.slow
@pytest.mark.parametrize(("name", "style"), [(n, s) for n in STYLES for s in STYLES[n]])
def test_a_right_solution_gets_no_mark(name, style):
    module, function = MODULES[name], cell(STYLES[name][style])
    for input in (first_preset(name), LARGEST[name]):
        watch = module.watch(function, *input)
        assert not any(step.wrong for step in watch.steps)
        assert legible(watch)
        assert status(watch).text.endswith("which is right.")
        assert len(watch.steps) <= 252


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
    assert words_on(canvas, "card") == ["R1X", "B2O", "R1X"]
    assert words_on(canvas, "note") == ["tries = 2"]
    control(watch, "Hand").value = "R1O G2T G3T G4T Y2T Y3T Y4T Y1T"
    assert len(words_on(picture(watch, watch.steps[0]), "card")) == 9
    assert "not a fair test" in status(watch).text
    assert not any(step.wrong for step in watch.steps)

    watch = poem.watch(solve, *poem.presets()["A repeated word counts once"])
    assert words_on(picture(watch, watch.steps[-1]), "score")[:3] == [
        "Sayori 1",
        "Natsuki 1",
        "Yuri 0",
    ]
    watch = entrance.watch_pick(pick, [3, 1, 4], 1)
    assert words_on(picture(watch, watch.steps[-1]), "digit") == [*"314", "4", "4"]


@pytest.mark.parametrize(
    ("body", "verdict", "line", "button"),
    [
        ("import os; os._exit(3)", "crash", "import os; os._exit(3)", "Go to line 3"),
        ("top = pile[5]", "exception", "top = pile[5]", "Go to the error"),
    ],
)
def test_a_run_that_ends_badly_gives_its_line_and_the_steps_up_to_it(body, verdict, line, button):
    report = duo.check(cell(f"def my_solve(face_up, hand):\n    pile = face_up[:1]\n    {body}"))
    assert (report.verdict, report.line) == (verdict, line)
    steps = pressed_watch(report).steps
    assert steps[1].caption.startswith("Line 2 sets pile")
    assert len(steps) <= 252
    assert [line in step.source.splitlines()[step.line] for step in steps if step.wrong] == [True]
    assert [step.wrong for step in steps if step.wrong] == [button]


@pytest.mark.slow
@pytest.mark.parametrize(
    "loop",
    [
        "while pile:\n        for card in hand:\n            top = card",
        "for card in pile:\n        pile.append(card); print(pile)",
    ],
)
def test_an_endless_loop_is_reported_but_its_heading_is_not_blamed(loop):
    report = duo.check(cell(f"def my_solve(face_up, hand):\n    pile = face_up[:1]\n    {loop}"))
    sentence = "The loop that starts on line 3, in my_solve, did not end while we watched it."
    assert sentence in str(report)
    assert report.line is None
    steps = pressed_watch(report).steps
    assert steps[-1].caption.endswith(sentence)
    assert not any(step.wrong for step in steps)


def test_a_tuple_is_shown_as_a_tuple():
    source = "def f(face_up, hand):\n    pile = face_up[0],\n    pair = 1, {2}\n    return pile"
    watch = duo.watch(cell(source, "f"), ["R1X"], ["B2O"])
    captions = [step.caption for step in watch.steps[1:3]]
    assert captions == ["Line 2 sets pile to ('R1X',).", "Line 3 sets pair to (1, {2})."]
    assert "(a tuple)" in words_on(picture(watch, watch.steps[2]), "name")
    assert legible(watch)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("call", "box", "typed"),
    [
        ("duo.watch(duo.plain.solve)", "Hand", "R1O"),
        ("duo.watch(duo.plain.build_pile, exercise='my_pile')", "Hand", "R1O"),
        ("duo.hunt(duo.plain.suspect)", "Hand", "R1O"),
        ("entrance.watch_pick(entrance.plain.pick, [1, 2], 1)", "ID", "3 1 4"),
        ("entrance.hunt(entrance.plain.suspect)", "ID", "3 1 4"),
        ("poem.watch(poem.plain.winners, exercise='my_winners')", "Poem", "Yuri1!"),
        ("poem.hunt(poem.plain.suspect)", "Poem", "Open, sky!"),
    ],
)
def test_keep_writes_the_call_of_a_watch_or_a_hunt(call, box, typed):
    editor = eval(call)
    control(editor, box).value = typed
    before = repr(editor)
    assert f"\n{call.partition('(')[0]}(" in kept_cell(editor)
    kept = kept_editor(editor)
    assert (type(kept), kept.input, repr(kept)) == (type(editor), editor.input, before)


def test_keep_uses_the_name_of_the_student_s_function_or_says_why_it_cannot():
    watch = duo.watch(cell("def mine(a, b): return a", "mine"), ["R1X"], ["B2O"])
    assert kept_cell(watch) == 'from puzzlelib import duo\n\nduo.watch(mine, ["R1X"], ["B2O"])'
    watch = duo.watch(cell("f = lambda a, b: a", "f"), ["R1X"], ["B2O"])
    control(watch, "Keep in notebook").click()
    assert status(watch).text.startswith(
        "Nothing was saved, because a new cell cannot use <lambda>"
    )


def test_a_function_with_an_exercise_s_name_is_watched_as_that_exercise():
    watch = duo.watch(cell("def my_fits(card, top): return True", "my_fits"), ["R1X"], ["R2X"])
    assert status(watch).text == "It gives True, which is right."


def test_an_unknown_exercise_or_half_an_input_is_refused():
    with pytest.raises(InputError, match="'pile' is not one of my_fits, my_pile and my_solve"):
        duo.watch(duo.solve, exercise="pile")
    with pytest.raises(InputError, match="hand is missing"):
        duo.hunt(duo.solve, ["R1X"])


def test_an_unwritten_function_can_be_watched():
    watch = duo.watch(cell("def my_solve(face_up, hand): ..."))
    assert status(watch).text.startswith("Not written yet")
    assert watch.still()["text/plain"].startswith("Not written yet")


@pytest.mark.parametrize("thing", ["Card(hand[0])", "numpy.array([1, 2])", "{Card(''): Card}"])
def test_the_student_s_own_objects_never_break_a_recording(thing):
    source = f"""import numpy
class Card:
    def __init__(self, text): self.text = text
    def __eq__(self, other): return self.text == other.text
    def __hash__(self): return 1
    def __str__(self): return self.missing
    def __getattr__(self, name): raise KeyError(name)
def my_pick(digits, k):
    hand, first = ["R1X"], digits[0]
    digits[0] = {thing}
    digits[0] = first
    return pick(digits, k)
def my_solve(face_up, hand):
    pile = solve(face_up, hand)
    hand[0] = {thing}
    return pile"""
    for watch in (
        duo.watch(cell(source, solve=duo.solve), *first_preset("duo")),
        entrance.watch_pick(cell(source, "my_pick", pick=pick), [1, 2], 1),
    ):
        assert status(watch).text.endswith("which is right.")


def test_a_natural_poem_is_a_fair_test():
    triggers = {"Sayori": ["sun"], "Natsuki": ["tea", "cat"], "Yuri": ["ink"], "Monika": ["pen"]}
    lines = [["sun"], ["the", "sun", "and", "tea"]]
    repeats = cell(STYLES["poem"]["dict"].replace("word not in seen", "word"))
    said = status(poem.watch(repeats, triggers, lines)).text
    assert "Natsuki wins, but she is not in your answer." in said
    hunt = poem.hunt(repeats)
    control(hunt, "Sayori").value = "sun"
    control(hunt, "Natsuki").value = "tea cat"
    control(hunt, "Poem").value = "Sun!\nThe sun and tea"
    assert hunt.broken


def test_a_function_that_passes_is_not_blamed_for_a_poem_outside_the_contest():
    source = STYLES["poem"]["dict"].replace("in line:", "in line[: len(lines[0])]:")
    triggers = first_preset("poem").triggers
    watch = poem.watch(cell(source), triggers, [["the"], ["the", triggers["Yuri"][0]]])
    assert not any(step.wrong for step in watch.steps)
    assert "every line has the same number of words" in status(watch).text


def test_a_dict_is_shown_as_python_would_print_it():
    source = """def my_solve(face_up, hand):
    seen = {1: {"a"}}
    seen["well-worn"] = set()
    seen[2] = 0
    seen["2"] = 0
    seen[1, 2] = 0
    return face_up"""
    watch = duo.watch(cell(source), ["R1X"], ["B2O"])
    assert [step.caption for step in watch.steps[1:6]] == [
        "Line 2 sets seen to {1: {'a'}}.",
        "Line 3 sets seen['well-worn'] to set().",
        "Line 4 sets seen[2] to 0.",
        "Line 5 sets seen['2'] to 0.",
        "Line 6 sets seen[(1, 2)] to 0.",
    ]


@pytest.mark.parametrize(("prints", "is_cut"), [(248, False), (249, True)])
def test_a_run_is_called_too_long_only_if_steps_are_left_out(prints, is_cut):
    source = f"""def my_solve(face_up, hand):
    for i in range({prints}):
        print(i)
    return face_up"""
    watch = duo.watch(cell(source), ["R1X"], ["B2O"])
    assert len(watch.steps) == 251
    assert ("too long to show" in watch.steps[-1].caption) == is_cut


def test_a_call_that_sometimes_fails_is_described_in_words():
    source = """calls = []
def my_solve(face_up, hand):
    calls.append(1)
    return [] if len(calls) == 1 else 1 / 0"""
    assert "another gave no answer (It stopped with an error)." in str(duo.check(cell(source)))


def test_a_shortened_answer_keeps_its_dots_before_the_named_line():
    wrong = cell(STYLES["entrance"]["stack"].replace("return best", "return code"))
    watch = entrance.watch(wrong, *LARGEST["entrance"])
    assert ", .... One small change to line" in status(watch).text
