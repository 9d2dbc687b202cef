"""The one reader for files, standard input and pasted text: bytes -> text -> lines -> items."""

import codecs
import re
import sys
from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple

from puzzlelib.core.errors import InputError, quote

MAX_SIZE = 5_000_000
TOO_LARGE = "The input is larger than the limit of 5 MB. Use a smaller one."
NOT_TEXT = "Save the input as plain text (UTF-8)."
MARKS = (  # UTF-32's mark begins with UTF-16's, so it is tried first.
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
    ((codecs.BOM_UTF8,), "utf-8"),
)
INVISIBLE = "\ufeff\u200b\u200e\u200f\u2060\xad"  # Copied from web pages along with the text.
BINARY = "[\x00-\x08\x0e-\x1f\x7f\ud800-\udfff]"
HEADING = r"(?i)[#*\s]*(?:(?:sample|example|test)\s*)?input\s*#?\s*[0-9]*[*\s]*(?::[*\s]*|$)"
SEPARATORS = str.maketrans(dict.fromkeys(",;[]()'\"‘’“”", " "))


def read(path: str | None) -> str:
    """The text of a file, or of standard input if there is no path or it is "-"."""
    try:
        if path is None or path == "-":
            return decode(sys.stdin.buffer.read(MAX_SIZE + 1) if sys.stdin else b"")
        with open(path, "rb") as file:  # noqa: PTH123 (importing pathlib would slow `solve`)
            return decode(file.read(MAX_SIZE + 1))
    except OSError as error:
        raise InputError(
            f"Cannot read {path or 'the input'}: {error.strerror}. Check the name and the folder."
        ) from None


def decode(data: bytes, most: int = MAX_SIZE) -> str:
    """Text from bytes: as the byte-order mark says, or else UTF-8, or else Windows-1252."""
    if len(data) > most:
        raise InputError(TOO_LARGE)
    marked = [encoding for marks, encoding in MARKS if data.startswith(marks)]
    for encoding in marked[:1] or ["utf-8", "cp1252"]:
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise InputError(f"The input starts with {quote(data[:8])} and is not text. {NOT_TEXT}")


def clean(text: str) -> str:
    """Text without its invisible characters; oversized or binary text is refused."""
    if not isinstance(text, str):
        raise InputError(f"The input {quote(text)} is not text. Pass a string.")
    if len(text) > MAX_SIZE:
        raise InputError(TOO_LARGE)
    text = text.removesuffix("\x1a")  # The end-of-file mark that Windows' `copy` adds.
    if found := re.search(BINARY, text):
        number = len(text[: found.end()].splitlines())
        raise InputError(f"Line {number}: {quote(found[0])} is binary data, not text. {NOT_TEXT}")
    for character in INVISIBLE:
        text = text.replace(character, "")
    return text


def items(text: str) -> list[str]:
    """
    >>> items("[2, 6; 5]")
    ['2', '6', '5']
    """
    return text.translate(SEPARATORS).split()


class Line(NamedTuple):
    """A line of input, and how an error message names it."""

    place: str
    text: str
    example: str  # The right layout.

    def misplaced(self, fault: str) -> InputError:
        return InputError(f"{self.place}: {fault} Example (/ is a new line): {self.example}")

    def counts(self, least: int, **limits: int) -> list[int]:
        """The whole numbers on this line, one for each name in `limits`."""
        found = items(self.text)
        if len(found) != len(limits):
            raise self.misplaced(f"expected {' and '.join(limits)} alone, not {quote(self.text)}.")
        numbers = []
        for item, (name, most) in zip(found, limits.items(), strict=True):
            start, fix = (
                f"{name} is {quote(item)}",
                f"Write a whole number from {least} to {most:,}.",
            )
            if not (item.isascii() and item.isdigit()):
                raise self.misplaced(f"{start}, which is not a count. {fix}")
            item = item.lstrip("0") or "0"
            if len(item) > len(str(most)) or not least <= int(item) <= most:
                raise self.misplaced(f"{start}, which is past the limit. {fix}")
            numbers.append(int(item))
        return numbers


class Lines:
    """The lines of an input that hold something, handed out one at a time."""

    def __init__(self, text: str, example: str) -> None:
        self.rest: Iterator[Line] = (
            Line(f"Line {number}", line.strip(), example)
            for number, line in enumerate(clean(text).splitlines(), 1)
            if line.replace(",", "").replace(";", "").strip()
        )
        self.last = Line("The input is empty", "", example)
        self.next = next(self.rest, None)
        if self.next and (heading := re.match(HEADING, self.next.text[:80])):
            after = self.next.text[heading.end() :]
            self.next = self.next._replace(text=after) if after else next(self.rest, None)

    def regroup(self, pattern: str, most: int) -> bool:
        """If the whole input is `most` lines or fewer and matches, its groups become its lines."""
        head = [self.next, *islice(self.rest, most)] if self.next else []
        text = "\n".join(line.text for line in head)
        if found := len(head) <= most and re.fullmatch(pattern, text):
            starts = [found.start(group + 1) for group in range(found.re.groups)]
            homes = (head[text.count("\n", 0, start)] for start in starts)
            head = [h._replace(text=part) for h, part in zip(homes, found.groups(), strict=True)]
        self.rest = chain(head, self.rest)
        self.next = next(self.rest, None)
        return bool(found)

    def take(self, what: str) -> Line:
        """The next line, which should hold `what`."""
        if self.next is None:
            ends = "the input ends here. Add" if self.last.text else "add"
            raise self.last.misplaced(f"{ends} a line with {what}.")
        self.last, self.next = self.next, next(self.rest, None)
        return self.last

    def finish(self, fix: str = "Remove it") -> None:
        """Refuse any line that is left over."""
        if self.next:
            raise self.next.misplaced(f"{quote(self.next.text)} is an extra line. {fix}.")
