"""A walkthrough as one file: an offline page, a GIF or a PDF."""

import sys
from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import BinaryIO

from puzzlelib.classroom.export.files import write_all_or_none
from puzzlelib.classroom.export.web_page import page
from puzzlelib.classroom.model.contract import Presets, Puzzle
from puzzlelib.classroom.model.generics import InputType, Options, SceneType
from puzzlelib.classroom.model.shapes import Canvas
from puzzlelib.classroom.model.steps import Step
from puzzlelib.classroom.progress import ShowProgress, ignore_progress, with_progress
from puzzlelib.core.errors import InputError, quote
from puzzlelib.core.wording import shorten


def export(
    puzzle: Puzzle[InputType, SceneType],
    name: str | PathLike[str],
    input: InputType | None,
    options: Options,
    *,
    force: bool,
    code: bool = True,
    practice: bool = False,
    show_progress: ShowProgress = ignore_progress,
    warn: ShowProgress = lambda note: print(note, file=sys.stderr),
) -> Path:
    path = Path(name).expanduser() if isinstance(name, str | PathLike) else Path()
    suffix, record = path.suffix.lower(), puzzle.kit().record
    if suffix not in (".html", ".gif", ".pdf"):
        given = quote(path.name or name)
        raise InputError(f"Cannot tell a format from {given}. End the name in .html, .gif or .pdf.")
    inputs = {"Your input": input} if input else Presets(puzzle, dark=False)
    (title, first), *others = inputs.items()
    steps = tuple(record(first, options))  # The options are for the input that is shown first.
    if steps[0].scene is None:
        raise InputError(f"{steps[0].caption} Shorten it, or use solve for the answer alone.")
    with write_all_or_none([path], force=force) as (file,):
        if suffix == ".html":
            traces = {title: steps} | {title: tuple(record(other, {})) for title, other in others}
            file.write(page(puzzle, traces, code, practice).encode())
        elif missing := write_slides(file, suffix, puzzle, steps, show_progress):
            warn(
                f"No installed font has {shorten(' '.join(missing), 30)}, so boxes stand in for "
                "them. Install a font that has them, or export .html."
            )
    return path


def write_slides(
    file: BinaryIO,
    suffix: str,
    puzzle: Puzzle[InputType, SceneType],
    steps: Sequence[Step[SceneType]],
    show_progress: ShowProgress,
) -> list[str]:
    """Gives the characters that could not be drawn. A page needs none of these slow imports."""
    try:
        from puzzlelib.classroom.export.slides import write_gif, write_pdf
        from puzzlelib.classroom.figures.fonts import undrawable
        from puzzlelib.classroom.figures.painting import figure_of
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
        for number, step in enumerate(with_progress(steps, "Drawing", show_progress), 1)
    )
    if suffix == ".pdf":
        write_pdf(file, slides, puzzle.title, "".join(everything))
    else:  # Each frame stays long enough to read its caption.
        write_gif(
            file, slides, (800 + 20 * len(s.caption) + 2500 * (s is steps[-1]) for s in steps)
        )
    return undrawable("".join(everything))
