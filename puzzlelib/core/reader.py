"""Splitting the text of an input into lines and items. All three puzzles use it."""

import re
from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple

from puzzlelib.core.errors import InputError, quote

MAX_SIZE = 5_000_000
TOO_LARGE = "The input is larger than the limit of 5 MB. Use a smaller one."
NOT_TEXT = "Save the input as plain text (UTF-8)."
INVISIBLE = "\ufeff\u200b\u200e\u200f\u2060\xad"  # Copied from web pages along with the text.
BINARY = "[\x00-\x08\x0e-\x1f\x7f\ud800-\udfff]"
# A heading that was copied with the input, such as "Input:" or "Sample Input 2".
HEADING = r"(?i)[#*\s]*(?:(?:sample|example|test)\s*)?input\s*#?\s*[0-9]*[*\s]*(?::[*\s]*|$)"
SEPARATORS = str.maketrans(dict.fromkeys(",;[]()'\"‘’“”", " "))


def clean(text: str) -> str:
    """Text without its invisible characters; oversized or binary text is refused."""
    if not isinstance(text, str):
        raise InputError(f"The input {quote(text)} is not text. Pass a string.")
    if len(text) > MAX_SIZE:
        raise InputError(TOO_LARGE)
    text = text.removesuffix("\x1a")  # The end-of-file mark that Windows' `copy` adds.
    found = re.search(BINARY, text)
    if found:
        number = len(text[: found.end()].splitlines())
        raise InputError(f"Line {number}: {quote(found[0])} is binary data, not text. {NOT_TEXT}")
    for character in INVISIBLE:
        text = text.replace(character, "")
    return text


def items(text: str) -> list[str]:
    """The cards or numbers in a text, without commas, brackets and quotes.

    >>> items("[2, 6; 5]")
    ['2', '6', '5']
    """
    return text.translate(SEPARATORS).split()


class Line(NamedTuple):
    """One line of an input."""

    place: str  # How an error message names it, such as "Line 3".
    text: str
    example: str  # A whole input with the right layout, for error messages.

    def misplaced(self, problem: str) -> InputError:
        """An error about the layout. It ends with the example."""
        return InputError(f"{self.place}: {problem} Example (/ is a new line): {self.example}")

    def counts(self, least: int, most: dict[str, int]) -> list[int]:
        """The whole numbers on this line.

        `counts(least=1, most={"N": 10, "K": 5})` reads N, from 1 to 10, and then K, from 1 to 5.
        """
        found = items(self.text)
        if len(found) != len(most):
            names = " and ".join(most)
            raise self.misplaced(f"expected {names} alone, not {quote(self.text)}.")
        numbers = []
        for item, name in zip(found, most, strict=True):
            numbers.append(self.as_count(item, name, least, most[name]))
        return numbers

    def as_count(self, item: str, name: str, least: int, most: int) -> int:
        fix = f"Write a whole number from {least} to {most:,}."
        if not (item.isascii() and item.isdigit()):
            raise self.misplaced(f"{name} is {quote(item)}, which is not a count. {fix}")
        digits = item.lstrip("0") or "0"
        too_long = len(digits) > len(str(most))  # int() refuses thousands of digits.
        if too_long or not least <= int(digits) <= most:
            raise self.misplaced(f"{name} is {quote(item)}, which is past the limit. {fix}")
        return int(digits)


def lines_with_text(text: str, example: str) -> Iterator[Line]:
    """The lines that are not blank. A spreadsheet's empty row, ",,,", counts as blank too."""
    for number, line in enumerate(clean(text).splitlines(), 1):
        if line.replace(",", "").replace(";", "").strip():
            yield Line(f"Line {number}", line.strip(), example)


class Lines:
    """The lines of an input that are not blank. A parser takes them one at a time."""

    def __init__(self, text: str, example: str) -> None:
        self.rest = lines_with_text(text, example)  # Those after `next`.
        self.last = Line("The input is empty", "", example)  # The one taken last, if any.
        self.next = next(self.rest, None)  # The one that `take` will give.
        self.skip_heading()

    def skip_heading(self) -> None:
        if self.next is None:
            return
        heading = re.match(HEADING, self.next.text[:80])
        if heading is None:
            return
        after = self.next.text[heading.end() :]
        if after:
            self.next = self.next._replace(text=after)
        else:
            self.next = next(self.rest, None)

    def regroup(self, pattern: str, max_lines: int) -> bool:
        """Read another layout, such as `[2, 7], [5], 2` on one line.

        If the whole input has at most `max_lines` lines and matches the pattern, each group of the
        pattern becomes a line. Returns whether it matched.
        """
        if self.next is None:
            return False
        first_lines = [self.next, *islice(self.rest, max_lines)]
        text = "\n".join(line.text for line in first_lines)
        match = re.fullmatch(pattern, text) if len(first_lines) <= max_lines else None
        if match is None:
            self.rest = chain(first_lines[1:], self.rest)  # Put back what was read.
            return False
        new_lines = []
        for group, part in enumerate(match.groups(), 1):
            old_line = first_lines[text.count("\n", 0, match.start(group))]
            new_lines.append(old_line._replace(text=part))
        self.next = new_lines[0]
        self.rest = iter(new_lines[1:])
        return True

    def take(self, what: str) -> Line:
        """The next line, which should hold `what`."""
        if self.next is None:
            if self.last.text:
                raise self.last.misplaced(f"the input ends here. Add a line with {what}.")
            raise self.last.misplaced(f"add a line with {what}.")
        self.last = self.next
        self.next = next(self.rest, None)
        return self.last

    def finish(self, fix: str = "Remove it") -> None:
        """Refuse any line that is left over."""
        if self.next:
            raise self.next.misplaced(f"{quote(self.next.text)} is an extra line. {fix}.")
