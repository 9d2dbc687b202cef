"""The site, below a path of its host, with every other host blocked."""

import csv
import inspect
import json
import re
from importlib.util import find_spec

import nbformat
import pytest
from playwright.sync_api import expect

from puzzlelib import duo
from puzzlelib.cli import main
from tests.browser import hosting
from tests.browser.driver import SCREEN, press, reveal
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
from tests.classroom.checker.bugs import DUO
from tests.classroom.checker.cells import cell
from tests.classroom.own_rules import stubborn

pytestmark = pytest.mark.slow

RIGHT = DUO["helpers"].strip() + "\n\n\nduo.check(my_solve)"
WRONG = RIGHT.replace("== 2", ">= 1").replace("goes_on", "my_fits")
UNRULY = {  # A function's body, its verdict, and some words of its report.
    "while True: pass": ("timeout", "loop that starts on line 2, in f,"),
    "while True:\n        try: hand.sort()\n        except: pass": (
        "timeout",
        "The loop that starts on line 2",
    ),
    "while True: print(1)": ("flood", "loop that starts on line 2, in f,"),
    "return f(face_up, hand)": ("recursion", "Line 2, in f: return f(face_up, hand)"),
    "sys.setrecursionlimit(10**6)\n    return f(face_up, hand)": ("recursion", "Line 3, in f"),
    "@functools.cache\n    def g(n): return g(n + 1)\n    g(0)": ("recursion", "Line 3, in g"),
    "return input('Cards?')": ("input", "use the arguments"),
    "exit()": ("exit", "Line 2, in f: exit()"),
    "return random.choice([])": ("exception", "Line 2, in f: return random.choice([])"),
    "return random.sample(hand, 1)": ("unsteady", "One call gave"),
}


@pytest.fixture(scope="module")
def host(need, tmp_path_factory):
    need(find_spec("jupyterlite_pyodide_kernel"), "the `site` extra")
    need(hosting.NPM, "npm, which fetches Pyodide,")
    folder = tmp_path_factory.mktemp("host")
    build = ["site", "--pyodide", str(hosting.pyodide()), "-o"]
    assert main([*build, str(folder / "class 9b/homework"), "--homework"]) == 0
    assert main([*build, str(folder / "lessons")]) == 0
    with hosting.hosted(folder) as server:
        yield server


@pytest.fixture(scope="module")
def lesson(host, browsers):
    """The Uno Duo lesson after Run All. Python takes a while to start, so some tests share it."""
    page = browsers("chromium").new_page(viewport=SCREEN)
    page.goto(f"{host.url}/lessons/")
    page.get_by_role("link", name="Uno Duo").click()
    wait_for_notebook(page)
    choose(page, "Run", "Run All Cells")
    hosting.wait_until_run(page)
    yield page
    page.close()


def cell_with(page, text):
    found = page.locator(".jp-CodeCell", has_text=text).first
    reveal(found)
    return found


@both_browsers
def test_homework_from_the_link_to_the_mark(host, page, tmp_path):
    host.asked.clear()
    page.goto(f"{host.url}/class 9b/homework/")
    assert serious_violations(page, "main") == []
    page.get_by_role("link", name="Uno Duo").click()
    wait_for_notebook(page)
    expect(page.locator(".jp-RenderedMarkdown").nth(1)).to_contain_text("only in this browser")
    choose(page, "Run", "Run All Cells")
    hosting.wait_until_run(page)

    exercise = run_cell(page, "your-turn", WRONG)
    press(exercise, "Watch your code run")
    press(exercise, "First wrong move")
    expect(exercise.locator(".pl-source mark")).to_contain_text("return same >= 1")
    exercise = run_cell(page, "your-turn", RIGHT)
    expect(exercise).to_contain_text("Passed")

    wait_until_saved(page)  # Nobody pressed Save.
    page.reload()
    wait_for_notebook(page)
    expect(cell_with(page, "goes_on")).to_contain_text("Passed")
    still = cell_with(page, "duo.explore").locator("img")
    assert still.evaluate("image => image.naturalWidth") == 900
    expect(page.get_by_text("Error displaying widget")).to_have_count(0)
    wait_for_python(page)

    with page.expect_download() as download:
        choose(page, "File", "Download")
    download.value.save_as(tmp_path / download.value.suggested_filename)
    nbformat.validate(nbformat.read(tmp_path / download.value.suggested_filename, 4))
    assert main(["mark", "duo", str(tmp_path), "-o", str(tmp_path / "marks.csv")]) == 0
    with (tmp_path / "marks.csv").open(encoding="utf-8-sig") as file:
        marks = {row["exercise"]: row["score"] for row in csv.DictReader(file)}
    assert marks == {"my_fits": "0", "my_pile": "0", "my_solve": "100"}
    assert host.blocked == []
    assert [path for path in host.asked if "/matplotlib-" in path] == []


