"""The entrance code on paper."""

from random import Random

from puzzlelib.classroom.model.contract import Worksheet
from puzzlelib.classroom.model.shapes import Canvas
from puzzlelib.classroom.model.style import FAINT, INK, MUTED
from puzzlelib.entrance.algorithm import Digits, splits
from puzzlelib.entrance.plain import merge, pick, solve
from puzzlelib.entrance.text import Input
from puzzlelib.entrance.walkthrough.scenes import LABELS

TASK = (
    "Use one line for each way to split the P digits between the lists. Under Split, write how "
    "many come from each list, such as 1 + 3. Under Picks, write the best digits from each list: "
    "6 and 582. Under Merged, mix them to make the largest number: 6582. The answer is the "
    "largest number under Merged."
)
SIZES = [(3, 2, 3)], [(4, 3, 5)], [(4, 4, 6), (4, 2, 3)]  # For each level: M, N and P.


def problem(random: Random, level: int) -> Input:
    """Only the last level has equal digits."""
    m, n, length = random.choice(SIZES[level])
    while True:
        digits = random.sample(range(1, 10), m + n)
        if level == 2:
            digits = random.choices(digits[:4], k=m + n)
        a, b = digits[:m], digits[m:]
        if solve(a, b, length) != sorted(digits, reverse=True)[:length]:
            return Input(a, b, length)


def draw_problem(canvas: Canvas, x: float, y: float, input: Input) -> None:
    for source, digits in enumerate(input[:2]):
        row = y + 18 + 36 * source
        canvas.text(x, row, LABELS[source], 11, align="left", bold=True)
        for i, digit in enumerate(digits):
            canvas.box(x + 76 + 33 * i, row - 14, 28, 28, 3, edge=INK, weight=1)
            canvas.text(x + 90 + 33 * i, row, digit, 16, bold=True, tag=LABELS[source])
    canvas.text(x, y + 90, f"P = {input.length}", 13, align="left", bold=True, tag="P")
    for left, title in ((240, "Split"), (300, "Picks"), (420, "Merged")):
        canvas.text(x + left, y + 6, title, 10, MUTED, align="left")
    for row in range(5):
        low = y + 34 + 24 * row
        canvas.line((x + 240, low), (x + 510, low), colour=FAINT, weight=0.6)


def solution_lines(input: Input) -> list[str]:
    def number(digits: Digits) -> str:
        return "".join(map(str, digits)) or "nothing"

    a, b, p = input
    picks = ((k, pick(a, k), pick(b, p - k)) for k in splits(*input))
    return [
        f"{k} + {p - k}: {number(x)} and {number(y)} make {number(merge(x, y))}"
        for k, x, y in picks
    ]


TRAPS = "first-digit-ties", "never-all-from-one", "one-greedy-path"
WORKSHEET = Worksheet(TASK, problem, TRAPS, draw_problem, solution_lines)
