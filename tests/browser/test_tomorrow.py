"""Preparing today, and teaching tomorrow: a saved notebook always shows its pictures and reports."""

import shutil

import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser.driver import command, jupyterlab, press
from tests.samples import ROOT

pytestmark = pytest.mark.slow

CELLS = (
    "from puzzlelib import duo\nduo.explore()",
    "duo.check(lambda f, h: f)",
    "from ipywidgets import interact\nsteps = duo.trace(['R1X'], ['R2X'])\n"
    "interact(lambda i: duo.draw(steps[i]), i=(0, 2));",
)
CONTEXT = "jupyterapp.shell.currentWidget.context"


def save(page):
    page.evaluate(f"{CONTEXT}.save().then(() => null)")  # Autosave calls this too.


def expect_stills(page, pictures):
    expect(page.locator(".jp-RenderedImage img")).to_have_count(pictures)
    expect(page.get_by_text("Wrong answer")).to_be_visible()
    expect(page.get_by_text("Error displaying widget")).to_have_count(0)


def test_an_input_its_pictures_and_a_report_outlast_the_server_and_autosave(page, tmp_path):
    hands = page.get_by_role("textbox", name="Hand")
    with jupyterlab(tmp_path) as lab:
        news = lab.setting(page, "@jupyterlab/apputils-extension:notification")
        assert news["fetchNews"] == "false"  # Its question would cover the first picture.
        name = lab.write(*CELLS)
        lab.open(page, name)
        expect(page.locator(".widget-interact img")).to_have_count(1)
        hands.fill("r4x g4x")
        expect(page.locator('[data-key="hand G4X"]')).to_be_visible()
        press(page, "Keep in notebook")
        expect(page.get_by_text("Your input is now in a code cell")).to_be_visible()
        save(page)
        press(page, "Last")  # Saving leaves the open notebook as it is.
        expect(page.locator(".pl-caption")).to_contain_text("the answer is R4S R4X G4X.")
        page.goto("about:blank")

    with jupyterlab(tmp_path) as lab:
        for _ in range(2):
            lab.open(page, name, run=False)
            expect_stills(page, 2)
            save(page)
        command(page, "notebook:run-all-cells")
        expect(hands.nth(1)).to_have_value("R4X G4X")
        expect(page.locator(".widget-interact img")).to_have_count(1)
        page.evaluate(f"{CONTEXT}.sessionContext.shutdown()")
        save(page)
        lab.open(page, name, run=False)
        expect_stills(page, 3)
        page.goto("about:blank")


def test_a_report_alone_is_saved_as_its_text(lab, page):
    name = lab.write("from puzzlelib import duo\nduo.check(lambda f, h: f)")
    lab.open(page, name)
    expect(page.get_by_role("button", name="Watch your code run")).to_be_visible()
    page.wait_for_function(f"Object.hasOwn({CONTEXT}.model, 'toJSON')")
    save(page)
    saved = (lab.folder / name).read_text("utf-8")
    assert "Wrong answer" in saved
    assert "widget-view" not in saved


def test_a_version_2_hand_in_shows_its_report_after_autosave(lab, page):
    shutil.copy(ROOT / "tests/released/version_2/saved_hand_in.json", lab.folder / "old.ipynb")
    for _ in range(2):
        lab.open(page, "old.ipynb", run=False)
        expect(page.get_by_text("Wrong answer").first).to_be_attached()
        expect(page.get_by_text("Error displaying widget")).to_have_count(0)
        save(page)


def test_an_interact_cell_alone_keeps_its_picture_and_so_does_a_restart(lab, page):
    name = lab.write("from puzzlelib import duo\n" + CELLS[2])
    lab.open(page, name)
    expect(page.locator(".widget-interact img")).to_have_count(1)
    page.wait_for_function(f"Object.hasOwn({CONTEXT}.model, 'toJSON')")
    for _ in range(2):
        save(page)
        saved = (lab.folder / name).read_text("utf-8")
        assert "image/png" in saved
        assert "widget-view" not in saved
        page.evaluate(f"{CONTEXT}.sessionContext.restartKernel()")


def test_players_in_a_tab_work_and_are_saved_as_pictures_beside_an_output_widget(lab, page):
    source = """from ipywidgets import Output, Tab
from puzzlelib import duo, poem
notes = Output()
notes.append_stdout("My notes")
Tab([duo.explore(), poem.explore(), notes], titles=["Cards", "Poem", "Notes"])"""
    name = lab.write(source)
    lab.open(page, name)
    page.get_by_role("tab", name="Poem").click()
    player = page.locator(".puzzlelib-player").nth(1)
    press(player, "Last")
    expect(player.locator(".pl-caption")).to_have_text("Yuri wins with 3 points.")
    page.wait_for_function(f"Object.hasOwn({CONTEXT}.model, 'toJSON')")
    save(page)
    still, notes = nbformat.read(lab.folder / name, 4).cells[0].outputs
    assert set(still.data) == {"text/plain", "image/png"}
    assert "Answer: R4S R4X R3X B3X" in still.data["text/plain"]
    assert "Answer: Yuri" in still.data["text/plain"]
    assert notes.text == "My notes"
