"""The line that a report names, what it says of it, and the step that it marks."""

import ast
import time
from collections import Counter

import pytest

from puzzlelib import duo, poem
from puzzlelib_classroom.checker import check, function_runner
from puzzlelib_classroom.checker.check import OUT_OF_TIME
from puzzlelib_classroom.checker.function_runner import FunctionRunner
from puzzlelib_classroom.checker.packing import pack
from puzzlelib_classroom.checker.report import NOT_FOUND, OFFER_WATCH
from puzzlelib_classroom.checker.worker.requests import Patch, Search
from puzzlelib_classroom.checker.wrong_line import repair
from puzzlelib_classroom.checker.wrong_line.repair import lesson_solutions, solution_lines
from puzzlelib_classroom.puzzles import PUZZLES
from puzzlelib_classroom.widgets import watch as watching
from tests.classroom.checker.beginners import label_of_blamed_line, label_of_step, solutions
from tests.classroom.checker.bugs import BUGS, DUO, STYLES
from tests.classroom.checker.cells import cell
from tests.classroom.checker.slips import label_of_slip, lesson_functions, report_on, slips
from tests.classroom.checker.watching import legible, pressed_watch
from tests.classroom.widgets.controls import status
from tests.samples import MODULES

DEAL = ["R1X", "B4T"], ["R2O", "R2X", "G3S", "Y3S", "G3O", "Y1S", "G1T"]


def marked_steps(watch):
    return [step for step in watch.steps if step.wrong]


@pytest.mark.slow
def test_a_slip_in_the_lesson_s_solution_is_named_in_53_of_56_cases():
    labels = Counter(label_of_slip(case) for case in slips("slips.json"))
    assert labels.total() == 56
    assert labels["bug"] >= 53
    assert labels["other"] <= 1


@pytest.mark.parametrize("name", MODULES)
def test_the_checker_and_the_notebook_have_the_same_solutions(name):
    ours = lesson_solutions(PUZZLES[name])
    functions = lesson_functions(name)
    assert len(functions) >= 3
    for function, source in functions.items():
        (tree,) = ast.parse(source).body
        assert solution_lines(ours[function], tree) == ast.unparse(tree).splitlines()


def test_spacing_comments_and_the_names_of_parameters_make_no_difference():
    source = (
        """

def my_fits( mine,top ):
  """
        + '"""My own words."""'
        + """
  same=0   # Start.

  for i in range( 3 ):
    if (mine[i]
        != top[i]): same+=1
  return same==2"""
    )
    report = duo.check_fits(cell(source, "my_fits"))
    assert "One small change to the code that starts on line 8 makes every test pass." in str(
        report
    )
    assert "== top[i]" not in str(report)


@pytest.mark.parametrize(
    ("old", "new", "line"),
    [
        ("return same == 2", "if same == 3:\n        return True\n    return False", "if same == 3:"),
        ("return same == 2", "if same == 2:\n        return 'True'\n    else:\n        return False", None),
        ("same = 0", '"""Do they fit?"""', "def my_fits(card, top):"),
    ],
)  # fmt: skip
def test_our_line_does_not_skip_the_student_s_code_or_replace_a_docstring(old, new, line):
    report = report_on("duo", "my_fits", old, new, "my_fits")
    assert report.line == line


@pytest.mark.slow
def test_of_36_own_steps_23_or_more_get_their_line_and_at_most_2_another():
    labels = Counter(label_of_step(case) for case in solutions("own_steps.json"))
    assert labels.total() == 36
    assert labels["bug"] >= 23
    assert labels["other"] <= 2


def test_of_two_lines_with_a_repair_the_one_with_the_smaller_edit_is_named():
    source = """def f(face_up, hand):
    one = my_pile(face_up[0], hand)
    two = my_pile(face_up[1], hand)
    size = len(one)
    return one if size > len(two) else two"""
    report = duo.check(cell(source, "f", my_pile=duo.plain.build_pile))
    assert report.line == "return one if size > len(two) else two"  # Not len(one) + 1.


def test_if_two_lines_have_equally_small_repairs_neither_is_named():
    source = lesson_functions("duo")["my_fits"].replace("== top[i]", "!= top[i]")
    report = duo.check_fits(cell(source.replace("my_fits", "f"), "f"))
    assert sorted(one.line for one in report.repairs) == [2, 4, 5, 6]
    assert report.line is None
    assert NOT_FOUND in str(report)
    assert OUT_OF_TIME not in str(report)
    assert "Show the change" not in report._repr_html_()
    assert marked_steps(pressed_watch(report)) == []


