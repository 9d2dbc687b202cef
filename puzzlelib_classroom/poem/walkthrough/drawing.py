"""Literature Club's picture: the poem on top, and each girl's bar and trigger words beneath."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import Any, NamedTuple

from puzzlelib.core.wording import join_with_and, plural
from puzzlelib.poem.algorithm import GIRLS
from puzzlelib.poem.words import strip_marks
from puzzlelib_classroom.model.shapes import (
    PANEL_LEFT,
    PANEL_MIDDLE,
    PANEL_WIDTH,
    WIDTH,
    Canvas,
    Piece,
)
from puzzlelib_classroom.model.style import FAINT, GOOD, INK, MUTED, SHADE
from puzzlelib_classroom.model.widths import shorten_to_fit, width_of
from puzzlelib_classroom.poem.walkthrough.pieces import (
    GIRL_COLOURS,
    Row,
    bar_filling,
    page_with_word,
    rows_of_lines,
    rows_of_list,
    small_bar,
    word_numbers,
    word_tile,
)
from puzzlelib_classroom.poem.walkthrough.scenes import Scene, points_text, score_text

POEM_HEIGHT = 142
GIRL_HEIGHT = 57
LINE_SPACING = 1.6  # The height of a row of the poem, divided by the size of its type.
VERDICTS = {
    "hit": ("✓ It scores", GOOD),
    "repeat": ("↻ A repeat", INK),
    "nobody's": ("On no list", MUTED),
}
LEGEND = {"hit": "scored", "repeat": "a repeat", "nobody's": "on no list"}
# For a user's own `score`, a word is a "hit" if any score changes.
OWN_VERDICTS = {"hit": ("A score changes", GOOD), "nobody's": ("No change", MUTED)}
OWN_LEGEND = {"hit": "new score", "nobody's": "no change"}


class ListLayout(NamedTuple):
    """Where the trigger words are drawn, and how large."""

    left: float
    right: float
    size: float
    most_rows: int

    @property
    def room(self) -> float:
        return self.right - self.left


LIST_LAYOUTS = (  # The largest type is first. The last two use the room beneath the side panel too.
    ListLayout(left=280, right=PANEL_LEFT - 6, size=20, most_rows=1),
    ListLayout(left=240, right=PANEL_LEFT - 6, size=17, most_rows=2),
    ListLayout(left=190, right=WIDTH - 6, size=17, most_rows=2),
    ListLayout(left=150, right=WIDTH - 6, size=13.5, most_rows=3),
)


def draw(canvas: Canvas, scene: Scene) -> None:
    draw_poem(canvas, scene)
    layout = list_layout(scene)
    for i, girl in enumerate(GIRLS):
        top = POEM_HEIGHT + 7 + i * GIRL_HEIGHT
        draw_bar(canvas, scene, girl, top, width=layout.left - 56)
        draw_triggers(canvas, scene, girl, top, layout)
        canvas.click_area(4, top + 2, layout.right - 4, GIRL_HEIGHT - 4, girl)
    draw_panel(canvas, scene, tall=layout.right < PANEL_LEFT)


def pieces(value: object) -> list[Piece]:
    """A value in a student's code, as bars or as words. It is [] for any other kind of value."""
    if isinstance(value, dict) and holds_scores(value):
        full_score = max([3, *value.values()])
        return [small_bar(girl, score, full_score) for girl, score in value.items()]
    items: Sequence[Any] = value if isinstance(value, list | tuple) else [value]
    tiles = []
    for item in items:
        if type(item) is not str or len(item.split()) != 1:
            return []
        look = item if item in GIRLS else "variable"
        tiles.append(word_tile(shorten_to_fit(item, 160, 16), 16, 26, look, "word"))
    return tiles


def holds_scores(value: dict[Any, Any]) -> bool:
    return all(girl in GIRLS and type(score) is int for girl, score in value.items())


def list_layout(scene: Scene) -> ListLayout:
    """The first layout in which all four lists fit, or else the last one."""
    for layout in LIST_LAYOUTS:
        lists = (rows_of_list(own, layout.room, layout.size) for own in scene.typed_triggers)
        if all(len(rows) <= layout.most_rows for rows in lists):
            return layout
    return LIST_LAYOUTS[-1]


