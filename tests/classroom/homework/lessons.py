"""A lesson, as a teacher changes it."""

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell

from puzzlelib_classroom.puzzles import PUZZLES
from tests.samples import ROOT

FITS = "def my_fits(card, top):\n    return sum(a == b for a, b in zip(card, top)) == 2\n"
STEP_2 = ["pile-text", "leftmost", "pile-example", "your-pile", "pile-hints"]
BUG_HUNT = ["hunt-text", "hunt", "hunt-answer"]


def text(source, **more):
    return new_markdown_cell(source, **more)


def code(source, **more):
    return new_code_cell(source, **more)


def edited(path, *added, name="duo", without=(), **sources):
    """Save our lesson with changes. `added` goes above the line that ends the homework."""
    notebook = nbformat.read(ROOT / "notebooks" / PUZZLES[name].notebook, 4)
    end = [cell.id for cell in notebook.cells].index("homework-end")
    notebook.cells[end:end] = added
    notebook.cells = [cell for cell in notebook.cells if cell.id not in without]
    for number, cell in enumerate(notebook.cells):
        cell.source = sources.get(cell.id.replace("-", "_"), cell.source)
        cell.id = f"hers-{number}"  # As after cut and paste.
    nbformat.write(notebook, path)
    return path
