"""Building a JupyterLite site, which runs the notebooks in the student's browser."""

import json
import re
import shutil
import subprocess
import sys
from html import escape
from importlib.util import find_spec
from pathlib import Path
from string import Template
from tempfile import TemporaryDirectory
from typing import Any

from jupyter_core.paths import jupyter_path

from puzzlelib.classroom.export.files import make_folder
from puzzlelib.classroom.homework.student_edition import Notebook, as_bytes, handouts
from puzzlelib.classroom.model.contract import Puzzle
from puzzlelib.classroom.places import PACKAGE
from puzzlelib.classroom.site.wheels import write_wheels
from puzzlelib.core.errors import InputError

CONFIG = "jupyter-lite.json"
EXTENSIONS = [
    "@jupyterlite/pyodide-kernel-extension",
    "@jupyter-widgets/jupyterlab-manager",
    "anywidget",
]
KERNEL = {"display_name": "Python (Pyodide)", "language": "python", "name": "python"}
# The kernel loads our wheels, and it is in extensions/@jupyterlite/pyodide-kernel-extension/static.
WHEELS_FROM_KERNEL = "../../../../wheels"
SAVED_ONLY_HERE = (
    "**Your work is saved only in this browser, on this computer.** To keep a copy, choose "
    "*File > Download*.\n\nIf your code never ends, choose *Kernel > Restart Kernel*. "
    "Your code is kept. Correct it, and then choose *Run > Run All Cells*."
)
HAND_IN = """## When you have finished

Your teacher cannot see your work yet. It is saved only in this browser.

1. Do not delete the lines that check your functions.
2. Choose *Kernel > Restart Kernel and Run All Cells*. Read your three reports.
3. Choose *File > Save Notebook*.
4. Choose *File > Download*. You get a file whose name ends in `.ipynb`.
5. Put your name at the start of the file's name.
6. Give that file to your teacher."""


def build_site(
    puzzles: list[Puzzle[Any, Any]],
    folder_name: str,
    *,
    homework: bool,
    pyodide: str | None,
    force: bool,
    settings_file: Path,
) -> Path:
    """Build the site in a folder, and give that folder's full path."""
    check_tools()
    pyodide_folder = checked_pyodide(pyodide) if pyodide else None
    folder = make_folder(folder_name).resolve()
    check_replaceable(folder, force)
    print("Building the site. This takes less than a minute.", file=sys.stderr)
    notebooks = handouts(puzzles, homework, HAND_IN)
    with TemporaryDirectory() as scratch:
        source = Path(scratch)
        write_notebooks(source / "files", notebooks)
        built = run_jupyterlite(source, pyodide_folder, settings_file)
        (built / "index.html").write_text(first_page(notebooks, homework), "utf-8")
        for app in ("notebooks", "tree"):
            add_tabs_script(built / app / "index.html")
        move_files(built, folder)
    return folder


def check_tools() -> None:
    if not find_spec("jupyterlite_pyodide_kernel"):
        raise InputError(
            "The tools that build a site are not installed. In a copy of the repository, run: "
            'python start.py site -o DIR. With a wheel, first run: pip install "FILE.whl[site]"'
        )


def checked_pyodide(name: str) -> Path:
    """The folder with this name, if it holds a Pyodide that the site can use."""
    from jupyterlite_pyodide_kernel.constants import PYODIDE_PYTHON_VERSION, PYODIDE_VERSION

    folder = Path(name).expanduser().resolve()
    fix = f"Run: npm install pyodide@{PYODIDE_VERSION}. Then give --pyodide node_modules/pyodide"
    for file in ("pyodide.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"):
        if not (folder / file).is_file():
            raise InputError(f"--pyodide: {name} has no {file}. {fix}")
    python = json.loads((folder / "pyodide-lock.json").read_bytes())["info"]["python"]
    if not python.startswith(f"{PYODIDE_PYTHON_VERSION}."):
        raise InputError(
            f"--pyodide: {name} has Python {python}, and the site needs "
            f"{PYODIDE_PYTHON_VERSION}. {fix}"
        )
    return folder


def check_replaceable(folder: Path, force: bool) -> None:
    """Refuse a folder that is in use. Hidden files, such as .git, are allowed and are kept."""
    if (folder / CONFIG).exists():
        if not force:
            raise InputError(f"{folder} already has a site. To replace it, add --force.")
    elif any(not path.name.startswith(".") for path in folder.iterdir()):
        raise InputError(f"{folder} has other files in it. Choose a new or empty folder.")


