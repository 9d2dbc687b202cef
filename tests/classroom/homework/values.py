"""The values that marking's rules work on, built without a process. All are for Uno Duo."""

from pathlib import Path

from puzzlelib_classroom.checker.report import Report
from puzzlelib_classroom.checker.results import RunResult, SourceLine
from puzzlelib_classroom.homework.cells import Attempt, CellResults, Failure
from puzzlelib_classroom.homework.hand_ins import Cell, HandIn
from puzzlelib_classroom.homework.marker import Marker
from puzzlelib_classroom.homework.score import Mark, MarkedHandIn, score_tests, with_score
from puzzlelib_classroom.homework.statements import fingerprint
from puzzlelib_classroom.puzzles import PUZZLES
from tests.classroom.checker.cells import cell

PUZZLE = PUZZLES["duo"]
ANY_INPUT = score_tests(PUZZLE.task)[0]


def passed(exercise="my_solve"):
    return Mark(Report(PUZZLE.tasks[exercise], RunResult()), 100)


def failed(verdict, score=0, exercise="my_solve", **result):
    fault = None if verdict == "wrong-answer" else verdict
    input = None if verdict in ("not-written", "unreadable") else ANY_INPUT
    return Mark(Report(PUZZLE.tasks[exercise], RunResult(fault=fault, **result), input), score)


def wrong_answer(source, mistake=None):
    """The mark of a my_solve that has failed its check. Its 20 tests run in this process."""
    task = PUZZLE.task
    function = cell(source)
    known = {one.name: one for one in task.mistakes}[mistake] if mistake else None
    report = Report(task, RunResult(), ANY_INPUT, known)
    return with_score(report, lambda input: RunResult(function(*task.arguments(input))))


def hand_in(name):
    return HandIn(name, Path(name), "script" if name.endswith(".py") else "notebook")


def marked_file(name, *marks, **more):
    return MarkedHandIn(hand_in(name), list(marks), **more)


def cell_results(*cells, **more):
    """A cell is its source, or else a Cell."""
    cells = [Cell(one) if isinstance(one, str) else one for one in cells]
    return CellResults({f"cell {number}": one for number, one in enumerate(cells, 1)}, **more)


def attempt(source, name="my_solve", exercise="my_solve", cell="", needs=()):
    return Attempt(exercise, name, cell, [fingerprint(source)], list(needs), code=None)


def failure(cell, error, sets=(), line=1):
    """A line of cell 2 that failed here, and would have set these names."""
    fault = {"SyntaxError": "syntax", "WaitsForInput": "input"}.get(error, "exception")
    place = SourceLine.within(cell.source.splitlines(), line, "cell 2")
    return Failure(RunResult(fault=fault, detail=error, place=place, error=error), cell, sets)


def marker(found, name="a.ipynb"):
    """It has no limits, so it can mark only an exercise that has no attempt to run."""
    return Marker(PUZZLE, hand_in(name), found, limits=None)
