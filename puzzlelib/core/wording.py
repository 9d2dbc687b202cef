"""Small helpers for writing messages."""

from collections.abc import Sequence


def plural(number: int, noun: str) -> str:
    """
    >>> plural(1, "card"), plural(5000, "digit")
    ('1 card', '5,000 digits')
    """
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def join_with_and(names: Sequence[str]) -> str:
    """
    >>> join_with_and(["Sayori", "Yuri", "Monika"])
    'Sayori, Yuri and Monika'
    """
    return " and ".join([", ".join(names[:-1]), names[-1]] if len(names) > 1 else names)


def common_start_length(a: Sequence[object], b: Sequence[object]) -> int:
    """How many items agree before the first difference.

    >>> common_start_length([6, 7, 6], [6, 6, 7]), common_start_length([1, 3], [1, 3, 2])
    (1, 2)
    """
    pairs = enumerate(zip(a, b, strict=False))
    return next((i for i, (x, y) in pairs if x != y), min(len(a), len(b)))


def shorten(text: str, most: int) -> str:
    """
    >>> shorten("protagonist", 8)
    'prota...'
    """
    return text if len(text) <= most else text[: most - 3] + "..."


def join_with_spaces(items: Sequence[object]) -> str:
    """
    >>> join_with_spaces([8, 6, 5])
    '8 6 5'
    """
    return " ".join(map(str, items))


def last_lines(text: str, most: int) -> list[str]:
    """
    >>> last_lines("a\\nb\\nc\\nd\\n", 3)
    ['...', 'c', 'd']
    """
    lines = [shorten(line, 160) for line in text.rstrip().splitlines()]
    return lines if len(lines) <= most else ["...", *lines[1 - most :]]
