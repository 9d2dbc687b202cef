"""Where the table and the feedback pages are written."""

from pathlib import Path

import pytest

from puzzlelib_classroom.homework import table
from puzzlelib_classroom.homework.folder import page_paths, write_pages, write_table
from puzzlelib_classroom.homework.hand_ins import Finder
from puzzlelib_classroom.homework.score import MarkedHandIn
from tests.classroom.homework.classes import rows_in, save, zipped
from tests.classroom.homework.values import marked_file, passed


def hand_ins_in_a_zip(names, tmp_path):
    save(tmp_path, {"class/k.zip": zipped(*((name, "") for name in names))})
    finder = Finder(tmp_path, [])
    finder.visit_folder(tmp_path / "class")
    return finder.hand_ins


def test_each_page_has_its_own_name_inside_the_folder(tmp_path):
    hand_ins = hand_ins_in_a_zip(["Ann?.py", "Ann*.py", "C:/a.py", "b./a.py"], tmp_path)
    paths = page_paths(Path("pages"), hand_ins).values()
    pages = {path.relative_to("pages/k.zip files").as_posix() for path in paths}
    assert pages == {"Ann%3f.py.html", "Ann%2a.py.html", "C%3a/a.py.html", "b%2e/a.py.html"}


def test_names_that_are_one_file_on_windows_get_pages_of_their_own(tmp_path):
    names = ["Con.py", "Duo.py", "aux/a.py", "duo.py", "icon.py"]
    everyone = [MarkedHandIn(one, [passed()]) for one in hand_ins_in_a_zip(names, tmp_path)]
    write_pages(tmp_path / "pages", "Uno Duo", everyone, force=False)
    pages = ["%43on.py", "Duo.py", "%61ux/a.py", "duo.py (2)", "icon.py"]
    for name, page in zip(names, pages, strict=True):
        path = tmp_path / f"pages/k.zip files/{page}.html"
        assert f"k.zip/{name}</h1>" in path.read_text("utf-8")


def test_a_page_that_cannot_be_written_does_not_stop_the_others(tmp_path):
    (tmp_path / "a.py.html").mkdir()
    everyone = [marked_file(name, passed()) for name in ("a.py", "я" * 200 + ".py", "z.py")]
    printed = write_pages(tmp_path, "Uno Duo", everyone, force=False)
    assert "100 out of 100" in (tmp_path / "z.py.html").read_text("utf-8")
    assert "a.py has no page." in printed


@pytest.mark.parametrize("saved_in", ["results/marks-1.csv", "temporary/marks.csv"])
def test_marks_that_cannot_be_written_are_saved_under_another_name(saved_in, tmp_path, monkeypatch):
    def replace(draft, path):  # Windows refuses to replace a file that Excel has open.
        if path == output or ("temporary" in saved_in and path.parent == output.parent):
            raise PermissionError(13, "Permission denied")
        return real(draft, path)

    real = Path.replace
    monkeypatch.setattr(Path, "replace", replace)
    save(tmp_path, {"results/marks.csv": "open", "temporary/other": ""})
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "temporary"))
    output = tmp_path / "results/marks.csv"
    marks = table.as_bytes([marked_file("a.py", passed())], ".csv")
    printed = write_table(output, marks, force=True)
    assert output.read_text() == "open"
    assert rows_in(tmp_path / saved_in)[0]["score"] == "100"
    assert f"Cannot write {output}" in printed
    assert f"Wrote {tmp_path / saved_in}" in printed
