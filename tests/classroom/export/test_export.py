import gc
import io
import os
import weakref

import matplotlib
import pytest
from PIL import Image, ImageChops
from PIL.ImageSequence import Iterator
from pypdf import PdfReader

from puzzlelib import InputError, duo, entrance, poem
from puzzlelib.cli import main
from puzzlelib_classroom.export import slides
from puzzlelib_classroom.figures.painting import png, undrawable
from tests.samples import AWKWARD, AWKWARD_WORDS, MODULES, SAMPLES

SMALL = ["R1X"], ["R1O"]


def words(page):
    return " ".join(page.extract_text().split())


@pytest.mark.parametrize(("name", "text"), {name: text for name, text, _ in SAMPLES}.items())
def test_a_sample_s_page_is_under_a_megabyte(name, text, tmp_path):
    (tmp_path / "in.txt").write_text(text)
    assert main(["export", name, str(tmp_path / "in.txt"), "-o", str(tmp_path / "a.HTML")]) == 0
    assert 20_000 < (tmp_path / "a.HTML").stat().st_size < 1_000_000


@pytest.mark.slow
@pytest.mark.parametrize("name", MODULES)
def test_a_pdf_has_a_captioned_page_for_each_step(name, tmp_path):
    input = list(MODULES[name].presets().values())[-1]
    pages = PdfReader(MODULES[name].export(tmp_path / "a.pdf", *input)).pages
    for page, step in zip(pages, MODULES[name].trace(*input), strict=True):
        assert step.caption.replace(" ", "") in words(page).replace(" ", "")


def test_a_gif_has_a_frame_for_each_step(tmp_path):
    with Image.open(poem.export(tmp_path / "a.gif", *AWKWARD)) as gif:
        assert gif.n_frames == len(poem.trace(*AWKWARD))
        assert gif.size == (1200, 675)
        assert gif.info["loop"] == 0


def test_a_gif_s_colours_hold_still(tmp_path):
    with Image.open(duo.export(tmp_path / "a.gif", *SMALL)) as gif:
        corners = [frame.convert("RGB").getpixel((1199, 674)) for frame in Iterator(gif)]
    assert len(corners) > 3
    assert set(corners) == {(255, 255, 255)}


def test_users_words_stay_text_in_a_pdf(tmp_path, need):
    need(not undrawable("月光"), "A CJK font")
    text = words(PdfReader(poem.export(tmp_path / "a.pdf", *AWKWARD)).pages[-1])
    searchable = matplotlib.__version_info__ >= (3, 11)  # Before that, CJK is drawn as shapes.
    assert all(word in text for word in AWKWARD_WORDS if searchable or word != "月光")


def test_a_character_that_no_font_has_is_reported(tmp_path, capsys):
    poem.export(tmp_path / "a.gif", AWKWARD[0], [["a\U00012000"]])
    assert "We found no font for" in capsys.readouterr().err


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

    monkeypatch.setattr(slides, "write_gif", interrupt)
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
    assert message in line
    assert os.listdir() == ["file"]  # noqa: PTH208


def test_the_split_can_be_chosen(tmp_path):
    path = entrance.export(tmp_path / "a.html", [2, 6, 5], [1, 5, 8, 2], 4, split=3)
    assert "uses the whole ID" in path.read_text("utf-8")
    pages = PdfReader(entrance.export(tmp_path / "a.pdf", split=3)).pages  # The first preset.
    assert any("uses the whole ID" in words(page) for page in pages)
    assert "uses the whole ID" in entrance.export(tmp_path / "b.html", split=3).read_text("utf-8")
    with pytest.raises(
        InputError, match=r"split: 9 is not allowed\. Use a whole number from 0 to 3"
    ):
        entrance.export(tmp_path / "c.html", split=9)


@pytest.mark.parametrize("name", MODULES)
def test_a_page_can_leave_out_the_source(name, tmp_path):
    assert "def " in MODULES[name].export(tmp_path / "a.html").read_text("utf-8")
    assert "def " not in MODULES[name].export(tmp_path / "b.html", code=False).read_text("utf-8")
    assert main(["export", name, "--no-code", "-o", str(tmp_path / "c.html")]) == 0
    assert (tmp_path / "c.html").read_bytes() == (tmp_path / "b.html").read_bytes()


def test_the_dark_poem_is_exported_only_when_given(tmp_path):
    assert "massacre" not in poem.export(tmp_path / "a.html").read_text("utf-8")
    assert "massacre" in poem.export(tmp_path / "b.html", *poem.parse(SAMPLES[-1][1])).read_text(
        "utf-8"
    )


def test_a_gif_is_written_frame_by_frame_and_each_frame_is_its_step():
    def figures():
        for step in steps:
            gc.collect()
            sizes.append(file.tell())
            alive = [reference for reference in made if reference() is not None]
            assert len(alive) <= 2
            figure = duo.draw(step)
            made.append(weakref.ref(figure))
            yield figure

    steps = duo.trace(*SMALL)
    file = io.BytesIO()
    sizes = []
    made = []
    slides.write_gif(file, figures(), [100] * len(steps))
    assert len(set(sizes)) == len(steps)
    for frame, step in zip(Iterator(Image.open(file)), steps, strict=True):
        drawn = Image.open(io.BytesIO(png(duo.draw(step)))).convert("RGB")
        assert ImageChops.difference(frame.convert("RGB"), drawn).convert("L").getextrema()[1] < 60
