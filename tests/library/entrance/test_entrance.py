from itertools import product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzlelib import InputError, entrance
from puzzlelib.core.events import outcome
from puzzlelib.entrance.algorithm import best_split
from puzzlelib_classroom.entrance.walkthrough.presets import random_input
from tests.classroom.figures.looking import tags, texts
from tests.library.entrance.brute_force import brute_force
from tests.samples import LARGEST

SAMPLE = [2, 6, 5], [1, 5, 8, 2], 4


@st.composite
def inputs(draw, longest):
    digits = st.lists(st.integers(0, draw(st.sampled_from([1, 2, 9]))), max_size=longest)
    a, b = draw(digits), draw(digits)
    return a, b, draw(st.integers(0, len(a + b)))


@settings(max_examples=300)
@given(inputs(5))
def test_both_solvers_and_the_trace_equal_brute_force(input):
    best = max(brute_force(*input))
    assert entrance.solve(*input) == outcome(best_split(*input)) == best
    assert list(entrance.trace(*input)[-1].answer) == best


@settings(max_examples=300)
@given(inputs(40))
def test_fast_equals_taught(input):
    assert entrance.solve(*input) == outcome(best_split(*input))


def test_fast_equals_taught_on_every_short_binary_input():
    lists = [list(digits) for n in range(6) for digits in product((0, 1), repeat=n)]
    for a, b in product(lists, lists):
        for p in range(len(a + b) + 1):
            assert entrance.solve(a, b, p) == outcome(best_split(a, b, p))


@pytest.mark.parametrize(
    "pattern", [[7], [1, 0], [0, 0, 1], list(range(10)), list(range(9, -1, -1))]
)
def test_fast_equals_taught_on_long_patterns(pattern):
    a, b = (pattern * 150)[:150], (pattern * 150)[1:141]
    for p in (15, 150, 280):
        assert entrance.solve(a, b, p) == outcome(best_split(a, b, p))


def test_the_largest_allowed_input_is_solved():
    assert entrance.solve([1] * 5000, [0] * 4999 + [2], 5001) == [2] + [1] * 5000


def test_the_winning_split_is_shown_unless_another_is_chosen():
    def in_full(**options):
        steps = entrance.trace(*SAMPLE, **options)
        return {step.scene.split for step in steps if "def merge" in step.source}

    assert (in_full(), in_full(split=0), in_full(split=3)) == ({2}, {0}, {3})
    with pytest.raises(InputError, match=r"split: 4 .* from 0 to 3"):
        entrance.trace(*SAMPLE, split=4)


def test_the_largest_contest_input_takes_hundreds_of_steps():
    assert 200 < len(entrance.trace(*LARGEST["entrance"])) < 1000


def test_digits_keep_their_marks_into_the_answer():
    figure = entrance.draw(entrance.trace(*SAMPLE)[-1])
    assert texts(figure, "answer") == list("8652")
    marks = [tag.split()[1] for tag in tags(figure) if tag.startswith("answer ")]
    assert marks == ["square", "circle", "circle", "square"]
    rows = ["".join(texts(figure, f"candidate {k}")) for k in range(4)]
    assert rows == ["1582", "6582", "8652", "8265"]
    assert texts(figure, "split")[2] == "2 + 2 ★"


def test_a_pop_shows_the_stack_and_the_drops():
    step = next(s for s in entrance.trace([5, 3, 4, 1], [], 2) if s.caption.startswith("Remove"))
    figure = entrance.draw(step)
    assert [texts(figure, tag) for tag in ("stack", "gone", "drops")] == [["5"], ["3"], ["1"]]
    assert (texts(figure, "compared"), texts(figure, "sign")) == (["3", "4"], ["<"])


def test_a_tie_shows_its_look_ahead():
    step = next(s for s in entrance.trace([1, 3], [1, 3, 2], 5) if "the same" in s.caption)
    assert "the next 2 digits are the same, and then one list ends" in step.caption
    assert texts(entrance.draw(step), "look-ahead") == ["=", "=", "=", "=", "≠"]


def test_a_long_answer_is_drawn_whole():
    a, b, _ = LARGEST["entrance"]
    drawn = texts(entrance.draw(entrance.trace(a, b, 200)[-1]), "answer")
    assert list(map(int, drawn)) == entrance.solve(a, b, 200)


def test_random_inputs_need_interleaving():
    for seed in range(50):
        a, b, p = random_input(Random(seed))
        assert entrance.solve(a, b, p) > max(entrance.solve(x, [], p) for x in (a + b, b + a))
