"""How often a user's rule changes the answer."""

from collections import Counter
from random import Random

import pytest

from puzzlelib import InputError, duo, entrance, poem
from puzzlelib_classroom.model import limits
from puzzlelib_classroom.puzzles import PUZZLES
from puzzlelib_classroom.widgets.comparison import SIZES
from tests.classroom.checker.cells import run
from tests.classroom.own_rules import (
    RULES,
    front_digits,
    one_is_enough,
    rightmost,
    shorter,
    stubborn,
)
from tests.classroom.widgets.controls import control, kept_cell, messages
from tests.samples import MODULES
from tests.test_notebooks import after_imports, cells_of


def bars(comparison):
    """The heights that matplotlib has drawn, by their names in the legend."""
    (axes,) = comparison._chart.axes
    return {part.get_label(): [bar.get_height() for bar in part] for part in axes.containers}


def totals(comparison):
    return [sum(heights) for heights in zip(*bars(comparison).values(), strict=True)]


def sampled(name):
    random = Random(1)
    return [PUZZLES[name].sampling.inputs(random, SIZES) for _ in range(1000)]


def test_uno_duo_s_shares_are_those_of_a_separate_trial():
    assert totals(duo.compare(leftmost=rightmost)) == pytest.approx(
        [0, 4, 10, 15, 27, 38, 47], abs=3
    )
    planned = run(cells_of("duo")["how-often"].source, after_imports("duo"))
    assert totals(planned) == pytest.approx([0, 0, 1, 2, 6, 12, 18], abs=3)
    assert bars(planned)["a longer pile"][-1] == pytest.approx(17, abs=1)
    assert len(planned.example.hand) == 3
    longer, total = bars(planned)["a longer pile"][-1], totals(planned)[-1]
    said = f"about {longer:.0f} of 100 games. In {total - longer:.0f} more games"
    assert said in cells_of("duo")["closing"].source


@pytest.mark.parametrize(("name", "keyword", "function"), RULES)
def test_the_chart_the_sentence_and_the_example_agree_with_a_loop(name, keyword, function):
    module = MODULES[name]
    rule = {keyword: function}
    comparison = module.compare(**rule)

    def differs(input):
        return not PUZZLES[name].task.accepts(input, module.solve(*input, **rule))

    share = sum(differs(inputs[-1]) for inputs in sampled(name)) / 10
    assert totals(comparison)[-1] == pytest.approx(share)
    assert f"changes the answer in {share:g}% of 1,000 random" in messages(comparison)[0]
    assert differs(comparison.example)
    assert comparison.input == comparison.example
    assert comparison.answer == module.solve(*comparison.example, **rule)
    first_size = next(i for i, total in enumerate(totals(comparison)) if total)
    assert comparison.example in [inputs[first_size] for inputs in sampled(name)]


@pytest.mark.parametrize(
    "fits",
    [
        lambda card, top: card[0] == top[0],
        lambda card, top: duo.plain.fits(card, top) and card[0] != "R",
    ],
)
def test_the_example_has_the_fewest_cards_even_if_a_larger_hand_makes_shorter_piles(fits):
    assert len(duo.compare(fits=fits).example.hand) == 1


def test_the_chart_says_which_way():
    def ways(comparison):
        return [way for way, heights in bars(comparison).items() if any(heights)]

    assert ways(duo.compare(best=shorter)) == ["a shorter pile"]
    assert ways(duo.compare(best=lambda piles: max(piles[::-1], key=len))) == [
        "other cards, same length"
    ]
    assert ways(entrance.compare(merge=front_digits)) == ["a smaller code"]
    assert ways(entrance.compare(merge=lambda a, b: sorted(a + b)[::-1])) == ["a larger code"]


def test_no_difference_is_none_of_so_many_and_the_order_of_winners_is_no_difference():
    comparison = poem.compare(winners=lambda scores: poem.plain.winners(scores)[::-1])
    assert comparison.example is None
    assert "in none of 1,000 random poems" in messages(comparison)[0]
    assert "never" not in repr(comparison)


def test_the_inputs_are_fair():
    def is_even(counts, kinds):
        mean = counts.total() / kinds
        return len(counts) == kinds and all(abs(n - mean) < 4 * mean**0.5 for n in counts.values())

    deals = [inputs[-1] for inputs in sampled("duo")]
    assert is_even(Counter(card for deal in deals for card in deal.face_up + deal.hand), 64)
    for size in SIZES:
        assert is_even(Counter(inputs[size - 1].length for inputs in sampled("entrance")), 2 * size)
    assert is_even(Counter(word for inputs in sampled("poem") for word in inputs[-1].lines[0]), 16)


def test_its_text_is_the_same_each_time_and_its_editor_works():
    comparison = duo.compare(fits=one_is_enough)
    assert repr(comparison) == repr(duo.compare(fits=one_is_enough))
    example = comparison.example
    control(comparison, "Hand").value = "B1T G2O"
    assert comparison.example == example != comparison.input
    assert run(kept_cell(comparison), {}).answer == comparison.answer


def test_it_says_so_if_the_example_gives_another_answer_the_second_time():
    calls = []

    def shorter_at_first(piles):
        calls.append(piles)
        return min(piles, key=len) if len(calls) < 100 else max(piles, key=len)

    assert (
        "But now your rule gives another answer" in messages(duo.compare(best=shorter_at_first))[0]
    )
    assert "But now" not in messages(duo.compare(best=shorter))[0]


def test_it_needs_a_rule_and_refuses_a_faulty_one(monkeypatch):
    for arguments in ([], [front_digits]):
        with pytest.raises(InputError, match="its keyword: pick=mine or merge=mine or best=mine"):
            entrance.compare(*arguments)
    with pytest.raises(InputError, match="returned None"):
        duo.compare(fits=lambda card, top: None)
    monkeypatch.setattr(limits, "MOST_SECONDS", 0.2)
    with pytest.raises(InputError, match="did not end"):
        duo.compare(fits=stubborn)
