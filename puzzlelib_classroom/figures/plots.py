"""The lessons' plots. When matplotlib cannot be loaded, a plot's numbers are shown in its place."""

from collections.abc import Mapping
from html import escape
from typing import Any

from puzzlelib_classroom.model.shapes import WIDTH
from puzzlelib_classroom.model.style import INK, NOT_MATHS, PAPER, SERIES

NO_MATPLOTLIB = (
    "This picture needs matplotlib, which could not be loaded. "
    "If you have the internet, wait a minute and run this cell again."
)

Points = Mapping[int, Mapping[str, float]]  # For each x, the height of each named line.
MARKERS = ("o", "s", "^", "D")  # Matplotlib's circle, square, triangle and diamond.
LEGEND_ABOVE = {"loc": (0, 1.01), "ncols": 3, "frameon": False, "columnspacing": 1}
HATCHES = ("", "//", "..")  # For readers who cannot tell the colours apart.


def lines_of(points: Points) -> dict[str, list[float]]:
    """For each named line, its height at each x."""
    if not points:
        return {}
    rows = list(points.values())
    lines = {}
    for name in rows[0]:
        lines[name] = [row[name] for row in rows]
    return lines


class PlotNumbers:
    def __init__(self, points: Points, x: str, y: str) -> None:
        self.points = points
        self.x_label = x
        self.y_label = y

    def __repr__(self) -> str:
        """The numbers as plain text, for screen readers and for the notebooks' tests."""
        rows = [f"{self.y_label} against {self.x_label} {list(self.points)}"]
        for name, heights in lines_of(self.points).items():
            listed = ", ".join(f"{height:g}" for height in heights)
            rows.append(f"{name}: {listed}")
        return "\n".join(rows)

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        rows = [table_row(self.x_label, list(self.points))]
        for name, heights in lines_of(self.points).items():
            rows.append(table_row(f"{self.y_label}: {name}", heights))
        html = (
            f'<div class="jp-RenderedHTMLCommon {NOT_MATHS}" style="padding: 0; overflow-x: auto">'
            f"<p>{NO_MATPLOTLIB} Here are the plot's numbers.</p>"
            f'<table style="margin-left: 0; font-size: 14px">{"".join(rows)}</table></div>'
        )
        return {"text/html": html}


def table_row(title: str, numbers: list[int] | list[float]) -> str:
    cells = "".join(f"<td>{number:g}</td>" for number in numbers)
    return f"<tr><th>{escape(title)}</th>{cells}</tr>"


def chart(
    points: Points, x: str, y: str, log: bool = False, top: float | None = None, bars: bool = False
) -> Any:
    """A chart, or else its PlotNumbers. `x` and `y` are labels. The y axis ends at `top`."""
    numbers = PlotNumbers(points, x, y)
    try:
        from puzzlelib_classroom.figures.painting import Picture, own_style
    except ImportError:  # In the site, matplotlib is a download that can fail.
        return numbers
    with own_style():
        figure = Picture(WIDTH, 330, summary=repr(numbers))
        axes = figure.add_axes((0.1, 0.19, 0.88, 0.68 if bars else 0.77), facecolor=PAPER)
        looks = draw_bars(axes, numbers) if bars else draw_lines(axes, numbers, log, top)
        draw_labels(axes, numbers, LEGEND_ABOVE if bars else {})
    figure.summary += f"\nDrawn on a {axes.get_yscale()} scale, as {looks}"
    return figure


def draw_lines(axes: Any, numbers: PlotNumbers, log: bool, top: float | None) -> str:
    """Gives the colours and markers."""
    xs = list(numbers.points)
    for i, (name, ys) in enumerate(lines_of(numbers.points).items()):
        colour = SERIES[i % len(SERIES)]
        marker = MARKERS[i % len(MARKERS)]
        axes.plot(xs, ys, label=name, color=colour, marker=marker, linewidth=3, markersize=9)
    if log:
        axes.set_yscale("log")
    else:
        axes.set_ylim(0, top)
    return ", ".join(f"{line.get_color()} {line.get_marker()}" for line in axes.lines)


def draw_bars(axes: Any, numbers: PlotNumbers) -> str:
    """Draw a bar of percentages for each x, with a part for each name. Gives the colours."""
    totals = [0.0] * len(numbers.points)
    for i, (name, ys) in enumerate(lines_of(numbers.points).items()):
        look = {"color": SERIES[i], "hatch": HATCHES[i], "edgecolor": PAPER, "zorder": 2}
        bars = axes.bar(list(numbers.points), ys, bottom=totals, label=name, **look)
        totals = [total + y for total, y in zip(totals, ys, strict=True)]
    axes.bar_label(bars, [f"{total:.3g}%" for total in totals], size=16, color=INK)
    axes.set_ylim(0, 1.12 * max(*totals, 1))
    return f"bars of {', '.join(SERIES[: len(axes.containers)])}"


def draw_labels(axes: Any, numbers: PlotNumbers, legend_place: dict[str, Any]) -> None:
    axes.locator_params("x", integer=True, nbins=10, steps=None)
    axes.set_xlabel(numbers.x_label, size=18, color=INK, parse_math=False)
    axes.set_ylabel(numbers.y_label, size=18, color=INK, parse_math=False)
    axes.tick_params(labelsize=16, colors=INK)
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(alpha=0.3)
    legend = axes.legend(fontsize=17, labelcolor=INK, facecolor=PAPER, **legend_place)
    for text in legend.get_texts():
        text.set_parse_math(False)
