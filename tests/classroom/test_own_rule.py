"""A user's function, played in place of ours."""

import json
import re
from fractions import Fraction
from importlib import import_module
from random import Random

import pytest

from puzzlelib import InputError, duo, entrance, poem
from puzzlelib_classroom.model import rules
from puzzlelib_classroom.puzzles import PUZZLES
from tests.classroom.checker.cells import cell, run
from tests.classroom.figures.looking import canvas_of, layout_faults, words_on
from tests.classroom.own_rules import (
    RULES,
    count_repeats,
    front_digits,
    lowest,
    one_is_enough,
    rightmost,
)
from tests.classroom.widgets.controls import control, kept_cell, status
from tests.samples import LARGEST, MODULES

KEYWORDS = {
    "duo": ("fits", "leftmost"),
    "entrance": ("pick", "merge"),
    "poem": ("score", "winners"),
}
TRIGGERS = {"Sayori": ["sun"], "Natsuki": ["tea"], "Yuri": ["ink"], "Monika": ["pen"]}
SMALL = {
    "duo": (["R4S"], ["R3X", "R4X"]),
    "entrance": ([1, 5], [7], 2),
    "poem": (TRIGGERS, [["sun", "sun", "tea"]]),
}
each_rule = pytest.mark.parametrize(("name", "keyword", "function"), RULES)


def random_rules(seed):
    """Functions that give any possible result, but always the same one for the same arguments."""

    def chance(*arguments):
        return Random(repr([seed, arguments]))

    def digits_of(digits, count, random):
        chosen = random.sample(digits, count)
        return [int(digit) for digit in chosen] if seed % 3 == 0 else chosen

    scores = [-7, -0.25, 0, 1, 1, 2, Fraction(1, 3), 1234.5, 10**40, -(10.0**120)][: 3 + seed % 8]
    return {
        "fits": lambda card, top: chance(card, top).random() < 0.4,
        "leftmost": lambda hand, top: chance(hand, top).choice([*hand, None]),
        "pick": lambda digits, k: digits_of(digits, k, chance(digits, k)),
        "merge": lambda a, b: digits_of(a + b, len(a + b), chance(a, b)),
        "score": lambda own, words: chance(own, words).choice(scores),
        "winners": lambda scores: chance(scores).sample(list(scores), seed % 5),
    }


@pytest.mark.parametrize("name", MODULES)
@pytest.mark.parametrize("seed", range(24))
def test_a_random_rule_gives_the_answer_of_plain_py_with_it(name, seed, monkeypatch):
    plain = import_module(f"puzzlelib.{name}.plain")
    puzzle = PUZZLES[name]
    presets = list(puzzle.presets().values())
    first, second = KEYWORDS[name]
    for input in (puzzle.examples.random_input(Random(seed)), presets[seed % len(presets)]):
        for keywords in ([first], [second], [first, second]):
            ours = {keyword: getattr(plain, keyword) for keyword in keywords}
            assert list(MODULES[name].trace(*input, **ours)[-1].answer) == puzzle.solver.answer(
                input
            )
            own = {keyword: random_rules(seed)[keyword] for keyword in keywords}
            steps = MODULES[name].trace(*input, **own)
            assert not any(step.question for step in steps)
            for step in steps[seed % 4 :: 4]:
                assert layout_faults(canvas_of(name, step.scene), 13) == []
            with monkeypatch.context() as patch:
                for keyword, function in own.items():
                    patch.setattr(plain, keyword, function)
                assert list(steps[-1].answer) == plain.solve(*input)


def captions(steps):
    return [step.caption for step in steps]


def test_uno_duo_s_captions_and_labels():
    steps = duo.trace(["R4S"], ["B1T", "R3X"], fits=one_is_enough)
    assert captions(steps)[2:7] == [
        "Your rule says that B1T does not fit on R4S. No part is the same.",
        "Your rule says that R3X fits on R4S. Only the colour is the same.",
        "R3X goes on pile 1. We start again from the left of the hand.",
        "Your rule says that B1T does not fit on R3X. No part is the same.",
        "Your rule finds no card to go on R3X, so this pile ends with 2 cards.",
    ]
    assert words_on(canvas_of("duo", steps[3].scene), "reason R3X") == ["✓ 1 of 3"]
    assert steps[3].source.startswith("def one_is_enough(")
    steps = duo.trace(["R4S", "B1T"], ["R4X", "R3S"], leftmost=rightmost)
    assert "Your rule chooses R3S to go on R4S. The colour and symbol are the same." in captions(
        steps
    )
    assert not any("left" in caption for caption in captions(steps))


