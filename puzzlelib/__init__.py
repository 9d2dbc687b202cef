"""Lessons on three programming puzzles: `from puzzlelib import duo, entrance, poem`."""

from puzzlelib.core.browser import IN_BROWSER
from puzzlelib.core.errors import InputError

__all__ = ["InputError"]

if IN_BROWSER:
    from puzzlelib.paper.loading import load_matplotlib_when_needed

    load_matplotlib_when_needed()
