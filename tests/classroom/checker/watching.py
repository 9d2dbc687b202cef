"""Looking at the pictures of a student's run."""

from puzzlelib.classroom.model.shapes import Canvas
from puzzlelib.classroom.widgets.watch_drawing import WIDTH
from tests.classroom.figures.looking import layout_faults


def picture(watch, step):
    canvas = Canvas(WIDTH)
    watch._draw(canvas, step.scene)
    return canvas


def legible(watch):
    return not any(layout_faults(picture(watch, step), 13) for step in watch.steps)
