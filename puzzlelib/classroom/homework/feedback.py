"""A page to give back with a hand-in: its scores, its reports and its code."""

from html import escape

from puzzlelib.classroom.checker.report import Report
from puzzlelib.classroom.homework.cells import shown_lines
from puzzlelib.classroom.homework.marks import MarkedHandIn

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
    parts, blamed = [], set()
    for mark in marked.marks:
        outcome = mark.outcome
        score = "no score" if mark.score is None else f"{mark.score} out of 100"
        parts += [f"<h2>{outcome.task.name}: {score}</h2>", Report(outcome)._repr_html_()]
        if place := outcome.wrong_line.place if outcome.wrong_line else outcome.result.place:
            blamed.add((place.number, place.text))
    cells = {name: shown_lines(text) for name, text in marked.cells.items() if text.strip()}
    every_line = [(n, line.strip()) for lines in cells.values() for n, line in enumerate(lines, 1)]
    blamed = {line for line in blamed if every_line.count(line) == 1}  # Two cells may be alike.
    if cells:
        parts.append("<h2>Your code</h2>")
    for name, lines in cells.items():
        parts.append(f"<h3>{escape(name)}</h3><ol>")
        for number, line in enumerate(lines, 1):
            html = (
                f"<mark>{escape(line)}</mark>" if (number, line.strip()) in blamed else escape(line)
            )
            parts.append(f"<li>{html}</li>")
        parts.append("</ol>")
    title = escape(f"{puzzle_title}: {marked.hand_in.name}")
    return PAGE.format(title=title, body="\n".join(parts)).encode("utf-8", "replace")
