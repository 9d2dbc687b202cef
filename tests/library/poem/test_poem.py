from random import Random

from hypothesis import given
from hypothesis import strategies as st

from puzzlelib import poem
from puzzlelib.poem.algorithm import GIRLS
from puzzlelib_classroom.poem.walkthrough.presets import random_input
from tests.classroom.figures.looking import tagged, texts
from tests.samples import first_preset

WORDS = st.lists(st.sampled_from(["sun", "sunny", "tea", "ink", "pink", "pen"]), max_size=4)


def brute_force(triggers, lines):
    words = [word for line in lines for word in line]
    points = dict.fromkeys(GIRLS, 0)
    for girl, own in triggers.items():
        for i, word in enumerate(words):
            if word in own and word not in words[:i]:
                points[girl] += 1
    top = max(points.values())
    return [girl for girl in GIRLS if points[girl] == top and top > 0]


@given(st.fixed_dictionaries(dict.fromkeys(GIRLS, WORDS)), st.lists(WORDS, max_size=3))
def test_solve_and_trace_equal_brute_force(triggers, lines):
    best = brute_force(triggers, lines)
    assert poem.solve(triggers, lines) == best == list(poem.trace(triggers, lines)[-1].answer)


def test_python_arguments_are_read_like_typed_words():
    triggers = {"Monika": {"Friend"}, "Yuri": ("café",), "Natsuki": [], "Sayori": ["x"]}
    assert poem.solve(triggers, [["“friend,”", "CAFE\u0301!", "—"]]) == ["Yuri", "Monika"]


def test_words_bars_and_triggers_are_marked():
    figure = poem.draw(poem.trace(*first_preset("poem"))[10])
    assert texts(figure, "hit") == ["rain,", "tea,", "sugar,", "ink."]
    assert (texts(figure, "repeat"), texts(figure, "unread")) == (["rain."], ["Paper", "moon."])
    assert texts(figure, "nobody's") == ["Soft", "open", "window,", "warm", "More"]
    assert texts(figure, "lit Yuri") == ["ink", "rain"]
    assert [texts(figure, f"score {girl}")[0] for girl in GIRLS] == ["1", "2", "2", "0"]
    one, two = (tagged(figure, f"bar {girl}")[0].get_width() for girl in ("Sayori", "Yuri"))
    assert two == 2 * one
    assert tagged(figure, "bar Monika")[0].get_width() < 0.1


def test_no_winners_is_explained():
    step = poem.trace(*poem.presets()["No points, no winner"])[-1]
    assert "top score is 0" in step.caption
    assert texts(poem.draw(step), "verdict") == ["No winners"]


def test_the_choices_are_the_same_for_every_word():
    questions = [step.question for step in poem.trace(*first_preset("poem")) if step.question]
    assert len({tuple(choice.label for choice in q.choices) for q in questions}) == 1
    right = [next(choice.label for choice in q.choices if choice.right) for q in questions]
    assert (right[1], right[5], right[9], right[-1]) == (
        "More than one",
        "Natsuki",
        "Nobody",
        "Yuri",
    )


def test_random_poems_have_a_winner_and_a_repeat():
    for seed in range(50):
        triggers, lines = random_input(Random(seed))
        words = [word for line in lines for word in line]
        assert poem.solve(triggers, lines)
        assert len(set(words)) < len(words)
