"""Lessons on three programming puzzles: `from puzzlelib import duo, entrance, poem`."""

from puzzlelib.core.errors import InputError

__all__ = ["InputError"]
