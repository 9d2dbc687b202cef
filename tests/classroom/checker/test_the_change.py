"""What a report shows beside the line: the change, a `...` that is left, and progress."""

import html
import re

import pytest

from puzzlelib import duo
from puzzlelib_classroom.homework.student_edition import read_lesson
from puzzlelib_classroom.model.mode import MODE
from puzzlelib_classroom.puzzles import PUZZLES
from puzzlelib_classroom.widgets import report as live_report
from tests.classroom.checker.cells import cell
from tests.classroom.checker.slips import check_cells, lesson_functions, report_on
from tests.classroom.checker.watching import pressed_watch
from tests.classroom.widgets.controls import control, status
from tests.samples import MODULES, ROOT

CLOSED_CHANGE = r"(?s)<details><summary.*?>Show the change<.*?<pre.*?>(.*?)</pre></details>"


def change_in(report):
    (change,) = re.findall(CLOSED_CHANGE, report._repr_html_())
    assert "<" not in change
    return html.unescape(change).splitlines()


def test_the_change_has_the_old_line_and_the_new_one_but_no_comment_or_docstring():
    source = """def f(card, top):
    'Do they fit?'
    same = i = 0
    while i < len(card) - 1:  # Each part.
        same += card[i]==top[i]
        i += 1
    return same == 2"""
    report = duo.check_fits(cell(source, "f"))
    assert change_in(report) == [
        "            same = i = 0",
        "Remove:     while i < len(card) - 1:",
        "Add:        while i <= len(card) - 1:",
        "                same += card[i] == top[i]",
    ]
    assert "<=" not in str(report)
    assert [step.wrong for step in pressed_watch(report).steps if step.wrong] == [
        "First wrong move"
    ]


def test_homework_names_the_line_but_does_not_show_our_own(monkeypatch):
    report = report_on("duo", "my_fits", "    same = 0\n", "", "my_fits")
    assert "Add:        same = 0" in change_in(report)
    monkeypatch.setattr(MODE, "is_homework", True)
    shown = report._repr_html_() + str(report) + repr(pressed_watch(report))
    assert "One more line, next to line 1" in shown
    assert "same = 0" not in shown
    assert "Show the change" not in shown


def test_a_needless_line_is_shown_as_removed():
    source = "def f(own, words):\n    yield from duo.solve(own, words)\n    words.missing()"
    change = change_in(duo.check(cell(source, "f", duo=duo)))
    assert change[1:] == ["Remove:     words.missing()"]


COUNT = """def f(card, top):
    count = 0
    for k in range(len(card)):
        if card[k] == top[k]:
            count += 1
    return count == 2"""


@pytest.mark.slow
@pytest.mark.parametrize(
    ("old", "new", "added"),
    [
        ("len(card)", "len(card) - 1", "for k in range(len(card)):"),
        ("+= 1", "=+ 1", "count += 1"),
        ("    return", "        return", "return count == 2"),
    ],
)
@pytest.mark.parametrize("indent", ["    ", "\t"])
def test_the_change_is_the_line_that_a_person_would_write(old, new, added, indent):
    report = duo.check_fits(cell(COUNT.replace(old, new).replace("    ", indent), "f"))
    assert [row[4:].strip() for row in change_in(report) if row.startswith("Add:")] == [added]


@pytest.mark.slow
def test_a_slip_beside_the_lesson_s_own_condition_is_named():
    report = report_on("duo", "my_fits", ":\n            same += 1", ": same = 1", "my_fits")
    assert report.line == "if card[i] == top[i]: same = 1"


@pytest.mark.slow
def test_a_block_that_must_move_is_not_called_a_line():
    block = (
        "        if count == 2:\n            return True\n        else:\n            return False"
    )
    report = duo.check_fits(cell(COUNT.replace("    return count == 2", block), "f"))
    assert "One small change to the code that starts on line 6" in str(report)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("old", "new"), [("len(card)", "len(...)"), ("top[k]", "..."), ("1", "...")]
)
def test_a_gap_inside_a_line_comes_first_too_but_an_annotation_is_no_gap(old, new):
    source = COUNT.replace("card, top", "card: tuple[str, ...], top").replace(old, new)
    number = source[: source.rindex("...")].count("\n") + 1
    assert str(duo.check_fits(cell(source, "f"))).startswith(f"Line {number}, in f, still has ...")


def hints(name):
    """The code of each Hint 2, by the name of its function."""
    cells = read_lesson(ROOT / "notebooks" / PUZZLES[name].notebook)["cells"]
    text = "".join("".join(one["source"]) for one in cells)
    found = re.findall(r"(?s)Hint 2</summary>.*?```python\n(def (\w+).*?\n)\n", text)
    return {function: source for source, function in found}


@pytest.mark.slow
@pytest.mark.parametrize("name", MODULES)
def test_a_report_on_a_hint_starts_with_its_first_gap_and_so_does_watch(name):
    assert len(hints(name)) == 3
    for function, source in hints(name).items():
        report = check_cells(name, (lesson_functions(name) | {function: source}).values(), function)
        number = source[: source.index("...")].count("\n") + 1
        sentence = f"Line {number}, in {function}, still has ... in it."
        assert str(report).startswith(sentence)
        assert re.sub("<.*?>", "", report._repr_html_()).startswith(sentence)
        assert str(report).count("still has") == 1
        watch = pressed_watch(report)
        assert status(watch).text.startswith(sentence)
        button = "First wrong move" if report.repairs else f"Go to line {number}"
        assert {step.wrong for step in watch.steps} <= {"", button}


def test_the_last_gap_comes_first_although_it_has_a_repair():
    report = report_on("duo", "my_fits", "return same == 2", "return ...", "my_fits")
    assert str(report).startswith("Line 6, in my_fits, still has ... in it.")
    assert report.verdict == "wrong-type"
    assert "Add:        return same == 2" in change_in(report)


def test_watch_says_that_it_is_working_after_its_button_and_after_an_edit(monkeypatch):
    boxes = []
    monkeypatch.setattr(live_report.LiveBox, "bundle", lambda box, *_, **__: boxes.append(box))
    duo.check(cell("def my_solve(face_up, hand):\n    return hand[99]"))._repr_mimebundle_()
    (box,) = boxes
    said = []
    beside_button = status(box)
    beside_button.observe(lambda _: said.append(beside_button.text), "value")
    control(box, "Watch your code run").click()
    assert said == ["Running your code...", ""]

    watch = box.children[-1]
    status(watch).observe(lambda _: said.append(status(watch).text), "value")
    control(watch, "Hand").value = "R1O"
    assert said[2] == "Running your code..."
    assert "IndexError" in said[-1]


def test_a_report_s_watch_plays_the_run_that_the_check_recorded(monkeypatch):
    report = duo.check(cell("def my_solve(face_up, hand):\n    return hand[99]"))
    monkeypatch.setattr("puzzlelib_classroom.widgets.watch.FunctionRunner", None)
    assert "IndexError" in status(pressed_watch(report)).text
