"""Reading Python as text, also where it cannot run: in a comment, a quotation or HTML."""

import html
import re
from hashlib import sha256
from typing import NamedTuple

DEFINITION = r"\bdef +(\w+) *\(|\bclass +([A-Z]\w*)(?:\(.*\))?: *(?:#|$)"
LONG_STRING = r"""(?s:\"\"\".*?\"\"\"|'''.*?''')"""
STRING = rf"""{LONG_STRING}|"[^"\n]*"|'[^'\n]*'"""
STARTS_A_LINE = r" *[^\s#)\]}]"  # Not a blank line, a comment, or the end of some brackets.


class Definition(NamedTuple):
    """A `def` or a `class`."""

    name: str
    source: str

    @property
    def has_code(self) -> bool:
        code = re.sub(r"\([^)]*\)", "", only_code(self.source), count=1)  # Without the parameters.
        first_line, _, body = code.partition("\n")
        body = re.sub(r"\bpass\b|\.\.\.|raise NotImplementedError.*", "", body)
        return bool(body.strip() or re.search(r"(:|;|\\n)\s*return\b", first_line))

    @property
    def is_filled_in(self) -> bool:
        return self.has_code and "..." not in only_code(self.source)


def definitions(text: str) -> list[Definition]:
    """Each `def` and `class`, whatever comes before it on its line.

    >>> definitions("> Try `def f(x):\\n>     return x` first.")
    [Definition(name='f', source='def f(x):\\n    return x')]
    """
    text = html.unescape(re.sub(r"<br ?/?>\n?", "\n", text)).replace("\xa0", " ")
    lines = text.expandtabs(4).splitlines()
    found = []
    for i, line in enumerate(lines):
        for start in re.finditer(DEFINITION, line):
            before = line[: start.start()]
            margin = before.removesuffix(before.lstrip(" >#"))  # As in a quotation or a comment.
            marks = margin.rstrip().replace(">>>", "...")  # The next lines start with these.
            rest = [re.sub(f"^{re.escape(marks)}", " " * len(marks), x) for x in lines[i + 1 :]]
            source = first_statement([" " * len(margin) + line[start.start() :], *rest])
            end = "`" if "`" in before else "```|</code>|</pre>|-->"
            found.append(Definition(start[1] or start[2], re.split(end, source)[0]))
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


def only_code(source: str) -> str:
    return re.sub(f"{STRING}|#.*", "", source)


def fingerprint(code: str) -> str:
    """A short text that changes if the code does. Comments, docstrings and spaces do not count."""
    code = re.sub(LONG_STRING, "", without_comments(code))
    code = re.sub(r"(?<=\S) +", "", code)  # The indentation stays.
    lines = [line for line in code.splitlines() if line.strip()]
    return sha256(ascii(lines).encode()).hexdigest()[:6]
