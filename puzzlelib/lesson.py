"""What the notebooks use to show source, plot results and run experiments without plumbing."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from IPython.display import Markdown

from puzzlelib.core.events import Events, outcome
from puzzlelib.paper.numbers import Numbers

if TYPE_CHECKING:  # Marking runs a notebook's imports, and needs neither plots nor widgets.
    from matplotlib.figure import Figure

    from puzzlelib.widgets.experiment import Experiment

__all__ = ["count", "experiment", "homework", "outcome", "plot", "source"]

Measure = Callable[..., Mapping[str, float]]


def source(*functions: Callable[..., object]) -> Markdown:
    """The real source of some functions, highlighted."""
    return Markdown("```python\n" + "\n\n".join(map(inspect.getsource, functions)) + "```")


def count(events: Events[Any], *kinds: type) -> int:
    """How many events an algorithm yields: of the given kinds, or of any."""
    return sum(isinstance(event, kinds or object) for event in events)


def plot(
    measure: Measure, xs: Iterable[int], x: str, y: str, log: bool = False
) -> Figure | Numbers:
    """Plot `measure` over `xs`, with a line for each name in the dictionary that it returns."""
    points = {value: measure(value) for value in xs}
    try:
        from puzzlelib.paper.plots import chart
    except ImportError:
        return Numbers(points, x, y)
    return chart(points, x, y, log)


def experiment(
    measure: Measure, xs: Sequence[int], x: str, y: str, **choices: Sequence[Any]
) -> Experiment:
    """Like `plot`, with a slider for each further argument of `measure`."""
    from puzzlelib.widgets.experiment import Experiment

    return Experiment(lambda **chosen: {n: measure(n, **chosen) for n in xs}, x, y, choices)


def homework() -> None:
    """From now on, players hold no solution's source, and offer no dark preset."""
    from puzzlelib.widgets.editor import Editor

    Editor.homework = True
