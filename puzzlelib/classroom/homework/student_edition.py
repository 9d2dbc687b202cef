"""The student edition: a lesson up to the end of its exercises, without the solutions."""

import json
import re
from pathlib import Path
from typing import Any

from puzzlelib.classroom.export.files import write_whole
from puzzlelib.classroom.model.contract import Puzzle
from puzzlelib.classroom.model.generics import InputType
from puzzlelib.classroom.places import lesson_file
from puzzlelib.core.errors import InputError, quote
from puzzlelib.core.wording import join_with_and

Notebook = dict[str, Any]

FIRST_LEFT_OUT = "hunt-text"  # The id of the first cell after the exercises.
SOLUTION = r"(?s)<details><summary>A solution</summary>.*?</details>\n*"
HAND_IN = (
    "## When you have finished\n\n"
    "1. Do not delete the lines that check your functions.\n"
    "2. Choose *Kernel > Restart Kernel and Run All Cells*. Read your three reports.\n"
    "3. Press Ctrl+S to save. Then give this file to your teacher."
)


def save_student_edition(puzzle: Puzzle[InputType, Any], name: str, force: bool) -> Path:
    path = Path(name).expanduser()
    if path.suffix != ".ipynb":
        raise InputError(f"{quote(name)} is not a notebook's name. End it in .ipynb.")
    with write_whole(path, force=force) as file:
        file.write(as_bytes(student_edition(puzzle)))
    return path


def handouts(
    puzzles: list[Puzzle[Any, Any]], homework: bool, hand_in: str = HAND_IN
) -> dict[str, Notebook]:
    """The puzzles' lessons, or their student editions, by file name."""
    notebooks = {}
    for puzzle in puzzles:
        if homework:
            notebooks[f"{puzzle.name}_homework.ipynb"] = student_edition(puzzle, hand_in)
        else:
            notebooks[puzzle.notebook] = read_lesson(puzzle)
    return notebooks


def read_lesson(puzzle: Puzzle[InputType, Any]) -> Notebook:
    notebook: Notebook = json.loads(lesson_file(puzzle.notebook).read_text("utf-8"))
    return notebook


def student_edition(puzzle: Puzzle[InputType, Any], hand_in: str = HAND_IN) -> Notebook:
    """`hand_in` is the text of the last cell, which says how to hand the homework in."""
    notebook = read_lesson(puzzle)
    cells = notebook["cells"]
    ids = [cell["id"] for cell in cells]
    del cells[ids.index(FIRST_LEFT_OUT) :]
    for cell in cells:
        cell["source"] = re.sub(SOLUTION, "", "".join(cell["source"])).rstrip()
        if cell["id"] == "imports":
            imports = re.sub(r"\n.* import plain", "", cell["source"])
            cell["source"] = f"{imports}\n\nlesson.homework(){exercises_comment(puzzle)}"
    cells.append({"cell_type": "markdown", "id": "hand-in", "metadata": {}, "source": hand_in})
    return notebook


def exercises_comment(puzzle: Puzzle[InputType, Any]) -> str:
    """A comment that tells marking which exercises were set, even if their cells are deleted."""
    names = [part.check_name for part in puzzle.parts if part.check_name]
    if not names:
        return ""
    return f"\n# This homework includes {join_with_and(names)}."


def as_bytes(notebook: Notebook) -> bytes:
    return json.dumps(notebook, indent=1, ensure_ascii=False).encode() + b"\n"
