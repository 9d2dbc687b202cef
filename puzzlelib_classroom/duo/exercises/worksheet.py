"""Uno Duo on paper."""

from random import Random

from puzzlelib.core.wording import join_with_spaces
from puzzlelib.duo.plain import build_pile
from puzzlelib.duo.text import Input
from puzzlelib_classroom.duo.walkthrough.drawing import large_card
from puzzlelib_classroom.duo.walkthrough.presets import cards_played, random_deal
from puzzlelib_classroom.model.puzzle import Worksheet
from puzzlelib_classroom.model.shapes import Canvas
from puzzlelib_classroom.model.style import FAINT, INK

# For each level, how many cards may go on the (shorter, longer) pile.
CARDS_PLAYED = {
    0: [(0, 2)],
    1: [(1, 3)],
    2: [(2, 4), (3, 3)],
}


def problem(random: Random, level: int) -> Input:
    while True:
        deal = random_deal(random, fit_chance=0.5)
        fewer, more = sorted(cards_played(deal))
        if (fewer, more) in CARDS_PLAYED[level]:
            return deal


def draw_problem(canvas: Canvas, x: float, y: float, deal: Input) -> None:
    """The hand, and a row of boxes for each pile. The first box holds the face-up card."""
    canvas.text(x, y + 30, "Hand", 11, align="left", bold=True)
    for i, card in enumerate(deal.hand):
        canvas.place(large_card(card, 42, "hand", black_and_white=True), x + 70 + 52 * i, y + 30)
    for i, card in enumerate(deal.face_up):
        row_y = y + 84 + 36 * i
        canvas.text(x, row_y, f"Pile {i + 1}", 11, align="left", bold=True)
        canvas.text(x + 70, row_y, card, 13, bold=True, tag="face up")
        for j in range(len(deal.hand) + 1):
            edge = INK if j == 0 else FAINT
            canvas.box(x + 49 + 52 * j, row_y - 14, 42, 28, radius=4, edge=edge, weight=1)


def solution_lines(deal: Input) -> list[str]:
    piles = [build_pile(first, deal.hand) for first in deal.face_up]
    return [f"Pile {i + 1}: {join_with_spaces(pile)}" for i, pile in enumerate(piles)]


WORKSHEET = Worksheet(
    instructions=(
        "Write the cards of each pile in its boxes. Then copy the longer pile to the answer line."
    ),
    problem=problem,
    mistake_names=("one-pass", "longest-chain", "shared-hand", "tie-to-pile-2"),
    draw_problem=draw_problem,
    solution_lines=solution_lines,
)
