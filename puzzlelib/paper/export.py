"""A walkthrough as one file: an offline page, a GIF or a PDF."""

import sys
from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import BinaryIO

from puzzlelib.core.contract import In, Options, Presets, Puzzle, Scene
from puzzlelib.core.errors import InputError, show
from puzzlelib.core.progress import Tell, counted, quiet
from puzzlelib.core.shapes import Canvas
from puzzlelib.core.steps import Step
from puzzlelib.core.wording import clip
from puzzlelib.paper.files import whole_files
from puzzlelib.paper.page import page


def export(
    puzzle: Puzzle[In, Scene],
    name: str | PathLike[str],
    input: In | None,
    options: Options,
    *,
    force: bool,
    code: bool = True,
    practice: bool = False,
    tell: Tell = quiet,
    warn: Tell = lambda note: print(note, file=sys.stderr),
) -> Path:
    path = Path(name).expanduser() if isinstance(name, str | PathLike) else Path()
    suffix, record = path.suffix.lower(), puzzle.kit().record
    if suffix not in (".html", ".gif", ".pdf"):
        given = show(path.name or name)
        raise InputError(f"Cannot tell a format from {given}. End the name in .html, .gif or .pdf.")
    inputs = {"Your input": input} if input else Presets(puzzle, dark=False)
    (title, first), *others = inputs.items()
    steps = tuple(record(first, options))  # The options are for the input that is shown first.
    if steps[0].scene is None:
        raise InputError(f"{steps[0].caption} Shorten it, or use solve for the answer alone.")
    with whole_files([path], force=force) as (file,):
        if suffix == ".html":
            traces = {title: steps} | {title: tuple(record(other, {})) for title, other in others}
            file.write(page(puzzle, traces, code, practice).encode())
        elif missing := write_slides(file, suffix, puzzle, steps, tell):
            warn(
                f"No installed font has {clip(' '.join(missing), 30)}, so boxes stand in for them. "
                "Install a font that has them, or export .html."
            )
    return path


def write_slides(
    file: BinaryIO, suffix: str, puzzle: Puzzle[In, Scene], steps: Sequence[Step[Scene]], tell: Tell
) -> list[str]:
    """Gives the characters that could not be drawn. A page needs none of these slow imports."""
    try:
        from puzzlelib.paper.figures import figure_of
        from puzzlelib.paper.fonts import undrawable
        from puzzlelib.paper.slides import write_gif, write_pdf
    except ModuleNotFoundError as error:  # The site downloads matplotlib, and that can fail.
        raise InputError(
            f"A {suffix} file needs {error.name}, which could not be loaded. "
            "End the name in .html, or wait a minute and try again."
        ) from None

    draw, everything = puzzle.kit().draw, set[str]()
    for step in steps:
        if step.scene is not None:
            draw(canvas := Canvas(), step.scene)
            everything.update(
                step.caption, *(s.text for g in canvas.groups for s in g.piece.shapes)
            )
    slides = (
        figure_of(step, draw, footer=f"{puzzle.title}: step {number} of {len(steps)}")
        for number, step in enumerate(counted(steps, "Drawing", tell), 1)
    )
    if suffix == ".pdf":
        write_pdf(file, slides, puzzle.title, "".join(everything))
    else:  # Each frame stays long enough to read its caption.
        write_gif(
            file, slides, (800 + 20 * len(s.caption) + 2500 * (s is steps[-1]) for s in steps)
        )
    return undrawable("".join(everything))
