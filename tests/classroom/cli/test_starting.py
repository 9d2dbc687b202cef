"""Starting JupyterLab, by `start.py` or by `puzzlelib lab`."""

import os
import re
import shlex
import subprocess
import sys
import time

import pytest

import start
from puzzlelib_classroom.cli import lab
from puzzlelib_classroom.cli.lab import command_line
from puzzlelib_classroom.cli.options import parse_options
from tests.samples import ROOT

# No semicolon: on Windows it separates the browsers in this variable.
BROWSER = "import sys\nopen(sys.argv[1], 'w').write(sys.argv[2] + ' ')"


@pytest.fixture
def started(monkeypatch, tmp_path):
    """Gives the words after `python -m` that start.py would run."""

    def run(*options):
        monkeypatch.chdir(tmp_path)
        monkeypatch.setenv("PYTHONPATH", "")
        monkeypatch.setattr(start, "environment", lambda _: sys.executable)
        monkeypatch.setattr(start.os, "execv", lambda _, command: sys.exit(command))
        monkeypatch.setattr(start.subprocess, "call", sys.exit)
        monkeypatch.setattr(start.signal, "signal", lambda *_: None)  # Later tests need Ctrl+C.
        with pytest.raises(SystemExit) as ended:
            start.main(*options)
        return ended.value.code[2:]

    return run


def test_notebooks_import_the_package_with_no_pth_file(started, tmp_path):
    assert started() == ["puzzlelib", "lab", "notebooks"]
    command = [sys.executable, "-S", "-c", "import puzzlelib.duo"]  # -S skips every .pth file.
    subprocess.run(command, cwd=ROOT / "notebooks", check=True)


def test_a_command_runs_in_the_user_s_own_folder(started, tmp_path):
    assert started("site", "-o", "out") == ["puzzlelib", "site", "-o", "out"]
    assert tmp_path.samefile(".")
    assert started("sit") == ["puzzlelib", "sit"]  # It then lists the commands.


def test_only_all_runs_the_slow_tests(started):
    assert started("test", "-q")[-3:] == ["-m", "not slow", "-q"]
    assert started("test", "--all", "-q")[-2:] == ["--dist=loadfile", "-q"]


def test_set_up_needs_no_compiler(monkeypatch, tmp_path):
    steps = []
    monkeypatch.setattr(start, "VENV", tmp_path)
    monkeypatch.setattr(start, "HAS_PROJECT", "raise SystemExit(1)")
    monkeypatch.setattr(start, "set_up", lambda *command: steps.append(command))
    start.environment("site")
    assert steps[-1][2:] == ("pip", "install", "--only-binary", ":all:", "-e", ".[site]")


@pytest.mark.parametrize(
    ("output", "words"),
    [
        ("ERROR: No matching distribution found for pyyaml>=5.3", "Python 3.14"),
        ("ERROR: ResolutionImpossible: for help visit", "Python 3.14"),
        ("error: resolution-too-deep", "Python 3.14"),
        ("NewConnectionError\nERROR: No matching distribution found for hatchling", "internet"),
    ],
)
def test_a_missing_wheel_is_told_from_a_missing_connection(output, words):
    assert words in start.advice(output)


def test_a_printed_command_can_be_copied_into_a_terminal():
    name = "Ma classe/café $HOME"
    command = command_line(sys.executable, "-c", "import sys; print(ascii(sys.argv[1]))", name)
    assert subprocess.check_output(command, shell=True, text=True).strip() == ascii(name)


@pytest.mark.slow
def test_a_student_gets_the_homework_with_no_lesson_beside_it(started, tmp_path):
    given = parse_options(started("--homework", "--no-browser")[1:])
    assert (given.folder, given.homework, given.passed_on) == ("homework", True, ["--no-browser"])
    assert parse_options(["lab", "--homework"]).folder == "puzzle-homework"
    lab.copy_notebooks(tmp_path, homework=True)
    texts = [path.read_text("utf-8") for path in tmp_path.iterdir()]
    assert [("my_solve" in text, "A solution" in text) for text in texts] == [(True, False)] * 3


@pytest.mark.parametrize(("found", "warned"), [("7.7.1", True), ("8.1.9", False)])
def test_lab_says_to_upgrade_ipywidgets_7(found, warned, monkeypatch, capsys):
    monkeypatch.setattr(lab, "version", lambda _: found)
    lab.warn_of_old_widgets()
    assert ("pip install --upgrade ipywidgets" in capsys.readouterr().err) == warned


def test_lab_prints_its_token_and_keeps_it_out_of_the_process_list(tmp_path):
    given = tmp_path / "given"
    browser = shlex.join([sys.executable, "-c", BROWSER, str(given)]) + " %s"
    places = {"JUPYTER_CONFIG_DIR": str(tmp_path), "JUPYTER_RUNTIME_DIR": str(tmp_path)}
    environment = os.environ | places | {"BROWSER": browser}
    command = [sys.executable, "-m", "puzzlelib", "lab", tmp_path / "lessons"]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as server:
        try:
            printed = "".join(server.stdout.readline() for _ in range(3))
            for _ in range(300):
                if not (given.exists() and given.read_text()):
                    time.sleep(0.1)
        finally:
            server.kill()
    (token,) = re.findall(
        r"copy this address into it:\s+http://127.0.0.1:\d+/lab\?token=(\w+)", printed
    )
    assert given.read_text().startswith("file:")
    assert token not in given.read_text()
