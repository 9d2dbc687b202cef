"""A teacher's own notebook in the site, and the ways in which a student could lose work there."""

import json
import secrets
import shutil
from importlib.util import find_spec

import pytest
from playwright.sync_api import expect

from puzzlelib.cli import main
from tests.browser import hosting
from tests.browser.driver import SCREEN, command
from tests.browser.hosting import (
    NOTEBOOK,
    choose,
    execute,
    open_from_first_page,
    run_cell,
    wait_for_notebook,
    wait_for_python,
    wait_until_saved,
)
from tests.browser.playing import both_browsers, serious_violations
from tests.classroom.homework.classes import mark
from tests.classroom.homework.lessons import BUG_HUNT, FITS, STEP_2, code, edited, text
from tests.samples import ROOT

pytestmark = pytest.mark.slow

YOUR_FITS = "hers-7"  # The id of that exercise's cell.
REPLACED = "This notebook is not on the site now."
NOT_SAVED = "Your latest work is not saved."
SET_FILLER = f"text => {NOTEBOOK}.model.setMetadata('filler', text)"
SAVES_AT_ONCE = """() => {
    const contents = jupyterapp.serviceManager.contents;
    const save = contents.save.bind(contents);
    window.saves = { now: 0, most: 0 };
    contents.save = async (...args) => {
        saves.most = Math.max(saves.most, ++saves.now);
        const saved = await save(...args);
        await new Promise((done) => setTimeout(done, 1500)); // A slow disk.
        saves.now--;
        return saved;
    };
}"""


def publish(folder, question):
    lesson = edited(
        folder / "week 2.ipynb",
        text("<details><summary>Solution</summary>SECRET</details>"),
        text(question),
        code("def how_many(card): ..."),
        without=STEP_2 + BUG_HUNT,
        title="# Cards for 9b\n\nDo this by Friday.",
    )
    options = ["--homework", "--force", "--pyodide", str(hosting.pyodide())]
    assert main(["site", str(lesson), "-o", str(folder / "site"), *options]) == 0


@pytest.fixture(scope="module")
def host(need, tmp_path_factory):
    need(find_spec("jupyterlite_pyodide_kernel"), "the `site` extra")
    need(hosting.NPM, "npm, which fetches Pyodide,")
    folder = tmp_path_factory.mktemp("host")
    publish(folder, "How many cards fit on R4S?")
    with hosting.hosted(folder) as server:
        server.folder = folder
        yield server


def open_homework(page, host, site="site"):
    open_from_first_page(page, f"{host.url}/{site}/", "Cards for 9b")


def contents(page):
    return page.evaluate(f"JSON.stringify({NOTEBOOK}.model.toJSON())")


def published_text(host):
    (file,) = host.folder.glob("site/files/*")
    return file.read_text("utf-8")


def download(page):
    with page.expect_download() as started:
        choose(page, "File", "Download")
    return started.value.path().read_text("utf-8")


def upload(page, host, files):
    """`files` has the text of each file, by its name."""
    page.goto(f"{host.url}/site/tree/index.html")
    expect(page.get_by_text("week 2_homework-")).to_be_visible()
    for name, content in files.items():
        with page.expect_file_chooser() as chooser:
            page.get_by_role("button", name="Upload").click()
        chooser.value.set_files({"name": name, "mimeType": "", "buffer": content.encode()})
        expect(page.locator(".jp-DirListing-content").get_by_text(name)).to_be_visible()


def open_earlier_work(page, host, name, site="site"):
    page.goto(f"{host.url}/{site}/")
    page.get_by_role("listitem").get_by_role("link", name=name).click()
    wait_for_notebook(page)


def limit_storage(page, host, size):
    """Chromium remembers for a while that there is room, so do this before any page is opened."""
    limit = {"origin": host.url, "quotaSize": size}
    page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", limit)


