"""The picture of a learner's variables: the puzzle's things in rows, and the rest as text."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from puzzlelib.core.moments import Moment
from puzzlelib.core.shapes import GLOW, HEIGHT, MUTED, SHADE, Canvas, Piece
from puzzlelib.core.widths import fit, width_of

WIDTH, LEFT, TOP, PITCH = 480, 118, 30, 34
Pieces = Callable[[object], Sequence[Piece]]


class Row(NamedTuple):
    label: str
    pieces: Sequence[Piece]
    changed: bool


def text_of(value: object) -> str:
    """A set is held as a tuple."""
    if isinstance(value, tuple):
        return f"{{{', '.join(map(text_of, value))}}}" if value else "set()"
    return f"[{', '.join(map(text_of, value))}]" if isinstance(value, list) else repr(value)


def rows_of(name: str, value: Any, changed: bool, pieces: Pieces) -> list[Row]:
    """A row of things; a row for each part of a list or dict of such; or none."""
    if (drawn := pieces(value)) or value in ([], ()):
        return [Row(name, drawn, changed)]
    if isinstance(value, list | dict) and len(value) <= 10:
        parts = value.items() if isinstance(value, dict) else enumerate(value)
        rows = [Row(f"{name}[{key}]", pieces(part), changed) for key, part in parts]
        return rows if rows and all(row.pieces for row in rows) else []
    return []


def in_lines(notes: list[tuple[str, bool]]) -> Iterator[list[tuple[str, bool, float]]]:
    line: list[tuple[str, bool, float]] = []
    x = 8.0
    for text, changed in notes:
        text = fit(text, WIDTH - 28, 15)
        if x + width_of(text, 15) + 12 > WIDTH:
            yield line
            line, x = [], 8
        line.append((text, changed, x))
        x += width_of(text, 15) + 18
    yield line


def draw_variables(pieces: Pieces, canvas: Canvas, moment: Moment) -> None:
    values, changed = dict(moment.after), set(moment.changes if moment.kind != "call" else ())
    if moment.kind == "return":
        values["returns"], changed = moment.value, {"returns"}
    found = {name: rows_of(name, value, name in changed, pieces) for name, value in values.items()}
    notes = [(f"{n} = {text_of(v)}", n in changed) for n, v in values.items() if not found[n]]
    lines = list(in_lines(notes))
    if len(lines) > 3:
        lines = list(in_lines(sorted(notes, key=lambda note: not note[1])))[:3]
    room = (HEIGHT - TOP - 26 * len(lines) * bool(notes)) // PITCH
    hidden = []
    for name in sorted(found, key=lambda name: (name in changed, -len(found[name]))):
        if sum(map(len, found.values())) > room and len(found[name]) > 0 and name not in changed:
            hidden.append(name)  # The largest make way first, but never what has just changed.
            found[name] = []
    rows = [row for own in found.values() for row in own][-room:]
    canvas.text(8, 15, fit(f"In {moment.function}", 220, 16, True), 16, align="left", bold=True)
    if hidden:
        canvas.text(
            WIDTH - 6, 15, fit(f"not shown: {', '.join(hidden)}", 240, 14), 14, MUTED, align="right"
        )
    homes: dict[str, str] = {}  # Where each thing is first seen, for it to fly from.
    for i, row in enumerate(rows):
        draw_row(canvas, row, TOP + (i + 0.5) * PITCH, homes)
    for i, line in enumerate(lines):
        y = TOP + len(rows) * PITCH + 14 + 26 * i
        for text, lit, x in line:
            canvas.box(x - 4, y - 11, width_of(text, 15) + 10, 23, fill=GLOW if lit else SHADE)
            canvas.text(x + 1, y, text, 15, align="left", tag="note")


def draw_row(canvas: Canvas, row: Row, y: float, homes: dict[str, str]) -> None:
    if row.changed:
        canvas.box(2, y - PITCH / 2, WIDTH - 4, PITCH, fill=GLOW, tag=f"glow {row.label}")
    label = row.label if width_of(row.label, 14) < LEFT - 10 else row.label[row.label.find("[") :]
    label = row.label if len(label) == 1 else label
    canvas.text(8, y, fit(label, LEFT - 10, 14), 14, align="left", tag="name")
    if not row.pieces:
        canvas.text(LEFT, y, "empty", 14, MUTED, align="left")
    shown, x, seen = list(row.pieces), float(LEFT), Counter[str]()
    if sum(piece.width for piece in shown) > WIDTH - LEFT:  # The end is where things happen.
        while sum(piece.width for piece in shown) > WIDTH - LEFT - 40:
            shown.pop(0)
        canvas.text(x + 34, y, f"{len(row.pieces) - len(shown)}‹", 14, MUTED, align="right")
        x += 38
    gap = min(3.0, (WIDTH - x - sum(piece.width for piece in shown)) / max(1, len(shown)))
    for piece in shown:
        seen[piece.name] += 1
        key = f"{row.label} {piece.name} {seen[piece.name]}" * bool(piece.name)
        canvas.place(piece, x + piece.width / 2, y, key, homes.setdefault(piece.name, key))
        x += piece.width + gap
