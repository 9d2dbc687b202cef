"""`puzzlelib lab`: hand out the notebooks and open JupyterLab on them."""

import json
import os
import re
from pathlib import Path
from typing import Any

from puzzlelib.cli.registry import NAMES, puzzle_named
from puzzlelib.paper.files import lesson_file, make_folder, whole_files

SETTINGS = Path(__file__).with_name("jupyter")


def copy_notebooks(folder: Path) -> None:
    """Copy in the notebooks that are missing. One that is there may be somebody's work."""
    for name in (puzzle_named(puzzle).kit().notebook for puzzle in NAMES):
        if not os.path.lexists(folder / name):
            with whole_files([folder / name], force=False) as (file,):
                file.write(lesson_file(name).read_bytes())


def lab(name: str, options: list[str]) -> int:
    folder = make_folder(name)
    copy_notebooks(folder)
    if hasattr(os, "geteuid") and os.geteuid() == 0 and "--allow-root" not in options:
        options = [*options, "--allow-root"]
    others = os.environ.get("JUPYTER_CONFIG_PATH")
    os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, [others, str(SETTINGS)]))
    from jupyterlab.labapp import main

    os.chdir(folder)
    main(options)
    return 0


def drop_unseen_widgets(model: dict[str, Any], **_: object) -> None:
    """JupyterLab saves every widget that a notebook has ever made, so it would only grow."""
    notebook = model.get("content") if model.get("type") == "notebook" else None
    for saved in (notebook or {}).get("metadata", {}).get("widgets", {}).values():
        if notebook and isinstance(saved, dict) and isinstance(state := saved.get("state"), dict):
            seen = dict.fromkeys(
                waiting := re.findall(r'"model_id": "([^"]+)"', json.dumps(notebook["cells"]))
            )
            for id in waiting:
                inner = re.findall(
                    r'(?:IPY_MODEL_|"model_id": ")([^"]+)"', json.dumps(state.get(id))
                )
                waiting += [other for other in inner if other not in seen]
                seen |= dict.fromkeys(inner)
            saved["state"] = {id: state[id] for id in seen if id in state}


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: Any) -> None:
    server.contents_manager.register_pre_save_hook(drop_unseen_widgets)
