"""Code as beginners and public solutions write it."""

import importlib
import subprocess
import sys
import time
from queue import SimpleQueue

import psutil
import pytest

from puzzlelib import duo, entrance, poem
from puzzlelib.duo import plain
from puzzlelib_classroom.checker import processes
from puzzlelib_classroom.checker.conversation import Conversation
from puzzlelib_classroom.checker.results import RunResult
from puzzlelib_classroom.places import is_student_file
from tests.classroom.checker import students
from tests.classroom.checker.bugs import DUO, ENTRANCE, POEM
from tests.classroom.checker.cells import all_end, cell

STACK = ENTRANCE["stack"]


@pytest.fixture
def module(tmp_path, monkeypatch):
    def imported(source):
        (tmp_path / "homework_of_mine.py").write_text(source)
        return importlib.import_module("homework_of_mine")

    monkeypatch.syspath_prepend(tmp_path)
    yield imported
    del sys.modules["homework_of_mine"]


def test_a_report_is_true_only_if_it_passed():
    assert poem.check(cell(POEM["helper"]))  # Which trusts each list to be a set.
    report = poem.check(lambda triggers, lines: 2 * poem.solve(triggers, lines))
    assert not report
    assert report.verdict == "wrong-answer"  # No winner may come twice.


def test_the_function_given_is_judged_and_not_its_file(module, tmp_path):
    mine = module(DUO["helpers"].replace("same == 2", "same >= 1"))
    assert duo.check(mine.my_solve).line.endswith("return same >= 1")
    (tmp_path / "homework_of_mine.py").write_text("# Mended.\n" + DUO["helpers"])
    for function in (mine.my_solve, cell("my_solve = lambda a, b: m.my_solve(a, b)", m=mine)):
        report = duo.check(function)
        assert (report.mistake, report.line) == ("any-trait", None)
        assert "homework_of_mine.py has changed since it was imported" in str(report)


def test_a_module_that_asks_for_input_as_it_loads_is_tested(module, monkeypatch):
    monkeypatch.setattr("builtins.input", lambda: "R1X")
    assert duo.check(module(DUO["class"] + "\ncards = input()").my_solve)


def test_a_module_may_hold_what_cannot_be_sent(module):
    source = DUO["recursive"].replace("    piles =", "    assert lock\n    piles =")
    assert duo.check(module(f"import threading\nlock = threading.Lock()\n{source}").my_solve)


def test_the_parts_get_all_that_the_whole_method_gives_them():
    report = entrance.check_pick(lambda digits, k: students.pick(digits, k or len(digits)))
    assert (report.verdict, report.counterexample) == ("wrong-answer", ([0], 0))
    report = entrance.check_merge(lambda a, b: students.merge(a, b) if a[0] + b[0] < 99 else [])
    assert (report.verdict, report.counterexample) == ("exception", ([], []))


def test_a_part_that_changes_its_lists_is_told_so():
    report = entrance.check_merge(cell(STACK.replace("a = a[1:]", "del a[0]"), "merge"))
    assert (report.verdict, report.line) == ("changes-input", "del a[0]")
    assert "changes a list" in str(report)
    assert "Yours" not in str(report)
    assert entrance.check_merge(lambda a, b: a.extend(b) or a).mistake == "joining"


def test_the_recursion_limit_goes_with_the_function():
    source = "def deep(n): return n and deep(n - 1)\n"
    function = cell(source + "my_solve = lambda a, b: deep(5000) or solve(a, b)", solve=duo.solve)
    assert duo.check(function).verdict == "recursion"
    before = sys.getrecursionlimit()
    sys.setrecursionlimit(20000)
    try:
        assert duo.check(function)
    finally:
        sys.setrecursionlimit(before)


@pytest.mark.parametrize(
    ("share", "gain", "fault", "when"),
    [(1, 0, "timeout", 3), (0.1, 0, "timeout", 30), (0, 0, "timeout", 3),
     (1, 2e8, "timeout", 3), (1, 5e8, "memory", 2)],
)  # fmt: skip
def test_a_run_pays_for_its_own_time_and_memory(share, gain, fault, when, monkeypatch):
    """It gets `share` of a processor, and gains `gain` bytes a second."""

    class Process:
        def measure(self):
            return share * now, gain * now

    now = 0
    monkeypatch.setattr(processes.time, "monotonic", lambda: now)
    meter = processes.RunMeter(Process(), 3)
    while not (result := meter.broken_limit()):
        now += 1 / 16
    assert result.fault == fault
    assert when <= now < when + 0.3


