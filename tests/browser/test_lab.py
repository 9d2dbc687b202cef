import re

import pytest
from playwright.sync_api import expect

from puzzlelib import entrance
from tests.browser.driver import command, press, reveal
from tests.browser.playing import both_browsers, practise, serious_violations
from tests.classroom.checker.bugs import STYLES
from tests.samples import AWKWARD, AWKWARD_WORDS, LARGEST, MODULES, first_preset

pytestmark = pytest.mark.slow

EDITS = {  # The notebook, a field, what is typed there, and the last caption's end.
    "duo": ("01_uno_duo", "Hand", "r4x, b4x, g1o", "the answer is R4S R4X B4X."),
    "entrance": ("02_entrance_code", "ID", "907", "the answer is 9 8 7 2."),
    "poem": ("03_literature_club", "Poem", "Cake, kitten, song!", "Natsuki wins with 2 points."),
}
SELECTED = "jupyterapp.shell.currentWidget.content.activeCellIndex"
BUGS = {  # A style, its change, the line to blame, and what is said of it.
    "duo": ("helpers", "build(face_up[1]", "build(face_up[0]", "two = build", "change to line 21"),
    "entrance": ("stack", "return best", "return code", "return code", "change to line 30"),
    "poem": ("dict", "max(scores", "min(scores", "min(scores", "change to line 13"),
}
ANSWER = """async (source) => {
    const notebook = jupyterapp.shell.currentWidget.content;
    notebook.activeCellIndex = notebook.widgets.findIndex((cell) => cell.model.id === "your-turn");
    notebook.activeCell.model.sharedModel.setSource(source);
    await notebook.scrollToItem(notebook.activeCellIndex, "start");
}"""


def first_player(page):
    player = page.locator(".puzzlelib-player").first
    reveal(player)
    return player


@pytest.mark.parametrize("name", MODULES)
def test_a_lesson_runs_and_can_be_edited_stepped_and_practised(name, lab, page):
    file, field, typed, answer = EDITS[name]
    lab.open(page, f"{file}.ipynb")
    expect(page.locator(".pl-picture svg")).to_have_count(8 if name == "entrance" else 6)
    expect(page.get_by_alt_text("A plot")).to_have_count(2 if name == "poem" else 1)
    expect(page.locator('[data-mime-type*="stderr"], [data-mime-type*="error"]')).to_have_count(0)
    player = first_player(page)
    reveal(page.locator(".puzzlelib-editor").first)
    expect(player.locator(".pl-caption")).to_be_in_viewport(ratio=0.99)  # With all the controls.
    count = player.locator(".pl-count")
    caption = player.locator(".pl-caption")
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

    style, old, new, line, sentence = BUGS[name]
    source = STYLES[name][style].replace(old, new)
    page.evaluate(
        ANSWER, "# Mine" + source + f"\nfrom puzzlelib import {name}\n{name}.check(my_solve)"
    )
    command(page, "notebook:run-cell")
    cell = page.locator(".jp-Cell.jp-mod-active")
    expect(cell.locator(".jp-OutputArea")).to_contain_text(sentence)
    press(cell, "Watch your code run")
    press(cell, "First wrong move")
    expect(cell.locator(".pl-caption")).to_contain_text(sentence)
    expect(cell.locator(".pl-source mark")).to_contain_text(line)
    expect(cell.locator(".pl-source mark")).to_be_in_viewport(ratio=0.5)
    assert serious_violations(page, ".pl-watching") == []


