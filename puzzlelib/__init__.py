"""Solutions to three programming puzzles: `from puzzlelib import duo, entrance, poem`.

To read one, open duo/plain.py, entrance/plain.py or poem/plain.py.
"""

from puzzlelib import door
from puzzlelib.core.errors import InputError

__all__ = ["InputError"]
__version__ = "2.0.0"

door.open_if_in_ipython()
