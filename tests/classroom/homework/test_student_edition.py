"""Setting homework, and marking what comes back."""

import csv
import os
import re
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
import pytest

from puzzlelib.cli import main
from puzzlelib_classroom.model.mode import MODE
from tests.classroom.checker.bugs import DUO, ENTRANCE, POEM
from tests.classroom.checker.cells import run
from tests.classroom.widgets.controls import control
from tests.samples import MODULES

SCRIPT = """# Zoë's
rows = [input().split() for _ in range(6)]
words = {w for _ in range(int(rows[0][0])) for w in input().split()}
scores = [len(words & set(row)) for row in rows[2:]]
print(*(g for g, n in zip(["Sayori", "Natsuki", "Yuri", "Monika"], scores) if n == max(scores) > 0))
"""


@cache
def homework_text(name):
    with TemporaryDirectory() as folder:
        assert main(["homework", name, "-o", f"{folder}/homework.ipynb"]) == 0
        return Path(folder, "homework.ipynb").read_text("utf-8")


def homework(name):
    notebook = nbformat.reads(homework_text(name), 4)
    nbformat.validate(notebook)
    return notebook


def hand_in(name, path, *stray, encoding="utf-8", **answers):
    """Fill in the homework's exercises, as a student would, and add some cells."""
    path.parent.mkdir(exist_ok=True)
    notebook = homework(name)
    for cell in notebook.cells:
        if answer := answers.get(cell.id.removeprefix("your-")):
            cell.source = f"{answer.strip()}\n\n\n{cell.source.splitlines()[-1]}"
    notebook.cells += map(nbformat.v4.new_code_cell, stray)
    path.write_text(nbformat.writes(notebook), encoding)


