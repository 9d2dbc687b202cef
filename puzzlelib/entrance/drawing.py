"""The entrance code's picture: both lists on top, and the pick, merge or table beneath."""

from puzzlelib.entrance.scenes import Digit, Merging, Picking, Row, Scene, Table
from puzzlelib.entrance.tiles import LEFT, ROOM, View, cross_out, label, tile
from puzzlelib.pictures.canvas import (
    BAD,
    FAINT,
    GOOD,
    INK,
    MUTED,
    PANEL_MIDDLE,
    SERIES,
    SHADE,
    Canvas,
)
from puzzlelib.pictures.fonts import width_of
from puzzlelib.wording import common, plural, spaced

LABELS = ("ID", "Enrolment")
TABLE_ROWS = 5


def draw(canvas: Canvas, scene: Scene) -> None:
    sources(canvas, scene)
    canvas.line((8, 126), (LEFT + ROOM - 4, 126), colour=FAINT, weight=1)
    match scene.detail:
        case Picking() as now:
            picking(canvas, scene, now)
        case Merging() as now:
            merging(canvas, scene, now)
        case Table() as now:
            table(canvas, scene, now)


def sources(canvas: Canvas, scene: Scene) -> None:
    """The two lists. A digit that this split has dropped is only an outline."""
    now = scene.detail
    for source, row in enumerate(scene.rows):
        kept, focus, lit = scene.picks[source] if source < len(scene.picks) else row, 0, None
        if isinstance(now, Picking) and now.source == source:
            lit = now.digit
            focus = len(row) if now.action == "done" else 0 if lit is None else lit.place
            kept = now.stack + row[focus:]
        elif isinstance(now, Merging):
            lit = now.taken
            focus = now.rests[source][0].place if now.rests[source] else len(row)
        elif isinstance(now, Table) and now.candidates:
            kept = now.candidates[now.best if now.action == "done" else -1]
        dropped = set(range(len(row))) - {d.place for d in kept if d.source == source}
        places = [lit.place] if lit is not None and lit.source == source else []
        y, view = 34 + 58 * source, View.of(max(map(len, scene.rows)), focus)
        label(canvas, y, LABELS[source], SERIES[source])
        view.row(canvas, y, row, LABELS[source], places, dropped)


def share(canvas: Canvas, scene: Scene, title: str) -> None:
    canvas.panel(title)
    canvas.aside(56, f"{scene.split} from ID", 17, SERIES[0])
    canvas.aside(80, f"{scene.length - scene.split} from enrolment", 17, SERIES[1])


def versus(canvas: Canvas, names: tuple[str, str], pair: list[Digit | None], told: bool) -> None:
    """The two digits that settle a decision. None stands for a list that has run out."""
    for name, digit, x in zip(names, pair, (PANEL_MIDDLE - 62, PANEL_MIDDLE + 62), strict=True):
        canvas.text(x, 130, name, 16, MUTED)
        if digit is None:
            canvas.text(x, 178, "none", 20, MUTED)
        else:
            tile(canvas, x, 178, digit, 68, "compared")
    a, b = (-1 if digit is None else digit for digit in pair)
    sign = "?" if not told else "<" if a < b else ">" if a > b else "="
    canvas.text(PANEL_MIDDLE, 178, sign, 34, bold=True, tag="sign")


