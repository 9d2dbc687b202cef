"""A user's function, played in place of ours."""

import json
import re
import sys
from copy import deepcopy
from fractions import Fraction
from importlib import import_module
from itertools import combinations
from random import Random
from types import SimpleNamespace

import pytest
from bs4 import BeautifulSoup
from pypdf import PdfReader

from puzzlelib import InputError, duo, entrance, poem
from puzzlelib_classroom.model import limits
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
    shorter,
    stubborn,
)
from tests.classroom.widgets.controls import control, kept_cell, status
from tests.samples import LARGEST, MODULES

KEYWORDS = {
    "duo": ("fits", "leftmost", "best"),
    "entrance": ("pick", "merge", "best"),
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
        "best": lambda choices: chance(choices).choice(choices),
        "winners": lambda scores: chance(scores).sample(list(scores), seed % 5),
    }


def answer_of_plain_py(name, input, own, patch):
    """plain.py has no function `best`. So for that rule, it gives only the piles or the codes."""
    plain = import_module(f"puzzlelib.{name}.plain")
    for keyword in own.keys() - {"best"}:
        patch.setattr(plain, keyword, own[keyword])
    if "best" not in own:
        return plain.solve(*input)
    if name == "duo":
        return own["best"]([plain.build_pile(first, input.hand) for first in input.face_up])
    a, b, p = input
    splits = [k for k in range(p + 1) if k <= len(a) and p - k <= len(b)]
    return own["best"]([plain.merge(plain.pick(a, k), plain.pick(b, p - k)) for k in splits])


@pytest.mark.parametrize("name", MODULES)
@pytest.mark.parametrize("seed", range(24))
def test_solve_the_last_step_and_plain_py_agree_for_random_rules(name, seed, monkeypatch):
    module = MODULES[name]
    puzzle = PUZZLES[name]
    presets = list(puzzle.presets().values())
    choices = [keywords for n in (1, 2, 3) for keywords in combinations(KEYWORDS[name], n)]
    best = {"duo": lambda piles: max(piles, key=len), "entrance": max}.get(name)
    for input in (puzzle.examples.random_input(Random(seed)), presets[seed % len(presets)]):
        for keywords in choices:
            ours = {keyword: getattr(module.plain, keyword, best) for keyword in keywords}
            assert list(module.trace(*input, **ours)[-1].answer) == module.solve(*input)
            assert module.solve(*input, **ours) == module.solve(*input)
            own = {keyword: random_rules(seed)[keyword] for keyword in keywords}
            steps = module.trace(*input, **own)
            solved = module.solve(*input, **own)
            assert not any(step.question for step in steps)
            for step in (*steps[seed % 8 :: 8], steps[-1]):
                assert layout_faults(canvas_of(name, step.scene), 13) == []
            with monkeypatch.context() as patch:
                assert (
                    solved == list(steps[-1].answer) == answer_of_plain_py(name, input, own, patch)
                )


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
        ("duo", "fits", "(card, top): ...", "mine('R3X', 'R4S') returned None. Return True or False, with no quotes. It must use return in every case."),
        ("duo", "fits", "(card, top): exit()", "failed with SystemExit"),
        ("duo", "leftmost", "(hand, top): return top", "mine(['R3X', 'R4X'], 'R4S') returned 'R4S'. Return a card that is in the hand, or None."),
        ("entrance", "pick", "(digits, k): return [9] * k", "mine([1, 5], 1) returned [9]."),
        ("entrance", "pick", "(digits, k): return digits", "Return a list of 1 of those digits, as ints."),
        ("entrance", "merge", "(a, b): return a + a", "mine([5], [7]) returned [5, 5]."),
        ("entrance", "merge", "(a, b): return [a, b]", "returned [[5], [7]]."),
        ("duo", "best", "(a, b): return a", "Its parameters must be (piles_or_codes)."),
        ("duo", "best", "(piles): return 0", "mine([['R4S', 'R4X', 'R3X']]) returned 0. Return one of those lists."),
        ("duo", "best", "(piles):\n    piles[0].pop()\n    return piles[0]", "returned ['R4S', 'R4X']. Return one of"),
        ("duo", "fits", "(card, top):\n    a = 1\n    return card[a + 2]", "out of range\nIt was at line 3: return card[a + 2]"),
        ("duo", "fits", "(card, top):\n    import random\n    random.choice([])", "It was at line 3: random.choice([])"),
        ("entrance", "pick", "(digits, k): return set(digits[:k])", "Return a list of"),
        ("entrance", "merge", "(a, b):\n    while 1: yield 5", "Return a list of ints"),
        ("poem", "score", "(own, words): return 'two'", "mine(['sun'], ['sun', 'sun', 'tea']) returned 'two'. Return an ordinary number"),
        ("poem", "score", "(own, words): return float('nan')", "returned nan."),
        ("poem", "score", "(own, words): return 10**400", "Return an ordinary number"),
        ("poem", "winners", "(scores): return 'Yuri'", "returned 'Yuri'. Return a list of girls"),
        ("poem", "winners", "(scores): return ['Yuri', 'Yuri']", "each name at most once."),
        ("poem", "winners", "(scores):\n    while True: pass", "did not end in 0.5 seconds."),
    ],
)  # fmt: skip
def test_a_faulty_rule_gets_a_plain_message(name, keyword, source, message, monkeypatch):
    if "while True" in source:
        monkeypatch.setattr(limits, "MOST_SECONDS", 0.5)
    with pytest.raises(InputError, match=re.escape(message)):
        MODULES[name].trace(*SMALL[name], **{keyword: cell(f"def mine{source}", "mine")})
    if "while True" not in source:  # `solve` has no time limit.
        with pytest.raises(InputError, match=re.escape(message)):
            MODULES[name].solve(*SMALL[name], **{keyword: cell(f"def mine{source}", "mine")})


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
    assert examples[0]["bothAnswers"].startswith("With your rule, ")
    assert all(example["puzzleSteps"] for example in examples)
    assert function.__name__ in page


