"""A plot's numbers, which are shown in its place when matplotlib cannot be loaded."""

from collections.abc import Mapping
from html import escape

from puzzlelib.classroom.model.style import NOT_MATHS

NO_MATPLOTLIB = (
    "This picture needs matplotlib, which could not be loaded. "
    "If you have the internet, wait a minute and run this cell again."
)

Points = Mapping[int, Mapping[str, float]]  # For each x, the height of each named line.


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

    def _repr_html_(self) -> str:
        rows = [table_row(self.x_label, list(self.points))]
        for name, heights in lines_of(self.points).items():
            rows.append(table_row(f"{self.y_label}: {name}", heights))
        return (
            f'<div class="jp-RenderedHTMLCommon {NOT_MATHS}" style="padding: 0; overflow-x: auto">'
            f"<p>{NO_MATPLOTLIB} Here are the plot's numbers.</p>"
            f'<table style="margin-left: 0; font-size: 14px">{"".join(rows)}</table></div>'
        )


def table_row(title: str, numbers: list[int] | list[float]) -> str:
    cells = "".join(f"<td>{number:g}</td>" for number in numbers)
    return f"<tr><th>{escape(title)}</th>{cells}</tr>"