def picking(canvas: Canvas, scene: Scene, now: Picking) -> None:
    size, height = len(scene.rows[now.source]), len(now.stack)
    view = View.of(size, height - (now.action != "pop"))
    label(canvas, 192, "Pick" if now.action == "done" else "Stack")
    view.slots(canvas, 192, range(height + len(now.gone), now.keep))
    gone = range(height, height + len(now.gone))
    lit = [height - 1] if now.action == "push" else gone
    view.row(canvas, 192, now.stack + now.gone, "stack", lit, gone)
    for place in gone:
        if place in view.shown:
            cross_out(canvas, view.x(place), 192, view.pitch)
    if height and now.action != "done":
        canvas.text(view.x(height - 1), 150, "top", 16, MUTED)
    label(canvas, 300, "Drops left")
    if now.action == "pop":
        canvas.glow(LEFT, 274, 62, 52, "drops")
    canvas.text(LEFT + 31, 300, now.drops, 32, bold=True, tag="drops")
    budget = size - now.keep if now.keep else 0
    pitch = min(36, (ROOM - 84) / min(max(budget, 1), 25))
    for i in range(budget):  # A token for each drop, hollow once it is spent.
        x, y = LEFT + 78 + (i % 25 + 0.5) * pitch, 300 + (i // 25 - (budget - 1) // 25 / 2) * pitch
        canvas.oval(x, y, 0.7 * pitch, 0.7 * pitch, fill=INK if i < now.drops else "none", edge=INK)
    share(canvas, scene, f"Pick from {'enrolment' if now.source else 'ID'}")
    if now.digit is None:
        canvas.aside(160, f"Keep {now.keep} of its {plural(size, 'digit')}, in order.", 20)
    else:
        told = now.action != "ask"
        versus(canvas, ("old top" if told else "top", "next"), [now.top, now.digit], told)
        if told:
            canvas.aside(250, "Pop a smaller top, while drops are left.", 17, MUTED)
    if now.action == "pop":
        canvas.verdict(f"Pop the {now.top}", BAD)
    elif now.action == "push":
        canvas.verdict(f"Push the {now.digit}", GOOD)
    elif now.action == "done":
        canvas.verdict("Pick complete")


def merging(canvas: Canvas, scene: Scene, now: Merging) -> None:
    told = now.taken is not None
    at = common(*now.rests) if told else 0  # Where the look-ahead ends.
    view = View.of(max(map(len, scene.picks)), at)
    if told and at:
        for place in range(view.shown.start, min(at + 1, view.shown.stop)):
            if place < at or now.rests[0] != now.rests[1]:
                x = view.x(place)
                canvas.box(x - view.pitch / 2 + 1, 136, view.pitch - 2, 146, fill=SHADE, edge=MUTED)
                canvas.text(x, 209, "=" if place < at else "≠", 22, bold=True, tag="look-ahead")
    for source, rest in enumerate(now.rests):
        y = 168 + 82 * source
        label(canvas, y - 11, LABELS[source], SERIES[source])
        label(canvas, y + 11, "remainder", MUTED, bold=False)
        lit = [0] if now.taken is not None and now.taken.source == source else []
        view.row(canvas, y, rest, f"rest {source}", lit)
    filled = len(now.merged)
    view = View.of(scene.length, filled - told)
    label(canvas, 334, "Merged")
    view.slots(canvas, 334, range(filled, scene.length))
    view.row(canvas, 334, now.merged, "merged", [filled - 1] if told else [])
    share(canvas, scene, "Merge")
    at = max(0, min(at, max(map(len, now.rests)) - 1))
    versus(canvas, ("ID", "enrolment"), [r[at] if at < len(r) else None for r in now.rests], told)
    if now.rests[0] == now.rests[1]:
        canvas.aside(250, "The remainders are the same.")
    elif at:
        canvas.aside(250, f"A tie, so look ahead to digit {at + 1}.")
    elif told:
        canvas.aside(250, "Take from the larger remainder.", 17, MUTED)
    if now.taken is not None:
        canvas.verdict(f"Take the {now.taken}", SERIES[now.taken.source])


def table(canvas: Canvas, scene: Scene, now: Table) -> None:
    newest = len(now.candidates) - 1
    best = now.candidates[now.best] if now.candidates else ()
    done, told = now.action == "done", now.action != "ask"
    at = common(now.candidates[-1], now.rival) if now.rival and told and not done else 0
    view = View.of(scene.length, at if at < scene.length else 0, widest=38)
    if done and len(view.shown) < scene.length:
        wrapped(canvas, best)
    else:
        current = now.best if done else newest
        first = max(0, min(current // TABLE_ROWS * TABLE_ROWS, len(now.splits) - TABLE_ROWS))
        for row, k in list(enumerate(now.splits))[first : first + TABLE_ROWS]:
            y = 149 + 37 * (row - first)
            if row == current:
                canvas.glow(4, y - 18, LEFT + ROOM - 4, 36, f"split {k}")
            star = "★" * (row == now.best and row <= newest)
            canvas.text(10, y, f"{k} + {scene.length - k} {star}", 16, align="left", tag="split")
            if row <= newest:
                view.row(canvas, y, now.candidates[row], f"candidate {k}")
                recipe(canvas, view.x(scene.length), y, now.candidates[row])
            else:
                view.slots(canvas, y - 4, range(scene.length))
        canvas.line((8, 324), (LEFT + ROOM - 4, 324), colour=FAINT, weight=1)
        label(canvas, 352, "★ Answer" if done else "★ Best")
        view.row(canvas, 352, best, "answer" if done else "best")
    table_panel(canvas, scene, now, min(at, scene.length - 1))


def recipe(canvas: Canvas, x: float, y: float, candidate: Row) -> None:
    """The two picks behind a candidate, if there is room beside it."""
    picks = (spaced([d for d in candidate if d.source == n]) or "nothing" for n in (0, 1))
    text = "merges " + " with ".join(picks)
    if x + width_of(text, 17) < LEFT + ROOM - 8:
        canvas.text(x, y, text, 17, MUTED, align="left")


def table_panel(canvas: Canvas, scene: Scene, now: Table, at: int) -> None:
    if now.action == "start":
        canvas.panel("Split")
        canvas.text(PANEL_MIDDLE, 90, f"P = {scene.length}", 36, bold=True)
        canvas.aside(160, "How many digits should each list give?", 19)
        canvas.aside(260, "We try every way.", 19, MUTED)
    elif now.action == "done":
        share(canvas, scene, "The best split")
        canvas.aside(160, f"The largest of {plural(len(now.splits), 'candidate')}.", 20)
        canvas.verdict("★ The answer", GOOD)
    else:
        share(canvas, scene, f"Split {len(now.candidates)} of {len(now.splits)}")
        if now.action == "ask" or not now.rival:
            canvas.aside(160, "Pick from each list, merge, and keep the best.", 19, MUTED)
        else:
            versus(canvas, ("new", "old best"), [now.candidates[-1][at], now.rival[at]], True)
            tie = now.candidates[-1] == now.rival
            canvas.aside(250, "No digit differs." if tie else f"Digit {at + 1} decides.")
        if now.action != "ask":
            canvas.verdict(
                *(("★ New best", GOOD) if now.action == "better" else ("No better", BAD))
            )


def wrapped(canvas: Canvas, answer: Row) -> None:
    """A long answer, whole, in the place of the table."""
    across = next(n for n in (10, 15, 20, 22) if len(answer) <= n * (245 // (ROOM / n)))
    pitch = ROOM / across
    label(canvas, 134 + pitch / 2, "★ Answer")
    for i, digit in enumerate(answer):
        x, y = LEFT + (i % across + 0.5) * pitch, 134 + (i // across + 0.5) * pitch
        tile(canvas, x, y, digit, pitch, "answer")


def pose(canvas: Canvas, x: float, y: float, a: list[int], b: list[int], length: int) -> None:
    """A worksheet problem in black and white. The space to its right is for working."""
    for source, digits in enumerate((a, b)):
        row = y + 18 + 36 * source
        canvas.text(x, row, LABELS[source], 11, align="left", bold=True)
        for i, digit in enumerate(digits):
            canvas.box(x + 76 + 33 * i, row - 14, 28, 28, 3, edge=INK, weight=1)
            canvas.text(x + 90 + 33 * i, row, digit, 16, bold=True, tag=LABELS[source])
    canvas.text(x, y + 90, f"P = {length}", 13, align="left", bold=True, tag="P")
    canvas.text(x + 240, y + 6, "Split", 10, MUTED, align="left")
    canvas.text(x + 290, y + 6, "Picks", 10, MUTED, align="left")
    canvas.text(x + 410, y + 6, "Merged", 10, MUTED, align="left")
    for row in range(5):
        low = y + 34 + 24 * row
        canvas.line((x + 240, low), (x + 510, low), colour=FAINT, weight=0.6)