@pytest.mark.parametrize(
    ("old", "new"),
    [("    pile = [first]\n", "    pile = kept\n    kept.append(first)\n"),
     ("if goes_on(c, pile[-1])]", "if goes_on(c, pile[-1]) and c not in kept]\n        kept.extend(playable[:1])")],
)  # fmt: skip
def test_a_global_that_keeps_cards_gets_the_hint(old, new):
    function = cell("kept = []\n" + DUO["helpers"].replace(old, new))
    function(*duo.presets()["Pile 1 wins if the piles are equal"])
    report = duo.check(function)
    assert not report
    assert "A variable that is made outside the function keeps its value" in str(report)
    assert report.verdict == "unsteady"
    assert "Yours" not in str(report)


def test_leetcode_s_classes_are_checked_as_they_are():
    kind = cell(ENTRANCE["leetcode"])
    assert entrance.check(kind)
    assert entrance.check(kind())
    assert entrance.check(kind().maxNumber)
    report = entrance.check_pick(kind)
    assert report.verdict == "signature"
    assert "Is it mix or prep? Give one, like Solution().mix" in str(report)
    helped = ENTRANCE["leetcode"].replace("x, y):", "x, y, z=0):")  # A helper that fits too.
    assert entrance.check(cell(helped))
    assert duo.check(cell("class my_solve:\n    def go(self): pass")).verdict == "signature"


def test_only_the_student_s_lines_are_blamed(tmp_path):
    ours = duo.algorithm.__file__, subprocess.__file__, psutil.__file__, "<frozen abc>"
    assert not any(map(is_student_file, (*ours, str(tmp_path / "dist-packages/a.py"))))
    assert is_student_file(str(tmp_path / "a.py"))
    assert is_student_file(f"{duo.__path__[0][:-4]}_mine/a.py")
    source = "my_solve = lambda f, h: [c for c in h if fits(c, f)]"
    assert duo.check(cell(source, fits=duo.algorithm.fits)).line == source


def test_a_lesson_s_function_is_watched_without_annotations():
    source = duo.watch(plain.solve).steps[0].source
    assert "def fits(card, top):" in source
    assert "->" not in source


def test_any_other_function_of_ours_is_watched_in_its_own_file():
    watch = duo.watch(duo.solve)  # Its file has a `def` that takes several lines.
    first = watch.steps[0]
    assert "def solve(" in first.source.splitlines()[first.line]
    assert "def fits(" not in first.source
    assert "which is right" in repr(watch)


INSTALLED = """
import functools

def first_card(face_up: list, hand: list, count: int = 1) -> list:
    return face_up[:count]

def decorator(function):
    @functools.wraps(function)
    def wrapper(*arguments):
        return function(*arguments)
    return wrapper
"""


@pytest.fixture
def installed(tmp_path, monkeypatch):
    folder = tmp_path / "site-packages"
    folder.mkdir()
    (folder / "installed_cards.py").write_text(INSTALLED)
    monkeypatch.syspath_prepend(folder)
    yield importlib.import_module("installed_cards")
    del sys.modules["installed_cards"]


def test_an_installed_function_is_watched_as_it_is_written(installed):
    assert duo.check(installed.first_card).verdict == "wrong-answer"
    assert "count: int = 1) -> list:" in duo.watch(installed.first_card).steps[0].source


def test_an_installed_decorator_is_not_watched(installed):
    function = installed.decorator(cell("def my_solve(a, b):\n    return a[:1]"))
    watch = duo.watch(function, ["R1X"], ["B2O"])
    assert watch.steps[0].caption == "my_solve(['R1X'], ['B2O']) is called."


@pytest.mark.parametrize("unwritten", [["pick"], ["merge"], ["merge", "pick"]])
def test_the_whole_solution_names_its_unwritten_helpers(unwritten):
    report = entrance.check(cell(STACK + "".join(f"def {name}(x, y): ...\n" for name in unwritten)))
    assert report.verdict == "not-written"
    assert f"It needs {' and '.join(unwritten)}," in str(report)


