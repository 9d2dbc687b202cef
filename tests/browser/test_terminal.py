"""The command that "The contest" gives, typed into JupyterLab's own terminal."""

import os
import re

import pytest
from playwright.sync_api import expect

from tests.browser.driver import jupyterlab
from tests.classroom.homework.classes import RIGHT
from tests.samples import ROOT

pytestmark = pytest.mark.slow
PROGRAM = f"{RIGHT}\nprint(*my_solve(input().split(), input().split()))\n"


@pytest.mark.skipif(os.name == "nt", reason="Windows has no login shell")
def test_the_contest_s_command_works_though_a_login_shell_resets_path(page, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", os.defpath)
    monkeypatch.setenv("SHELL", "/bin/bash")
    monkeypatch.setenv("HOME", str(tmp_path))
    (tmp_path / ".profile").write_text(f"PATH={os.defpath}\n")
    lesson = (ROOT / "notebooks/01_uno_duo.ipynb").read_text("utf-8")
    (typed,) = re.findall(r"`(puzzlelib check .*?)`", lesson)
    with jupyterlab(tmp_path) as lab:
        (lab.folder / "mine.py").write_text(PROGRAM)
        # Without this setting, the terminal's text is only painted on a canvas.
        settings = tmp_path / "JUPYTERLAB_SETTINGS_DIR/@jupyterlab/terminal-extension"
        settings.mkdir()
        (settings / "plugin.jupyterlab-settings").write_text('{"screenReaderMode": true}')
        lab.open(page, lab.write(""), run=False)
        page.locator(".lm-MenuBar").get_by_text("File", exact=True).click()
        for name in ("New", "Terminal"):
            page.locator(".lm-Menu").get_by_text(name, exact=True).click()
        terminal = page.locator(".jp-Terminal .xterm-accessibility-tree")
        expect(terminal).to_contain_text(re.compile("[$#]"))
        page.keyboard.type(f"{typed}; echo status $?\n")
        expect(terminal).to_contain_text(re.compile(r"status \d"), timeout=120_000)
        expect(terminal).to_contain_text("Your program gave the right answer", timeout=1000)
