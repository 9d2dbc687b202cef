"""Uno Duo on paper."""

from random import Random

from puzzlelib.classroom.model.contract import Worksheet
from puzzlelib.classroom.model.shapes import Canvas
from puzzlelib.classroom.model.style import FAINT, INK
from puzzlelib.core.wording import join_with_spaces
from puzzlelib.duo.plain import build_pile
from puzzlelib.duo.text import Input
from puzzlelib.duo.walkthrough.drawing import card
from puzzlelib.duo.walkthrough.presets import played, random_deal

TASK = "Write the cards of each pile in its boxes. Then copy the longer pile to the answer line."
PLAYED = [[0, 2]], [[1, 3]], [[2, 4], [3, 3]]  # For each level, what the two piles may take.


def problem(random: Random, level: int) -> Input:
    while True:
        deal = random_deal(random, 0.5)
        if sorted(played(*deal)) in PLAYED[level]:
            return deal


def draw_problem(canvas: Canvas, x: float, y: float, deal: Input) -> None:
    canvas.text(x, y + 30, "Hand", 11, align="left", bold=True)
    for i, name in enumerate(deal.hand):
        canvas.place(card(name, 42, "hand", ink=True), x + 70 + 52 * i, y + 30)
    for i, name in enumerate(deal.face_up):
        row = y + 84 + 36 * i
        canvas.text(x, row, f"Pile {i + 1}", 11, align="left", bold=True)
        canvas.text(x + 70, row, name, 13, bold=True, tag="face up")
        for j in range(len(deal.hand) + 1):
            canvas.box(x + 49 + 52 * j, row - 14, 42, 28, 4, edge=FAINT if j else INK, weight=1)


def solution_lines(deal: Input) -> list[str]:
    piles = (build_pile(first, deal.hand) for first in deal.face_up)
    return [f"Pile {number}: {join_with_spaces(pile)}" for number, pile in enumerate(piles, 1)]


TRAPS = "one-pass", "longest-chain", "shared-hand", "tie-to-pile-2"
WORKSHEET = Worksheet(TASK, problem, TRAPS, draw_problem, solution_lines)