def test_an_empty_helper_is_no_excuse_for_another_error():
    source = "def debug(x): pass\ndef my_solve(a, b):\n    debug(a)\n    return a[9]"
    assert duo.check(cell(source)).verdict == "exception"


def test_a_killed_check_takes_the_function_with_it():
    script = "from puzzlelib import duo\ndef f(a, b):\n    while True: pass\nduo.check(f)"
    checker = psutil.Popen([sys.executable, "-c", script])
    while len(started := checker.children(recursive=True)) < 2:
        time.sleep(0.05)
    time.sleep(0.5)
    checker.kill()
    checker.wait()
    assert all_end(started)


def test_a_busy_machine_causes_no_timeout(monkeypatch):
    """On one, a search for child processes is slow."""

    def slow_children(process, recursive):
        time.sleep(0.1)
        return []

    monkeypatch.setattr(psutil.Process, "children", slow_children)
    watch = entrance.watch(cell(STACK), [1, 2, 3] * 5, [3, 2, 1] * 5, 15)
    assert "which is right" in repr(watch)


def test_a_reply_that_waits_to_be_read_is_never_late():
    class Overdue:
        def broken_limit(self):
            return RunResult(fault="timeout")

    conversation = Conversation(marking=None)
    conversation.replies = SimpleQueue()
    conversation.replies.put(b'{"answer": []}')
    assert conversation.listen(Overdue()) == {"answer": []}
    assert conversation.listen(Overdue()).fault == "timeout"


@pytest.mark.parametrize(
    ("check", "source", "name", "verdict"),
    [
        (duo.check, DUO["helpers"], "build", "exception"),
        (poem.check, POEM["helper"], "count", "wrong-type"),
        (entrance.check_pick, STACK, "merge", "exception"),
    ],
    ids=["pile", "score", "merge"],
)
def test_a_helper_in_place_of_a_solution_fails_on_an_input(check, source, name, verdict):
    report = check(cell(source, name))
    assert report.verdict == verdict
    assert report.counterexample


def test_the_worker_imports_our_puzzlelib_although_another_comes_first(tmp_path, monkeypatch):
    (tmp_path / "puzzlelib").mkdir()
    (tmp_path / "puzzlelib/__init__.py").write_text("raise SystemExit(3)")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    assert duo.check(cell(DUO["helpers"]))


def test_acsl_s_strings_are_checked_and_watched():
    wrapper = "def acsl(piles, cards):\n    return ' '.join(my_solve(piles.split(), cards.split()))"
    assert duo.check(cell(DUO["helpers"] + wrapper, "acsl"))
    wrong = cell(DUO["helpers"].replace(">= len(two)", "> len(two)") + wrapper, "acsl")
    report = duo.check(wrong)
    assert (report.mistake, report.line) == ("tie-to-pile-2", "if len(one) > len(two):")
    assert "face_up = 'B3O G4S'" in str(report)
    assert duo.watch(wrong, ["R1X", "B4T"], ["R1O"]).answer == ["R1X", "R1O"]
    misspelt = cell(DUO["helpers"].replace("return same", "return smae") + wrapper, "acsl")
    assert duo.check(misspelt).line == "return smae == 2"
    one_split = cell("def my_solve(face_up, hand):\n    return face_up[:1] + hand.split()")
    assert "face_up = ['" in str(duo.check(one_split))


def test_an_annotation_that_was_never_imported_does_no_harm():
    future = "" if sys.version_info >= (3, 14) else "from __future__ import annotations\n"
    source = f"""{future}from dataclasses import dataclass
@dataclass
class Deal:
    hand: List[str]
class Solution:
    best: Pile
    def play(self, face_up: List[str], hand: List[str]) -> List[str]:
        return solve(face_up, Deal(hand).hand)"""
    assert duo.check(cell(source, "Solution", solve=duo.solve))


def test_the_standard_streams_work_as_real_ones_do():
    source = """import io, sys
def my_solve(face_up, hand):
    sys.stdin.reconfigure(encoding="utf-8")
    sys.stdout.reconfigure(encoding="utf-8")
    sys.stdout = io.TextIOWrapper(sys.stdout.buffer, sys.stdout.encoding)
    print("é", flush=True)
    return face_up"""
    assert "it printed:\n    é" in str(duo.check(cell(source)))
