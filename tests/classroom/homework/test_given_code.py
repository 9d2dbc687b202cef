"""The teacher's own work is not handed out, and is not taken for the student's."""

import shutil
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import nbformat
import pytest

from puzzlelib.cli import main
from puzzlelib_classroom.puzzles import PUZZLES
from tests.classroom.homework.classes import mark, save
from tests.classroom.homework.lessons import FITS, code, edited, text
from tests.classroom.homework.test_fairness import lesson_solutions
from tests.classroom.homework.test_own_notebook import refusal, rows_for, set_homework
from tests.samples import ROOT

pytestmark = pytest.mark.slow

RIGHT_FITS, RIGHT_PILE, RIGHT_SOLVE = lesson_solutions("duo")
TIE = RIGHT_SOLVE.replace(") > ", ") >= ")
ONE_PASS = "def my_pile(first, hand):\n    pile = [first]\n    for card in hand:\n        if leftmost([card], pile[-1]):\n            pile.append(card)\n    return pile\nduo.check_pile(my_pile)"
SAME_COLOUR = "def same_colour(card, top):\n    return card[0] == top[0]\n\nduo.check_fits(same_colour)"  # fmt: skip
WITH_PARTS = "PARTS = 3\ndef my_fits(card, top):\n    return sum(card[i] == top[i] for i in range(PARTS)) == 2"  # fmt: skip
WITH_TOOLS = "import cardtools\ndef my_fits(card, top):\n    return cardtools.same(card, top, 3) == 2"  # fmt: skip
CARDTOOLS = "def same(a, b, n):\n    return sum(a[i] == b[i] for i in range(n))"
STARTER = {"tags": ["starter"]}

LEFT_IN = {
    "quoted": text("> " + FITS.replace("\n", "\n> ")),
    "html": text(f"<pre><code>{FITS}</code></pre>"),
    "html comment": text(f"<!-- {FITS} -->"),
    "prompt": text(">>> " + FITS.replace("\n", "\n... ")),
    "backticks": text(f"Like this: `{' '.join(FITS.split())}`"),
    "constant": text(f"```\n{WITH_PARTS}\n```"),
    "her module": code(WITH_TOOLS),
    "almost right": code(RIGHT_PILE.replace("    hand = list(hand)\n", "")),
}


@pytest.mark.parametrize("cell", LEFT_IN.values(), ids=LEFT_IN)
def test_a_filled_in_exercise_is_refused(cell, tmp_path, capsys):
    said = refusal(edited(tmp_path / "my.ipynb", cell), capsys)
    assert "is filled in, in cell 18 (" in said
    assert "give its cell the tag starter" in said


@pytest.mark.parametrize("way", ["quoted", "prompt", "backticks", "constant", "her module"])
def test_an_answer_with_another_name_is_found_by_running_it(way, tmp_path, capsys):
    (tmp_path / "cardtools.py").write_text(CARDTOOLS)
    cell = LEFT_IN[way] | {"source": LEFT_IN[way].source.replace("my_fits", "goes_on")}
    assert "my_fits already passes, with cell 18" in refusal(
        edited(tmp_path / "my.ipynb", nbformat.from_dict(cell)), capsys
    )


