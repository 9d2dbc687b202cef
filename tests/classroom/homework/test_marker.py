"""Which exercises get a row, which attempt is the best, and what a syntax error scores."""

import pytest

from puzzlelib_classroom.homework.cells import EXERCISES_COMMENT
from puzzlelib_classroom.homework.hand_ins import Cell, HandIn, read_cells
from puzzlelib_classroom.homework.marker import rank
from tests.classroom.homework.classes import CHECK, RIGHT, TIE
from tests.classroom.homework.lessons import FITS
from tests.classroom.homework.values import (
    PUZZLE,
    attempt,
    cell_results,
    failed,
    failure,
    marker,
    passed,
    wrong_answer,
)
from tests.samples import ROOT

ALL_SET = EXERCISES_COMMENT.format("duo") + "my_fits, my_pile, my_solve"
PILE = "def my_pile(first, hand):\n    return [first]\n"
SOLVE = "def my_solve(a, b):\n    return max(my_pile(a[0], b), my_pile(a[1], b), key=len)"
SITE_ERROR = {"ename": "<class 'SyntaxError'>"}


def rows(marker):
    marks = [marker.mark_exercise(task) for task in marker.tasks]
    return [(mark.report.task.name, mark.score) for mark in marks]


def test_an_exercise_that_was_set_gets_a_row_although_it_is_deleted():
    assert rows(marker(cell_results(ALL_SET))) == [("my_fits", 0), ("my_pile", 0), ("my_solve", 0)]


def test_a_step_gets_no_row_in_a_homework_from_before_it_was_set():
    path = ROOT / "tests/released/version_2/homework_duo.json"
    cells, _ = read_cells(HandIn("old.ipynb", path, "notebook"))
    unchecked = [attempt(FITS, "my_fits", "my_fits"), attempt(PILE, "my_pile", "my_pile")]
    found = cell_results(*cells.values(), FITS + PILE + "check_fits = my_fits", attempts=unchecked)
    assert rows(marker(found)) == [("my_solve", 0)]


@pytest.mark.parametrize(
    ("source", "exercises"),
    [
        (PILE + RIGHT, ["my_pile", "my_solve"]),
        (FITS + PILE + RIGHT, ["my_fits", "my_pile", "my_solve"]),
    ],
    ids=["one step", "both steps"],
)
def test_a_py_file_gets_a_row_for_each_step_that_it_defines(source, exercises):
    assert [task.name for task in marker(cell_results(source), "a.py").tasks] == exercises


def test_a_pass_ranks_above_any_score():
    assert rank(passed()) > rank(failed("wrong-answer", 95)) > rank(failed("wrong-answer", 85))


def test_a_function_that_ran_ranks_above_a_blank():
    worse = wrong_answer(RIGHT.replace("== 2", ">= 1"))
    best = max([failed("not-written"), worse], key=rank)
    assert (best.report.verdict, best.score) == ("wrong-answer", 0)


def test_a_draft_with_no_score_hides_a_0_but_no_other_score():
    draft = failed("exception", None, error="ModuleNotFoundError")
    assert max([draft, wrong_answer(TIE)], key=rank).score == 85
    assert max([failed("wrong-answer", 0), draft], key=rank).score is None


SYNTAX_ERRORS = {  # A cell, the line of its error, and the score of my_solve.
    "he saw it": (Cell("def my_solve(a, b)" + CHECK, outputs=[{"ename": "SyntaxError"}]), 1, 0),
    "he saw it in his answer": (Cell(SOLVE.replace("):", ")") + CHECK, outputs=[SITE_ERROR]), 1, 0),
    "he never saw it": (Cell(SOLVE.replace("):", ")") + CHECK), 1, None),
    "it needs a newer Python": (Cell(f"{SOLVE}\nnew syntax"), 3, None),
    "it is below his answer": (Cell(f"{SOLVE}{CHECK}\nI am done", outputs=[SITE_ERROR]), 4, None),
    "a gap is left above his answer, and the check has a typo": (
        Cell(SOLVE.replace(":\n", ":\n    ...\n") + "\nduo.check(my_solve"), 4, None,
    ),
}  # fmt: skip


@pytest.mark.parametrize(("cell", "line", "score"), SYNTAX_ERRORS.values(), ids=SYNTAX_ERRORS)
def test_a_syntax_error_scores_0_only_if_the_function_is_surely_wrong(cell, line, score):
    error = failure(cell, "SyntaxError", ["my_solve"], line)
    marking = marker(cell_results(ALL_SET, cell, failures=[error]))
    assert rows(marking) == [("my_fits", 0), ("my_pile", 0), ("my_solve", score)]
    assert marking.mark_exercise(PUZZLE.task).report.verdict == "syntax"
