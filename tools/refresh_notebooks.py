"""Run the notebooks and store their outputs. Running it twice changes nothing.

A saved widget reopens as "model not found", so only the picture beside it is kept.
"""

import io
import sys
from base64 import b64decode, b64encode
from pathlib import Path

import nbformat
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from PIL import Image

NOTEBOOKS = Path(__file__).parents[1] / "notebooks"
VIEW = "application/vnd.jupyter.widget-view+json"
KERNEL = {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"}


def is_worth_storing(output: nbformat.NotebookNode) -> bool:
    """A check's progress line ends up as an empty output, and `interact` has no picture."""
    if "data" not in output:
        return True
    if VIEW in output.data:
        return "image/png" in output.data
    return bool(output.data)


def compressed(png: str) -> str:
    """The picture in far fewer bytes. It has few colours, and no transparent parts."""
    file = io.BytesIO()
    image = Image.open(io.BytesIO(b64decode(png))).convert("RGB")
    image.quantize(96, dither=Image.Dither.NONE).save(file, "png", optimize=True)
    return b64encode(file.getvalue()).decode()


def refresh(path: Path) -> None:
    notebook = nbformat.read(path, as_version=4)
    # With no folders to search, "python3" can only be the Python that runs this script.
    kernel = AsyncKernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
    client = NotebookClient(
        notebook, kernel, timeout=300, record_timing=False, store_widget_state=False
    )
    client.widget_registry = {}  # Or what `interact` shows would be stored in no cell.
    client.execute(cleanup_kc=True)
    notebook.metadata = {"kernelspec": KERNEL, "language_info": {"name": "python"}}
    for cell in notebook.cells:
        cell.metadata = {key: value for key, value in cell.metadata.items() if key == "tags"}
        if cell.cell_type == "code":
            cell.outputs = list(filter(is_worth_storing, cell.outputs))
        for output in cell.get("outputs", []):
            data = output.get("data", {})
            data.pop(VIEW, None)
            if "image/png" in data:
                data["image/png"] = compressed(data["image/png"])
    path.write_text(nbformat.writes(notebook) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    named = [Path(name) for name in sys.argv[1:]]
    for path in named or sorted(NOTEBOOKS.glob("*.ipynb")):
        refresh(path)
        print(f"Refreshed {path.name}")
