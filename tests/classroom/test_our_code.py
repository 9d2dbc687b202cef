"""Whatever asks "is this our code?" must get the answer for both packages."""

import subprocess
import sys
from zipfile import ZipFile

import pytest

from puzzlelib import __version__, duo
from puzzlelib_classroom.checker.processes import python_command
from puzzlelib_classroom.duo.exercises import mistakes
from puzzlelib_classroom.site.wheels import write_puzzlelib
from tests.classroom.checker.cells import cell
from tests.classroom.homework.classes import marked, verdicts
from tests.samples import ROOT

# A function of each package that solves Uno Duo, and what the student imports to get it.
SOLVERS = {
    "library": "from puzzlelib.duo.plain import solve as theirs",
    "classroom": "from puzzlelib_classroom.duo.exercises.mistakes import one_pass as theirs",
}
CALLS = {"library": "theirs(face_up, hand)", "classroom": "theirs(face_up[0], hand)"}
each_package = pytest.mark.parametrize("package", SOLVERS)


def calling(package):
    return f"{SOLVERS[package]}\ndef my_solve(face_up, hand):\n    return {CALLS[package]}\n"


@each_package
def test_a_function_or_a_program_that_calls_ours_gets_calls_solver(package, tmp_path):
    reading = "face_up = input().split()\nhand = input().split()"
    program = f"{SOLVERS[package]}\n{reading}\nprint(*{CALLS[package]})"
    rows = marked(tmp_path, {"a.py": calling(package), "b.py": program})
    assert verdicts(rows) == {"a.py": "calls-solver", "b.py": "calls-solver"}


@pytest.mark.parametrize("file", ["puzzlelib/poem/words.py", "puzzlelib_classroom/files.py"])
def test_confined_code_can_read_our_files_but_nothing_beside_them(file, tmp_path):
    (tmp_path / "home").mkdir()
    *python, script = python_command("puzzlelib_classroom.checker.solver_guard", confined=True)

    def error_of(action):
        command = [*python, script.replace("main()", action)]
        return subprocess.run(command, cwd=tmp_path / "home", capture_output=True).stderr

    assert error_of(f"open({str(ROOT / file)!r}, 'rb').read()") == b""
    assert b"PermissionError" in error_of(f"open({str(ROOT / 'README.md')!r}).read()")


def test_a_process_gets_both_packages_even_if_neither_is_installed(tmp_path):
    python, *rest = python_command("puzzlelib_classroom.checker.solver_guard", confined=False)
    (tmp_path / "a.py").write_text("from puzzlelib import duo; print(duo.run('R1X\\nR2X'))")
    printed = subprocess.check_output([python, "-ES", *rest, "a.py"], cwd=tmp_path)
    assert printed.split() == [b"R1X", b"R2X"]


@each_package
def test_watch_does_not_step_into_our_functions(package):
    watch = duo.watch(cell(calling(package)), ["R1X", "B4T"], ["R2X"])
    assert watch.answer == ["R1X", "R2X"]
    assert {step.scene.function for step in watch.steps} == {"my_solve"}


@pytest.mark.parametrize("function", [duo.plain.solve, mistakes.longest_chain])
def test_watch_shows_a_function_of_ours_without_annotations(function):
    source = duo.watch(function, ["R1X", "B4T"], ["R2X"]).steps[0].source
    assert f"def {function.__name__}(face_up, hand):" in source


def test_a_worker_loads_no_widgets():
    refuse = "import sys\nassert not {'ipywidgets', 'IPython'} & set(sys.modules)\n"
    body = "".join(f"    {line}\n" for line in refuse.splitlines())
    source = f"from puzzlelib import duo\ndef my_solve(a, b):\n{body}    return duo.solve(a, b)"
    assert duo.check(cell(source)).passed


def test_the_site_s_wheel_holds_both_packages(tmp_path):
    write_puzzlelib(tmp_path)
    with ZipFile(tmp_path / f"puzzlelib_lessons-{__version__}-py3-none-any.whl") as wheel:
        wheel.extractall(tmp_path / "site")
    script = (
        "from puzzlelib import duo; print(duo.explore().answer, duo.explore.__code__.co_filename)"
    )
    command = [sys.executable, "-c", script]
    printed = subprocess.check_output(command, cwd=tmp_path / "site", text=True)
    assert printed.startswith("['R4S', 'R4X'")
    assert str(tmp_path / "site") in printed
    for package in ("puzzlelib", "puzzlelib_classroom"):
        for file in (ROOT / package).rglob("*.py"):
            assert (tmp_path / "site" / file.relative_to(ROOT)).exists()
