"""The best attempt counts, each step is marked by itself, and a doubtful failure has no score."""

import json
import shutil
import sys
from unittest.mock import Mock

import pytest

from puzzlelib.cli import main
from puzzlelib_classroom.checker import processes
from puzzlelib_classroom.homework import marker
from puzzlelib_classroom.puzzles import PUZZLES
from tests.classroom.checker.bugs import DUO
from tests.classroom.homework.classes import (
    CHECK,
    IMPORT,
    RIGHT,
    TIE,
    mark,
    marked,
    notebook,
    rows_in,
    save,
    scores,
    with_error,
    with_pass,
    zipped_without_flag,
)
from tests.samples import ROOT

CASES = json.loads((ROOT / "tests/cases/marked_wrongly.json").read_text("utf-8"))["cases"]
FULL = ["100", "100", "100"]
LONG_NAME = "Александрова Екатерина Владимировна_204518_assignsubmission_file_домашнее задание.py"
NEWER_SYNTAX = "100" if sys.version_info >= (3, 12) else ""
# For each case: the scores of each file, and some words that its rows have.
EXPECTED = [
    ({"a.ipynb": FULL}, "We marked the attempt that cell 2 checks."),
    ({"a.ipynb": FULL}, "Passed."),
    ({"a.ipynb": FULL}, "Passed."),
    ({"a.ipynb": FULL}, "Passed."),
    ({"a.ipynb": ["70", "100", "100"]}, "We used our code in place of my_fits."),
    ({"a.ipynb": ["0", "0"]}, "There is no my_solve."),
    ({"a.ipynb": FULL}, "Passed."),
    ({"a.ipynb": ["100", "100", NEWER_SYNTAX]}, "Passed"),
    ({"ida/a.ipynb": ["", "", "100"], "ida/cards.ipynb": ["0"]}, "says Passed, but our run does not"),
    ({"a.py": FULL}, "Passed."),
    ({"a.py": ["100", "100", ""]}, "but the file has a function called longer_pile."),
    ({"anna.py": FULL, "ben.py": [""]}, "It uses anna.py, which is another hand-in."),
    ({"a.py": FULL}, "mine.txt, which we refused."),
    (dict.fromkeys(["Olu - homework", "duo.ipynb-1.json", "duo.ipynb (1).txt", "duo.py.txt"], FULL), "Passed."),
    ({"Zoë Müller/duo.py": FULL, LONG_NAME: FULL}, "Passed."),
]  # fmt: skip


@pytest.mark.slow
@pytest.mark.parametrize(
    ("case", "expected"), list(zip(CASES, EXPECTED, strict=True)), ids=[c["case"] for c in CASES]
)
def test_hand_ins_that_a_release_marked_wrongly(case, expected, tmp_path, capsys):
    mine = tmp_path / "mine.txt"
    mine.write_text("mine")
    files = {}
    for name, contents in case["files"].items():
        if isinstance(contents, str):
            contents = contents.replace("PATH OF A FILE THAT THE TEST MADE", mine.as_posix())
        elif case.get("saved_reports_say_passed"):
            contents = [with_pass(cell) if ".check" in cell else cell for cell in contents]
        files[name] = contents
    folder = tmp_path / "class"
    if case.get("zipped"):
        folder = tmp_path / "class.zip"
        folder.write_bytes(zipped_without_flag(files))
    else:
        save(folder, files)
    assert main(["mark", "duo", str(folder), "-o", str(tmp_path / "marks.csv")]) == 0

    rows = rows_in(tmp_path / "marks.csv")
    expected_scores, words = expected
    found = {}
    for row in rows:
        found.setdefault(row["file"], []).append(row["score"])
    assert found == expected_scores
    assert any(words in row["why"] for row in rows)
    for row in rows:
        source = str(case["files"][row["file"]])
        assert row["verdict"] != "not-written" or f"def {row['exercise']}" not in source
    printed = capsys.readouterr().out
    for row in rows:
        assert row["why"].endswith("please look at this file.") == (row["score"] == "")
        if row["score"] == "":
            assert f"{row['file']} (look at it" in printed
    assert mine.read_text() == "mine"


