"""Literature Club's parts, gathered for the contract."""

from puzzlelib.core.contract import Form, Kit
from puzzlelib.poem.cases import TASK
from puzzlelib.poem.drawing import draw, pieces
from puzzlelib.poem.examples import EXAMPLES
from puzzlelib.poem.parts import SCORE, WINNERS
from puzzlelib.poem.sheet import SHEET
from puzzlelib.poem.steps import Scene, record
from puzzlelib.poem.text import Input


def form() -> Form[Input]:
    from puzzlelib.poem.form import Controls  # Only notebooks wait for ipywidgets to load.

    return Controls()


KIT = Kit(
    "03_literature_club.ipynb",
    Scene,
    record,
    draw,
    pieces,
    form,
    EXAMPLES,
    SHEET,
    TASK,
    (SCORE, WINNERS),
)
