import pytest
from playwright.sync_api import expect

from puzzlelib import entrance
from tests.browser.driver import press, reveal
from tests.browser.playing import practise, serious_violations
from tests.samples import AWKWARD, AWKWARD_WORDS, LARGEST, MODULES, first_preset

EDITS = {  # The notebook, a field, what is typed there, and the last caption's end.
    "duo": ("01_uno_duo", "Hand", "r4x, b4x, g1o", "the answer is R4S R4X B4X."),
    "entrance": ("02_entrance_code", "ID", "907", "the answer is 9 8 7 2."),
    "poem": ("03_literature_club", "Poem", "Cake, kitten, song!", "Natsuki wins with 2 points."),
}
SELECTED = "jupyterapp.shell.currentWidget.content.activeCellIndex"


def first_player(page):
    player = page.locator(".puzzlelib-player").first
    reveal(player)
    return player


@pytest.mark.parametrize("name", MODULES)
def test_a_lesson_runs_and_can_be_edited_stepped_and_practised(name, lab, page):
    file, field, typed, answer = EDITS[name]
    lab.open(page, f"{file}.ipynb")
    expect(page.locator(".puzzlelib-player")).to_have_count(4)
    expect(page.locator('[data-mime-type*="stderr"], [data-mime-type*="error"]')).to_have_count(0)
    player = first_player(page)
    count, caption = player.locator(".pl-count"), player.locator(".pl-caption")
    press(player, "Practice")
    practise(player, MODULES[name].trace(*first_preset(name)))
    assert serious_violations(page, ".puzzlelib-player") == []
    press(player, "Practice")

    press(player, "Next")
    page.get_by_role("textbox", name=field, exact=True).first.fill(typed)
    expect(count).to_contain_text("step 1 of")
    reveal(player)
    for button, step in (("Next", 2), ("Next", 3), ("Back", 2), ("First", 1)):
        press(player, button)
        expect(count).to_contain_text(f"step {step} of")
    selected = page.evaluate(SELECTED)
    keys = {"ArrowRight": 2, "PageDown": 3, "ArrowDown": 4, "ArrowLeft": 3, "PageUp": 2, "Home": 1}
    for key, step in keys.items():
        page.keyboard.press(key)
        expect(count).to_contain_text(f"step {step} of")
    page.keyboard.press("End")
    expect(caption).to_contain_text(answer)
    assert page.evaluate(SELECTED) == selected

    press(player, "First")
    player.get_by_label("Speed").select_option(label="Fastest")
    page.keyboard.press("Space")
    expect(caption).to_contain_text(answer)
    expect(player.get_by_role("button", name="Play")).to_be_visible()


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_the_player_fits_holds_still_and_is_accessible(theme, lab, page):
    page.emulate_media(color_scheme=theme)
    input = LARGEST["entrance"]
    lab.open(page, lab.write(f"from puzzlelib import entrance\nentrance.explore(*{input})"))
    player, steps, boxes = first_player(page), entrance.trace(*input), set()
    for number in (*range(1, len(steps), 45), len(steps)):
        player.get_by_role("slider", name="Step").fill(str(number))
        step = steps[number - 1]
        expect(player.locator(".pl-count")).to_have_text(f"step {number} of {len(steps)}")
        expect(player.locator("mark")).to_have_text(step.source.splitlines()[step.line])
        boxes.add(tuple(player.bounding_box().values()))
    assert len(boxes) == 1
    expect(player).to_be_in_viewport(ratio=0.99)
    assert serious_violations(page, ".puzzlelib-player") == []
    press(player, "Code")
    expect(player.locator("mark")).to_be_hidden()
    press(player, "Full screen")
    page.wait_for_function("document.fullscreenElement?.matches('.puzzlelib-player')")


def test_a_typo_marks_the_picture_and_users_text_stays_text(lab, page):
    cells = "from puzzlelib import duo, poem\nduo.explore()", f"poem.explore(*{AWKWARD})"
    lab.open(page, lab.write(*cells))
    hand = page.get_by_role("textbox", name="Hand")
    hand.fill("$a_$<b>")
    expect(page.locator(".puzzlelib-status").first).to_contain_text("'$a_$<b>' is not a card")
    expect(page.get_by_text("Out of date")).to_be_visible()
    expect(hand).to_have_value("$a_$<b>")
    picture = page.locator(".pl-picture").nth(1)
    expect(picture.locator("text")).to_contain_text(AWKWARD_WORDS)
    expect(page.locator("mjx-container")).to_have_count(0)


def test_a_failing_input_opens_in_the_player_in_one_click(lab, page):
    lab.open(page, lab.write("from puzzlelib import entrance\nentrance.check_merge(list.__add__)"))
    expect(page.get_by_text("known mistake: joining")).to_be_visible()
    press(page, "Show this input in the player")
    player = first_player(page)
    press(player, "Last")
    expect(player.locator(".pl-caption")).to_contain_text("the answer is 1 0.")
