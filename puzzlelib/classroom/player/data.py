"""Steps and their pictures, in the form that player.js reads."""

from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache
from pathlib import Path
from typing import Any

from puzzlelib.classroom.model.generics import SceneType
from puzzlelib.classroom.model.shapes import HEIGHT, WIDTH, Canvas, Piece
from puzzlelib.classroom.model.steps import Step


def read_files(*names: str) -> str:
    """Files of this folder, joined."""
    return "\n".join((Path(__file__).parent / name).read_text("utf-8") for name in names)


class Numbering(dict[Any, int]):
    """Gives each new thing the next number. Pictures share most things, which are sent once."""

    def __missing__(self, thing: Hashable) -> int:
        self[thing] = len(self)
        return self[thing]


def player_data(
    steps: Iterable[Step[SceneType]],
    draw: Callable[[Canvas, SceneType], None],
    *,
    code: bool = True,
    width: float = WIDTH,
) -> dict[str, Any]:
    """A whole walkthrough, questions included. Without `code` it holds no source."""
    sources, groups, pieces, edges = Numbering(), Numbering(), Numbering(), []

    def picture(scene: SceneType | None) -> list[int]:
        canvas = Canvas(width)
        if scene is not None:
            draw(canvas, scene)
        edges.append(canvas.edge)
        return list(map(groups.__getitem__, canvas.groups))

    entries = []
    for step in steps:
        entry: dict[str, Any] = {"caption": step.caption, "picture": picture(step.scene)}
        entry |= {"source": sources[step.source], "line": step.line} if code else {}
        entry |= {k: v for k in ("spoiler", "printed", "wrong") if (v := getattr(step, k))}
        if question := step.question:
            entry["question"] = {
                "prompt": question.prompt,
                "choices": [vars(choice) for choice in question.choices],
                "picture": picture(question.scene),
            }
        entries.append(entry)
    placed = [
        [pieces[drawn(piece)], round(x, 1), round(y, 1), *rest] for piece, x, y, *rest in groups
    ]
    size = [width, HEIGHT, max(edges, default=width)]
    return {
        "steps": entries,
        "sources": [*sources],
        "size": size,
        "groups": placed,
        "pieces": [*pieces],
    }


@lru_cache(maxsize=4096)
def drawn(piece: Piece) -> Hashable:
    """A piece without its tags and its name, which the player has no use for."""
    shapes = ((s.kind, tuple(round(n, 2) for n in s.at), *s[2:-1]) for s in piece.shapes)
    return tuple(shapes), piece.width, piece.height
