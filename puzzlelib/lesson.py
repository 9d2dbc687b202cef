"""Functions for writing lessons. They are teaching tools: see door.py."""

from typing import TYPE_CHECKING

from puzzlelib import door
from puzzlelib.core.events import count, outcome

if TYPE_CHECKING:
    from puzzlelib_classroom.lesson import experiment, homework, plot, source

__all__ = ["count", "experiment", "homework", "outcome", "plot", "source"]
door.add_classroom_names(__name__)
