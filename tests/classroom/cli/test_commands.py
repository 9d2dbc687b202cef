import ast
import os
import signal
import subprocess
import sys

import pytest

import start
from puzzlelib import __version__
from puzzlelib.cli import main
from puzzlelib_classroom.cli.lab import copy_notebooks
from puzzlelib_classroom.cli.options import parse_options
from tests.samples import CASES, ROOT, SAMPLES

COMMAND = [sys.executable, "-m", "puzzlelib"]


def puzzlelib(*arguments, text="", **more):
    return subprocess.run([*COMMAND, *arguments], input=text.encode(), capture_output=True, **more)


@pytest.mark.parametrize(("name", "text", "output"), CASES)
def test_solve_prints_exactly_the_contest_s_output(name, text, output, tmp_path, capsys):
    (tmp_path / "input.txt").write_text(text)
    assert main(["solve", name, str(tmp_path / "input.txt")]) == 0
    assert capsys.readouterr() == (output, "")


@pytest.mark.parametrize("extra", [[], ["-"]])
def test_solve_reads_standard_input_and_notes_the_contest_s_limits(extra):
    done = puzzlelib("solve", "duo", *extra, text="R4S\nR4X\n")
    assert (done.returncode, done.stdout.split()) == (0, [b"R4S", b"R4X"])
    assert b"outside the contest's limits" in done.stderr


@pytest.mark.parametrize(
    "arguments",
    [[], ["solve"], ["solve", "chess"], ["solve", "duo"], ["solve", "duo", "no-such-file"],
     ["solve", "duo", "."], ["check", "duo"], ["check", "--", "duo"], ["--", "check", "duo"], ["check", "duo", "--", "no-such-program"],
     ["export", "duo"], ["mark", "duo", "nowhere", "-o", "a.csv"],
     ["homework", "duo", "-o", "a.txt"], ["solve", "duo", "a", "b"]],
)  # fmt: skip
def test_bad_input_or_usage_is_status_2_with_no_traceback(arguments):
    done = puzzlelib(*arguments)
    assert (done.returncode, done.stdout) == (2, b"")
    assert done.stderr
    assert b"Traceback" not in done.stderr


def test_a_cp1252_console_survives():
    done = puzzlelib(
        "solve", "duo", text="月\nR4X", env=os.environ | {"PYTHONIOENCODING": "cp1252"}
    )
    assert done.returncode == 2
    assert b"'\\u6708' is not a card" in done.stderr


def test_a_closed_pipe_is_quiet():
    read, write = os.pipe()
    os.close(read)
    name, text, _ = SAMPLES[0]
    done = subprocess.run(
        [*COMMAND, "solve", name], input=text.encode(), stdout=write, stderr=subprocess.PIPE
    )
    os.close(write)
    assert (done.returncode, done.stderr) == (0, b"")


