"""Literature Club's picture: the poem on top, and each girl's bar and trigger words beneath."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from puzzlelib.classroom.model.shapes import (
    PANEL_LEFT,
    PANEL_MIDDLE,
    PANEL_WIDTH,
    WIDTH,
    Canvas,
    Piece,
    piece,
)
from puzzlelib.classroom.model.style import FAINT, GOOD, HIGHLIGHT, INK, MUTED, PAPER, SERIES, SHADE
from puzzlelib.classroom.model.widths import shorten_to_fit, width_of
from puzzlelib.core.wording import join_with_and, plural
from puzzlelib.poem.algorithm import GIRLS
from puzzlelib.poem.text import bare
from puzzlelib.poem.walkthrough.steps import Scene, Token

POEM_HEIGHT, GIRL_HEIGHT = 142, 57
MOST_ROWS = 4  # For one word. A page of the poem has this many.
VERDICTS = {
    "hit": ("✓ It scores", GOOD),
    "repeat": ("↻ A repeat", INK),
    "nobody's": ("On no list", MUTED),
}
MEANINGS = {"hit": "scored", "repeat": "a repeat", "nobody's": "on no list"}
GROUNDS = {"hit": GOOD, "now": HIGHLIGHT, "held": SHADE, **dict(zip(GIRLS, SERIES, strict=True))}


class SourceLine(NamedTuple):
    """A token's place in a row. A word that is wider than a row has several."""

    number: int  # How many words come before it.
    text: str
    middle: float
    is_word: bool


@lru_cache(maxsize=64)  # The layout is the same at every step.
def flow(lines: tuple[tuple[Token, ...], ...], room: float, size: float) -> list[list[SourceLine]]:
    """Set tokens in rows. Each line starts a new row, and a long one goes on in the next."""
    rows: list[list[SourceLine]] = []
    number = 0
    for line in lines:
        x = room
        for token in line:
            if token.joined:
                x -= 0.3 * size  # The two parts share one margin.
            else:
                x += 0.22 * size
            for text in broken(token.text, room - size, size):
                width = width_of(text, size) + 0.6 * size
                if x + width > room:
                    rows.append([])
                    x = 0
                rows[-1].append(SourceLine(number, text, x + width / 2, token.is_word))
                x += width
            if token.is_word:
                number += 1
    return rows


def broken(text: str, room: float, size: float) -> list[str]:
    """A word in pieces that each fit in a row. Past MOST_ROWS of them, the rest is cut off."""
    pieces, width = [""], 0.0
    for i, character in enumerate(text):
        width += width_of(character, size)
        if width > room:
            if len(pieces) == MOST_ROWS - 1:
                return [*pieces, shorten_to_fit(text[i:], room, size)]
            pieces.append("")
            width = width_of(character, size)
        pieces[-1] += character
    return pieces


@lru_cache(maxsize=64)
def list_rows(words: tuple[str, ...], room: float, size: float) -> list[list[SourceLine]]:
    """A girl's trigger words. One that is wider than a row is cut short."""
    return flow(
        (tuple(Token(shorten_to_fit(word, room - size, size)) for word in words),), room, size
    )


@piece
def chip(
    canvas: Canvas, text: str, size: float, height: float, look: str, tag: str
) -> tuple[float, float, str]:
    """A word. Its look is a mark, or one of GROUNDS."""
    width = width_of(text, size) + 0.6 * size
    area, ground = (-width / 2, -height / 2, width, height), GROUNDS.get(look)
    if ground:
        canvas.box(*area, 2, fill=ground, edge=INK if look == "now" else "none", weight=2)
    elif look == "repeat":
        canvas.box(*area, 2, edge=GOOD, dashed=True, weight=2)
    colour = MUTED if look == "nobody's" else PAPER if ground in (GOOD, *SERIES) else INK
    canvas.text(0, 0, text, size, colour, tag=tag)
    if look == "nobody's":
        canvas.line((5 - width / 2, 2), (width / 2 - 5, 2), colour=MUTED, weight=1)
    return width, height, text


@piece
def filling(canvas: Canvas, girl: int, width: float) -> tuple[float, float, str]:
    """A bar's colour. It always has some width, for the player to stretch."""
    width = max(width, 0.01)
    canvas.box(-width / 2, -9.5, width, 19, 0, fill=SERIES[girl], tag=f"bar {GIRLS[girl]}")
    return width, 19, ""


