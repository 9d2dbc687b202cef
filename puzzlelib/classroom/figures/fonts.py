"""Which font draws a character on paper."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from unicodedata import category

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
def find_new_fonts() -> None:
    """Add the fonts that came after matplotlib made its list. On macOS this takes seconds."""
    for path in sorted(set(findSystemFonts()) - {entry.fname for entry in fontManager.ttflist}):
        with suppress(OSError, RuntimeError, ValueError):  # Colour emoji fonts, for one.
            fontManager.addfont(path)


def installed() -> Iterator[FontEntry]:
    """The regular fonts, sans-serif first: from matplotlib's list, and only then from the disk."""
    for refresh in (False, True):
        if refresh:
            find_new_fonts()
        regular = (e for e in fontManager.ttflist if (e.style, e.weight) == ("normal", 400))
        real = (e for e in regular if "lastresort" not in e.name.lower().replace(" ", ""))
        yield from sorted(real, key=lambda entry: ("Sans" not in entry.name, entry.name))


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
    return sorted(
        c
        for c in set(text)
        if category(c)[0] != "Z" and category(c) != "Cf" and family_of(c) is None
    )
