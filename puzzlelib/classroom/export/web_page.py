"""The offline page: the player and its walkthroughs in one file."""

import json
from collections.abc import Mapping, Sequence
from html import escape
from string import Template

from puzzlelib.classroom.model.contract import Puzzle
from puzzlelib.classroom.model.generics import InputType, SceneType
from puzzlelib.classroom.model.steps import Step
from puzzlelib.classroom.player.data import player_data
from puzzlelib.classroom.player.files import SCRIPTS, STYLES, read_files


def web_page(
    puzzle: Puzzle[InputType, SceneType],
    walkthroughs: Mapping[str, Sequence[Step[SceneType]]],
    code: bool,
    practice: bool,
) -> str:
    """The page's HTML, with an example for each named walkthrough."""
    kit = puzzle.kit()
    examples = []
    for name, steps in walkthroughs.items():
        example = player_data(steps, kit.draw, with_source=code)
        example["name"] = name
        examples.append(example)
    lesson = json.dumps({"examples": examples, "practice": practice}, separators=(",", ":"))
    return Template(read_files("page.html")).substitute(
        title=escape(puzzle.title),
        rules="".join(f"<p>{escape(rule)}</p>" for rule in kit.examples.rules),
        origin=escape(kit.examples.origin),
        style=read_files(*STYLES),
        script=read_files(*SCRIPTS, "page.js"),
        lesson=lesson.replace("<", "\\u003c"),  # Or "</script>" in a poem would end the data.
    )
