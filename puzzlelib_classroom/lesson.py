"""What the notebooks use to show source code, draw plots and run experiments."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, cast

from IPython.display import Markdown

from puzzlelib.classroom.figures.plots import PlotNumbers, Points, chart
from puzzlelib.classroom.model.steps import Homework
from puzzlelib.core.events import Events, outcome

if TYPE_CHECKING:  # Marking runs a notebook's imports, and needs neither plots nor widgets.
    from matplotlib.figure import Figure

    from puzzlelib.classroom.widgets.experiment import Experiment

__all__ = ["count", "experiment", "homework", "outcome", "plot", "source"]

Measure = Callable[..., Mapping[str, float]]


def source(*functions: Callable[..., object]) -> Markdown:
    """The real source of some functions, highlighted."""
    code = "\n\n".join(inspect.getsource(function) for function in functions)
    return Markdown(f"```python\n{code}```")


def count(events: Events[Any], *kinds: type) -> int:
    """How many events an algorithm yields: of the given kinds, or of any."""
    total = 0
    for event in events:
        if not kinds or isinstance(event, kinds):
            total += 1
    return total


def plot(
    measure: Measure, xs: Iterable[int], x: str, y: str, log: bool = False
) -> Figure | PlotNumbers:
    """Plot `measure` over `xs`, with a line for each name in the dictionary that it returns."""
    return cast("Figure | PlotNumbers", chart({value: measure(value) for value in xs}, x, y, log))


def experiment(
    measure: Measure, xs: Sequence[int], x: str, y: str, **choices: Sequence[Any]
) -> Experiment:
    """Like `plot`, with a slider for each further argument of `measure`."""
    from puzzlelib.classroom.widgets.experiment import Experiment

    def points(**chosen: Any) -> Points:
        return {value: measure(value, **chosen) for value in xs}

    return Experiment(points, x, y, choices)


def homework() -> None:
    """From now on, players, steps and exports hold no solution's code, and no upsetting preset."""
    Homework.is_on = True
