"""A web host for the site, and what a student does there. For the tests and the benchmarks."""

import json
import shutil
import subprocess
import sys
import tarfile
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

NPM = shutil.which("npm")
# The browser applies this to the page, to the kernel's worker and to the service worker.
ONLY_THIS_HOST = "default-src 'self' blob: data: 'unsafe-inline' 'unsafe-eval'; report-uri /blocked"
NOTEBOOK = "jupyterapp.shell.currentWidget"
SET_CELL = f"""async ([id, source]) => {{
    const notebook = {NOTEBOOK}.content;
    notebook.deselectAll();
    notebook.activeCellIndex = notebook.widgets.findIndex((cell) => cell.model.id === id);
    notebook.activeCell.model.sharedModel.setSource(source);
    await notebook.scrollToItem(notebook.activeCellIndex, "start");
}}"""
EXECUTE = f"""async (code) => {{
    const session = {NOTEBOOK}.sessionContext;
    await session.ready;
    const future = session.session.kernel.requestExecute({{ code }});
    let printed = "";
    future.onIOPub = ({{ content }}) => (printed += content.text ?? content.traceback ?? "");
    await future.done;
    return printed;
}}"""


def pyodide():
    """Pyodide's npm package, which has no matplotlib. It is kept in this Python's environment."""
    from jupyterlite_pyodide_kernel.constants import PYODIDE_VERSION

    folder = Path(sys.prefix) / f"pyodide-{PYODIDE_VERSION}"
    if not folder.exists():
        with TemporaryDirectory(dir=sys.prefix) as scratch:
            command = [NPM, "pack", f"pyodide@{PYODIDE_VERSION}"]
            subprocess.run(command, cwd=scratch, check=True, capture_output=True)
            with tarfile.open(next(Path(scratch).glob("*.tgz"))) as archive:
                archive.extractall(scratch, filter="data")
            if not folder.exists():  # Another test process may have been quicker.
                Path(scratch, "package").rename(folder)
    return folder


class Handler(SimpleHTTPRequestHandler):
    def end_headers(self):
        self.send_header("Content-Security-Policy", ONLY_THIS_HOST)
        self.send_header("Cache-Control", "max-age=600")  # As GitHub Pages does.
        super().end_headers()

    def do_GET(self):
        if any(part in self.path for part in self.server.missing):
            self.send_error(403)
        else:
            super().do_GET()

    def do_POST(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if self.path == "/blocked":
            self.server.blocked.append(json.loads(body)["csp-report"]["blocked-uri"])
        self.send_error(404)

    def log_request(self, *_):
        self.server.asked.append(self.path)

    def log_message(self, *_):
        pass


@contextmanager
def hosted(folder):
    """Serve a folder. The server has the paths `asked` for, and the other hosts that were `blocked`.

    It refuses each path that contains one of the texts in `missing`.
    """
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder)) as server:
        server.asked, server.blocked, server.missing = [], [], []
        server.url = f"http://127.0.0.1:{server.server_port}"
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def wait_for_notebook(page):
    """Until cells can be sent to the kernel. Python may still be loading."""
    kernel = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"
    page.wait_for_function(f"Boolean({kernel})", timeout=90_000)
    page.locator(".jp-CodeCell").first.wait_for()


def wait_for_python(page):
    """Until Python runs. If a page is left before that, Firefox reports its downloads as errors."""
    wait_for_notebook(page)
    assert execute(page, "print(6 * 7)") == "42\n"


def open_from_first_page(page, url, title="Uno Duo"):
    page.goto(url)
    page.get_by_role("link", name=title).click()
    wait_for_notebook(page)


def wait_until_saved(page):
    page.wait_for_function(f"!{NOTEBOOK}.model.dirty", timeout=20_000)


def choose(page, menu, item):
    page.get_by_role("menuitem", name=menu, exact=True).click()
    page.locator(".lm-Menu").get_by_text(item, exact=True).click()


def wait_until_run(page):
    """Until no cell is running, or waiting to run."""
    cells = f"[...{NOTEBOOK}.model.cells].filter((cell) => cell.type === 'code')"
    page.wait_for_function(
        f"{cells}.every((cell) => cell.executionState === 'idle')", timeout=180_000
    )


def run_cell(page, id, source):
    """Replace a cell's code, and run it. Gives the cell."""
    page.evaluate(SET_CELL, [id, source])
    page.evaluate("jupyterapp.commands.execute('notebook:run-cell').then(() => null)")
    return page.locator(".jp-Cell.jp-mod-active")


def execute(page, code):
    """Run code in the notebook's kernel, but in no cell. Gives what it prints."""
    return page.evaluate(EXECUTE, code)
