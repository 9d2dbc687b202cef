"""What the notebooks use to show source code, draw plots and run experiments."""

from puzzlelib.classroom.lesson_tools import count, experiment, homework, plot, source
from puzzlelib.core.events import outcome

__all__ = ["count", "experiment", "homework", "outcome", "plot", "source"]
