"""The entrance code's picture: both lists on top, and the pick, merge or table beneath."""

from puzzlelib.classroom.model.shapes import PANEL_MIDDLE, Canvas, Piece, piece
from puzzlelib.classroom.model.style import BAD, FAINT, GOOD, INK, MUTED, SERIES, SHADE
from puzzlelib.classroom.model.widths import width_of
from puzzlelib.core.wording import common_start_length, join_with_spaces, plural
from puzzlelib.entrance.walkthrough.scenes import (
    LABELS,
    NAMES,
    Digit,
    Merging,
    Picking,
    Row,
    Scene,
    Table,
)
from puzzlelib.entrance.walkthrough.tiles import LEFT, ROOM, View, crossed_out, label, tile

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


def pieces(value: object) -> list[Piece]:
    if isinstance(value, list) and all(type(x) is int and 0 <= x <= 9 for x in value):
        return [tile(digit, None, 33, "digit") for digit in value]
    return []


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
        view = View.of(max(map(len, scene.rows)), focus)
        dropped = set(view.shown) - {d.place for d in kept if d.source == source}
        places = [lit.place] if lit is not None and lit.source == source else []
        y = 34 + 58 * source
        label(canvas, y, LABELS[source], SERIES[source])
        view.row(canvas, y, row, LABELS[source], places, dropped)
        if isinstance(now, Picking) and places:
            canvas.target(view.x(focus) - view.pitch / 2, y - 26, view.pitch, 52, "Keep")


def share(canvas: Canvas, scene: Scene, title: str) -> None:
    canvas.panel(title)
    canvas.aside(56, f"{scene.split} from ID", 17, SERIES[0])
    canvas.aside(80, f"{scene.length - scene.split} from enrolment", 17, SERIES[1])


def versus(
    canvas: Canvas,
    names: tuple[str, str],
    pair: list[Digit],
    told: bool,
    choices: tuple[str, str] = ("", ""),
) -> None:
    """The two digits that settle a decision."""
    for i, (name, digit) in enumerate(zip(names, pair, strict=True)):
        x = PANEL_MIDDLE + (62 if i else -62)
        canvas.text(x, 130, name, 16, MUTED)
        canvas.place(tile(int(digit), digit.source, 68, "compared"), x, 178, choice=choices[i])
    a, b = pair
    sign = "?" if not told else "<" if a < b else ">" if a > b else "="
    canvas.text(PANEL_MIDDLE, 178, sign, 34, bold=True, tag="sign")


def picking(canvas: Canvas, scene: Scene, now: Picking) -> None:
    size, height = len(scene.rows[now.source]), len(now.stack)
    view = View.of(size, height - (now.action != "pop"))
    label(canvas, 192, "Kept")
    view.slots(canvas, 192, range(height, now.keep))
    added = [height - 1] if now.action == "push" else []
    all_at_once = now.keep == size
    view.row(canvas, 192, now.stack, "stack", added, moving=range(size) if all_at_once else added)
    for place, digit in enumerate(now.gone, height):  # These have fallen off.
        if place in view.shown:
            key = f"stack{digit.name}"
            canvas.place(crossed_out(digit, view.pitch), view.x(place), 246, key, origin=key)
    if height and now.action != "done":
        canvas.text(view.x(height - 1), 150, "last", 16, MUTED)
        canvas.target(view.x(height - 1) - view.pitch / 2, 166, view.pitch, 52, "Remove")
    label(canvas, 311, "We may")
    label(canvas, 333, "remove")
    colour = BAD if now.action == "pop" else INK
    canvas.text(LEFT + 31, 322, now.drops, 32, colour, bold=True, tag="drops")
    canvas.place(tokens(size - now.keep if now.keep else 0, now.drops), LEFT + 78, 322)
    share(canvas, scene, f"Pick from {'enrolment' if now.source else 'ID'}")
    if now.digit is None:
        canvas.aside(160, f"Keep {now.keep} of its {plural(size, 'digit')}, in order.", 20)
    elif now.top is None:
        canvas.aside(160, "There is no kept digit to compare with.", 19)
    elif now.action == "ask":
        versus(canvas, ("last kept", "new"), [now.top, now.digit], False, ("Remove", "Keep"))
        canvas.aside(250, "Does the last kept digit stay?", 17, MUTED)
    else:
        versus(canvas, ("last kept", "new"), [now.top, now.digit], True)
        canvas.aside(250, "Remove a smaller digit, if we still may.", 17, MUTED)
    if now.action == "pop":
        canvas.verdict(f"Remove the {now.top}", BAD)
    elif now.action == "push":
        canvas.verdict(f"Add the {now.digit}", GOOD)
    elif now.action == "done":
        canvas.verdict("✓ Picked")


