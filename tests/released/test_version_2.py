"""What commit bd07cb9 added to version 1: names, flags, notebooks, homework and marks.csv.

Its notebooks are in version_2/, as .json so that nbval leaves them alone. JupyterLab saved
saved_hand_in.json, with its widget state. Nothing here may be changed to suit the code.
"""

import csv
import shutil
from pathlib import Path

import pytest

from puzzlelib import duo, entrance, poem
from puzzlelib.cli import main
from tests.kernels import outputs_of

HERE = Path(__file__).with_name("version_2")
COLUMNS = ["file", "exercise", "verdict", "mistake", "line", "input", "why"]
TRIGGERS = {"Sayori": ["sun"], "Natsuki": ["tea"], "Yuri": ["ink"], "Monika": ["pen"]}
CALLS = {
    "duo": (duo, {"face_up": ["R1X", "B4T"], "hand": ["R1O"]}, ["R1X", "R1O"]),
    "entrance": (entrance, {"student_id": [2, 6], "enrolment": [5], "length": 2}, [6, 5]),
    "poem": (poem, {"triggers": TRIGGERS, "lines": [["tea"]]}, ["Natsuki"]),
}
each_puzzle = pytest.mark.parametrize(("module", "named", "answer"), CALLS.values(), ids=CALLS)


def marks(name, folder):
    output = folder / "marks.csv"
    assert main(["mark", name, str(folder), "--output", str(output), "--force"]) == 0
    assert output.read_bytes().startswith(b"\xef\xbb\xbf" + ",".join(COLUMNS).encode())
    with output.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@each_puzzle
def test_watch(module, named, answer):
    by_place = module.watch(module.solve, *named.values())
    by_name = module.watch(function=module.solve, **named)
    for watch in (by_place, by_name):
        assert watch.input._asdict() == named
        assert (watch.answer, watch.error) == (answer, None)
        assert not any(step.wrong for step in watch.steps)


def test_watch_pick_and_watch_merge():
    from puzzlelib.entrance.plain import merge, pick

    assert entrance.watch_pick(function=pick, digits=[1, 3, 2], k=2).answer == [3, 2]
    assert entrance.watch_merge(function=merge, a=[6], b=[6, 7]).answer == [6, 7, 6]


def test_a_report_has_a_line_and_a_truth_value():
    def broken(face_up, hand):
        return hand[99]

    report = duo.check(broken)
    assert (bool(report), report.verdict, report.line) == (False, "exception", "return hand[99]")
    assert duo.check(duo.solve)


@each_puzzle
def test_a_page_without_code(module, named, answer, tmp_path):
    path = module.export(tmp_path / "a.html", code=False, **named)
    assert "def " not in path.read_text("utf-8")
    assert "def " in module.export(tmp_path / "b.html", **named).read_text("utf-8")


def test_commands(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("in").write_text("R1X B4T\nR1O")
    for line in (
        "export duo in -o a.html --no-code",
        "homework duo -o a.ipynb",
        "homework poem --output a.ipynb --force",
        "mark poem . -o marks.csv",
    ):
        assert main(line.split()) == 0
    assert main(["mark", "poem", ".", "-o", "marks.csv"]) == 2


@pytest.mark.slow
@pytest.mark.parametrize("path", sorted(HERE.glob("0*.json")), ids=lambda path: path.stem)
def test_a_released_lesson_runs(path):
    shown = outputs_of(path)
    for id in ("walkthrough", "practice", "watch", "what-if", "hunt", "cost", "experiment", "draw"):
        assert "image/png" in shown[id][-1].data
    assert "Not written yet" in shown["your-turn"][-1].data["text/plain"]
    assert "which is right" in shown["what-if"][-1].data["text/plain"]


@pytest.mark.slow
@pytest.mark.parametrize("name", CALLS)
def test_released_homework_runs_and_is_marked(name, tmp_path):
    shown = outputs_of(HERE / f"homework_{name}.json")
    assert "image/png" in shown["walkthrough"][-1].data
    assert "Not written yet" in shown["your-turn"][-1].data["text/plain"]
    shutil.copy(HERE / f"homework_{name}.json", tmp_path / "a.ipynb")
    exercises = ["my_pick", "my_merge", "my_solve"] if name == "entrance" else ["my_solve"]
    rows = marks(name, tmp_path)
    assert [row["exercise"] for row in rows] == exercises
    assert {row["verdict"] for row in rows} == {"not-written"}


def test_the_columns_of_marks_csv_for_a_notebook_with_widget_state(tmp_path):
    shutil.copy(HERE / "saved_hand_in.json", tmp_path / "=a.ipynb")
    (tmp_path / "b.py").write_text("def my_merge(a, b):\n    return a + b\n")
    row = marks("duo", tmp_path)[0]
    assert [row[column] for column in COLUMNS[:4]] == [
        "'=a.ipynb",
        "my_solve",
        "wrong-answer",
        "tie-to-pile-2",
    ]
    assert row["line"] in ("return two", "if len(one) > len(two):")  # The effect, or the cause.
    assert row["input"] == "B3O G4S\nR2T R1O G1X R4X Y2O B1S R3S"
    assert "line 2" in row["why"].lower()
    (merge,) = [row for row in marks("entrance", tmp_path) if row["mistake"] == "joining"]
    assert (merge["file"], merge["input"]) == ("b.py", "a = [0], b = [1]")
