"""From steps to figures, and from figures to the SVG that the player shows."""

import io
import re
from typing import Any

from matplotlib.backends.backend_svg import FigureCanvasSVG
from matplotlib.figure import Figure

from puzzlelib.errors import InputError, show
from puzzlelib.pictures.canvas import HEIGHT, SHADE, WIDTH, Canvas, Picture, saving
from puzzlelib.pictures.fonts import wrap
from puzzlelib.puzzle import Puzzle
from puzzlelib.steps import Step


def draw(puzzle: Puzzle, step: Step, footer: str = "") -> Picture:
    """A step's picture. With a `footer`, the caption and the footer are set beneath it."""
    if not isinstance(step, Step) or not isinstance(step.scene, puzzle.steps.Scene | None):
        raise InputError(f"step: {show(step)} is not a step. Take one from {puzzle.name}.trace.")
    if step.scene is None:
        canvas = Canvas(height=90)
        canvas.paragraph(WIDTH / 2, 32, step.caption, WIDTH - 40, 20)
    else:
        canvas = Canvas(height=WIDTH * 9 / 16 if footer else HEIGHT)  # A slide's shape.
        puzzle.drawing.draw(canvas, step.scene)
    if footer:
        canvas.box(6, HEIGHT + 4, WIDTH - 12, 94, 10, fill=SHADE)
        top = HEIGHT + 51 - 14 * (len(list(wrap(step.caption, WIDTH - 40, 22))) - 1)
        canvas.paragraph(20, top, step.caption, WIDTH - 40, 22, align="left", tag="caption")
        canvas.text(WIDTH - 12, HEIGHT + 112, footer, 14, align="right")
    canvas.figure.summary = step.caption
    return canvas.figure


def shapes(figure: Figure) -> list[str]:
    """A picture's SVG elements, without the ids and page-wide style that would leak into a page."""
    with saving(), io.StringIO() as file:
        FigureCanvasSVG(figure).print_svg(file)
        svg = file.getvalue()
    found = re.findall(r"(<(?:path|text) [^>]*>)([^<]*</text>)?", svg)
    return [tidy(tag) + content for tag, content in found]


def tidy(tag: str) -> str:
    tag = re.sub(r' transform="rotate\(-?0 [^"]*"', "", tag)
    return re.sub(r"(\.\d)\d+", r"\1", " ".join(tag.split()))


def scene_shapes(puzzle: Puzzle, scene: Any) -> list[str]:
    return shapes(draw(puzzle, Step("", scene)))