def draw_poem(canvas: Canvas, scene: Scene) -> None:
    """Draw the poem in the largest type that fits. If none does, draw one page in the smallest."""
    for size in (28, 24, 20, 17):
        rows = rows_of_lines(scene.lines, PANEL_LEFT - 18, size)
        fits = len(rows) <= int(POEM_HEIGHT / (LINE_SPACING * size))
        if fits:
            break
    if not fits:
        last_read = len(scene.kinds) - 1
        rows = page_with_word(rows, last_read if scene.current is None else scene.current)
        numbers = [number for row in rows for number in word_numbers(row)]
        if numbers:
            note = f"words {numbers[0] + 1} to {numbers[-1] + 1} of {len(scene.words)}"
            canvas.text(12, POEM_HEIGHT - 12, note, 15, MUTED, align="left")
    draw_poem_rows(canvas, scene, rows, size)


def draw_poem_rows(canvas: Canvas, scene: Scene, rows: list[Row], size: float) -> None:
    started_words = set()
    for i, row in enumerate(rows):
        y = 5 + (i + 0.5) * LINE_SPACING * size
        for number, text, x, is_word in row:
            if not is_word:
                canvas.text(x + 8, y, text, size, MUTED, tag="punctuation")
                continue
            kind = scene.kinds[number] if number < len(scene.kinds) else "unread"
            look = "current" if number == scene.current else kind
            # Keys must all differ, so a word in several rows has its key only in the first.
            key = "" if number in started_words else f"word {number}"
            canvas.place(word_tile(text, size, 1.4 * size, look, kind), x + 8, y, key)
            started_words.add(number)


def draw_bar(canvas: Canvas, scene: Scene, girl: str, top: float, width: float) -> None:
    """Draw a girl's name, her bar and her score."""
    score = scene.scores[GIRLS.index(girl)]
    has_won = scene.winners is not None and girl in scene.winners
    scores_now = scene.current_kind is not None and girl in scene.changed

    canvas.line((8, top), (PANEL_LEFT - 8, top), colour=FAINT, weight=0.8)
    if has_won or scores_now:
        canvas.highlight(4, top + 2, width + 46, GIRL_HEIGHT - 4, girl)
    label = f"{girl} ★" if has_won else girl
    canvas.text(11, top + 16, label, 17, GIRL_COLOURS[girl], align="left", bold=True)

    size = 20 if len(scene.widest_score) <= 3 else 15
    score_width = max(38, width_of(scene.widest_score, size, bold=True) + 6)
    width += 38 - score_width
    canvas.box(11, top + 30, width, 19, 0, fill=SHADE, edge=FAINT, weight=1)
    low, high = scene.bar_ends
    span = float(high) - float(low) or 1
    zero = 11 - width * (float(low) / span)  # A negative score goes to the left of this.
    length = width * (float(score) / span)
    filling = bar_filling(girl, abs(length))
    canvas.place(filling, zero + length / 2, top + 39.5, f"bar {girl}", origin=f"bar {girl}")
    if low < 0:
        canvas.line((zero, top + 27), (zero, top + 52))
    x = 11 + width + score_width / 2
    text = "?" if girl in scene.unscored else score_text(score)
    canvas.text(x, top + 39, text, size, bold=True, tag=f"score {girl}")


