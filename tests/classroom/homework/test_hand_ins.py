"""No student goes missing."""

from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from puzzlelib.cli import main
from puzzlelib_classroom.homework import hand_ins
from tests.classroom.homework.classes import (
    CHECK,
    IMPORT,
    RIGHT,
    TIE,
    marked,
    notebook,
    rows_in,
    save,
    verdicts,
    zipped,
    zipped_without_flag,
)


def found(folder):
    with TemporaryDirectory() as unpacked:
        finder = hand_ins.Finder(Path(unpacked), [])
        finder.visit_folder(folder)
    return {one.name: one.problem for one in finder.hand_ins}, dict(finder.skipped)


def test_every_file_is_a_hand_in_or_is_named(tmp_path):
    names = "a.IPYNB b.ipynb.json c.ipynb.txt __d__/d.py .e.py f/essay.pdf .git/x.py env/pyvenv.cfg"
    litter = ".ipynb_checkpoints/a.ipynb __MACOSX/._a.ipynb ._a.ipynb .DS_Store"
    save(tmp_path, dict.fromkeys(f"{names} {litter}".split(), ""))
    (tmp_path / "g").mkdir()
    hand_ins, skipped = found(tmp_path)
    assert set(hand_ins) == {"a.IPYNB", "b.ipynb.json", "c.ipynb.txt", "__d__/d.py", ".e.py"}
    assert set(skipped) == {"f/essay.pdf", ".git", "env", "g"}


@pytest.mark.filterwarnings("ignore:Duplicate name")
def test_a_zip_that_cannot_be_used_gets_a_row(tmp_path, monkeypatch):
    monkeypatch.setattr("puzzlelib_classroom.homework.hand_ins.MOST_UNPACKED", 1_000_000)
    deep = zipped(("a.py", ""))
    for _ in range(3):
        deep = zipped(("z.zip", deep))
    zips = {
        "big.zip": zipped(("a.py", "#" * 1_000_001)),
        "cut.zip": zipped(("a.py", RIGHT))[:50],
        "deep.zip": deep,
        "twice.zip": zipped(("a.py", "1"), ("a.py", "2")),
        "up.zip": zipped(("../../a.py", ""), ("b\\c.py", ""), ("d\\", "")),
    }
    save(tmp_path, zips)
    hand_ins, _ = found(tmp_path)
    assert "limit of 1 MB" in hand_ins["big.zip"]
    assert "damaged" in hand_ins["cut.zip"]
    assert "inside 3 other zips" in hand_ins["deep.zip/z.zip/z.zip/z.zip"]
    assert "two files with one name" in hand_ins["twice.zip"]
    assert (hand_ins["up.zip/a.py"], hand_ins["up.zip/b/c.py"]) == ("", "")
    assert not (tmp_path / "a.py").exists()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_notebook_is_found_whatever_its_name(encoding, tmp_path):
    colab = '{\n  "nbformat": 4, "metadata": {}, "cells": []}'
    files = {"Olu": notebook("é" * 99), "a.py": notebook(), "b.pdf": colab, "data.json": '{"a": 1}'}
    save(tmp_path, {name: text.encode(encoding) for name, text in files.items()})
    finder = hand_ins.Finder(tmp_path, [])
    finder.visit_folder(tmp_path)
    kinds = {one.name: one.kind for one in finder.hand_ins}
    assert kinds == dict.fromkeys(["Olu", "a.py", "b.pdf"], "notebook")


def test_an_archive_that_is_not_a_zip_gets_a_row(tmp_path, capsys):
    rows = marked(tmp_path, {"b.rar": "x", "c.tar.gz": "x", "d.7z": "x", "e.pdf": "x"})
    assert verdicts(rows) == dict.fromkeys(["b.rar", "c.tar.gz", "d.7z"], "unreadable")
    assert "3 for you to look at, and 1 skipped.\n" in capsys.readouterr().out


def test_a_folder_of_pages_hides_no_hand_in(tmp_path):
    save(tmp_path, {"ida/a.py": RIGHT, "ida/b.docx": ""})
    finder = hand_ins.Finder(tmp_path, outputs=[tmp_path / "ida"])
    finder.visit_folder(tmp_path)
    assert [one.name for one in finder.hand_ins] == ["ida/a.py"]
    assert finder.skipped == {"ida/b.docx": "it is not a notebook, a .py file or a zip"}


def test_names_in_zips_come_out_as_they_were_typed(tmp_path):
    long = "Я" * 300 + "/" + "я" * 300 + ".py"
    zips = {
        "finder.zip": zipped_without_flag({"Zoe\u0308/a.py": "", long: ""}),
        "dos.zip": zipped_without_flag({"Zoë Müller.py": ""}, "cp437"),
        "flag.zip": zipped(("山田　花子.py", ""), ("A.py", ""), ("a.py", "")),
    }
    save(tmp_path, zips)
    names = ["finder.zip/Zoë/a.py", f"finder.zip/{long}", "dos.zip/Zoë Müller.py"]
    names += ["flag.zip/山田　花子.py", "flag.zip/A.py", "flag.zip/a.py"]
    assert found(tmp_path) == (dict.fromkeys(names, ""), {})