def test_a_line_of_the_lesson_s_own_is_not_named_even_if_it_alone_has_a_repair():
    source = """def my_score(own, words):
    points = 0
    once = []
    once.extend(set(words))
    for word in words:
        points += own.count(word)
    return points"""
    assert poem.check_score(cell(source, "my_score")).line is None
    other_name = cell(source.replace("my_score", "f"), "f")
    assert poem.check_score(other_name).line == "for word in words:"


def test_a_forgotten_append_does_not_blame_the_loop():
    source = """def f(own, words):
    seen, points = [], 0
    for word in words:
        if word in own and word not in seen:
            points += 1
    return points"""
    assert poem.check_score(cell(source, "f")).line is None


@pytest.mark.slow
@pytest.mark.parametrize("name", MODULES)
def test_in_other_styles_half_of_the_changed_lines_are_named_and_watch_marks_the_same(name):
    bugs = [bug for bug in BUGS if bug[0].startswith(name)]
    found = 0
    others = 0
    for style, old, new in bugs:
        right = STYLES[name][style.split()[1]]
        wrong = right.replace(old, new)
        pairs = zip(right.split("\n"), wrong.split("\n"), strict=True)
        [changed_line] = [after.strip() for before, after in pairs if before != after]
        report = MODULES[name].check(cell(wrong))
        assert report.verdict == "wrong-answer"
        watch = pressed_watch(report)
        assert len(watch.steps) < 80
        assert legible(watch)
        marked = [step.source.splitlines()[step.line][3:].strip() for step in marked_steps(watch)]
        assert marked == ([report.line] if report.line else [])
        assert (NOT_FOUND in str(report)) == (report.line is None)
        if report.line == changed_line:
            found += 1
        elif report.line:
            others += 1
    assert found >= 0.5 * len(bugs) > 7
    assert others <= 1


@pytest.mark.slow
def test_of_the_cases_that_invite_a_false_blame_only_one_gets_it():
    labels = {
        name: label_of_blamed_line(name, lines)
        for name, lines in solutions("wrong_lines.json").items()
    }
    assert {name: label for name, label in labels.items() if label != "none"} == {
        "entrance_best_not_kept": "bug",
        "poem_store_outside_loop": "bug",
        "poem_scores_in_other_order": "other",  # Its last line has a real repair too: names[i].
    }


@pytest.mark.parametrize(
    ("style", "old", "new", "sentence"),
    [
        ("duo helpers", "build(face_up[1]", "build(face_up[2]", "One small change to line 21 makes every test pass."),
        ("duo class", "                i = 0\n", "", "One more line, next to line 11, makes every test pass."),
        ("duo helpers", "same == 2", "card[:2] == top[:2]", "The right pile starts with R2X, and yours does not."),
        ("entrance stack", "a > b", "sum(a) > sum(b) or not b", "The right answer starts with 1, and yours does not."),
        ("poem helper", "return []", "return ['Nobody']", "One small change to line 16 makes every test pass."),
        ("poem dict", "word not in seen", "word", "Monika wins, but she is not in your answer."),
    ],
    ids=range(6),
)  # fmt: skip
def test_a_report_names_the_line_or_says_where_the_answers_differ(style, old, new, sentence):
    name, style = style.split()
    report = MODULES[name].check(cell(STYLES[name][style].replace(old, new)))
    assert sentence in str(report)
    assert (OFFER_WATCH in str(report)) == (report.line is None)


@pytest.mark.parametrize(
    ("name", "wrong", "right", "sentence"),
    [
        ("duo", ["R1X", "R2X"], ["R1X", "R2X", "R2O"], "Your pile is right up to R2X. Then the rules play R2O."),
        ("duo", ["R1X", "R2X"], ["R1X"], "Your pile is right up to R1X. Then the rules play no more cards."),
        ("duo", [], ["R1X"], "The right pile starts with R1X, and yours does not."),
        ("entrance", [6, 6, 7], [6, 7, 6], "Your answer is right for 1 digit. Then the rules give 7."),
        ("entrance", [6], [], "The right answer has 0 digits, and yours has more."),
        ("poem", ["Yuri", "Sayori"], ["Yuri"], "Your answer has 'Sayori', and that is not a winner."),
        ("poem", ["Yuri", "Yuri"], ["Yuri"], "Your answer has a winner's name more than once."),
    ],
)  # fmt: skip
def test_a_sentence_says_where_two_answers_first_differ(name, wrong, right, sentence):
    assert PUZZLES[name].task.describe_difference(wrong, right) == sentence


