"""Removing the solutions that a teacher has marked, in our way or in nbgrader's and otter's."""

import re

from puzzlelib.core.errors import InputError
from puzzlelib.core.wording import shorten
from puzzlelib_classroom.homework.statements import only_code

BETWEEN_CELLS = "\n\0\n"  # A block may go on in the next cell, so we read the cells as one text.
SOLUTION = r"(?i:(?<![a-z])solution)|Solution"  # In a title or a tag. "Resolution" is not one.
DETAILS = r"(?i)<details[^>]*>\s*<summary[^>]*>(?P<title>[^\0]*?)(?=</summary|\0|\Z)"
DETAILS_TAG = r"(?i)(?P<opens><details)|</details>"
MARKER = r"(?im)^[^\w\n]*(?:(?P<opens>BEGIN)|END) (?:SOLUTION|HIDDEN TESTS?|MARK SCHEME)\b.*"
# A line such as `x = 2  # SOLUTION`. Its start is `x = `, and that stays.
SOLUTION_LINE = (
    r"(?im)^(?P<start>[ \t]*(?:[\w.]+(?:, ?\w+)* ?=(?!=) ?)?)"
    r"[^\s#].*# ?SOLUTION(?P<no_prompt> NO PROMPT)? *$"
)
STRAY_MARKER = r"(#|\*\*) *SOLUTION\b.*"


def without_solutions(cells: dict[str, str]) -> tuple[list[str], list[str]]:
    """Each cell's text without its solutions, and a sentence on each removal."""
    text = BETWEEN_CELLS.join(cells.values())
    changes = []

    def cell_at(position: int) -> str:
        return list(cells)[text.count(BETWEEN_CELLS, 0, position)]

    while start := first_block(text):
        title = first_words(start.groupdict().get("title", start[0]))
        end = end_of_block(text, start)
        if end is None:
            raise InputError(
                f"In {cell_at(start.start())}, “{title}” is never closed. "
                "Put </details> or its END line where the hidden part ends."
            )
        changes.append(f"Removed the block “{title}” from {cell_at(start.start())}.")
        text = text[: start.start()] + what_stays(text[start.start() : end]) + text[end:]
    while (line := re.search(SOLUTION_LINE, text)) and is_whole_statement(line[0]):
        changes.append(f"Removed a line that is marked # SOLUTION from {cell_at(line.start())}.")
        gap = "" if line["no_prompt"] else line["start"] + "..."
        text = text[: line.start()] + gap + text[line.end() :]
    if stray := line or re.search(MARKER, text) or re.search(STRAY_MARKER, text):
        raise InputError(
            f"In {cell_at(stray.start())}, we cannot tell what “{first_words(stray[0])}” hides. "
            "Put the lines to hide between # BEGIN SOLUTION and # END SOLUTION."
        )
    return text.split(BETWEEN_CELLS), changes


def is_whole_statement(line: str) -> bool:
    code = only_code(line).rstrip()
    has_all_brackets = len(re.findall(r"[(\[{]", code)) == len(re.findall(r"[)\]}]", code))
    return has_all_brackets and not code.endswith((":", "\\"))


def first_block(text: str) -> re.Match[str] | None:
    starts = [one for one in re.finditer(DETAILS, text) if re.search(SOLUTION, one["title"])]
    starts += [one for one in re.finditer(MARKER, text) if one["opens"]]
    return min(starts, key=lambda start: start.start(), default=None)


def end_of_block(text: str, start: re.Match[str]) -> int | None:
    depth = 0  # Blocks can be nested. This is how many are open.
    edges = re.compile(MARKER if start.re.pattern == MARKER else DETAILS_TAG)
    for edge in edges.finditer(text, start.start()):
        depth += 1 if edge["opens"] else -1
        if depth == 0:
            return edge.end()
    return None


def what_stays(block: str) -> str:
    """The text that takes the place of a block. It has as many cells."""
    cells = block.split(BETWEEN_CELLS)
    kept = [""] * len(cells)
    if re.match(r"(?i)\W*BEGIN SOLUTION(?! NO PROMPT)", block):
        if len(cells) == 1:
            indents = re.findall(r"\n([ \t]*)[^ \t\n]", block)  # Of the lines below the marker.
            kept[0] = indents[0] + "..."
        for i in range(1, len(cells) - 1):  # otter puts a block round a cell with its own markers.
            if re.search(MARKER, cells[i]) or re.search(SOLUTION_LINE, cells[i]):
                kept[i] = cells[i]
    return BETWEEN_CELLS.join(kept)


def first_words(text: str) -> str:
    return shorten(" ".join(re.sub(r"<[^<>\n]*>|\*\*", " ", text).split()), 50)
