"""`puzzlelib site`: a JupyterLite site, which runs the notebooks in the student's browser."""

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
from puzzlelib.classroom.paths import PACKAGE
from puzzlelib.classroom.site.wheels import write_wheels
from puzzlelib.cli.homework import Notebook, as_bytes, handouts
from puzzlelib.cli.lab import SETTINGS
from puzzlelib.cli.quoting import command_line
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
KEPT_HERE = (
    "**Your work is saved only in this browser, on this computer.** To keep a copy, choose "
    "*File > Download*.\n\nIf your code never ends, choose *Kernel > Restart Kernel*. "
    "Your code is kept. Correct it, and then choose *Run > Run All Cells*."
)
HAND_IN = """## When you have finished

Your teacher cannot see your work yet. It is saved only in this browser.

1. Do not delete the lines that check your functions.
2. Choose *File > Save Notebook*.
3. Choose *File > Download*. You get a file whose name ends in `.ipynb`.
4. Put your name at the start of the file's name.
5. Give that file to your teacher."""
NEXT_STEPS = """Wrote the site to {folder}

To try it, run this command. Then open http://localhost:8000 in your browser.
    {preview}

To publish it, copy all of that folder to any web host, such as your school's server or
GitHub Pages. Then give your students its address.
"""


def site(name: str, homework: bool, pyodide: str | None, force: bool) -> str:
    """Build the site. Gives the text to print."""
    check_tools()
    runtime = checked_pyodide(pyodide) if pyodide else None
    folder = make_folder(name).resolve()
    check_replaceable(folder, force)
    print("Building the site. This takes less than a minute.", file=sys.stderr)
    notebooks = handouts(homework, HAND_IN)
    with TemporaryDirectory() as scratch:
        source = Path(scratch)
        write_notebooks(source / "files", notebooks)
        built = build(source, runtime)
        (built / "index.html").write_text(first_page(notebooks, homework), "utf-8")
        for app in ("notebooks", "tree"):
            add_tabs_script(built / app / "index.html")
        move_in(built, folder)
    serve = ["-m", "http.server", "--bind", "127.0.0.1", "--directory", str(folder)]
    return NEXT_STEPS.format(folder=folder, preview=command_line(sys.executable, *serve))


def check_tools() -> None:
    if not find_spec("jupyterlite_pyodide_kernel"):
        raise InputError(
            "The tools that build a site are not installed. In a copy of the repository, run: "
            'python start.py site -o DIR. With a wheel, first run: pip install "FILE.whl[site]"'
        )


def checked_pyodide(name: str) -> Path:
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
    """Hidden files, such as .git, do not count: they are left as they are."""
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
        title["source"] = "".join(title["source"]) + "\n\n" + KEPT_HERE
        (folder / name).write_bytes(as_bytes(notebook))


def build(source: Path, runtime: Path | None) -> Path:
    """Run JupyterLite on a folder that has the notebooks in files/. Gives the site's folder."""
    built, wheel_folder = source / "site", source / "wheels"
    made = write_wheels(wheel_folder)
    (source / CONFIG).write_text(json.dumps(page_config(made)), "utf-8")
    command = [sys.executable, "-m", "jupyterlite_core", "build", "--output-dir=site"]
    command += ["--contents=files", "--apps=notebooks", "--apps=tree", "--apps=edit"]
    command += ["--no-sourcemaps", "--no-unused-shared-packages", "--ignore-sys-prefix"]
    for extension in EXTENSIONS:
        command.append(f"--LiteBuildConfig.federated_extensions={extension_folder(extension)}")
    if runtime:
        shutil.copytree(runtime, source / "static" / "pyodide")  # JupyterLite looks there.
    done = subprocess.run(command, cwd=source, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise InputError(f"JupyterLite could not build the site. It said:\n{done.stderr[-2000:]}")
    wheel_folder.rename(built / "wheels")
    return built


def extension_folder(name: str) -> Path:
    for folder in jupyter_path("labextensions"):
        if (Path(folder) / name).is_dir():
            return Path(folder) / name
    raise InputError(f"Jupyter cannot find its extension {name}. Install puzzlelib again.")


def page_config(wheel_files: list[Path]) -> dict[str, Any]:
    settings = json.loads((SETTINGS / "labconfig/default_setting_overrides.json").read_bytes())
    settings["@jupyterlab/docmanager-extension:plugin"] = {"autosaveInterval": 1}
    settings["@jupyterlab/apputils-extension:themes"] = {"adaptive-theme": True}
    kernel = {
        "disablePyPIFallback": True,
        "loadPyodideOptions": {
            "packages": [f"{WHEELS_FROM_KERNEL}/{wheel.name}" for wheel in wheel_files],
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
    """A link to each notebook. A notebook starts with its title, and one sentence about it."""
    links = []
    for name, notebook in notebooks.items():
        title, _, about, *_ = notebook["cells"][0]["source"].splitlines()
        about = re.sub("`(.*?)`", r"<code>\1</code>", escape(about.replace("*", "")))
        links.append(
            f'<a href="notebooks/index.html?path={name}">'
            f"<h2>{escape(title.removeprefix('# '))}</h2><p>{about}</p></a>"
        )
    template = Template((PACKAGE / "classroom/site/first_page.html").read_text("utf-8"))
    heading = "Choose your homework" if homework else "Choose a lesson"
    return template.substitute(heading=heading, links="\n".join(links))


def add_tabs_script(page: Path) -> None:
    script = (PACKAGE / "classroom/site/tabs.js").read_text("utf-8")
    html = page.read_text("utf-8")
    page.write_text(
        html.replace("</body>", f"<script type=module>{script}</script></body>"), "utf-8"
    )


def move_in(built: Path, folder: Path) -> None:
    """Each old folder is removed whole, so that no lesson is left beside new homework."""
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
