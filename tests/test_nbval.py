"""What nbval compares, and what it says when something has changed."""

import os
import re
import subprocess
import sys
from base64 import b64decode
from dataclasses import replace
from io import BytesIO

import ipywidgets
import nbformat
import pytest
from PIL import Image

from puzzlelib import duo, entrance
from puzzlelib_classroom.duo.walkthrough import drawing as cards
from puzzlelib_classroom.duo.walkthrough import steps as duo_steps
from puzzlelib_classroom.homework.student_edition import remove_saved_code
from puzzlelib_classroom.model.mode import MODE
from tests.kernels import run_cells
from tests.samples import LARGEST, MODULES, ROOT
from tests.test_notebooks import cells_of
from tools.refresh_notebooks import KERNEL

PAGE = ROOT / "docs/notebook-tests.md"
NEEDS_IPYWIDGETS_8 = pytest.mark.skipif(
    ipywidgets.__version__.startswith("7."), reason="ipywidgets 7 shows a box in its own way"
)
WALKTHROUGH = "from puzzlelib_classroom.{}.walkthrough import drawing, steps"
# For each kind of fault: the code that makes it, and the first lines that nbval shows as changed.
FAULTS = {
    "duo": {
        "answer": ("duo.algorithm.agreements = lambda card, top: 2", "Answer: R4S R3X R4X B3X Y1T B2O G1S Y2T", "Answer: R4S R4X R3X B3X"),
        "caption": ("text = steps.pile_lengths_text\nsteps.pile_lengths_text = lambda scene: text(scene).replace('has 3', 'has 2')", "e 2 has 2, so the", "e 2 has 3, so the"),
        "colour": ("drawing.CARD_FILLS['R'] = '#bd2621'", "(pictures of 34 steps)", "(pictures of 34 steps)"),
    },
    "entrance": {
        "answer": ("entrance.algorithm.splits = lambda a, b, p: range(2)", "Answer: 6 5 8 2", "Answer: 8 6 5 2"),
        "caption": ("at = steps.step_at\nsteps.step_at = lambda line, text, *more, **named: at(line, text.replace('every split', 'one split'), *more, **named)", "tried one split", "tried every split"),
        "colour": ("drawing.FAINT = '#aab2be'", "(pictures of 29 steps)", "(pictures of 29 steps)"),
    },
    "poem": {
        "answer": ("puzzlelib.poem.algorithm.owners_of = lambda triggers: {'tea': ['Natsuki']}", "Answer: Natsuki", "Answer: Yuri"),
        "caption": ("steps.points_text = lambda score: '2 points'", "with 2 points.", "with 3 points."),
        "colour": ("drawing.GIRL_COLOURS['Yuri'] = '#6b3fa1'", "(pictures of 14 steps)", "(pictures of 14 steps)"),
    },
}  # fmt: skip


def write(path, *cells):
    path.parent.mkdir(exist_ok=True)
    nbformat.write(
        nbformat.v4.new_notebook(cells=list(cells), metadata={"kernelspec": KERNEL}), path
    )


def start_test(folder, *options):
    """What a teacher's command does in her own folder. With CI set, pytest would print more."""
    environment = {name: value for name, value in os.environ.items() if name != "CI"}
    # This Python has the project, so nothing needs to be set up.
    script = "import start, sys; start.environment = lambda _: sys.executable; sys.exit(start.main(*sys.argv[1:]))"
    command = [sys.executable, "-c", script, "test", *options]
    environment |= {"PYTHONPATH": str(ROOT), "PYTHONUTF8": "1"}
    return subprocess.run(
        command, cwd=folder, env=environment, capture_output=True, encoding="utf-8"
    )


