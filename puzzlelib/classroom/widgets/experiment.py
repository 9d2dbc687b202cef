"""A plot with sliders."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from itertools import product
from typing import Any

import ipywidgets as widgets

from puzzlelib.classroom.figures.plot_numbers import PlotNumbers, Points
from puzzlelib.classroom.model.shapes import WIDTH
from puzzlelib.classroom.widgets.controls import Status, labelled, row, set_visible
from puzzlelib.classroom.widgets.live import LiveBox


class Experiment(LiveBox):
    """The y axis holds still, or it would hide the very change that the sliders make."""

    def __init__(
        self, measure: Callable[..., Points], x: str, y: str, choices: dict[str, Sequence[Any]]
    ) -> None:
        self._labels, self._status, self._top = (x, y), Status(), 0.0
        self._image = widgets.Image(layout={"width": "100%", "max_width": f"{WIDTH}px"})
        self._table = widgets.HTML()  # It stands in for the image, if there is no matplotlib.
        self._sliders = []
        for name, values in choices.items():
            label = name.replace("_", " ").capitalize()
            slider = labelled(widgets.SelectionSlider, label, "1 1 240px", options=list(values))
            slider.continuous_update = False
            slider.observe(self._changed, "value")
            self._sliders.append(slider)

        @cache
        def points(places: tuple[int, ...]) -> Points:
            chosen = (slider.options[i] for slider, i in zip(self._sliders, places, strict=True))
            found = measure(**dict(zip(choices, chosen, strict=True)))
            self._top = max([self._top, *(y for point in found.values() for y in point.values())])
            return found

        self._points = points
        for ends in product(*((0, len(slider.options) - 1) for slider in self._sliders)):
            with suppress(Exception):  # It is shown if the slider ever gets there.
                points(ends)
        self._redraw()
        super().__init__(row(*self._sliders), self._image, self._table, self._status)

    def _redraw(self) -> None:
        points = self._points(tuple(slider.index for slider in self._sliders))
        self._numbers = PlotNumbers(points, *self._labels)
        try:
            from puzzlelib.classroom.figures.painting import png
            from puzzlelib.classroom.figures.plots import chart
        except ImportError:
            self._table.value = self._numbers._repr_html_()
        else:
            self.figure = chart(points, *self._labels, top=1.05 * self._top or None)
            self._image.value = png(self.figure)
        set_visible(self._image, bool(self._image.value))
        set_visible(self._table, not self._image.value)

    def _changed(self, _change: object) -> None:
        self._status.say("Working...")
        try:
            self._redraw()
            self._status.say("")
        except Exception as error:  # ipywidgets would swallow it.
            self._status.say(f"The plot is out of date. {type(error).__name__}: {error}", "bad")

    def still(self) -> dict[str, Any]:
        if self._image.value:
            return {"text/plain": repr(self._numbers), "image/png": bytes(self._image.value)}
        return {"text/plain": repr(self._numbers), "text/html": self._table.value}
