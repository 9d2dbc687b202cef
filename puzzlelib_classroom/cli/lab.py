"""`puzzlelib lab`: hand out the notebooks and open JupyterLab on them."""

import os
import shlex
import subprocess
import sys
import sysconfig
from argparse import Namespace
from importlib.metadata import version
from pathlib import Path

from puzzlelib_classroom.files import make_folder, write_whole
from puzzlelib_classroom.homework.student_edition import as_bytes, read_lesson, student_edition
from puzzlelib_classroom.places import SETTINGS, lesson_file
from puzzlelib_classroom.puzzles import PUZZLES


def copy_notebooks(folder: Path, homework: bool = False) -> None:
    """Copy in the notebooks that are missing. One that is there may be somebody's work."""
    for puzzle in PUZZLES.values():
        lesson = lesson_file(puzzle.notebook)
        path = folder / (f"{puzzle.name}_homework.ipynb" if homework else lesson.name)
        if not os.path.lexists(path):
            with write_whole(path, force=False) as file:
                notebook = student_edition(lesson)[0] if homework else read_lesson(lesson)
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


def lab(options: Namespace) -> int:
    folder = make_folder(options.folder)
    copy_notebooks(folder, options.homework)
    warn_of_old_widgets()
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    if is_root and "--allow-root" not in options.passed_on:
        options.passed_on.append("--allow-root")
    add_our_settings()
    launch_jupyterlab(folder, options.passed_on)
    return 0


def add_our_settings() -> None:
    """Let Jupyter find our folder of settings, and its terminal find `puzzlelib` and `python`."""
    os.environ["PATH"] = os.pathsep.join([sysconfig.get_path("scripts"), *os.get_exec_path()])
    if search_path := os.environ.get("JUPYTER_CONFIG_PATH"):
        os.environ["JUPYTER_CONFIG_PATH"] = f"{search_path}{os.pathsep}{SETTINGS}"
    else:
        os.environ["JUPYTER_CONFIG_PATH"] = str(SETTINGS)


def launch_jupyterlab(folder: Path, options: list[str]) -> None:
    from jupyter_server.serverapp import ServerApp
    from jupyterlab.labapp import LabApp

    class Server(ServerApp):
        def _terminado_settings_default(self) -> dict[str, list[str]]:
            """If we name no shell, Jupyter may start a login shell, and that resets PATH."""
            usual_shell = "powershell.exe" if os.name == "nt" else "sh"
            return {"shell_command": [os.environ.get("SHELL") or usual_shell]}

        def start_ioloop(self) -> None:
            """Jupyter opens the browser on a private file, and some browsers cannot read that."""
            advice = "If your browser does not show JupyterLab, copy this address into it:"
            print(f"\n{advice}\n    {self.local_url}\n", flush=True)
            super().start_ioloop()

    LabApp.serverapp_class = Server
    os.chdir(folder)
    LabApp.launch_instance(options)
