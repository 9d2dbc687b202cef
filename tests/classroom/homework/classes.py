"""Making a folder of hand-ins, and marking it."""

import csv
import io
import json
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from puzzlelib.cli import main
from tests.classroom.checker.bugs import DUO

IMPORT = "from puzzlelib import duo"
RIGHT = DUO["helpers"].strip()
TIE = RIGHT.replace(">= len(two)", "> len(two)")
CHECK = "\nduo.check(my_solve)"


def notebook(*cells):
    """A cell is its source, or else what `saved` gives."""
    cells = [{"cell_type": "code", "source": c} if isinstance(c, str) else c for c in cells]
    return json.dumps({"cells": cells})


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


def scores(folder, files, name="duo"):
    """For each file, the scores of its rows."""
    save(folder, files)
    found = {}
    for row in mark(name, folder):
        found.setdefault(row["file"], []).append(row["score"])
    return found


def saved(source, output):
    """A cell with a saved output."""
    return {"cell_type": "code", "source": source, "outputs": [output]}


def with_pass(source):
    text = ["Passed.\n", "Your function gave the right answer on all 900 inputs."]
    return saved(source, {"output_type": "execute_result", "data": {"text/plain": text}})


def with_error(source, name):
    return saved(source, {"output_type": "error", "ename": name, "evalue": "", "traceback": []})


def zipped(*members):
    with ZipFile(data := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, contents in members:
            archive.writestr(name, contents)
    return data.getvalue()


def zipped_without_flag(files, encoding="utf-8"):
    """A zip that does not say how its names are encoded. zipfile cannot write one directly."""
    names = {name: name.encode(encoding) for name in files}
    blanks = {name: chr(ord("A") + i) * len(names[name]) for i, name in enumerate(files)}
    data = zipped(*((blanks[name], contents) for name, contents in files.items()))
    for name in files:
        data = data.replace(blanks[name].encode(), names[name])
    return data