@piece
def tally(canvas: Canvas, girl: str, score: int, most: int) -> tuple[float, float, str]:
    """One of a learner's scores, as a small bar."""
    colour = SERIES[GIRLS.index(girl)]
    canvas.text(-44, -7, f"{girl} {score}", 14, colour, align="left", bold=True, tag="score")
    canvas.box(-44, 4, 86, 9, 2, fill=SHADE, edge=FAINT, weight=1)
    canvas.box(-44, 4, 86 * max(0, score) / most, 9, 2, fill=colour, tag=f"bar {girl}")
    return 90, 28, ""


def pieces(value: object) -> list[Piece]:
    if isinstance(value, dict) and all(g in GIRLS and type(n) is int for g, n in value.items()):
        return [tally(girl, score, max([3, *value.values()])) for girl, score in value.items()]
    words: Sequence[Any] = value if isinstance(value, list | tuple) else [value]
    if not all(type(word) is str and len(word.split()) == 1 for word in words):
        return []
    return [
        chip(shorten_to_fit(w, 160, 16), 16, 26, w if w in GIRLS else "held", "word") for w in words
    ]


def draw(canvas: Canvas, scene: Scene) -> None:
    poem(canvas, scene)
    # The largest type that fits. Long lists take the room beneath the side panel too.
    for left, right, size, rows in (
        (280, PANEL_LEFT - 6, 20, 1),
        (240, PANEL_LEFT - 6, 17, 2),
        (190, WIDTH - 6, 17, 2),
        (150, WIDTH - 6, 13.5, 3),
    ):
        if all(len(list_rows(own, right - left, size)) <= rows for own in scene.lists):
            break
    for girl, name in enumerate(GIRLS):
        top = POEM_HEIGHT + 7 + girl * GIRL_HEIGHT
        bar(canvas, scene, girl, top, left - 56)
        triggers(canvas, scene, girl, (left, top, right), size, rows)
        canvas.target(4, top + 2, right - 4, GIRL_HEIGHT - 4, name)
    panel(canvas, scene, tall=right < PANEL_LEFT)


def poem(canvas: Canvas, scene: Scene) -> None:
    for size in (28, 24, 20, 17):
        rows, most = flow(scene.lines, PANEL_LEFT - 18, size), int(POEM_HEIGHT / (1.6 * size))
        if len(rows) <= most and not any(row[0].text.endswith("…") for row in rows):
            break
    if len(rows) > most:
        rows = page_of(rows, len(scene.marks) - 1 if scene.current is None else scene.current)
        if numbers := [place.number + 1 for row in rows for place in row if place.is_word]:
            note = f"words {numbers[0]} to {numbers[-1]} of {len(scene.words)}"
            canvas.text(12, POEM_HEIGHT - 12, note, 15, MUTED, align="left")
    placed = set()
    for i, row in enumerate(rows):
        y = 5 + (i + 0.5) * 1.6 * size
        for number, text, x, is_word in row:
            if not is_word:
                canvas.text(x + 8, y, text, size, MUTED, tag="mark")
                continue
            mark = scene.marks[number] if number < len(scene.marks) else "unread"
            word = chip(text, size, 1.4 * size, "now" if number == scene.current else mark, mark)
            canvas.place(word, x + 8, y, "" if number in placed else f"word {number}")
            placed.add(number)


def page_of(rows: list[list[SourceLine]], word: int) -> list[list[SourceLine]]:
    """A long poem turns its pages to follow the word that is being read."""
    holding = [i for i, row in enumerate(rows) if any(x.is_word and x.number == word for x in row)]
    if not holding:
        return rows[:MOST_ROWS]
    first = holding[0] // MOST_ROWS * MOST_ROWS
    if holding[-1] >= first + MOST_ROWS:
        first = holding[0]
    return rows[first : first + MOST_ROWS]


