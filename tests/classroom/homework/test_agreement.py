"""`mark` agrees with the best of what a notebook's own checks say in a real kernel."""

import json

import pytest

from tests.classroom.homework.classes import mark, marked, save, verdicts
from tests.kernels import run_cells
from tests.samples import MODULES, ROOT

pytestmark = pytest.mark.slow

MESSY = json.loads((ROOT / "tests/cases/messy.json").read_text("utf-8"))["cases"]
CORRECT = json.loads((ROOT / "tests/cases/hand-ins.json").read_text("utf-8"))["cases"]
# Where marking differs from every check in the kernel: the verdict and the score that it gives.
DIFFERENT = {
    "duo": {
        ("7.ipynb", "my_solve"): ("passed", "100"),  # Its helper is defined below the check.
        ("14.ipynb", "my_solve"): ("passed", "100"),  # Its last my_solve is right.
    },
    "entrance": {("24.ipynb", "my_merge"): ("passed", "100")},  # Mended, and not checked again.
    "poem": {("19.ipynb", "my_solve"): ("exception", "")},  # It needs `!echo`, which is never run.
}
# The checks are the real ones, and this writes down what each says. To save time it also leaves
# out the pictures and the repair search, which change no verdict.
LOG = """
def _log_checks():
    from puzzlelib_classroom import api
    from puzzlelib_classroom.checker import check as checking
    assert checking.find_repairs
    checking.find_repairs = lambda *_: ([], False)
    get_ipython().display_formatter.mimebundle_formatter.enabled = False
    real = api.live_check
    def check(puzzle, task, function):
        report = real(puzzle, task, function)
        with open({log!r}, "a") as log:
            print(task.name, report.verdict, report.mistake or "-", file=log)
        return report
    api.live_check = check
_log_checks()
"""


def in_a_kernel(cells, folder):
    """For each exercise, a pass if any check gave one, or else the last verdict and mistake."""
    folder.mkdir()
    run_cells([LOG.format(log=str(folder / "log")), *cells], folder)
    lines = [line.split() for line in (folder / "log").read_text().splitlines()]
    lines.sort(key=lambda line: line[1] == "passed")
    return {exercise: (verdict, mistake) for exercise, verdict, mistake in lines}


@pytest.mark.parametrize("name", MODULES)
def test_messy_notebooks(name, tmp_path):
    cases = {f"{i}.ipynb": case for i, case in enumerate(MESSY) if case["puzzle"] == name}
    save(tmp_path / "class", {file: case["cells"] for file, case in cases.items()})
    rows = mark(name, tmp_path / "class")
    ours = {(r["file"], r["exercise"]): (r["verdict"], r["mistake"] or "-") for r in rows}
    theirs = {}
    for file, case in cases.items():
        for exercise, said in in_a_kernel(case["cells"], tmp_path / file).items():
            theirs[file, exercise] = said
    assert len(theirs) >= len(cases) >= 5
    scores = {(r["file"], r["exercise"]): (r["verdict"], r["score"]) for r in rows}
    assert {key: scores[key] for key in theirs if ours[key] != theirs[key]} == DIFFERENT[name]
    for row in rows:
        assert ("tried to start a command" in row["why"]) == (row["file"] == "19.ipynb")


def test_correct_hand_ins_in_many_forms_pass(tmp_path):
    files = {
        f"{case['case']}/{case['file']}": case["cells"][0]
        if case["file"] == "a.py"
        else case["cells"]
        for case in CORRECT
    }
    rows = marked(tmp_path, files)
    assert verdicts(rows) == dict.fromkeys(files, "passed")
    assert [row["score"] for row in rows.values()] == ["100"] * 15
