"""Looking at the pictures of a learner's run."""

from puzzlelib.classroom.model.shapes import Canvas
from puzzlelib.classroom.widgets.watch_drawing import WIDTH
from tests.classroom.figures.looking import layout_faults


def picture(watch, step):
    watch._draw(canvas := Canvas(WIDTH), step.scene)
    return canvas


def legible(watch):
    return not [fault for s in watch.steps for fault in layout_faults(picture(watch, s), 13)]
