"""The entrance code's parts, gathered for the contract."""

from puzzlelib.core.contract import Form, Kit
from puzzlelib.entrance.cases import MERGE, PICK, TASK
from puzzlelib.entrance.drawing import draw, pieces
from puzzlelib.entrance.examples import EXAMPLES
from puzzlelib.entrance.scenes import Scene
from puzzlelib.entrance.sheet import SHEET
from puzzlelib.entrance.steps import record
from puzzlelib.entrance.text import Input


def form() -> Form[Input]:
    from puzzlelib.entrance.form import Controls  # Only notebooks wait for ipywidgets to load.

    return Controls()


KIT = Kit(
    "02_entrance_code.ipynb",
    Scene,
    record,
    draw,
    pieces,
    form,
    EXAMPLES,
    SHEET,
    TASK,
    (PICK, MERGE),
)
