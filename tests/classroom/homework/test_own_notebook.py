"""Homework from a teacher's own notebook."""

import json
import re

import nbformat
import pytest

from puzzlelib import duo, lesson
from puzzlelib.cli import main
from puzzlelib_classroom.model.mode import MODE
from tests.classroom.homework.classes import mark
from tests.classroom.homework.lessons import BUG_HUNT, FITS, STEP_2, code, edited, text
from tests.classroom.widgets.controls import control
from tests.samples import MODULES, ROOT, first_preset

STEP_3 = ["your-turn-text", "your-turn", "hints"]
PILE = """def pile_on(first, hand):
    pile, hand = [first], list(hand)
    while card := leftmost(hand, pile[-1]):
        pile.append(card)
        hand.remove(card)
    return pile
"""


def set_homework(lesson, capsys):
    """The student edition, and what was printed."""
    output = lesson.with_name("week2.ipynb")
    assert main(["homework", str(lesson), "-o", str(output), "--force"]) == 0
    notebook = nbformat.read(output, 4)
    nbformat.validate(notebook)
    return notebook, capsys.readouterr().out


def refusal(lesson, capsys, output="week2.ipynb"):
    before = {path: path.read_bytes() for path in lesson.parent.iterdir()}
    assert main(["homework", str(lesson), "-o", str(lesson.with_name(output)), "--force"]) == 2
    assert {path: path.read_bytes() for path in lesson.parent.iterdir()} == before
    return capsys.readouterr().err


def rows_for(notebook, folder, name="duo"):
    (folder / "class").mkdir(exist_ok=True)
    nbformat.write(notebook, folder / "class/anna.ipynb")
    return [(row["exercise"], row["score"]) for row in mark(name, folder / "class")]


def test_her_changes_reach_the_students_and_her_solutions_do_not(tmp_path, capsys):
    shown = nbformat.v4.new_output("display_data", {"text/markdown": "SECRET"})
    path = edited(
        tmp_path / "my.ipynb",
        text("Before.\n<DETAILS open>\n<summary><b>SOLUTION</b></summary>SECRET</DETAILS>After."),
        text(
            "<details><summary>Hint</summary>Count.<details><summary>My solution</summary>"
            "<details><summary>Why</summary>SECRET</details>SECRET</details>Again.</details>"
        ),
        text(
            "Look. <details><summary>Solution</summary>![](attachment:a.png) SECRET</details>",
            attachments={"a.png": {"image/png": "SECRET"}},
        ),
        code(f"# SECRET\n{FITS}", metadata={"tags": ["Solution"]}),
        code("print(1)", outputs=[shown]),
        text("A last question."),
        without=STEP_2 + BUG_HUNT,
    )
    saved = json.loads(path.read_text("utf-8"))
    saved["metadata"]["widgets"] = {"state": "SECRET"}
    path.write_text(json.dumps(saved), "utf-16")

    notebook, printed = set_homework(path, capsys)
    assert "SECRET" not in nbformat.writes(notebook)
    assert [cell.source for cell in notebook.cells[-6:-1]] == [
        "Before.\nAfter.",
        "<details><summary>Hint</summary>Count.Again.</details>",
        "Look. ",
        "print(1)",
        "A last question.",
    ]
    assert "image/png" in notebook.cells[3].outputs[0].data  # The first picture has no code.
    assert "Removed the block “SOLUTION” from cell 13 (Before." in printed
    assert "Removed cell 16 (# SECRET def my_fits" in printed
    assert "Removed cell 19 from “The homework ends here. The rest" in printed
    assert "Exercises set for duo: my_fits and my_solve." in printed

    notebook.cells = [cell for cell in notebook.cells if "def my_fits" not in cell.source]
    notebook.cells.append(code("def my_pile(a, b):\n    return [a]\nduo.check_pile(my_pile)"))
    assert rows_for(notebook, tmp_path) == [("my_fits", "0"), ("my_solve", "0")]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "without", "rows"),
    [
        ("duo", STEP_3, ["my_fits", "my_pile"]),
        ("entrance", ["your-merge"], ["my_pick", "my_solve"]),
    ],
)
def test_a_deleted_exercise_has_no_row(name, without, rows, tmp_path, capsys):
    helper = code("def show_nicely(items):\n    print(*items)")
    path = edited(tmp_path / "my.ipynb", helper, name=name, without=without)
    notebook, _ = set_homework(path, capsys)
    assert rows_for(notebook, tmp_path, name) == [(row, "0") for row in rows]