def first_change(printed):
    """The first new line and the first saved line of nbval's message."""
    return [re.search(rf"(?m)^ +\{sign} (.*)", printed)[1] for sign in "-+"]


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["answer", "caption", "colour"])
@pytest.mark.parametrize("name", FAULTS)
def test_a_fault_fails_and_the_message_shows_its_kind(name, kind, tmp_path):
    fault, *expected = FAULTS[name][kind]
    cells = cells_of(name)
    source = "\n".join([cells["imports"].source, WALKTHROUGH.format(name), fault])
    write(tmp_path / "my.ipynb", nbformat.v4.new_code_cell(source), cells["walkthrough"])
    done = start_test(tmp_path, "my.ipynb", "-n0")
    assert done.returncode == 1
    assert "1 failed, 1 passed" in done.stdout
    shown = first_change(done.stdout)
    assert all(part in line for part, line in zip(expected, shown, strict=True)), done.stdout
    if name == "duo":  # The page shows these three failures.
        assert all(re.sub(r"checksum \w+", "", line) in PAGE.read_text("utf-8") for line in shown)


def test_a_notebook_anywhere_is_tested_from_the_teacher_s_folder(tmp_path):
    write(tmp_path / "my class/week 1.ipynb", *run_cells(["6 * 7"]))
    assert "1 passed" in start_test(tmp_path, "my class/week 1.ipynb", "-n0").stdout
    missing = start_test(tmp_path, "week 1.ipynb")
    assert missing.returncode == 1
    assert "There is no file week 1.ipynb in" in missing.stderr


@pytest.mark.slow
def test_a_folder_is_tested_and_a_notebook_with_no_outputs_compares_nothing(tmp_path):
    write(tmp_path / "a/stripped.ipynb", nbformat.v4.new_code_cell("6 * 7"))
    write(tmp_path / "a/error.ipynb", nbformat.v4.new_code_cell("assert False"))
    printed = start_test(tmp_path, "a").stdout
    assert "1 failed, 1 passed" in printed
    assert "error.ipynb" in printed


@pytest.mark.slow
@pytest.mark.parametrize(("first_line", "status"), [("", 1), ("# NBVAL_IGNORE_OUTPUT\n", 0)])
def test_the_page_s_recipe_for_a_cell_with_interact(first_line, status, tmp_path):
    """JupyterLab saves the slider as the cell's only output."""
    source = "from ipywidgets import interact\n@interact(n=(1, 3))\ndef f(n):\n    print(n)"
    slider = nbformat.v4.new_output("display_data", {"text/plain": "interactive(children=...)"})
    cell = nbformat.v4.new_code_cell(first_line + source, outputs=[slider], execution_count=1)
    write(tmp_path / "a.ipynb", cell)
    assert first_line.strip() in PAGE.read_text("utf-8")
    assert start_test(tmp_path, "a.ipynb", "-n0").returncode == status


@pytest.mark.slow
def test_the_page_s_flag_makes_nbconvert_keep_the_pictures(tmp_path):
    write(
        tmp_path / "my.ipynb", nbformat.v4.new_code_cell("from puzzlelib import duo\nduo.explore()")
    )
    (words,) = re.findall(r"(?m)^jupyter (nbconvert .*)", PAGE.read_text("utf-8"))
    subprocess.run([sys.executable, "-m", *words.split()], cwd=tmp_path, check=True)
    assert 'src="data:image/png' in (tmp_path / "my.html").read_text("utf-8")


@pytest.mark.parametrize("name", MODULES)
def test_a_player_s_text_has_the_answer_then_every_caption_and_last_the_pictures(name):
    editor = MODULES[name].explore()
    answer, *captions, _other, pictures = repr(editor).splitlines()
    assert answer == "Answer: " + " ".join(map(str, MODULES[name].solve(*editor.input)))
    assert captions == [step.caption for step in editor.steps]
    assert re.fullmatch(r"checksum \w{8} \(pictures of \d+ steps\)", pictures)


def test_a_long_walkthrough_has_a_checksum_for_its_middle():
    editor = entrance.explore(*LARGEST["entrance"])
    lines = repr(editor).splitlines()
    captions = [step.caption for step in editor.steps]
    assert lines[1:41] + lines[42:-2] == captions[:40] + captions[-40:]
    assert lines[41].endswith("(captions)")


def changed_lines(patch, *change):
    """For some things that a notebook shows, their lines that are changed by a fault."""

    def texts():
        cards.large_card.cache_clear()
        cards.small_card.cache_clear()
        figure = duo.draw(duo.explore().steps[-1])
        shown = (
            duo.explore(),
            duo.practice(),
            duo.hunt(duo.solve),
            duo.watch(duo.plain.solve),
            figure,
        )
        return [repr(thing).splitlines() for thing in shown]

    before = texts()
    with patch.context() as inner:
        inner.setattr(*change)
        after = texts()
    assert texts() == before
    return [
        [line for line in new if line not in old] for old, new in zip(before, after, strict=True)
    ]


