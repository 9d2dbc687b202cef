"""The fonts for matplotlib. For each character, it uses the first family that has it."""

from functools import lru_cache

from matplotlib.font_manager import FontProperties, findfont, fontManager, get_font

FAMILY = "DejaVu Sans"  # It ships with matplotlib, but has no Chinese and few emoji.
OTHER_FAMILIES = (
    "Noto Sans CJK JP", "Noto Sans Devanagari", "Noto Sans Thai",  # Linux.
    "Microsoft YaHei", "Yu Gothic", "Malgun Gothic", "Nirmala UI", "Leelawadee UI",  # Windows.
    "Arial Unicode MS",  # macOS.
)  # fmt: skip
INSTALLED = (FAMILY, *(name for name in OTHER_FAMILIES if name in fontManager.get_font_names()))


@lru_cache(maxsize=256)
def font_for(text: str, size: float, bold: bool) -> FontProperties:
    if undrawable(text, (FAMILY,)):  # The other families may have no bold font.
        return FontProperties(family=list(INSTALLED), size=size)
    return FontProperties(family=[FAMILY], weight="bold" if bold else "normal", size=size)


def undrawable(text: str, families: tuple[str, ...] = INSTALLED) -> list[str]:
    """The characters that none of these families has. A browser may still show them."""
    missing = {character for character in text if not character.isascii()}
    for family in families:
        font = get_font(findfont(FontProperties(family=[family])))
        missing = {character for character in missing if not font.get_char_index(ord(character))}
    return sorted(missing)
