"""The `puzzlelib` command. It is one of the teaching tools: see door.py."""

from typing import TYPE_CHECKING

from puzzlelib import door

if TYPE_CHECKING:
    from puzzlelib_classroom.cli import main

__all__ = ["main"]
door.add_classroom_names(__name__)