def test_the_table_lists_the_picks_only_if_a_merge_keeps_their_order():
    def labels(merge):
        step = entrance.trace([2, 6, 5], [1, 5, 8, 2], 4, merge=merge)[-1]
        return words_on(canvas_of("entrance", step.scene))

    assert "from 6 5 and 8 2" in labels(front_digits)
    assert "from 5 6 and 2 8" not in labels(lambda a, b: sorted(a + b))


def test_an_error_in_a_built_in_rule_gets_a_plain_message():
    with pytest.raises(InputError, match=r"best: upper\(.* failed with TypeError"):
        duo.solve(*SMALL["duo"], best=str.upper)


def test_a_pick_of_no_digits_has_its_own_advice():
    with pytest.raises(InputError, match=re.escape("returned [1]. k is 0, so return [].")):
        entrance.solve([1], [2], 1, pick=lambda digits, k: digits[-k:])


def test_a_rule_is_never_left_out_in_silence(tmp_path):
    page = duo.export(tmp_path / "a.html", fits=one_is_enough, leftmost=rightmost)
    assert "which cards fit. It is used only if rightmost calls it." in page.read_text("utf-8")
    first = duo.trace(["R4S"], ["R3X"], fits=one_is_enough, leftmost=rightmost)[0]
    assert first.caption.endswith("Your fits is used only if rightmost calls it.")
    with pytest.raises(InputError, match="needs its keyword"):
        duo.explore(one_is_enough)


def test_the_smallest_code_plays_truly():
    def smallest_pick(digits, k):
        return min(combinations(digits, k))  # A tuple.

    def smallest_merge(a, b):
        merged = []
        while a or b:
            merged.append(min(a, b, key=lambda rest: [*rest, 10]).pop(0))
        return merged

    own = {"pick": smallest_pick, "merge": smallest_merge, "best": min}
    assert entrance.solve([2, 6, 5], [1, 5, 8, 2], 4, **own) == [1, 2, 2, 5]
    steps = entrance.trace([2, 6, 5], [1, 5, 8, 2], 4, **own)
    assert steps[-1].caption == "Your rule chooses one of the codes, so the answer is 1 2 2 5."
    for step in steps:
        shown = " ".join([step.caption, *words_on(canvas_of("entrance", step.scene))])
        assert not re.search("large|New best|first code", shown)