def test_a_class_s_zip_with_students_zips_inside(tmp_path, capsys):
    inner = zipped(("work/b.py", TIE), ("work/notes.docx", ""))
    save(tmp_path, {"class.zip": zipped(("a.py", RIGHT), ("b.zip", inner))})
    output, pages = str(tmp_path / "m.csv"), str(tmp_path / "pages")
    assert (
        main(["mark", "duo", str(tmp_path / "class.zip"), "-o", output, "--feedback", pages]) == 0
    )
    scores = [(row["file"], row["score"]) for row in rows_in(output)]
    assert scores == [("a.py", "100"), ("b.zip/work/b.py", "85")]
    assert "Skipped:\n  b.zip/work/notes.docx: it is not a notebook" in capsys.readouterr().out
    assert (tmp_path / "pages/b.zip files/work/b.py.html").exists()


def test_an_unreadable_folder_gets_a_row(tmp_path, monkeypatch):
    def iterdir(path):  # An administrator can read any real folder.
        if path.name == "locked":
            raise PermissionError(13, "Permission denied")
        return real(path)

    real = Path.iterdir
    monkeypatch.setattr(Path, "iterdir", iterdir)
    row = marked(tmp_path, {"locked/a.py": RIGHT})["locked"]
    assert (row["verdict"], row["why"], row["score"]) == ("unreadable", "Permission denied.", "")


def test_a_hand_in_past_the_limit_is_called_too_large(tmp_path, monkeypatch):
    monkeypatch.setattr(hand_ins, "MOST_BYTES", 1_000_000)
    monkeypatch.setattr(hand_ins, "MOST_UNPACKED", 3_000_000)
    code = "#" * 1_000_001
    files = {"a.ipynb": notebook(code), "b.py": code}
    zips = {"c.zip": zipped(*files.items()), "d.zip": zipped(("a.py", code * 3))}
    rows = marked(tmp_path, files | zips)
    assert {(row["verdict"], row["score"]) for row in rows.values()} == {("unreadable", "")}
    too_large = "It is too large: it has 2 MB, and the limit is 1 MB."
    for_notebook = f"{too_large} Open it, choose Edit > Clear Outputs of All Cells, and save it."
    for_script = f"{too_large} Remove everything from it that is not the solution."
    assert {file: row["why"] for file, row in rows.items()} == {
        "a.ipynb": for_notebook,
        "b.py": for_script,
        "c.zip/a.ipynb": for_notebook,
        "c.zip/b.py": for_script,
        "d.zip": "It is too large: it unpacks to over the limit of 3 MB. Unpack it yourself.",
    }


def test_a_hand_in_at_the_limit_is_read_whole(tmp_path, monkeypatch):
    monkeypatch.setattr(hand_ins, "MOST_BYTES", 1_000_000)
    source = RIGHT.ljust(1_000_000)
    save(tmp_path, {"fits.py": source})
    cells, _ = hand_ins.read_cells(hand_ins.HandIn("fits.py", tmp_path / "fits.py", "script"))
    assert cells == {"fits.py": hand_ins.Cell(source)}


@pytest.mark.slow
def test_modules_and_data_beside_a_hand_in(tmp_path, capsys):
    helpers, solve = RIGHT.rsplit("\n\n", 1)
    late = solve.replace("    one =", "    from more import build\n    one =")
    rows = marked(
        tmp_path,
        {
            "a/a.ipynb": [IMPORT, "from cards import *", solve + CHECK],
            "a/cards.py": helpers,
            "b/b.py": late,
            "b/more.py": helpers,
            "c/c.ipynb": [
                IMPORT,
                "N = int(open('n.txt').read())",
                RIGHT.replace("== 2", "== N") + CHECK,
            ],
            "c/n.txt": "2",
            "copy.py": TIE,
            "uses_copy.py": "import copy\n" + RIGHT.replace("list(hand)", "copy.copy(hand)"),
            "lends.py": RIGHT,
            "borrows.py": "from lends import my_solve",
        },
    )
    right = "a/a.ipynb b/b.py c/c.ipynb uses_copy.py lends.py"
    others = {"copy.py": "wrong-answer", "borrows.py": "not-marked"}
    assert verdicts(rows) == dict.fromkeys(right.split(), "passed") | others
    assert "  a/cards.py: a/a.ipynb uses it.\n" in capsys.readouterr().out
    assert not list(tmp_path.rglob("__pycache__"))


@pytest.mark.parametrize(
    ("encoding", "word"), [("cp1251", "привет"), ("shift_jis", "こんにちは"), ("utf-8", "café")]
)
def test_a_script_may_name_its_encoding(encoding, word):
    text = f"#!/usr/bin/python\n# -*- coding: {encoding} -*-\nword = '{word}'\n"
    assert hand_ins.source_text(text.encode(encoding)) == text


def test_a_name_on_disk_has_no_control_character_for_windows_forbids_them():
    assert hand_ins.portable_path("a\tb/c\n.py").as_posix() == "a%09b/c%0a.py"
