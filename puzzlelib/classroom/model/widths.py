"""How wide text is in DejaVu Sans, known without loading a font."""

from collections.abc import Iterator
from functools import cache
from unicodedata import category, east_asian_width, normalize

ASCII = {  # From the space to the tilde, in hundredths of the type size: regular, then bold.
    False: bytes.fromhex(
        "20282e54405f4e1b272732542024202240404040404040404040222254545435644445464d3f3a4d4b1d1d42"
        "38564b4f3c4f453f3d494463453d452722275432323d3f373f3e233f3f1c1c3a1c613f3d3f3f2934273f3b52"
        "3b3b3440224054"
    ),
    True: bytes.fromhex(
        "232e34544664571f2e2e3454262a26254646464646464646464628285454543a644d4c49534444525425254d"
        "4064545549554d4844514d6e4d48492e252e54323243483b48442c4847222243226847454848313c3047415c"
        "41413a47254754"
    ),
}


@cache
def advance(character: str, bold: bool) -> float:
    """Exact for ASCII and its accented letters, and a roomy guess for the rest."""
    if " " <= (base := normalize("NFD", character)[0]) <= "~":
        return ASCII[bold][ord(base) - 32] / 100
    if category(character) in ("Mn", "Me", "Cf"):
        return 0
    if east_asian_width(character) in "WF":
        return 1.0 if character.isalpha() else 1.25  # CJK, or an emoji.
    return (0.68 if character.islower() else 0.55 if character in "“”‘’" else 0.9) + 0.08 * bold


def width_of(text: str, size: float, bold: bool = False) -> float:
    return size * sum(advance(character, bold) for character in text)


def shorten_to_fit(text: str, width: float, size: float, bold: bool = False) -> str:
    """The text, cut short with an ellipsis if it is wider than `width`."""
    if len(text) <= width and width_of(text, size, bold) <= width:
        return text
    room = width / size - 1  # The ellipsis is as wide as the type is high.
    for end, character in enumerate(text):
        if (room := room - advance(character, bold)) < 0:
            return text[:end] + "…"
    return text[: int(width)] + "…"


def wrap(text: str, width: float, size: float, bold: bool = False) -> Iterator[str]:
    line = ""
    for word in text.split():
        if line and width_of(f"{line} {word}", size, bold) > width:
            yield line
            line = ""
        line = f"{line} {word}" if line else shorten_to_fit(word, width, size, bold)
    yield line
