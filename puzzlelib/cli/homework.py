"""`puzzlelib homework`: a lesson up to the end of its exercises, without the folded solutions."""

import json
import re
from pathlib import Path
from typing import Any

from puzzlelib.cli.registry import NAMES, puzzle_named
from puzzlelib.core.contract import In, Puzzle
from puzzlelib.core.errors import InputError, show
from puzzlelib.core.wording import listing
from puzzlelib.paper.files import lesson_file, whole_files

Notebook = dict[str, Any]

FIRST_LEFT_OUT = "hunt-text"  # A cell's id.
SOLUTION = r"(?s)<details><summary>A solution</summary>.*?</details>\n*"
HAND_IN = (
    "## When you have finished\n\nPress Ctrl+S to save. Then give this file to your teacher. "
    "Do not delete the lines that check your functions."
)


def homework(puzzle: Puzzle[In, Any], name: str, force: bool) -> Path:
    path = Path(name).expanduser()
    if path.suffix != ".ipynb":
        raise InputError(f"{show(name)} is not a notebook's name. End it in .ipynb.")
    with whole_files([path], force=force) as (file,):
        file.write(as_bytes(student_edition(puzzle)))
    return path


def handouts(homework: bool, hand_in: str = HAND_IN) -> dict[str, Notebook]:
    """The three lessons, or their student editions, by file name."""
    found = {}
    for puzzle in map(puzzle_named, NAMES):
        if homework:
            found[f"{puzzle.name}_homework.ipynb"] = student_edition(puzzle, hand_in)
        else:
            found[puzzle.kit().notebook] = lesson(puzzle)
    return found


def lesson(puzzle: Puzzle[In, Any]) -> Notebook:
    notebook: Notebook = json.loads(lesson_file(puzzle.kit().notebook).read_text("utf-8"))
    return notebook


def student_edition(puzzle: Puzzle[In, Any], hand_in: str = HAND_IN) -> Notebook:
    notebook = lesson(puzzle)
    cells = notebook["cells"]
    del cells[[cell["id"] for cell in cells].index(FIRST_LEFT_OUT) :]
    for cell in cells:
        cell["source"] = re.sub(SOLUTION, "", "".join(cell["source"])).rstrip()
        if cell["id"] == "imports":
            imports = re.sub(r"\n.* import plain", "", cell["source"])
            cell["source"] = f"{imports}\n\nlesson.homework(){steps_note(puzzle)}"
    cells.append({"cell_type": "markdown", "id": "hand-in", "metadata": {}, "source": hand_in})
    return notebook


def as_bytes(notebook: Notebook) -> bytes:
    return json.dumps(notebook, indent=1, ensure_ascii=False).encode() + b"\n"


def steps_note(puzzle: Puzzle[In, Any]) -> str:
    """Marking finds these names, so it knows of a step even if the student deletes its cell."""
    names = [part.known_by for part in puzzle.kit().parts if part.known_by]
    return f"\n# This homework includes {listing(names)}." if names else ""
