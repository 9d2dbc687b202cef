"""The score, the table, the summary and the feedback pages."""

import html
import io
import re

import openpyxl
import pytest

from puzzlelib import duo
from puzzlelib.cli import main
from puzzlelib_classroom.checker.report import Report
from puzzlelib_classroom.checker.results import RunResult
from puzzlelib_classroom.homework.score import Mark, score_of, score_tests
from puzzlelib_classroom.homework.summary import input_to_show, summary
from puzzlelib_classroom.homework.table import as_bytes, as_text, printable
from puzzlelib_classroom.puzzles import PUZZLES
from tests.classroom.checker.cells import cell
from tests.classroom.homework.classes import CHECK, IMPORT, RIGHT, TIE, marked, save, zipped
from tests.classroom.homework.values import PUZZLE, failed, marked_file, passed, wrong_answer
from tests.samples import MODULES, ROOT

TASKS = [(name, task) for name, puzzle in PUZZLES.items() for task in puzzle.tasks.values()]
each_task = pytest.mark.parametrize(
    ("name", "task"), TASKS, ids=[f"{n} {t.name}" for n, t in TASKS]
)


def results(task, function):
    return [RunResult(function(*task.arguments(input))) for input in score_tests(task)]


@each_task
def test_there_are_20_fair_tests_and_each_known_mistake_loses_points(name, task):
    tests = score_tests(task)
    assert len(set(map(repr, tests))) == len(tests) == 20
    assert not any(task.broken_rule(input) or task.is_large(input) for input in tests)
    assert score_of(task, [RunResult(task.solve(input)) for input in tests]) == 95
    for mistake in task.mistakes:
        answers = [result.answer for result in results(task, mistake.versions[0])]
        assert not all(map(task.accepts, tests, answers))
        assert input_to_show(task, [Mark(None, 0, results(task, mistake.versions[0]))]), (
            mistake.name
        )
    for input in tests:
        assert score_of(task, [RunResult(task.solve(input))] * 20) == 0


def test_the_docs_give_the_true_scores():
    text = (ROOT / "docs/homework.md").read_text("utf-8")
    for name, puzzle in PUZZLES.items():
        (line,) = [line for line in text.splitlines() if line.startswith(f"| `{name}` |")]
        versions = {mistake.name: mistake.versions for mistake in puzzle.task.mistakes}
        stated = re.findall(r"`([\w-]+)` (\d+)(?: to (\d+))?", line)
        assert len(stated) >= 3
        for mistake, lowest, highest in stated:
            scores = [
                score_of(puzzle.task, results(puzzle.task, wrong)) for wrong in versions[mistake]
            ]
            assert min(scores) == int(lowest)
            assert max(scores) == int(highest or lowest)


@pytest.mark.parametrize("name", PUZZLES)
def test_paste_text_accepts_each_input_input_to_show(name):
    task = PUZZLES[name].task
    for mistake in task.mistakes:
        wrong = mistake.versions[0]
        _, text = input_to_show(task, [Mark(Report(task, RunResult()), 0, results(task, wrong))])
        input = MODULES[name].parse(text)
        assert not task.accepts(input, wrong(*task.arguments(input)))
        assert MODULES[name].trace(*input)[0].scene is not None


def test_a_wrong_tie_scores_well_above_a_broken_fits():
    rare = RIGHT.replace("if not playable", "if not playable or len(pile) == 7")
    assert wrong_answer(TIE).score == 85
    assert wrong_answer(RIGHT.replace("== 2", ">= 1")).score == 0
    assert wrong_answer(rare).score == 95


@pytest.mark.slow
def test_an_endless_loop_scores_0_and_has_no_input_to_show(tmp_path, capsys):
    rows = marked(tmp_path, {"loops.py": RIGHT.replace("return pile", "continue")})
    assert rows["loops.py"]["score"] == "0"
    assert "    loops.py\n\n" in capsys.readouterr().out


