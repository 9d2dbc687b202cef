"""Steps and their pictures, in the form that player.js reads.

Pictures have most things in common, so each group, piece and source is sent once, in a list.
A picture is a list of numbers, which are places in the list of groups.
"""

from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache
from typing import Any

from puzzlelib.classroom.model.generics import SceneType
from puzzlelib.classroom.model.shapes import HEIGHT, WIDTH, Canvas, Group, Piece, Shape
from puzzlelib.classroom.model.steps import Step


class Numbering(dict[Any, int]):
    """`numbering[thing]` is the thing's number. A new thing gets the next number, from 0."""

    def __missing__(self, thing: Hashable) -> int:
        number = len(self)
        self[thing] = number
        return number


def player_data(
    steps: Iterable[Step[SceneType]],
    draw: Callable[[Canvas, SceneType], None],
    *,
    with_source: bool = True,
    width: float = WIDTH,
) -> dict[str, Any]:
    """A whole walkthrough, questions included."""
    sources = Numbering()
    groups = Numbering()
    panel_edges = []

    def picture_of(scene: SceneType | None) -> list[int]:
        canvas = Canvas(width)
        if scene is not None:
            draw(canvas, scene)
        panel_edges.append(canvas.panel_left)
        return [groups[group] for group in canvas.groups]

    entries = []
    for step in steps:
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
        if step.question:
            entry["question"] = {
                "prompt": step.question.prompt,
                "choices": [vars(choice) for choice in step.question.choices],
                "picture": picture_of(step.question.scene),
            }
        entries.append(entry)

    pieces = Numbering()
    group_entries = [group_data(group, pieces) for group in groups]
    return {
        "steps": entries,
        "sources": list(sources),
        "width": width,
        "height": HEIGHT,
        "panelLeft": max(panel_edges, default=width),  # See Canvas.panel_left.
        "groups": group_entries,
        "pieces": list(pieces),
    }


def group_data(group: Group, pieces: Numbering) -> list[Any]:
    """A group as picture.js reads it. Its piece is added to `pieces`, if it is new."""
    number = pieces[piece_data(group.piece)]
    return [number, round(group.x, 1), round(group.y, 1), group.key, group.origin, group.choice]


@lru_cache(maxsize=4096)  # Many groups have the same piece.
def piece_data(piece: Piece) -> Hashable:
    """A piece as picture.js reads it: without its name."""
    shapes = tuple(shape_data(shape) for shape in piece.shapes)
    return shapes, piece.width, piece.height


def shape_data(shape: Shape) -> Hashable:
    """A shape as picture.js reads it: with shorter numbers, and without its tag."""
    kind, at, fill, edge, weight, dashed, text, align, bold, _tag = shape
    rounded = tuple(round(number, 2) for number in at)
    return kind, rounded, fill, edge, weight, dashed, text, align, bold
