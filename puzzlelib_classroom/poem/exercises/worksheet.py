"""Literature Club on paper."""

from random import Random

from puzzlelib.poem.plain import words_in
from puzzlelib.poem.text import Input
from puzzlelib_classroom.model.puzzle import Worksheet
from puzzlelib_classroom.model.shapes import Canvas
from puzzlelib_classroom.model.style import MUTED
from puzzlelib_classroom.poem.walkthrough.presets import LONGER_WORDS, OTHER_WORDS, random_poem

INSTRUCTIONS = (
    "Draw a circle round each trigger word that is in the poem. Write each girl's score in the "
    "box before her name. On the answer line, write the winners, or write nobody."
)
MISTAKE_NAMES = (
    "repeats-counted", "first-owner-only", "parts-of-words", "everyone-at-zero", "first-winner-only"
)  # fmt: skip


def problem(random: Random, level: int) -> Input:
    """A problem for level 0, 1 or 2. Each level has a larger poem, with one more trick."""
    size = level + 2
    triggers, lines = random_poem(random, list_length=size, line_count=size, tricks=level)
    if level == 2 and random.random() < 0.1:  # Make a poem in which no word scores.
        # Each trigger word becomes a longer word, and the poem ends with an ordinary word.
        lines = [[LONGER_WORDS.get(word, word) for word in line] for line in lines]
        lines[-1][-1] = random.choice(OTHER_WORDS)
    return Input(triggers, lines)


def draw_problem(canvas: Canvas, x: float, y: float, input: Input) -> None:
    """Draw the poem above the lists, so that no line of it seems to belong to one girl."""
    canvas.text(x, y + 8, "Poem", 11, align="left", bold=True)
    for i, line in enumerate(input.lines):
        canvas.text(x + 44, y + 8 + 16 * i, "  ".join(line), 12, align="left", tag="poem")
    for i, (girl, own) in enumerate(input.triggers.items()):
        row, column = divmod(i, 2)
        left = x + 260 * column
        middle = y + 92 + 34 * row
        canvas.text(left + 42, middle, girl, 11, align="left", bold=True)
        canvas.text(left + 98, middle, "  ".join(own), 11, align="left", tag=girl)
        canvas.box(left, middle - 11, 34, 22, 3, edge=MUTED, weight=0.8)


def solution_lines(input: Input) -> list[str]:
    """A line of the key for each girl, such as "Yuri 2: ink, moon"."""
    words = words_in(input.lines)
    lines = []
    for girl, own in input.triggers.items():
        found = [word for word in own if word in words]
        if found:
            lines.append(f"{girl} {len(found)}: {', '.join(found)}")
        else:
            lines.append(f"{girl} 0")
    return lines


WORKSHEET = Worksheet(
    instructions=INSTRUCTIONS,
    problem=problem,
    mistake_names=MISTAKE_NAMES,
    draw_problem=draw_problem,
    solution_lines=solution_lines,
)
