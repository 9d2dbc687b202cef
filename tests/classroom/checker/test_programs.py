import os
import shutil
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from puzzlelib.cli import main
from puzzlelib_classroom.checker.program_runner import result_of_exit
from tests.classroom.checker.cells import all_end
from tests.classroom.checker.program_output import read

POEM = """
import sys
rows = [line.split() for line in sys.stdin]
words = {word for row in rows[6:] for word in row}
scores = [len(words & set(row)) for row in rows[2:6]]
print("scores", scores, file=sys.stderr)
for girl, score in reversed(list(zip(["Sayori", "Natsuki", "Yuri", "Monika"], scores))):
    if score == max(scores) > LEAST:
        print(girl, end=" \\r\\n")
"""


def check(capsys, name, *command):
    status = main(["check", name, "--", *map(str, command)])
    printed = capsys.readouterr()
    assert printed.err == ""  # No progress bar, for this is no terminal.
    return status, printed.out


@pytest.mark.slow
@pytest.mark.parametrize(
    ("flags", "status", "words"), [([], 0, "Passed"), (["-DHASTY"], 1, "first-digit-ties")]
)
def test_a_cpp_program(flags, status, words, need, tmp_path, capsys):
    source = Path(__file__).with_name("entrance.cpp")
    program = tmp_path / "my solution.exe"
    subprocess.run([need(shutil.which("g++"), "g++"), *flags, source, "-o", program], check=True)
    got, printed = check(capsys, "entrance", program)
    assert got == status
    assert words in printed


@pytest.mark.slow
@pytest.mark.parametrize(("least", "status", "words"), [(0, 0, "Passed"), (-1, 1, "everyone-at")])
def test_a_python_program(least, status, words, capsys):
    got, printed = check(capsys, "poem", sys.executable, "-Sc", POEM.replace("LEAST", str(least)))
    assert got == status
    assert words in printed


@pytest.mark.slow
@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("while True: pass", "It did not finish"),
        ("while True: print('x' * 99)", "Too much output"),
        ("x = []\nwhile True: x.append(bytearray(b'1') * 10**7)", "Too much memory"),
        ("def f(): f()\nf()", "It calls itself too many times"),
        ("while True: input()", "read past the end"),
        ("1 / 0", "ZeroDivisionError"),
        ("raise SystemExit(4)", "exit status 4"),
        ("pass", "It printed nothing"),
        ("print('Answer: 1')", "Wrong output format"),
        ("print(10)", "Wrong output format"),
        ("print(1", "It has a syntax error"),
        ("import time; time.sleep(999)", "It did not finish"),
    ],
)
def test_unruly_programs(code, words, capsys, monkeypatch):
    # Some machines take longer than the time limit to fill a gigabyte.
    monkeypatch.setattr("puzzlelib_classroom.checker.processes.MEMORY", 200_000_000)
    before = psutil.Process().children(recursive=True)
    status, printed = check(capsys, "entrance", sys.executable, "-Sc", code)
    assert status == 1
    assert words in printed
    assert set(psutil.Process().children(recursive=True)) <= set(before)


@pytest.mark.parametrize("end", ["terminate", "kill"])
def test_a_check_that_is_ended_takes_the_program_with_it(end, tmp_path):
    program = [sys.executable, "-Sc", "open('started', 'w')\nwhile True: pass"]
    command = [sys.executable, "-m", "puzzlelib", "check", "duo", "--", *program]
    checker = psutil.Popen(command, cwd=tmp_path)
    while checker.poll() is None and not (tmp_path / "started").exists():
        time.sleep(0.05)
    time.sleep(0.2)
    started = checker.children(recursive=True)
    getattr(checker, end)()
    status = checker.wait()
    assert all_end(started)
    if os.name != "nt":  # There, `terminate` is the same as `kill`.
        assert status == {"terminate": 130, "kill": -9}[end]


@pytest.mark.slow
def test_a_python_program_s_error_keeps_its_accents(capsys, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")  # Python uses this for a file on Windows.
    _, printed = check(capsys, "entrance", sys.executable, "-Sc", "raise ValueError('café')")
    assert "ValueError: café" in printed


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "label"),
    [
        (["check", "duo", "--", sys.executable, "-Sc", "print('R1X')"], b"Testing"),
        (["export", "poem", "-o", "out.pdf"], b"Drawing"),
        (["worksheet", "poem", "--students", "2", "-o", "."], b"Worksheets"),
    ],
)
def test_a_terminal_shows_progress(arguments, label, tmp_path):
    termios = pytest.importorskip("termios", reason="Python has no termios on Windows")
    ours, theirs = os.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    command = [sys.executable, "-m", "puzzlelib", *arguments]
    shown = b""
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=theirs, cwd=tmp_path):
        os.close(theirs)
        with suppress(OSError):
            while chunk := os.read(ours, 4096):
                shown += chunk
    os.close(ours)
    assert label in shown
    assert b" of " in shown


@pytest.mark.parametrize(
    "printed", ["Sayori Natsuki\n", "Natsuki\nSayori", "Sayori\r\r\nNatsuki\r\r\n"]
)
def test_winners_may_share_a_line_and_end_it_as_windows_does(printed):
    assert sorted(read("poem", printed, "1 1\n1\na\na\nb\nb\na").answer) == ["Natsuki", "Sayori"]


def test_a_code_is_one_line():
    assert read("entrance", "7 5\r\r\n", "[2,7] [5] 2").answer == [7, 5]
    assert read("entrance", "7\n5\n", "[2,7] [5] 2").detail == "It printed '7\\n5\\n'."


def test_a_prompt_is_explained_and_the_end_of_the_output_is_quoted():
    result = read("duo", "Please type the cards: " * 9 + "Cards:R1X R1O\n", "R1X\nR1O")
    assert result.fault == "wrong-format"
    assert "Cards:R1X R1O\\n'" in result.detail
    assert "counts as output" in result.detail
    assert "counts as output" not in read("duo", "no idea", "R1X\nR1O").detail


def test_each_way_to_fail_gets_its_own_fault(capsys):
    frames = "".join(f"\tat Main.f{n}(Main.java:{n})\n" for n in range(9))
    java = result_of_exit(
        1, f'Exception in thread "main" java.lang.NumberFormatException: R4S\n{frames}'
    )
    assert java.fault == "exception"
    assert "NumberFormatException" in java.detail
    for status in (0xC0000005, 0xC0000005 - 2**32):
        assert result_of_exit(status, "").fault == "crash"
        assert "access violation" in result_of_exit(status, "").detail
    assert result_of_exit(0xC00000FD, "").fault == "recursion"
    assert result_of_exit(1, "Error: Could not find or load main class Main").fault == "not-started"
    status, printed = check(capsys, "duo", sys.executable, "no_such_script.py")
    assert status == 1
    assert printed.startswith("It could not be started")
    assert "input" not in printed


@pytest.mark.parametrize(
    ("printed", "poem"),
    [("Line: Line: Natsuki\nSayori\n", "a"), ("Poem:Sayori Natsuki", "a"), ("Line: Line: ", "z")],
)
def test_a_poem_program_s_prompt_is_explained(printed, poem):
    assert "A prompt" in read("poem", printed, f"1 1\n1\na\na\nb\nb\n{poem}").detail
