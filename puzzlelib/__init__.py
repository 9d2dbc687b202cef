"""Lessons on three programming puzzles: `from puzzlelib import duo, entrance, poem`."""

from puzzlelib.classroom.browser import IN_BROWSER
from puzzlelib.core.errors import InputError

__all__ = ["InputError"]

if IN_BROWSER:
    from IPython.core.getipython import get_ipython

    from puzzlelib.classroom.site.matplotlib_download import load_matplotlib_when_needed
    from puzzlelib.classroom.site.print_limit import limit_printing

    if shell := get_ipython():
        limit_printing(shell)
        load_matplotlib_when_needed(shell)
