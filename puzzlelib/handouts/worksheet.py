"""Worksheets and their key, in black and white."""

from collections.abc import Iterator
from os import PathLike
from pathlib import Path
from typing import Any

from matplotlib.figure import Figure

from puzzlelib.errors import InputError, as_number, show
from puzzlelib.handouts.export import write_pdf
from puzzlelib.handouts.files import make_folder, whole_files
from puzzlelib.handouts.problems import LEVELS, problem_sets, wrong_answers
from puzzlelib.pictures.canvas import FAINT, INK, MUTED, Canvas
from puzzlelib.pictures.fonts import wrap
from puzzlelib.progress import progress
from puzzlelib.puzzle import Input, Puzzle
from puzzlelib.wording import spaced

PAPERS = {"a4": (595.28, 841.89), "letter": (612, 792)}
LEFT, RIGHT, BOTTOM = 42, 553, 756  # Inside both papers, so either file prints on either.
MOST_STUDENTS = 500


def worksheet(
    puzzle: Puzzle, folder: str | PathLike[str], students: int, seed: int, paper: str, force: bool
) -> list[Path]:
    students = as_number(students, "students", 1, MOST_STUDENTS)
    seed = as_number(seed, "seed", 0, 10**18)
    if paper not in tuple(PAPERS):
        raise InputError(f"paper: {show(paper)} is not a paper size. Use 'a4' or 'letter'.")
    paths = [make_folder(folder) / name for name in ("worksheets.pdf", "key.pdf")]
    with whole_files(paths, force=force) as (sheets_file, key_file):
        sets = problem_sets(puzzle, students, seed)
        sheets = (
            sheet(puzzle, problems, f"Sheet {number}, seed {seed}", paper)
            for number, problems in enumerate(progress(sets, "Worksheets"), 1)
        )
        write_pdf(sheets_file, sheets, f"{puzzle.title}: worksheets")
        write_pdf(key_file, key(puzzle, sets, seed, paper), f"{puzzle.title}: key")
    return paths


def new_page(title: str, corner: str, paper: str) -> Canvas:
    canvas = Canvas(*PAPERS[paper])
    canvas.text(LEFT, 48, title, 18, align="left", bold=True)
    canvas.text(RIGHT, 48, corner, 11, align="right", tag="corner")
    return canvas


def blank(canvas: Canvas, x: float, y: float, label: str) -> None:
    canvas.text(x, y, label, 11, align="right")
    canvas.line((x + 6, y + 7), (RIGHT, y + 7), colour=INK, weight=0.7)


def sheet(puzzle: Puzzle, problems: list[Input], corner: str, paper: str) -> Figure:
    canvas = new_page(puzzle.title, corner, paper)
    blank(canvas, 330, 76, "Name")
    top = canvas.paragraph(LEFT, 102, puzzle.examples.RULES, RIGHT - LEFT, 10, align="left")
    height = (BOTTOM - top) / len(problems)
    for i, (level, input) in enumerate(zip(LEVELS, problems, strict=True)):
        y = top + i * height
        canvas.line((LEFT, y), (RIGHT, y), colour=MUTED, weight=1)
        canvas.text(LEFT, y + 16, f"{i + 1}. {level}", 12, align="left", bold=True, tag="level")
        puzzle.drawing.pose(canvas, LEFT, y + 38, *input)
        blank(canvas, 220, y + 16, "Answer")
    return canvas.figure


def key_lines(wrong: dict[tuple[Any, ...], list[str]]) -> Iterator[str]:
    for answer, names in wrong.items():
        yield from wrap(f"{spaced(answer) or 'nothing'}: {', '.join(names)}", RIGHT - LEFT - 190, 9)


def key(puzzle: Puzzle, sets: list[list[Input]], seed: int, paper: str) -> Iterator[Figure]:
    def start() -> Canvas:
        return new_page(f"{puzzle.title}: key", f"Seed {seed}", paper)

    canvas, y = start(), 78.0
    wrong = [[wrong_answers(puzzle, input) for input in problems] for problems in sets]
    named = {name for one in wrong for found in one for names in found.values() for name in names}
    intro = "Right answers are in bold. Beside each are wrong ones, and the mistakes they point to:"
    y = canvas.paragraph(LEFT, y, intro, RIGHT - LEFT, 10, align="left") + 4
    for mistake in puzzle.mistakes.MISTAKES:
        if mistake.name in named:
            canvas.text(LEFT, y, mistake.name, 9, align="left", bold=True)
            y = canvas.paragraph(LEFT + 112, y, mistake.hint, 398, 9, align="left") + 3
    for number, problems in enumerate(progress(sets, "Key"), 1):
        found = [list(key_lines(answers)) for answers in wrong[number - 1]]
        if y + 24 + sum(13 * max(1, len(one)) + 5 for one in found) > BOTTOM:
            yield canvas.figure
            canvas, y = start(), 70
        canvas.line((LEFT, y), (RIGHT, y), colour=FAINT, weight=1)
        canvas.text(LEFT, y + 12, f"Sheet {number}", 11, align="left", bold=True)
        y += 29
        for i, input in enumerate(problems):
            right = f"{i + 1}. {spaced(puzzle.solve(*input)) or 'nobody'}"
            canvas.text(LEFT, y, right, 10, align="left", bold=True, tag="answer")
            for row, text in enumerate(found[i]):
                canvas.text(LEFT + 190, y + 13 * row, text, 9, align="left", tag="wrong")
            y += 13 * max(1, len(found[i])) + 5
        y -= 5
    yield canvas.figure
