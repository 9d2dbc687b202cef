"""Labelled wrong solutions, and what the checker says of them."""

import json

from puzzlelib import duo, entrance, poem
from tests.classroom.checker.cells import cell
from tests.classroom.checker.slips import check_cells, lesson_functions
from tests.samples import ROOT

CHECKS = {  # By the start of a case's name.
    "duo": (duo.check, "my_solve"),
    "poem": (poem.check, "my_solve"),
    "entrance": (entrance.check, "my_solve"),
    "pick": (entrance.check_pick, "my_pick"),
    "merge": (entrance.check_merge, "my_merge"),
}


def solutions(file):
    return json.loads((ROOT / "tests/cases" / file).read_text("utf-8"))["cases"]


def label_of_blamed_line(name, lines):
    """One of "bug", "other" and "none"."""
    check, function = CHECKS[name.split("_")[0]]
    report = check(cell("\n".join(lines), function))
    assert not report.passed
    if report.line is None:
        return "none"
    return "bug" if "# bug" in report.line else "other"


def label_of_step(case):
    """The same labels, for one exercise that uses the lesson's other functions."""
    functions = lesson_functions(case["puzzle"])
    functions[case["exercise"]] = "\n".join(case["source"])
    report = check_cells(case["puzzle"], functions.values(), case["exercise"])
    assert not report.passed
    if report.line is None:
        return "none"
    bugs = [(number, case["source"][number - 1].strip()) for number in case["bug_lines"]]
    return "bug" if (report.place.number, report.line) in bugs else "other"
