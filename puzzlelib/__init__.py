"""Lessons on three programming puzzles: `from puzzlelib import duo, entrance, poem`."""

from puzzlelib.errors import InputError

__all__ = ["InputError"]
