"""Lessons on three programming puzzles: `from puzzlelib import duo, entrance, poem`.

To read a solution, open duo/plain.py, entrance/plain.py or poem/plain.py.
"""

from puzzlelib.classroom.places import notebook_shell
from puzzlelib.core.errors import InputError

__all__ = ["InputError"]


def _start_saving_stills(_result: object) -> None:
    """Any widget in a saved notebook would reopen as an error, even one that is not ours."""
    from puzzlelib.classroom.widgets.live import still_saver

    still_saver()


if _shell := notebook_shell():
    _shell.events.register("post_run_cell", _start_saving_stills)
