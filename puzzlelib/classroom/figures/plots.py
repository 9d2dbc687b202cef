"""The lessons' plots."""

from matplotlib.ticker import MaxNLocator

from puzzlelib.classroom.figures.painting import Picture, own_style
from puzzlelib.classroom.figures.plot_numbers import PlotNumbers, Points, lines_of
from puzzlelib.classroom.model.shapes import WIDTH
from puzzlelib.classroom.model.style import INK, PAPER, SERIES

MARKERS = ("o", "s", "^", "D")  # Matplotlib's circle, square, triangle and diamond.


@own_style()
def chart(points: Points, x: str, y: str, log: bool = False, top: float | None = None) -> Picture:
    """A line chart. `x` and `y` label the axes, and `top` is where the y axis ends."""
    figure = Picture(WIDTH, 330, summary=repr(PlotNumbers(points, x, y)))
    axes = figure.add_axes((0.1, 0.19, 0.88, 0.77), facecolor=PAPER)
    xs = list(points)
    for i, (name, ys) in enumerate(lines_of(points).items()):
        colour = SERIES[i % len(SERIES)]
        marker = MARKERS[i % len(MARKERS)]
        axes.plot(xs, ys, label=name, color=colour, marker=marker, linewidth=3, markersize=9)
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
    legend = axes.legend(fontsize=17, labelcolor=INK, facecolor=PAPER)
    for text in legend.get_texts():
        text.set_parse_math(False)
    looks = ", ".join(f"{line.get_color()} {line.get_marker()}" for line in axes.lines)
    figure.summary += f"\nDrawn on a {axes.get_yscale()} scale, as {looks}"
    return figure
