"""Worksheets and their key, in black and white."""

from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from puzzlelib.core.errors import InputError, as_number, quote
from puzzlelib.core.wording import join_with_spaces
from puzzlelib_classroom.export.slides import write_pdf
from puzzlelib_classroom.figures.painting import paint
from puzzlelib_classroom.files import make_folder, write_whole
from puzzlelib_classroom.model.puzzle import Puzzle, Worksheet
from puzzlelib_classroom.model.shapes import Canvas
from puzzlelib_classroom.model.style import FAINT, INK, MUTED
from puzzlelib_classroom.model.task import Task
from puzzlelib_classroom.model.widths import wrap
from puzzlelib_classroom.progress import with_progress

PAPERS = {"a4": (595.28, 841.89), "letter": (612, 792)}  # Width and height, in points.
# The margins are inside both sizes of paper, so either file prints on either.
LEFT = 42
RIGHT = 553
BOTTOM = 756
WRONG_LEFT = LEFT + 210  # The key's second column, which has the wrong answers.
KEY_LINE_HEIGHT = 12
MOST_STUDENTS = 500
LEVELS = ("Easy", "Harder", "Be careful")
EASY, HARDER, BE_CAREFUL = range(len(LEVELS))


def worksheet(
    puzzle: Puzzle, folder: str | PathLike[str], students: int, seed: int, paper: str, force: bool
) -> list[Path]:
    """Write worksheets.pdf, with a different page for each student, and key.pdf."""
    students = as_number(students, "students", 1, MOST_STUDENTS)
    seed = as_number(seed, "seed", 0, 10**18)
    if not isinstance(paper, str) or paper not in PAPERS:
        raise InputError(f"paper: {quote(paper)} is not a paper size. Use 'a4' or 'letter'.")
    folder = make_folder(folder)
    paths = [folder / "worksheets.pdf", folder / "key.pdf"]
    with (
        write_whole(paths[0], force=force) as sheets_file,
        write_whole(paths[1], force=force) as key_file,
    ):
        sets = problem_sets(puzzle, students, seed)
        sheets = (
            sheet_page(puzzle, problems, f"Sheet {number}, seed {seed}", paper)
            for number, problems in enumerate(with_progress(sets, "Worksheets"), 1)
        )
        write_pdf(sheets_file, map(paint, sheets), f"{puzzle.title}: worksheets")
        key = with_progress(key_pages(puzzle, sets, seed, paper), "Key")
        write_pdf(key_file, map(paint, key), f"{puzzle.title}: key")
    return paths


def on_paper(puzzle: Puzzle) -> Worksheet:
    assert puzzle.worksheet, f"{puzzle.name} has no worksheet yet."
    return puzzle.worksheet


def new_page(title: str, corner: str, paper: str) -> Canvas:
    width, height = PAPERS[paper]
    canvas = Canvas(width, height)
    canvas.text(LEFT, 48, title, 18, align="left", bold=True)
    canvas.text(RIGHT, 48, corner, 11, align="right", tag="corner")
    return canvas


def draw_blank(canvas: Canvas, x: float, y: float, label: str) -> None:
    """A label that ends at x, and then a line to write on."""
    canvas.text(x, y, label, 11, align="right")
    canvas.line((x + 6, y + 7), (RIGHT, y + 7), colour=INK, weight=0.7)


def sheet_page(puzzle: Puzzle, problems: list[Any], corner: str, paper: str) -> Canvas:
    """One student's page: the rules, and then the problems."""
    canvas = new_page(puzzle.title, corner, paper)
    draw_blank(canvas, 330, 72, "Name")
    top = 96.0
    for rule in puzzle.examples.rules:
        top = canvas.paragraph(LEFT, top, rule, RIGHT - LEFT, 10, align="left")
    instructions = on_paper(puzzle).instructions
    top = canvas.paragraph(LEFT, top + 7, instructions, RIGHT - LEFT, 10, align="left") + 3
    height = (BOTTOM + 14 - top) / len(problems)
    for i, (level, input) in enumerate(zip(LEVELS, problems, strict=True)):
        y = top + i * height
        canvas.line((LEFT, y), (RIGHT, y), colour=MUTED, weight=1)
        canvas.text(LEFT, y + 16, f"{i + 1}. {level}", 12, align="left", bold=True, tag="level")
        on_paper(puzzle).draw_problem(canvas, LEFT, y + 34, input)
        draw_blank(canvas, 220, y + 16, "Answer")
    return canvas


class KeyEntry(NamedTuple):
    """What the key says about one problem."""

    answer: str
    working: list[str]  # The lines below the answer.
    wrong: list[str]  # The lines beside it.

    def height(self) -> int:
        lines = max(1 + len(self.working), len(self.wrong))
        return KEY_LINE_HEIGHT * lines + 6


def written_answer(answer: Sequence[Any]) -> str:
    return join_with_spaces(answer) or "nobody"  # Only a poem can have an empty answer here.


