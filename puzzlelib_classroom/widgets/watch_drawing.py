"""The picture of a student's variables.

Cards, digits, words and scores are drawn as pieces, in rows. Other values are notes below them.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from puzzlelib_classroom.checker.recording import Moment
from puzzlelib_classroom.model.shapes import HEIGHT, Canvas, Piece, piece
from puzzlelib_classroom.model.style import HIGHLIGHT, MUTED, SHADE
from puzzlelib_classroom.model.widths import shorten_to_fit, width_of

WIDTH = 480
LEFT = 92  # Where a row's pieces start. Its label is to the left of them.
TOP = 30  # Where the first row starts, below the heading.
GAP = 1  # Between two pieces.
ROW_HEIGHT = 34
NOTE_HEIGHT = 26
MAX_NOTE_LINES = 3
MAX_PARTS = 10  # A list or dict with more parts than this does not get a row for each.

ToPieces = Callable[[object], Sequence[Piece]]  # A puzzle's pieces for a value, if it has any.


class Row(NamedTuple):
    name: str  # The variable's.
    part: str  # Under the name. Such as "[0]", if each part of the variable has its own row.
    pieces: Sequence[Piece]
    skipped: int = 0  # How many pieces at the start are left out, for lack of room.


def draw_variables(to_pieces: ToPieces, canvas: Canvas, moment: Moment) -> None:
    values, changed = variables_of(moment)
    all_rows = {}
    notes = {}
    for name, value in values.items():
        if rows := rows_of(name, value, to_pieces):
            all_rows[name] = rows
        else:
            notes[name] = note(f"{name} = {value!r}", name in changed)

    note_lines = arrange_notes(notes, changed)
    max_rows = (HEIGHT - TOP - NOTE_HEIGHT * len(note_lines)) // ROW_HEIGHT
    rows, hidden = arrange_rows(all_rows, changed, max_rows)
    draw_heading(canvas, moment.function, hidden)
    draw_rows(canvas, rows, changed)
    draw_notes(canvas, note_lines, TOP + len(rows) * ROW_HEIGHT)


# What to show


def variables_of(moment: Moment) -> tuple[dict[str, Any], set[str]]:
    """The values to draw, and the names of those to highlight."""
    values = dict(moment.after)
    if moment.kind == "call":
        return values, set()
    if moment.kind == "return":
        values["returns"] = moment.value
        return values, {"returns"}
    return values, set(moment.changes)


def rows_of(name: str, value: Any, to_pieces: ToPieces) -> list[Row]:
    """One row for a value, or one for each of its parts, or none if it is not made of pieces."""
    pieces = to_pieces(value)
    if pieces or value in ([], ()):
        return [Row(name, "(a tuple)" if type(value) is tuple else "", pieces)]
    if type(value) in (list, tuple, dict) and len(value) <= MAX_PARTS:
        parts = value.items() if isinstance(value, dict) else enumerate(value)
        rows = [Row(name, f"[{key}]", to_pieces(part)) for key, part in parts]
        if all(row.pieces for row in rows):
            return rows
    return []


# Making it fit


def split_into_lines(pieces: Iterable[Piece], width: float) -> list[list[Piece]]:
    lines: list[list[Piece]] = [[]]
    used = 0.0
    for item in pieces:
        if used + item.width + GAP > width:
            lines.append([])
            used = 0
        lines[-1].append(item)
        used += item.width + GAP
    return lines


def arrange_notes(notes: dict[str, Piece], changed: set[str]) -> list[list[Piece]]:
    """The lines of notes. If not all of them fit, those that have just changed come first."""
    if not notes:
        return []
    lines = split_into_lines(notes.values(), WIDTH - 8)
    if len(lines) > MAX_NOTE_LINES:
        names = [name for name in notes if name in changed]
        names += [name for name in notes if name not in changed]
        lines = split_into_lines([notes[name] for name in names], WIDTH - 8)
    return lines[:MAX_NOTE_LINES]


def wrapped(rows: list[Row]) -> list[Row]:
    """The rows, with each long one continued on further rows."""
    result = []
    for row in rows:
        for line in split_into_lines(row.pieces, WIDTH - LEFT):
            result.append(row._replace(pieces=line))
    return result


def shortened(row: Row) -> Row:
    """As much of a row's end as fits on one line. The end is where a list usually changes."""
    if len(wrapped([row])) == 1:
        return row
    width = WIDTH - LEFT - 40  # Leave room for the number of skipped pieces.
    count = len(split_into_lines(reversed(row.pieces), width)[0])
    skipped = len(row.pieces) - count
    return row._replace(pieces=row.pieces[skipped:], skipped=skipped)


