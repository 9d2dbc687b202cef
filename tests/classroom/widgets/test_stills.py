"""What a notebook is sent beside a widget: its still, and Colab's marker."""

import sys
from types import SimpleNamespace
from xml.etree import ElementTree

import pytest
from IPython.core.formatters import DisplayFormatter

from puzzlelib import duo, lesson, poem
from puzzlelib.duo import plain
from puzzlelib_classroom.figures.plots import PlotNumbers
from puzzlelib_classroom.figures.svg import svg
from tests.classroom.widgets.controls import still_of
from tests.samples import AWKWARD, MODULES

VIEW = "application/vnd.jupyter.widget-view+json"


@pytest.mark.parametrize(
    "make", [duo.explore, lambda: duo.check(lambda f, h: f)], ids=["editor", "report"]
)
def test_colab_is_told_to_load_anywidget(make, monkeypatch):
    shown = make()
    assert VIEW not in DisplayFormatter().format(shown)[1]
    colab = SimpleNamespace(
        enable_custom_widget_manager=lambda: None,
        _widgets=SimpleNamespace(_installed_url="manager.js"),
    )
    monkeypatch.setitem(sys.modules, "google.colab.output", colab)
    data, metadata = DisplayFormatter().format(shown)
    assert VIEW in data
    assert metadata[VIEW] == {"colab": {"custom_widget_manager": {"url": "manager.js"}}}


def test_an_svg_still_has_every_shape_and_keeps_text_as_text():
    editors = [module.explore() for module in MODULES.values()]
    editors += [poem.explore(*AWKWARD), duo.watch(duo.plain.solve)]
    for editor in editors:
        sheet = still_of(editor)
        shapes = [shape for group in sheet.groups for shape in group.piece.shapes]
        drawn = ElementTree.fromstring(svg(sheet)).findall("./{*}g/*")
        assert [element.text or "" for element in drawn] == [shape.text for shape in shapes]


def test_a_plot_without_matplotlib_shows_its_numbers(monkeypatch):
    monkeypatch.setitem(sys.modules, "puzzlelib_classroom.figures.painting", None)
    plot = lesson.plot(lambda n: {"<b>": n / 2}, [1, 2], "x", "y")
    assert isinstance(plot, PlotNumbers)
    assert (
        "<th>y: &lt;b&gt;</th><td>0.5</td><td>1</td>"
        in DisplayFormatter().format(plot)[0]["text/html"]
    )
    shown = lesson.experiment(lambda n, k: {"a": n * k}, [1, 2], "x", "y", k=[3, 4])
    assert "<td>3</td><td>6</td>" in shown.still()["text/html"]
    assert "needs matplotlib" in shown.still()["text/html"]


@pytest.mark.parametrize(("function", "verdict"), [(plain.fits, "passed"), (max, "wrong-type")])
def test_a_report_is_saved_with_its_exercise_and_verdict(function, verdict):
    data, metadata = DisplayFormatter().format(duo.check_fits(function))
    assert metadata["puzzlelib"] == {"puzzle": "duo", "exercise": "my_fits", "verdict": verdict}
    assert data["text/plain"].startswith(("Passed", "Wrong type"))