def test_watch_opens_on_its_marked_line_below_a_long_helper(lab, page):
    helper = "def helper():\n" + "    x = 1\n" * 60
    solution = "def my_solve(face_up, hand):\n    helper()\n    return face_up"
    watch = "from puzzlelib import duo\nduo.watch(my_solve)"
    lab.open(page, lab.write(helper + solution, watch))
    mark = first_player(page).locator(".pl-source mark")
    expect(mark).to_contain_text("def my_solve")
    expect(mark).to_be_in_viewport()


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_the_player_fits_holds_still_and_is_accessible(theme, lab, page):
    page.emulate_media(color_scheme=theme)
    input = LARGEST["entrance"]
    lab.open(page, lab.write(f"from puzzlelib import entrance\nentrance.explore(*{input})"))
    player = first_player(page)
    steps = entrance.trace(*input)
    boxes = set()
    for number in (*range(1, len(steps), 45), len(steps)):
        player.get_by_role("slider", name="Step").fill(str(number))
        step = steps[number - 1]
        expect(player.locator(".pl-count")).to_have_text(f"step {number} of {len(steps)}")
        expect(player.locator("mark")).to_have_text(step.source.splitlines()[step.line])
        boxes.add(tuple(player.bounding_box().values()))
    assert len(boxes) == 1
    expect(player.locator(".pl-source")).to_be_in_viewport(ratio=0.99)
    assert serious_violations(page, ".puzzlelib-player") == []
    press(player, "Code")
    expect(player.locator("mark")).to_be_hidden()
    press(player, "Full screen")
    page.wait_for_function("document.fullscreenElement")
    page.get_by_label("Preset").select_option(label="Sorting loses the order")
    expect(page.get_by_label("Preset")).to_be_in_viewport()
    expect(player.locator(".pl-caption")).to_contain_text("Now we merge 1 2 and 0")
    expect(player.locator(".pl-caption")).to_be_in_viewport(ratio=0.99)
    expect(player.get_by_role("button", name="Full screen")).to_have_attribute(
        "aria-pressed", "true"
    )


@both_browsers
def test_a_typo_marks_the_picture_and_users_text_stays_text(lab, page):
    cells = "from puzzlelib import duo, poem\nduo.explore()", f"poem.explore(*{AWKWARD})"
    lab.open(page, lab.write(*cells))
    hand = page.get_by_role("textbox", name="Hand")
    hand.fill("$a_$<b>")
    expect(page.locator(".puzzlelib-status").first).to_contain_text("'$a_$<b>' is not a card")
    expect(page.get_by_text("This picture is old").first).to_be_visible()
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
    expect(player.locator(".pl-caption")).to_contain_text("The answer is 1 0.")


def test_players_work_however_slowly_their_module_loads(lab, page):
    """anywidget gives up on a model after 2 s, as it does on a slow machine."""
    page.add_init_script(
        """const real = URL.createObjectURL;
        URL.createObjectURL = (blob) => real(blob.type.includes("javascript")
            ? new Blob(["await new Promise((done) => setTimeout(done, 2500));", blob], blob) : blob);"""
    )
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 3})
    lab.open(page, lab.write("from puzzlelib import duo\nduo.explore()", "duo.practice()"))
    expect(page.locator(".pl-picture svg")).to_have_count(2)
    page.get_by_role("textbox", name="Hand").first.fill("R4X")
    player = first_player(page)
    press(player, "Last")
    expect(player.locator(".pl-caption")).to_contain_text("the answer is R4S R4X.")


def test_after_a_restart_players_play_and_controls_say_what_they_need(lab, page):
    cells = (
        "duo.explore()",
        "duo.hunt(duo.solve)",
        "lesson.experiment(lambda x, k: {'y': k}, [1], 'x', 'y', k=[1])",
    )
    lab.open(page, lab.write("from puzzlelib import duo, lesson", *cells))
    notices = page.locator(".puzzlelib-no-kernel:visible")
    expect(page.get_by_text("Not broken yet")).to_be_visible()
    expect(page.get_by_alt_text("A plot")).to_have_count(1)
    expect(notices).to_have_count(0)
    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    expect(notices).to_have_text(
        ["These controls work after you run the cells. Choose Run > Run All Cells."] * 3,
        use_inner_text=True,
    )
    expect(page.get_by_text("Not broken yet")).to_be_hidden()
    player = first_player(page)
    press(player, "Last")
    expect(player.locator(".pl-caption")).to_contain_text("the answer is R4S")
    press(player, "Practice")
    expect(player.locator(".pl-count")).to_contain_text("step 1 of")


