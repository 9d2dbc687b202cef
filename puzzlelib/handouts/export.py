"""A walkthrough as one file: an offline page, a GIF or a PDF."""

import io
import json
import sys
from collections.abc import Callable, Iterable, Sequence
from html import escape
from os import PathLike
from pathlib import Path
from string import Template
from typing import Any, BinaryIO

from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure
from PIL import Image
from PIL.ImageColor import getrgb

from puzzlelib.errors import InputError, show
from puzzlelib.handouts.files import whole_files
from puzzlelib.pictures.canvas import COLOURS, GLOW, INK, PAPER, SHADE, png, saving
from puzzlelib.pictures.fonts import FAMILY, family_of, undrawable
from puzzlelib.pictures.frames import draw, scene_shapes
from puzzlelib.player.script import SVG_START, assets, script
from puzzlelib.progress import progress
from puzzlelib.puzzle import Input, Puzzle
from puzzlelib.steps import Step
from puzzlelib.wording import clip


def export(
    puzzle: Puzzle,
    name: str | PathLike[str],
    input: Input | None,
    options: dict[str, Any],
    *,
    force: bool,
    warn: Callable[[str], object] = lambda note: print(note, file=sys.stderr),
) -> Path:
    path = Path(name).expanduser() if isinstance(name, str | PathLike) else Path()
    suffix = path.suffix.lower()
    if suffix not in (".html", ".gif", ".pdf"):
        given = show(path.name or name)
        raise InputError(f"Cannot tell a format from {given}. End the name in .html, .gif or .pdf.")
    inputs = [("Your input", input)] if input else list(puzzle.presets().items())
    shown = inputs if suffix == ".html" else inputs[:1]
    traces = {title: puzzle.steps.record(*x, **options) for title, x in shown}
    steps = next(iter(traces.values()))
    if steps[0].scene is None:
        raise InputError(f"{steps[0].caption} Shorten it, or use solve for the answer alone.")
    words = json.dumps(input, ensure_ascii=False)
    with whole_files([path], force=force) as (file,):
        if suffix == ".html":
            file.write(page(puzzle, traces).encode())
            return path
        slides = (
            draw(puzzle, step, footer=f"{puzzle.title}: step {number} of {len(steps)}")
            for number, step in enumerate(progress(steps, "Drawing"), 1)
        )
        if suffix == ".pdf":
            write_pdf(file, slides, puzzle.title, words)
        else:
            write_gif(file, slides, steps)
    if missing := undrawable(words):
        warn(
            f"No installed font has {clip(' '.join(missing), 30)}, so boxes stand in for them. "
            "Install a font that has them, or export .html."
        )
    return path


def page(puzzle: Puzzle, traces: dict[str, Sequence[Step]]) -> str:
    """The pictures share most of their shapes, so each shape is stored once and numbered."""
    shapes: dict[str, int] = {}
    examples: list[dict[str, Any]] = []
    jobs = []
    for name, steps in traces.items():
        walkthrough, scenes = script(steps)
        examples.append(walkthrough | {"name": name, "pictures": []})
        jobs += [(examples[-1]["pictures"], scene) for scene in scenes]
    for pictures, scene in progress(jobs, "Drawing"):
        pictures.append([shapes.setdefault(s, len(shapes)) for s in scene_shapes(puzzle, scene)])
    lesson = {"examples": examples, "shapes": list(shapes), "frame": SVG_START}
    return Template(assets("page.html")).substitute(
        title=escape(puzzle.title),
        rules=escape(puzzle.examples.RULES),
        origin=escape(puzzle.examples.ORIGIN),
        style=assets("player.css"),
        script=assets("player.js", "page.js"),
        # With no "<" left in it, a poem cannot end the script element that holds it.
        lesson=json.dumps(lesson, separators=(",", ":")).replace("<", "\\u003c"),
    )


def write_pdf(file: BinaryIO, pages: Iterable[Figure], title: str, words: str = "") -> None:
    """No date goes in, so the same pages give the same bytes."""
    # Matplotlib can embed only TrueType fonts as such, and a font for `words` may be another kind.
    fonts = 42 if all(family_of(character) == FAMILY for character in set(words)) else 3
    with saving(fonts), PdfPages(file, metadata={"Title": title, "CreationDate": None}) as pdf:
        for figure in pages:
            pdf.savefig(figure, facecolor=figure.get_facecolor())


def gif_palette() -> Image.Image:
    """Our colours and the blends at their edges. One palette for all frames, so none flickers."""
    blends = dict.fromkeys(
        tuple(
            round(x + (y - x) * i / parts) for x, y in zip(getrgb(c), getrgb(ground), strict=True)
        )
        for ground, parts in ((PAPER, 10), (GLOW, 5), (INK, 4))
        for c in COLOURS
        for i in range(parts + 1)
    )
    palette = Image.new("P", (1, 1))
    palette.putpalette([value for colour in (getrgb(SHADE), *blends) for value in colour])
    return palette


def write_gif(file: BinaryIO, slides: Iterable[Figure], steps: Sequence[Step]) -> None:
    palette = gif_palette()
    images = (Image.open(io.BytesIO(png(slide))).convert("RGB") for slide in slides)
    frames = (image.quantize(palette=palette, dither=Image.Dither.NONE) for image in images)
    times = [800 + 20 * len(step.caption) for step in steps]  # Milliseconds, to read the caption.
    times[-1] += 2500
    next(frames).save(file, "GIF", save_all=True, append_images=frames, duration=times, loop=0)
