"""Running a notebook in a real kernel."""

import nbformat
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient

CELL_SECONDS = 300  # Far more than any cell needs. It only keeps a test from waiting for ever.


def run_notebook(notebook, folder=".", allow_errors=False):
    # With no folders to search, "python3" can only be the Python that runs the tests.
    kernel = AsyncKernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
    client = NotebookClient(notebook, kernel, allow_errors=allow_errors, timeout=CELL_SECONDS)
    client.widget_registry = {}  # nbclient's own Output widget can lose a reply.
    client.execute(cleanup_kc=True, cwd=str(folder))
    return notebook


def run_cells(sources, folder="."):
    """The cells, with their outputs. An error does not stop the later ones."""
    cells = [nbformat.v4.new_code_cell(source) for source in sources]
    return run_notebook(nbformat.v4.new_notebook(cells=cells), folder, allow_errors=True).cells


def outputs_of(path):
    """For the id of each code cell, its outputs."""
    notebook = run_notebook(nbformat.read(path, 4))
    return {cell.id: cell.outputs for cell in notebook.cells if cell.cell_type == "code"}
