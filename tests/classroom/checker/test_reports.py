"""Reports, word for word."""

import html
import re
from tempfile import TemporaryFile

import pytest

from puzzlelib import duo, poem
from puzzlelib_classroom.checker.program_runner import result_of_exit, start_and_end
from puzzlelib_classroom.checker.report import Report
from puzzlelib_classroom.checker.results import RunResult
from puzzlelib_classroom.model.style import MESSAGE_COLOURS
from puzzlelib_classroom.puzzles import PUZZLES
from tests.classroom.checker.cells import cell
from tests.classroom.checker.program_output import read

TIE = poem.presets()["A repeated word counts once"]


def lines(name, result, input, **more):
    return str(Report(PUZZLES[name].task, result, input, **more)).splitlines()


def test_winners_are_lined_up_before_the_difference_is_marked():
    assert lines("poem", RunResult(["Natsuki", "Zoe", "Yuri"]), TIE)[6:9] == [
        "Expected: ['Natsuki', 'Sayori']",
        "Yours:    ['Natsuki', 'Zoe', 'Yuri']",
        "                      ^ first difference",
    ]


def test_a_program_s_report_is_in_the_contest_s_format():
    deal = duo.parse("R1X\nR1O")
    assert lines("duo", RunResult(["R1X"]), deal, is_program=True)[2:9] == [
        "It fails on this small input:",
        "    R1X",
        "    R1O",
        "",
        "Expected: R1X R1O",
        "Yours:    R1X (end)",
        "              ^ first difference",
    ]
    timeout = RunResult(fault="timeout", detail="Stopped.")
    assert lines("duo", timeout, deal, tested=2, is_program=True) == [
        "It did not finish.",
        "",
        "On this input:",
        "    R1X",
        "    R1O",
        "",
        "Expected: R1X R1O",
        "",
        "Stopped.",
        "It was right on 2 smaller inputs. Look for a loop that never ends, or a search that tries too many things.",
    ]
    blank = poem.presets()["No points, no winner"]
    assert "Expected: (nothing)" in lines("poem", RunResult(fault="exit"), blank, is_program=True)


def test_the_line_and_the_prints_are_in_both_forms_of_a_report():
    report = duo.check(cell("def my_solve(a, b):\n    print('<i>')\n    return a[5]"))
    assert str(report).splitlines()[8:] == [
        "IndexError: list index out of range",
        "Line 3, in my_solve: return a[5]",
        "On this input it printed:",
        "    <i>",
        "Follow your code on this input, up to the error.",
    ]
    shown = html.unescape(re.sub("<.*?>", "", report._repr_html_()))
    assert all(line.strip(" .") in shown for line in str(report).splitlines())


@pytest.mark.parametrize(
    ("verdict", "look"), [("passed", "good"), ("not-written", "note"), ("exit", "bad")]
)
def test_a_report_s_colour(verdict, look):
    report = Report(PUZZLES["duo"].task, RunResult(fault=verdict))
    assert MESSAGE_COLOURS[look] in report._repr_html_()


def test_long_output_keeps_its_start_and_its_end():
    with TemporaryFile() as file:
        file.write(b"\xef\xbb\xbffirst\xff" + b"x" * 500_000 + b"last")
        text = start_and_end(file)
    assert text.startswith("first\ufffd")
    assert text.endswith("last")
    assert len(text) < 250_000
    assert read("duo", text, "R1X\nR1O").detail == f"It ended with '{'x' * 86}last'."


@pytest.mark.slow
def test_a_python_program_s_own_line_is_found():
    said = "".join(
        f'  File "{file}", line {n}, in f\n    call{n}()\n'
        for n, file in enumerate(("a.py", "a.py", re.__file__), 1)
    )
    result = result_of_exit(1, f"Traceback:\n{said}KeyError: 1\n")
    assert (result.fault, result.place) == ("exception", (2, "f", "call2()"))
    assert result.detail.endswith("KeyError: 1")
    assert result_of_exit(1, "").fault == "exit"
    assert result_of_exit(139, "x").fault == "crash"
