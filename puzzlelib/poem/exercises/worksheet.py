"""Literature Club on paper."""

from random import Random

from puzzlelib.classroom.model.contract import Worksheet
from puzzlelib.classroom.model.shapes import Canvas
from puzzlelib.classroom.model.style import MUTED
from puzzlelib.poem.plain import words_in
from puzzlelib.poem.text import Input
from puzzlelib.poem.walkthrough.presets import HIDING, PLAIN, compose

TASK = (
    "Draw a circle round each trigger word that is in the poem. Write each girl's score in the "
    "box before her name. On the answer line, write the winners, or write nobody."
)


def problem(random: Random, level: int) -> Input:
    """The level fixes a poem's size and how many tricks it holds. In a few, no word scores."""
    triggers, lines = compose(random, *[(2, 2, 0), (3, 3, 1), (4, 4, 2)][level])
    if level == 2 and random.random() < 0.1:
        lines = [[HIDING.get(word, word) for word in line] for line in lines]
        lines[-1][-1] = random.choice(PLAIN)
    return Input(triggers, lines)


def draw_problem(canvas: Canvas, x: float, y: float, input: Input) -> None:
    """The poem stands above the girls, so that no line of it seems to belong to one of them."""
    canvas.text(x, y + 8, "Poem", 11, align="left", bold=True)
    for i, line in enumerate(input.lines):
        canvas.text(x + 44, y + 8 + 16 * i, "  ".join(line), 12, align="left", tag="poem")
    for i, (girl, own) in enumerate(input.triggers.items()):
        left, row = x + 260 * (i % 2), y + 92 + 34 * (i // 2)
        canvas.text(left + 42, row, girl, 11, align="left", bold=True)
        canvas.text(left + 98, row, "  ".join(own), 11, align="left", tag=girl)
        canvas.box(left, row - 11, 34, 22, 3, edge=MUTED, weight=0.8)


def solution_lines(input: Input) -> list[str]:
    words = words_in(input.lines)
    hits = {girl: [word for word in own if word in words] for girl, own in input.triggers.items()}
    return [f"{girl} {len(own)}{': ' * bool(own)}{', '.join(own)}" for girl, own in hits.items()]


TRAPS = (
    "repeats-counted", "first-owner-only", "parts-of-words", "everyone-at-zero", "first-winner-only"
)  # fmt: skip
WORKSHEET = Worksheet(TASK, problem, TRAPS, draw_problem, solution_lines)