def test_the_marked_step_is_the_line_s_first_wrong_turn_and_not_its_first_turn():
    deal = ["R1X", "B4T"], ["G3S", "Y3S", "R2O", "G3O", "Y2S", "G2T", "Y3O"]
    source = DUO["helpers"].replace("== 2", ">= 1").replace("goes_on", "my_fits")
    (step,) = marked_steps(duo.watch(cell(source), *deal))
    assert step.caption == "One small change to line 7 makes every test pass."
    assert step.scene.arguments == ("R2O", "R1X")


def test_a_repair_of_an_error_also_shows_where_it_was_raised():
    report = duo.check(cell(DUO["helpers"].replace("range(3)", "range(4)")))
    assert (report.verdict, report.line) == ("exception", "for i in range(4):")
    assert "IndexError: string index out of range\nLine 5, in goes_on" in str(report)


def test_an_error_in_a_helper_names_the_calling_line_too():
    report = report_on("duo", "my_pile", "hand.remove(card)", "hand = hand.remove(card)", "my_pile")
    assert report.line == "hand = hand.remove(card)"
    assert (
        "Line 2, in leftmost: for card in hand:\n"
        "Called from line 8, in my_pile: card = leftmost(hand, card)\n"
    ) in str(report)


def test_watch_stops_at_each_turn_of_a_named_condition():
    watch = pressed_watch(report_on("duo", "my_fits", "== top[i]", "!= top[i]", "my_fits"))
    captions = [step.caption for step in watch.steps[:-1] if step.scene.line == 4]
    assert captions == [
        "One small change to line 4 makes every test pass.",
        *["Line 4 tests a condition."] * 2,
    ]


def test_an_edit_that_doubles_a_list_for_ever_does_not_end_the_search():
    growing = "    while len(hand) > 7:\n        hand = hand + hand\n    one ="
    source = DUO["helpers"].replace("    one =", growing).replace(">= len(two)", "> len(two)")
    assert duo.check(cell(source)).line == "if len(one) > len(two):"


@pytest.mark.slow
@pytest.mark.parametrize("part", ["find_wrong_line", "find_repairs"])
def test_a_fault_in_the_search_fails_our_tests_and_costs_a_student_only_the_line(part, monkeypatch):
    monkeypatch.setattr(check, part, None)
    monkeypatch.setattr(watching, "find_wrong_line", None)
    wrong = cell(DUO["helpers"].replace("== 2", ">= 1"))
    with pytest.raises(RuntimeWarning):
        duo.check(wrong)
    with pytest.warns(RuntimeWarning, match="This is not your mistake"):
        report = duo.check(wrong)
        assert marked_steps(duo.watch(wrong, *DEAL)) == []
    assert (report.mistake, report.line) == ("any-trait", None)


def test_a_fault_in_the_worker_s_search_is_raised():
    with (
        FunctionRunner(PUZZLES["duo"].task, pack(duo.solve)) as runner,
        pytest.raises(RuntimeError),
    ):
        runner.search(Search(["not a patch"], []))


def test_a_line_of_a_generator_can_be_named():
    source = """def f(scores):
    for girl in scores:
        if scores[girl] == min(scores.values()) > 0:
            yield girl"""
    assert poem.check_winners(cell(source, "f")).line.startswith("if scores[girl] == min")


SLOW_PILE = """def f(first, hand):
    sleep(1 / 32)
    if len(hand) > 99:
        return hand[1:] + hand[:1]
    return [first] + hand"""


@pytest.mark.slow
@pytest.mark.parametrize(
    "limit", [(function_runner, "SEARCH_SECONDS", 0.05), (repair, "MOST_EDITS", 3)]
)
def test_a_search_that_ran_out_of_time_says_so(limit, monkeypatch):
    function = cell(SLOW_PILE, "f", sleep=time.sleep)
    monkeypatch.setattr(*limit)
    report = duo.check_pile(function)
    assert OUT_OF_TIME in str(report)
    assert OUT_OF_TIME in status(pressed_watch(report)).text


@pytest.mark.slow
def test_a_search_that_used_all_its_lines_is_out_of_time(monkeypatch):
    monkeypatch.setattr(function_runner, "SEARCH_SECONDS", 600)
    function = cell("def f(face_up, hand):\n    return []", "f")
    endless = "def f(face_up, hand):\n    while True:\n        hand = []"
    patch = Patch(function.__code__.co_filename, range(1, 3), endless, line=2, size=1)
    with FunctionRunner(PUZZLES["duo"].task, pack(function)) as runner:
        tests = [runner.test_of(duo.parse("R1X B4T\nR2O"))]
        assert runner.search(Search([patch], tests)) == ([], False)
        assert runner.search(Search([patch] * 30, tests)) == ([], True)