def test_what_she_hides_goes_and_the_rest_stays(tmp_path, capsys):
    picture = {"image/png": "SECRET"}
    api_example = (ROOT / "docs/api.md").read_text("utf-8").split("```python\n")[1].split("```")[0]
    stays = [
        code('print(duo.trace(["R4S"], ["R3X"])[2].caption)'),
        code(api_example),
        text("<details><summary>Screen resolution</summary>Use 1280.</details>"),
        code("import cardtools\nscores = open('scores.csv').read()\nopen('out.txt', 'w')"),
        code("open('out.txt').read()\nopen('lost.csv')"),
    ]
    path = edited(
        tmp_path / "my.ipynb",
        text("<details><summary>Solution</summary>"),
        code(f"{FITS}# SECRET"),
        text("</details>"),
        code("def double(n):\n    ### BEGIN SOLUTION\n    return 'SECRET'\n    ### END SOLUTION"),
        code("x = 'SECRET'  # SOLUTION\n### BEGIN HIDDEN TESTS\n'SECRET'\n### END HIDDEN TESTS"),
        text("SECRET", metadata={"nbgrader": {"solution": True}}),
        code("# HIDDEN\r\n'SECRET'"),
        text(
            "![](attachment:cards-image.png)<details><summary>Solution</summary>![](attachment:image.png)</details>",
            attachments={"image.png": picture, "cards-image.png": {"image/png": "cards"}},
        ),
        *stays,
        your_fits=FITS.replace("== 2", "== 2  # SOLUTION") + "duo.check_fits(my_fits)",
    )
    (tmp_path / "cardtools.py").write_text(CARDTOOLS)
    (tmp_path / "scores.csv").write_text("1")
    hers = nbformat.read(path, 4)
    hers.metadata.kernelspec.name = "conda-env-class-py"
    nbformat.write(hers, path)

    notebook, printed = set_homework(path, capsys)
    assert "SECRET" not in nbformat.writes(notebook)
    assert notebook.cells[7].source == "def my_fits(card, top):\n    ...\nduo.check_fits(my_fits)"
    assert [cell.source for cell in notebook.cells[17:-1]] == [
        "def double(n):\n    ...",
        "x = ...",
        "![](attachment:cards-image.png)",
        *(cell.source.rstrip() for cell in stays),
    ]
    assert list(notebook.cells[19].attachments) == ["cards-image.png"]
    assert notebook.metadata.kernelspec.name == "python3"
    assert "resolution" not in printed
    assert "these functions of yours: double and show_code." in printed
    assert "which we do not copy: cardtools.py, scores.csv, lost.csv." in printed
    assert "Only the lessons' nine exercises are marked" in printed


@cache
def her_homework():
    """It has a wrong example, and a cell that fails on any computer but hers."""
    reads = "with open('scores.csv') as file:\n    count = len(file.readlines())\nprint(count)"
    with TemporaryDirectory() as folder:
        Path(folder, "scores.csv").write_text("1")
        lesson = edited(Path(folder, "my.ipynb"), code(SAME_COLOUR), code(reads))
        assert main(["homework", str(lesson), "-o", f"{folder}/week2.ipynb"]) == 0
        return Path(folder, "week2.ipynb").read_text("utf-8")


def handed_in(*added, fits=None, pile=None, solve=None):
    notebook = nbformat.reads(her_homework(), 4)
    for name, answer in {"my_fits": fits, "my_pile": pile, "my_solve": solve}.items():
        (cell,) = [cell for cell in notebook.cells if cell.source.startswith(f"def {name}")]
        cell.update(code(answer) if isinstance(answer, str) else answer or {})
    notebook.cells += added
    return notebook


def report(exercise, verdict):
    saved = {"puzzle": "duo", "exercise": exercise, "verdict": verdict}
    words = {"text/plain": "Your function gave the right answer on all 9 inputs."}
    return nbformat.v4.new_output("display_data", words, metadata={"puzzlelib": saved})


