"""The picture of a learner's variables: the puzzle's things in rows, and the rest as text."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from puzzlelib.classroom.model.moments import Moment
from puzzlelib.classroom.model.shapes import HEIGHT, Canvas, Piece, piece
from puzzlelib.classroom.model.style import HIGHLIGHT, MUTED, SHADE
from puzzlelib.classroom.model.widths import shorten_to_fit, width_of

WIDTH, LEFT, TOP, PITCH = 480, 92, 30, 34
Pieces = Callable[[object], Sequence[Piece]]


class Row(NamedTuple):
    name: str
    part: str  # Its key, if the variable takes several rows for its parts.
    pieces: Sequence[Piece]
    before: int = 0  # How many pieces of the same list come before these.


def text_of(value: object) -> str:
    """A set is held as a tuple."""
    if isinstance(value, tuple):
        return f"{{{', '.join(map(text_of, value))}}}" if value else "set()"
    return f"[{', '.join(map(text_of, value))}]" if isinstance(value, list) else repr(value)


@piece
def note(canvas: Canvas, text: str, changed: bool) -> tuple[float, float, str]:
    text = shorten_to_fit(text, WIDTH - 28, 15)
    width = width_of(text, 15) + 10
    canvas.box(-width / 2, -11, width, 23, fill=HIGHLIGHT if changed else SHADE)
    canvas.text(0, 0, text, 15, tag="note")
    return width + 4, 23, ""


def in_lines(pieces: Iterable[Piece], room: float) -> list[list[Piece]]:
    lines: list[list[Piece]] = [[]]
    for one in pieces:
        if sum(other.width + 1 for other in (*lines[-1], one)) > room:
            lines.append([])
        lines[-1].append(one)
    return lines


def rows_of(name: str, value: Any, pieces: Pieces) -> list[Row]:
    """A row of things; a row for each part of a list or dict of such; or none."""
    if (drawn := pieces(value)) or value in ([], ()):
        return [Row(name, "", drawn)]
    if isinstance(value, list | dict) and len(value) <= 10:
        parts = value.items() if isinstance(value, dict) else enumerate(value)
        rows = [Row(name, f"[{key}]", pieces(part)) for key, part in parts]
        return rows if all(row.pieces for row in rows) else []
    return []


def wrapped(row: Row) -> list[Row]:
    rows, before = [], 0
    for line in in_lines(row.pieces, WIDTH - LEFT):
        rows.append(row._replace(pieces=line, before=before))
        before += len(line)
    return rows


def shortened(row: Row) -> Row:
    """Only the end, which is where things happen."""
    end = in_lines(reversed(row.pieces), WIDTH - LEFT - 40)[0][::-1]
    return (
        row
        if len(wrapped(row)) == 1
        else row._replace(pieces=end, before=len(row.pieces) - len(end))
    )


def draw_variables(pieces: Pieces, canvas: Canvas, moment: Moment) -> None:
    values, changed = dict(moment.after), set(moment.changes if moment.kind != "call" else ())
    if moment.kind == "return":
        values["returns"], changed = moment.value, {"returns"}
    whole = {name: rows_of(name, value, pieces) for name, value in values.items()}
    others = sorted((name for name in values if not whole[name]), key=lambda n: n not in changed)
    notes = {name: note(f"{name} = {text_of(values[name])}", name in changed) for name in others}
    lines = in_lines((notes[name] for name in values if name in notes), WIDTH - 8)
    lines = lines if len(lines) <= 3 else in_lines(notes.values(), WIDTH - 8)[:3]
    room = (HEIGHT - TOP - 26 * len(lines) * bool(notes)) // PITCH
    shown = {
        name: [x for row in rows for x in wrapped(row)] for name, rows in whole.items() if rows
    }
    for hide in (False, True):  # The largest make way first, and what has just changed last.
        for name in sorted(shown, key=lambda name: (name in changed, -len(shown[name]))):
            if sum(map(len, shown.values())) > room:
                shown[name] = [] if hide and name not in changed else [*map(shortened, whole[name])]
    canvas.text(
        8, 15, shorten_to_fit(f"In {moment.function}", 220, 16, True), 16, align="left", bold=True
    )
    if hidden := ", ".join(name for name in shown if not shown[name]):
        canvas.text(
            WIDTH - 6, 15, shorten_to_fit(f"not shown: {hidden}", 240, 14), 14, MUTED, align="right"
        )
    rows = [row for own in shown.values() for row in own][-room:]
    draw_rows(canvas, rows, changed)
    for i, line in enumerate(lines):
        x = 4.0
        for one in line:
            canvas.place(one, x + one.width / 2, TOP + len(rows) * PITCH + 14 + 26 * i)
            x += one.width + 1


def draw_rows(canvas: Canvas, rows: list[Row], changed: set[str]) -> None:
    homes: dict[str, str] = {}  # Where each thing is first seen, for it to fly from.
    seen = Counter[str]()
    for i, (name, part, pieces, before) in enumerate(rows):
        x, y = float(LEFT), TOP + (i + 0.5) * PITCH
        if name in changed:
            canvas.box(2, y - PITCH / 2, WIDTH - 4, PITCH, fill=HIGHLIGHT, tag=f"glow {name}")
        if not (i and rows[i - 1][:2] == (name, part)):
            for text, dy in ((name, -7), (part, 8)) if part else ((name, 0),):
                canvas.text(
                    6, y + dy, shorten_to_fit(text, LEFT - 8, 14), 14, align="left", tag="name"
                )
            if before:
                canvas.text(x + 34, y, f"{before}‹", 14, MUTED, align="right")
                x += 38
        if not pieces:
            canvas.text(x, y, "empty", 14, MUTED, align="left")
        for one in pieces:
            seen[which := f"{name}{part} {one.name}"] += 1
            key = f"{which} {seen[which]}" * bool(one.name)
            canvas.place(one, x + one.width / 2, y, key, homes.setdefault(one.name, key))
            x += one.width + 1