@pytest.mark.slow
def test_a_deleted_step_that_is_still_used_is_named_and_costs_no_marks(tmp_path, capsys):
    path = edited(tmp_path / "my.ipynb", without=["fits-text", "your-fits", "fits-hints"])
    notebook, printed = set_homework(path, capsys)
    assert re.search(r"cell 8 \(def leftmost.* uses my_fits, which no cell defines", printed)
    notebook.cells.append(code(PILE + "duo.check_pile(pile_on)"))
    assert rows_for(notebook, tmp_path) == [("my_pile", ""), ("my_solve", "0")]


@pytest.mark.slow
def test_the_end_line_can_be_moved_or_deleted(tmp_path, capsys):
    path = edited(tmp_path / "my.ipynb", pile_text="Well done!\n\n*the homework ends here*\nMore.")
    notebook, printed = set_homework(path, capsys)
    assert notebook.cells[-2].source.strip() == "Well done!"
    assert "Exercises set for duo: my_fits." in printed

    path = edited(path, without=["homework-end"])
    assert "cell 22 (duo.watch(plain.solve)) shows our solution" in refusal(path, capsys)
    for_some = text("The homework ends here for group A.")
    path = edited(path, for_some, without=["homework-end", "watch"])
    notebook, printed = set_homework(path, capsys)
    assert "so all of it is homework" in printed
    assert "**Challenge.**" in notebook.cells[-2].source
    assert "import plain" in notebook.cells[1].source  # The bug hunt needs it.


LEAKS = {  # A cell that she adds, and the start of the refusal.
    "check": (code(FITS + "duo.check_fits(my_fits)"), "my_fits is filled in"),
    "lambda": (code("duo.check(lambda a, b: plain.solve(a, b))"), "my_solve already passes"),
    "another name": (code(PILE), "my_pile already passes"),
    "answer": (
        text(f"<details><summary>Answer</summary>\n\n```\n{FITS}```\n</details>"),
        "my_fits is filled in",
    ),
    "indented": (
        text("Like so:\n\n    " + PILE.replace("\n", "\n    ")),
        "my_pile already passes",
    ),
    "comment": (code("# " + PILE.replace("\n", "\n# ")), "my_pile already passes"),
    "below the gap": (
        code(FITS.replace("    return", "    ...\n    # return")),
        "my_fits already passes",
    ),
    "starter": (code(FITS, metadata={"tags": ["starter"]}), "my_fits already passes"),
    "source": (code("lesson.source(plain.fits)"), "shows our solution"),
    "algorithm": (code("lesson.source(duo.algorithm.build_pile)"), "shows our solution"),
    "a check of ours": (code("duo.check(plain.suspect)"), "shows our solution"),
    "getsource": (
        code("import inspect\nprint(inspect.getsource(plain.fits))"),
        "shows our solution",
    ),
    "question marks": (code("plain.solve??"), "shows our solution"),
}


@pytest.mark.slow
@pytest.mark.parametrize(("cell", "reason"), LEAKS.values(), ids=LEAKS)
def test_a_solution_that_is_left_in_is_refused(cell, reason, tmp_path, capsys):
    said = refusal(edited(tmp_path / "my.ipynb", cell), capsys)
    assert reason in said
    assert "cell 18 (" in said