SITE_ERROR = nbformat.v4.new_output("error", ename="<class 'SyntaxError'>", evalue="", traceback=[])
BOTH_CHECKS = f"{RIGHT_FITS}\n{TIE}"
HAND_INS = {  # The cells that he adds, his answers, and the three scores.
    "untouched": ([], {}, "0 0 0"),
    "her example, with a comment and another check": (
        [code(SAME_COLOUR.replace("top):", "top):  # Wrong!") + "\nprint(duo.check_fits(same_colour))")], {}, "0 0 0",
    ),
    "her own exercise is done": ([code("def same_colour(card, top):\n    return 1")], {}, "0 0 0"),
    "a failure only reads his list": (
        [code("PARTS = [1, 2]\nimport numpie\nnumpie.plot(PARTS)\ndef my_fits(a, b):\n    return any(a[i] == b[i] for i in PARTS)")], {}, "75 0 0",
    ),
    "her example, changed": ([code(SAME_COLOUR.replace("[0]", "[:2]"))], {}, "70 0 0"),
    "wrong, beside her cell that fails": (
        [], {"fits": "def my_fits(card, top):\n    return card.count(top[1]) + card.count(top[2]) > 0"}, "75 0 0",
    ),
    "it needs what her cell would have set": ([], {"fits": FITS.replace("== 2", "== count")}, "- 0 0"),
    "two checks in one cell": (
        [], {"solve": code(BOTH_CHECKS, outputs=[report("my_fits", "passed"), report("my_solve", "wrong-answer")])}, "100 0 85",
    ),
    "checked above leftmost": ([code("my_pile = None")], {"fits": f"{RIGHT_FITS}\n{ONE_PASS}"}, "100 85 0"),
    "a half-typed draft": ([code("def my_solve(face_up, hand):\n    best = [\n")], {"solve": TIE}, "0 0 85"),
    "other work that is no answer": (
        [code("def show(pile):\n    print(pile)"), code("# def my_solve("), code("I could not do my_solve, sorry")], {}, "0 0 0",
    ),
    "a function that fits": ([code("def play(a, b):\n    return a + b")], {"fits": RIGHT_FITS}, "100 - -"),
    "an answer in a text cell": ([text(RIGHT_PILE)], {}, "0 - 0"),
    "a syntax error in the site": ([], {"solve": code(RIGHT_SOLVE.replace("):", ")"), outputs=[SITE_ERROR])}, "0 0 0"),
}  # fmt: skip


@pytest.mark.parametrize(("added", "answers", "expected"), HAND_INS.values(), ids=HAND_INS)
def test_a_hand_in_of_her_homework(added, answers, expected, tmp_path):
    rows = rows_for(handed_in(*added, **answers), tmp_path)
    assert " ".join(score or "-" for _, score in rows) == expected


@pytest.mark.parametrize("lost", ["metadata", "comment"])
def test_her_example_never_scores_when_one_copy_of_the_fingerprints_is_lost(lost, tmp_path):
    notebook = handed_in()
    if lost == "metadata":
        del notebook.metadata["puzzlelib_given"]
    else:
        notebook.cells[1].source = notebook.cells[1].source.rpartition("\n")[0]
    assert [score for _, score in rows_for(notebook, tmp_path)] == ["0", "0", "0"]


@pytest.mark.parametrize(
    "step", ["my_pile = plain.build_pile", "def my_pile(a, b):\n    return plain.build_pile(a, b)"]
)
def test_her_step_may_call_our_solver(step, tmp_path, capsys):
    path = edited(tmp_path / "my.ipynb", your_pile=step, without=["pile-hints"])
    notebook, printed = set_homework(path, capsys)
    assert "Please change" not in printed
    assert ("Students will see my_pile filled in, in cell 13" in printed) == ("def" in step)
    notebook.cells.append(code(RIGHT_SOLVE))
    assert rows_for(notebook, tmp_path) == [("my_fits", "0"), ("my_solve", "100")]


def test_her_helper_file_is_nobody_s_hand_in(tmp_path, capsys):
    helpers = {"helpers.py": "from more.cards import *\ndef first_pile(a, b):\n    return same(a)"}
    helpers["more/cards.py"] = "def same(a):\n    return a[:1]"
    save(tmp_path, helpers)
    path = edited(
        tmp_path / "my.ipynb",
        code("from helpers import *"),
        your_turn="duo.check(my_solve)",
        without=["hints"],
    )
    notebook, printed = set_homework(path, capsys)
    assert "we do not copy: helpers.py, more/cards.py." in printed
    assert [score for _, score in rows_for(notebook, tmp_path)] == ["0", "0", "0"]
    notebook.cells.append(code(RIGHT_FITS))
    save(tmp_path / "class", helpers | {"ben.ipynb": nbformat.writes(notebook)})
    rows = [(row["file"], row["score"]) for row in mark("duo", tmp_path / "class")]
    assert rows == [("anna.ipynb", "0")] * 3 + [("ben.ipynb", "100")] + [("ben.ipynb", "0")] * 2


