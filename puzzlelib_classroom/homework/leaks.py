"""Running a homework before it is handed out, to find its exercises and any solution left in it."""

import math
import re
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event
from typing import Any, NamedTuple

from puzzlelib.core.errors import InputError
from puzzlelib_classroom.checker.check import find_verdict
from puzzlelib_classroom.checker.confinement import REFUSED_LOG, USED_LOG
from puzzlelib_classroom.checker.function_runner import FunctionRunner
from puzzlelib_classroom.checker.packing import PackedFunction
from puzzlelib_classroom.checker.results import MarkingLimits
from puzzlelib_classroom.homework.cells import Attempt, CellResults, run_cells
from puzzlelib_classroom.homework.doubts import SETS_ANY_NAME
from puzzlelib_classroom.homework.hand_ins import Cell, source_text
from puzzlelib_classroom.homework.marker import copy_if_small, copy_of_ours, read_log
from puzzlelib_classroom.homework.score import TEST_LINES, score_tests
from puzzlelib_classroom.homework.statements import definitions, fingerprint
from puzzlelib_classroom.model.puzzle import Puzzle
from puzzlelib_classroom.model.task import Task

SET_UP_LINE = r"(?m)^(?:[ \t>]*((?:import|from) .*)|(?:>+ )?(\w+ *=.*))"  # Such as PARTS = 3.
FIX = (
    "In an exercise, put ... back in place of the answer. Otherwise delete that code, or put it in "
    "a block or a tagged cell that is called solution. To leave out a cell and all below it, put a "
    "text cell above it that says: The homework ends here."
)
PIECE = ", piece "  # In the name of a trial cell, after the name of the teacher's cell.
STARTER = "If students are meant to mend this code, give its cell the tag starter."


class Findings(NamedTuple):
    exercises: list[str]  # Those that the cells check.
    files: list[str]  # Those that the cells read.
    given: set[str]  # The fingerprints of their functions, helper files and `import *` lines.


def try_homework(puzzle: Puzzle, cells: dict[str, Any], her_folder: Path) -> Findings:
    """Run the cells, confined as a hand-in is. A solution in them is an InputError."""
    code = {
        name: Cell(cell["source"]) for name, cell in cells.items() if cell["cell_type"] == "code"
    }
    words = set(re.findall(r"[\w-]+", " ".join(cell["source"] for cell in cells.values())))
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        folder = Path(scratch, "homework").resolve()
        folder.mkdir()
        for file in [*her_folder.glob("*"), *her_folder.glob("*/*.py")]:
            if file.stem in words or file.suffix == ".py":
                copy_if_small(file, folder / file.relative_to(her_folder))
        limits = MarkingLimits(folder, math.inf, Event(), may_call_solvers=True)
        found = run_cells(puzzle, code, limits)
        if found.shows_our_code:
            raise InputError(f"{found.shows_our_code} shows our solution. {FIX}")
        files = files_read(folder, her_folder, found.source)
        tasks = [task for task in puzzle.tasks.values() if is_checked(puzzle, task, found)]
        refuse_filled_in(tasks, cells)
        tried = run_cells(puzzle, code | trial_cells(puzzle, cells), limits)
        for task in tasks:
            attempts: dict[bytes, Attempt] = {}  # An unchanged function gives the same pickle.
            for attempt in tried.attempts_at(task.name) + tried.others_at(task.name):
                attempts.setdefault(attempt.code.pickled, attempt)
            for attempt in attempts.values():
                if how_well := solves(puzzle, task, attempt.code, limits):
                    place = attempt.cell.partition(PIECE)[0] or attempt.name
                    raise InputError(f"{task.name} already {how_well}, with {place}. {FIX}")
    scripts = [her_folder / name for name in files if name.endswith(".py")]
    texts = [source_text(script.read_bytes()) for script in scripts if script.is_file()]
    texts += [line.strip() for line in found.source.splitlines() if re.search(SETS_ANY_NAME, line)]
    texts += [one.source for cell in cells.values() for one in definitions(cell["source"])]
    given = {fingerprint(text) for text in texts}
    given.update(part for one in found.attempts + found.others for part in one.made_of)
    return Findings([task.name for task in tasks], files, given)


def files_read(folder: Path, her_folder: Path, code: str) -> list[str]:
    """What the cells read or tried to read, but not what they wrote for themselves."""
    files = []
    not_found = []
    for name in read_log(folder.with_name(USED_LOG)):
        if (her_folder / name).is_file() and not name.endswith(".pyc"):
            files.append(name)
        elif not (folder / name).exists():
            not_found.append(name)
    for action in read_log(folder.with_name(REFUSED_LOG)):
        if action.startswith("read "):
            not_found.append(action.removeprefix("read "))
    # Libraries look for files too, so these count only if the code names them.
    return files + [name for name in not_found if Path(name).name in code]


def is_checked(puzzle: Puzzle, task: Task, found: CellResults) -> bool:
    """Does a cell check this exercise? A cell with gaps to fill may not be able to run yet."""
    has_call = re.search(rf"(?m)^[\w.]*{puzzle.name}\.{task.check_name}\(", found.source)
    return bool(has_call) or any(attempt.cell for attempt in found.attempts_at(task.name))


def refuse_filled_in(tasks: list[Task], cells: dict[str, Any]) -> None:
    for name, cell in cells.items():
        if "starter" in [tag.lower() for tag in cell.get("metadata", {}).get("tags", [])]:
            continue
        for one in definitions(cell["source"]):
            if one.is_filled_in and one.name in [task.name for task in tasks]:
                raise InputError(f"{one.name} is filled in, in {name}. {STARTER} {FIX}")


def trial_cells(puzzle: Puzzle, cells: dict[str, Any]) -> dict[str, Cell]:
    """More cells to run. They check each function that a student can read, even in a text cell."""
    trials = {}
    for name, cell in cells.items():
        uncommented = re.sub(r"(?m)^([ \t]*)# ?", r"\1", cell["source"])
        pieces = [f"import puzzlelib.{puzzle.name}"]
        for one in dict.fromkeys(definitions(cell["source"]) + definitions(uncommented)):
            checks = ""
            for task in puzzle.tasks.values():
                if one.name == task.name or one.name not in puzzle.tasks:
                    checks += f"\npuzzlelib.{puzzle.name}.{task.check_name}({one.name})"
            pieces.append(one.source + checks)
        if len(pieces) > 1:
            set_up = ["".join(groups) for groups in re.findall(SET_UP_LINE, uncommented)]
            for i, piece in enumerate(set_up + pieces):  # Any piece may have a syntax error.
                trials[f"{name}{PIECE}{i}"] = Cell(piece)
    return trials


def solves(puzzle: Puzzle, task: Task, code: PackedFunction, limits: MarkingLimits) -> str:
    """Words for how well a function does, once the other exercises are done. "" if it is wrong."""
    steps = [name for name in code.names if name in puzzle.tasks and name != task.name]
    code = code._replace(stand_ins={name: copy_of_ours(puzzle.tasks[name]) for name in steps})
    with FunctionRunner(task, code, limits) as runner:  # A whole check is slow when it fails.
        for input in score_tests(task):
            if not task.accepts(input, runner.run(input, TEST_LINES).answer):
                return ""
        runner.reset()
        report = find_verdict(puzzle, runner)
    if report.input and task.is_large(report.input) and code.name != task.name:  # Not a starter.
        return "passes on all small inputs"
    return "passes" if report.passed else ""