def test_an_old_tab_cannot_save_over_newer_work(host, browsers):
    url = f"{host.url}/class 9b/homework/"
    notice = "It can be open in only one tab."
    has_work = f"JSON.stringify({NOTEBOOK}.model.toJSON()).includes('my_work')"
    with browsers("chromium").new_context(viewport=SCREEN) as browser:
        old = browser.new_page()
        open_from_first_page(old, url)
        old.evaluate(hosting.SET_CELL, ["your-turn", "my_work = 1"])
        wait_until_saved(old)

        new = browser.new_page()
        new.goto(old.url)
        expect(old.get_by_text(notice)).to_be_visible()
        wait_for_notebook(new)
        assert new.evaluate(has_work)

        old.get_by_role("link", name="your files").click()
        old.locator(".jp-DirListing").get_by_text("duo_homework-").click(timeout=60_000)
        assert "notebooks" in new.url  # Looking at the list changes nothing.
        old.keyboard.press("Delete")
        press(old.get_by_role("dialog"), "Delete")
        expect(new.get_by_text(notice)).to_be_visible()
        new.get_by_role("link", name="Uno Duo").click()
        wait_for_notebook(new)
        assert not new.evaluate(has_work)


def test_a_cell_that_prints_without_end_is_stopped(lesson):
    for _ in range(2):  # Each cell has its own count.
        assert execute(lesson, "for i in range(1500): print(i)").endswith("1499\n")
    assert "it printed too much" in execute(lesson, "while True: print(1)")
    growing = execute(lesson, "for i in range(1000): print('ab' * i)")
    assert "it printed too much" in growing


def test_an_exported_page_can_be_downloaded_and_a_pdf_says_what_it_needs(lesson, host):
    editor = cell_with(lesson, "duo.explore(code=False)")
    press(editor, "More")
    press(editor, "Export")
    editor.get_by_role("textbox", name="Save as").fill("duo.pdf")
    press(editor, "Save")
    expect(editor).to_contain_text("A .pdf file needs matplotlib")
    editor.get_by_role("textbox", name="Save as").fill("duo.html")
    press(editor, "Save")
    expect(editor).to_contain_text("Saved duo.html in this browser.")
    with lesson.expect_popup() as opened:
        choose(lesson, "File", "Open…")
    with opened.value as files:
        files.get_by_text("duo.html").click()
        with files.expect_download() as download:
            press(files, "Download")
        assert "puzzlelib-player" in download.value.path().read_text("utf-8")
        with files.expect_popup() as opened:
            files.get_by_text("duo.html").dblclick()
        with opened.value as viewer:
            expect(viewer.locator(".jp-Document")).to_be_visible(timeout=60_000)


def test_run_all_goes_on_without_matplotlib(lesson, host):
    cells = {c["id"]: c for c in lesson.evaluate(f"{NOTEBOOK}.model.toJSON()")["cells"]}
    assert '"output_type": "error"' not in json.dumps(cells)
    assert any("/matplotlib-" in path for path in host.asked)  # It did try.
    comparison = cell_with(lesson, "def plan_ahead")
    expect(comparison).to_contain_text("could not be loaded")
    expect(comparison.locator("tr").first).to_contain_text("cards in the hand")
    expect(comparison.locator("tr").nth(1).locator("td").last).to_have_text("17.3")
    expect(comparison).to_contain_text("in 19% of 1,000 random games")
    expect(comparison.locator(".pl-answers")).to_contain_text("With your rule, the answer is")
    assert "needs matplotlib" in execute(lesson, "duo.draw(duo.trace(['R1X'], ['R2X'])[0])")
    assert "ModuleNotFoundError" in execute(lesson, "import no_such_module")

    source = "from puzzlelib import lesson\nlesson.experiment(lambda x, k: {'y': k}, [1], 'x', 'y', k=[1, 2])"
    experiment = run_cell(lesson, "watch", source)
    before = experiment.locator("table").inner_text()
    experiment.get_by_role("slider").press("ArrowRight")
    expect(experiment.locator("table")).not_to_have_text(before, use_inner_text=True)