def bar(canvas: Canvas, scene: Scene, girl: int, top: float, room: float) -> None:
    name, score = GIRLS[girl], scene.scores[girl]
    won = name in (scene.winners or ())
    canvas.line((8, top), (PANEL_LEFT - 8, top), colour=FAINT, weight=0.8)
    if won or (
        judged(scene) == "hit" and scene.words[len(scene.marks) - 1] in scene.triggers[girl]
    ):
        canvas.highlight(4, top + 2, room + 46, GIRL_HEIGHT - 4, name)
    canvas.text(11, top + 16, name + " ★" * won, 17, SERIES[girl], align="left", bold=True)
    canvas.box(11, top + 30, room, 19, 0, fill=SHADE, edge=FAINT, weight=1)
    filled = filling(girl, room * score / max(1, *map(len, scene.triggers)))  # Full: a whole list.
    canvas.place(filled, 11 + filled.width / 2, top + 39.5, f"bar {name}", origin=f"bar {name}")
    canvas.text(room + 30, top + 39, score, 20, bold=True, tag=f"score {name}")


def judged(scene: Scene) -> str | None:
    """The current word's mark, if it has one yet."""
    return scene.marks[-1] if scene.current == len(scene.marks) - 1 else None


def triggers(
    canvas: Canvas,
    scene: Scene,
    girl: int,
    area: tuple[float, float, float],
    size: float,
    most: int,
) -> None:
    (left, top, right), own, name = area, scene.triggers[girl], GIRLS[girl]
    word = "" if scene.current is None else scene.words[scene.current]
    rows = list_rows(scene.lists[girl], right - left, size)
    if len(rows) > most:  # Open the list like a dictionary, where the word would stand.
        own, shown = zip(*sorted(zip(own, scene.lists[girl], strict=True)), strict=True)
        rows = list_rows(shown, right - left - 70, size)
        page = max(0, bisect_right([own[row[0].number] for row in rows], word) - 1) // most
        rows = rows[page * most : (page + 1) * most]
        more = len(own) - sum(map(len, rows))
        canvas.text(right, top + GIRL_HEIGHT / 2, f"{more} more", size, MUTED, align="right")
    found, now = set(scene.words[: len(scene.marks)]), word if judged(scene) else None
    pitch = min(1.55 * size, (GIRL_HEIGHT - 3) / most)
    for i, row in enumerate(rows):
        y = top + GIRL_HEIGHT / 2 + (i - (len(rows) - 1) / 2) * pitch
        for number, text, x, _ in row:
            if own[number] in found:
                drawn = chip(
                    text, size, pitch - 2, "now" if own[number] == now else name, f"lit {name}"
                )
                scores_now = own[number] == now and judged(scene) == "hit"
                origin = f"word {scene.current}" if scores_now else ""
                canvas.place(drawn, left + x, y, f"{name} {text}", origin)
            else:
                canvas.place(chip(text, size, pitch - 2, "unread", f"unlit {name}"), left + x, y)


def panel(canvas: Canvas, scene: Scene, tall: bool) -> None:
    started = bool(scene.marks) or scene.winners is not None
    title = "This word" if scene.current is not None else "Top score" if started else "The poem"
    canvas.panel(title, *([] if tall else [POEM_HEIGHT - 4]))
    big = plural(max(scene.scores), "point") if started else plural(len(scene.words), "word")
    if scene.current is not None:
        typed = [token.text for line in scene.lines for token in line if token.is_word]
        big = bare(typed[scene.current])
    size = next((s for s in (28, 22) if width_of(big[:40], s, True) < PANEL_WIDTH - 16), 17)
    canvas.text(
        PANEL_MIDDLE, 64, shorten_to_fit(big, PANEL_WIDTH - 16, size, True), size, bold=True
    )
    if mark := judged(scene):
        canvas.verdict(*VERDICTS[mark], y=94)
    elif scene.winners is not None:
        count = len(scene.winners)
        verdict = f"{scene.winners[0]} wins" if count == 1 else f"{count or 'No'} winners"
        canvas.verdict(verdict, GOOD if count else MUTED, y=94)
    if tall and scene.winners is not None and len(scene.winners) != 1:
        canvas.aside(200, join_with_and(scene.winners) or "A score of 0 cannot win.", 22)
    elif tall:
        canvas.text(PANEL_LEFT + 16, 236, "In the poem:", 16, MUTED, align="left")
        for i, (mark, meaning) in enumerate(MEANINGS.items()):
            y = 272 + 36 * i
            canvas.place(chip("word", 16, 24, mark, "legend"), PANEL_LEFT + 41, y)
            canvas.text(PANEL_LEFT + 76, y, f"= {meaning}", 17, align="left")
