"""What a browser is sent: the player's files, and the steps in the form that player.js reads.

Pictures have most things in common, so each group, piece and source is sent once, in a list.
A picture is a list of numbers, which are places in the list of groups.
"""

import json
from collections.abc import Hashable
from functools import cache
from pathlib import Path
from typing import Any
from zlib import crc32

from puzzlelib_classroom.figures.svg import elements
from puzzlelib_classroom.model.shapes import HEIGHT, WIDTH, Canvas, Draw, Group, Piece
from puzzlelib_classroom.model.steps import Step
from puzzlelib_classroom.model.walkthrough import Walkthrough

# These are joined into one script, so each can use the others' names with no `import`.
SCRIPTS = (
    "markup.js",
    "keys.js",
    "picture.js",
    "source.js",
    "practice.js",
    "rules.js",
    "player.js",
)
STYLES = ("player.css", "editor.css", "screens.css")  # A later rule overrides an earlier one.


def read_files(*names: str) -> str:
    """Files of this folder, joined."""
    return "\n".join(Path(__file__).with_name(name).read_text("utf-8") for name in names)


class Numbering(dict[Any, int]):
    """`numbering[thing]` is the thing's number. A new thing gets the next number, from 0."""

    def __missing__(self, thing: Hashable) -> int:
        number = len(self)
        self[thing] = number
        return number


def player_data(
    walkthrough: Walkthrough, draw: Draw, *, with_source: bool = True, width: float = WIDTH
) -> dict[str, Any]:
    """A whole walkthrough, questions included."""
    sources = Numbering()
    groups = Numbering()
    pieces = Numbering()
    canvases = []

    @cache
    def number_of_piece(piece: Piece) -> int:
        return pieces[elements(piece.shapes), piece.width, piece.height]

    @cache
    def number_of_group(group: Group) -> int:
        piece, x, y, key, origin, choice = group
        return groups[number_of_piece(piece), round(x, 1), round(y, 1), key, origin, choice]

    def picture_of(scene: object) -> int:
        canvas = Canvas(width)
        if scene is not None:
            draw(canvas, scene)
        canvases.append(canvas)
        return len(canvases) - 1

    def entry_of(step: Step[Any]) -> dict[str, Any]:
        entry: dict[str, Any] = {"caption": step.caption, "picture": picture_of(step.scene)}
        if with_source:
            entry["source"] = sources[step.source]
            entry["line"] = step.line
        if step.spoiler:
            entry["spoiler"] = step.spoiler
        if step.printed:
            entry["printed"] = step.printed
        if step.wrong:
            entry["wrong"] = step.wrong
        if walkthrough.puzzle_steps:
            entry["decisions"] = {name: str(value) for name, value in step.decisions.items()}
        if step.question:
            entry["question"] = {
                "prompt": step.question.prompt,
                "choices": [vars(choice) for choice in step.question.choices],
                "picture": picture_of(step.question.scene),
            }
        return entry

    entries = [entry_of(step) for step in walkthrough.steps]
    puzzle_entries = [entry_of(step) for step in walkthrough.puzzle_steps]
    pictures = [list(map(number_of_group, canvas.groups)) for canvas in canvases]
    return {
        "steps": entries,
        "puzzleSteps": puzzle_entries,
        "bothAnswers": walkthrough.both_answers,
        "answersDiffer": walkthrough.answers_differ,
        "sources": list(sources),
        "drawing": {
            "width": width,
            "height": HEIGHT,
            "panelLeft": max(canvas.panel_left for canvas in canvases),
            "pictures": pictures,
            "groups": list(groups),
            "pieces": list(pieces),
        },
    }


def checksum(values: object, name: str) -> str:
    """A line that changes if any of the values does. nbval sees only text.

    The name comes last, because nbval shows only a few characters before a difference.
    """
    as_floats = json.loads(json.dumps(values), parse_int=float)  # A piece may hold 52 or 52.0.
    return f"checksum {crc32(json.dumps(as_floats).encode()):08x} ({name})"


def checksum_of_picture(step: Step[Any], draw: Draw) -> str:
    only_the_picture = Walkthrough((), {}, (Step("", step.scene),))
    return checksum(player_data(only_the_picture, draw)["drawing"], "picture")
