"""The entrance code's picture: both lists on top, and a pick, a merge or the table below them.

The table is drawn by table_drawing.py.
"""

from puzzlelib.core.wording import common_start_length, plural
from puzzlelib_classroom.entrance.walkthrough.scenes import (
    LABELS,
    NAMES,
    UNKNOWN,
    Merging,
    Picking,
    Row,
    Scene,
    Table,
)
from puzzlelib_classroom.entrance.walkthrough.table_drawing import draw_table
from puzzlelib_classroom.entrance.walkthrough.tiles import (
    LEFT,
    RIGHT,
    ROW_WIDTH,
    crossed_out,
    draw_comparison,
    draw_label,
    note_hidden_digits,
    start_panel,
    tile,
    view_of,
)
from puzzlelib_classroom.model.shapes import Canvas, Piece, piece
from puzzlelib_classroom.model.style import BAD, FAINT, GOOD, INK, MUTED, SERIES, SHADE

DOTS_IN_A_ROW = 25


def draw(canvas: Canvas, scene: Scene) -> None:
    draw_list(canvas, scene, source=0)
    draw_list(canvas, scene, source=1)
    canvas.line((8, 126), (RIGHT - 4, 126), colour=FAINT, weight=1)
    now = scene.detail
    if isinstance(now, Picking):
        draw_pick(canvas, scene, now)
        draw_pick_panel(canvas, scene, now)
    elif isinstance(now, Merging):
        draw_merge(canvas, scene, now)
    else:
        draw_table(canvas, scene, now)


def pieces(value: object) -> list[Piece]:
    """The tiles for a student's value, if it is a list of digits."""
    if isinstance(value, list) and all(type(x) is int and 0 <= x <= 9 for x in value):
        return [tile(digit, UNKNOWN, 33, "digit") for digit in value]
    return []


# The two lists


def draw_list(canvas: Canvas, scene: Scene, source: int) -> None:
    """Draw one of the input's lists. A digit that this split has removed is only an outline."""
    now = scene.detail
    place = next_place(scene, source)
    view = view_of(max(map(len, scene.rows)), place)
    other = 1 - source
    in_use = {digit.place for digit in digits_in_use(scene, source) if digit.source != other}
    removed = set(view.shown) - in_use
    if UNKNOWN in in_use:  # We cannot tell which were removed.
        removed = set()
    is_read = isinstance(now, Picking) and now.digit is not None and now.source == source
    is_taken = isinstance(now, Merging) and now.taken is not None and now.taken.source == source
    current = place if is_read or is_taken else None
    y = 34 + 58 * source
    draw_label(canvas, y, LABELS[source], SERIES[source])
    view.draw_row(canvas, y, scene.rows[source], LABELS[source], highlighted=current, faded=removed)
    if is_read:
        canvas.click_area(view.x(place) - view.spacing / 2, y - 26, view.spacing, 52, "Keep")


def next_place(scene: Scene, source: int) -> int:
    """The place in one list that the pick or the merge has reached."""
    now = scene.detail
    end = len(scene.rows[source])
    if isinstance(now, Picking) and now.source == source:
        if now.digit is not None:
            return now.digit.place
        return end if now.action == "done" else 0
    if isinstance(now, Merging):
        if now.taken is not None and now.taken.source == source:
            return now.taken.place
        rest = now.rests[source]
        return rest[0].place if rest else end
    return 0


def digits_in_use(scene: Scene, source: int) -> Row:
    """The digits of one list that are not removed.

    In the table this is a whole code, so it holds digits of the other list too.
    """
    now = scene.detail
    row = scene.rows[source]
    if isinstance(now, Picking) and now.source == source:
        if now.own_rule:  # It may choose its digits in any order.
            return now.kept if len(now.kept) == now.keep else row
        return now.kept + row[next_place(scene, source) :]
    if isinstance(now, Table) and now.action == "done":
        return now.candidates[now.best]
    if isinstance(now, Table) and now.candidates:
        return now.candidates[-1]
    if source < len(scene.picks):
        return scene.picks[source]
    return row


# A pick


