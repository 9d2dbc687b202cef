"""Worksheets and their key, in black and white."""

from collections.abc import Iterator
from os import PathLike
from pathlib import Path
from typing import Any

from puzzlelib.classroom.export.files import make_folder, write_all_or_none
from puzzlelib.classroom.export.problems import LEVELS, problem_sets, wrong_answers
from puzzlelib.classroom.export.slides import write_pdf
from puzzlelib.classroom.figures.painting import paint
from puzzlelib.classroom.model.contract import Puzzle
from puzzlelib.classroom.model.generics import InputType
from puzzlelib.classroom.model.shapes import Canvas
from puzzlelib.classroom.model.style import FAINT, INK, MUTED
from puzzlelib.classroom.model.widths import wrap
from puzzlelib.classroom.progress import ShowProgress, ignore_progress, with_progress
from puzzlelib.core.errors import InputError, as_number, quote
from puzzlelib.core.wording import join_with_spaces

PAPERS = {"a4": (595.28, 841.89), "letter": (612, 792)}
LEFT, RIGHT, BOTTOM = 42, 553, 756  # Inside both papers, so either file prints on either.
WRONG = LEFT + 210  # The key's second column.
MOST_STUDENTS = 500


def worksheet(
    puzzle: Puzzle[InputType, Any],
    folder: str | PathLike[str],
    students: int,
    seed: int,
    paper: str,
    force: bool,
    show_progress: ShowProgress = ignore_progress,
) -> list[Path]:
    students = as_number(students, "students", 1, MOST_STUDENTS)
    seed = as_number(seed, "seed", 0, 10**18)
    if paper not in tuple(PAPERS):
        raise InputError(f"paper: {quote(paper)} is not a paper size. Use 'a4' or 'letter'.")
    paths = [make_folder(folder) / name for name in ("worksheets.pdf", "key.pdf")]
    with write_all_or_none(paths, force=force) as (sheets_file, key_file):
        sets = problem_sets(puzzle.kit(), students, seed)
        sheets = (
            sheet(puzzle, problems, f"Sheet {number}, seed {seed}", paper)
            for number, problems in enumerate(with_progress(sets, "Worksheets", show_progress), 1)
        )
        write_pdf(sheets_file, map(paint, sheets), f"{puzzle.title}: worksheets")
        keys = with_progress(list(key(puzzle, sets, seed, paper)), "Key", show_progress)
        write_pdf(key_file, map(paint, keys), f"{puzzle.title}: key")
    return paths


def new_page(title: str, corner: str, paper: str) -> Canvas:
    canvas = Canvas(*PAPERS[paper])
    canvas.text(LEFT, 48, title, 18, align="left", bold=True)
    canvas.text(RIGHT, 48, corner, 11, align="right", tag="corner")
    return canvas


def blank(canvas: Canvas, x: float, y: float, label: str) -> None:
    canvas.text(x, y, label, 11, align="right")
    canvas.line((x + 6, y + 7), (RIGHT, y + 7), colour=INK, weight=0.7)


def sheet(
    puzzle: Puzzle[InputType, Any], problems: list[InputType], corner: str, paper: str
) -> Canvas:
    kit, canvas, top = puzzle.kit(), new_page(puzzle.title, corner, paper), 96.0
    blank(canvas, 330, 72, "Name")
    for rule in kit.examples.rules:
        top = canvas.paragraph(LEFT, top, rule, RIGHT - LEFT, 10, align="left")
    top = canvas.paragraph(LEFT, top + 7, kit.sheet.task, RIGHT - LEFT, 10, align="left") + 3
    height = (BOTTOM + 14 - top) / len(problems)
    for i, (level, input) in enumerate(zip(LEVELS, problems, strict=True)):
        y = top + i * height
        canvas.line((LEFT, y), (RIGHT, y), colour=MUTED, weight=1)
        canvas.text(LEFT, y + 16, f"{i + 1}. {level}", 12, align="left", bold=True, tag="level")
        kit.sheet.draw_problem(canvas, LEFT, y + 34, input)
        blank(canvas, 220, y + 16, "Answer")
    return canvas


def key(
    puzzle: Puzzle[InputType, Any], sets: list[list[InputType]], seed: int, paper: str
) -> Iterator[Canvas]:
    def start() -> Canvas:
        return new_page(f"{puzzle.title}: key", f"Seed {seed}", paper)

    def wrong_lines(input: InputType) -> list[str]:
        wrong = wrong_answers(kit.task, input).items()
        lines = (
            f"{join_with_spaces(answer) or 'nobody'}: {', '.join(names)}" for answer, names in wrong
        )
        return [part for line in lines for part in wrap(line, RIGHT - WRONG, 9)]

    kit, canvas = puzzle.kit(), start()
    intro = "Each answer is in bold, above its steps. Beside it is what these mistakes would give:"
    y = canvas.paragraph(LEFT, 78, intro, RIGHT - LEFT, 10, align="left") + 4
    for mistake in (mistake for mistake in kit.task.mistakes if mistake.on_paper):
        canvas.text(LEFT, y, mistake.name, 9, align="left", bold=True)
        y = canvas.paragraph(LEFT + 112, y, mistake.on_paper, 398, 9, align="left") + 3
    for number, problems in enumerate(sets, 1):
        found = [(kit.sheet.solution_lines(input), wrong_lines(input)) for input in problems]
        heights = [12 * max(1 + len(working), len(wrong)) + 6 for working, wrong in found]
        if y + 24 + sum(heights) > BOTTOM:
            yield canvas
            canvas, y = start(), 70
        canvas.line((LEFT, y), (RIGHT, y), colour=FAINT, weight=1)
        canvas.text(LEFT, y + 12, f"Sheet {number}", 11, align="left", bold=True)
        y += 28
        for i, input in enumerate(problems):
            right = f"{i + 1}. {join_with_spaces(puzzle.solve(input)) or 'nobody'}"
            canvas.text(LEFT, y, right, 9, align="left", bold=True, tag="answer")
            for row, text in enumerate(found[i][0], 1):
                canvas.text(LEFT + 13, y + 12 * row, text, 9, align="left", tag="working")
            for row, text in enumerate(found[i][1]):
                canvas.text(WRONG, y + 12 * row, text, 9, align="left", tag="wrong")
            y += heights[i]
        y -= 6
    yield canvas
