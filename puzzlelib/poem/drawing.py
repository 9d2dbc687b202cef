"""Literature Club's picture: the poem on top, and each girl's bar and trigger words beneath."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from puzzlelib.pictures.canvas import (
    FAINT,
    GLOW,
    GOOD,
    INK,
    MUTED,
    PANEL_LEFT,
    PANEL_MIDDLE,
    PANEL_WIDTH,
    PAPER,
    SERIES,
    SHADE,
    WIDTH,
    Canvas,
)
from puzzlelib.pictures.fonts import fit, width_of
from puzzlelib.poem.algorithm import GIRLS, Poem, Triggers
from puzzlelib.poem.steps import Scene
from puzzlelib.wording import listing, plural

POEM_HEIGHT, GIRL_HEIGHT = 142, 57
VERDICTS = {
    "hit": ("✓ A hit", GOOD),
    "repeat": ("↻ A repeat", INK),
    "nobody's": ("Nobody's", MUTED),
}


class Chip(NamedTuple):
    """A word's place in a row."""

    number: int
    text: str
    x: float
    width: float


def flow(lines: Sequence[Sequence[str]], room: float, size: float) -> list[list[Chip]]:
    """Set words in rows. Each line starts a new row, and a long one runs on."""
    rows: list[list[Chip]] = []
    number = 0
    for line in lines:
        x = room
        for word in line:
            text = fit(word, room / 2, size)
            width = width_of(text, size) + 0.6 * size
            if x + width > room:
                rows.append([])
                x = 0
            rows[-1].append(Chip(number, text, x, width))
            number, x = number + 1, x + width + 0.22 * size
    return rows


def draw(canvas: Canvas, scene: Scene) -> None:
    words = [word for line in scene.lines for word in line]
    poem(canvas, scene)
    # The largest type that fits. Long lists take the room beneath the side panel too.
    for left, right, size, rows in (
        (280, PANEL_LEFT - 6, 20, 1),
        (240, PANEL_LEFT - 6, 17, 2),
        (190, WIDTH - 6, 17, 2),
        (150, WIDTH - 6, 13.5, 3),
    ):
        if all(len(flow([own], right - left, size)) <= rows for own in scene.triggers):
            break
    for number in range(len(GIRLS)):
        top = POEM_HEIGHT + 7 + number * GIRL_HEIGHT
        bar(canvas, scene, words, number, top, left - 56)
        triggers(canvas, scene, words, number, (left, top, right), size, rows)
    panel(canvas, scene, words, tall=right < PANEL_LEFT)


def poem(canvas: Canvas, scene: Scene) -> None:
    for size in (28, 24, 20, 17):
        rows, most = flow(scene.lines, PANEL_LEFT - 18, size), int(POEM_HEIGHT / (1.6 * size))
        if len(rows) <= most:
            break
    if len(rows) > most:  # Turn pages to follow the word being read.
        most -= 1
        at = len(scene.marks) - 1 if scene.current is None else scene.current
        page = max(0, bisect_right([row[0].number for row in rows], at) - 1) // most
        total, rows = rows[-1][-1].number + 1, rows[page * most : (page + 1) * most]
        note = f"words {rows[0][0].number + 1} to {rows[-1][-1].number + 1} of {total}"
        canvas.text(12, POEM_HEIGHT - 12, note, 15, MUTED, align="left")
    for i, row in enumerate(rows):
        y, height = 5 + (i + 0.5) * 1.6 * size, 1.4 * size
        for number, text, x, width in row:
            mark = scene.marks[number] if number < len(scene.marks) else "unread"
            x, colour = x + 8, MUTED if mark == "nobody's" else INK
            if number == scene.current:
                canvas.glow(x, y - height / 2, width, height, "word")
                colour = INK
            elif mark == "hit":
                canvas.box(x, y - height / 2, width, height, fill=GOOD)
                colour = PAPER
            elif mark == "repeat":
                canvas.box(x, y - height / 2, width, height, edge=GOOD, dashed=True, weight=2)
            canvas.text(x + width / 2, y, text, size, colour, tag=mark)
            if mark == "nobody's":
                canvas.line((x + 5, y + 2), (x + width - 5, y + 2), colour=MUTED, weight=1)


def bar(canvas: Canvas, scene: Scene, words: list[str], girl: int, top: float, room: float) -> None:
    name, score = GIRLS[girl], scene.scores[girl]
    won = name in (scene.winners or ())
    canvas.line((8, top), (PANEL_LEFT - 8, top), colour=FAINT, weight=0.8)
    if won or (judged(scene) == "hit" and words[len(scene.marks) - 1] in scene.triggers[girl]):
        canvas.glow(4, top + 2, room + 46, GIRL_HEIGHT - 4, name)
    canvas.text(11, top + 16, name + " ★" * won, 17, SERIES[girl], align="left", bold=True)
    unit = room / max(1, *map(len, scene.triggers))  # A full bar is a whole list found.
    canvas.box(11, top + 30, room, 19, 3, fill=SHADE, edge=FAINT, weight=1)
    if score:
        canvas.box(11, top + 30, unit * score, 19, 3, fill=SERIES[girl], tag=f"bar {name}")
    canvas.text(room + 30, top + 39, score, 20, bold=True, tag=f"score {name}")