def test_the_shorter_pile_plays_truly():
    for hand, winner in ((["R4X"], "pile 2, so the answer is B1T."), (["G2O"], "pile 1, so")):
        last = duo.trace(["R4S", "B1T"], hand, best=shorter)[-1]
        assert last.caption.startswith(f"Your rule chooses {winner}")
        assert not re.search("longer|equal", " ".join(words_on(canvas_of("duo", last.scene))))


@pytest.mark.parametrize(
    "body",
    [
        "try:\n        while True: pass\n    except: return True",
        "try:\n        while True: pass\n    except: pass\n    while True: pass",
        "kept = []\n    while True:\n        try: sorted(iter(lambda: 1, 0), key=id)\n        except BaseException as error: kept.append(error)",
        "from puzzlelib import duo\n    while True: duo.solve([top], [card], fits=lambda a, b: True)",
    ],
)
def test_a_rule_cannot_escape_its_time_limit(body, monkeypatch):
    monkeypatch.setattr(limits, "MOST_SECONDS", 0.2)
    before = sys.gettrace(), sys.stdout
    with pytest.raises(InputError, match=r"did not end in 0\.2 seconds"):
        duo.explore(fits=cell(f"def mine(card, top):\n    {body}", "mine"))
    assert (sys.gettrace(), sys.stdout) == before


def test_an_endless_rule_that_prints_is_stopped_and_its_first_lines_are_shown(monkeypatch, capsys):
    monkeypatch.setattr(limits, "MOST_SECONDS", 0.2)
    with pytest.raises(InputError, match=r"(?s)did not end.*Your rule printed:\nR3X\nR3X") as error:
        duo.explore(fits=stubborn)
    assert len(str(error.value)) < 6000
    assert capsys.readouterr().out == ""


def test_a_late_rule_is_stopped_in_its_own_code_and_not_in_a_library(monkeypatch):
    def mine():
        while True:
            deepcopy([[[]] for _ in range(3)] * 300)  # Nearly all of the time goes here.

    monkeypatch.setattr(limits, "MOST_SECONDS", 0.02)
    for _ in range(5):
        with pytest.raises(TimeoutError) as caught, limits.limits_on_rules():
            mine()
        assert "copy.py" not in [entry.path.name for entry in caught.traceback]


def test_each_call_has_its_own_time(monkeypatch):
    def slow(card, top):
        now[0] += 4
        return True

    now = [0]
    monkeypatch.setattr(limits, "time", SimpleNamespace(monotonic=lambda: now[0]))
    assert duo.trace(*SMALL["duo"], fits=slow)[-1].answer == ("R4S", "R3X", "R4X")
    assert now == [8]


def test_only_the_printing_for_the_input_on_screen_is_shown(capsys, tmp_path):
    def noisy(card, top):
        print("<b>", card, top)
        return duo.plain.fits(card, top)  # So every preset and 20 more inputs are tried.

    editor = duo.explore(fits=noisy)
    assert status(editor).text.startswith("Your rule printed:\n<b> R3X R4S\n<b> R4X R4S\n")
    control(editor, "Face up").value = "R4S"
    control(editor, "Hand").value = "G1O"
    assert status(editor).text.endswith("\nYour rule printed:\n<b> G1O R4S")
    duo.export(tmp_path / "a.html", fits=noisy)
    duo.compare(fits=noisy)
    assert capsys.readouterr().out == ""
    duo.trace(["R4S"], ["G1O"], fits=noisy)
    duo.solve(["R4S"], ["B1O"], fits=noisy)
    assert capsys.readouterr().out == "<b> G1O R4S\n<b> B1O R4S\n"


