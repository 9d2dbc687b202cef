"""When a score is removed: we may be the cause of the failure, or the work is another student's."""

import pytest

from puzzlelib_classroom.checker.results import RunResult
from puzzlelib_classroom.homework.cells import GIVEN_COMMENT
from puzzlelib_classroom.homework.doubts import settle_sharing, with_doubts
from puzzlelib_classroom.homework.hand_ins import Cell
from puzzlelib_classroom.homework.score import with_score
from puzzlelib_classroom.homework.statements import fingerprint
from tests.classroom.homework.classes import CHECK, RIGHT, TIE
from tests.classroom.homework.values import (
    PUZZLE,
    attempt,
    cell_results,
    failed,
    failure,
    marked_file,
    passed,
)

BLANK = "def my_solve(a, b): ..."
USES_N = RIGHT.replace("== 2", "== N")
TWO_CHECKS = f"duo.check_fits(my_fits)\n{TIE}{CHECK}"
OLD_PASS = {"data": {"text/plain": "Your function gave the right answer on all 900 inputs."}}


def saved_report(exercise, verdict):
    return {"metadata": {"puzzlelib": {"puzzle": "duo", "exercise": exercise, "verdict": verdict}}}


@pytest.mark.parametrize(
    ("source", "output"),
    [(TIE + CHECK, OLD_PASS), (TWO_CHECKS, saved_report("my_solve", "passed"))],
    ids=["an earlier release", "two checks in one cell"],
)
def test_a_saved_pass_removes_the_score(source, output):
    found = cell_results(Cell(source, outputs=[output]), attempts=[attempt(TIE)])
    mark = with_doubts(PUZZLE, failed("wrong-answer", 85), found)
    assert (mark.report.verdict, mark.score) == ("wrong-answer", None)
    assert (
        mark.report.note == "The report that is saved in cell 1 says Passed, but our run does not."
    )
    assert with_doubts(PUZZLE, failed("not-written", 0, "my_pile"), found).score == 0


def test_a_blank_with_a_saved_pass_is_not_marked():
    found = cell_results(Cell(BLANK + CHECK, outputs=[OLD_PASS]), attempts=[attempt(BLANK)])
    mark = with_doubts(PUZZLE, failed("not-written"), found)
    assert (mark.report.verdict, mark.score) == ("not-marked", None)


def test_a_saved_pass_counts_in_a_cell_that_needs_a_newer_python():
    newer = Cell(f"{RIGHT}{CHECK}\nnew syntax", outputs=[OLD_PASS])
    error = failure(newer, "SyntaxError", ["my_solve"], line=25)
    found = cell_results(TIE + CHECK, newer, attempts=[attempt(TIE)], failures=[error])
    assert with_doubts(PUZZLE, failed("wrong-answer", 85), found).score is None


def test_an_earlier_release_s_pass_is_ignored_in_a_cell_with_two_checks():
    found = cell_results(Cell(TWO_CHECKS, outputs=[OLD_PASS]), attempts=[attempt(TIE)])
    assert with_doubts(PUZZLE, failed("wrong-answer", 85), found).score == 85
    assert with_doubts(PUZZLE, failed("not-written", 0, "my_pile"), found).score == 0


def test_a_saved_pass_does_not_excuse_calling_our_solver():
    found = cell_results(Cell("my_solve = duo.solve" + CHECK, outputs=[OLD_PASS]))
    assert with_doubts(PUZZLE, failed("calls-solver"), found).score == 0


def test_a_blank_with_no_other_work_scores_0():
    found = cell_results(BLANK + CHECK, attempts=[attempt(BLANK)])
    mark = with_doubts(PUZZLE, failed("not-written"), found)
    assert (mark.report.verdict, mark.score) == ("not-written", 0)


def test_a_blank_is_not_marked_if_a_function_with_another_name_fits():
    play = RIGHT.replace("my_solve", "play")
    found = cell_results(BLANK, play, attempts=[attempt(BLANK)], others=[attempt(play, "play")])
    mark = with_doubts(PUZZLE, failed("not-written"), found)
    assert (mark.report.verdict, mark.score) == ("not-marked", None)
    assert mark.report.result.detail.endswith("the file has a function called play.")


def test_a_blank_is_not_marked_if_an_import_of_the_exercise_failed():
    imports = Cell("from mine import my_solve")
    error = failure(imports, "ModuleNotFoundError", ["my_solve"])
    found = cell_results(BLANK + CHECK, imports, attempts=[attempt(BLANK)], failures=[error])
    mark = with_doubts(PUZZLE, failed("not-written"), found)
    assert (mark.report.verdict, mark.score) == ("not-marked", None)