@both_browsers
def test_a_changed_notebook_reaches_the_student_and_his_work_stays(host, page, tmp_path):
    folder = host.folder / tmp_path.name
    shutil.copytree(host.folder / "site", folder / "site")
    site = f"{folder.name}/site"
    open_homework(page, host, site)
    old_address = page.url
    assert "SECRET" not in contents(page)
    assert "A solution" not in contents(page)
    choose(page, "Run", "Run All Cells")
    hosting.wait_until_run(page)
    expect(run_cell(page, YOUR_FITS, FITS + "duo.check_fits(my_fits)")).to_contain_text("Passed")
    wait_until_saved(page)

    publish(folder, "How many cards fit on G1X?")
    page.reload()
    expect(page.get_by_text(REPLACED)).to_be_visible()
    wait_for_python(page)
    page.get_by_role("link", name="Go to the first page").click()
    expect(page.get_by_role("heading", name="Your earlier work")).to_be_visible()
    assert serious_violations(page, "main") == []
    open_homework(page, host, site)
    assert "G1X?" in contents(page)
    assert "zip(card, top)" not in contents(page)
    wait_for_python(page)

    open_earlier_work(page, host, "week 2_homework-", site)
    assert page.url == old_address
    wait_for_python(page)
    (tmp_path / "anna.ipynb").write_text(download(page), "utf-8")
    rows = [(row["exercise"], row["score"]) for row in mark("duo", tmp_path)]
    assert rows == [("my_fits", "100"), ("my_solve", "0")]
    saved = json.loads((tmp_path / "anna.ipynb").read_text("utf-8"))
    assert saved["metadata"]["puzzlelib_given"]
    outputs = [output for cell in saved["cells"] for output in cell.get("outputs", [])]
    reports = [output.get("metadata", {}).get("puzzlelib") for output in outputs]
    assert {"puzzle": "duo", "exercise": "my_fits", "verdict": "passed"} in reports


def test_a_link_to_a_notebook_that_has_gone_leads_to_the_first_page(host, page):
    page.goto(f"{host.url}/site/notebooks/index.html?path=duo_homework.ipynb")
    expect(page.get_by_role("heading", name="Choose your homework")).to_be_visible()


def test_the_card_opens_the_copy_that_he_uploaded_or_typed_in_last(host, page):
    open_homework(page, host)
    bookmark = page.url
    page.evaluate(hosting.SET_CELL, [YOUR_FITS, "my_work = 1"])
    wait_until_saved(page)
    work = published_text(host).replace("def how_many", "def zoë")
    upload(page, host, {"<i>Zoë.ipynb": work, "damaged.ipynb": work[:99], "list.ipynb": "[]"})
    open_homework(page, host)
    assert "def zoë" in contents(page)

    page.goto(bookmark)
    wait_for_notebook(page)
    command(page, "docmanager:save")
    page.goto(f"{host.url}/site/")
    expect(page.locator("nav a")).to_contain_text("Your copy: <i>Zoë.ipynb")
    expect(page.locator("#earlier a")).to_contain_text(["week 2", "list.ipynb", "damaged.ipynb"])

    open_earlier_work(page, host, "week 2")
    page.evaluate(hosting.SET_CELL, [YOUR_FITS, "my_work = 2"])
    wait_until_saved(page)
    open_homework(page, host)
    assert "my_work = 2" in contents(page)


def test_only_a_notebook_that_has_left_the_site_says_so(host, page):
    released = (ROOT / "tests/released/version_3/homework_duo.json").read_text("utf-8")
    version_3, version_4 = json.loads(released), json.loads(released)
    version_3["cells"].insert(0, text("**Your work is saved only in this browser.**"))
    version_4["metadata"]["published_as"] = "duo_homework-3f2a9c.ipynb"
    gone = {"three.ipynb": json.dumps(version_3), "four.ipynb": json.dumps(version_4)}
    upload(page, host, {**gone, "his own.ipynb": released})
    for name in gone:
        open_earlier_work(page, host, name)
        expect(page.locator("p[role=alert]")).to_contain_text(REPLACED)
    open_earlier_work(page, host, "his own.ipynb")
    page.wait_for_timeout(1000)
    expect(page.get_by_text(REPLACED)).to_have_count(0)


def test_with_full_storage_he_is_told_once_and_can_download(host, browsers):
    with browsers("chromium").new_context(viewport=SCREEN) as browser:
        page = browser.new_page()
        limit_storage(page, host, 1_500_000)
        mine = json.loads(published_text(host))
        mine["metadata"]["filler"] = secrets.token_urlsafe(500_000)  # Two copies do not fit.
        upload(page, host, {"mine.ipynb": json.dumps(mine)})
        page.goto(f"{host.url}/site/notebooks/index.html?path=mine.ipynb")
        wait_for_notebook(page)
        too_much = secrets.token_urlsafe(5_000_000)
        page.evaluate(SET_FILLER, too_much)
        expect(page.get_by_text(NOT_SAVED)).to_be_visible()
        page.evaluate(SET_FILLER, "")
        limit_storage(page, host, 3_000_000)  # Chromium may be slow to free a replaced file's room.
        expect(page.get_by_text(NOT_SAVED)).to_have_count(0)
        page.evaluate(SET_FILLER, too_much)
        page.evaluate(hosting.SET_CELL, [YOUR_FITS, "my_work = 1"])
        expect(page.get_by_text(NOT_SAVED)).to_be_visible()
        page.wait_for_timeout(3000)
        expect(page.get_by_text(NOT_SAVED)).to_have_count(1)
        expect(page.get_by_role("dialog")).to_have_count(0)
        assert "my_work" in download(page)

        other = browser.new_page()
        other.goto(page.url)
        wait_for_notebook(other)
        assert "my_work" in download(page)


