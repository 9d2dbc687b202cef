"""All that the classroom needs to teach Literature Club, gathered in one Kit."""

from puzzlelib.classroom.model.contract import Form, Kit
from puzzlelib.poem.exercises.inputs import TASK
from puzzlelib.poem.exercises.parts import SCORE, WINNERS
from puzzlelib.poem.exercises.worksheet import WORKSHEET
from puzzlelib.poem.text import Input
from puzzlelib.poem.walkthrough.drawing import draw
from puzzlelib.poem.walkthrough.pieces import pieces
from puzzlelib.poem.walkthrough.presets import EXAMPLES
from puzzlelib.poem.walkthrough.scenes import Scene
from puzzlelib.poem.walkthrough.steps import steps_of


def form() -> Form[Input]:
    # This import is here so that only notebooks wait for ipywidgets to load.
    from puzzlelib.poem.walkthrough.form import PoemForm

    return PoemForm()


KIT = Kit(
    notebook="03_literature_club.ipynb",
    scene=Scene,
    steps=steps_of,
    draw=draw,
    pieces=pieces,
    form=form,
    examples=EXAMPLES,
    worksheet=WORKSHEET,
    task=TASK,
    parts=(SCORE, WINNERS),
)
