"""Looking at the pictures of a learner's run."""

from puzzlelib.core.shapes import Canvas
from puzzlelib.widgets.variables import WIDTH
from tests.pictures.looking import layout_faults


def picture(watch, step):
    watch._draw(canvas := Canvas(WIDTH), step.scene)
    return canvas


def legible(watch):
    return not [fault for s in watch.steps for fault in layout_faults(picture(watch, s), 13)]