def draw_pick(canvas: Canvas, scene: Scene, now: Picking) -> None:
    """Draw the kept digits, those just removed, and how many more may be removed."""
    length = len(scene.rows[now.source])
    count = len(now.kept)
    last = count - 1
    view = view_of(length, focus=count if now.action == "pop" else last)
    draw_label(canvas, 192, "Kept")
    view.draw_blanks(canvas, 192, range(count, now.keep))
    if now.action == "push":
        view.draw_row(canvas, 192, now.kept, "stack", highlighted=last, moving=[last])
    elif now.keep == length:  # The whole list is kept, in one step.
        view.draw_row(canvas, 192, now.kept, "stack", moving=range(length))
    else:
        view.draw_row(canvas, 192, now.kept, "stack")
    for place, digit in enumerate(now.gone, start=count):
        if place in view.shown:
            key = f"stack{digit.name}"
            canvas.place(crossed_out(digit, view.spacing), view.x(place), 246, key, origin=key)
    if now.own_rule:
        return
    if now.kept and now.action != "done":
        canvas.text(view.x(last), 150, "last", 16, MUTED)
        canvas.click_area(view.x(last) - view.spacing / 2, 166, view.spacing, 52, "Remove")

    draw_label(canvas, 311, "We may")
    draw_label(canvas, 333, "remove")
    colour = BAD if now.action == "pop" else INK
    canvas.text(LEFT + 31, 322, now.may_remove, 32, colour, bold=True, tag="drops")
    at_start = length - now.keep if now.keep > 0 else 0
    spacing = min(36, (ROW_WIDTH - 84) / min(max(at_start, 1), DOTS_IN_A_ROW))
    row_starts = range(0, at_start, DOTS_IN_A_ROW)
    for row, start in enumerate(row_starts):
        count = min(at_start - start, DOTS_IN_A_ROW)
        filled = max(0, min(now.may_remove - start, count))
        y = 322 + (row - (len(row_starts) - 1) / 2) * spacing
        canvas.place(dots(count, filled, spacing), LEFT + 78, y)


@piece
def dots(canvas: Canvas, count: int, filled: int, spacing: float) -> tuple[float, float, str]:
    """A row with a dot for each digit that a pick may remove. A used one is hollow."""
    for i in range(count):
        fill = INK if i < filled else "none"
        canvas.oval((i + 0.5) * spacing, 0, 0.7 * spacing, 0.7 * spacing, fill=fill, edge=INK)
    return 0, 0, ""  # The dots never move, so they need no size and no name.


def draw_pick_panel(canvas: Canvas, scene: Scene, now: Picking) -> None:
    start_panel(canvas, scene, "Pick from ID" if now.source == 0 else "Pick from enrolment")
    names = "last kept", "new"
    if now.own_rule:
        canvas.panel_text(160, "Your rule chooses the digits.", 19)
    elif now.digit is None:
        length = len(scene.rows[now.source])
        canvas.panel_text(160, f"Keep {now.keep} of its {plural(length, 'digit')}, in order.", 20)
    elif now.top is None:
        canvas.panel_text(160, "There is no kept digit to compare with.", 19)
    elif now.action == "ask":
        draw_comparison(canvas, names, now.top, now.digit, choices=("Remove", "Keep"))
        canvas.panel_text(250, "Does the last kept digit stay?", 17, MUTED)
    else:
        draw_comparison(canvas, names, now.top, now.digit)
        canvas.panel_text(250, "Remove a smaller digit, if we still may.", 17, MUTED)
    if now.action == "pop":
        canvas.verdict(f"Remove the {now.top}", BAD)
    elif now.action == "push":
        canvas.verdict(f"Add the {now.digit}", GOOD)
    elif now.action == "done":
        canvas.verdict("✓ Picked")


# A merge