def test_editors_practice_the_hunt_and_keep(lesson):
    editor = cell_with(lesson, "duo.explore(code=False)")
    editor.get_by_role("textbox", name="Hand").fill("r4x g4x")
    expect(editor.locator('[data-key="hand G4X"]')).to_be_visible()
    press(editor, "Last")
    expect(editor.locator(".pl-caption")).to_contain_text("the answer is R4S R4X G4X.")
    press(editor, "Keep in notebook")
    expect(lesson.locator(".jp-CodeCell", has_text='["R4X", "G4X"]')).to_have_count(1)

    practice = cell_with(lesson, "duo.practice")
    while not practice.locator(".pl-choices button").count():
        press(practice, "Next")
    practice.locator(".pl-choices button").first.click()
    expect(practice.locator(".pl-feedback")).not_to_contain_text("Click a choice")

    face_up, hand = duo.check(duo.plain.suspect).counterexample
    hunt = cell_with(lesson, "duo.hunt")
    hunt.get_by_role("textbox", name="Face up").fill(" ".join(face_up))
    hunt.get_by_role("textbox", name="Hand").fill(" ".join(hand))
    expect(hunt).to_contain_text("You found the bug!")


def test_a_rule_of_your_own_plays_and_an_endless_one_ends(lesson):
    editor = cell_with(lesson, "def one_is_enough")
    editor.get_by_role("textbox", name="Hand").fill("r3x")
    press(editor, "First difference")
    expect(editor.locator(".pl-caption")).to_contain_text("Your rule says that R3X fits on R4S.")
    endless = (
        "def endless(card, top):\n    while True: pass\nduo.trace(['R1X'], ['R2X'], fits=endless)"
    )
    assert "did not end in 5 seconds" in execute(lesson, endless)
    execute(lesson, inspect.getsource(stubborn))
    assert "did not end in 5 seconds" in execute(lesson, "duo.compare(fits=stubborn)")


def test_compare_tries_fewer_inputs_for_a_slow_rule_because_there_is_no_stop_button(lesson):
    slow = """import time, puzzlelib_classroom.widgets.comparison as comparison
comparison.SECONDS_IN_SITE = 1
def slow(piles):
    time.sleep(0.01)
    return max(piles, key=len)
print(duo.compare(best=slow))"""
    assert re.search(r"in none of \d\d? random games", execute(lesson, slow))


def test_line_numbers_count_a_cell_s_first_blank_lines(lesson):
    source = "\n\ndef f(face_up, hand):\n    return hand[99]\nprint(duo.check(f))"
    assert "Line 4, in f: return hand[99]" in execute(lesson, source)


@pytest.mark.parametrize("body", UNRULY)
def test_an_unruly_function_gets_its_verdict_and_the_page_lives_on(lesson, body):
    state = "(sys.stdout, sys.stdin, display, sys.getrecursionlimit(), random.getstate())"
    execute(lesson, f"import functools, random, sys\nbefore = {state}")
    execute(lesson, f"def f(face_up, hand):\n    {body}")
    verdict, report = execute(lesson, "r = duo.check(f); print(r.verdict, r)").split(" ", 1)
    assert verdict == UNRULY[body][0]
    assert UNRULY[body][1] in report
    assert execute(lesson, f"print(before == {state})") == "True\n"


def test_a_repair_leaves_the_learner_s_class_as_it_was(lesson):
    source = DUO["class"].replace("self.hand = list(hand)", "self.hand = hand").strip()
    assert source != DUO["class"].strip()
    execute(lesson, source)
    expected = f"{duo.check(cell(source))}\n"
    for _ in range(2):
        assert execute(lesson, "print(duo.check(my_solve))") == expected


def test_a_check_leaves_the_learner_s_globals_as_they_were(lesson):
    execute(lesson, "seen = []\ndef f(face_up, hand):\n    seen.append(1)\n    return face_up")
    assert execute(lesson, "print(duo.check(f).verdict, seen)").startswith("wrong-answer []")


def test_matplotlib_is_imported_as_soon_as_it_has_been_downloaded(lesson):
    """There is no real one to download here, so a slow download puts a stand-in in its place."""
    script = """
import asyncio, importlib, pathlib, site, sys, pyodide_js
file = pathlib.Path(site.getsitepackages()[0], "matplotlib.py")

async def download(name):
    await asyncio.sleep(0.2)
    file.write_text("stand_in = True")

real = pyodide_js.loadPackage
pyodide_js.loadPackage = lambda name: asyncio.ensure_future(download(name))
print(importlib.import_module("matplotlib").stand_in)
pyodide_js.loadPackage = real
file.unlink()
del sys.modules["matplotlib"]
"""
    assert execute(lesson, script) == "True\n"
