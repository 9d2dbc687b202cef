"""All that the classroom needs to teach the entrance code, gathered in one Kit."""

from puzzlelib.classroom.model.contract import Form, Kit
from puzzlelib.entrance.exercises.inputs import TASK
from puzzlelib.entrance.exercises.parts import MERGE, PICK
from puzzlelib.entrance.exercises.worksheet import WORKSHEET
from puzzlelib.entrance.text import Input
from puzzlelib.entrance.walkthrough.drawing import draw, pieces
from puzzlelib.entrance.walkthrough.presets import EXAMPLES
from puzzlelib.entrance.walkthrough.scenes import Scene
from puzzlelib.entrance.walkthrough.steps import steps_of


def form() -> Form[Input]:
    # Imported here, so that only notebooks wait for ipywidgets to load.
    from puzzlelib.entrance.walkthrough.form import Controls

    return Controls()


KIT = Kit(
    notebook="02_entrance_code.ipynb",
    scene=Scene,
    steps=steps_of,
    draw=draw,
    pieces=pieces,
    form=form,
    examples=EXAMPLES,
    worksheet=WORKSHEET,
    task=TASK,
    parts=(PICK, MERGE),
)
