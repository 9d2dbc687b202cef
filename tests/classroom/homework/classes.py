"""Making a folder of hand-ins, and marking it."""

import csv
import json
from pathlib import Path

from puzzlelib.cli import main
from tests.classroom.checker.bugs import DUO

IMPORT = "from puzzlelib import duo"
RIGHT = DUO["helpers"].strip()
TIE = RIGHT.replace(">= len(two)", "> len(two)")
CHECK = "\nduo.check(my_solve)"


def notebook(*sources):
    return json.dumps({"cells": [{"cell_type": "code", "source": text} for text in sources]})


def save(folder, files):
    """A list is a notebook's cells."""
    for name, contents in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        contents = notebook(*contents) if isinstance(contents, list) else contents
        path.write_bytes(contents.encode() if isinstance(contents, str) else contents)


def rows_in(path):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def mark(name, folder, *options):
    output = folder / "marks.csv"
    assert main(["mark", name, str(folder), "-o", str(output), "--force", *options]) == 0
    return rows_in(output)


def marked(folder, files, *options):
    """Uno Duo's rows, by file."""
    save(folder, files)
    return {row["file"]: row for row in mark("duo", folder, *options)}


def verdicts(rows):
    return {file: row["verdict"] for file, row in rows.items()}
