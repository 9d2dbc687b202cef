"""What the notebooks use to show source, plot results and run experiments without plumbing."""

import inspect
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any

import ipywidgets as widgets
from IPython.display import Markdown
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from puzzlelib.events import Events, outcome
from puzzlelib.pictures.canvas import INK, PAPER, SERIES, WIDTH, Picture, png
from puzzlelib.widgets.parts import Status, labelled, row

__all__ = ["count", "experiment", "outcome", "plot", "source"]

Measure = Callable[..., Mapping[str, float]]


def source(*functions: Callable[..., object]) -> Markdown:
    """The real source of some functions, highlighted."""
    return Markdown("```python\n" + "\n\n".join(map(inspect.getsource, functions)) + "```")


def count(events: Events[Any], *kinds: type) -> int:
    """How many events an algorithm yields: of the given kinds, or of any."""
    return sum(isinstance(event, kinds or object) for event in events)


def plot(measure: Measure, xs: Iterable[int], x: str, y: str, log: bool = False) -> Figure:
    """Plot `measure` over `xs`, with a line for each name in the dictionary that it returns."""
    figure, points = Picture(WIDTH, 330), {value: measure(value) for value in xs}
    axes = figure.add_axes((0.1, 0.19, 0.88, 0.77), facecolor=PAPER)
    summary = [f"{y} against {x} {list(points)}"]
    for number, name in enumerate(next(iter(points.values()), {})):
        ys = [point[name] for point in points.values()]
        look: dict[str, Any] = {"color": SERIES[number % 4], "marker": "os^D"[number % 4]}
        axes.plot(list(points), ys, label=name, linewidth=3, markersize=9, **look)
        summary.append(f"{name}: {', '.join(f'{value:g}' for value in ys)}")
    if log:
        axes.set_yscale("log")
    else:
        axes.set_ylim(bottom=0)
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.set_xlabel(x, size=18, color=INK, parse_math=False)
    axes.set_ylabel(y, size=18, color=INK, parse_math=False)
    axes.tick_params(labelsize=16, colors=INK)
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(alpha=0.3)
    for text in axes.legend(fontsize=17, labelcolor=INK, facecolor=PAPER).get_texts():
        text.set_parse_math(False)
    figure.summary = "\n".join(summary)  # The numbers, for nbval and for screen readers.
    return figure


class Experiment(widgets.VBox):  # type: ignore[misc]
    def __init__(self, function: Callable[..., Figure], choices: dict[str, Sequence[Any]]) -> None:
        self._function, self._status = function, Status()
        self._image = widgets.Image(layout={"width": "100%", "max_width": f"{WIDTH}px"})
        self._sliders = {}
        for name, values in choices.items():
            label = name.replace("_", " ").capitalize()
            slider = labelled(widgets.SelectionSlider, label, "1 1 240px", options=list(values))
            slider.continuous_update = False
            slider.observe(self._changed, "value")
            self._sliders[name] = slider
        self._redraw()
        super().__init__([row(*self._sliders.values()), self._image, self._status])

    def _redraw(self) -> None:
        self.figure = self._function(**{name: s.value for name, s in self._sliders.items()})
        self._image.value = png(self.figure)

    def _changed(self, _change: object) -> None:
        self._status.say("Working...")
        try:
            self._redraw()
            self._status.say("")
        except Exception as error:  # ipywidgets would swallow it.
            self._status.say(f"The plot is out of date. {type(error).__name__}: {error}", "bad")

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        still = {"text/plain": repr(self.figure), "image/png": bytes(self._image.value)}
        return {**super()._repr_mimebundle_(), **still}


def experiment(
    measure: Measure, xs: Sequence[int], x: str, y: str, **choices: Sequence[Any]
) -> Experiment:
    """Like `plot`, with a slider for each further argument of `measure`."""
    return Experiment(lambda **chosen: plot(partial(measure, **chosen), xs, x, y), choices)
