"""The one browser test among the quick tests."""

from playwright.sync_api import expect

from tests.browser.driver import press


def test_an_input_can_be_edited_and_stepped_through(lab, page):
    lab.open(page, lab.write("from puzzlelib import duo\nduo.explore()"))
    page.get_by_role("textbox", name="Hand").fill("r4x g4x")
    expect(page.locator('[data-key="hand G4X"] text').last).to_have_text("G4X")
    press(page, "Next")
    expect(page.locator(".pl-caption")).to_contain_text("Pile 1 starts with R4S.")
    press(page, "Last")
    expect(page.locator(".pl-caption")).to_contain_text("the answer is R4S R4X G4X.")