def test_code_to_mend_scores_only_once_it_is_changed(tmp_path, capsys):
    helper = "def same(a, b):\n    return sum(a[i] == b[i] for i in range(PARTS))\n"
    to_mend = f"PARTS = 2\n{helper}def my_fits(card, top):\n    return same(card, top) == 2"
    path = edited(tmp_path / "my.ipynb", code(to_mend, metadata=STARTER))
    notebook, _ = set_homework(path, capsys)
    scores = []
    for old, new in [("", ""), ("PARTS = 2", "PARTS = 3"), ("(PARTS)", "(1, 3)")]:
        notebook.cells[-2].source = to_mend.replace(old, new)
        scores.append(rows_for(notebook, tmp_path)[0][1])
    assert scores == ["0", "100", "70"]


def ordinary_cells(name, folder):
    """What a teacher may add. Some of it touches her files, and some of it is an answer."""
    mine = str(folder / "scores.csv")
    cells = [
        text("Work in pairs. Write `def my_solve(...):` first."),
        text("Pour la classe : lisez les règles.\n\n> def helper(a, b):\n>     return a"),
        code(f"def save(name, score):\n    open({mine!r}, 'w').write(str(score))"),
        code("# def save(name, score):\n#     open('scores.csv', 'w').write(str(score))"),
        code("import os\ndef tidy(a, b=0, c=0):\n    os.remove('scores.csv')\ntidy(1)"),
        code("rows = open('scores.csv').read().split()\nbest = max(rows)"),
        code("from tools import *\nprint(first(1, 2))"),
        code("name = input('Your name?')"),
        code("%matplotlib inline\n!ls"),
        code("from dataclasses import dataclass\n@dataclass\nclass Pair:\n    a: int\n    b: int"),
        code("import functools\n@functools.cache\ndef add(a, b):\n    return a + b"),
        code("shorter = lambda a, b: min(a, b, key=len)"),
        code("%%time\ndef show(items):\n    !echo\n    print(items)"),
        code("def double(n):\n    ### BEGIN SOLUTION\n    return 2 * n\n    ### END SOLUTION"),
        code("total = <fill in>\ndef twice(a, b):\n    return total"),
    ]
    for task, solution in zip(PUZZLES[name].tasks.values(), lesson_solutions(name), strict=True):
        definition, _, check = solution.rpartition("\n")
        definition = definition.partition("\n\n\n")[0]
        wrong = definition.replace("    return", "    if random.random() < 0.2:\n        return 0\n    return")  # fmt: skip
        cells += [
            code(f"import random\n{wrong}\n{check}".replace(task.name, f"wrong_{task.name[3:]}")),
            code(f"import random\n{wrong}\n{check}", metadata=STARTER),
            text(f"Mend this:\n```\n{wrong}\n```", metadata=STARTER),
        ]
    return [*cells, text(solution)]


@pytest.mark.parametrize("name", PUZZLES)
def test_any_accepted_notebook_changes_no_file_and_scores_0_untouched(name, tmp_path, monkeypatch):
    random = Random(name)
    hers, handed = tmp_path / "hers", tmp_path / "class"
    hers.mkdir()
    handed.mkdir()
    monkeypatch.chdir(hers)
    (hers / "scores.csv").write_text("1 2")
    (hers / "tools.py").write_text("def first(a, b):\n    return a")
    cells = ordinary_cells(name, hers)
    answer = cells[-1]
    batches = []
    for _ in range(2):  # Each cell is used twice, with other neighbours.
        random.shuffle(cells)
        batches += [cells[i::4] for i in range(4)]
    for number, batch in enumerate(batches):
        lesson = edited(hers / "my.ipynb", *batch, name=name)
        before = {path: path.read_bytes() for path in hers.iterdir()}
        status = main(["homework", str(lesson), "-o", str(handed / f"{number}.ipynb")])
        assert {path: path.read_bytes() for path in hers.iterdir()} == before
        assert status == (2 if any(cell is answer for cell in batch) else 0)
    shutil.copy(hers / "tools.py", handed)
    rows = [row for row in mark(name, handed) if row["file"] != "tools.py"]
    assert [row["score"] for row in rows] == ["0"] * 18
