"""Teachers' notebooks and hand-ins that were written without sight of the code."""

import json

import nbformat
import pytest

from puzzlelib.cli import main
from puzzlelib_classroom.puzzles import PUZZLES
from tests.classroom.homework.lessons import code, text
from tests.classroom.homework.test_own_notebook import rows_for, set_homework
from tests.kernels import run_notebook
from tests.samples import ROOT

pytestmark = pytest.mark.slow

MAKERS = {"code": code, "markdown": text, "raw": nbformat.v4.new_raw_cell}


def each_case(name):
    cases = json.loads((ROOT / "tests/cases" / name).read_text("utf-8"))["cases"]
    return pytest.mark.parametrize("case", cases, ids=range(len(cases)))


def apply(edits, notebook):
    for edit in edits:
        (action,) = edit.keys() - {"cell"}
        at = [cell.id for cell in notebook.cells].index(edit[action])
        if action != "after":
            del notebook.cells[at]
        if action != "delete":
            fields = dict(edit["cell"])
            if action == "replace":
                fields["id"] = edit[action]
            cell = MAKERS[fields.pop("cell_type")](**fields)
            notebook.cells.insert(at + 1 if action == "after" else at, cell)


def her_lesson(puzzle, edits, folder):
    notebook = nbformat.read(ROOT / "notebooks" / PUZZLES[puzzle].notebook, 4)
    apply(edits, notebook)
    nbformat.write(notebook, folder / "my.ipynb")
    return folder / "my.ipynb"


@each_case("teachers.json")
def test_a_teacher_s_notebook(case, tmp_path):
    for name, contents in case["files"].items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(contents, "utf-8")
    lesson = her_lesson(case["puzzle"], case["edits"], tmp_path)
    status = main(["homework", str(lesson), "-o", str(tmp_path / "week2.ipynb")])
    assert status == {"accepted": 0, "refused": 2}[case["fair"]]
    if status == 0:
        notebook = nbformat.read(tmp_path / "week2.ipynb", 4)
        seen = "\n".join(cell.source for cell in notebook.cells)
        assert [secret for secret in case["secret"] if secret in seen] == []
        assert [kept for kept in case["kept"] if kept not in seen] == []
        assert {score for _, score in rows_for(notebook, tmp_path, case["puzzle"])} == {"0"}


@each_case("students.json")
def test_a_hand_in(case, tmp_path, capsys):
    lesson = her_lesson(case["puzzle"], case["teacher"], tmp_path)
    notebook, _ = set_homework(lesson, capsys)
    apply(case["student"], notebook)
    for cell in notebook.cells:
        if cell.id in case["never_run"]:
            cell.metadata.tags = ["skip-execution"]
    run_notebook(notebook, tmp_path, allow_errors=True)

    found = {}
    for exercise, score in rows_for(notebook, tmp_path, case["puzzle"]):
        is_fairly_wrong = score not in ("", "100") and case["fair"][exercise] == "wrong"
        found[exercise] = "wrong" if is_fairly_wrong else score or "look"
    assert found == case["fair"]
