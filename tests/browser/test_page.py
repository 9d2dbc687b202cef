"""The offline page, opened from disk with no network."""

import pytest
from playwright.sync_api import expect

from puzzlelib import poem
from tests.browser.playing import practise, serious_violations
from tests.samples import AWKWARD, AWKWARD_WORDS, MODULES, first_preset


def open_offline(page, path):
    requests = []
    page.context.set_offline(True)
    page.on("request", lambda request: requests.append(request.url))
    page.goto(path.as_uri())
    return page.locator(".puzzlelib-player"), requests


@pytest.mark.parametrize("name", MODULES)
def test_a_page_holds_every_preset_and_works_by_keyboard_on_a_phone(name, page, tmp_path):
    module = MODULES[name]
    path = module.export(tmp_path / "lesson.html")
    assert path.stat().st_size < 1_000_000
    player, requests = open_offline(page, path)
    for title, input in reversed(module.presets().items()):
        page.get_by_label("Example").select_option(label=title)
        player.press("End")
        expect(player.locator(".pl-caption")).to_have_text(module.trace(*input)[-1].caption)
    expect(player.locator(".pl-caption")).to_be_in_viewport()
    assert serious_violations(page, "html") == []

    page.set_viewport_size({"width": 360, "height": 700})
    page.reload()
    switch = player.get_by_role("button", name="Practice")
    expect(player).to_be_focused()
    for _ in range(7):
        page.keyboard.press("Tab")
    expect(switch).to_be_focused()
    page.keyboard.press("Space")
    expect(page.get_by_role("option").first).to_have_text("Example 1")
    practise(player, module.trace(*first_preset(name)), keys_only=True)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert serious_violations(page, "html") == []
    assert set(requests) == {path.as_uri()}


def test_users_words_stay_text(page, tmp_path):
    player, _ = open_offline(page, poem.export(tmp_path / "poem.html", *AWKWARD))
    expect(player.locator("svg text")).to_contain_text(AWKWARD_WORDS)
    for word in AWKWARD_WORDS:
        player.press("ArrowRight")
        expect(player.locator(".pl-caption")).to_contain_text(f"“{word}”")
    expect(page.locator("b")).to_have_count(0)
