"""The offline page: the player and its walkthroughs in one file."""

import json
from collections.abc import Mapping, Sequence
from html import escape
from string import Template

from puzzlelib.core.contract import In, Puzzle, Scene
from puzzlelib.core.steps import Step
from puzzlelib.player.script import assets, script


def page(
    puzzle: Puzzle[In, Scene],
    traces: Mapping[str, Sequence[Step[Scene]]],
    code: bool,
    practice: bool,
) -> str:
    kit = puzzle.kit()
    examples = [script(steps, kit.draw, code=code) | {"name": n} for n, steps in traces.items()]
    lesson = json.dumps({"examples": examples, "practice": practice}, separators=(",", ":"))
    return Template(assets("page.html")).substitute(
        title=escape(puzzle.title),
        rules="".join(f"<p>{escape(rule)}</p>" for rule in kit.examples.rules),
        origin=escape(kit.examples.origin),
        style=assets("player.css"),
        script=assets("picture.js", "player.js", "page.js"),
        lesson=lesson.replace("<", "\\u003c"),  # So no poem can end the element that holds it.
    )