def draw_triggers(canvas: Canvas, scene: Scene, girl: str, top: float, layout: ListLayout) -> None:
    """Draw a girl's list. The words that have been found in the poem are coloured."""
    own = scene.triggers[GIRLS.index(girl)]
    typed = scene.typed_triggers[GIRLS.index(girl)]
    middle = top + GIRL_HEIGHT / 2
    rows = rows_of_list(typed, layout.room, layout.size)
    if len(rows) > layout.most_rows:
        own, typed = zip(*sorted(zip(own, typed, strict=True)), strict=True)  # Sort both by `own`.
        rows = page_of_list(own, typed, scene.current_word, layout)
        hidden = len(own) - sum(len(row) for row in rows)
        canvas.text(layout.right, middle, f"{hidden} more", layout.size, MUTED, align="right")

    found = set(scene.words[: len(scene.kinds)])
    just_read = scene.current_word if scene.current_kind else None
    row_height = min(1.55 * layout.size, (GIRL_HEIGHT - 3) / layout.most_rows)
    for i, row in enumerate(rows):
        y = middle + (i - (len(rows) - 1) / 2) * row_height
        for number, text, x, _ in row:
            word = own[number]
            if word not in found:
                tile = word_tile(text, layout.size, row_height - 2, "unread", f"unlit {girl}")
                canvas.place(tile, layout.left + x, y)
                continue
            look = "current" if word == just_read else girl
            tile = word_tile(text, layout.size, row_height - 2, look, f"lit {girl}")
            origin = ""
            if word == just_read and scene.current_kind == "hit":
                origin = f"word {scene.current}"  # It moves here from its place in the poem.
            canvas.place(tile, layout.left + x, y, f"{girl} {text}", origin)


def page_of_list(
    own: tuple[str, ...], typed: tuple[str, ...], word: str, layout: ListLayout
) -> list[Row]:
    """The page of a long, sorted list where `word` is, or where it would be, as in a dictionary."""
    rows = rows_of_list(typed, layout.room - 70, layout.size)  # Leave room for "12 more".
    first_words = [own[row[0].number] for row in rows]
    word_row = max(0, bisect_right(first_words, word) - 1)
    page = word_row // layout.most_rows
    start = page * layout.most_rows
    return rows[start : start + layout.most_rows]


def draw_panel(canvas: Canvas, scene: Scene, tall: bool) -> None:
    """Draw the side panel. If it is not tall, the lists use the room beneath it."""
    title, headline = panel_words(scene)
    if tall:
        canvas.panel(title)
    else:
        canvas.panel(title, POEM_HEIGHT - 4)
    draw_headline(canvas, headline)

    own_score = "score" in scene.rules
    if scene.current_kind:
        verdict, colour = (OWN_VERDICTS if own_score else VERDICTS)[scene.current_kind]
        canvas.verdict(verdict, colour, y=94)
    elif scene.winners:
        count = len(scene.winners)
        verdict = f"{scene.winners[0]} wins" if count == 1 else f"{count} winners"
        canvas.verdict(verdict, GOOD, y=94)
    elif scene.winners is not None:
        canvas.verdict("No winners", MUTED, y=94)

    if not tall:
        return
    if scene.winners is None or len(scene.winners) == 1:
        draw_legend(canvas, OWN_LEGEND if own_score else LEGEND)
    elif scene.winners:
        canvas.panel_text(200, join_with_and(scene.winners), 22)
    elif "winners" not in scene.rules:
        canvas.panel_text(200, "Only a score above 0 can win.", 22)


def panel_words(scene: Scene) -> tuple[str, str]:
    """The side panel's title, and the headline beneath it."""
    if scene.current is not None:
        typed_words = [token.text for line in scene.lines for token in line if token.is_word]
        return "This word", strip_marks(typed_words[scene.current])
    if scene.winners is not None and "winners" in scene.rules:
        return "Your rule", "Who wins?"
    if scene.kinds or scene.winners is not None:
        return "Top score", points_text(max(scene.scores))
    return "The poem", plural(len(scene.words), "word")


def draw_headline(canvas: Canvas, text: str) -> None:
    """Draw the text in the largest type that fits. If none does, shorten it."""
    room = PANEL_WIDTH - 16
    for size in (28, 22, 17):
        if width_of(text[:40], size, bold=True) < room:  # A huge word need not be measured whole.
            break
    canvas.text(PANEL_MIDDLE, 64, shorten_to_fit(text, room, size, bold=True), size, bold=True)


def draw_legend(canvas: Canvas, legend: dict[str, str]) -> None:
    canvas.text(PANEL_LEFT + 16, 236, "In the poem:", 16, MUTED, align="left")
    for i, (kind, meaning) in enumerate(legend.items()):
        y = 272 + 36 * i
        canvas.place(word_tile("word", 16, 24, kind, "legend"), PANEL_LEFT + 41, y)
        canvas.text(PANEL_LEFT + 76, y, f"= {meaning}", 17, align="left")
