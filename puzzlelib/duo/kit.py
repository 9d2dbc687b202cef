"""All that the classroom needs to teach Uno Duo, gathered in one Kit."""

from puzzlelib.classroom.model.contract import Form, Kit
from puzzlelib.duo.exercises.inputs import TASK
from puzzlelib.duo.exercises.parts import FITS, PILE
from puzzlelib.duo.exercises.worksheet import WORKSHEET
from puzzlelib.duo.text import Input
from puzzlelib.duo.walkthrough.cards import pieces
from puzzlelib.duo.walkthrough.drawing import draw
from puzzlelib.duo.walkthrough.presets import EXAMPLES
from puzzlelib.duo.walkthrough.steps import Scene, steps_of


def form() -> Form[Input]:
    # Imported here, so that only notebooks wait for ipywidgets to load.
    from puzzlelib.duo.walkthrough.form import Controls

    return Controls()


KIT = Kit(
    notebook="01_uno_duo.ipynb",
    scene=Scene,
    steps=steps_of,
    draw=draw,
    pieces=pieces,
    form=form,
    examples=EXAMPLES,
    worksheet=WORKSHEET,
    task=TASK,
    parts=(FITS, PILE),
)