def test_the_entrance_code_s_captions():
    assert captions(entrance.trace([6], [6, 7], 3, merge=front_digits)) == [
        "Now your rule merges the two lists.",
        "Your rule takes the 6 from the ID.",
        "Your rule takes the 6 from the enrolment number.",
        "Your rule takes the 7 from the enrolment number. The answer is 6 6 7.",
    ]
    steps = entrance.trace([6], [6, 7], 3, merge=lambda a, b: [6, 7, 6])
    assert steps[1].caption == "Your rule puts 6 next. We cannot tell which list it is from."
    steps = entrance.trace([1, 5], [7], 2, pick=lambda digits, k: digits[:k])
    assert "Your rule keeps the 1. It is digit 1 of the pick." in captions(steps)
    assert not any("the largest code" in caption for caption in captions(steps))


def test_the_poem_s_captions():
    assert captions(poem.trace(TRIGGERS, [["sun", "sun", "my"]], score=count_repeats))[2:] == [
        "After “sun”, your rule says that Sayori's score is 2.",
        "After “my”, your rule says that the scores stay the same.",
        "Sayori wins with 2 points.",
    ]
    last = poem.trace(*SMALL["poem"], winners=lowest)[-1]
    assert last.caption == "Your rule says that Yuri and Monika win."
    last = poem.trace(*SMALL["poem"], score=lambda own, words: -1)[-1]
    assert last.caption == "Every score is below 0, so nobody wins."
    last = poem.trace(*SMALL["poem"], score=lambda own, words: words.count(*own) / len(words))[-1]
    assert last.caption == "Sayori wins with ≈0.667 points."


def test_bars_start_at_zero_and_fit_any_score():
    scores = {"sun": -10, "tea": 30, "ink": 0.5, "pen": 0}
    last = poem.trace(*SMALL["poem"], score=lambda own, words: scores[own[0]])[-1]
    bars = [group for group in canvas_of("poem", last.scene).groups if group.key.startswith("bar")]
    left, right = ([bar.x + side * bar.piece.width / 2 for bar in bars] for side in (-1, 1))
    assert left[0] == pytest.approx(11)
    assert right[0] == pytest.approx(left[1]) == pytest.approx(left[2])
    assert bars[1].piece.width == pytest.approx(3 * bars[0].piece.width)
    assert bars[1].piece.width == pytest.approx(60 * bars[2].piece.width)


@each_rule
def test_an_editor_opens_where_the_answers_differ_and_changes_nothing_else(name, keyword, function):
    module = MODULES[name]
    before = repr(module.explore())
    editor = module.explore(**{keyword: function})
    assert not PUZZLES[name].task.accepts(editor.input, editor.answer)
    control(editor, "Random").click()
    assert editor.steps == module.trace(*editor.input, **{keyword: function})
    assert repr(module.explore()) == before


@each_rule
def test_the_largest_input_is_legible(name, keyword, function):
    for step in MODULES[name].trace(*LARGEST[name], **{keyword: function})[::7]:
        assert layout_faults(canvas_of(name, step.scene), 13) == []


@each_rule
def test_a_rule_may_change_its_arguments(name, keyword, function):
    def greedy(*arguments):
        result = function(*arguments)
        for argument in arguments:
            if isinstance(argument, list | dict):
                argument.clear()
        return result

    editor = MODULES[name].explore(*SMALL[name], **{keyword: greedy})
    assert editor.input == SMALL[name]
    assert (
        tuple(editor.answer) == MODULES[name].trace(*SMALL[name], **{keyword: function})[-1].answer
    )


