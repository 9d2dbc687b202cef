"""Which function is marked, and what unruly cells can and cannot do."""

import pytest

from puzzlelib_classroom.homework import cells
from tests.classroom.checker.bugs import DUO, ENTRANCE, POEM
from tests.classroom.homework.classes import CHECK, IMPORT, RIGHT, TIE, mark, marked, save, verdicts

pytestmark = pytest.mark.slow


def test_with_no_check_the_best_function_is_marked(tmp_path):
    play = RIGHT.replace("my_solve", "play")
    rows = marked(
        tmp_path,
        {
            "one.ipynb": [play, "def unused(a, b):\n    return a == b"],
            "two.ipynb": [play, DUO["inline"].replace("my_solve", "other")],
            "helper.py": RIGHT.split("\n\n")[0],
        },
    )
    assert verdicts(rows) == {
        "one.ipynb": "passed",
        "two.ipynb": "passed",
        "helper.py": "not-marked",
    }
    assert rows["one.ipynb"]["why"] == "Passed. There is no my_solve, so we marked play."
    assert rows["helper.py"]["score"] == ""


def test_functions_with_one_inner_name_are_told_apart(tmp_path):
    play = RIGHT.replace("my_solve", "play")
    timed = "def timed(f):\n    def wrapper(a, b):\n        return f(a, b)\n    return wrapper"
    unused = "def unused(a, b):\n    return a == b"
    files = {
        "alias.ipynb": [play, "again = play"],
        "lambdas.ipynb": [play, "go = lambda a, b: play(a, b)", "same = lambda a, b: a == b"],
        "decorated.ipynb": [timed, play, unused, "play = timed(play)", "unused = timed(unused)"],
    }
    assert verdicts(marked(tmp_path, files)) == dict.fromkeys(files, "passed")


def test_no_cell_stops_the_later_ones(tmp_path, monkeypatch):
    monkeypatch.setattr(cells, "STATEMENT_SECONDS", 1)
    stubborn = "while True:\n    try: input()\n    except BaseException: pass"
    files = {
        "fails.ipynb": [IMPORT, "1 / 0", "oops(", "exit()", "raise SystemExit", RIGHT + CHECK],
        "loops.ipynb": [IMPORT, stubborn, f"{RIGHT}\nwhile True: print(1){CHECK}", TIE],
        "crashes.ipynb": [IMPORT, "import os; os._exit(1)", RIGHT + CHECK],
        "asks.ipynb": [IMPORT, f"name = input()\nprint(name)\n{RIGHT}{CHECK}", TIE],
        "reloads.ipynb": [f"%load_ext autoreload\n%autoreload 2\n{IMPORT}", RIGHT + CHECK, TIE],
    }
    assert verdicts(marked(tmp_path, files)) == dict.fromkeys(files, "passed")


def test_the_row_names_the_cell_that_failed(tmp_path):
    helpers, solve = RIGHT.rsplit("\n\n", 1)
    rows = marked(
        tmp_path,
        {
            "a.ipynb": [
                IMPORT,
                f"from numpie import N\n{helpers.replace('== 2', '== N')}",
                solve + CHECK,
            ],
            "b.ipynb": [IMPORT, helpers, "\n" + solve.replace("(two):", "(two)") + CHECK],
            "c.ipynb": [IMPORT, "1 / 0", TIE + CHECK],
        },
    )
    assert verdicts(rows) == {
        "a.ipynb": "exception",
        "b.ipynb": "syntax",
        "c.ipynb": "wrong-answer",
    }
    assert "In cell 2, line 1 (from numpie import N) failed. ModuleNot" in rows["a.ipynb"]["why"]
    assert rows["b.ipynb"]["line"] == "if len(one) >= len(two)"
    assert rows["b.ipynb"]["why"].startswith("In cell 3, line 5")
    assert "cell" not in rows["c.ipynb"]["why"]


def test_a_check_of_another_puzzle(tmp_path):
    wrong_check = "from puzzlelib import poem\npoem.check(my_solve)"
    files = {"slip.ipynb": [RIGHT, wrong_check], "poem.ipynb": [POEM["dict"], wrong_check]}
    rows = marked(tmp_path, files)
    assert verdicts(rows) == {"slip.ipynb": "passed", "poem.ipynb": "not-marked"}
    assert rows["poem.ipynb"]["why"].startswith("Its checks are for another puzzle: poem.")


def test_commands_never_run(tmp_path):
    ran = tmp_path / "ran"
    command = f"echo x > {ran}"
    tries = [f"!{command}", f"x = !{command}", f"!!{command}", f"%sx {command}"]
    tries += [f"%%bash\n{command}", f"%%script sh\n{command}", f"%%capture\n!{command}"]
    tries += [f"%pip --version > {ran}", f"pip --version > {ran}", f"%time !{command}"]
    tries += [f"get_ipython().system({command!r})", f"%ls > {ran}"]
    files = {"a.ipynb": [IMPORT, *tries, RIGHT + CHECK], "b.py": f"!{command}\n{RIGHT}"}
    assert verdicts(marked(tmp_path, files)) == dict.fromkeys(files, "passed")
    assert not ran.exists()