@piece
def tokens(canvas: Canvas, budget: int, drops: int) -> tuple[float, float, str]:
    """One for each drop, hollow once it is spent."""
    pitch = min(36, (ROOM - 84) / min(max(budget, 1), 25))
    for i in range(budget):
        x, y = (i % 25 + 0.5) * pitch, (i // 25 - (budget - 1) // 25 / 2) * pitch
        canvas.oval(x, y, 0.7 * pitch, 0.7 * pitch, fill=INK if i < drops else "none", edge=INK)
    return 0, 0, ""


def merging(canvas: Canvas, scene: Scene, now: Merging) -> None:
    at = common_start_length(*now.rests)  # How many of the next digits are the same in both lists.
    hidden = max(pick_row(canvas, scene, now, source, at) for source in (0, 1))
    filled = len(now.merged)
    label(canvas, 334, "Merged")
    if now.taken is None:
        view = View.of(scene.length, filled)
        view.row(canvas, 334, now.merged, "merged")
    else:
        view, last = View.of(scene.length, filled - 1), [filled - 1]
        origin = f"rest {now.taken.source}"
        view.row(canvas, 334, now.merged, "merged", last, moving=last, origin=origin)
    view.slots(canvas, 334, range(filled, scene.length))
    share(canvas, scene, "Merge")
    if now.starting:
        canvas.aside(160, "Each list keeps its order.", 19)
        return
    if now.taken is None:
        versus(canvas, ("ID", "enrolment"), [rest[0] for rest in now.rests], False, LABELS)
        agreeing(canvas, hidden)
        return
    if now.rests[0] == now.rests[1]:
        canvas.aside(160, "The two lists are equal now.", 19)
    elif ended := [name for name, rest in zip(NAMES, now.rests, strict=True) if at == len(rest)]:
        tie = f"After {plural(at, 'equal digit')}, the" if at else "The"
        canvas.aside(160, f"{tie} {ended[0]} has no more digits.", 19)
    else:
        versus(canvas, ("ID", "enrolment"), [rest[at] for rest in now.rests], True)
        if at:
            canvas.aside(250, f"These come after {plural(at, 'equal digit')}.")
        else:
            canvas.aside(250, "Take the larger digit.", 17, MUTED)
    canvas.verdict(f"Take the {now.taken}", SERIES[now.taken.source])


def pick_row(canvas: Canvas, scene: Scene, now: Merging, source: int, at: int) -> int:
    """One pick, with its used digits as outlines. Gives how many of its next digits are hidden."""
    pick, y = scene.picks[source], 168 + 82 * source
    used = len(pick) - len(now.rests[source])
    view = View.of(max(map(len, scene.picks)), used if now.starting else used + at)
    if now.taken is not None and at:
        for place in range(used, min(used + at + 1, len(pick))):
            if place in view.shown:
                x, sign = view.x(place), "=" if place < used + at else "≠"
                left, width = x - view.pitch / 2 + 1, view.pitch - 2
                canvas.box(left, y - 30, width, 78, fill=SHADE, edge=MUTED)
                canvas.text(x, y + 38, sign, 18, bold=True, tag="look-ahead")
    label(canvas, y - 11, LABELS[source], SERIES[source])
    label(canvas, y + 11, "kept digits", MUTED, bold=False)
    lit = [used] if now.taken is not None and now.taken.source == source else []
    moving = range(len(pick) if now.starting else 0)
    view.row(canvas, y, pick, f"rest {source}", lit, range(used), moving)
    canvas.target(4, y - 30, LEFT + ROOM - 4, 60, LABELS[source])
    return max(0, view.shown.start - used)


def agreeing(canvas: Canvas, hidden: int) -> None:
    """A question about long rows opens them where they differ, and says what that leaves out."""
    if hidden:
        canvas.aside(250, f"The first {hidden} digits that we compare are equal.")


def table(canvas: Canvas, scene: Scene, now: Table) -> None:
    newest, every = len(now.candidates) - 1, range(scene.length)
    best = now.rival if now.action in ("start", "new") else now.candidates[now.best]
    done = now.action == "done"
    at = (
        min(common_start_length(now.candidates[-1], now.rival), scene.length - 1)
        if now.rival
        else 0
    )
    view = View.of(scene.length, 0 if done else at, widest=38)
    if done and len(view.shown) < scene.length:
        wrapped(canvas, best)
    else:
        current = now.best if done else newest
        first = max(0, min(current // TABLE_ROWS * TABLE_ROWS, len(now.splits) - TABLE_ROWS))
        for row, k in list(enumerate(now.splits))[first : first + TABLE_ROWS]:
            y = 149 + 37 * (row - first)
            if row == current:
                canvas.highlight(4, y - 18, LEFT + ROOM - 4, 36, f"split {k}")
            star = "★" if best and row == now.best else ""
            canvas.text(10, y, f"{k} + {scene.length - k} {star}", 16, align="left", tag="split")
            if row <= newest:
                moving = every if row == newest and now.action == "new" else ()
                origin = "merged" if now.merged else ""
                digits = now.candidates[row]
                view.row(canvas, y, digits, f"candidate {k}", moving=moving, origin=origin)
                if len(view.shown) == scene.length:
                    recipe(canvas, view.x(scene.length), y, now.candidates[row])
            else:
                view.slots(canvas, y - 4, range(scene.length))
            if row == current:
                canvas.target(4, y - 18, LEFT + ROOM - 4, 36, "Yes")
        canvas.line((8, 324), (LEFT + ROOM - 4, 324), colour=FAINT, weight=1)
        label(canvas, 352, "★ Answer" if done else "★ Best")
        winner = now.splits[now.best]
        tag = "answer" if done else f"best {winner}"
        moving = every if now.action == "better" else ()
        view.row(canvas, 352, best, tag, moving=moving, origin=f"candidate {winner}")
        canvas.target(4, 330, LEFT + ROOM - 4, 44, "No")
    table_panel(canvas, scene, now, at)
    if now.action == "new":
        agreeing(canvas, view.shown.start)


def recipe(canvas: Canvas, x: float, y: float, candidate: Row) -> None:
    """The two picks behind a candidate, if there is room beside it."""
    picks = (join_with_spaces([d for d in candidate if d.source == n]) or "nothing" for n in (0, 1))
    text = "from " + " and ".join(picks)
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
        canvas.aside(160, f"The largest of {plural(len(now.splits), 'code')}.", 20)
        canvas.verdict("★ The answer", GOOD)
    else:
        share(canvas, scene, f"Split {len(now.candidates)} of {len(now.splits)}")
        if not now.rival:
            canvas.aside(160, "This is the first code.", 19, MUTED)
        elif now.action == "new":
            canvas.aside(150, "Compare the yellow row with the best.", 19, MUTED)
        else:
            versus(canvas, ("new", "old best"), [now.candidates[-1][at], now.rival[at]], True)
            tie = now.candidates[-1] == now.rival
            canvas.aside(250, "The codes are equal." if tie else f"They differ at place {at + 1}.")
        if now.action == "better":
            canvas.verdict("★ New best", GOOD)
        elif now.action == "no better":
            canvas.verdict("Not larger", BAD)


def wrapped(canvas: Canvas, answer: Row) -> None:
    """A long answer, whole, in the place of the table."""
    across = next(n for n in (10, 15, 20, 22) if len(answer) <= n * (245 // (ROOM / n)))
    pitch = ROOM / across
    label(canvas, 134 + pitch / 2, "★ Answer")
    for i, digit in enumerate(answer):
        x, y = LEFT + (i % across + 0.5) * pitch, 134 + (i // across + 0.5) * pitch
        canvas.place(tile(int(digit), digit.source, pitch, "answer"), x, y)
