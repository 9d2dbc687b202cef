"""How wide text is in DejaVu Sans, known without loading a font."""

from functools import cache, lru_cache
from math import fsum
from unicodedata import category, east_asian_width, normalize

# Each character's (regular, bold) width, when the size of the text is 100.
ASCII_WIDTHS = {
    "a": (61, 67), "b": (63, 72), "c": (55, 59), "d": (63, 72), "e": (62, 68), "f": (35, 44),
    "g": (63, 72), "h": (63, 71), "i": (28, 34), "j": (28, 34), "k": (58, 67), "l": (28, 34),
    "m": (97, 104), "n": (63, 71), "o": (61, 69), "p": (63, 72), "q": (63, 72), "r": (41, 49),
    "s": (52, 60), "t": (39, 48), "u": (63, 71), "v": (59, 65), "w": (82, 92), "x": (59, 65),
    "y": (59, 65), "z": (52, 58),
    "A": (68, 77), "B": (69, 76), "C": (70, 73), "D": (77, 83), "E": (63, 68), "F": (58, 68),
    "G": (77, 82), "H": (75, 84), "I": (29, 37), "J": (29, 37), "K": (66, 77), "L": (56, 64),
    "M": (86, 100), "N": (75, 84), "O": (79, 85), "P": (60, 73), "Q": (79, 85), "R": (69, 77),
    "S": (63, 72), "T": (61, 68), "U": (73, 81), "V": (68, 77), "W": (99, 110), "X": (69, 77),
    "Y": (61, 72), "Z": (69, 73),
    "0": (64, 70), "1": (64, 70), "2": (64, 70), "3": (64, 70), "4": (64, 70), "5": (64, 70),
    "6": (64, 70), "7": (64, 70), "8": (64, 70), "9": (64, 70),
    " ": (32, 35), "!": (40, 46), '"': (46, 52), "#": (84, 84), "$": (64, 70), "%": (95, 100),
    "&": (78, 87), "'": (27, 31), "(": (39, 46), ")": (39, 46), "*": (50, 52), "+": (84, 84),
    ",": (32, 38), "-": (36, 42), ".": (32, 38), "/": (34, 37), ":": (34, 40), ";": (34, 40),
    "<": (84, 84), "=": (84, 84), ">": (84, 84), "?": (53, 58), "@": (100, 100), "[": (39, 46),
    "\\": (34, 37), "]": (39, 46), "^": (84, 84), "_": (50, 50), "`": (50, 50), "{": (64, 71),
    "|": (34, 37), "}": (64, 71), "~": (84, 84),
}  # fmt: skip
NO_WIDTH = ("Mn", "Me", "Cf")  # Unicode's categories for accents and invisible characters.
WIDE = ("W", "F")  # Unicode's "wide" and "full width": Chinese, Japanese, Korean and emoji.


@cache
def character_width(character: str, bold: bool) -> float:
    """A character's width at size 1. Outside ASCII it is a guess, on the wide side."""
    without_accent = normalize("NFD", character)[0]  # NFD splits "é" into "e" and an accent.
    if without_accent in ASCII_WIDTHS:
        regular_width, bold_width = ASCII_WIDTHS[without_accent]
        return bold_width / 100 if bold else regular_width / 100
    if category(character) in NO_WIDTH:
        return 0
    if east_asian_width(character) in WIDE:
        return 1.0 if character.isalpha() else 1.25  # An emoji is wider than a letter.
    if character.islower():
        guess = 0.68
    elif character in "“”‘’":
        guess = 0.55
    else:
        guess = 0.9
    return guess + 0.08 if bold else guess


def width_of(text: str, size: float, bold: bool = False) -> float:
    # `sum` rounds differently from Python 3.12 on, and that would change checksums.
    return size * fsum(character_width(character, bold) for character in text)


def shorten_to_fit(text: str, width: float, size: float, bold: bool = False) -> str:
    """The text, cut short with "…" if it is wider than `width`."""
    # Some characters have no width, so the number of characters is limited too.
    if len(text) <= width and width_of(text, size, bold) <= width:
        return text
    room = width / size - 1  # At size 1, the "…" has width 1.
    for i, character in enumerate(text):
        room -= character_width(character, bold)
        if room < 0:
            return text[:i] + "…"
    return text[: int(width)] + "…"


@lru_cache(maxsize=1024)  # Many steps have the same text in their side panel.
def wrap(text: str, width: float, size: float, bold: bool = False) -> tuple[str, ...]:
    """The text, split between words into lines that are no wider than `width`."""
    lines: list[str] = []
    for word in text.split():
        if lines and width_of(f"{lines[-1]} {word}", size, bold) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(shorten_to_fit(word, width, size, bold))
    return tuple(lines or [""])