def key_entry(puzzle: Puzzle, input: Any) -> KeyEntry:
    wrong_lines: list[str] = []
    for answer, mistakes in wrong_answers(puzzle.task, input).items():
        text = f"{written_answer(answer)}: {', '.join(mistakes)}"
        wrong_lines.extend(wrap(text, RIGHT - WRONG_LEFT, 9))
    return KeyEntry(
        answer=written_answer(puzzle.solver.answer(input)),
        working=on_paper(puzzle).solution_lines(input),
        wrong=wrong_lines,
    )


def key_pages(puzzle: Puzzle, sets: list[list[Any]], seed: int, paper: str) -> list[Canvas]:
    """The teacher's pages: the known mistakes, and then the answers to each sheet."""
    title = f"{puzzle.title}: key"
    corner = f"Seed {seed}"
    canvas = new_page(title, corner, paper)
    pages = [canvas]
    y = draw_mistakes(canvas, 78, puzzle.task)
    for sheet_number, problems in enumerate(sets, 1):
        entries = [key_entry(puzzle, input) for input in problems]
        if y + 24 + sum(entry.height() for entry in entries) > BOTTOM:
            canvas = new_page(title, corner, paper)
            pages.append(canvas)
            y = 70
        canvas.line((LEFT, y), (RIGHT, y), colour=FAINT, weight=1)
        canvas.text(LEFT, y + 12, f"Sheet {sheet_number}", 11, align="left", bold=True)
        y += 28
        for number, entry in enumerate(entries, 1):
            draw_key_entry(canvas, y, number, entry)
            y += entry.height()
        y -= 6
    return pages


def draw_mistakes(canvas: Canvas, y: float, task: Task) -> float:
    """Explain the mistakes that can be made on paper, and give the y at which they end."""
    intro = "Each answer is in bold, above its steps. Beside it is what these mistakes would give:"
    y = canvas.paragraph(LEFT, y, intro, RIGHT - LEFT, 10, align="left") + 4
    for mistake in task.mistakes:
        if mistake.on_paper:
            canvas.text(LEFT, y, mistake.name, 9, align="left", bold=True)
            y = canvas.paragraph(LEFT + 112, y, mistake.on_paper, 398, 9, align="left") + 3
    return y


def draw_key_entry(canvas: Canvas, y: float, number: int, entry: KeyEntry) -> None:
    canvas.text(LEFT, y, f"{number}. {entry.answer}", 9, align="left", bold=True, tag="answer")
    for row, text in enumerate(entry.working, 1):
        canvas.text(LEFT + 13, y + KEY_LINE_HEIGHT * row, text, 9, align="left", tag="working")
    for row, text in enumerate(entry.wrong):
        canvas.text(WRONG_LEFT, y + KEY_LINE_HEIGHT * row, text, 9, align="left", tag="wrong")


def wrong_answers(task: Task, input: Any) -> dict[tuple[Any, ...], list[str]]:
    """Each wrong answer that a known mistake gives, with the names of the mistakes."""
    found: dict[tuple[Any, ...], list[str]] = {}
    for mistake in task.mistakes:
        if not mistake.on_paper:
            continue
        for version in mistake.versions[: mistake.versions_on_paper]:
            answer = tuple(version(*input))
            if task.accepts(input, list(answer)):
                continue
            names = found.setdefault(answer, [])
            if mistake.name not in names:
                names.append(mistake.name)
    return found


def suits_level(puzzle: Puzzle, input: Any, level: int, mistake_name: str) -> bool:
    """No listed mistake may fail an easy problem, and the named one must fail the last."""
    failing = {name for names in wrong_answers(puzzle.task, input).values() for name in names}
    if level == EASY:
        return failing.isdisjoint(on_paper(puzzle).mistake_names)
    return level == HARDER or mistake_name in failing


def problem_sets(puzzle: Puzzle, students: int, seed: int) -> list[list[Any]]:
    """Three problems for each student, none used twice. More students only add more problems."""
    random = Random(seed)
    used = set()

    def new_problem(level: int, mistake_name: str) -> Any:
        while True:
            input = on_paper(puzzle).problem(random, level)
            if suits_level(puzzle, input, level, mistake_name) and repr(input) not in used:
                used.add(repr(input))  # An input holds lists, so it cannot go in a set itself.
                return input

    mistake_names = on_paper(puzzle).mistake_names
    possible = [mistake.name for mistake in puzzle.task.mistakes if mistake.on_paper]
    for name in mistake_names:  # With any other name, new_problem would never end.
        assert name in possible, f"{name} is not a mistake that has `on_paper`."
    sets = []
    for student in range(students):
        mistake_name = mistake_names[student % len(mistake_names)]
        sets.append([new_problem(level, mistake_name) for level in (EASY, HARDER, BE_CAREFUL)])
    return sets
