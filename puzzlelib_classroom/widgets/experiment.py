"""A plot with sliders."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import product
from typing import Any

import ipywidgets as widgets

from puzzlelib_classroom.figures.plots import Points, chart
from puzzlelib_classroom.figures.stills import as_html
from puzzlelib_classroom.widgets.controls import Status, labelled, row
from puzzlelib_classroom.widgets.live import LiveBox


class Experiment(LiveBox):
    """A plot with sliders. Its y axis never shrinks, or it would hide the change that they make."""

    def __init__(
        self, points_for: Callable[..., Points], x: str, y: str, choices: dict[str, Sequence[Any]]
    ) -> None:
        self._points_for = points_for  # Takes the sliders' values, by name.
        self._axis_labels = (x, y)
        self._measured: dict[tuple[int, ...], Points] = {}  # By the sliders' positions.
        self._highest_y = 0.0
        self._status = Status()
        self._picture = widgets.HTML()
        self._sliders = {}
        for name, values in choices.items():
            label = name.replace("_", " ").capitalize()
            slider = labelled(widgets.SelectionSlider, label, "1 1 240px", options=list(values))
            slider.continuous_update = False
            slider.observe(self._changed, "value")
            self._sliders[name] = slider

        # Measure with the sliders at their ends, to find how high the y axis must go.
        ends = [(0, len(slider.options) - 1) for slider in self._sliders.values()]
        for positions in product(*ends):
            with suppress(Exception):  # The error is shown if the sliders are ever moved there.
                self._points_at(positions)
        self._redraw()
        super().__init__(row(*self._sliders.values()), self._picture, self._status)

    def _points_at(self, positions: tuple[int, ...]) -> Points:
        """The points for these positions of the sliders. They are measured only once."""
        if positions not in self._measured:
            arguments = {}
            for name, position in zip(self._sliders, positions, strict=True):
                arguments[name] = self._sliders[name].options[position]
            points = self._points_for(**arguments)
            for y_values in points.values():
                self._highest_y = max([self._highest_y, *y_values.values()])
            self._measured[positions] = points
        return self._measured[positions]

    def _redraw(self) -> None:
        points = self._points_at(tuple(slider.index for slider in self._sliders.values()))
        top = 1.05 * self._highest_y if self._highest_y > 0 else None
        self.figure = chart(points, *self._axis_labels, top=top)
        self._shown = self.figure._repr_mimebundle_()
        self._picture.value = as_html(self._shown)

    def _changed(self, _change: object) -> None:
        self._status.say("Working...")
        try:
            self._redraw()
            self._status.say("")
        except KeyboardInterrupt:
            self._status.say("Stopped. The plot is out of date.")
        except Exception as error:  # ipywidgets would swallow it.
            self._status.say(f"The plot is out of date. {type(error).__name__}: {error}", "bad")

    def still(self) -> dict[str, Any]:
        return {"text/plain": repr(self.figure), **self._shown}