@pytest.mark.parametrize(("has_fingerprints", "score"), [(True, 0), (False, None)])
def test_without_fingerprints_her_example_may_be_his_answer(has_fingerprints, score):
    example = "def same_colour(card, top):\n    return card[0] == top[0]"
    found = cell_results(
        GIVEN_COMMENT + "same_colour",
        example,
        attempts=[attempt(example, "same_colour", "my_fits", "cell 2")],
        given={fingerprint(example)} if has_fingerprints else set(),
    )
    assert not found.is_own(found.attempts[0])
    assert with_doubts(PUZZLE, failed("not-written", 0, "my_fits"), found).score == score
    assert with_doubts(PUZZLE, failed("not-written", 0, "my_pile"), found).score == 0
    assert with_doubts(PUZZLE, failed("not-written", 0, "my_solve"), found).score == 0


@pytest.mark.parametrize(
    ("cell", "error", "sets", "score"),
    [
        (Cell("from mine import *"), "ModuleNotFoundError", [], None),
        (Cell("N = = 2"), "SyntaxError", ["N"], None),
        (Cell("N = = 2", outputs=[{"ename": "SyntaxError"}]), "SyntaxError", ["N"], 0),
    ],
    ids=["import *", "an error that he never saw", "an error that he saw"],
)
def test_a_failure_that_would_have_set_a_missing_name(cell, error, sets, score):
    attempts = [attempt(USES_N, needs=["N"])]
    found = cell_results(USES_N, cell, attempts=attempts, failures=[failure(cell, error, sets)])
    mark = with_doubts(PUZZLE, failed("exception", missing="N"), found)
    assert mark.score == score
    assert f"In cell 2, line 1 ({cell.source}) failed." in mark.report.note


def test_a_failure_that_sets_nothing_that_the_function_needs_keeps_the_score():
    solve, asks = "def my_solve(a, b):\n    return a[9] / b[9]", Cell("name = input()")
    error = failure(asks, "WaitsForInput", ["name"])
    found = cell_results(solve, asks, attempts=[attempt(solve)], failures=[error])
    mark = with_doubts(PUZZLE, failed("exception", error="IndexError"), found)
    assert (mark.score, mark.report.note) == (0, "")


@pytest.mark.parametrize(
    ("error", "detail", "score"),
    [
        ("ModuleNotFoundError", "ModuleNotFoundError: No module named 'numpie'", None),
        ("AttributeError", "AttributeError: module 'math' has no attribute 'future'", None),
        ("AttributeError", "AttributeError: 'list' object has no attribute 'future'", 0),
    ],
)
def test_a_function_that_needs_another_module_has_no_score(error, detail, score):
    result = RunResult(fault="exception", error=error, detail=detail)
    report = failed("exception", error=error, detail=detail).report
    assert with_score(report, lambda input: result).score == score


def scores_after_sharing(*everyone):
    settled = settle_sharing(list(everyone), skipped={})
    return {one.hand_in.name: [mark.score for mark in one.marks] for one in settled}


def test_a_notebook_may_take_my_solve_only_from_a_folder_that_is_not_shared():
    assert scores_after_sharing(
        marked_file("ida/a.ipynb", passed(), used={"ida/mine.py"}),
        marked_file("ida/mine.py", passed()),
        marked_file("period 2/a.ipynb", passed(), used={"period 2/mine.py"}),
        marked_file("period 2/mine.py", passed()),
        marked_file("period 2/third.py", failed("wrong-answer", 85)),
    ) == {
        "ida/a.ipynb": [100],
        "ida/mine.py": [100],
        "period 2/a.ipynb": [None],
        "period 2/mine.py": [100],
        "period 2/third.py": [85],
    }


def test_a_file_of_steps_is_a_helper_only_in_a_folder_that_is_not_shared():
    steps = passed("my_fits"), failed("not-written")
    assert scores_after_sharing(
        marked_file("cat.py", *steps, has_solution=False),
        marked_file("dan.py", passed("my_fits"), passed(), used={"cat.py"}),
        marked_file("ida/a.py", passed("my_fits"), passed(), used={"ida/steps.py"}),
        marked_file("ida/steps.py", *steps, has_solution=False),
    ) == {"cat.py": [100, 0], "dan.py": [None, None], "ida/a.py": [100, 100]}
