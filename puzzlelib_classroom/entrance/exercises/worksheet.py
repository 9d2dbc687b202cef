"""The entrance code on paper."""

from random import Random

from puzzlelib.entrance.algorithm import Digits, splits
from puzzlelib.entrance.plain import merge, pick, solve
from puzzlelib.entrance.text import Input
from puzzlelib_classroom.entrance.walkthrough.scenes import LABELS
from puzzlelib_classroom.model.puzzle import Worksheet
from puzzlelib_classroom.model.shapes import Canvas
from puzzlelib_classroom.model.style import FAINT, INK, MUTED

INSTRUCTIONS = (
    "Use one line for each way to split the P digits between the lists. Under Split, write how "
    "many come from each list, such as 1 + 3. Under Picks, write the best digits from each list: "
    "6 and 582. Under Merged, mix them to make the largest number: 6582. The answer is the "
    "largest number under Merged."
)
SIZES = {0: [(3, 2, 3)], 1: [(4, 3, 5)], 2: [(4, 4, 6), (4, 2, 3)]}  # By level: M, N and P.


def problem(random: Random, level: int) -> Input:
    """A random input that sorting gets wrong. Only the last level has equal digits."""
    m, n, length = random.choice(SIZES[level])
    while True:
        digits = random.sample(range(1, 10), m + n)
        if level == 2:
            digits = random.choices(digits[:4], k=m + n)
        a = digits[:m]
        b = digits[m:]
        if solve(a, b, length) != sorted(digits, reverse=True)[:length]:
            return Input(a, b, length)


def draw_problem(canvas: Canvas, x: float, y: float, input: Input) -> None:
    """The input on the left, and an empty table for the student's work on the right."""
    for source, digits in enumerate([input.student_id, input.enrolment]):
        row_y = y + 18 + 36 * source
        canvas.text(x, row_y, LABELS[source], 11, align="left", bold=True)
        for i, digit in enumerate(digits):
            canvas.box(x + 76 + 33 * i, row_y - 14, 28, 28, 3, edge=INK, weight=1)
            canvas.text(x + 90 + 33 * i, row_y, digit, 16, bold=True, tag=LABELS[source])
    canvas.text(x, y + 90, f"P = {input.length}", 13, align="left", bold=True, tag="P")
    for left, title in ((240, "Split"), (300, "Picks"), (420, "Merged")):
        canvas.text(x + left, y + 6, title, 10, MUTED, align="left")
    for row in range(5):
        line_y = y + 34 + 24 * row
        canvas.line((x + 240, line_y), (x + 510, line_y), colour=FAINT, weight=0.6)


def written(digits: Digits) -> str:
    """Digits as a student writes them on the sheet, with no spaces."""
    return "".join(map(str, digits)) or "nothing"


def solution_lines(input: Input) -> list[str]:
    """A line of the key for each split."""
    a, b, p = input
    lines = []
    for k in splits(a, b, p):
        from_a = pick(a, k)
        from_b = pick(b, p - k)
        code = merge(from_a, from_b)
        lines.append(f"{k} + {p - k}: {written(from_a)} and {written(from_b)} make {written(code)}")
    return lines


WORKSHEET = Worksheet(
    instructions=INSTRUCTIONS,
    problem=problem,
    mistake_names=("first-digit-ties", "never-all-from-one", "one-greedy-path"),
    draw_problem=draw_problem,
    solution_lines=solution_lines,
)
