"""The student edition: a lesson up to the end of its homework, without the solutions."""

import json
import re
from itertools import product
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from puzzlelib.classroom.homework.cells import EXERCISES_COMMENT, GIVEN_COMMENT
from puzzlelib.classroom.homework.hand_ins import HandIn, Notebook, read_notebook
from puzzlelib.classroom.homework.leaks import exercises_set
from puzzlelib.classroom.model.puzzle import Puzzle
from puzzlelib.core.errors import InputError
from puzzlelib.core.wording import join_with_and, plural, shorten

# The second choice is the start of HAND_IN, so that an edition can be edited and used again.
END_LINE = r"(?im)^\W*(the homework ends here(?! *\w)|when you have finished\W*\n1\. Do not delete)"
BLOCK_START = r"(?is)<details[^>]*>\s*<summary[^>]*>(.*?)(</summary|$)"
OUR_LINES = r"(?m)^(lesson\.homework\(\)|# This homework includes .*|# Keep this line\..*)$"
FIRST_IMPORTS = r"(?m)(^(from|import) puzzlelib([^(\n]*\([^)]*\))?.*\n?)+"
PLAIN_IMPORT = r"(?m)^from puzzlelib\.\w+ import plain$\n?"
EDITOR_HEADING = r"\(\d+ steps?, checksum \w+\)"  # See Editor.__repr__. Its still has no code.
HAND_IN = """## When you have finished

1. Do not delete the lines that check your functions.
2. Choose *Kernel > Restart Kernel and Run All Cells*. Read your reports.
3. Choose *File > Save Notebook*.
4. Choose *File > Download*. You get a file whose name ends in `.ipynb`.
5. Put your name at the start of the file's name.
6. Give that file to your teacher. Until then, your teacher cannot see your work."""


def read_lesson(path: Path) -> Notebook:
    try:
        return read_notebook(HandIn(path.name, path, "notebook"))
    except (InputError, OSError) as error:
        raise InputError(f"Cannot read {path}. {error}") from None


def student_edition(path: Path, puzzles: list[Puzzle]) -> tuple[Notebook, str]:
    """The edition of a lesson, and a text that says what was removed and what is set."""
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
            for step, (name, cell) in product(puzzle.tasks, cells.items()):
                if step in cell["source"] and f"def {step}(" not in code:
                    changes.append(f"Please change {name}. It uses {step}, which no cell defines.")
    if not comments:
        changes.append("No exercise is set, because no cell has a check.")
    elif others:  # Or marking would take them for the student's own attempts.
        comments.append(GIVEN_COMMENT + ", ".join(others))
    switch_homework_on(code_cells, comments, uses_plain="plain" in re.sub(PLAIN_IMPORT, "", code))
    notebook["cells"] = [*cells.values(), text_cell(notebook, "hand-in", HAND_IN)]
    notebook["metadata"].pop("widgets", None)  # A saved player holds our code.
    return notebook, f"{path.name}:\n" + "".join(f"  {change}\n" for change in changes)


def cells_to_keep(cells: list[Any]) -> tuple[dict[str, Any], list[str]]:
    """The cells that students get, by names like "cell 4", and a sentence on each removal."""
    kept = {}
    changes = []
    for number, cell in enumerate(cells, 1):
        source = cell["source"]
        name = f"cell {number} ({first_words(source)})"  # JupyterLab does not show its number.
        end = re.search(END_LINE, source) if cell["cell_type"] != "code" else None
        cell["source"], titles = without_solutions(source[: end.start()] if end else source)
        changes += [f"Removed the block “{title}” from cell {number}." for title in titles]
        if any("solution" in tag.lower() for tag in cell.get("metadata", {}).get("tags", [])):
            changes.append(f"Removed {name}, which is tagged as a solution.")
        elif cell["source"].strip():
            remove_saved_code(cell)
            kept[name] = cell
        if end:
            line = first_words(source[end.start() :])
            rest = plural(len(cells) - number, "more cell")
            return kept, [*changes, f"Removed cell {number} from “{line}” down, and {rest}."]
    return kept, [*changes, "No line says “The homework ends here.”, so all of it is homework."]


def first_words(text: str) -> str:
    return shorten(" ".join(re.sub(r"<[^<>\n]*>|\*\*", " ", text).split()), 50)


def without_solutions(text: str) -> tuple[str, list[str]]:
    """The text without each <details> block that is called a solution, and those blocks' titles."""
    kept = ""
    titles = []
    depth = 0  # Blocks can be nested. This is how many are open, counting from a solution's.
    for piece in re.split(r"(?i)(?=<details)|(?<=</details>)", text):
        start = re.match(BLOCK_START, piece)
        if depth and piece.lower().startswith("<details"):
            depth += 1
        elif start and "solution" in start[1].lower():
            titles.append(first_words(start[1]))
            depth = 1
        if depth == 0:
            kept += piece
        elif piece.lower().endswith("</details>"):
            depth -= 1
    return kept, titles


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
    if comments:  # Without lesson.homework(), the players would show our solution.
        raise InputError("No line starts with `from puzzlelib import`. Add one to the first cell.")


def text_cell(notebook: Notebook, id: str, text: str) -> dict[str, Any]:
    cell = {"cell_type": "markdown", "metadata": {}, "source": text}
    if notebook["nbformat_minor"] >= 5:  # An older format forbids ids.
        cell["id"] = id
    return cell


def as_bytes(notebook: Notebook) -> bytes:
    return json.dumps(notebook, indent=1, ensure_ascii=False).encode() + b"\n"