def test_solving_imports_nothing_heavy():
    script = (
        "import sys; from puzzlelib import duo, entrance, poem\n"
        f"for name, text, _ in {SAMPLES}: globals()[name].run(text)\n"
        "print({'matplotlib', 'ipywidgets', 'dataclasses', 'inspect'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script]).strip() == b"set()"


@pytest.mark.parametrize(
    ("words", "folder", "passed_on"),
    [
        ("", "puzzle-lessons", ""),
        ("--port 8890", "puzzle-lessons", "--port 8890"),
        ("class --port 8890", "class", "--port 8890"),
        ("--port 8890 class", "class", "--port 8890"),
        ("--no-browser class", "class", "--no-browser"),
        ("--debug class", "class", "--debug"),
    ],
)
def test_lab_tells_its_folder_from_jupyterlab_s_options(words, folder, passed_on):
    given = parse_options(["lab", *words.split()])
    assert (given.folder, given.passed_on) == (folder, passed_on.split())


def test_export_takes_its_file_before_or_after_the_output():
    for words in ("export duo in.txt -o out.gif", "export duo -o out.gif in.txt"):
        assert parse_options(words.split()).file == "in.txt"


def test_lab_never_overwrites_anyone_s_work(tmp_path):
    (tmp_path / "01_uno_duo.ipynb").write_text("mine")
    copy_notebooks(tmp_path)
    assert (tmp_path / "01_uno_duo.ipynb").read_text() == "mine"
    assert len(list(tmp_path.iterdir())) == 3


def test_the_solve_command_waits_for_no_slow_import():
    command = [sys.executable, "-X", "importtime", *COMMAND[1:], "solve", "duo"]
    done = subprocess.run(command, input=b"R4S\nR4X", capture_output=True, check=True)
    assert b"puzzlelib.cli" in done.stderr
    assert b"bs4" not in done.stderr
    assert b"IPython" not in done.stderr
    if sys.version_info < (3, 14):  # From 3.14, argparse imports it.
        assert b"dataclasses" not in done.stderr


def test_the_junior_division_needs_no_note():
    done = puzzlelib("solve", "duo", text="R4S\nR3X B1T B2T R1X B3X B1X Y4O")
    assert (done.stdout.split(), done.stderr) == ([b"R4S"], b"")


def test_start_names_why_set_up_failed():
    assert "python3-venv" in start.advice("ensurepip is not available")
    assert "shorter path" in start.advice(
        "HINT: this system does not have Windows Long Path support"
    )
    assert "connection" in start.advice("Retrying after connection broken by NewConnectionError")
    assert "connection" not in start.advice("No space left on device")


def test_start_meets_an_old_python_with_its_message():
    source = (ROOT / "start.py").read_text("utf-8")
    tree = ast.parse(source, feature_version=(3, 6))
    notes = [
        getattr(node, "annotation", None) or getattr(node, "returns", None)
        for node in ast.walk(tree)
    ]
    assert not [note for note in notes if isinstance(note, ast.Subscript | ast.BinOp)]
    script = f"import sys; sys.version_info = 3, 8; __file__ = 'start.py'\n{source}"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stderr.startswith("The lessons need Python 3.11 or newer")


def test_an_empty_file_gets_only_our_message(tmp_path):
    (tmp_path / "empty.txt").touch()
    command = [sys.executable, "-m", "puzzlelib", "solve", "duo", "empty.txt"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.stderr.startswith("puzzlelib: The input is empty")
    assert len(done.stderr.splitlines()) == 1


@pytest.mark.skipif(os.name == "nt", reason="Windows has no nohup")
def test_under_nohup_a_closed_terminal_stops_nothing():
    script = (
        "import os, signal; from puzzlelib_classroom.cli.commands import interrupt_when_terminated; "
        "interrupt_when_terminated(); os.kill(os.getpid(), signal.SIGHUP); print('still here')"
    )
    done = subprocess.run(["nohup", sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout == "still here\n"


@pytest.mark.parametrize(
    ("words", "status"), [("", 2), ("solve chess", 2), ("check duo", 2), ("mark --help", 0)]
)
def test_main_returns_a_status_for_bad_usage_and_for_help(words, status, capsys):
    assert main(words.split()) == status
    assert "usage:" in "".join(capsys.readouterr())


def test_the_version_is_the_changelog_s_first_heading(capsys):
    assert main(["--version"]) == 0
    assert capsys.readouterr().out == f"puzzlelib {__version__}\n"
    assert f"# Changelog\n\n## {__version__}\n" in (ROOT / "CHANGELOG.md").read_text("utf-8")


@pytest.mark.parametrize("name", ["a.html", "a.unknown"])
def test_main_leaves_the_caller_s_signal_handlers(name, tmp_path):
    def mine(*_):
        pass

    earlier = signal.signal(signal.SIGTERM, mine)
    try:
        before = [signal.getsignal(number) for number in signal.valid_signals()]
        main(["export", "duo", "-o", str(tmp_path / name)])
        assert [signal.getsignal(number) for number in signal.valid_signals()] == before
    finally:
        signal.signal(signal.SIGTERM, earlier)
