import os

import pytest
from PIL import Image
from PIL.ImageSequence import Iterator
from pypdf import PdfReader

from puzzlelib import InputError, duo, entrance, poem
from puzzlelib.cli import main
from puzzlelib.core.widths import undrawable
from puzzlelib.paper import export
from tests.samples import AWKWARD, AWKWARD_WORDS, MODULES, SAMPLES

SMALL = ["R1X"], ["R1O"]


def words(page):
    return " ".join(page.extract_text().split())


@pytest.mark.parametrize(("name", "text"), {name: text for name, text, _ in SAMPLES}.items())
def test_a_sample_s_page_is_under_a_megabyte(name, text, tmp_path):
    (tmp_path / "in.txt").write_text(text)
    assert main(["export", name, str(tmp_path / "in.txt"), "-o", str(tmp_path / "a.HTML")]) == 0
    assert 20_000 < (tmp_path / "a.HTML").stat().st_size < 1_000_000


@pytest.mark.parametrize("name", MODULES)
def test_a_pdf_has_a_captioned_page_for_each_step(name, tmp_path):
    input = list(MODULES[name].presets().values())[-1]
    pages = PdfReader(MODULES[name].export(tmp_path / "a.pdf", *input)).pages
    for page, step in zip(pages, MODULES[name].trace(*input), strict=True):
        assert step.caption.replace(" ", "") in words(page).replace(" ", "")


def test_a_gif_has_a_frame_for_each_step(tmp_path):
    with Image.open(poem.export(tmp_path / "a.gif", *AWKWARD)) as gif:
        assert gif.n_frames == len(poem.trace(*AWKWARD))
        assert gif.size == (1200, 675) and gif.info["loop"] == 0


def test_a_gif_s_colours_hold_still(tmp_path):
    with Image.open(duo.export(tmp_path / "a.gif", *SMALL)) as gif:
        corners = [frame.convert("RGB").getpixel((1199, 674)) for frame in Iterator(gif)]
    assert len(corners) > 3 and set(corners) == {(255, 255, 255)}


def test_users_words_stay_text_in_a_pdf(tmp_path, need):
    need(not undrawable("月光"), "A CJK font")
    text = words(PdfReader(poem.export(tmp_path / "a.pdf", *AWKWARD)).pages[-1])
    assert all(word in text for word in AWKWARD_WORDS)


def test_a_character_that_no_font_has_is_reported(tmp_path, capsys):
    poem.export(tmp_path / "a.gif", AWKWARD[0], [["a\U0010fffd"]])
    assert "No installed font has" in capsys.readouterr().err


def test_a_file_is_replaced_only_by_force(tmp_path):
    path = tmp_path / "a.html"
    path.write_text("mine")
    with pytest.raises(InputError, match=r"already exists.*--force"):
        duo.export(path, *SMALL)
    assert path.read_text() == "mine"
    duo.export(path, *SMALL, force=True)
    assert "R1O" in path.read_text("utf-8")


def test_an_interrupted_export_leaves_things_as_they_were(tmp_path, monkeypatch):
    def interrupt(file, *_):
        file.write(b"half")
        raise KeyboardInterrupt

    monkeypatch.setattr(export, "write_gif", interrupt)
    (tmp_path / "a.gif").write_text("mine")
    with pytest.raises(KeyboardInterrupt):
        duo.export(tmp_path / "a.gif", *SMALL, force=True)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"a.gif": "mine"}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("export duo -o a.png", "End the name in .html, .gif or .pdf"),
        ("export duo -o file/a.pdf", "Cannot write"),
        ("export duo -o missing/a.gif", "Cannot write"),
        ("export entrance file -o a.gif", "too large to draw"),
        ("worksheet duo -o file", "Cannot use file"),
        ("worksheet duo -o out --students 0", "from 1 to 500"),
    ],
)
def test_refusals_are_one_line_and_leave_nothing(arguments, message, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "file").write_text(f"101\n{'1' * 101}\n1\n1\n1")
    assert main(arguments.split()) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert message in line and os.listdir() == ["file"]  # noqa: PTH208


def test_the_split_can_be_chosen(tmp_path):
    path = entrance.export(tmp_path / "a.html", [2, 6, 5], [1, 5, 8, 2], 4, split=3)
    assert "takes the whole ID" in path.read_text("utf-8")
    pages = PdfReader(entrance.export(tmp_path / "a.pdf", split=3)).pages  # The first preset.
    assert any("takes the whole ID" in words(page) for page in pages)
