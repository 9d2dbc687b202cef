"""A walkthrough as one file: an offline page, a GIF or a PDF."""

import json
import sys
from collections.abc import Callable, Mapping, Sequence
from html import escape
from itertools import chain
from os import PathLike
from pathlib import Path
from string import Template
from typing import Any, BinaryIO

from puzzlelib.core.errors import InputError, quote
from puzzlelib.core.wording import shorten
from puzzlelib_classroom.files import write_whole
from puzzlelib_classroom.model.mode import MODE
from puzzlelib_classroom.model.puzzle import Puzzle
from puzzlelib_classroom.model.rules import rules_in
from puzzlelib_classroom.model.steps import Options, SceneType, Step
from puzzlelib_classroom.model.walkthrough import Walkthrough, opening_example, walk_through
from puzzlelib_classroom.player.data import SCRIPTS, STYLES, player_data, read_files
from puzzlelib_classroom.progress import with_progress

FRAME_MILLISECONDS = 800
CHARACTER_MILLISECONDS = 20
FINAL_PAUSE_MILLISECONDS = 2500


def print_warning(text: str) -> None:
    print(text, file=sys.stderr)


def export(
    puzzle: Puzzle,
    name: str | PathLike[str],
    input: Any,
    options: Options,
    *,
    force: bool,
    code: bool = True,
    practice: bool = False,
    warn: Callable[[str], object] = print_warning,
) -> Path:
    """Save the input's walkthrough, in the format that the end of `name` asks for.

    With no input, a GIF or a PDF shows the opening example, and a page adds each preset that is
    not upsetting. `practice` is only for a page.
    """
    path = checked_path(name)
    suffix = path.suffix.lower()
    presets = {} if input else puzzle.presets(include_upsetting=False)
    first = walk_through(
        puzzle, input or opening_example(puzzle, presets.values(), options), options
    )
    steps = first.steps
    if steps[0].scene is None:
        raise InputError(f"{steps[0].caption} Shorten it, or use solve for the answer alone.")
    code = code and not MODE.is_homework
    own_rules = [rule.explanation(options, code) for rule in rules_in(options).values()]
    with write_whole(path, force=force) as file:
        if suffix == ".html":
            titles = [title for title, preset in presets.items() if preset == first.input]
            walkthroughs = {titles[0] if titles else "Your input": first}
            for title, preset in presets.items():
                if title not in walkthroughs:  # A split is only for the first input.
                    walkthroughs[title] = walk_through(puzzle, preset, rules_in(options))
            file.write(web_page(puzzle, own_rules, walkthroughs, code, practice).encode())
        else:
            write_slides(file, suffix, puzzle, own_rules, steps, warn)
    return path


def checked_path(name: object) -> Path:
    """The name as a path, if it ends in a format that we can write."""
    if isinstance(name, str | PathLike):
        path = Path(name).expanduser()
        if path.suffix.lower() in (".html", ".gif", ".pdf"):
            return path
        if path.name:
            name = path.name  # The message leaves out the folder.
    raise InputError(
        f"Cannot tell a format from {quote(name)}. End the name in .html, .gif or .pdf."
    )


def write_slides(
    file: BinaryIO,
    suffix: str,
    puzzle: Puzzle,
    own_rules: list[str],
    steps: Sequence[Step[SceneType]],
    warn: Callable[[str], object],
) -> None:
    """Write a GIF or a PDF, with a slide for each of the user's rules, and then for each step."""
    try:  # These imports are slow, and a page does not need them.
        from puzzlelib_classroom.export.slides import write_gif, write_pdf
        from puzzlelib_classroom.figures.painting import figure_of, slide_of_text, undrawable
    except ModuleNotFoundError as error:  # The site downloads matplotlib, and that can fail.
        raise InputError(
            f"A {suffix} file needs {error.name}, which could not be loaded. "
            "End the name in .html, or wait a minute and try again."
        ) from None

    characters = f"{steps[0].caption} {steps[0].scene} {own_rules}"  # All that the user typed.
    step_slides = (
        figure_of(step, puzzle.draw, footer=f"{puzzle.title}: step {number} of {len(steps)}")
        for number, step in enumerate(with_progress(steps, "Drawing"), 1)
    )
    slides = chain(map(slide_of_text, own_rules), step_slides)
    if suffix == ".pdf":
        write_pdf(file, slides, puzzle.title, characters)
    else:
        write_gif(file, slides, frame_milliseconds([*map(Step, own_rules), *steps]))
    missing = undrawable(characters)
    if missing:
        warn(
            f"We found no font for {shorten(' '.join(missing), 30)}, so boxes stand in for "
            "them. Export .html to show them."
        )


def frame_milliseconds(steps: Sequence[Step[Any]]) -> list[int]:
    """How long a GIF shows each step: long enough to read its caption."""
    times = [FRAME_MILLISECONDS + CHARACTER_MILLISECONDS * len(step.caption) for step in steps]
    times[-1] += FINAL_PAUSE_MILLISECONDS
    return times


def web_page(
    puzzle: Puzzle,
    own_rules: list[str],
    walkthroughs: Mapping[str, Walkthrough],
    code: bool,
    practice: bool,
) -> str:
    """The offline page: the player, and an example for each named walkthrough, in one file."""
    examples = []
    for name, walkthrough in walkthroughs.items():
        example = player_data(walkthrough, puzzle.draw, with_source=code)
        example["name"] = name
        examples.append(example)
    lesson = json.dumps({"examples": examples, "practice": practice}, separators=(",", ":"))
    return Template(read_files("page.html")).substitute(
        title=escape(puzzle.title),
        rules="".join(f"<p>{escape(rule)}</p>" for rule in puzzle.examples.rules),
        own_rules="".join(f"<pre>{escape(rule)}</pre>" for rule in own_rules),
        origin=escape(puzzle.examples.origin),
        style=read_files(*STYLES),
        script=read_files(*SCRIPTS, "page.js"),
        lesson=lesson.replace("<", "\\u003c"),  # Or "</script>" in a poem would end the data.
    )
