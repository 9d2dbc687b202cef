"""Choosing a font that has each character, for matplotlib."""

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

FAMILY = "DejaVu Sans"  # It ships with matplotlib, but has no Chinese and few emoji.
REGULAR_WEIGHT = 400
INVISIBLE = ("Zs", "Zl", "Zp", "Cf")  # Unicode's categories for spaces and formatting marks.


@lru_cache(maxsize=256)
def font(families: tuple[str, ...], size: float, bold: bool) -> FontProperties:
    weight = "bold" if bold else "normal"
    return FontProperties(family=list(families), style="normal", weight=weight, size=size)


@cache
def add_new_fonts() -> None:
    """Add the fonts that came after matplotlib made its list. On macOS this takes seconds."""
    known = {entry.fname for entry in fontManager.ttflist}
    for path in sorted(set(findSystemFonts()) - known):
        with suppress(OSError, RuntimeError, ValueError):  # It cannot read colour emoji fonts.
            fontManager.addfont(path)


def regular_fonts() -> list[FontEntry]:
    """The fonts in matplotlib's list that are neither bold nor italic, with sans-serif first."""
    fonts = []
    for entry in fontManager.ttflist:
        # The Last Resort font seems to have every character, but it only draws boxes.
        is_last_resort = "lastresort" in entry.name.lower().replace(" ", "")
        if entry.style == "normal" and entry.weight == REGULAR_WEIGHT and not is_last_resort:
            fonts.append(entry)
    return sorted(fonts, key=lambda entry: ("Sans" not in entry.name, entry.name))


def installed_fonts() -> Iterator[FontEntry]:
    """The regular fonts. The disk is searched only if the caller wants more than are listed."""
    yield from regular_fonts()
    add_new_fonts()
    yield from regular_fonts()


def has_character(font_file: str, character: str) -> bool:
    return get_font(font_file).get_char_index(ord(character)) != 0


@cache
def family_of(character: str) -> str | None:
    """An installed font family that has this character, ours if possible."""
    our_file = findfont(font((FAMILY,), size=10, bold=False))
    if has_character(our_file, character):
        return FAMILY
    for entry in installed_fonts():
        with suppress(OSError, RuntimeError):  # Uninstalled since matplotlib listed it.
            if has_character(entry.fname, character):
                return entry.name
    return None


def font_for(text: str, size: float, bold: bool) -> FontProperties:
    """Our font, followed by any others that the text needs."""
    others = set()
    if not text.isascii():
        for character in text:
            family = family_of(character)
            if family is not None and family != FAMILY:
                others.add(family)
    if others:
        bold = False  # The other families may have no bold font.
    return font((FAMILY, *sorted(others)), size, bold)


def undrawable(text: str) -> list[str]:
    """The characters that no installed font has. A browser may still show them."""
    visible = [character for character in set(text) if category(character) not in INVISIBLE]
    return sorted(character for character in visible if family_of(character) is None)
