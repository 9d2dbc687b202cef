"""The offline page: the player and its walkthroughs in one file."""

import json
from collections.abc import Mapping, Sequence
from html import escape
from string import Template

from puzzlelib.classroom.model.contract import Puzzle
from puzzlelib.classroom.model.generics import InputType, SceneType
from puzzlelib.classroom.model.steps import Step
from puzzlelib.classroom.player.data import player_data, read_files


def page(
    puzzle: Puzzle[InputType, SceneType],
    traces: Mapping[str, Sequence[Step[SceneType]]],
    code: bool,
    practice: bool,
) -> str:
    kit = puzzle.kit()
    examples = [
        player_data(steps, kit.draw, code=code) | {"name": n} for n, steps in traces.items()
    ]
    lesson = json.dumps({"examples": examples, "practice": practice}, separators=(",", ":"))
    return Template(read_files("page.html")).substitute(
        title=escape(puzzle.title),
        rules="".join(f"<p>{escape(rule)}</p>" for rule in kit.examples.rules),
        origin=escape(kit.examples.origin),
        style=read_files("player.css"),
        script=read_files("picture.js", "player.js", "page.js"),
        lesson=lesson.replace("<", "\\u003c"),  # So no poem can end the element that holds it.
    )
