"""Real JupyterLab in real Chromium, for the browser tests and the benchmarks."""

import json
import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from uuid import uuid4

import nbformat
import psutil
from playwright.sync_api import expect, sync_playwright

from tools.refresh_notebooks import KERNEL

CHROMIUM = next(filter(None, map(shutil.which, ["chromium", "chromium-browser"])), None)
FIREFOX = next(filter(None, map(shutil.which, ["firefox-esr", "firefox"])), None)
SCREEN = {"width": 1280, "height": 720}
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
expect.set_options(timeout=30_000)


def launch(playwright, name):
    """The browser that is on PATH."""
    if name == "firefox":
        return playwright.firefox.launch(channel="moz-firefox", executable_path=FIREFOX)
    return playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        yield (browser := launch(playwright, "chromium"))
        browser.close()


@contextmanager
def jupyterlab(home: Path):
    """Start `puzzlelib lab` with settings of its own, and give a Lab for it."""
    places = ["JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR"]
    places += ["JUPYTERLAB_SETTINGS_DIR", "JUPYTERLAB_WORKSPACES_DIR"]
    environment = os.environ | {name: str(home / name) for name in places}
    settings = home / "JUPYTERLAB_SETTINGS_DIR/@jupyterlab/apputils-extension"
    settings.mkdir(parents=True, exist_ok=True)
    (settings / "themes.jupyterlab-settings").write_text('{"adaptive-theme": true}')
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    command = [sys.executable, "-m", "puzzlelib", "lab", home / "lessons", "--no-browser"]
    command += ["--port", str(port), "--expose-app-in-browser"]
    command += ["--LabApp.extension_manager=readonly"]
    with (home / "log").open("w") as log:
        server = psutil.Popen(command, env=environment, stdout=log, stderr=subprocess.STDOUT)
    try:
        yield Lab(home / "lessons", address(home, server))
    finally:
        for process in [*server.children(recursive=True), server]:
            with suppress(psutil.Error):
                process.kill()
        server.wait()
        shutil.rmtree(home / "JUPYTER_RUNTIME_DIR")


def address(home, server):
    for _ in range(600):
        for file in (home / "JUPYTER_RUNTIME_DIR").glob("jpserver-*.json"):
            with suppress(ValueError, OSError):
                found = json.loads(file.read_text())
                socket.create_connection(("127.0.0.1", found["port"])).close()
                return found
        if server.poll() is not None:
            break
        time.sleep(0.1)
    raise RuntimeError((home / "log").read_text())


class Lab:
    def __init__(self, folder, server):
        self.folder, self.server = folder, server

    def write(self, *sources):
        """A new notebook of code cells. Gives its name."""
        name = f"{uuid4().hex[:8]}.ipynb"
        cells = [nbformat.v4.new_code_cell(source) for source in sources]
        notebook = nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": KERNEL})
        nbformat.write(notebook, self.folder / name)
        return name

    def setting(self, page, plugin):
        """The defaults that the server gives for a plugin."""
        url = f"{self.server['url']}lab/api/settings/{plugin}?token={self.server['token']}"
        options = page.request.get(url).json()["schema"]["properties"]
        return {name: option.get("default") for name, option in options.items()}

    def open(self, page, name, run=True):
        url, token = self.server["url"], self.server["token"]
        page.goto(f"{url}lab/workspaces/{uuid4().hex}/tree/{name}?token={token}")
        page.wait_for_function(
            "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status"
            " === 'idle'",
            timeout=60_000,
        )
        page.locator("#jupyterlab-splash").wait_for(state="detached")
        if run:
            command(page, "notebook:run-all-cells")


def command(page, name):
    page.evaluate("name => jupyterapp.commands.execute(name).then(() => null)", name)


def reveal(locator):
    """Scroll something to the top of the notebook, and wait until it stays there."""
    for _ in range(3):
        locator.evaluate("element => element.scrollIntoView({block: 'start'})")
        locator.page.wait_for_timeout(250)


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()