def test_a_renamed_notebook_outlasts_a_reload_and_an_old_bookmark(host, page):
    open_homework(page, host)
    bookmark = page.url
    page.evaluate(hosting.SET_CELL, [YOUR_FITS, "my_work = 1"])
    wait_until_saved(page)
    choose(page, "File", "Rename…")
    page.get_by_role("dialog").get_by_role("textbox").fill("Zoë & Al.ipynb")
    page.keyboard.press("Enter")
    page.wait_for_url("**/index.html?path=Zo*")
    page.reload()
    wait_for_notebook(page)
    assert "my_work" in contents(page)
    page.goto(bookmark)
    wait_for_notebook(page)
    choose(page, "Run", "Run All Cells")
    hosting.wait_until_run(page)
    command(page, "notebook:insert-cell-below")
    wait_until_saved(page)
    open_homework(page, host)
    assert "my_work" in contents(page)
    page.get_by_role("menuitem", name="View", exact=True).click()
    expect(page.get_by_text("File Browser").first).to_be_visible()
    expect(page.get_by_text("Open JupyterLab")).to_have_count(0)


def test_saves_never_overlap_on_a_slow_computer(host, page):
    page.add_init_script("navigator.storage.persist = async () => (window.persisted = true)")
    open_homework(page, host)
    wait_for_python(page)
    assert page.evaluate("window.persisted")
    page.evaluate(SAVES_AT_ONCE)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    noisy = "import time\nfor i in range(400):\n    print('x' * 200)\n    time.sleep(0.02)"
    page.evaluate(hosting.SET_CELL, [YOUR_FITS, noisy])
    page.evaluate("void jupyterapp.commands.execute('notebook:run-cell')")
    for _ in range(4):
        page.evaluate("void jupyterapp.commands.execute('docmanager:save')")
        page.wait_for_timeout(700)
    hosting.wait_until_run(page)
    page.evaluate(hosting.SET_CELL, [YOUR_FITS, "my_work = 1"])
    wait_until_saved(page)
    assert page.evaluate("saves.most") == 1
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.reload()
    wait_for_notebook(page)
    assert "my_work" in contents(page)


def test_endless_printing_is_stopped_before_any_import_and_inside_try(host, page):
    open_homework(page, host)
    assert "it printed too much" in execute(page, "n = 0\nwhile n < 10: print(n)")
    errors = "import sys\nwhile True: print(1, file=sys.stderr)"
    assert "it printed too much" in execute(page, errors)
    assert "it printed too much" in execute(page, "while True: display(1)")
    caught = "while True:\n    try: print(1)\n    except: pass"
    page.evaluate(hosting.SET_CELL, [YOUR_FITS, caught])
    page.evaluate("void jupyterapp.commands.execute('notebook:run-cell')")
    expect(page.get_by_text("If it does not stop, choose Kernel")).to_be_in_viewport(ratio=1)
    choose(page, "Kernel", "Restart Kernel…")
    page.get_by_role("dialog").get_by_text("Restart", exact=True).click()
    expect(run_cell(page, YOUR_FITS, "print(6 * 7)")).to_contain_text("42", timeout=90_000)
    expect(page.locator("p[role=alert]")).to_have_count(0)


@pytest.mark.parametrize("part", ["pyodide.mjs", "/ipython-", "/ipywidgets-"])
def test_a_failed_download_says_what_to_do(host, browsers, part, monkeypatch):
    monkeypatch.setattr(host, "missing", [part])
    with browsers("chromium").new_context() as browser:  # JupyterLite has errors of its own here.
        page = browser.new_page()
        open_homework(page, host)
        notice = page.get_by_text("Python could not be downloaded.")
        expect(notice).to_contain_text("Check your internet, and reload", timeout=90_000)


def test_a_download_that_never_ends_says_what_to_do(host, page, monkeypatch):
    monkeypatch.setattr(host, "missing", [".wasm"])  # Pyodide then waits for ever.
    page.add_init_script(
        "const real = setTimeout; setTimeout = (f, ms, ...a) => real(f, Math.min(ms, 5000), ...a)"
    )
    open_homework(page, host)
    expect(page.get_by_text("Python has not started yet.")).to_contain_text("Check your internet")
