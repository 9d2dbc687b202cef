"""The offline page, opened from disk with no network."""

import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from puzzlelib import duo, entrance, poem
from tests.browser.playing import both_browsers, practise, serious_violations
from tests.classroom.figures.looking import canvas_of, moves
from tests.samples import AWKWARD, AWKWARD_WORDS, MODULES, first_preset, puzzle_of

pytestmark = pytest.mark.slow


def position(transform):
    x, y, *_ = re.findall(r"[-\d.]*\d", transform)
    return float(x), float(y)


def open_offline(page, path):
    requests = []
    page.context.set_offline(True)
    page.on("request", lambda request: requests.append(request.url))
    page.goto(path.as_uri())
    return page.locator(".puzzlelib-player"), requests


@pytest.mark.parametrize("name", MODULES)
@both_browsers
def test_a_page_holds_every_preset_and_works_by_keyboard_on_a_phone(name, page, tmp_path):
    module = MODULES[name]
    path = module.export(tmp_path / "lesson.html")
    assert path.stat().st_size < 1_000_000
    player, requests = open_offline(page, path)
    for title, input in reversed(puzzle_of(module).presets(include_upsetting=False).items()):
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
    assert set(requests) <= {path.as_uri()}  # Firefox does not report the file itself.


@both_browsers
def test_users_words_stay_text(page, tmp_path):
    player, _ = open_offline(page, poem.export(tmp_path / "poem.html", *AWKWARD))
    expect(player.locator("svg text")).to_contain_text(AWKWARD_WORDS)
    for word in AWKWARD_WORDS:
        player.press("ArrowRight")
        expect(player.locator(".pl-caption")).to_contain_text(f"“{word}”")
    expect(page.locator("b")).to_have_count(0)


STEP = """(player, way) => {
    player.querySelector(`[data-do=${way}]`).click();
    const flights = document.getAnimations().map(({ effect }) =>
        [effect.target.dataset.key, effect.getKeyframes().map((frame) => frame.transform)]);
    return { caption: player.querySelector(".pl-caption").textContent, ...Object.fromEntries(flights) };
}"""
MOVES = {  # How a caption starts, what moves then, and where that comes from.
    "duo": [("B3X goes on", "pile 1 B3X", "hand B3X")],
    "entrance": [
        ("Add the 2", "stack 0.0", "ID 0.0"),
        ("Remove the 2", "stack 0.0", "stack 0.0"),
        ("Take the 6", "merged 0.1", "rest 0 0.1"),
    ],
    "poem": [("“tea”", "Natsuki tea", "word 5"), ("“tea”", "bar Natsuki", "bar Natsuki")],
}


@pytest.mark.parametrize("name", MODULES)
@both_browsers
def test_things_move_forwards_and_back_without_delaying_a_step(name, page, tmp_path):
    player, _ = open_offline(page, MODULES[name].export(tmp_path / "a.html"))
    captions = [step.caption for step in MODULES[name].trace(*first_preset(name))]
    for start, key, origin in MOVES[name]:
        at = next(i for i, caption in enumerate(captions) if caption.startswith(start))
        player.get_by_role("slider").fill(str(at))
        origin_transform = player.locator(f'[data-key="{origin}"]').get_attribute("transform")
        there = player.evaluate(STEP, "next")
        back = player.evaluate(STEP, "back")
        assert (there["caption"], back["caption"]) == (captions[at], captions[at - 1])
        first, last = [position(transform) for transform in there[key]]
        assert first == position(origin_transform) != last
        returning = back[key] if key in back else back[origin]
        assert [position(transform) for transform in returning] == [last, first]
    page.evaluate("Promise.all(document.getAnimations().map((flight) => flight.finished))")


