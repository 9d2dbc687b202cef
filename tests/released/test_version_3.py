"""The lessons and homework of commit 2850454. They are in version_3/, with most stills left out."""

from pathlib import Path

import nbformat
import pytest

from puzzlelib_classroom.puzzles import PUZZLES
from tests.kernels import outputs_of
from tests.released.test_version_2 import marks

HERE = Path(__file__).with_name("version_3")


@pytest.mark.slow
@pytest.mark.parametrize("path", sorted(HERE.glob("0*.json")), ids=lambda path: path.stem)
def test_a_released_lesson_runs(path):
    shown = outputs_of(path)
    for id in ("walkthrough", "practice", "watch", "hunt", "cost", "experiment"):
        assert "image/png" in shown[id][-1].data
    assert "Not written yet" in shown["your-turn"][-1].data["text/plain"]


@pytest.mark.slow
@pytest.mark.parametrize("name", PUZZLES)
def test_released_homework_runs_and_a_deleted_step_scores_0(name, tmp_path):
    path = HERE / f"homework_{name}.json"
    assert "image/png" in outputs_of(path)["walkthrough"][-1].data
    notebook = nbformat.read(path, 4)
    first_step = next(cell for cell in notebook.cells if cell.id.startswith("your-"))
    notebook.cells.remove(first_step)
    nbformat.write(notebook, tmp_path / "a.ipynb")
    rows = [(row["exercise"], row["score"]) for row in marks(name, tmp_path)]
    assert rows == [(exercise, "0") for exercise in PUZZLES[name].tasks]
