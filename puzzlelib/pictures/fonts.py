"""Which font draws a character, and how wide text is, known before anything is drawn."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from unicodedata import combining

from matplotlib.font_manager import (
    FontEntry,
    FontProperties,
    findfont,
    findSystemFonts,
    fontManager,
    get_font,
)

FAMILY = "DejaVu Sans"  # It ships with matplotlib, but has no CJK and few emoji.


@lru_cache(maxsize=256)
def font(families: tuple[str, ...], size: float, bold: bool) -> FontProperties:
    weight = "bold" if bold else "normal"
    return FontProperties(family=list(families), style="normal", weight=weight, size=size)


@cache
def installed() -> list[FontEntry]:
    """The regular fonts, sans-serif first, with any that came after matplotlib made its list."""
    for path in sorted(set(findSystemFonts()) - {entry.fname for entry in fontManager.ttflist}):
        with suppress(OSError, RuntimeError, ValueError):  # Colour emoji fonts, for one.
            fontManager.addfont(path)
    regular = (e for e in fontManager.ttflist if (e.style, e.weight) == ("normal", 400))
    real = (entry for entry in regular if "lastresort" not in entry.name.lower().replace(" ", ""))
    return sorted(real, key=lambda entry: ("Sans" not in entry.name, entry.name))


@cache
def family_of(character: str) -> str | None:
    """An installed font family that has this character, ours if possible."""
    if get_font(findfont(font((FAMILY,), 10, False))).get_char_index(ord(character)):
        return FAMILY
    for entry in installed():
        with suppress(OSError, RuntimeError):  # Uninstalled since matplotlib listed it.
            if get_font(entry.fname).get_char_index(ord(character)):
                return entry.name
    return None


def font_for(text: str, size: float, bold: bool) -> FontProperties:
    others = set() if text.isascii() else {family_of(c) or FAMILY for c in text} - {FAMILY}
    return font((FAMILY, *sorted(others)), size, bold and not others)


def undrawable(text: str) -> list[str]:
    """The characters that no installed font has. A browser may still show them."""
    return sorted(c for c in set(text) if not c.isspace() and family_of(c) is None)


@cache
def advance(character: str, bold: bool) -> float:
    if combining(character):
        return 0
    if family_of(character) != FAMILY:
        return 1.2  # Wide enough for a CJK character or an emoji.
    face = get_font(findfont(font((FAMILY,), 100, bold)))
    face.set_size(100, 72)
    return float(face.load_char(ord(character)).linearHoriAdvance / 65536 / 100)


def width_of(text: str, size: float, bold: bool = False) -> float:
    return size * sum(advance(character, bold) for character in text)


def fit(text: str, width: float, size: float, bold: bool = False) -> str:
    """The text, cut short with an ellipsis if it is wider than `width`."""
    if len(text) <= width and width_of(text, size, bold) <= width:
        return text
    text = text[: int(width)]
    while text and width_of(text + "…", size, bold) > width:
        text = text[:-1]
    return text + "…"


def wrap(text: str, width: float, size: float, bold: bool = False) -> Iterator[str]:
    line = ""
    for word in text.split():
        if line and width_of(f"{line} {word}", size, bold) > width:
            yield line
            line = ""
        line = f"{line} {word}" if line else fit(word, width, size, bold)
    yield line
