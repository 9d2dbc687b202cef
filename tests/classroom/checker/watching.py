"""Looking at the pictures of a student's run."""

from puzzlelib_classroom.model.shapes import Canvas
from puzzlelib_classroom.widgets.editor import Editor
from puzzlelib_classroom.widgets.watch import Watch
from puzzlelib_classroom.widgets.watch_drawing import WIDTH
from tests.classroom.figures.looking import layout_faults


def picture(watch, step):
    canvas = Canvas(WIDTH)
    watch._subject.draw(canvas, step.scene)
    return canvas


def legible(watch):
    return not any(layout_faults(picture(watch, step), 13) for step in watch.steps)


def pressed_watch(report):
    """The editor that a report's button opens."""
    return Editor(Watch(report._puzzle, report.task, report._code, report), report.input)