@pytest.mark.parametrize("name", MODULES)
def test_the_browser_moves_the_pieces_that_the_picture_tests_expect(name, page, tmp_path):
    player, _ = open_offline(page, MODULES[name].export(tmp_path / "a.html"))
    canvases = [canvas_of(name, step.scene) for step in MODULES[name].trace(*first_preset(name))]
    for before, after in pairwise(canvases):
        moved = player.evaluate(STEP, "next").keys() - {"caption"}
        assert moved == {group.key for group, _ in moves(before, after)}


def test_full_screen_keeps_the_list_of_examples(page, tmp_path):
    player, _ = open_offline(page, duo.export(tmp_path / "a.html"))
    player.get_by_role("button", name="Full screen").click()
    page.wait_for_function("document.fullscreenElement?.querySelector('#example')")
    expect(player.locator(".pl-caption")).to_be_in_viewport(ratio=0.99)


def test_motion_can_be_turned_off(page, tmp_path):
    player, _ = open_offline(page, poem.export(tmp_path / "a.html"))
    player.evaluate(STEP, "next")
    assert "Yuri rain" in player.evaluate(STEP, "next")
    player.evaluate(STEP, "back")
    page.emulate_media(reduced_motion="reduce")
    assert list(player.evaluate(STEP, "next")) == ["caption"]


def test_the_browser_s_back_leaves_the_page_whole(page, tmp_path):
    player, _ = open_offline(page, duo.export(tmp_path / "a.html"))
    page.get_by_label("Example").select_option(label="Nothing can be played")
    page.goto("about:blank")
    page.go_back()
    steps = duo.trace(*duo.presets()[page.get_by_label("Example").input_value()])
    page.get_by_label("Example").press("PageDown")
    expect(player.locator(".pl-caption")).to_have_text(steps[1].caption)
    player.press("End")
    expect(player.locator(".pl-caption")).to_have_text(steps[-1].caption)
    expect(player.locator(f'[data-key$=" {steps[-1].answer[0]}"]').last).to_be_visible()


@pytest.mark.parametrize(("width", "height"), [(390, 720), (1093, 500)])
@both_browsers
def test_practice_by_keyboard_on_small_screens(width, height, page, tmp_path):
    page.set_viewport_size({"width": width, "height": height})
    player, _ = open_offline(page, entrance.export(tmp_path / "a.html", [4, 4, 3], [4, 4, 0], 6))
    expect(player).to_contain_text("The ← and → keys")
    player.get_by_role("button", name="Practice").press("Space")
    for _ in range(3):
        page.keyboard.press("Space")
        page.keyboard.press("End")
    expect(player.get_by_role("button", name="Practice")).to_have_attribute("aria-pressed", "true")
    page.keyboard.press("2")
    expect(player.locator(".pl-feedback")).to_contain_text("That works too.")
    for _ in range(2):
        page.keyboard.press("End")
        page.keyboard.press("1")
    page.keyboard.press("End")
    wrong = player.get_by_role("button", name="ID", exact=True)
    wrong.press("Enter")
    expect(wrong).to_be_focused()
    expect(player.locator(".pl-feedback")).to_contain_text("No.")
    title = player.locator(".pl-panel" if width < 600 else ".pl-picture").get_by_text(
        "Merge", exact=True
    )
    for part in (title, *(player.locator(f".pl-{x}") for x in ("caption", "choices", "feedback"))):
        expect(part).to_be_in_viewport(ratio=0.95)


@pytest.mark.parametrize("name", MODULES)
def test_practice_keeps_next_on_a_phone_on_its_side(name, page, tmp_path):
    page.set_viewport_size({"width": 740, "height": 330})
    player, _ = open_offline(page, MODULES[name].export(tmp_path / "a.html"))
    player.get_by_role("button", name="Practice").click()
    for key in ["End", "1", "2"] * 4:
        page.keyboard.press(key)
        for part in ("main", "picture", "caption", "feedback"):
            expect(player.locator(f".pl-{part}")).to_be_in_viewport(ratio=0.95, timeout=2000)
