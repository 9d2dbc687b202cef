"""The picture of the table: a row for each split's code, and the best code below them."""

from puzzlelib.core.wording import common_start_length, join_with_spaces, plural
from puzzlelib_classroom.entrance.walkthrough.scenes import NAMES, UNKNOWN, Row, Scene, Table
from puzzlelib_classroom.entrance.walkthrough.tiles import (
    LEFT,
    RIGHT,
    ROW_WIDTH,
    View,
    draw_comparison,
    draw_label,
    note_hidden_digits,
    start_panel,
    tile,
    view_of,
)
from puzzlelib_classroom.model.shapes import PANEL_MIDDLE, Canvas
from puzzlelib_classroom.model.style import BAD, FAINT, GOOD, MUTED
from puzzlelib_classroom.model.widths import width_of

ROWS_ON_A_PAGE = 5
TABLE_HEIGHT = 245


def draw_table(canvas: Canvas, scene: Scene, now: Table) -> None:
    focus = 0 if now.action == "done" else deciding_place(now)
    view = view_of(scene.length, focus, most_spacing=38)
    if now.action == "done" and len(view.shown) < scene.length:
        draw_long_answer(canvas, best_code(now))
    else:
        draw_splits(canvas, scene, now, view)
        draw_best(canvas, scene, now, view)
    draw_table_panel(canvas, scene, now)
    if now.action == "new":
        note_hidden_digits(canvas, view.shown.start)


def deciding_place(now: Table) -> int:
    """The first place where the newest code and the old best differ, or else their last place."""
    if not now.old_best:
        return 0
    return min(common_start_length(now.candidates[-1], now.old_best), len(now.old_best) - 1)


def best_code(now: Table) -> Row:
    """The best code so far. The newest code counts only after it has been compared."""
    if now.action in ("start", "new"):
        return now.old_best
    return now.candidates[now.best]


def draw_splits(canvas: Canvas, scene: Scene, now: Table, view: View) -> None:
    """Draw the page of the table that holds the current row."""
    newest = len(now.candidates) - 1
    current = now.best if now.action == "done" else newest
    page = current // ROWS_ON_A_PAGE
    first = max(0, min(page * ROWS_ON_A_PAGE, len(now.splits) - ROWS_ON_A_PAGE))
    for row in range(first, min(first + ROWS_ON_A_PAGE, len(now.splits))):
        k = now.splits[row]
        y = 149 + 37 * (row - first)
        if row == current:
            canvas.highlight(4, y - 18, RIGHT - 4, 36, f"split {k}")
        star = "★" if row == now.best and best_code(now) else ""
        canvas.text(10, y, f"{k} + {scene.length - k} {star}", 16, align="left", tag="split")
        if row <= newest:
            code = now.candidates[row]
            moving = range(scene.length) if row == newest and now.action == "new" else ()
            origin = "merged" if now.after_merge else ""
            view.draw_row(canvas, y, code, f"candidate {k}", moving=moving, origin=origin)
            if len(view.shown) == scene.length:
                draw_picks_beside(canvas, view.x(scene.length), y, code)
        else:
            view.draw_blanks(canvas, y - 4, range(scene.length))
        if row == current:
            canvas.click_area(4, y - 18, RIGHT - 4, 36, "Yes")


def draw_picks_beside(canvas: Canvas, x: float, y: float, code: Row) -> None:
    """Write which digits of a code are from each list, if there is room beside it."""
    from_a = join_with_spaces([digit for digit in code if digit.source == 0])
    from_b = join_with_spaces([digit for digit in code if digit.source == 1])
    text = f"from {from_a} and {from_b}"
    if not (from_a and from_b):
        text = f"all from the {NAMES[0] if from_a else NAMES[1]}" if code else ""
    for source in (0, 1):
        places = [digit.place for digit in code if digit.source == source]
        if places != sorted(places):  # A user's rule has moved them, so they are not the picks.
            return
    if x + width_of(text, 17) < RIGHT - 8 and all(digit.source != UNKNOWN for digit in code):
        canvas.text(x, y, text, 17, MUTED, align="left")


def draw_best(canvas: Canvas, scene: Scene, now: Table, view: View) -> None:
    k = now.splits[now.best]
    canvas.line((8, 324), (RIGHT - 4, 324), colour=FAINT, weight=1)
    draw_label(canvas, 352, "★ Answer" if now.action == "done" else "★ Best")
    tag = "answer" if now.action == "done" else f"best {k}"
    moving = range(scene.length) if now.action == "better" else ()
    view.draw_row(canvas, 352, best_code(now), tag, moving=moving, origin=f"candidate {k}")
    canvas.click_area(4, 330, RIGHT - 4, 44, "No")


def draw_long_answer(canvas: Canvas, answer: Row) -> None:
    """Draw the whole answer in the place of the table, with the largest tiles that fit."""
    for columns in (10, 15, 20, 22):
        spacing = ROW_WIDTH / columns
        rows = TABLE_HEIGHT // spacing
        if len(answer) <= rows * columns:
            break
    draw_label(canvas, 134 + spacing / 2, "★ Answer")
    for i, digit in enumerate(answer):
        row, column = divmod(i, columns)
        x = LEFT + (column + 0.5) * spacing
        y = 134 + (row + 0.5) * spacing
        canvas.place(tile(int(digit), digit.source, spacing, "answer"), x, y)


def draw_table_panel(canvas: Canvas, scene: Scene, now: Table) -> None:
    if now.action == "start":
        canvas.panel("Split")
        canvas.text(PANEL_MIDDLE, 90, f"P = {scene.length}", 36, bold=True)
        canvas.panel_text(160, "How many digits should each list give?", 19)
        canvas.panel_text(260, "We try every way.", 19, MUTED)
    elif now.action == "done":
        start_panel(canvas, scene, "The best split")
        chosen = "Your rule's choice from" if now.own_best else "The largest of"
        canvas.panel_text(160, f"{chosen} {plural(len(now.splits), 'code')}.", 20)
        canvas.verdict("★ The answer", GOOD)
    else:
        start_panel(canvas, scene, f"Split {len(now.candidates)} of {len(now.splits)}")
        draw_new_against_best(canvas, now)


def draw_new_against_best(canvas: Canvas, now: Table) -> None:
    """Show in the panel how the newest code compares with the old best."""
    if now.own_best:
        canvas.panel_text(160, "Your rule chooses when it has every code.", 19, MUTED)
    elif not now.old_best:
        canvas.panel_text(160, "This is the first code.", 19, MUTED)
    elif now.action == "new":
        canvas.panel_text(150, "Compare the yellow row with the best.", 19, MUTED)
    else:
        new = now.candidates[-1]
        place = deciding_place(now)
        draw_comparison(canvas, ("new", "old best"), new[place], now.old_best[place])
        if new == now.old_best:
            canvas.panel_text(250, "The codes are equal.")
        else:
            canvas.panel_text(250, f"They differ at place {place + 1}.")
    if now.action == "better":
        canvas.verdict("★ New best", GOOD)
    elif now.action == "no better":
        canvas.verdict("Not larger", BAD)
