"""The marks as a table, in a CSV file or an Excel workbook."""

import csv
import io
import re

import xlsxwriter

from puzzlelib_classroom.checker.report import Report, input_section
from puzzlelib_classroom.checker.results import MEANINGS
from puzzlelib_classroom.homework.score import Mark, MarkedHandIn

COLUMNS = "file", "exercise", "verdict", "mistake", "line", "input", "why", "score"
WIDTHS = 28, 10, 14, 20, 36, 34, 60, 7  # In a workbook.
SUFFIXES = (".xlsx", ".csv", ".txt", "")  # The first gives a workbook, and the others give CSV.
# Control characters, those that change the direction of text, and bytes that are not text.
NOT_PRINTABLE = r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"

Row = list[str | int | None]


def as_bytes(everyone: list[MarkedHandIn], suffix: str) -> bytes:
    """The table's file: a workbook if the suffix is .xlsx, and CSV for any other."""
    rows = [row(marked.hand_in.name, mark) for marked in everyone for mark in marked.marks]
    if suffix.lower() == ".xlsx":
        return as_workbook(rows)
    return as_csv(rows)


def row(file: str, mark: Mark) -> Row:
    report = mark.report
    why = f"{explanation(report)} {report.note}".strip()
    if mark.score is None and report.verdict != "unreadable":
        why += " It has no score, so please look at this file."
    return [
        printable(file),
        report.task.name,
        report.verdict,
        report.mistake or "",
        printable(report.line or ""),
        failing_input(report),
        printable(" ".join(why.splitlines())),
        mark.score,
    ]


def printable(text: str) -> str:
    """A student's text, with a ? for each character that could disturb a terminal or a table."""
    return re.sub(NOT_PRINTABLE, "?", text)


def explanation(report: Report) -> str:
    """The most exact reason that we have for a verdict."""
    detail = report.result.detail or f"{MEANINGS[report.verdict].headline}."
    if report.finding:
        if report.finding.change and report.result.place:  # There is an error, and its repair.
            return f"{detail.rstrip('.')}. {report.finding.sentence}"
        return report.finding.sentence
    if report.known_mistake:
        return report.known_mistake.hint
    return detail


def failing_input(report: Report) -> str:
    """The contest's text for a whole solution, and the arguments for a smaller exercise."""
    if report.input is None:
        return ""
    if not report.task.is_part:
        return report.task.write(report.input).rstrip()
    return ", ".join(input_section(report).lines)


def as_text(cell: str) -> str:
    """The cell, with a ' before it if a spreadsheet would read it as a formula."""
    if cell.lstrip().startswith(("=", "+", "-", "@")):
        return "'" + cell
    return cell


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