def test_the_summary_names_those_with_one_mistake_and_an_input_to_show():
    tie = wrong_answer(TIE, mistake="tie-to-pile-2")
    everyone = [marked_file("tie too.py", tie), marked_file("tie.py", tie)]
    assert (
        "    tie too.py\n    tie.py\n"
        "    In the notebook, put this in More > Paste text. The answer is R4T R4O."
    ) in summary([PUZZLE.task], everyone, {})


def test_the_summary_starts_with_the_files_that_got_no_mark():
    everyone = [marked_file("a.py", passed())]
    for name in ("b.rar", "c.tar.gz", "d.7z"):
        everyone.append(marked_file(name, failed("unreadable", None)))
    assert summary([PUZZLE.task], everyone, {"e.pdf": "it is not a notebook"}).startswith(
        "4 of 5 files got no mark, or only some of their marks: 3 for you to look at, and 1 skipped.\n"
    )


def test_a_name_that_ends_in_xlsx_gives_a_workbook(tmp_path):
    save(tmp_path, {"Zoë.ipynb": "{"})
    assert main(["mark", "duo", str(tmp_path), "-o", str(tmp_path / "marks.xlsx")]) == 0
    head, damaged = openpyxl.load_workbook(tmp_path / "marks.xlsx").active.values
    assert head == ("file", "exercise", "verdict", "mistake", "line", "input", "why", "score")
    assert (damaged[0], damaged[-1]) == ("Zoë.ipynb", None)


def test_a_workbook_holds_numbers_and_text_but_no_formula():
    workbook = as_bytes([marked_file("=1+1.py", wrong_answer(TIE))], ".xlsx")
    sheet = openpyxl.load_workbook(io.BytesIO(workbook)).active
    _, tie = sheet.values
    assert (tie[0], sheet["A2"].data_type, tie[-1]) == ("=1+1.py", "s", 85)


@pytest.mark.parametrize("text", ["=1+1", "+x", "-x", "@SUM(1)", "\t=x", " =x"])
def test_no_csv_cell_becomes_a_formula(text):
    assert as_text(text) == f"'{text}"
    assert as_text(f"a{text}") == f"a{text}"


def test_a_name_cannot_control_the_terminal():
    assert printable("Zoë\x1b[2J\n.py") == "Zoë?[2J?.py"


def test_no_control_character_reaches_the_table(tmp_path):
    code = "def my_solve(a, b):\n    raise ValueError('\\x1b[2J\\0\\r=1\\u202e\\ud800')  # \x07\t."
    save(tmp_path, {"k.zip": zipped(("\t=a\n　.py", code))})
    (row,) = marked(tmp_path, {}).values()
    assert row["file"] == "k.zip/?=a?　.py"
    assert row["line"].endswith("# ??.")
    assert "ValueError: ?[2J? =1??" in row["why"]


def test_feedback_has_the_notebook_s_report_and_the_code(tmp_path, capsys):
    folder, pages = tmp_path / "class", tmp_path / "class/pages"
    files = {"x/a.ipynb": [IMPORT, "# <script>alert(1)</script>", TIE + CHECK], "y/a.ipynb": "{"}
    marked(folder, files, "--feedback", str(pages))
    page = (pages / "x/a.ipynb.html").read_text("utf-8")
    assert duo.check(cell(TIE))._repr_html_() in page
    assert "Show the change" in page
    assert "my_solve: 85 out of 100" in page
    assert f"<mark>{html.escape('    if len(one) > len(two):')}</mark>" in page
    assert "&lt;script&gt;" in page
    assert "<script>" not in page
    assert "could not be read" in (pages / "y/a.ipynb.html").read_text("utf-8")

    again = ["mark", "duo", str(folder), "-o", str(tmp_path / "b.csv"), "--feedback", str(pages)]
    assert main(again) == 2
    assert "a.ipynb.html already exists" in capsys.readouterr().err
    assert not (tmp_path / "b.csv").exists()
