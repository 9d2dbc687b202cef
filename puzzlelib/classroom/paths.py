"""Where the package's own files are."""

from pathlib import Path

PACKAGE = Path(__file__).parents[1]


def lesson_file(name: str) -> Path:
    """The path of a lesson's notebook. A wheel holds it in the package, and a clone beside it."""
    if (PACKAGE / "notebooks").is_dir():
        return PACKAGE / "notebooks" / name
    return PACKAGE.parent / "notebooks" / name
