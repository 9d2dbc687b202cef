"""`puzzlelib lab`: hand out the notebooks and open JupyterLab on them."""

import os
import shlex
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

from puzzlelib.classroom.files import make_folder, write_whole
from puzzlelib.classroom.homework.student_edition import as_bytes, read_lesson, student_edition
from puzzlelib.classroom.model.puzzle import all_puzzles
from puzzlelib.classroom.places import SETTINGS, lesson_file


def copy_notebooks(folder: Path, homework: bool = False) -> None:
    """Copy in the notebooks that are missing. One that is there may be somebody's work."""
    for puzzle in all_puzzles():
        lesson = lesson_file(puzzle.notebook)
        path = folder / (f"{puzzle.name}_homework.ipynb" if homework else lesson.name)
        if not os.path.lexists(path):
            with write_whole(path, force=False) as file:
                notebook = student_edition(lesson, [puzzle])[0] if homework else read_lesson(lesson)
                file.write(as_bytes(notebook))


def command_line(*words: str) -> str:
    """A command for the user to copy, with quotes round a word such as a path with a space."""
    if os.name == "nt":
        return subprocess.list2cmdline(words)
    return shlex.join(words)


def warn_of_old_widgets() -> None:
    found = version("ipywidgets")
    if found.startswith("7."):
        upgrade = command_line(sys.executable, "-m", "pip", "install", "--upgrade", "ipywidgets")
        print(
            f"puzzlelib: You have ipywidgets {found}, so JupyterLab will show no buttons. "
            f"Press Ctrl+C, run this command, and start again:\n    {upgrade}",
            file=sys.stderr,
        )


def open_lab(name: str, options: list[str], homework: bool) -> None:
    folder = make_folder(name)
    copy_notebooks(folder, homework)
    warn_of_old_widgets()
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    if is_root and "--allow-root" not in options:
        options = [*options, "--allow-root"]
    add_our_settings()
    launch_jupyterlab(folder, options)


def add_our_settings() -> None:
    """Put our folder of settings last on the path that Jupyter searches."""
    if search_path := os.environ.get("JUPYTER_CONFIG_PATH"):
        os.environ["JUPYTER_CONFIG_PATH"] = f"{search_path}{os.pathsep}{SETTINGS}"
    else:
        os.environ["JUPYTER_CONFIG_PATH"] = str(SETTINGS)


def launch_jupyterlab(folder: Path, options: list[str]) -> None:
    from jupyter_server.serverapp import ServerApp
    from jupyterlab.labapp import LabApp

    class Server(ServerApp):
        def start_ioloop(self) -> None:
            """Jupyter opens the browser on a private file, and some browsers cannot read that."""
            advice = "If your browser does not show JupyterLab, copy this address into it:"
            print(f"\n{advice}\n    {self.local_url}\n", flush=True)
            super().start_ioloop()

    LabApp.serverapp_class = Server
    os.chdir(folder)
    LabApp.launch_instance(options)
