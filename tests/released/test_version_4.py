"""The lessons and homework of commit 9163b50. They are in version_4/, with their stills left out."""

from pathlib import Path

import nbformat
import pytest

from puzzlelib_classroom.puzzles import PUZZLES
from tests.kernels import outputs_of
from tests.released.test_version_2 import marks
from tests.test_notebooks import exercises

HERE = Path(__file__).with_name("version_4")
pytestmark = pytest.mark.slow


@pytest.mark.parametrize("path", sorted(HERE.glob("0*.json")), ids=lambda path: path.stem)
def test_a_released_lesson_runs_and_gives_the_same_answers(path):
    shown = outputs_of(path)
    saved = {cell.id: cell.get("outputs") for cell in nbformat.read(path, 4).cells}
    for id in ("walkthrough", "practice", "what-if", "watch", "hunt", "experiment", "cost"):
        assert "image/png" in shown[id][-1].data
    assert shown["experiment"][-1].data["text/plain"] == saved["experiment"][-1].data["text/plain"]
    # A player's text has a new form: see the changelog's step for tested notebooks.
    for id in ("walkthrough", "what-if", "watch", "hunt"):
        with_the_answer = saved[id][-1].data["text/plain"].splitlines()[-1].split(" (checksum")[0]
        assert with_the_answer in shown[id][-1].data["text/plain"].splitlines()
    assert "Not written yet" in shown["your-turn"][-1].data["text/plain"]


@pytest.mark.parametrize("name", PUZZLES)
def test_released_homework_runs_and_only_the_step_that_is_done_scores(name, tmp_path):
    path = HERE / f"homework_{name}.json"
    assert "image/png" in outputs_of(path)["walkthrough"][-1].data
    notebook = nbformat.read(path, 4)
    lesson_cell, _, solution = next(exercises(name))
    (cell,) = [cell for cell in notebook.cells if cell.id == lesson_cell.id]
    cell.source = f"{solution}\n{cell.source.splitlines()[-1]}"
    nbformat.write(notebook, tmp_path / "a.ipynb")
    rows = marks(name, tmp_path)
    assert [row["exercise"] for row in rows] == list(PUZZLES[name].tasks)
    assert [row["score"] for row in rows] == ["100", "0", "0"]
