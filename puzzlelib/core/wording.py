"""Small helpers for writing messages."""

from collections.abc import Sequence


def plural(number: int, noun: str) -> str:
    """A number and a noun, with an s if it needs one.

    >>> plural(1, "card"), plural(5000, "digit")
    ('1 card', '5,000 digits')
    """
    if number == 1:
        return f"1 {noun}"
    return f"{number:,} {noun}s"


def join_with_and(names: Sequence[str]) -> str:
    """Names as a sentence lists them.

    >>> join_with_and(["Sayori", "Yuri", "Monika"])
    'Sayori, Yuri and Monika'
    """
    if len(names) <= 1:
        return "".join(names)
    return ", ".join(names[:-1]) + " and " + names[-1]


def common_start_length(a: Sequence[object], b: Sequence[object]) -> int:
    """How many items agree before the first difference.

    >>> common_start_length([6, 7, 6], [6, 6, 7]), common_start_length([1, 3], [1, 3, 2])
    (1, 2)
    """
    length = 0
    while length < len(a) and length < len(b) and a[length] == b[length]:
        length += 1
    return length


def shorten(text: str, most: int) -> str:
    """Text with at most `most` characters.

    >>> shorten("protagonist", 8)
    'prota...'
    """
    return text if len(text) <= most else text[: most - 3] + "..."


def join_with_spaces(items: Sequence[object]) -> str:
    """Items with a space between them.

    >>> join_with_spaces([8, 6, 5])
    '8 6 5'
    """
    return " ".join(map(str, items))
