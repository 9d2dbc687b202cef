"""The student edition: a lesson up to the end of its homework, without the solutions."""

import json
import re
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from puzzlelib.core.errors import InputError
from puzzlelib.core.wording import join_with_and, plural
from puzzlelib_classroom.checker.results import MarkingEnded
from puzzlelib_classroom.homework.cells import (
    EXERCISES_COMMENT,
    FINGERPRINTS_COMMENT,
    GIVEN_COMMENT,
    lesson_functions,
)
from puzzlelib_classroom.homework.hand_ins import GIVEN, HandIn, Notebook, read_notebook
from puzzlelib_classroom.homework.leaks import try_homework
from puzzlelib_classroom.homework.solutions import SOLUTION, first_words, without_solutions
from puzzlelib_classroom.homework.statements import definitions
from puzzlelib_classroom.puzzles import PUZZLES

KERNEL = {"display_name": "Python 3", "language": "python", "name": "python3"}
# The second choice is the start of HAND_IN, so that an edition can be edited and used again.
END_LINE = r"(?im)^\W*(the homework ends here(?! *\w)|when you have finished\W*\n1\. Do not delete)"
HIDDEN_TEST = r"(?i)\s*#+ ?hidden( tests?)?[ #]*(\n|$)"  # otter's first line of such a cell.
SWITCH = "\nlesson.homework()"
OUR_LINES = r"(?m)^(lesson\.homework\(\)|# This homework includes .*|# Keep this line\..*)$"
FIRST_IMPORTS = r"(?m)(^(from|import) puzzlelib([^(\n]*\([^)]*\))?.*\n?)+"
PLAIN_IMPORT = r"(?m)^from puzzlelib\.\w+ import plain$\n?"
# The text of one player of our steps, as it is saved now and before 2.0.0. Its still has no code.
ONE_PLAYER = r"(?s)\A(?!Bug hunt).*(\(pictures of \d+ steps?\)\Z|\(\d+ steps?, checksum \w+\))"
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


def student_edition(path: Path) -> tuple[Notebook, str]:
    """The edition of a lesson, and a text that says what was removed and what is set."""
    notebook = read_lesson(path)
    try:
        cells, changes = cells_to_keep(notebook["cells"])
        given, findings = set_exercises(cells, path.parent)
    except (InputError, MarkingEnded) as error:
        raise InputError(f"{path}: {error}") from None
    notebook["cells"] = [*cells.values(), text_cell(notebook, "hand-in", HAND_IN)]
    notebook["metadata"].pop("widgets", None)  # A saved player holds our code.
    notebook["metadata"].update({"kernelspec": KERNEL, GIVEN: sorted(given)})
    return notebook, f"{path.name}:\n" + "".join(f"  {line}\n" for line in changes + findings)


def set_exercises(cells: dict[str, Any], folder: Path) -> tuple[set[str], list[str]]:
    """Make the cells homework, and try them. Gives their fingerprints, and sentences to print."""
    code_cells = [cell for cell in cells.values() if cell["cell_type"] == "code"]
    first_cell = switch_homework_on(code_cells)
    code = "\n".join(cell["source"] for cell in code_cells)
    given: set[str] = set()
    files, comments, sentences = [], [], []
    for puzzle in [puzzle for puzzle in PUZZLES.values() if puzzle.name in code]:
        found = try_homework(puzzle, cells, folder)
        given |= found.given
        files += [file for file in found.files if file not in files]
        if found.exercises:
            comments.append(EXERCISES_COMMENT.format(puzzle.name) + ", ".join(found.exercises))
            sentences.append(f"Exercises set for {puzzle.name}: {join_with_and(found.exercises)}.")
            for step in puzzle.tasks:
                if step not in found.exercises:
                    sentences += notes_on_unset_step(step, cells, code)
    names = [one.name for cell in cells.values() for one in definitions(cell["source"])]
    hers = [name for name in dict.fromkeys(names) if name not in lesson_functions()]
    if not comments:
        sentences.append("No exercise is set, because no cell has a check.")
    elif first_cell is None:  # Without lesson.homework(), the players would show our solution.
        raise InputError("No line starts with `from puzzlelib import`. Add one to the first cell.")
    else:
        if hers:
            comments.append(GIVEN_COMMENT + ", ".join(hers))
        comments.append(FINGERPRINTS_COMMENT + " ".join(sorted(given)))
        first_cell["source"] = first_cell["source"].replace(SWITCH, "\n".join([SWITCH, *comments]))
    sentences.append("Only the lessons' nine exercises are marked, and none of your own.")
    if hers:
        sentences.append(f"Students will see these functions of yours: {join_with_and(hers)}.")
    if files:
        sentences.append(f"The cells need these files, which we do not copy: {', '.join(files)}.")
    return given, sentences