def judged(scene: Scene) -> str | None:
    """The current word's mark, if it has one yet."""
    return scene.marks[-1] if scene.current == len(scene.marks) - 1 else None


def triggers(
    canvas: Canvas,
    scene: Scene,
    words: list[str],
    girl: int,
    area: tuple[float, float, float],
    size: float,
    most: int,
) -> None:
    (left, top, right), own = area, list(scene.triggers[girl])
    word = "" if scene.current is None else words[scene.current]
    rows = flow([own], right - left, size)
    if len(rows) > most:  # Open the list like a dictionary, where the word would stand.
        own.sort()
        rows = flow([own], right - left - 70, size)
        page = max(0, bisect_right([own[row[0].number] for row in rows], word) - 1) // most
        rows = rows[page * most : (page + 1) * most]
        more = len(own) - sum(map(len, rows))
        canvas.text(right, top + GIRL_HEIGHT / 2, f"{more} more", size, MUTED, align="right")
    found = set(words[: len(scene.marks)])
    pitch = min(1.55 * size, (GIRL_HEIGHT - 3) / most)
    for i, row in enumerate(rows):
        y = top + GIRL_HEIGHT / 2 + (i - (len(rows) - 1) / 2) * pitch
        for number, text, x, width in row:
            lit, now = own[number] in found, own[number] == word and judged(scene)
            if lit:
                look = {"fill": GLOW, "edge": INK, "weight": 2} if now else {"fill": SERIES[girl]}
                canvas.box(left + x, y - pitch / 2 + 1, width, pitch - 2, **look)
            colour, tag = PAPER if lit and not now else INK, "lit" if lit else "unlit"
            canvas.text(left + x + width / 2, y, text, size, colour, tag=f"{tag} {GIRLS[girl]}")


def panel(canvas: Canvas, scene: Scene, words: list[str], tall: bool) -> None:
    started = bool(scene.marks) or scene.winners is not None
    title = "This word" if scene.current is not None else "Top score" if started else "The poem"
    canvas.panel(title, *([] if tall else [POEM_HEIGHT - 4]))
    big = plural(max(scene.scores), "point") if started else plural(len(words), "word")
    if scene.current is not None:
        big = words[scene.current]
    size = next((s for s in (28, 22) if width_of(big[:40], s, True) < PANEL_WIDTH - 16), 17)
    canvas.text(PANEL_MIDDLE, 64, fit(big, PANEL_WIDTH - 16, size, True), size, bold=True)
    if mark := judged(scene):
        canvas.verdict(*VERDICTS[mark], y=94)
    elif scene.winners is not None:
        count = len(scene.winners)
        verdict = f"{scene.winners[0]} wins" if count == 1 else f"{count or 'No'} winners"
        canvas.verdict(verdict, GOOD if count else MUTED, y=94)
    if not tall:
        return
    if scene.winners is not None and len(scene.winners) != 1:
        canvas.aside(200, listing(scene.winners) or "A score of 0 cannot win.", 22)
        return
    canvas.box(PANEL_MIDDLE - 50, 186, 100, 32, fill=GOOD)
    canvas.text(PANEL_MIDDLE, 202, "hit", 19, PAPER)
    canvas.box(PANEL_MIDDLE - 50, 246, 100, 32, edge=GOOD, dashed=True, weight=2)
    canvas.text(PANEL_MIDDLE, 262, "repeat", 19)
    canvas.text(PANEL_MIDDLE, 322, "nobody's", 19, MUTED)
    canvas.line((PANEL_MIDDLE - 46, 324), (PANEL_MIDDLE + 46, 324), colour=MUTED, weight=1)


def pose(canvas: Canvas, x: float, y: float, lists: Triggers, lines: Poem) -> None:
    """A worksheet problem in black and white, with a box for each score."""
    for i, (girl, own) in enumerate(lists.items()):
        row = y + 30 + 28 * i
        canvas.text(x, row, girl, 11, align="left", bold=True)
        canvas.text(x + 58, row, "  ".join(own), 11, align="left", tag=girl)
        canvas.box(x + 212, row - 11, 42, 22, 3, edge=MUTED, weight=0.8)
    canvas.text(x + 233, y + 8, "Score", 10, MUTED)
    canvas.text(x + 280, y + 8, "Poem", 10, MUTED, align="left")
    for i, line in enumerate(lines):
        canvas.text(x + 280, y + 30 + 28 * i, "  ".join(line), 12, align="left", tag="poem")
