"""Draw the README's picture of each puzzle again, and its chart."""

from base64 import b64decode
from pathlib import Path

import nbformat

from puzzlelib import duo, entrance, poem
from puzzlelib_classroom.figures.painting import png

DOCS = Path(__file__).parents[1] / "docs"
STEPS = {"poem": (poem, 12), "duo": (duo, 25), "entrance": (entrance, 25)}  # Of the first preset.

if __name__ == "__main__":
    for name, (puzzle, number) in STEPS.items():
        steps = puzzle.trace(*next(iter(puzzle.presets().values())))
        (DOCS / f"{name}.png").write_bytes(png(puzzle.draw(steps[number])))
    lesson = nbformat.read(DOCS.parent / "notebooks/01_uno_duo.ipynb", as_version=4)
    (cell,) = [cell for cell in lesson.cells if cell.id == "how-often"]
    (DOCS / "how-often.png").write_bytes(b64decode(cell.outputs[-1].data["image/png"]))
