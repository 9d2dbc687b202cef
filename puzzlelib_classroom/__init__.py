"""The teaching tools for puzzlelib: pictures, editors, checks, homework and a web site.

Use them by their names in puzzlelib, such as `duo.explore`. docs/architecture.md has a map.
"""

from puzzlelib_classroom.places import notebook_shell


def _start_saving_stills(_result: object) -> None:
    """Any widget in a saved notebook would reopen as an error, even one that is not ours."""
    from puzzlelib_classroom.widgets.live import still_saver

    still_saver()


if _shell := notebook_shell():
    _shell.events.register("post_run_cell", _start_saving_stills)
