"""The entrance code's parts, gathered for the contract."""

from puzzlelib.classroom.model.contract import Form, Kit
from puzzlelib.entrance.exercises.inputs import MERGE, PICK, TASK
from puzzlelib.entrance.exercises.worksheet import WORKSHEET
from puzzlelib.entrance.text import Input
from puzzlelib.entrance.walkthrough.drawing import draw, pieces
from puzzlelib.entrance.walkthrough.presets import EXAMPLES
from puzzlelib.entrance.walkthrough.scenes import Scene
from puzzlelib.entrance.walkthrough.steps import record


def form() -> Form[Input]:
    from puzzlelib.entrance.walkthrough.form import (
        Controls,  # Only notebooks wait for ipywidgets to load.
    )

    return Controls()


KIT = Kit(
    "02_entrance_code.ipynb",
    Scene,
    record,
    draw,
    pieces,
    form,
    EXAMPLES,
    WORKSHEET,
    TASK,
    (PICK, MERGE),
)
