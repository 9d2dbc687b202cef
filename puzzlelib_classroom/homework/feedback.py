"""A page to give back with a hand-in: its scores, its reports and its code."""

from html import escape

from puzzlelib_classroom.homework.score import FULL_SCORE, MarkedHandIn

PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
body {{ max-width: 860px; margin: 0 auto; padding: 8px 16px; background: #fff; color: #1d2330;
  font: 16px/1.4 system-ui, sans-serif; overflow-wrap: anywhere; print-color-adjust: exact; }}
h1 {{ font-size: 22px; }} h2 {{ font-size: 18px; }} h3 {{ font-size: 15px; margin: 12px 0 4px; }}
ol {{ margin: 0; padding: 6px 8px 6px 52px; border-radius: 6px; background: #eff2f6;
  font: 14px/1.4 monospace; }}
li {{ white-space: pre-wrap; min-height: 1.4em; }} li::marker {{ color: #596273; }}
mark {{ background: #ffe373; color: inherit; }}
</style>
<main>
<h1>{title}</h1>
{body}
</main>
</html>
"""


def page(puzzle_title: str, marked: MarkedHandIn) -> bytes:
    parts = []
    for mark in marked.marks:
        score = "no score" if mark.score is None else f"{mark.score} out of {FULL_SCORE}"
        parts.append(f"<h2>{mark.report.task.name}: {score}</h2>")
        parts.append(mark.report._repr_html_())
    parts += code_listing(marked)
    title = escape(f"{puzzle_title}: {marked.hand_in.name}")
    return PAGE.format(title=title, body="\n".join(parts)).encode("utf-8", "replace")


def code_listing(marked: MarkedHandIn) -> list[str]:
    """Lines of HTML that show each cell, with the wrong lines highlighted."""
    cells = {}
    for name, cell in marked.cells.items():
        if cell.is_code and cell.source.strip():
            cells[name] = cell.source.splitlines()
    if not cells:
        return []
    places = [mark.report.place for mark in marked.marks]
    named = [(place.number, place.text) for place in places if place]
    parts = ["<h2>Your code</h2>"]
    for name, lines in cells.items():
        parts.append(f"<h3>{escape(name)}</h3><ol>")
        for number, line in enumerate(lines, 1):
            html = escape(line)
            # If two cells have the same line at the same number, we cannot tell which is meant.
            if (number, line.strip()) in named and cells_with_line(cells, number, line) == 1:
                html = f"<mark>{html}</mark>"
            parts.append(f"<li>{html}</li>")
        parts.append("</ol>")
    return parts


def cells_with_line(cells: dict[str, list[str]], number: int, line: str) -> int:
    """How many cells have this line at this number."""
    at_number = [lines[number - 1].strip() for lines in cells.values() if number <= len(lines)]
    return at_number.count(line.strip())
