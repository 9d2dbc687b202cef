"""Running a homework before it is handed out, to find its exercises and any solution left in it."""

import math
import re
from pathlib import Path
from tempfile import TemporaryDirectory
from textwrap import dedent
from threading import Event
from typing import Any

from puzzlelib.classroom.checker.check import check_function
from puzzlelib.classroom.checker.function_runner import FunctionRunner
from puzzlelib.classroom.checker.packing import PackedFunction
from puzzlelib.classroom.checker.results import MarkingLimits
from puzzlelib.classroom.homework.cells import CellResults, run_cells
from puzzlelib.classroom.homework.hand_ins import Cell
from puzzlelib.classroom.homework.marker import copy_of_ours
from puzzlelib.classroom.homework.score import TEST_LINES, score_tests
from puzzlelib.classroom.model.puzzle import Puzzle
from puzzlelib.classroom.model.task import Task
from puzzlelib.core.errors import InputError

# A line that starts with one of these words, and the more deeply indented lines below it.
DEFINITION = r"(?m)^([ \t]*)(def|class|import|from) (\w+).*\n(?:(?:\1[ \t].*|[ \t]*)\n)*"
FIX = (
    "In an exercise, put ... back in place of the answer. Otherwise delete that code, or put it in "
    "a block or a tagged cell that is called solution. To leave out a cell and all below it, put a "
    "text cell above it that says: The homework ends here."
)


def exercises_set(puzzle: Puzzle, cells: dict[str, Any]) -> list[str]:
    """The names of the exercises that the cells check. A solution in them is an InputError."""
    code = {
        name: Cell(cell["source"]) for name, cell in cells.items() if cell["cell_type"] == "code"
    }
    if not any(puzzle.name in cell.source for cell in code.values()):
        return []
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        folder = Path(scratch, "homework").resolve()
        folder.mkdir()
        limits = MarkingLimits(folder, math.inf, Event(), may_call_solvers=True)
        found = run_cells(puzzle, code | trial_cells(puzzle, cells), limits)
        if found.shows_our_code:
            raise InputError(f"{found.shows_our_code} shows our solution. {FIX}")
        tasks = [task for task in puzzle.tasks.values() if is_checked(puzzle, task, code, found)]
        for task in tasks:
            for attempt in found.attempts_at(task.name):
                if attempt.cell and passes(puzzle, task, attempt.code, limits):
                    raise InputError(f"{task.name} already passes, with {attempt.cell}. {FIX}")
    return [task.name for task in tasks]


def is_checked(puzzle: Puzzle, task: Task, code: dict[str, Cell], found: CellResults) -> bool:
    """Does a cell check this exercise? A cell with gaps to fill may not be able to run yet."""
    call = rf"(?m)^[\w.]*{puzzle.name}\.{task.check_name}\("
    has_call = any(re.search(call, cell.source) for cell in code.values())
    return has_call or any(attempt.cell in code for attempt in found.attempts_at(task.name))


def trial_cells(puzzle: Puzzle, cells: dict[str, Any]) -> dict[str, Cell]:
    """More cells to run. They check each function that a student can read, even in a text cell."""
    trials = {}
    for name, cell in cells.items():
        checks = [f"import puzzlelib.{puzzle.name}"]
        uncommented = re.sub(r"(?m)^([ \t]*)# ?", r"\1", cell["source"])
        for found in re.finditer(DEFINITION, f"{cell['source']}\n{uncommented}\n"):
            trials[f"{name}, from character {found.start()}"] = Cell(dedent(found[0]))
            if found[2] in ("def", "class"):
                for task in puzzle.tasks.values():
                    if found[3] == task.name or found[3] not in puzzle.tasks:
                        checks.append(f"puzzlelib.{puzzle.name}.{task.check_name}({found[3]})")
        trials[f"a function in {name}"] = Cell("\n".join(checks))
    return trials


def passes(puzzle: Puzzle, task: Task, code: PackedFunction, limits: MarkingLimits) -> bool:
    """Would this function pass, once the student has done the other exercises?"""
    steps = [name for name in code.names if name in puzzle.tasks and name != task.name]
    code = code._replace(stand_ins={name: copy_of_ours(puzzle.tasks[name]) for name in steps})
    with FunctionRunner(task, code, limits) as runner:  # A whole check is slow when it fails.
        for input in score_tests(task):
            if not task.accepts(input, runner.run(input, TEST_LINES).answer):
                return False
    return check_function(puzzle, task, code, marking=limits).passed
