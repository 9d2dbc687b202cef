"""Labelled wrong solutions, and what the checker says of them."""

import json

from puzzlelib import duo, entrance, poem
from tests.classroom.checker.cells import cell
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
    """One of "bug", "bug and another", "other" and "none"."""
    check, function = CHECKS[name.split("_")[0]]
    report = check(cell("\n".join(lines), function))
    assert not report.passed
    if report.line is None:
        return "none"
    has_bug = ["# bug" in line for line in report.line.splitlines()]
    if not any(has_bug):
        return "other"
    return "bug" if all(has_bug) else "bug and another"
