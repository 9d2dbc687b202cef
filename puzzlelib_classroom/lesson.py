"""What the notebooks use to show source code, draw plots and run experiments."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, cast

from IPython.display import Markdown

from puzzlelib_classroom.figures.plots import PlotNumbers, Points, chart
from puzzlelib_classroom.model.mode import MODE, left_out_of_marking
from puzzlelib_classroom.widgets.experiment import Experiment

if TYPE_CHECKING:  # The site must download matplotlib, so only a plot imports it.
    from matplotlib.figure import Figure

Measure = Callable[..., Mapping[str, float]]


def source(*functions: Callable[..., object]) -> Markdown:
    """The real source of some functions, highlighted."""
    code = "\n\n".join(inspect.getsource(function) for function in functions)
    return Markdown(f"```python\n{code}```")


@left_out_of_marking
def plot(
    measure: Measure, xs: Iterable[int], x: str, y: str, log: bool = False
) -> Figure | PlotNumbers:
    """Plot `measure` over `xs`, with a line for each name in the dictionary that it returns."""
    return cast("Figure | PlotNumbers", chart({value: measure(value) for value in xs}, x, y, log))


@left_out_of_marking
def experiment(
    measure: Measure, xs: Sequence[int], x: str, y: str, **choices: Sequence[Any]
) -> Experiment:
    """Like `plot`, with a slider for each further argument of `measure`."""

    def points(**chosen: Any) -> Points:
        return {value: measure(value, **chosen) for value in xs}

    return Experiment(points, x, y, choices)


def homework() -> None:
    """From now on, players, steps and exports hold no solution's code, and no upsetting preset."""
    MODE.is_homework = True