def write_notebooks(folder: Path, notebooks: dict[str, Notebook]) -> None:
    folder.mkdir()
    for name, notebook in notebooks.items():
        notebook["metadata"]["kernelspec"] = KERNEL
        title = notebook["cells"][0]
        title["source"] = "".join(title["source"]) + "\n\n" + SAVED_ONLY_HERE
        (folder / name).write_bytes(as_bytes(notebook))


def run_jupyterlite(source: Path, pyodide_folder: Path | None, settings_file: Path) -> Path:
    """Run JupyterLite on a folder that has the notebooks in files/. Gives the site's folder."""
    wheels = write_wheels(source / "wheels")
    (source / CONFIG).write_text(json.dumps(page_config(wheels, settings_file)), "utf-8")
    command = [sys.executable, "-m", "jupyterlite_core", "build", "--output-dir=site"]
    command += ["--contents=files", "--apps=notebooks", "--apps=tree", "--apps=edit"]
    command += ["--no-sourcemaps", "--no-unused-shared-packages", "--ignore-sys-prefix"]
    for extension in EXTENSIONS:
        command.append(f"--LiteBuildConfig.federated_extensions={extension_folder(extension)}")
    if pyodide_folder:
        shutil.copytree(pyodide_folder, source / "static" / "pyodide")  # JupyterLite looks there.
    done = subprocess.run(command, cwd=source, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise InputError(f"JupyterLite could not build the site. It said:\n{done.stderr[-2000:]}")
    built = source / "site"
    (source / "wheels").rename(built / "wheels")
    return built


def extension_folder(name: str) -> Path:
    for folder in jupyter_path("labextensions"):
        if (Path(folder) / name).is_dir():
            return Path(folder) / name
    raise InputError(f"Jupyter cannot find its extension {name}. Install puzzlelib again.")


def page_config(wheels: list[Path], settings_file: Path) -> dict[str, Any]:
    """What goes in jupyter-lite.json. `settings_file` holds our settings for JupyterLab."""
    settings = json.loads(settings_file.read_bytes())
    settings["@jupyterlab/docmanager-extension:plugin"] = {"autosaveInterval": 1}
    settings["@jupyterlab/apputils-extension:themes"] = {"adaptive-theme": True}
    kernel = {
        "disablePyPIFallback": True,
        "loadPyodideOptions": {
            "packages": [f"{WHEELS_FROM_KERNEL}/{wheel.name}" for wheel in wheels],
            "env": {"PYTHONHASHSEED": "0"},  # Sets then have the same order on every visit.
        },
    }
    return {
        "jupyter-lite-schema-version": 0,
        "jupyter-config-data": {
            "exposeAppInBrowser": True,
            "settingsOverrides": settings,
            "litePluginSettings": {"@jupyterlite/pyodide-kernel-extension:kernel": kernel},
        },
    }


def first_page(notebooks: dict[str, Notebook], homework: bool) -> str:
    """The HTML of a page with a link to each notebook."""
    links = []
    for name, notebook in notebooks.items():
        # A notebook starts with its title, an empty line, and one sentence about it.
        lines = notebook["cells"][0]["source"].splitlines()
        title = escape(lines[0].removeprefix("# "))
        about = escape(lines[2].replace("*", ""))
        about = re.sub("`(.*?)`", r"<code>\1</code>", about)
        address = f"notebooks/index.html?path={name}"
        links.append(f'<a href="{address}"><h2>{title}</h2><p>{about}</p></a>')
    template = Template((PACKAGE / "classroom/site/first_page.html").read_text("utf-8"))
    heading = "Choose your homework" if homework else "Choose a lesson"
    return template.substitute(heading=heading, links="\n".join(links))


def add_tabs_script(page: Path) -> None:
    script = (PACKAGE / "classroom/site/tabs.js").read_text("utf-8")
    html = page.read_text("utf-8")
    html = html.replace("</body>", f"<script type=module>{script}</script></body>")
    page.write_text(html, "utf-8")


def move_files(built: Path, folder: Path) -> None:
    """Move the site into `folder`. Old subfolders go whole, so no lesson stays beside homework."""
    try:
        for new in built.iterdir():
            old = folder / new.name
            if old.is_dir():
                shutil.rmtree(old)
            old.unlink(missing_ok=True)
            shutil.move(new, old)
    except OSError as error:
        raise InputError(
            f"Cannot write {error.filename}: {error.strerror}. Choose another folder."
        ) from None
