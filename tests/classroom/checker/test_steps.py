"""The smaller exercises of Uno Duo and the poem."""

import pytest

from puzzlelib import duo, poem
from puzzlelib.duo import plain as duo_plain
from puzzlelib.poem import plain as poem_plain
from puzzlelib_classroom.checker.failure_search import inputs_to_try
from puzzlelib_classroom.duo.exercises.tasks import FITS, PILE
from puzzlelib_classroom.homework.score import score_tests
from puzzlelib_classroom.poem.exercises.tasks import SCORE, WINNERS
from tests.classroom.checker.cells import cell
from tests.classroom.checker.watching import pressed_watch
from tests.classroom.widgets.controls import control, status
from tests.samples import puzzle_of

STEPS = {
    "fits": (duo, FITS, duo.check_fits, duo_plain.fits),
    "pile": (duo, PILE, duo.check_pile, duo_plain.build_pile),
    "score": (poem, SCORE, poem.check_score, poem_plain.score),
    "winners": (poem, WINNERS, poem.check_winners, poem_plain.winners),
}
COUNT = """def f(card, top):
    same = 0
    for i in range(3):
        if card[i] == top[i]:
            same += 1
    return same == 2
"""
BUILD = """def f(first, hand):
    pile = [first]
    hand = list(hand)
    card = leftmost(hand, first)
    while card is not None:
        pile.append(card)
        hand.remove(card)
        card = leftmost(hand, card)
    return pile
"""
POINTS = """def f(own, words):
    points = 0
    for line in [words]:
        for word in line:
            points += own.count(word) * 2
    return points // 2
"""
TOP = "def f(scores):\n    return [g for g in scores if scores[g] == max(scores.values())]\n"


def check(step, source):
    return STEPS[step][2](cell(source, "f", leftmost=duo_plain.leftmost))


@pytest.mark.parametrize("step", STEPS)
def test_each_has_20_score_tests_and_only_inputs_that_can_happen(step):
    module, task, _, ours = STEPS[step]
    assert len(score_tests(task)) == 20
    for input in inputs_to_try(puzzle_of(module), task, None):
        arguments = task.arguments(input)
        assert task.answer_text(task.solve(input)) == repr(ours(*arguments))
        assert step != "fits" or arguments[0] != arguments[1]
        assert step != "score" or len(set(arguments[0])) == len(arguments[0])


@pytest.mark.parametrize(
    ("step", "mistake"), [(step, m) for step in STEPS for m in STEPS[step][1].mistakes]
)
def test_each_known_mistake_is_named(step, mistake):
    version, one_value = mistake.versions[0], STEPS[step][1].signature.one_value
    report = STEPS[step][2](lambda *given: version(*given)[0] if one_value else version(*given))
    assert report.mistake == mistake.name


@pytest.mark.parametrize(
    ("step", "source", "verdict", "sentence"),
    [
        ("fits", COUNT.replace("== 2", ">= 2"), "passed", "all 4,032 inputs"),
        ("fits", COUNT.replace("== 2", "== 1"), "wrong-answer", "Expected: False\nYours:    True"),
        ("fits", COUNT.replace(" == 2", ""), "wrong-type", "Return True or False."),
        ("fits", COUNT.replace("card[i] == top[i]", "..."), "wrong-answer", "Line 4, in f, still has ..."),
        ("fits", COUNT.replace("same = 0", "...\n    same = 0").replace("+=", "-="), "wrong-answer", "small change to line 6"),
        ("fits", COUNT.replace("    return same == 2", "        else:\n            ...\n    return same != 2"), "wrong-answer", "line 8 makes every test pass"),
        ("pile", BUILD.replace("list(hand)", "hand"), "changes-input", "Make a copy"),
        ("pile", BUILD.replace("leftmost(hand, card)", "..."), "exception", "Line 8, in f, still has ..."),
        ("pile", BUILD.replace("pile.append(card)", "..."), "wrong-answer", "Line 6, in f, still has ..."),
        ("pile", COUNT, "exception", "IndexError"),
        ("score", POINTS, "wrong-answer", "Expected: 1\nYours:    2"),
        ("score", "def f(own, words):\n    return True", "wrong-type", "Its type is bool."),
        ("winners", TOP, "wrong-answer", "Yours:    ['Sayori', 'Natsuki', 'Yuri', 'Monika']"),
        ("winners", "def f(s):\n    return [*s.values()]", "wrong-type", "It returned [0, 0, 0, 0].\n"),
    ],
)  # fmt: skip
def test_reports(step, source, verdict, sentence):
    report = check(step, source)
    assert report.verdict == verdict
    assert sentence in repr(report)


def test_winners_are_shown_in_the_order_that_was_returned():
    source = "def f(s):\n    return list(s) if max(s.values()) else []"
    assert "Yours:    ['Sayori', 'Natsuki', 'Yuri', 'Monika']" in repr(check("winners", source))


@pytest.mark.parametrize(
    ("step", "source", "ending", "box", "typed"),
    [
        ("fits", COUNT.replace("== 2", "== 1"), "It gives True, but the answer is False.", "Hand", "B2O"),
        ("pile", "def f(a, b):\n    return [a]", "but the answer is [", "Hand", "Y1T"),
        ("score", POINTS, "It gives 2, but the answer is 1.", "Poem", "moss"),
        ("winners", TOP, "but the answer is [].", "Poem", "yuri1"),
    ],
)  # fmt: skip
def test_a_report_s_buttons(step, source, ending, box, typed):
    report = check(step, source)
    watch = pressed_watch(report)
    assert ending in status(watch).text
    assert any(moment.wrong for moment in watch.steps) == bool(report.line)
    assert STEPS[step][0].explore(*watch.input).steps[0].scene
    control(watch, box).value = typed
    assert status(watch).text.endswith("which is right.")


def test_a_word_that_is_listed_twice_counts_once():
    assert poem_plain.score(["sun", "sun"], {"sun"}) == 1