def test_calls_solver_means_that_a_solver_ran(tmp_path):
    compare = "assert my_solve(['R1X', 'B1X'], ['R2X']) == duo.solve(['R1X', 'B1X'], ['R2X'])"
    inner = "def my_solve(a, b):\n    from puzzlelib.duo.plain import build_pile as f\n"
    rare = "    if len(one) == 8:\n        return getattr(duo, 'sol' + 've')(face_up, hand)\n"
    rows = marked(
        tmp_path,
        {
            "compares.ipynb": [IMPORT, RIGHT, compare + CHECK],
            "never.ipynb": [IMPORT, f"{RIGHT}\n    return duo.solve(face_up, hand){CHECK}"],
            "renamed.ipynb": [IMPORT, "my_solve = duo.solve" + CHECK],
            "inner.py": inner + "    return max((f(card, b) for card in a), key=len)",
            "rare.ipynb": [IMPORT, RIGHT.replace("    two =", rare + "    two =") + CHECK],
        },
    )
    scores = {file: (row["verdict"], row["score"]) for file, row in rows.items()}
    assert scores == {
        **dict.fromkeys(["compares.ipynb", "never.ipynb"], ("passed", "100")),
        **dict.fromkeys(["renamed.ipynb", "inner.py", "rare.ipynb"], ("calls-solver", "0")),
    }


@pytest.mark.parametrize(
    ("name", "rules"),
    [
        ("duo", "leftmost=lambda hand, top: None, best=max"),
        ("entrance", "pick=lambda digits, k: digits[:k], merge=lambda a, b: a + b, best=max"),
        ("poem", "score=lambda own, words: 1, winners=list"),
    ],
)
def test_our_solve_is_a_solver_even_if_every_rule_is_the_student_s(name, rules, tmp_path):
    source = f"def my_solve(*input):\n    return {name}.solve(*input, {rules})"
    (tmp_path / "a.py").write_text(f"from puzzlelib import {name}\n{source}")
    assert [row["verdict"] for row in mark(name, tmp_path)] == ["calls-solver"]


def test_a_slow_exercise_ends_at_the_limit_and_leaves_time_for_the_next(tmp_path):
    source = ENTRANCE["stack"].replace("pick", "my_pick").replace("merge", "my_merge")
    slow = "import time\ndef my_pick(digits, k):\n    time.sleep(0.5)\n    return quick(digits, k)"
    checks = "entrance.check_merge(my_merge)\nentrance.check(my_solve)\nquick = my_pick"
    sources = [
        "from puzzlelib import entrance",
        source,
        checks,
        slow,
        "entrance.check_pick(my_pick)",
    ]
    save(tmp_path, {"a.ipynb": sources})
    pick, merge, whole = mark("entrance", tmp_path, "--seconds", "15")
    assert (pick["verdict"], merge["verdict"], whole["verdict"]) == (
        "not-marked",
        "passed",
        "passed",
    )
    assert pick["why"].startswith("It used up its time. To give it more, use --seconds.")
    assert pick["score"] == ""


def test_a_function_with_sliders_is_not_taken_for_a_solution(tmp_path):
    sliders = "from ipywidgets import interact\n@interact(n=(1, 3))\ndef show(n):\n    print(n)"
    rows = marked(tmp_path, {"a.ipynb": ["def my_solve(face_up, hand): ...", sliders]})
    assert rows["a.ipynb"]["verdict"] == "not-written"


def test_no_function_of_the_known_mistakes_gets_past_the_solver_guard(tmp_path):
    files = {}
    for name in ("solve_with", "one_owner_only"):
        files[f"{name}.ipynb"] = [
            f"from puzzlelib_classroom.poem.exercises.mistakes import {name}\n"
            f"def my_solve(triggers, lines):\n    return {name}(triggers, lines)"
        ]
    save(tmp_path, files)
    assert [row["verdict"] for row in mark("poem", tmp_path)] == ["calls-solver"] * 2


def test_line_numbers_count_a_cell_s_first_blank_lines(tmp_path):
    wrong = RIGHT.replace("build(face_up[1]", "build(face_up[2]")
    rows = marked(tmp_path, {"a.ipynb": [wrong], "b.ipynb": ["\n\n" + wrong], "c.py": "\n" + wrong})
    assert [row["why"].partition(". ")[2] for row in rows.values()] == [
        f"One small change to line {number} makes every test pass." for number in (20, 22, 21)
    ]