@pytest.mark.parametrize("start", ["", "# "])
def test_her_functions_cannot_change_her_files(start, tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    mine = tmp_path / "scores.csv"
    mine.write_text("mine")
    cells = [
        code(f"{start}def save(name, score):\n{start}    open({path!r}, 'w').write(str(score))")
        for path in (mine.name, str(mine))
    ]
    set_homework(edited(tmp_path / "my.ipynb", *cells), capsys)
    assert mine.read_text() == "mine"


def test_what_is_not_a_solution_is_allowed(tmp_path, capsys):
    path = edited(
        tmp_path / "my.ipynb",
        code("def solve(a, b):\n    return a\nduo.watch(solve)"),
        code("name = input('Your name?')"),
        your_fits=FITS,  # She gives this step, and does not set it.
        your_pile="def my_pile(first, hand):\n    pile = <fill in>\n    ...\n\nduo.check_pile(my_pile)",
    )
    _, printed = set_homework(path, capsys)
    assert "Exercises set for duo: my_pile and my_solve." in printed


@pytest.mark.slow
def test_an_edition_can_be_used_again(tmp_path, capsys):
    first, _ = set_homework(edited(tmp_path / "my.ipynb"), capsys)
    first.cells = [cell for cell in first.cells if "def my_pile" not in cell.source]
    nbformat.write(first, tmp_path / "again.ipynb")
    second, _ = set_homework(tmp_path / "again.ipynb", capsys)
    assert len(second.cells) == len(first.cells)
    old_lines = first.cells[1].source.replace(" my_pile,", "").splitlines()
    assert second.cells[1].source.splitlines()[:-1] == old_lines[:-1]  # The last has fingerprints.


@pytest.mark.slow
@pytest.mark.parametrize("folder", ["released", "released/version_2", "released/version_3"])
def test_a_lesson_from_before_the_end_line_is_refused_until_it_has_one(folder, tmp_path, capsys):
    notebook = nbformat.read(ROOT / "tests" / folder / "01_uno_duo.json", 4)
    nbformat.write(notebook, tmp_path / "old.ipynb")
    said = refusal(tmp_path / "old.ipynb", capsys)
    assert "shows our solution" in said
    end = [cell.id for cell in notebook.cells].index("hints") + 1
    notebook.cells.insert(end, text(said.partition("that says: ")[2]))
    nbformat.write(notebook, tmp_path / "old.ipynb")
    homework, _ = set_homework(tmp_path / "old.ipynb", capsys)
    assert ("my_solve", "0") in rows_for(homework, tmp_path)


@pytest.mark.slow
def test_a_released_lesson_with_the_end_line_is_set_as_it_is(tmp_path, capsys):
    notebook = nbformat.read(ROOT / "tests/released/version_4/01_uno_duo.json", 4)
    nbformat.write(notebook, tmp_path / "old.ipynb")
    homework, _ = set_homework(tmp_path / "old.ipynb", capsys)
    assert ("my_solve", "0") in rows_for(homework, tmp_path)


def test_a_puzzle_s_name_says_that_it_is_our_lesson(tmp_path, capsys):
    assert main(["homework", "poem", "-o", str(tmp_path / "a.ipynb")]) == 0
    assert "poem is puzzlelib's own lesson." in capsys.readouterr().out


def test_a_wrong_file_is_refused(tmp_path, capsys):
    path = edited(tmp_path / "my.ipynb")
    assert "is the lesson itself" in refusal(path, capsys, output="my.ipynb")
    assert "There is no file" in refusal(tmp_path / "dou", capsys)
    hidden = edited(path, imports="if True:\n    from puzzlelib import duo")
    assert "No line starts with `from puzzlelib import`" in refusal(hidden, capsys)
    for contents in ("print(1)", "[]", '{"cells": [1]}'):
        path.write_text(contents)
        assert "is not a notebook" in refusal(path, capsys)


@pytest.mark.parametrize("name", MODULES)
def test_after_homework_no_step_or_export_has_code(name, tmp_path, monkeypatch):
    monkeypatch.setattr(MODE, "is_homework", False)  # So that it is put back.
    module = MODULES[name]
    assert "def " in module.export(tmp_path / "before.html").read_text("utf-8")
    lesson.homework()
    assert "def " not in module.export(tmp_path / "after.html").read_text("utf-8")
    assert {step.source for step in module.trace(*first_preset(name))} == {""}


def test_an_editor_exports_code_only_while_code_is_on(tmp_path):
    def has_code(editor, name):
        control(editor, "Save as").value = str(tmp_path / name)
        control(editor, "Save").click()
        return "def " in (tmp_path / name).read_text("utf-8")

    assert has_code(duo.explore(), "on.html")
    assert not has_code(duo.explore(code=False), "off.html")
    assert not has_code(duo.practice(), "practice.html")
