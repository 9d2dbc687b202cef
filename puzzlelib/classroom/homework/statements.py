"""Reading Python as text, also where it cannot run: in a comment, a quotation or HTML."""

import html
import re
from hashlib import sha256
from typing import NamedTuple

STRING = r"""(?s:\"\"\".*?\"\"\"|'''.*?''')|"[^"\n]*"|'[^'\n]*'"""
STARTS_A_LINE = r" *[^\s#)\]}]"  # Not a blank line, a comment, or the end of some brackets.


class Definition(NamedTuple):
    """A `def` or a `class`."""

    name: str
    source: str

    @property
    def is_filled_in(self) -> bool:
        """Does it have code, and no `...`?"""
        code = re.sub(STRING, "", without_comments(self.source))
        code = re.sub(r"\([^)]*\)", "", code, count=1)  # The parameters may take several lines.
        first_line, _, body = code.partition("\n")
        body = re.sub(r"\bpass\b|raise NotImplementedError.*", "", body)
        has_code = body.strip() or re.search(r":.*return\b", first_line)
        return bool(has_code) and "..." not in code


def definitions(text: str) -> list[Definition]:
    """Each `def` and `class`, whatever comes before it on its line."""
    text = html.unescape(re.sub(r"<br ?/?>\n?", "\n", text)).replace("\xa0", " ")
    lines = text.expandtabs(4).splitlines()
    found = []
    for i, line in enumerate(lines):
        for start in re.finditer(r"\b(?:def|class) +(\w+) *[(:]", line):
            before = line[: start.start()]
            margin = before.removesuffix(before.lstrip(" >#"))  # As in a quotation or a comment.
            marks = margin.rstrip().replace(">>>", "...")
            rest = [re.sub(f"^{re.escape(marks)}", " " * len(marks), x) for x in lines[i + 1 :]]
            source = first_statement([" " * len(margin) + line[start.start() :], *rest])
            end = "`" if "`" in before else "```|</code>|</pre>|-->"
            found.append(Definition(start[1], re.split(end, source)[0]))
    return found


def first_statement(lines: list[str]) -> str:
    """The first line and the more deeply indented lines below it, moved to the left edge."""
    indent = len(lines[0]) - len(lines[0].lstrip())
    kept = [lines[0][indent:]]
    for line in lines[1:]:
        if re.match(STARTS_A_LINE, line[: indent + 1]):
            break
        kept.append(line.removeprefix(" " * indent))
    return "\n".join(kept)


def without_comments(code: str) -> str:
    return re.sub(f"({STRING})|#.*", r"\1", code)


def fingerprint(code: str) -> str:
    """A short text that changes if the code does. Comments and most spaces do not count."""
    code = re.sub(r"(?<=\S) +", "", without_comments(code))  # The indentation stays.
    lines = [line for line in code.splitlines() if line.strip()]
    return sha256(ascii(lines).encode()).hexdigest()[:12]