def test_presets_are_numbered_while_a_rule_is_in_use():
    menu = control(poem.explore(score=count_repeats), "Preset")
    assert menu.label == "Example 2"
    assert control(poem.explore(), "Preset").label == "A gentle poem"


def test_only_the_call_with_the_whole_poem_may_refuse_a_rule(monkeypatch):
    def longest(own, words):
        return max(len(w) for w in words if w in own)

    steps = poem.explore(score=longest).steps
    assert steps[-1].answer == ("Natsuki", "Monika")
    assert captions(steps)[1:4] == [
        "After “Soft”, we have no score from your rule for Sayori, Natsuki, Yuri and Monika.",
        "After “rain”, your rule says that Sayori's score is 4 and Yuri's score is 4.",
        "After “open”, we have no score from your rule for Natsuki and Monika.",
    ]
    assert words_on(canvas_of("poem", steps[2].scene), "score Monika") == ["?"]
    with pytest.raises(InputError, match=r"longest\(\['ink'\], \['sun', 'sun', 'tea'\]\) failed"):
        poem.trace(*SMALL["poem"], score=longest)

    def needs_three_words(own, words):
        while len(words) < 3:
            pass
        return 1

    monkeypatch.setattr(limits, "MOST_SECONDS", 0.2)
    assert len(poem.trace(*SMALL["poem"], score=needs_three_words)[-1].answer) == 4


def test_a_merge_that_appends_the_larger_digit_names_no_list_and_has_no_first_difference():
    def with_max(a, b):
        merged = []
        while a and b:
            merged.append(max(a[0], b[0]))
            max(a, b).pop(0)
        return merged + a + b

    steps = entrance.trace([6], [6, 7], 3, merge=with_max)
    assert steps[1].caption == "Your rule puts 6 next. We cannot tell which list it is from."
    for own, ours in zip(steps, entrance.trace([6], [6, 7], 3), strict=True):
        assert own.decisions.items() <= ours.decisions.items()


def test_a_rule_may_return_what_a_check_accepts():
    everyone = poem.solve(*SMALL["poem"], winners=set)
    assert everyone == ["Sayori", "Natsuki", "Yuri", "Monika"]
    assert poem.trace(*SMALL["poem"], winners=set)[-1].answer == tuple(everyone)
    assert poem.solve(*SMALL["poem"], winners=lambda scores: scores.keys()) == everyone
    for kind in (tuple, iter):
        own = {"pick": lambda digits, k, kind=kind: kind(digits[:k])}
        assert entrance.solve([1, 5], [], 1, **own) == [1]
        assert entrance.trace([1, 5], [], 1, **own)[-1].answer == (1,)


def test_the_line_with_both_answers_reads_as_the_captions_do():
    def line(editor):
        return editor._walkthrough.both_answers.split("\n")

    assert line(poem.explore(*SMALL["poem"], winners=lambda scores: [])) == [
        "With your rule, nobody wins.",
        "With the puzzle's rule, Sayori and Natsuki win.",
    ]
    assert line(entrance.explore([1], [2], 0, best=min)) == [
        "With both rules, the answer is empty."
    ]
    first_code = entrance.trace([2, 6, 5], [1, 5, 8, 2], 4)[1]
    assert "all from the enrolment number" in words_on(canvas_of("entrance", first_code.scene))


@pytest.mark.parametrize("code", [True, False])
def test_a_page_and_a_pdf_say_what_the_rule_is(code, tmp_path):
    def any_card(card, top):
        """Every <card> fits."""
        return card != "secret"

    page = duo.export(tmp_path / "a.html", ["R1X"], ["B2O"], fits=any_card, code=code)
    pdf = duo.export(tmp_path / "a.pdf", ["R1X"], ["B2O"], fits=any_card, code=code)
    header = BeautifulSoup(page.read_text("utf-8"), "html.parser").section.get_text()
    for text in (header, PdfReader(pdf).pages[0].extract_text()):
        assert "Your rule, any_card, says which cards fit." in text
        assert "Every <card> fits." in text
        assert ("secret" in text) == code
    assert ("secret" in page.read_text("utf-8")) == code