def marks(name, folder, capsys):
    capsys.readouterr()
    assert main(["mark", name, str(folder), "-o", str(folder / "marks.csv")]) == 0
    assert (folder / "marks.csv").read_bytes().startswith(b"\xef\xbb\xbffile,exercise,verdict,")
    with (folder / "marks.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file)), capsys.readouterr().out


@pytest.mark.slow
@pytest.mark.parametrize("name", MODULES)
def test_homework_holds_the_exercises_and_no_solution(name, tmp_path, monkeypatch):
    notebook, names = homework(name), {}
    text = nbformat.writes(notebook)
    for part in (
        "## The puzzle",
        "## Practice",
        "## Step 1",
        "## Step 3",
        "Hint 2",
        "def my_solve",
        "Restart Kernel and Run All Cells",
    ):
        assert part in text
    for part in ("A solution", "import plain", "massacre", "suspect"):
        assert part not in text
    assert ["..." in code for code in re.findall(r"(?s)```python(.*?)```", text)] == [True] * 3
    monkeypatch.setattr(MODE, "is_homework", False)  # So that it is put back.
    shown = {c.id: run(c.source, names) for c in notebook.cells if c.cell_type == "code"}
    for editor in (shown["walkthrough"], shown["practice"]):
        assert "def " not in editor._player_state.walkthrough
        assert not any("violent" in label for label, _ in control(editor, "Preset").options)
    assert [shown[id].verdict for id in shown if id.startswith("your-")] == ["not-written"] * 3
    control(shown["walkthrough"], "Save as").value = str(tmp_path / "a.html")
    control(shown["walkthrough"], "Save").click()
    assert "def " not in (tmp_path / "a.html").read_text("utf-8")


@pytest.mark.slow
def test_a_class_of_ten_is_marked_rightly(tmp_path, capsys):
    right, one_pass = DUO["helpers"], DUO["class"].replace("                i = 0\n", "")
    stray = "%matplotlib inline", "!dir", "1 / 0", "oops(", "x = input()"
    hand_in("duo", tmp_path / "ada.ipynb", *stray, "print(my_solve(1, 2))", turn=right)
    hand_in("duo", tmp_path / "b/ben.ipynb", turn=one_pass, encoding="utf-16")
    hand_in("duo", tmp_path / "cai.ipynb", turn=f"%%time\n{one_pass}")
    hand_in("duo", tmp_path / "dee.ipynb")
    hand_in("duo", tmp_path / "eve.ipynb", turn="def my_solve(a, b):\n    return duo.solve(a, b)")
    hand_in("duo", tmp_path / "fay.ipynb", turn="def my_solve(a, b):\n    while a:\n        pass")
    hand_in("duo", tmp_path / "gus.ipynb", turn="def my_solve(a, b)\n    return a")
    hand_in("duo", tmp_path / "hal.ipynb", DUO["inline"] + "duo.check(my_solve)")
    hand_in("duo", tmp_path / "ian.ipynb", turn=right)
    os.truncate(tmp_path / "ian.ipynb", 999)
    hand_in("duo", tmp_path / ".ipynb_checkpoints/ada-checkpoint.ipynb")
    table = (
        "from puzzlelib.duo.algorithm import DECK, fits\nOK = {}\nfor c in DECK:\n    OK[c] = 1\n"
    )
    mine = right.replace("same == 2", "OK[card] and fits(card, top)")
    (tmp_path / "=jo.py").write_bytes(f"# Zoë\n{table}{mine}\nmy_solve(input())".encode("cp1252"))

    rows, printed = marks("duo", tmp_path, capsys)
    rows = [row for row in rows if row["exercise"] == "my_solve"]
    assert [(row["file"], row["verdict"], row["mistake"], row["line"]) for row in rows] == [
        ("'=jo.py", "passed", "", ""),
        ("ada.ipynb", "passed", "", ""),
        ("b/ben.ipynb", "wrong-answer", "one-pass", "self.pile.append(self.hand.pop(i))"),
        ("cai.ipynb", "wrong-answer", "one-pass", "self.pile.append(self.hand.pop(i))"),
        ("dee.ipynb", "not-written", "", ""),
        ("eve.ipynb", "calls-solver", "", ""),
        ("fay.ipynb", "timeout", "", ""),
        ("gus.ipynb", "syntax", "", "def my_solve(a, b)"),
        ("hal.ipynb", "passed", "", ""),
        ("ian.ipynb", "unreadable", "", ""),
    ]
    assert "damaged" in rows[-1]["why"]
    assert rows[2]["why"] == "One more line, next to line 10, makes every test pass."
    assert [row["score"] for row in rows] == [
        *["100", "100", "85", "85", "0", "0", "0", "", "100"],
        "",
    ]
    assert "my_solve: 3 of 10 passed.\n  one-pass, 2 hand-ins." in printed


@pytest.mark.slow
def test_the_three_steps_are_rows_of_their_own(tmp_path, capsys):
    source = ENTRANCE["stack"].replace("pick", "my_pick").replace("merge", "my_merge")
    pick, merge, turn = source.replace("a > b", "a[:1] > b[:1]").split("\n\n")
    hand_in("entrance", tmp_path / "a.ipynb", pick=pick, merge=merge, turn=turn)
    hand_in("entrance", tmp_path / "b.ipynb", pick=pick, turn=turn)
    (tmp_path / "c.py").write_text(ENTRANCE["leetcode"].replace("my_solve = Solution", ""))
    rows, printed = marks("entrance", tmp_path, capsys)
    assert [(row["exercise"], row["mistake"] or row["verdict"]) for row in rows] == [
        *(
            ("my_pick", "passed"),
            ("my_merge", "first-digit-ties"),
            ("my_solve", "passed"),
        ),
        *(("my_pick", "passed"), ("my_merge", "not-written"), ("my_solve", "passed")),
        ("my_solve", "passed"),
    ]
    assert rows[1]["input"] == "a = [0, 1], b = [0]"
    assert rows[5]["why"] == "Passed. We used our code in place of my_merge."
    assert "my_pick: 2 of 2 passed." in printed


@pytest.mark.slow
def test_scripts_and_other_py_files(tmp_path, capsys):
    files = {
        "a.py": SCRIPT.encode("utf-16"),
        "b.py": SCRIPT.replace("rows[2:]", "rows[2:] + rows[9]").encode(),
        "c.py": b"import sys\nfrom puzzlelib import poem\nprint(poem.run(sys.stdin.read()))",
        "d.py": b"\x00\x01\x81",
        "e.py": b"x = 1",
        "f.py": f"import numpie\n{POEM['sets']}".replace("max(", "numpie.max(").encode(),
        "h.py": b"from e import x\nprint(input() * x)",
        "g.py": b"class Solution:\n    def solve(self, a, b):\n        return sorted(b)",
    }
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    rows, _ = marks("poem", tmp_path, capsys)
    assert [row["verdict"] for row in rows] == [
        "passed", "exception", "calls-solver", "unreadable", "exception", "wrong-type", "wrong-format",
    ]  # fmt: skip
    assert 'File "b.py", line 4' in rows[1]["why"]
    assert "solver_guard.py" not in rows[1]["why"]
    assert "rows[9]" in rows[1]["line"]
    assert "No module named 'numpie'" in rows[4]["why"]


FITS = "def my_fits(card, top):\n    return sum(a == b for a, b in zip(card, top)) == 2\n"
PILE = "def my_pile(first, hand):\n    return [first]\n"


@pytest.mark.slow
def test_duo_s_steps_get_rows_only_where_they_were_set(tmp_path, capsys):
    hand_in("duo", tmp_path / "a.ipynb", fits=FITS, pile=PILE)
    (tmp_path / "steps.py").write_text(FITS + PILE + DUO["helpers"])
    rows, printed = marks("duo", tmp_path, capsys)
    assert [(row["file"], row["exercise"], row["score"]) for row in rows] == [
        ("a.ipynb", "my_fits", "100"), ("a.ipynb", "my_pile", "5"), ("a.ipynb", "my_solve", "0"),
        ("steps.py", "my_fits", "100"), ("steps.py", "my_pile", "5"), ("steps.py", "my_solve", "100"),
    ]  # fmt: skip
    assert re.fullmatch(r"first = '\w+', hand = \['\w+'\]", rows[1]["input"])
    assert "Ask about my_pile('Y2X', ['G4O', 'Y4X', " in printed


def test_the_poem_s_steps_are_scored_and_may_not_call_ours(tmp_path, capsys):
    repeats = "def my_score(own, words):\n    return len([w for w in words if w in own])"
    ours = "from puzzlelib.poem.plain import winners\ndef my_winners(s):\n    return winners(s)"
    hand_in("poem", tmp_path / "a.ipynb", score=repeats, winners=ours)
    rows, printed = marks("poem", tmp_path, capsys)
    assert [(row["exercise"], row["mistake"] or row["verdict"], row["score"]) for row in rows] == [
        ("my_score", "repeats-counted", "80"),
        ("my_winners", "calls-solver", "0"),
        ("my_solve", "not-written", "0"),
    ]
    assert "['sun', 'sun']). The answer is 1." in printed
