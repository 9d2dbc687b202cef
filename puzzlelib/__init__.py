"""Lessons on three programming puzzles: `from puzzlelib import duo, entrance, poem`."""

from puzzlelib.core.browser import IN_BROWSER
from puzzlelib.core.errors import InputError

__all__ = ["InputError"]

if IN_BROWSER:
    from IPython.core.getipython import get_ipython

    from puzzlelib.core.printing import limit_printing
    from puzzlelib.paper.loading import load_matplotlib_when_needed

    if shell := get_ipython():
        limit_printing(shell)
        load_matplotlib_when_needed(shell)
