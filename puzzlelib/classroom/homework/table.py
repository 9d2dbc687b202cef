"""The marks as a table, in a CSV file or an Excel workbook."""

import csv
import io

import xlsxwriter

from puzzlelib.classroom.checker.report import Report
from puzzlelib.classroom.checker.verdicts import MEANINGS
from puzzlelib.classroom.homework.marks import Mark, MarkedHandIn

COLUMNS = "file", "exercise", "verdict", "mistake", "line", "input", "why", "score"
WIDTHS = 28, 10, 14, 20, 36, 34, 60, 7  # In a workbook.

Row = list[str | int | None]


def rows_of(everyone: list[MarkedHandIn]) -> list[Row]:
    return [row(marked.hand_in.name, mark) for marked in everyone for mark in marked.marks]


def row(file: str, mark: Mark) -> Row:
    outcome, report = mark.outcome, Report(mark.outcome)
    why = outcome.result.detail or f"{MEANINGS[report.verdict][0]}."
    if outcome.wrong_line and outcome.has_small_repair and outcome.result.place:
        why = f"{why.rstrip('.')}. {outcome.wrong_line.sentence}"
    elif outcome.wrong_line:
        why = outcome.wrong_line.sentence
    elif outcome.mistake:
        why = outcome.mistake.hint
    why = f"{why} {outcome.note}".strip()
    texts = (
        file,
        outcome.task.name,
        report.verdict,
        report.mistake,
        report.line,
        input_of(mark),
        why,
    )
    # A file's name may hold bytes that are not text.
    return [*((text or "").encode("utf-8", "replace").decode() for text in texts), mark.score]


def input_of(mark: Mark) -> str:
    """The contest's text for a whole solution, and the arguments for a part."""
    task, input = mark.outcome.task, mark.outcome.input
    if input is None:
        return ""
    if task.arguments(input) is input:
        return task.write(input).rstrip()
    named = zip(task.parameters, task.arguments(input), strict=True)
    return ", ".join(f"{name} = {value!r}" for name, value in named)


def as_text(cell: str) -> str:
    """A spreadsheet would take these for the start of a formula."""
    return "'" + cell if cell.lstrip()[:1] in tuple("=+-@") or cell[:1] in tuple("\t\r") else cell


def as_csv(rows: list[Row]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(COLUMNS)
    for cells in rows:
        writer.writerow([as_text(cell) if isinstance(cell, str) else cell for cell in cells])
    return text.getvalue().encode("utf-8-sig")  # Excel needs the byte-order mark.


def as_workbook(rows: list[Row]) -> bytes:
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        sheet = book.add_worksheet("Marks")
        wrapped = book.add_format({"text_wrap": True, "valign": "top"})
        for column, width in enumerate(WIDTHS):
            sheet.set_column(column, column, width)
        sheet.write_row(0, 0, COLUMNS, book.add_format({"bold": True}))
        sheet.freeze_panes(1, 1)
        for number, cells in enumerate(rows, 1):
            for column, cell in enumerate(cells):
                if isinstance(cell, int):
                    sheet.write_number(number, column, cell, wrapped)
                elif cell:
                    sheet.write_string(number, column, cell, wrapped)  # Never a formula or a link.
    return file.getvalue()