def notes_on_unset_step(step: str, cells: dict[str, Any], code: str) -> list[str]:
    notes = []
    is_defined = re.search(rf"def {step}\(|\b{step} =", code)
    for name, cell in cells.items():
        if any(one.name == step and one.is_filled_in for one in definitions(cell["source"])):
            notes.append(f"Students will see {step} filled in, in {name}. No cell checks it.")
        elif step in cell["source"] and not is_defined:
            notes.append(f"Please change {name}. It uses {step}, which no cell defines.")
    return notes


def cells_to_keep(all_cells: list[Any]) -> tuple[dict[str, Any], list[str]]:
    """The cells that students get, by names like "cell 4", and a sentence on each removal."""
    cells = {}
    ending = "No line says “The homework ends here.”, so all of it is homework."
    for number, cell in enumerate(all_cells, 1):
        source = cell["source"]
        cells[f"cell {number} ({first_words(source)})"] = cell  # JupyterLab shows no number.
        if cell["cell_type"] != "code" and (end := re.search(END_LINE, source)):
            cell["source"] = source[: end.start()]
            line = first_words(source[end.start() :])
            rest = plural(len(all_cells) - number, "more cell")
            ending = f"Removed cell {number} from “{line}” down, and {rest}."
            break
    sources, changes = without_solutions({name: cell["source"] for name, cell in cells.items()})
    kept = {}
    for (name, cell), source in zip(cells.items(), sources, strict=True):
        metadata = cell.get("metadata", {})
        # nbgrader hides the whole of an answer's cell if it has no markers.
        is_answer = metadata.get("nbgrader", {}).get("solution") and source == cell["source"]
        cell["source"] = source
        if is_answer or any(re.search(SOLUTION, tag) for tag in metadata.get("tags", [])):
            changes.append(f"Removed {name}, which is tagged as a solution.")
        elif cell["cell_type"] == "code" and re.match(HIDDEN_TEST, source):
            changes.append(f"Removed {name}, which is a hidden test.")
        elif source.strip():
            remove_saved_code(cell)
            kept[name] = cell
    return kept, [*changes, ending]


def remove_saved_code(cell: dict[str, Any]) -> None:
    """Any output may show code, unless it is an editor's still. So may a solution's picture."""
    for output in list(cell.get("outputs", [])):
        data = output.get("data", {})
        data.pop("application/vnd.jupyter.widget-view+json", None)
        if found := re.search(ONE_PLAYER, "".join(data.get("text/plain", ""))):
            data["text/plain"] = found[1]  # The rest has the answer.
        else:
            cell["outputs"].remove(output)
    for name in list(cell.get("attachments", {})):
        if not re.search(rf"attachment:{re.escape(name)}(?![\w.-])", unquote(cell["source"])):
            del cell["attachments"][name]


def switch_homework_on(code_cells: list[Any]) -> Any:
    """Put lesson.homework() below the first import of puzzlelib. Gives that cell, or None."""
    for cell in code_cells:
        cell["source"] = re.sub(OUR_LINES, "", cell["source"]).rstrip()
    uses_plain = any("plain" in re.sub(PLAIN_IMPORT, "", cell["source"]) for cell in code_cells)
    for cell in code_cells:
        if imports := re.search(FIRST_IMPORTS, cell["source"]):
            lines = [cell["source"][: imports.end()].rstrip()]
            if not re.search(r"from puzzlelib import .*\blesson\b(?! as)", imports[0]):
                lines.append("from puzzlelib import lesson")
            lines += [SWITCH, cell["source"][imports.end() :]]
            cell["source"] = "\n".join(lines).rstrip()
            if not uses_plain:  # It would invite students to call our solution.
                cell["source"] = re.sub(PLAIN_IMPORT, "", cell["source"])
            return cell
    return None


def text_cell(notebook: Notebook, id: str, text: str) -> dict[str, Any]:
    cell = {"cell_type": "markdown", "metadata": {}, "source": text}
    if notebook["nbformat_minor"] >= 5:  # An older format forbids ids.
        cell["id"] = id
    return cell


def as_bytes(notebook: Notebook) -> bytes:
    return json.dumps(notebook, indent=1, ensure_ascii=False).encode() + b"\n"