def arrange_rows(
    all_rows: dict[str, list[Row]], changed: set[str], max_rows: int
) -> tuple[list[Row], list[str]]:
    """The rows to draw, and the names of the variables that there is no room for."""
    shown = {name: wrapped(rows) for name, rows in all_rows.items()}

    def too_many_rows() -> bool:
        return sum(len(rows) for rows in shown.values()) > max_rows

    def largest_first(names: list[str]) -> list[str]:
        return sorted(names, key=lambda name: len(shown[name]), reverse=True)

    old_names = [name for name in shown if name not in changed]
    changed_names = [name for name in shown if name in changed]
    for name in largest_first(old_names) + largest_first(changed_names):
        if too_many_rows():
            shown[name] = [shortened(row) for row in all_rows[name]]
    for name in largest_first(old_names):  # Hide only what has not just changed.
        if too_many_rows():
            shown[name] = []

    rows = [row for name in shown for row in shown[name]]
    hidden = [name for name in shown if not shown[name]]
    return rows[-max_rows:], hidden  # If there are still too many rows, the first ones go.


# Drawing


@piece
def note(canvas: Canvas, text: str, changed: bool) -> tuple[float, float, str]:
    text = shorten_to_fit(text, WIDTH - 28, 15)
    width = width_of(text, 15) + 10
    canvas.box(-width / 2, -11, width, 23, fill=HIGHLIGHT if changed else SHADE)
    canvas.text(0, 0, text, 15, tag="note")
    return width + 4, 23, ""


def draw_heading(canvas: Canvas, function: str, hidden: list[str]) -> None:
    title = shorten_to_fit(f"In {function}", 220, 16, True)
    canvas.text(8, 15, title, 16, align="left", bold=True)
    if hidden:
        text = shorten_to_fit(f"not shown: {', '.join(hidden)}", 240, 14)
        canvas.text(WIDTH - 6, 15, text, 14, MUTED, align="right")


def draw_label(canvas: Canvas, row: Row, y: float) -> None:
    lines = [(row.name, y - 7), (row.part, y + 8)] if row.part else [(row.name, y)]
    for text, text_y in lines:
        canvas.text(6, text_y, shorten_to_fit(text, LEFT - 8, 14), 14, align="left", tag="name")


def draw_rows(canvas: Canvas, rows: list[Row], changed: set[str]) -> None:
    """Each named piece gets a key, such as "pile R1X 1", so that the player can move it."""
    first_keys: dict[str, str] = {}  # A new piece flies in from the first piece with its name.
    copies: Counter[str] = Counter()
    last_label = ""
    for i, row in enumerate(rows):
        x, y = float(LEFT), TOP + (i + 0.5) * ROW_HEIGHT
        if row.name in changed:
            top = y - ROW_HEIGHT / 2
            canvas.box(2, top, WIDTH - 4, ROW_HEIGHT, fill=HIGHLIGHT, tag=f"glow {row.name}")
        label = row.name + row.part
        if label != last_label:  # Otherwise this row continues the one above.
            draw_label(canvas, row, y)
        last_label = label
        if row.skipped:
            canvas.text(x + 34, y, f"{row.skipped}‹", 14, MUTED, align="right")
            x += 38
        if not row.pieces:
            canvas.text(x, y, "empty", 14, MUTED, align="left")
        for item in row.pieces:
            key = ""
            if item.name:
                full_name = f"{label} {item.name}"
                copies[full_name] += 1
                key = f"{full_name} {copies[full_name]}"
            origin = first_keys.setdefault(item.name, key)
            canvas.place(item, x + item.width / 2, y, key, origin)
            x += item.width + GAP


def draw_notes(canvas: Canvas, lines: list[list[Piece]], top: float) -> None:
    for i, line in enumerate(lines):
        x, y = 4.0, top + 14 + NOTE_HEIGHT * i
        for item in line:
            canvas.place(item, x + item.width / 2, y)
            x += item.width + GAP