@pytest.mark.parametrize(
    ("name", "keyword", "source", "message"),
    [
        ("duo", "fits", "(card, top): return card[3]", "fits: mine('R3X', 'R4S') failed with IndexError: string index out of range"),
        ("duo", "fits", "(card): return True", "Its parameters must be (card, top)."),
        ("duo", "fits", "(card, top): ...", "mine('R3X', 'R4S') returned None. Return True or False."),
        ("duo", "fits", "(card, top): exit()", "failed with SystemExit"),
        ("duo", "leftmost", "(hand, top): return top", "mine(['R3X', 'R4X'], 'R4S') returned 'R4S'. Return a card that is in the hand, or None."),
        ("entrance", "pick", "(digits, k): return [9] * k", "mine([1, 5], 1) returned [9]."),
        ("entrance", "pick", "(digits, k): return digits", "Return a list of 1 digit from that list, as ints."),
        ("entrance", "merge", "(a, b): return a + a", "mine([5], [7]) returned [5, 5]."),
        ("entrance", "merge", "(a, b): return [a, b]", "returned [[5], [7]]."),
        ("poem", "score", "(own, words): return 'two'", "mine(['sun'], ['sun']) returned 'two'. Return an ordinary number"),
        ("poem", "score", "(own, words): return float('nan')", "returned nan."),
        ("poem", "score", "(own, words): return 10**400", "Return an ordinary number"),
        ("poem", "winners", "(scores): return 'Yuri'", "returned 'Yuri'. Return a list of girls"),
        ("poem", "winners", "(scores): return ['Yuri', 'Yuri']", "each name at most once."),
        ("poem", "winners", "(scores):\n    while True: pass", "did not end in 0.5 seconds."),
    ],
)  # fmt: skip
def test_a_faulty_rule_gets_a_plain_message(name, keyword, source, message, monkeypatch):
    if "while" in source:
        monkeypatch.setattr(rules, "MOST_SECONDS", 0.5)
    with pytest.raises(InputError, match=re.escape(message)):
        MODULES[name].trace(*SMALL[name], **{keyword: cell(f"def mine{source}", "mine")})


def test_what_is_not_a_function_or_is_too_large_is_refused():
    with pytest.raises(InputError, match="fits: True is not a function"):
        duo.explore(fits=True)
    with pytest.raises(InputError, match="Shorten it, to play your rule"):
        entrance.trace([1] * 101, [], 1, merge=front_digits)


def test_an_editor_works_after_its_rule_has_failed_or_been_stopped():
    def fussy(card, top):
        if card == "B1T":
            raise KeyboardInterrupt
        return 1 / (card != "G1T") > 0

    editor = duo.explore(["R4S"], ["R3X"], fits=fussy)
    for hand, message in [("B1T", "Stopped."), ("G1T", "fussy('G1T', 'R4S') failed with Zero")]:
        control(editor, "Hand").value = hand
        assert message in status(editor).text
        assert editor.answer == ["R4S", "R3X"]
    control(editor, "Hand").value = "Y1O"
    assert (editor.answer, editor.error) == (["R4S", "Y1O"], None)


def test_a_kept_cell_has_its_own_copy_of_the_rule():
    names = {"__name__": "__main__", "duo": duo}
    source = "def mine(card, top):\n    return card[0] == top[0]\nduo.explore(fits=mine)"
    editor = run(source, names)
    run("def mine(card, top):\n    return False", names)
    assert run(kept_cell(editor), names).answer == editor.answer
    assert names["mine"]("R1X", "R2X") is False
    imported = duo.explore(leftmost=rightmost)
    assert run(kept_cell(imported), {}).answer == imported.answer


@each_rule
def test_a_page_holds_both_rules_for_every_preset(name, keyword, function, tmp_path):
    page = MODULES[name].export(tmp_path / "a.html", **{keyword: function}).read_text("utf-8")
    examples = json.loads(re.search(r'id="lesson">(.*?)</script>', page)[1])["examples"]
    assert len(examples) == len(PUZZLES[name].presets(include_upsetting=False))
    assert examples[0]["bothAnswers"].startswith("Your rule gives ")
    assert all(example["puzzleSteps"] for example in examples)
    assert function.__name__ in page


def test_the_table_lists_the_picks_only_if_a_merge_keeps_their_order():
    def labels(merge):
        step = entrance.trace([2, 6, 5], [1, 5, 8, 2], 4, merge=merge)[-1]
        return words_on(canvas_of("entrance", step.scene))

    assert "from 6 5 and 8 2" in labels(front_digits)
    assert "from 5 6 and 2 8" not in labels(lambda a, b: sorted(a + b))


def test_a_rule_is_never_left_out_in_silence():
    first = duo.trace(["R4S"], ["R3X"], fits=one_is_enough, leftmost=rightmost)[0]
    assert first.caption.endswith("Your fits is used only if rightmost calls it.")
    with pytest.raises(InputError, match="needs its keyword"):
        duo.explore(one_is_enough)
