"""The benchmarks of the site, against an empty JupyterLite and against JupyterLab."""

import json
import shutil
import time
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import nbformat

from puzzlelib.classroom.site.wheels import KERNEL_NEEDS, with_dependencies
from puzzlelib.cli.site import CONFIG, KERNEL
from puzzlelib.cli.site import site as build_site
from tests.benchmarks.in_browser import PLAYER, SVG, first_sample, timed
from tests.benchmarks.rows import within
from tests.browser.driver import SCREEN, chromium, jupyterlab, press, reveal
from tests.browser.hosting import execute, hosted, pyodide, run_cell, wait_for_notebook
from tests.classroom.checker.bugs import STYLES

CHECKED = {  # A right solution's style, and a change that makes it wrong.
    "duo": ("helpers", "== 2", ">= 1"),
    "entrance": ("stack", "if code > best", "if code"),
    "poem": ("dict", "word not in seen", "word"),
}


def empty_site(ours, folder):
    """A copy with no widgets and no puzzlelib, whose notebook is one `print`."""
    shutil.copytree(ours, folder)
    config = json.loads((folder / CONFIG).read_text("utf-8"))
    page = config["jupyter-config-data"]
    page["federated_extensions"] = [e for e in page["federated_extensions"] if "lite" in e["name"]]
    (kernel,) = page["litePluginSettings"].values()
    needed = [name.replace("-", "_") for name in [*with_dependencies(KERNEL_NEEDS), "micropip"]]
    wheels = kernel["loadPyodideOptions"]["packages"]
    wheels[:] = [wheel for wheel in wheels if Path(wheel).name.split("-")[0] in needed]
    (folder / CONFIG).write_text(json.dumps(config), "utf-8")
    cells = [nbformat.v4.new_code_cell("print(1)")]
    notebook = nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": KERNEL})
    nbformat.write(notebook, folder / "files/duo_homework.ipynb")


def opening(browser, url, selector):
    """Seconds from a first visit, with Run All as soon as it can be chosen."""
    page = browser.new_page(viewport=SCREEN)
    start = time.monotonic()
    page.goto(url)
    wait_for_notebook(page)
    page.evaluate("void jupyterapp.commands.execute('notebook:run-all-cells')")
    page.locator(selector).first.wait_for(state="attached", timeout=90_000)
    took = time.monotonic() - start
    page.close()
    return took


def checking(page, name, source):
    execute(page, f"from puzzlelib import {name}\n{source}")
    start = time.monotonic()
    verdict = execute(page, f"print({name}.check(my_solve).verdict)")
    assert verdict in ("passed\n", "wrong-answer\n"), verdict
    return time.monotonic() - start


def stepping(page):
    page.bring_to_front()
    page.locator(SVG).wait_for()
    reveal(page.locator(".puzzlelib-player"))
    page.get_by_role("slider", name="Step").fill("1")
    return timed(page, "click", SVG, lambda _: press(page, "Next"))


def medians(rounds, ours, baseline):
    """The two take turns."""
    pairs = [(ours(), baseline()) for _ in range(rounds)]
    return [median(times) for times in zip(*pairs, strict=True)]


@contextmanager
def homework_site():
    """Gives a folder, a browser, and the address of a notebook in a site in that folder."""
    with TemporaryDirectory() as home, hosted(home) as host, chromium() as browser:
        build_site(f"{home}/ours", True, str(pyodide()), False)
        yield Path(home), browser, host.url + "/{}/notebooks/index.html?path={}_homework.ipynb"


def opening_the_site():
    with homework_site() as (home, browser, address):
        empty_site(home / "ours", home / "empty")
        for name in CHECKED:
            times = medians(
                5,
                partial(opening, browser, address.format("ours", name), SVG),
                partial(opening, browser, address.format("empty", "duo"), ".jp-RenderedText"),
            )
            yield within(f"{name}: the homework's first playable picture", *times, 1.5)


def using_the_site():
    with homework_site() as (home, browser, address), jupyterlab(home) as lab:
        in_site = browser.new_page(viewport=SCREEN)
        in_lab = browser.new_page(viewport=SCREEN)
        for name, (style, old, new) in CHECKED.items():
            player = PLAYER.format(name=name, input=tuple(first_sample(name)))
            lab.open(in_lab, lab.write(player))
            in_site.goto(address.format("ours", name))
            wait_for_notebook(in_site)
            run_cell(in_site, "walkthrough", player)
            times = medians(3, partial(stepping, in_site), partial(stepping, in_lab))
            yield within(f"{name}: Next, click to paint", *times, 1)
            right = STYLES[name][style]
            for kind, source in (("right", right), ("wrong", right.replace(old, new))):
                both = (partial(checking, page, name, source) for page in (in_site, in_lab))
                yield within(f"`{name}.check`, a {kind} solution", *medians(3, *both), 3)


PARTS = (opening_the_site, using_the_site)
