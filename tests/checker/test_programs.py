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


@pytest.mark.parametrize(
    ("flags", "status", "words"), [([], 0, "Passed"), (["-DHASTY"], 1, "first-digit-ties")]
)
def test_a_cpp_program(flags, status, words, need, tmp_path, capsys):
    source, program = Path(__file__).with_name("entrance.cpp"), tmp_path / "my solution.exe"
    subprocess.run([need(shutil.which("g++"), "g++"), *flags, source, "-o", program], check=True)
    got, printed = check(capsys, "entrance", program)
    assert got == status and words in printed


@pytest.mark.parametrize(("least", "status", "words"), [(0, 0, "Passed"), (-1, 1, "everyone-at")])
def test_a_python_program(least, status, words, capsys):
    got, printed = check(capsys, "poem", sys.executable, "-Sc", POEM.replace("LEAST", str(least)))
    assert got == status and words in printed


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("while True: pass", "It did not finish"),
        ("while True: print('x' * 99)", "Too much output"),
        ("x = []\nwhile True: x.append(bytearray(b'1') * 10**7)", "Too much memory"),
        ("def f(): f()\nf()", "Recursion too deep"),
        ("while True: input()", "read past the end"),
        ("1 / 0", "ZeroDivisionError"),
        ("raise SystemExit(4)", "exit status 4"),
        ("pass", "It printed nothing"),
        ("print('Answer: 1')", "Wrong output format"),
        ("print(10)", "Wrong output format"),
    ],
)
def test_unruly_programs(code, words, capsys):
    before = psutil.Process().children(recursive=True)
    status, printed = check(capsys, "entrance", sys.executable, "-Sc", code)
    assert status == 1 and words in printed
    assert set(psutil.Process().children(recursive=True)) <= set(before)


@pytest.mark.skipif(os.name == "nt", reason="Windows gives a terminated process no say")
def test_a_terminated_check_takes_the_program_with_it():
    program = [sys.executable, "-Sc", "while True: pass"]
    checker = psutil.Popen([sys.executable, "-m", "puzzlelib", "check", "duo", "--", *program])
    while not (started := checker.children()):
        time.sleep(0.05)
    time.sleep(0.2)
    checker.terminate()
    assert checker.wait() == 130 and not started[0].is_running()


@pytest.mark.parametrize(
    ("arguments", "label"),
    [
        (["check", "duo", "--", sys.executable, "-Sc", "print('R1X')"], b"Testing"),
        (["export", "poem", "-o", "out.pdf"], b"Drawing"),
        (["worksheet", "poem", "--students", "2", "-o", "."], b"Worksheets"),
    ],
)
def test_a_terminal_shows_progress(arguments, label, tmp_path):
    termios = pytest.importorskip("termios", reason="Windows has no pseudo-terminals")
    ours, theirs = os.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    command, shown = [sys.executable, "-m", "puzzlelib", *arguments], b""
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=theirs, cwd=tmp_path):
        os.close(theirs)
        with suppress(OSError):
            while chunk := os.read(ours, 4096):
                shown += chunk
    os.close(ours)
    assert label in shown and b"%|" in shown
