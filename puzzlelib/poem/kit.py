"""Literature Club's parts, gathered for the contract."""

from puzzlelib.classroom.model.contract import Form, Kit
from puzzlelib.poem.exercises.inputs import TASK
from puzzlelib.poem.exercises.parts import SCORE, WINNERS
from puzzlelib.poem.exercises.worksheet import WORKSHEET
from puzzlelib.poem.text import Input
from puzzlelib.poem.walkthrough.drawing import draw, pieces
from puzzlelib.poem.walkthrough.presets import EXAMPLES
from puzzlelib.poem.walkthrough.steps import Scene, record


def form() -> Form[Input]:
    from puzzlelib.poem.walkthrough.form import (
        Controls,  # Only notebooks wait for ipywidgets to load.
    )

    return Controls()


KIT = Kit(
    "03_literature_club.ipynb",
    Scene,
    record,
    draw,
    pieces,
    form,
    EXAMPLES,
    WORKSHEET,
    TASK,
    (SCORE, WINNERS),
)
