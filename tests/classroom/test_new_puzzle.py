"""docs/architecture.md says that a new puzzle has a picture before it has exercises."""

from dataclasses import MISSING, fields

from puzzlelib_classroom.api import Tools
from puzzlelib_classroom.model.puzzle import Puzzle
from puzzlelib_classroom.puzzles import PUZZLES
from tests.classroom.widgets.controls import control


def test_explore_and_export_work_with_no_exercises(tmp_path):
    required = [field.name for field in fields(Puzzle) if field.default is MISSING]
    puzzle = Puzzle(**{name: getattr(PUZZLES["duo"], name) for name in required})
    assert puzzle.tasks == {}
    tools = Tools(puzzle)
    editor = tools.explore(["R1X"], ["R2X"])
    control(editor, "Hand").value = "R3X"
    assert (editor.answer, editor.error) == (["R1X", "R3X"], None)
    assert "image/png" in tools.explore(None, None).still()
    assert tools.export(tmp_path / "a.html", None, None, force=False, code=True).exists()
