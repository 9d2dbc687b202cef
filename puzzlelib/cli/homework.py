"""`puzzlelib homework`: a lesson up to the end of its exercises, without the folded solutions."""

import json
import re
from pathlib import Path
from typing import Any

from puzzlelib.core.contract import In, Puzzle
from puzzlelib.core.errors import InputError, show
from puzzlelib.core.wording import listing
from puzzlelib.paper.files import lesson_file, whole_files

FIRST_LEFT_OUT = "hunt-text"  # A cell's id.
SOLUTION = r"(?s)<details><summary>A solution</summary>.*?</details>\n*"
HAND_IN = (
    "## When you have finished\n\nPress Ctrl+S to save. Then give this file to your teacher. "
    "Keep the lines that check your functions."
)


def homework(puzzle: Puzzle[In, Any], name: str, force: bool) -> Path:
    path = Path(name).expanduser()
    if path.suffix != ".ipynb":
        raise InputError(f"{show(name)} is not a notebook's name. End it in .ipynb.")
    notebook = json.loads(lesson_file(puzzle.kit().notebook).read_text("utf-8"))
    cells = notebook["cells"]
    del cells[[cell["id"] for cell in cells].index(FIRST_LEFT_OUT) :]
    for cell in cells:
        cell["source"] = re.sub(SOLUTION, "", "".join(cell["source"])).rstrip()
        if cell["id"] == "imports":
            imports = re.sub(r"\n.* import plain", "", cell["source"])
            cell["source"] = f"{imports}\n\nlesson.homework(){steps_note(puzzle)}"
    cells.append({"cell_type": "markdown", "id": "hand-in", "metadata": {}, "source": HAND_IN})
    with whole_files([path], force=force) as (file,):
        file.write(json.dumps(notebook, indent=1, ensure_ascii=False).encode() + b"\n")
    return path


def steps_note(puzzle: Puzzle[In, Any]) -> str:
    """Marking finds these names, so it knows of a step even if the student deletes its cell."""
    names = [part.known_by for part in puzzle.kit().parts if part.known_by]
    return f"\n# This homework includes {listing(names)}." if names else ""
