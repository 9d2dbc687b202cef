"""`puzzlelib site`: build the web site, and say how to try it and how to publish it."""

import sys

from puzzlelib.classroom.site.builder import build_site
from puzzlelib.cli.lab import SETTINGS
from puzzlelib.cli.quoting import command_line
from puzzlelib.cli.registry import all_puzzles

NEXT_STEPS = """Wrote the site to {folder}

To try it, run this command. Then open http://localhost:8000 in your browser.
    {preview}

To publish it, copy all of that folder to any web host, such as your school's server or
GitHub Pages. Then give your students its address.
"""


def site(name: str, homework: bool, pyodide: str | None, force: bool) -> str:
    """Build the site in the folder with this name. Gives the text to print."""
    folder = build_site(
        all_puzzles(),
        name,
        homework=homework,
        pyodide=pyodide,
        force=force,
        settings_file=SETTINGS / "labconfig/default_setting_overrides.json",
    )
    serve = ["-m", "http.server", "--bind", "127.0.0.1", "--directory", str(folder)]
    return NEXT_STEPS.format(folder=folder, preview=command_line(sys.executable, *serve))
