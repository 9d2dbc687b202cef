"""The student edition: a lesson up to the end of its homework, without the solutions."""

import json
import re
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from puzzlelib.classroom.homework.cells import EXERCISES_COMMENT, GIVEN_COMMENT
from puzzlelib.classroom.homework.hand_ins import HandIn, Notebook, read_notebook
from puzzlelib.classroom.homework.leaks import describe_cell, exercises_set
from puzzlelib.classroom.model.contract import Puzzle
from puzzlelib.core.errors import InputError
from puzzlelib.core.wording import join_with_and, plural

# The second choice is the start of HAND_IN, so that an edition can be edited and used again.
END_LINE = r"(?im)^\W*(the homework ends here|when you have finished\W*\n1\. Do not delete)"
SOLUTION_START = r"(?is)<details[^>]*>\s*<summary((?!</summary).)*solution"
OUR_LINES = r"(?m)^(lesson\.homework\(\)|# This homework includes .*|# Keep this line\..*)$"
FIRST_IMPORTS = r"(?m)(^(from|import) puzzlelib([^(\n]*\([^)]*\))?.*\n?)+"
PLAIN_IMPORT = r"(?m)^from puzzlelib\.\w+ import plain$\n?"
EDITOR_HEADING = r"\(\d+ steps?, checksum \w+\)"  # See Editor.__repr__. Its still has no code.
HAND_IN = (
    "## When you have finished\n\n"
    "1. Do not delete the lines that check your functions.\n"
    "2. Choose *Kernel > Restart Kernel and Run All Cells*. Read your reports.\n"
    "3. Press Ctrl+S to save. Then give this file to your teacher."
)


def read_lesson(path: Path) -> Notebook:
    try:
        return read_notebook(HandIn(path.name, path, "notebook"))
    except (InputError, OSError) as error:
        raise InputError(f"Cannot read {path}. {error}") from None


def student_edition(
    path: Path, puzzles: list[Puzzle[Any, Any]], hand_in: str = HAND_IN
) -> tuple[Notebook, str]:
    """The edition of a lesson, and a text that says what was removed and what is set.

    `hand_in` is the text of the last cell, which says how to hand the homework in.
    """
    notebook = read_lesson(path)
    cells, changes = cells_to_keep(notebook["cells"])
    code_cells = [cell for cell in cells.values() if cell["cell_type"] == "code"]
    code = "\n".join(cell["source"] for cell in code_cells)
    others = re.findall(r"(?m)^(?:def|class) (\w+)", code)
    comments = []
    for puzzle in puzzles:
        try:
            names = exercises_set(puzzle, cells)
        except InputError as error:
            raise InputError(f"{path}: {error}") from None
        if names:
            others = [name for name in others if name not in names]
            comments.append(EXERCISES_COMMENT.format(puzzle.name) + ", ".join(names))
            changes.append(f"Exercises set for {puzzle.name}: {join_with_and(names)}.")
    if not comments:
        changes.append("No exercise is set, because no cell has a check.")
    elif others:  # Or marking would take them for the student's own attempts.
        comments.append(GIVEN_COMMENT + ", ".join(others))
    switch_homework_on(code_cells, comments, uses_plain="plain" in re.sub(PLAIN_IMPORT, "", code))
    notebook["cells"] = [*cells.values(), text_cell(notebook, "hand-in", hand_in)]
    notebook["metadata"].pop("widgets", None)  # A saved player holds our code.
    return notebook, f"{path.name}:\n" + "".join(f"  {change}\n" for change in changes)


def cells_to_keep(cells: list[Any]) -> tuple[dict[str, Any], list[str]]:
    """The cells that students get, by names like "cell 4", and a sentence on each removal."""
    kept = {}
    changes = []
    for number, cell in enumerate(cells, 1):
        name = describe_cell(number, cell["source"])
        end = re.search(END_LINE, cell["source"]) if cell["cell_type"] != "code" else None
        whole = cell["source"][: end.start()] if end else cell["source"]
        if any("solution" in tag.lower() for tag in cell.get("metadata", {}).get("tags", [])):
            changes.append(f"Removed {name}, which is tagged as a solution.")
        else:
            cell["source"] = without_solutions(whole)
            if cell["source"] != whole:
                changes.append(f"Removed the solution in {name}.")
            if cell["source"].strip():
                remove_saved_code(cell)
                kept[name] = cell
        if end:
            rest = plural(len(cells) - number, "cell")
            changes.append(f"The homework ends in cell {number}. Removed the {rest} below it.")
            break
    return kept, changes


def without_solutions(text: str) -> str:
    """The text without each <details> block that is called a solution. Blocks can be nested."""
    kept = ""
    depth = 0  # How many blocks are open, counting from a solution's.
    for piece in re.split(r"(?i)(?=<details)|(?<=</details>)", text):
        if re.match(SOLUTION_START, piece) or (depth and piece.lower().startswith("<details")):
            depth += 1
        if depth == 0:
            kept += piece
        elif piece.lower().endswith("</details>"):
            depth -= 1
    return kept


def remove_saved_code(cell: dict[str, Any]) -> None:
    """Any output may show code, unless it is an editor's still. So may a solution's picture."""
    for output in list(cell.get("outputs", [])):
        data = output.get("data", {})
        data.pop("application/vnd.jupyter.widget-view+json", None)
        if not re.search(EDITOR_HEADING, "".join(data.get("text/plain", ""))):
            cell["outputs"].remove(output)
    for name in list(cell.get("attachments", {})):
        if name not in unquote(cell["source"]):
            del cell["attachments"][name]


def switch_homework_on(code_cells: list[Any], comments: list[str], uses_plain: bool) -> None:
    """Put lesson.homework() and the comments below the first import of puzzlelib."""
    for cell in code_cells:
        cell["source"] = re.sub(OUR_LINES, "", cell["source"]).rstrip()
    for cell in code_cells:
        if imports := re.search(FIRST_IMPORTS, cell["source"]):
            lines = [cell["source"][: imports.end()].rstrip()]
            if not re.search(r"from puzzlelib import .*\blesson\b(?! as)", imports[0]):
                lines.append("from puzzlelib import lesson")
            lines += ["", "lesson.homework()", *comments, cell["source"][imports.end() :]]
            cell["source"] = "\n".join(lines).rstrip()
            if not uses_plain:  # It would invite students to call our solution.
                cell["source"] = re.sub(PLAIN_IMPORT, "", cell["source"])
            return


def text_cell(notebook: Notebook, id: str, text: str) -> dict[str, Any]:
    cell = {"cell_type": "markdown", "metadata": {}, "source": text}
    if notebook["nbformat_minor"] >= 5:  # An older format forbids ids.
        cell["id"] = id
    return cell


def as_bytes(notebook: Notebook) -> bytes:
    return json.dumps(notebook, indent=1, ensure_ascii=False).encode() + b"\n"
