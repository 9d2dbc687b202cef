"""What `puzzlelib site` writes and refuses. tests/browser/test_site.py uses the site."""

import json
import re
import shutil
import subprocess
import sys
from importlib.util import find_spec
from urllib.request import ProxyHandler, build_opener
from zipfile import ZipFile

import nbformat
import pytest
from nbformat.v4 import new_notebook

from puzzlelib.cli import main
from puzzlelib_classroom.site import builder, wheels
from tests.classroom.homework.lessons import code, edited, text


@pytest.fixture(autouse=True)
def tools(need):
    need(find_spec("jupyterlite_pyodide_kernel"), "the `site` extra")


def refusal(capsys, *words):
    assert main(["site", "-o", *map(str, words)]) == 2
    return capsys.readouterr().err


@pytest.mark.slow
def test_homework_replaces_the_lessons_and_holds_all_its_wheels(tmp_path, capsys):
    for name in ("jupyter-lite.json", "files/01_uno_duo.ipynb", "CNAME"):  # An earlier site.
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("old")
    assert "add --force" in refusal(capsys, tmp_path, "--homework")
    assert main(["site", "-o", str(tmp_path), "--homework", "--force"]) == 0
    printed = capsys.readouterr().out
    assert str(tmp_path / "preview.py") in printed
    assert "To publish it" in printed
    assert (tmp_path / "CNAME").read_text() == "old"

    notebooks = sorted((tmp_path / "files").iterdir())
    assert [path.stem[:-7] for path in notebooks] == [
        "duo_homework",
        "entrance_homework",
        "poem_homework",
    ]
    for path in notebooks:
        assert "A solution" not in path.read_text("utf-8")
        assert "File > Download" in path.read_text("utf-8")
        assert f"path={path.name}" in (tmp_path / "index.html").read_text("utf-8")

    config = (tmp_path / "jupyter-lite.json").read_text("utf-8")
    (kernel,) = json.loads(config)["jupyter-config-data"]["litePluginSettings"].values()
    assert kernel["disablePyPIFallback"]
    assert "pyodideUrl" not in kernel  # So it comes from its usual address.
    assert str(tmp_path) not in config
    held = sorted((tmp_path / "wheels").iterdir())
    assert [url.split("/")[-1] for url in kernel["loadPyodideOptions"]["packages"]] == [
        wheel.name for wheel in held
    ]
    for wheel in held:
        with ZipFile(wheel) as archive:
            assert [name for name in archive.namelist() if name.endswith((".so", ".ipynb"))] == []


def test_a_folder_of_other_files_is_never_written_into(tmp_path, capsys):
    (tmp_path / "index.html").write_text("mine")
    assert "Choose a new or empty folder" in refusal(capsys, tmp_path, "--force")
    assert (tmp_path / "index.html").read_text() == "mine"


def test_a_wrong_pyodide_is_refused(tmp_path, capsys):
    assert "has no pyodide.mjs. Run: npm install pyodide@" in refusal(
        capsys, tmp_path / "a", "--pyodide", tmp_path
    )
    for name in ("pyodide.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"):
        (tmp_path / name).write_text('{"info": {"python": "3.12.7"}}')
    assert "has Python 3.12.7, and the site needs 3.14" in refusal(
        capsys, tmp_path / "a", "--pyodide", tmp_path
    )


def test_missing_tools_and_a_failed_download_name_the_fix(tmp_path, capsys, monkeypatch):
    failed = subprocess.CompletedProcess([], 1, "", "No route to host")
    monkeypatch.setattr(wheels.subprocess, "run", lambda *_, **__: failed)
    assert "Check the internet connection" in refusal(capsys, tmp_path)
    assert list(tmp_path.iterdir()) == []
    monkeypatch.setattr(builder, "find_spec", lambda _: None)
    assert "python start.py site" in refusal(capsys, tmp_path)


def test_a_cloudpickle_that_fails_in_the_site_is_refused(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(builder.metadata, "version", lambda _: "3.1.1")
    assert "too old" in refusal(capsys, tmp_path)


def test_a_lesson_inside_the_site_s_folder_is_not_replaced(tmp_path, capsys):
    (tmp_path / "jupyter-lite.json").write_text("old")
    (tmp_path / "files").mkdir()
    path = edited(tmp_path / "files/my.ipynb")
    assert "Move it elsewhere" in refusal(capsys, tmp_path, path, "--force")


@pytest.mark.slow
def test_the_site_holds_only_the_notebooks_that_are_named(tmp_path):
    mine = new_notebook(cells=[code("# No heading"), text("Hello\n\n## <b> & *I*\n\nUse `x`.")])
    nbformat.write(mine, tmp_path / "50% #1.ipynb")
    nbformat.write(new_notebook(), tmp_path / "empty.ipynb")
    lessons = ["duo", tmp_path / "50% #1.ipynb", tmp_path / "empty.ipynb"]
    assert main(["site", *map(str, lessons), "-o", str(tmp_path / "site")]) == 0
    files = sorted(tmp_path.glob("site/files/*"))
    assert [path.stem[:-7] for path in files] == ["01_uno_duo", "50_ _1", "empty"]
    for path in files:
        nbformat.validate(nbformat.read(path, 4))
    page = (tmp_path / "site/index.html").read_text("utf-8")
    assert "<h2>Uno Duo</h2><p>You will program a card game. Level: medium." in page
    assert "<h2>&lt;b&gt; &amp; I</h2><p>Use <code>x</code>.</p>" in page
    assert "<h2>empty</h2>" in page


def test_two_notebooks_with_one_name_and_one_heading_have_different_cards(tmp_path):
    notebooks = [("duo", new_notebook(cells=[text("# Uno Duo"), code(line)])) for line in "ab"]
    links = builder.write_notebooks(tmp_path / "files", notebooks)
    first, second = [re.sub("<.*?>", "", link, flags=re.DOTALL) for link in links]
    assert first != second


def test_the_preview_gives_scripts_their_type_whatever_the_system_says(tmp_path):
    shutil.copy(builder.HERE / "preview.py", tmp_path)
    (tmp_path / "a.js").write_text("1")
    as_on_windows = (
        "import mimetypes, runpy, sys; mimetypes.add_type('text/plain', '.js'); "
        "runpy.run_path(sys.argv[1], run_name='__main__')"
    )
    command = [sys.executable, "-S", "-c", as_on_windows, tmp_path / "preview.py"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = server.stdout.readline().split()[1]
            with build_opener(ProxyHandler({})).open(f"{address}/a.js") as reply:
                assert reply.headers["Content-Type"] == "text/javascript"
        finally:
            server.kill()
