"""Lessons on three programming puzzles: `from puzzlelib import duo, entrance, poem`.

To read a solution, open duo/plain.py, entrance/plain.py or poem/plain.py.
"""

from puzzlelib.classroom.places import IN_BROWSER
from puzzlelib.core.errors import InputError

__all__ = ["InputError"]

if IN_BROWSER:  # The site's notebooks need these two changes before any other cell runs.
    from IPython.core.getipython import get_ipython

    from puzzlelib.classroom.site.kernel import limit_printing, load_matplotlib_when_needed

    shell = get_ipython()
    if shell:
        limit_printing(shell)
        load_matplotlib_when_needed(shell)
