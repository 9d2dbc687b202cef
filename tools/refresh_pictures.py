"""Draw the README's picture of each puzzle again."""

from pathlib import Path

from puzzlelib import duo, entrance, poem
from puzzlelib_classroom.figures.painting import png

DOCS = Path(__file__).parents[1] / "docs"
STEPS = {"poem": (poem, 12), "duo": (duo, 25), "entrance": (entrance, 25)}  # Of the first preset.

if __name__ == "__main__":
    for name, (puzzle, number) in STEPS.items():
        steps = puzzle.trace(*next(iter(puzzle.presets().values())))
        (DOCS / f"{name}.png").write_bytes(png(puzzle.draw(steps[number])))