def test_a_colour_changes_only_the_last_line_and_a_text_never_changes_that_line(monkeypatch):
    for lines in changed_lines(monkeypatch, cards, "CARD_FILLS", cards.CARD_FILLS | {"R": "#000"}):
        (line,) = lines
        assert "(picture" in line
    explore, practice, *_ = changed_lines(
        monkeypatch, duo_steps, "pile_lengths_text", lambda _: "No"
    )
    assert explore[0] == "No, so the answer is R4S R4X R3X B3X."
    assert practice[0].endswith("(captions)")
    assert not any("picture" in line for line in explore + practice)


def test_a_figure_s_checksum_is_of_its_own_picture_and_not_of_its_question():
    step = next(step for step in duo.trace(["R1X"], ["R2X"]) if step.question)
    assert repr(duo.draw(step)) == repr(duo.draw(replace(step, question=None)))


def test_practice_and_homework_give_no_answer_away(monkeypatch):
    texts = [repr(module.practice()) for module in MODULES.values()]
    monkeypatch.setattr(MODE, "is_homework", True)
    texts += [repr(module.explore()) for module in MODULES.values()]
    for text in texts:
        assert all(re.fullmatch(r"checksum \w{8} \(.*\)", line) for line in text.splitlines())


BOXES = """from ipywidgets import Accordion, HBox, Label, Tab, VBox
from puzzlelib import duo, entrance, poem
from puzzlelib.duo.plain import solve"""


def height_of(output):
    return Image.open(BytesIO(b64decode(output.data["image/png"]))).height


@NEEDS_IPYWIDGETS_8
def test_players_in_a_box_are_saved_with_their_texts_and_pictures():
    _, one, other, *boxes, plain_box = run_cells(
        [
            BOXES,
            "duo.explore()",
            "poem.practice()",
            "Tab([duo.explore(), poem.practice()])",
            "Accordion([VBox([Label('A'), duo.explore()]), HBox([poem.practice()])])",
            "VBox([Label('A')])",
        ]
    )
    alone = [one.outputs[0], other.outputs[0]]
    for box in boxes:
        (output,) = box.outputs
        assert output.data["text/plain"].split("\n\n")[:2] == [x.data["text/plain"] for x in alone]
        assert height_of(output) == sum(map(height_of, alone))
        assert "application/vnd.jupyter.widget-view+json" in output.data
    assert plain_box.outputs[0].data["text/plain"].startswith("VBox(children=")


@pytest.mark.slow
def test_nbval_fails_when_the_second_player_of_a_tab_is_replaced(tmp_path):
    first, tab = run_cells([BOXES, "Tab([duo.explore(), poem.explore()])"])
    write(tmp_path / "same.ipynb", first, tab)
    tab.source = tab.source.replace("poem", "entrance")
    write(tmp_path / "changed.ipynb", first, tab)
    printed = start_test(tmp_path, ".").stdout
    assert "1 failed, 3 passed" in printed
    assert "- Answer: 8 6 5 2" in printed


@NEEDS_IPYWIDGETS_8
def test_homework_keeps_only_the_picture_of_a_player_alone_and_not_its_answer():
    shown = [
        "duo.explore()",
        "duo.watch(solve)",
        "duo.hunt(solve)",
        "Tab([duo.watch(solve), duo.explore()])",
    ]
    _, *cells = run_cells([BOXES, *shown])
    for cell in cells:
        remove_saved_code(cell)
    assert [len(cell.outputs) for cell in cells] == [1, 0, 0, 0]
    assert cells[0].outputs[0].data["text/plain"] == "(pictures of 34 steps)"
    old = {
        "data": {
            "text/plain": ["Uno Duo (34 steps, checksum aa9a8c12)\n", "A card"],
            "image/png": "",
        }
    }
    cell = {"source": "", "outputs": [old]}
    remove_saved_code(cell)
    assert cell["outputs"] == [old]
