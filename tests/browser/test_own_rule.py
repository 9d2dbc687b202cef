"""A user's rule in JupyterLab, and on an exported page."""

import inspect
import re

import pytest
from playwright.sync_api import expect

from puzzlelib import duo
from tests.browser.driver import command, press, reveal
from tests.browser.playing import both_browsers, serious_violations
from tests.browser.test_page import open_offline
from tests.classroom.own_rules import one_is_enough

pytestmark = pytest.mark.slow

FUSSY = """from puzzlelib import duo
def fussy(card, top):
    while card == "G4T":
        pass
    return True
"""
NO_TIME_LIMIT = "from puzzlelib_classroom.model import limits\nlimits.MOST_SECONDS = 1000\n"


def compare_the_rules(player):
    caption = player.locator(".pl-caption")
    practice = player.get_by_role("button", name="Practice")
    answers = player.locator(".pl-answers")
    expect(answers).to_contain_text(
        "With your rule, the answer is R4S R3X R4X B3X B2O Y2T Y1T G1S."
    )
    expect(answers).to_contain_text("With the puzzle's rule, the answer is R4S R4X R3X B3X.")
    expect(practice).to_be_disabled()
    press(player, "First difference")
    expect(caption).to_have_text(
        "Your rule says that R3X fits on R4S. Only the colour is the same."
    )
    expect(caption).to_be_in_viewport(ratio=0.99)
    expect(player.locator(".pl-source")).to_contain_text("def one_is_enough")
    press(player, "The puzzle's rule")
    expect(caption).to_have_text("R3X does not fit on R4S: only the colour is the same.")
    practice.click()
    expect(answers).to_be_empty()
    press(player, "Your rule")
    expect(practice).to_have_attribute("aria-pressed", "false")
    press(player, "Last")
    expect(caption).to_contain_text("the answer is R4S R3X R4X B3X B2O Y2T Y1T G1S.")
    assert serious_violations(player.page, ".puzzlelib-player") == []


def test_an_editor_compares_the_rules_and_keeps_yours(lab, page):
    source = f"from puzzlelib import duo\n{inspect.getsource(one_is_enough)}"
    lab.open(page, lab.write(source + "duo.explore(fits=one_is_enough)"))
    reveal(page.locator(".puzzlelib-editor"))
    compare_the_rules(page.locator(".puzzlelib-player"))
    page.get_by_role("textbox", name="Hand").fill("R1O")
    press(page, "Keep in notebook")
    expect(page.get_by_text("def kept_fits")).to_have_count(1)
    page.evaluate("jupyterapp.shell.currentWidget.model.sharedModel.deleteCell(0)")
    command(page, "notebook:run-all-cells")
    expect(page.locator(".pl-answers")).to_contain_text("With your rule, the answer is R4S R1O.")


@both_browsers
def test_a_page_plays_your_rule_offline(page, tmp_path):
    player, _ = open_offline(page, duo.export(tmp_path / "a.html", fits=one_is_enough))
    expect(page.locator(".own-rules")).to_contain_text("one_is_enough, says which cards fit")
    expect(page.locator("option").first).to_have_text("Example 1")
    compare_the_rules(player)


def test_the_stop_button_ends_an_endless_rule(lab, page):
    cells = NO_TIME_LIMIT + FUSSY, "duo.explore(['R1X'], ['R2X'], fits=fussy)"
    lab.open(page, lab.write(*cells))
    hand = page.get_by_role("textbox", name="Hand")
    hand.fill("G4T")
    page.wait_for_timeout(2000)
    command(page, "notebook:interrupt-kernel")
    expect(page.locator(".puzzlelib-status").first).to_contain_text("Stopped.")
    hand.fill("B4T")
    expect(page.locator(".pl-answers")).to_contain_text("With your rule, the answer is R1X B4T.")


def test_a_slow_comparison_shows_progress_and_stops(lab, page):
    slow = """import time
from puzzlelib import duo
def slow(piles):
    time.sleep(0.02)
    return piles[0]
duo.compare(best=slow)"""
    lab.open(page, lab.write(slow, "print(6 * 7)"), run=False)
    page.evaluate("void jupyterapp.commands.execute('notebook:run-all-cells')")  # Do not wait.
    first, second = page.locator(".jp-CodeCell").first, page.locator(".jp-CodeCell").nth(1)
    expect(first).to_contain_text(re.compile(r"Trying your rule .*: \d+ of 1,000"))
    command(page, "notebook:interrupt-kernel")
    expect(first).to_contain_text("Stopped. Run the cell to start again.")
    expect(first).not_to_contain_text("Traceback")
    second.locator(".cm-content").click()
    command(page, "notebook:run-cell")
    expect(second.locator(".jp-OutputArea")).to_contain_text("42")