@both_browsers
def test_keys_stay_in_the_editor_and_ctrl_s_still_saves(lab, page):
    name = lab.write("from puzzlelib import duo\nduo.explore()")
    lab.open(page, name)
    player = first_player(page)
    colour = page.get_by_label("Colour")
    press(page, "More")
    for key in "grm":
        colour.press(key)
    expect(page.locator(".jp-CodeCell .puzzlelib-editor")).to_have_count(1)
    page.get_by_label("Preset").select_option(label="Nothing can be played")
    expect(page.get_by_role("textbox", name="Face up")).to_have_value("R1X G2O")
    expect(player.locator(".pl-count")).to_have_text("step 1 of 20")
    page.get_by_label("Preset").press("PageDown")
    expect(player.locator(".pl-count")).to_have_text("step 2 of 20")
    for place in (player, page.get_by_role("textbox", name="Hand")):
        page.evaluate("jupyterapp.shell.currentWidget.context.model.dirty = true")
        place.press("Control+s")
        page.wait_for_function("!jupyterapp.shell.currentWidget.context.model.dirty")

    press(player, "Practice")
    (lab.folder / "duo.html").unlink(missing_ok=True)
    press(page, "Export")
    page.get_by_role("textbox", name="Save as").press("Enter")
    expect(page.locator(".puzzlelib-status").first).to_contain_text(
        f"Saved {lab.folder.resolve() / 'duo.html'}"
    )
    page.get_by_role("button", name="Save", exact=True).dblclick()
    page.wait_for_timeout(500)
    expect(page.locator(".puzzlelib-status").first).to_contain_text("Saved")
    page.goto((lab.folder / "duo.html").as_uri())
    expect(page.get_by_role("button", name="Practice")).to_have_attribute("aria-pressed", "true")


def test_typed_lists_outlast_a_split_and_a_preset(lab, page):
    lab.open(page, lab.write("from puzzlelib import entrance\nentrance.explore()"))
    student_id = page.get_by_role("textbox", name="ID")
    split = page.get_by_label("Split")
    press(page, "More")
    student_id.fill("48367")
    page.get_by_role("textbox", name="Enrolment").fill("60692")
    split.select_option(label="2 + 2")
    page.get_by_label("Preset").select_option(label="Sorting loses the order")
    expect(student_id).to_have_value("1 2")
    page.get_by_label("Preset").select_option(label="Your own input")
    expect(student_id).to_have_value("48367")
    expect(split).to_have_value("2 + 2")
    page.get_by_label("P", exact=True).fill("99")
    expect(page.locator(".puzzlelib-status").first).to_contain_text("P is 99")


@pytest.mark.parametrize("name", MODULES)
def test_practice_fits_a_chromebook_s_screen(name, lab, page):
    page.set_viewport_size({"width": 1366, "height": 680})  # The browser's own bars take the rest.
    lab.open(page, lab.write(f"from puzzlelib import {name}\n{name}.practice()", "\n" * 30))
    player = first_player(page)
    while not player.locator(".pl-choices button").count():
        press(player, "Next")
    reveal(page.locator(".puzzlelib-editor"))
    for part in (page.get_by_label("Preset"), player.locator(".pl-feedback")):
        expect(part).to_be_in_viewport(ratio=0.99)


