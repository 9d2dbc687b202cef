"""Uno Duo's parts, gathered for the contract."""

from puzzlelib.core.contract import Form, Kit
from puzzlelib.duo.cases import TASK
from puzzlelib.duo.drawing import draw, pieces
from puzzlelib.duo.examples import EXAMPLES
from puzzlelib.duo.parts import FITS, PILE
from puzzlelib.duo.sheet import SHEET
from puzzlelib.duo.steps import Scene, record
from puzzlelib.duo.text import Input


def form() -> Form[Input]:
    from puzzlelib.duo.form import Controls  # Only notebooks wait for ipywidgets to load.

    return Controls()


KIT = Kit(
    "01_uno_duo.ipynb", Scene, record, draw, pieces, form, EXAMPLES, SHEET, TASK, (FITS, PILE)
)