def draw_merge(canvas: Canvas, scene: Scene, now: Merging) -> None:
    hidden_in_id = draw_pick_being_merged(canvas, scene, now, source=0)
    hidden_in_enrolment = draw_pick_being_merged(canvas, scene, now, source=1)
    filled = len(now.merged)
    draw_label(canvas, 334, "Merged")
    if now.taken is None:
        view = view_of(scene.length, focus=filled)
        view.draw_row(canvas, 334, now.merged, "merged")
    else:
        last = filled - 1
        view = view_of(scene.length, focus=last)
        origin = f"rest {now.taken.source}"
        view.draw_row(
            canvas, 334, now.merged, "merged", highlighted=last, moving=[last], origin=origin
        )
    view.draw_blanks(canvas, 334, range(filled, scene.length))
    draw_merge_panel(canvas, scene, now, hidden=max(hidden_in_id, hidden_in_enrolment))


def draw_pick_being_merged(canvas: Canvas, scene: Scene, now: Merging, source: int) -> int:
    """Draw one pick, with its used digits as outlines. Gives how many next digits are hidden."""
    pick = scene.picks[source]
    y = 168 + 82 * source
    used = len(pick) - len(now.rests[source])
    deciding = used + common_start_length(*now.rests)  # The first place where the picks differ.
    names = [digit.name for digit in pick]
    taken = None
    if now.taken is not None and now.taken.source == source:
        taken = names.index(now.taken.name)
    focus = used if now.starting else deciding
    if now.own_rule:
        focus = used if taken is None else taken
    view = view_of(max(map(len, scene.picks)), focus)
    if now.taken is not None and deciding > used and not now.own_rule:  # Show what settled a tie.
        for place in range(used, min(deciding + 1, len(pick))):
            if place in view.shown:
                x = view.x(place)
                left = x - view.spacing / 2 + 1
                canvas.box(left, y - 30, view.spacing - 2, 78, fill=SHADE, edge=MUTED)
                sign = "=" if place < deciding else "≠"
                canvas.text(x, y + 38, sign, 18, bold=True, tag="look-ahead")
    draw_label(canvas, y - 11, LABELS[source], SERIES[source])
    draw_label(canvas, y + 11, "kept digits", MUTED, bold=False)
    unused = {digit.name for digit in now.rests[source]}
    faded = [place for place in view.shown if place < len(pick) and names[place] not in unused]
    moving = range(len(pick)) if now.starting else ()
    tag = f"rest {source}"
    view.draw_row(canvas, y, pick, tag, highlighted=taken, faded=faded, moving=moving)
    canvas.click_area(4, y - 30, RIGHT - 4, 60, LABELS[source])
    return max(0, view.shown.start - used)


def draw_merge_panel(canvas: Canvas, scene: Scene, now: Merging, hidden: int) -> None:
    start_panel(canvas, scene, "Merge")
    a, b = now.rests
    if now.own_rule:
        canvas.panel_text(160, "Your rule chooses the order.", 19)
    elif now.starting:
        canvas.panel_text(160, "Each list keeps its order.", 19)
    elif now.taken is None:
        draw_comparison(canvas, ("ID", "enrolment"), a[0], b[0], choices=LABELS)
        note_hidden_digits(canvas, hidden)
    else:
        draw_merge_reason(canvas, a, b)
    if now.taken is not None:
        colour = INK if now.taken.source == UNKNOWN else SERIES[now.taken.source]
        canvas.verdict(f"Take the {now.taken}", colour)


def draw_merge_reason(canvas: Canvas, a: Row, b: Row) -> None:
    """Show in the panel what decides between the rests of the two picks."""
    equal = common_start_length(a, b)
    if a == b:
        canvas.panel_text(160, "The two lists are equal now.", 19)
    elif equal in (len(a), len(b)):
        ended = NAMES[0] if equal == len(a) else NAMES[1]
        start = f"After {plural(equal, 'equal digit')}, the" if equal > 0 else "The"
        canvas.panel_text(160, f"{start} {ended} has no more digits.", 19)
    else:
        draw_comparison(canvas, ("ID", "enrolment"), a[equal], b[equal])
        if equal > 0:
            canvas.panel_text(250, f"These come after {plural(equal, 'equal digit')}.")
        else:
            canvas.panel_text(250, "Take the larger digit.", 17, MUTED)
