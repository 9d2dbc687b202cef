"""`puzzlelib lab`: hand out the notebooks and open JupyterLab on them."""

import os
from pathlib import Path

from puzzlelib.handouts.files import make_folder, whole_files


def copy_notebooks(folder: Path) -> None:
    """Copy in the notebooks that are missing. One that is there may be somebody's work."""
    package = Path(__file__).parent
    bundled = package / "notebooks"  # In a wheel. In a clone they lie beside the package.
    for notebook in (bundled if bundled.is_dir() else package.parent / "notebooks").glob("*.ipynb"):
        if not os.path.lexists(folder / notebook.name):
            with whole_files([folder / notebook.name], force=False) as (file,):
                file.write(notebook.read_bytes())


def lab(name: str, options: list[str]) -> int:
    folder = make_folder(name)
    copy_notebooks(folder)
    if hasattr(os, "geteuid") and os.geteuid() == 0 and "--allow-root" not in options:
        options = [*options, "--allow-root"]
    from jupyterlab.labapp import main

    os.chdir(folder)
    main(options)
    return 0