def test_keep_follows_the_code_button_and_a_cell_that_runs_again_frees_its_editor(lab, page):
    count = "from ipywidgets.widgets.widget import _instances\nprint(len(_instances), 'widgets')"
    lab.open(page, lab.write("from puzzlelib import duo\nduo.explore(code=False)", count))
    first = page.get_by_text(re.compile(r"^\d+ widgets")).inner_text()
    expect(page.locator(".jp-InputArea-editor .cm-lineNumbers").first).to_be_visible()
    page.get_by_role("textbox", name="Hand").fill("R4X")
    expect(page.get_by_text("This input is not saved yet.")).to_be_visible()
    press(page, "Code")
    press(page, "Keep in notebook")
    expect(page.get_by_text("This input is not saved yet.")).to_be_hidden()
    kept = "jupyterapp.shell.currentWidget.model.sharedModel.cells[1].getSource()"
    assert page.evaluate(kept).endswith('duo.explore(["R4S", "G1T"], ["R4X"])')
    page.evaluate("jupyterapp.shell.currentWidget.model.sharedModel.deleteCell(1)")
    command(page, "notebook:run-all-cells")
    expect(page.locator(".jp-InputPrompt").last).to_have_text("[4]:")
    expect(page.get_by_text(re.compile(r"^\d+ widgets"))).to_have_text(first)


def test_an_editor_that_a_program_kept_works_after_its_cell_has_run_again(lab, page):
    cells = (
        "from puzzlelib import duo\nkept = []",
        "kept.append(duo.explore())\nkept[-1]",
        "kept[0]",
    )
    lab.open(page, lab.write(*cells), run=False)
    for index in (0, 1, 1, 2):
        page.evaluate(f"{SELECTED} = {index}")
        command(page, "notebook:run-cell")
    again = page.locator(".jp-Cell").nth(2)
    again.get_by_role("textbox", name="Hand").fill("R4X")
    expect(again.get_by_text("This input is not saved yet.")).to_be_visible()
    press(again, "Last")
    expect(again.locator(".pl-caption")).to_contain_text("the answer is R4S R4X.")


def test_run_all_keeps_a_typed_input_and_frees_the_old_editor(lab, page):
    count = (
        "import gc\ngc.collect()\n"
        "print(sum(type(thing).__name__ == 'Editor' for thing in gc.get_objects()), 'editors')"
    )
    lab.open(page, lab.write("from puzzlelib import duo\nduo.explore()", count))
    hand = page.get_by_role("textbox", name="Hand")
    for run, typed in enumerate(["R4X", "oops", "G1O", "B2O", "Y3S", "Y1S"], 2):
        hand.fill(typed)
        expect(page.get_by_text("This input is not saved yet.")).to_be_visible()
        command(page, "notebook:run-all-cells")
        expect(page.locator(".jp-InputPrompt").last).to_have_text(f"[{2 * run}]:")
    expect(page.get_by_text(re.compile(r"^[1-3] editors"))).to_be_attached()  # IPython has ___.
    for number, typed in ((1, "R4X"), (2, "oops")):
        page.get_by_label("Preset").select_option(label=f"Your earlier input {number}")
        expect(hand).to_have_value(typed)


def test_in_full_screen_the_keys_work_after_any_click(lab, page):
    lab.open(page, lab.write("from puzzlelib import duo\nduo.explore()"))
    player = first_player(page)
    count = player.locator(".pl-count")
    press(player, "Full screen")
    page.wait_for_function("document.fullscreenElement")
    page.mouse.click(2, 2)
    page.keyboard.press("PageDown")
    expect(count).to_contain_text("step 2 of")
    press(page, "Random")
    expect(count).to_contain_text("step 1 of")
    for key, step in (("ArrowRight", 2), ("PageDown", 3), ("ArrowLeft", 2)):
        page.keyboard.press(key)
        expect(count).to_contain_text(f"step {step} of")
    press(player, "Full screen")
    page.wait_for_function("!document.fullscreenElement")
    page.get_by_role("textbox", name="Hand").press("ArrowLeft")
    expect(count).to_contain_text("step 2 of")


@pytest.mark.parametrize("typed", ["2.5", "2,5"])
def test_p_is_read_as_it_is_typed(typed, lab, page):
    lab.open(page, lab.write("from puzzlelib import entrance\nentrance.explore()"))
    box = page.get_by_label("P", exact=True)
    box.clear()
    box.press_sequentially(typed)
    expect(page.locator(".puzzlelib-status").first).to_contain_text(f"'{typed}' is not allowed")
