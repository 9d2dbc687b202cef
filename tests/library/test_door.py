"""The library works alone, and its door gives the classroom's names as if they were its own."""

import os
import pkgutil
import shutil
import subprocess
import sys
from importlib import import_module
from importlib.util import find_spec

import pytest

import puzzlelib
from tests.kernels import run_cells
from tests.samples import ROOT, SAMPLES

WITH_A_DOOR = ["cli", "duo", "entrance", "lesson", "poem"]
EVERY_MODULE = [one.name for one in pkgutil.walk_packages(puzzlelib.__path__, "puzzlelib.")]
EVERY_MODULE.remove("puzzlelib.__main__")  # It runs the command.


def printed_by(script, *flags, **more):
    command = [sys.executable, *flags, "-c", script]
    return subprocess.check_output(command, text=True, **more).strip()


def test_a_copy_of_the_folder_alone_solves_all_three_puzzles(tmp_path):
    shutil.copytree(ROOT / "puzzlelib", tmp_path / "puzzlelib")
    script = f"""
import importlib.util, {", ".join(EVERY_MODULE)}
assert not importlib.util.find_spec("puzzlelib_classroom") and not importlib.util.find_spec("pytest")
print([getattr(puzzlelib, name).run(text) for name, text, _ in {SAMPLES!a}])
"""
    # -E and -S leave out PYTHONPATH and every installed package.
    assert printed_by(script, "-ES", cwd=tmp_path) == str([output for _, _, output in SAMPLES])
    assert {name for name, _, _ in SAMPLES} == {"duo", "entrance", "poem"}


def test_a_copy_of_the_folder_alone_works_in_a_notebook(tmp_path):
    shutil.copytree(ROOT / "puzzlelib", tmp_path / "puzzlelib")
    hide = "import sys; sys.modules['puzzlelib_classroom'] = None"
    cells = run_cells([hide, "from puzzlelib import duo", "duo.solve(['R1X'], ['R2X'])"], tmp_path)
    assert cells[1].outputs == []
    assert [output.data["text/plain"] for output in cells[2].outputs] == ["['R1X', 'R2X']"]


def test_the_door_stays_shut_until_one_of_its_names_is_used():
    script = """
import sys
from puzzlelib import cli, duo, entrance, lesson, poem
from puzzlelib.duo import plain
dir(duo), hasattr(duo, "explor"), lesson.count, duo.solve(["R1X"], ["R2X"])
print("puzzlelib_classroom" in sys.modules)
duo.explore
print("puzzlelib_classroom" in sys.modules, "matplotlib" in sys.modules)
"""
    assert printed_by(script).split() == ["False", "True", "False"]


@pytest.mark.parametrize("name", WITH_A_DOOR)
def test_every_public_name_is_listed_and_can_be_imported(name):
    module = import_module(f"puzzlelib.{name}")
    names = {}
    exec(f"from puzzlelib.{name} import *", names)
    assert set(module.__all__) == names.keys() - {"__builtins__"} <= set(dir(module))


def test_a_misspelt_name_gives_the_usual_error():
    command = [sys.executable, "-c", "from puzzlelib import duo; duo.explor"]
    assert subprocess.run(command, capture_output=True, text=True).stderr.splitlines()[-1] == (
        "AttributeError: module 'puzzlelib.duo' has no attribute 'explor'. Did you mean: 'explore'?"
    )
    with pytest.raises(ImportError, match="cannot import name 'PUZZLE'"):
        from puzzlelib.duo import PUZZLE  # noqa: F401


@pytest.mark.slow
def test_a_type_checker_sees_the_names_and_their_parameters(tmp_path, need):
    need(find_spec("mypy"), "mypy")
    lines = [f"from puzzlelib import {', '.join(WITH_A_DOOR)}"]
    for name in WITH_A_DOOR:
        lines += [f"{name}.{public}" for public in import_module(f"puzzlelib.{name}").__all__]
    wrong = ["duo.explor()", "duo.explore(pick=1)", "poem.worksheet('a', 3)", "lesson.plot()"]
    lines += wrong
    (tmp_path / "mine.py").write_text("\n".join(lines))
    command = [sys.executable, "-m", "mypy", "--strict", "--follow-imports=silent", "mine.py"]
    environment = os.environ | {"MYPYPATH": str(ROOT)}
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    numbers = {int(line.split(":")[1]) for line in done.stdout.splitlines() if ": error:" in line}
    assert [lines[number - 1] for number in sorted(numbers)] == wrong
