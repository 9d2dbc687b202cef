"""A restart of the kernel loses no typed input, in JupyterLab or in the site."""

import nbformat
import pytest
from playwright.sync_api import expect

from puzzlelib.cli import main
from tests.browser import hosting
from tests.browser.driver import press, reveal
from tests.browser.playing import both_browsers

pytestmark = pytest.mark.slow

CELLS = "from puzzlelib import poem\npoem.practice()", "poem.explore()"
POEM = "Tea & <b>cake</b>\n雨 and ink"
REMINDER = "“Your earlier input 1”, in the Preset list, is not saved yet."


def restart(page):
    hosting.choose(page, "Kernel", "Restart Kernel…")
    page.get_by_role("dialog").get_by_text("Restart", exact=True).click()
    expect(page.locator(".puzzlelib-no-kernel:visible").first).to_be_attached()


def run_all(page):
    hosting.choose(page, "Run", "Run All Cells")
    hosting.wait_until_run(page)


def type_restart_and_keep(page):
    first, second = (page.locator(".puzzlelib-editor").nth(i) for i in range(2))
    poem = second.get_by_role("textbox", name="Poem")
    reveal(second)
    poem.fill(POEM)
    expect(second.get_by_text("This input is not saved yet.")).to_be_visible()
    restart(page)
    poem.click()
    page.keyboard.press("Control+a")
    assert poem.evaluate("box => box.value.slice(box.selectionStart, box.selectionEnd)") == POEM

    run_all(page)
    reveal(second)
    expect(second.get_by_text(REMINDER)).to_be_visible()
    expect(first.get_by_text("not saved yet")).to_have_count(0)
    second.get_by_label("Preset").select_option(label="Your earlier input 1")
    expect(poem).to_have_value(POEM)
    poem.fill(f"{POEM} and rain")
    press(second, "Keep in notebook")
    expect(second.get_by_text("Your input is now in a code cell")).to_be_visible()
    expect(second.get_by_text("not saved yet")).to_be_hidden()


@both_browsers
def test_a_poem_comes_back_in_its_own_cell_in_jupyterlab(lab, page):
    lab.open(page, lab.write(*CELLS))
    type_restart_and_keep(page)


def test_a_poem_comes_back_in_its_own_cell_in_the_site(page, tmp_path):
    cells = [nbformat.v4.new_markdown_cell("# Mine"), *map(nbformat.v4.new_code_cell, CELLS)]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), tmp_path / "my.ipynb")
    options = ["--pyodide", str(hosting.pyodide()), "-o", str(tmp_path / "site")]
    assert main(["site", str(tmp_path / "my.ipynb"), *options]) == 0
    with hosting.hosted(tmp_path) as host:
        hosting.open_from_first_page(page, f"{host.url}/site/", "Mine")
        hosting.wait_for_python(page)
        run_all(page)
        type_restart_and_keep(page)


def test_what_is_typed_with_no_kernel_outlasts_two_restarts(lab, page):
    lab.open(page, lab.write("from puzzlelib import entrance\nentrance.explore()"))
    digits = page.get_by_role("textbox", name="ID")
    expect(page.locator(".pl-caption")).to_be_visible()
    restart(page)
    digits.fill("3 1 4 x")
    run_all(page)
    expect(page.get_by_text(REMINDER)).to_be_visible()
    restart(page)
    run_all(page)
    expect(page.get_by_text(REMINDER)).to_be_visible()
    expect(page.locator("option", has_text="Your earlier input")).to_have_count(1)
    page.get_by_label("Preset").select_option(label="Your earlier input 1")
    expect(digits).to_have_value("3 1 4 x")


def test_pasted_text_with_an_error_outlasts_two_restarts_and_can_be_mended(lab, page):
    lab.open(page, lab.write("from puzzlelib import duo\nduo.explore()"))
    text = page.get_by_role("textbox", name="Contest text")
    press(page, "More")
    press(page, "Paste text")
    text.fill("R1X\nR4X B9")
    expect(page.locator(".pl-stale")).to_be_visible()
    for _ in range(2):
        restart(page)
        run_all(page)
        press(page, "More")
        press(page, "Paste text")
        expect(text).to_have_value("R1X\nR4X B9")
        expect(page.locator(".pl-stale")).to_have_count(0)
    text.fill("R1X\nR4X B4O")
    expect(page.get_by_role("textbox", name="Hand")).to_have_value("R4X B4O")


def test_an_input_typed_into_a_report_s_watch_goes_on_to_its_player(lab, page):
    lab.open(page, lab.write("from puzzlelib import duo\nduo.check(lambda face_up, hand: hand)"))
    press(page, "Watch your code run")
    page.get_by_role("textbox", name="Hand").fill("R4X")
    expect(page.get_by_text("This input is not saved yet.")).to_be_visible()
    press(page, "Show this input in the player")
    expect(page.get_by_text(REMINDER)).to_be_visible()


def test_an_editor_with_no_picture_passes_on_its_input_too(lab, page):
    lab.open(page, lab.write("from puzzlelib import duo\ndef f(a, b): ...\nduo.watch(f)"))
    page.get_by_role("textbox", name="Hand").fill("R4X")
    expect(page.get_by_text("This input is not saved yet.")).to_be_visible()
    run_all(page)
    expect(page.get_by_text(REMINDER)).to_be_visible()
