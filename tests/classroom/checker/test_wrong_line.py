"""The line that a report names, what it says of it, and the step that it marks."""

import pytest

from puzzlelib import duo
from puzzlelib.classroom.checker import check
from puzzlelib.classroom.checker.wrong_line.find import MAY_BE_ELSEWHERE, NOT_FOUND
from puzzlelib.classroom.widgets import watch as watching
from tests.classroom.checker.beginners import label_of_blamed_line, solutions
from tests.classroom.checker.bugs import BUGS, DUO, STYLES
from tests.classroom.checker.cells import cell
from tests.classroom.checker.watching import legible
from tests.samples import MODULES

MISTAKE_NAMES = solutions("wrong_lines.json")
DEAL = ["R1X", "B4T"], ["R2O", "R2X", "G3S", "Y3S", "G3O", "Y1S", "G1T"]


def marked_steps(watch):
    return [step for step in watch.steps if step.wrong]


@pytest.mark.parametrize("name", MODULES)
def test_most_one_line_bugs_get_a_fair_line_and_none_an_unfair_one(name):
    bugs = [bug for bug in BUGS if bug[0].startswith(name)]
    lines_found = 0
    for style, old, new, also_fair in bugs:
        right = STYLES[name][style.split()[1]]
        wrong = right.replace(old, new)
        pairs = zip(right.split("\n"), wrong.split("\n"), strict=True)
        [changed_line] = [after.strip() for before, after in pairs if before != after]
        report = MODULES[name].check(cell(wrong))
        assert report.verdict == "wrong-answer"
        watch = report._watch()
        assert len(watch.steps) < 80
        assert legible(watch)
        marked = [step.source.splitlines()[step.line][3:].strip() for step in marked_steps(watch)]
        if report.line is None:
            assert NOT_FOUND in str(report)
            assert marked == []
        else:
            lines_found += 1
            assert NOT_FOUND not in str(report)
            assert report.line.startswith((changed_line, *also_fair)), (style, new)
            assert marked == [report.line]
    assert lines_found >= 0.8 * len(bugs) > 12


@pytest.mark.parametrize("name", MISTAKE_NAMES)
def test_no_correct_line_is_blamed(name):
    assert label_of_blamed_line(name, MISTAKE_NAMES[name]) != "other"


@pytest.mark.parametrize(
    ("style", "old", "new", "sentence"),
    [
        ("duo helpers", "== 2", ">= 1", "One small change to line 7 makes every test pass."),
        ("duo class", "                i = 0\n", "", "One more line, next to line 11, makes every test pass."),
        ("duo helpers", "build(face_up[1]", "build(face_up[2]", "One small change to line 21 makes every test pass."),
        ("duo helpers", "same == 2", "card[:2] == top[:2]", f"Line 7 returns False, but goes_on('R1X', 'R2X') should return True. {MAY_BE_ELSEWHERE}"),
        ("duo inline", "(card[0] == top[0]) + (card[1] == top[1]) + (card[2] == top[2]) == 2", "set(card) & set(top)", f"Line 13 puts R1O on B3O, but only the symbol is the same. {MAY_BE_ELSEWHERE}"),
        ("entrance stack", "a > b", "sum(a) > sum(b) or not b", f"Line 19 changes out from [] to [0], but merge([1], [0, 1]) should return [1, 0, 1]. {MAY_BE_ELSEWHERE}"),
        ("poem helper", "return []", "return ['Nobody']", "One small change to line 16 makes every test pass."),
        ("poem dict", "word not in seen", "word", f"Line 11 counts 2 for Yuri, but the poem has 1 of her words. {MAY_BE_ELSEWHERE}"),
        ("poem dict", " and top > 0", "", f"Line 17 puts Sayori in winners, but the answer is nobody. The counting was right. {MAY_BE_ELSEWHERE}"),
    ],
    ids=range(9),
)  # fmt: skip
def test_the_sentence(style, old, new, sentence):
    name, style = style.split()
    report = MODULES[name].check(cell(STYLES[name][style].replace(old, new)))
    assert sentence in str(report).splitlines()


def test_the_marked_step_is_the_line_s_first_wrong_turn_and_not_its_first_turn():
    deal = ["R1X", "B4T"], ["G3S", "Y3S", "R2O", "G3O", "Y2S", "G2T", "Y3O"]
    (step,) = marked_steps(duo.watch(cell(DUO["helpers"].replace("== 2", ">= 1")), *deal))
    assert step.caption == "One small change to line 7 makes every test pass."
    assert step.scene.arguments == ("R2O", "R1X")


def test_a_repair_of_an_error_also_shows_where_it_was_raised():
    report = duo.check(cell(DUO["helpers"].replace("range(3)", "range(4)")))
    assert (report.verdict, report.line) == ("exception", "for i in range(4):")
    assert "IndexError: string index out of range\nLine 5, in goes_on" in str(report)


def test_a_correct_line_is_not_changed_to_make_up_for_a_wrong_one():
    source = (
        DUO["helpers"].replace("same = 0", "same, n = 0, 3").replace("range(3)", "range(n - 1)")
    )
    assert duo.check(cell(source)).line == "for i in range(n - 1):"


def test_a_later_loop_that_only_reads_the_scores_is_not_blamed():
    lines = solutions("beginners.json")["poem_08"]
    assert MODULES["poem"].check(cell("\n".join(lines))).line == "for linha in lines:"


def test_one_pass_over_the_hand_is_blamed_on_its_loop():
    loop = "for card in hand:\n        if goes_on(card, pile[-1]):\n            pile.append(card)"
    source = (
        f"{DUO['helpers']}def build(first, hand):\n    pile = [first]\n    {loop}\n    return pile"
    )
    (step,) = marked_steps(duo.watch(cell(source), *DEAL))
    assert (
        step.caption
        == f"Line 27 leaves the pile as R1X R2X, but R2O still fits. {MAY_BE_ELSEWHERE}"
    )


def test_an_edit_that_doubles_a_list_for_ever_does_not_end_the_search():
    growing = "    while len(hand) > 7:\n        hand = hand + hand\n    one ="
    source = DUO["helpers"].replace("    one =", growing).replace(">= len(two)", "> len(two)")
    assert duo.check(cell(source)).line == "if len(one) > len(two):"


@pytest.mark.parametrize(
    ("ending", "sentence"),
    [
        ("return top", "Line 3 is the last to run, and the value that is returned is None."),
        ("top = 1", "Line 3 is the last to run, and it has no return."),
    ],
)
def test_a_return_is_called_missing_only_if_it_is(ending, sentence):
    report = duo.check(cell(f"def my_solve(a, b):\n    top = None\n    {ending}"))
    assert sentence in str(report)
    assert "missing" not in str(report)


@pytest.mark.parametrize("part", ["find_wrong_line", "find_repair"])
def test_a_fault_in_the_search_costs_only_the_line(part, monkeypatch):
    monkeypatch.setattr(check, part, None)
    monkeypatch.setattr(watching, "find_wrong_line", None)
    wrong = cell(DUO["helpers"].replace("== 2", ">= 1"))
    report = duo.check(wrong)
    assert (report.mistake, report.line) == ("any-trait", None)
    assert NOT_FOUND in str(report)
    assert marked_steps(duo.watch(wrong, *DEAL)) == []