def test_the_best_attempt_counts(tmp_path):
    files = {
        "mended.ipynb": [IMPORT, TIE + CHECK, RIGHT + CHECK],
        "broken.ipynb": [IMPORT, RIGHT + CHECK, TIE + CHECK],
        "twice.ipynb": [IMPORT, RIGHT + CHECK, CHECK],
        "unchecked.ipynb": [IMPORT, "def my_solve(a, b): ..." + CHECK, RIGHT],
    }
    rows = marked(tmp_path, files)
    assert [rows[file]["score"] for file in files] == ["100", "100", "100", "100"]
    assert rows["broken.ipynb"]["why"] == "Passed. We marked the attempt that cell 2 checks."
    assert rows["twice.ipynb"]["why"] == "Passed."


def test_the_wrong_line_is_looked_for_only_in_the_attempt_that_counts(tmp_path, monkeypatch):
    search = Mock(wraps=marker.with_wrong_line)
    monkeypatch.setattr(marker, "with_wrong_line", search)
    worse = RIGHT.replace("== 2", ">= 1")
    row = marked(tmp_path, {"a.ipynb": [IMPORT, TIE + CHECK, worse + CHECK]})["a.ipynb"]
    assert search.call_count == 1
    assert (row["score"], row["line"]) == ("85", "if len(one) > len(two):")


def lesson_solutions(name):
    """The three solutions that a lesson shows, each with its check."""
    cells = json.loads((ROOT / "notebooks" / PUZZLES[name].notebook).read_text("utf-8"))["cells"]
    sources = ["".join(cell["source"]) for cell in cells]
    checks = [source.splitlines()[-1] for source in sources if source.startswith("def my_")]
    hints = [source for source in sources if "<summary>A solution" in source]
    solutions = [hint.split("```python")[-1].split("```")[0] for hint in hints]
    return [solution + check for solution, check in zip(solutions, checks, strict=True)]


@pytest.mark.slow
@pytest.mark.parametrize("name", ["entrance", "poem"])
def test_ours_takes_the_place_of_a_step_that_is_blank_broken_or_borrowed(name, tmp_path):
    first, second, third = lesson_solutions(name)
    one, two, _ = PUZZLES[name].tasks.values()
    imports = f"import puzzlelib.{name}\nfrom puzzlelib import {name}"
    blank = f"def {one.name}(a, b): ...\n{first.splitlines()[-1]}"
    broken = with_error(second.replace("):", ")", 1), "SyntaxError")
    borrowed = f"from puzzlelib.{name}.plain import {two.ours.__name__} as {two.name}\n"
    files = {
        "blank.ipynb": [imports, blank, broken, third],
        "borrowed.ipynb": [imports, first, borrowed + second.splitlines()[-1], third],
        "renamed.ipynb": [
            imports,
            *(cell.replace(one.name, "go") for cell in (blank, second, third)),
        ],
    }
    assert scores(tmp_path, files, name) == {
        "blank.ipynb": ["0", "0", "100"],
        "borrowed.ipynb": ["100", "0", "100"],
        "renamed.ipynb": ["0", "100", "100"],
    }


def test_a_step_s_own_mistake_is_named_although_an_earlier_step_is_wrong(tmp_path):
    fits, _, solve = lesson_solutions("duo")
    pile = "def my_pile(first, hand): ...\nduo.check_pile(my_pile)"
    row = marked(tmp_path, {"a.ipynb": [IMPORT, fits, pile, solve.replace(") > ", ") >= ")]})[
        "a.ipynb"
    ]
    assert (row["mistake"], row["score"]) == ("tie-to-pile-2", "85")
    assert row["why"].endswith("We used our code in place of my_pile.")


def test_a_step_that_passed_is_not_replaced(tmp_path):
    fits, pile, solve = lesson_solutions("duo")
    leftmost = (
        "def leftmost(hand, top):\n    return next((c for c in hand if my_fits(c, top)), None)"
    )
    pile = pile.replace("def my_pile(first, hand)", "def my_pile(first, hand, copy=True)")
    solve = solve.replace("my_pile(first, hand)", "my_pile(first, hand, copy=True)")
    cells = [IMPORT, fits.replace("range(3)", "range(2)"), leftmost, pile, solve]
    row = marked(tmp_path, {"a.ipynb": cells})["a.ipynb"]
    assert row["why"] == "Passed. We used our code in place of my_fits."


