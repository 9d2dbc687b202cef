"""Preparing today, and teaching tomorrow."""

from playwright.sync_api import expect

from tests.browser.driver import command, jupyterlab, press


def test_an_input_its_pictures_and_a_report_outlast_the_server(page, tmp_path):
    hands = page.get_by_role("textbox", name="Hand")
    with jupyterlab(tmp_path) as lab:
        news = lab.setting(page, "@jupyterlab/apputils-extension:notification")
        assert news["fetchNews"] == "false"  # Its question would cover the first picture.
        name = lab.write("from puzzlelib import duo\nduo.explore()", "duo.check(lambda f, h: f)")
        lab.open(page, name)
        command(page, "notebook:run-all-cells")
        expect(page.get_by_role("button", name="Watch your code run")).to_be_visible()
        hands.fill("r4x g4x")
        expect(page.locator('[data-key="hand G4X"]')).to_be_visible()
        press(page, "Keep in notebook")
        expect(page.get_by_text("A cell of this notebook has it now")).to_be_visible()
        command(page, "docmanager:save")
        page.goto("about:blank")
    saved = (tmp_path / "lessons" / name).read_text("utf-8")
    assert saved.count('"model_name": "AnyModel"') == 1  # Not the first run's too.

    with jupyterlab(tmp_path) as lab:
        lab.open(page, name, run=False)
        press(page, "Last")
        expect(page.locator(".pl-caption")).to_contain_text("the answer is R4S R4X G4X.")
        expect(page.get_by_text("Wrong answer")).to_be_visible()
        expect(page.locator(".puzzlelib-no-kernel:visible")).to_have_count(2)
        expect(page.get_by_text("Error displaying widget")).to_have_count(0)
        command(page, "notebook:run-all-cells")
        expect(hands.nth(1)).to_have_value("R4X G4X")
        expect(page.locator(".puzzlelib-no-kernel:visible")).to_have_count(0)
        page.goto("about:blank")
