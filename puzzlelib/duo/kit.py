"""Uno Duo's parts, gathered for the contract."""

from puzzlelib.classroom.model.contract import Form, Kit
from puzzlelib.duo.exercises.inputs import TASK
from puzzlelib.duo.exercises.parts import FITS, PILE
from puzzlelib.duo.exercises.worksheet import WORKSHEET
from puzzlelib.duo.text import Input
from puzzlelib.duo.walkthrough.drawing import draw, pieces
from puzzlelib.duo.walkthrough.presets import EXAMPLES
from puzzlelib.duo.walkthrough.steps import Scene, record


def form() -> Form[Input]:
    from puzzlelib.duo.walkthrough.form import (
        Controls,  # Only notebooks wait for ipywidgets to load.
    )

    return Controls()


KIT = Kit(
    "01_uno_duo.ipynb", Scene, record, draw, pieces, form, EXAMPLES, WORKSHEET, TASK, (FITS, PILE)
)
