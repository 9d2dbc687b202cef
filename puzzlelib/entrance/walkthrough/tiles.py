"""Rows of digit tiles. The ID's are blue circles; the enrolment number's are orange squares."""

from collections.abc import Container, Sequence
from typing import Any, NamedTuple

from puzzlelib.classroom.model.shapes import Canvas, Piece, Shape, piece
from puzzlelib.classroom.model.style import BAD, INK, MUTED, PAPER, SERIES
from puzzlelib.entrance.walkthrough.scenes import LABELS, Digit

LEFT, ROOM, MARGIN = 122, 538, 44  # MARGIN holds the count of digits that are out of view.


@piece
def tile(
    canvas: Canvas, value: int, source: int | None, pitch: float, tag: str, faded: bool = False
) -> tuple[float, float, str]:
    """A digit from neither list, as a learner's are, is a dark square."""
    size, colour = 0.84 * pitch, INK if source is None else SERIES[source]
    look: dict[str, Any]
    look = {"edge": colour, "dashed": True, "weight": 1} if faded else {"fill": colour}
    if source == 0:
        canvas.oval(0, 0, 1.04 * size, 1.04 * size, tag=f"{tag} circle", **look)
    else:
        canvas.box(-size / 2, -size / 2, size, size, size / 10, tag=f"{tag} square", **look)
    canvas.text(0, 0, value, 0.68 * size, MUTED if faded else PAPER, bold=not faded, tag=tag)
    return size, size, str(value)


def halo(canvas: Canvas, x: float, y: float, pitch: float, tag: str) -> None:
    canvas.highlight(x - pitch / 2, y - pitch / 2 - 3, pitch, pitch + 6, tag)


def crossed_out(digit: Digit, pitch: float) -> Piece:
    outline, end = tile(int(digit), digit.source, pitch, "gone", True), 0.4 * pitch
    stroke = Shape("line", (-end, end, end, -end), edge=BAD, weight=2)
    return outline._replace(shapes=(*outline.shapes, stroke))


class View(NamedTuple):
    """The stretch of a row that is drawn. A long row turns its pages to follow the action."""

    pitch: float
    left: float
    shown: range

    @classmethod
    def of(cls, longest: int, focus: int = 0, widest: float = 52) -> "View":
        pitch = min(widest, ROOM / max(1, longest))
        if pitch >= 31:
            return cls(pitch, LEFT, range(longest))
        count = (ROOM - 2 * MARGIN) // 32
        stride = count - 4
        start = max(0, min((focus - 2) // stride * stride, longest - count))
        return cls(32, LEFT + MARGIN, range(start, start + count))

    def x(self, place: int) -> float:
        return self.left + (place - self.shown.start + 0.5) * self.pitch

    def row(
        self,
        canvas: Canvas,
        y: float,
        digits: Sequence[Digit],
        tag: str,
        lit: Container[int] = (),
        faded: Container[int] = (),
        moving: Container[int] = (),
        origin: str = "",
    ) -> None:
        """Draw the digits in view. `lit`, `faded` and `moving` hold places in the row.

        A moving digit comes from the row tagged `origin`, or else from its own list.
        """
        for i in range(self.shown.start, min(self.shown.stop, len(digits))):
            if i in lit:
                halo(canvas, self.x(i), y, self.pitch, tag)
            digit, source = digits[i], digits[i].source
            drawn, which = tile(int(digit), source, self.pitch, tag, i in faded), digit.name
            start = (origin or LABELS[source]) + which if i in moving else ""
            canvas.place(drawn, self.x(i), y, tag + which, start)
        if before := min(self.shown.start, len(digits)):
            canvas.text(self.left - 3, y, f"{before}‹", 16, MUTED, align="right")
        if (after := len(digits) - self.shown.stop) > 0:
            canvas.text(LEFT + ROOM - MARGIN + 1, y, f"›{after}", 16, MUTED, align="left")

    def slots(self, canvas: Canvas, y: float, places: range) -> None:
        """A dash for each place that is still to be filled."""
        for i in places:
            if i in self.shown:
                x, low = self.x(i), y + 0.42 * self.pitch
                canvas.line(
                    (x - 0.36 * self.pitch, low), (x + 0.36 * self.pitch, low), colour=MUTED
                )


def label(canvas: Canvas, y: float, text: str, colour: str = INK, bold: bool = True) -> None:
    canvas.text(10, y, text, 17, colour, align="left", bold=bold)
