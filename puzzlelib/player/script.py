"""A trace in the form that player.js reads."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from puzzlelib.pictures.canvas import HEIGHT, WIDTH
from puzzlelib.steps import Step

SVG_START = f'<svg viewBox="0 0 {WIDTH} {HEIGHT}" stroke-linejoin="round" aria-hidden="true">'


def assets(*names: str) -> str:
    """Files of this folder, joined."""
    return "\n".join((Path(__file__).parent / name).read_text("utf-8") for name in names)


def script(steps: Sequence[Step]) -> tuple[dict[str, Any], list[Any]]:
    """The walkthrough, questions included, and the scenes that its picture numbers stand for."""
    sources = list(dict.fromkeys(step.source for step in steps))
    scenes = [step.scene for step in steps]
    entries = []
    for number, step in enumerate(steps):
        entry: dict[str, Any] = {"caption": step.caption, "picture": number}
        entry |= {"source": sources.index(step.source), "line": step.line, "spoiler": step.spoiler}
        if question := step.question:
            entry["question"] = {
                "prompt": question.prompt,
                "choices": [vars(choice) for choice in question.choices],
                "picture": len(scenes),
            }
            scenes.append(question.scene)
        entries.append(entry)
    return {"steps": entries, "sources": sources}, scenes
