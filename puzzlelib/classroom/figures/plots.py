"""The lessons' plots."""

from typing import Any

from matplotlib.ticker import MaxNLocator

from puzzlelib.classroom.figures.painting import Picture, own_style
from puzzlelib.classroom.figures.plot_numbers import PlotNumbers, Points, lines_of
from puzzlelib.classroom.model.shapes import WIDTH
from puzzlelib.classroom.model.style import INK, PAPER, SERIES


@own_style()
def chart(points: Points, x: str, y: str, log: bool = False, top: float | None = None) -> Picture:
    figure = Picture(WIDTH, 330, repr(PlotNumbers(points, x, y)))
    axes = figure.add_axes((0.1, 0.19, 0.88, 0.77), facecolor=PAPER)
    for number, (name, ys) in enumerate(lines_of(points).items()):
        look: dict[str, Any] = {"color": SERIES[number % 4], "marker": "os^D"[number % 4]}
        axes.plot(list(points), ys, label=name, linewidth=3, markersize=9, **look)
    if log:
        axes.set_yscale("log")
    else:
        axes.set_ylim(0, top)
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.set_xlabel(x, size=18, color=INK, parse_math=False)
    axes.set_ylabel(y, size=18, color=INK, parse_math=False)
    axes.tick_params(labelsize=16, colors=INK)
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(alpha=0.3)
    for text in axes.legend(fontsize=17, labelcolor=INK, facecolor=PAPER).get_texts():
        text.set_parse_math(False)
    return figure
