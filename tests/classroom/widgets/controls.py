"""Working an editor's controls without a browser."""

import ipywidgets as widgets

from puzzlelib_classroom.widgets.controls import Status


def everything(widget):
    yield widget
    for child in getattr(widget, "children", ()):
        yield from everything(child)


def visible(widget):
    if widget.layout.display != "none":
        yield widget
        for child in getattr(widget, "children", ()):
            yield from visible(child)


def control(editor, label):
    return next(w for w in everything(editor) if getattr(w, "description", "") == label)


def status(editor):
    if hasattr(editor, "_status"):  # A comparison has other messages above it.
        return editor._status
    return next(w for w in everything(editor) if isinstance(w, Status))


def labels_on_show(editor):
    return [w.description for w in visible(editor) if getattr(w, "description", "")]


def messages(editor):
    return [w.text for w in visible(editor) if isinstance(w, Status)]


def kept_cell(editor):
    control(editor, "Keep in notebook").click()  # With no browser, it can only show the cell.
    return status(editor).text.split("\n", 1)[1]


def kept_editor(editor):
    *start, call = kept_cell(editor).replace("homework()\n", "homework()\n\n").split("\n\n")
    names = {}
    exec("\n".join(start), names)
    return eval(call, names)


def count_widgets():
    return len(getattr(widgets.widgets.widget, "_instances", None) or widgets.Widget.widgets)


def still_of(editor):
    return editor._subject.still(editor._walkthrough, editor._player_state)
