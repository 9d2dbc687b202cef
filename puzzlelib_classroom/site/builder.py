"""Building a JupyterLite site, which runs the notebooks in the student's browser."""

import json
import re
import shutil
import subprocess
import sys
from hashlib import sha256
from html import escape
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path
from string import Template
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import quote

from jupyter_core.paths import jupyter_path
from packaging.version import Version

from puzzlelib.core.errors import InputError
from puzzlelib_classroom.files import make_folder
from puzzlelib_classroom.homework.hand_ins import Notebook
from puzzlelib_classroom.homework.student_edition import as_bytes, text_cell
from puzzlelib_classroom.places import SETTINGS
from puzzlelib_classroom.site.wheels import STARTUP_FILE, write_wheels

HERE = Path(__file__).parent
CONFIG = "jupyter-lite.json"
PYODIDE_HOST = "cdn.jsdelivr.net"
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


def build_site(
    notebooks: list[tuple[str, Notebook]],
    folder_name: str,
    homework: bool,
    pyodide: str | None,
    force: bool,
) -> Path:
    """Build the site in a folder, and give that folder's full path. A name has no .ipynb."""
    check_tools()
    pyodide_folder = checked_pyodide(pyodide) if pyodide else None
    folder = make_folder(folder_name).resolve()
    check_replaceable(folder, force)
    print("Building the site. This takes less than a minute.", file=sys.stderr)
    with TemporaryDirectory() as scratch:
        source = Path(scratch)
        links = write_notebooks(source / "files", notebooks)
        built = run_jupyterlite(source, pyodide_folder)
        write_first_page(built, links, homework)
        host = "this site" if pyodide else PYODIDE_HOST
        add_scripts(built / "notebooks/index.html", ["tabs.js", "notebook_page.js"], host)
        add_scripts(built / "tree/index.html", ["tabs.js"], host)
        shutil.copyfile(HERE / "preview.py", built / "preview.py")
        move_files(built, folder)
    return folder


def check_tools() -> None:
    # The site gets a copy of this cloudpickle, and an older one fails on the site's Python.
    is_too_old = Version(metadata.version("cloudpickle")) < Version("3.1.3")
    if is_too_old or not find_spec("jupyterlite_pyodide_kernel"):
        raise InputError(
            "The tools that build a site are missing or too old. In a copy of the repository, run: "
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


def write_notebooks(folder: Path, notebooks: list[tuple[str, Notebook]]) -> list[str]:
    """Write the notebooks, and give the HTML of a link to each.

    A browser keeps its own copy of a notebook. So a name ends in a checksum of the cells, and a
    changed notebook is a new file.
    """
    folder.mkdir()
    links = {}
    for name, notebook in notebooks:
        cells = notebook["cells"]
        contents = [(cell["source"], cell.get("attachments")) for cell in cells]
        version = sha256(json.dumps(contents).encode()).hexdigest()[:6]
        file_name = re.sub(r"[^\w -]", "_", name) + f"-{version}.ipynb"
        notebook["metadata"].update(kernelspec=KERNEL, published_as=file_name)
        cells.insert(1, text_cell(notebook, f"saving-{version}", SAVED_ONLY_HERE))
        links[file_name] = link_to(file_name, name, cells)
        (folder / file_name).write_bytes(as_bytes(notebook))
    return list(links.values())


def link_to(file_name: str, name: str, cells: list[Any]) -> str:
    """A link that shows a notebook's first heading, the line below it, and its file's name."""
    text = "\n# \n".join(cell["source"] for cell in cells if cell["cell_type"] == "markdown")
    found = re.search(r"(?m)^#+ +(\S.*)\s*(\w.*)?", re.sub(r"(?s)```.*?```", "", text))
    title, about = found.groups("") if found else (name, "")
    words = f"<h2>{escape(title)}</h2><p>{escape(about)}</p>".replace("*", "")
    words = re.sub("`(.*?)`", r"<code>\1</code>", words)
    address = f"notebooks/index.html?path={quote(file_name)}"
    published = escape("".join(cell["source"] for cell in cells))  # first_page.js compares copies.
    return f'<a href="{address}" data-text="{published}">{words}<small>{file_name}</small></a>'


def run_jupyterlite(source: Path, pyodide_folder: Path | None) -> Path:
    """Run JupyterLite on a folder that has the notebooks in files/. Gives the site's folder."""
    wheels = write_wheels(source / "wheels")
    (source / CONFIG).write_text(json.dumps(page_config(wheels)), "utf-8")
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


def page_config(wheels: list[Path]) -> dict[str, Any]:
    """What goes in jupyter-lite.json."""
    settings = json.loads((SETTINGS / "labconfig/default_setting_overrides.json").read_bytes())
    # notebook_page.js does the saving.
    settings["@jupyterlab/docmanager-extension:plugin"] = {"autosave": False}
    no_lab = {"command": "application:open-lab", "disabled": True}
    view_menu = {"id": "jp-mainmenu-view", "items": [no_lab]}
    settings["@jupyterlab/mainmenu-extension:plugin"] = {"menus": [view_menu]}
    settings["@jupyterlab/apputils-extension:themes"] = {"adaptive-theme": True}
    kernel = {
        "disablePyPIFallback": True,
        "loadPyodideOptions": {
            "packages": [f"{WHEELS_FROM_KERNEL}/{wheel.name}" for wheel in wheels],
            # With a fixed seed, sets have the same order on every visit.
            "env": {"PYTHONHASHSEED": "0", "PYTHONSTARTUP": STARTUP_FILE},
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


def write_first_page(built: Path, links: list[str], homework: bool) -> None:
    (wheel,) = built.glob("wheels/puzzlelib*")
    html = Template((HERE / "first_page.html").read_text("utf-8")).substitute(
        heading="Choose your homework" if homework else "Choose a lesson",
        links="\n".join(links),
        wheel=f"wheels/{wheel.name}",
        script=(HERE / "first_page.js").read_text("utf-8"),
    )
    (built / "index.html").write_text(html, "utf-8")


def add_scripts(page: Path, names: list[str], python_host: str) -> None:
    script = "".join((HERE / name).read_text("utf-8") for name in names)
    tag = f'<script type=module>const PYTHON_HOST = "{python_host}";\n{script}</script>'
    page.write_text(page.read_text("utf-8").replace("</body>", f"{tag}</body>"), "utf-8")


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