def test_ours_does_not_stand_in_for_a_step_that_was_not_set(tmp_path):
    solve = lesson_solutions("duo")[2]
    cells = [IMPORT, "def my_pile(first, hand):\n    return []", solve]
    assert scores(tmp_path, {"a.ipynb": cells}) == {"a.ipynb": ["0"]}


@pytest.mark.slow
def test_a_failure_that_we_may_cause_has_no_score(tmp_path):
    uses_n = RIGHT.replace("== 2", "== N") + CHECK
    blank = "def my_solve(a, b): ..." + CHECK

    def starting_with(line):
        return RIGHT.replace("    one =", f"    {line}\n    one =")

    doubtful = {
        "asks.ipynb": [IMPORT, "N = int(input())", uses_n],
        "syntax.ipynb": [IMPORT, "N = = 2", uses_n],
        "table.ipynb": [IMPORT, "N = []", "for n in open('n.txt'):\n    N.append(n)", uses_n],
        "module.py": starting_with("import numpie"),
        "lock.py": "from threading import Lock\nlock = Lock()\n" + starting_with("lock.locked()"),
        "above the blank.ipynb": [IMPORT, DUO["inline"], blank],
        "data.py": "N = []\nN += open('n.txt')\ndef my_solve(a, b):\n    return N",
    }
    certain = {
        "own bug.py": "def my_solve(a, b):\n    return a[9] / b[9]\nmy_solve([], [])",
        "empty.py": "",
        "no function.py": "print('R1X')",
    }
    rows = marked(tmp_path, doubtful | certain)
    assert {file: row["score"] for file, row in rows.items()} == (
        dict.fromkeys(doubtful, "") | dict.fromkeys(certain, "0")
    )
    unwritten = [file for file, row in rows.items() if row["verdict"] == "not-written"]
    assert unwritten == ["empty.py", "no function.py"]
    assert "In cell 2, line 1 (N = int(input())) failed" in rows["asks.ipynb"]["why"]


@pytest.mark.parametrize("name", PUZZLES)
def test_an_untouched_lesson_is_not_written(name, tmp_path):
    shutil.copy(ROOT / "notebooks" / PUZZLES[name].notebook, tmp_path)
    rows = mark(name, tmp_path)
    assert [(row["why"], row["score"]) for row in rows] == [("Not written yet.", "0")] * 3


def test_a_run_that_only_the_clock_ends_has_no_score(tmp_path, monkeypatch):
    # On a very busy machine, a run reaches its limit on the clock with little work done.
    def slowed(processes_, seconds):
        meter = real(processes_, seconds)
        if seconds == 3:
            meter.started -= processes.MOST_SLOWDOWN * seconds
        return meter

    real = processes.RunMeter
    monkeypatch.setattr("puzzlelib_classroom.checker.conversation.RunMeter", slowed)
    waits = "import time\n" + RIGHT.replace("    one =", "    time.sleep(0.2)\n    one =")
    row = marked(tmp_path, {"a.py": waits})["a.py"]
    assert (row["verdict"], row["score"]) == ("timeout", "")
    assert "We could not run it properly here" in row["why"]


@pytest.mark.slow
def test_code_that_uses_random_gets_the_same_rows_twice(tmp_path):
    program = "import random\ninput()\nprint(random.random())"
    cells = [
        IMPORT,
        "import random\nN = random.random()",
        "def my_solve(a, b):\n    raise ValueError(N)",
    ]
    save(tmp_path, {"a.py": program, "b.ipynb": notebook(*cells)})
    first = mark("duo", tmp_path)
    assert [row["verdict"] for row in first] == ["wrong-format", "exception"]
    assert all("0.84442" in row["why"] for row in first)
    assert mark("duo", tmp_path) == first


@pytest.mark.slow
@pytest.mark.parametrize("reason", ["It used up its time.", "We stopped it after it wrote 200 MB."])
def test_if_the_search_for_the_line_is_ended_the_score_stays_and_the_row_says_why(
    tmp_path, monkeypatch, reason
):
    monkeypatch.setattr(marker, "with_wrong_line", Mock(side_effect=marker.MarkingEnded(reason)))
    row = marked(tmp_path, {"a.py": TIE})["a.py"]
    assert (row["score"], row["line"]) == ("85", "")
    assert row["why"].endswith(f"did not finish looking for the line with the mistake. {reason}")
