"""One-line slips in the lessons' own solutions, and what the checker says of them."""

import json
import re

from puzzlelib_classroom.homework.student_edition import read_lesson
from puzzlelib_classroom.puzzles import PUZZLES
from tests.classroom.checker.cells import run
from tests.samples import MODULES, ROOT


def slips(file):
    return json.loads((ROOT / "tests/cases" / file).read_text("utf-8"))["slips"]


def lesson_functions(puzzle):
    """The source of each function, as the notebook gives it."""
    functions = {}
    for cell in read_lesson(ROOT / "notebooks" / PUZZLES[puzzle].notebook)["cells"]:
        text = "".join(cell["source"])
        if cell["id"] == "leftmost":
            functions["leftmost"] = text + "\n"
        for source, name in re.findall(
            r"(?s)A solution</summary>\s*```python\n(def (\w+).*?\n)\n", text
        ):
            functions[name] = source
    return functions


def check_cells(puzzle, cells, exercise):
    names = {"__name__": "__main__"}
    for source in cells:
        run(source, names)
    name = "check" if exercise == "my_solve" else exercise.replace("my_", "check_")
    return getattr(MODULES[puzzle], name)(names[exercise])


def report_on(puzzle, function, right, slip, check):
    """Each function is in a cell of its own."""
    functions = lesson_functions(puzzle)
    assert functions[function].count(right) == 1
    functions[function] = functions[function].replace(right, slip)
    return check_cells(puzzle, functions.values(), check)


def label_of_slip(case):
    """One of "bug", "other" and "none"."""
    report = report_on(**case)
    assert not report.passed
    if report.place is None:
        return "none"
    source = lesson_functions(case["puzzle"])[case["function"]]
    number = source[: source.index(case["right"])].count("\n") + 1
    fair = {(case["function"], number)}
    if case["slip"] == "":  # A missing line is named by the line above it, or the one below.
        fair.add((case["function"], number - 1))
    return "bug" if (report.place.function, report.place.number) in fair else "other"
