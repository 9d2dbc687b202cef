"""The benchmarks of the site, against an empty JupyterLite and against JupyterLab."""

import json
import re
import shutil
import time
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import nbformat

from puzzlelib.cli import main
from puzzlelib_classroom.site.builder import CONFIG, KERNEL
from puzzlelib_classroom.site.wheels import KERNEL_NEEDS, with_dependencies
from tests.benchmarks.in_browser import PLAYER, SVG, first_sample, timed
from tests.benchmarks.rows import time_row
from tests.browser.driver import SCREEN, chromium, jupyterlab, press, reveal
from tests.browser.hosting import execute, hosted, pyodide, run_cell, wait_for_notebook
from tests.classroom.checker.bugs import STYLES

RIGHT = STYLES["duo"]["helpers"]
WRONG = RIGHT.replace("== 2", ">= 1")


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
    del kernel["loadPyodideOptions"]["env"]
    (folder / CONFIG).write_text(json.dumps(config), "utf-8")
    notebook_page = folder / "notebooks/index.html"
    our_script = r"(?s)<script type=module>const PYTHON_HOST.*?</script>"
    notebook_page.write_text(re.sub(our_script, "", notebook_page.read_text("utf-8")), "utf-8")
    cells = [nbformat.v4.new_code_cell("print(1)")]
    notebook = nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": KERNEL})
    nbformat.write(notebook, next(folder.glob("files/duo*")))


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


def checking(page, source):
    execute(page, f"from puzzlelib import duo\n{source}")
    start = time.monotonic()
    verdict = execute(page, "print(duo.check(my_solve).verdict)")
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


def site():
    with TemporaryDirectory() as folder, hosted(folder) as host, chromium() as browser:
        home = Path(folder)
        with redirect_stdout(None):
            assert (
                main(["site", "-o", f"{home}/ours", "--homework", "--pyodide", str(pyodide())]) == 0
            )
        empty_site(home / "ours", home / "empty")
        notebook = f"notebooks/index.html?path={next(home.glob('ours/files/duo*')).name}"
        ours = f"{host.url}/ours/{notebook}"
        times = medians(
            3,
            partial(opening, browser, ours, SVG),
            partial(opening, browser, f"{host.url}/empty/{notebook}", ".jp-RenderedText"),
        )
        yield time_row("the site: the first picture", "an empty JupyterLite", *times)
        with jupyterlab(home) as lab:
            yield from using_the_site(browser, ours, lab)


def using_the_site(browser, url, lab):
    player = PLAYER.format(name="duo", input=tuple(first_sample("duo")))
    in_lab = browser.new_page(viewport=SCREEN)
    lab.open(in_lab, lab.write(player))
    in_site = browser.new_page(viewport=SCREEN)
    in_site.goto(url)
    wait_for_notebook(in_site)
    run_cell(in_site, "walkthrough", player)
    times = medians(3, partial(stepping, in_site), partial(stepping, in_lab))
    yield time_row("the site: Next", "JupyterLab", *times)
    for kind, source in (("right", RIGHT), ("wrong", WRONG)):
        times = medians(3, partial(checking, in_site, source), partial(checking, in_lab, source))
        yield time_row(f"the site: a check of a {kind} solution", "JupyterLab", *times)


PARTS = (site,)
