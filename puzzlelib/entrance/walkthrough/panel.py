"""The parts of the side panel that a pick, a merge and the table all use."""

from puzzlelib.classroom.model.shapes import PANEL_MIDDLE, Canvas
from puzzlelib.classroom.model.style import MUTED, SERIES
from puzzlelib.entrance.walkthrough.scenes import Digit, Scene
from puzzlelib.entrance.walkthrough.tiles import tile


def start_panel(canvas: Canvas, scene: Scene, title: str) -> None:
    """Draw the panel, with its title and the split."""
    canvas.panel(title)
    canvas.panel_text(56, f"{scene.split} from ID", 17, SERIES[0])
    canvas.panel_text(80, f"{scene.length - scene.split} from enrolment", 17, SERIES[1])


def draw_comparison(
    canvas: Canvas,
    names: tuple[str, str],
    left: Digit,
    right: Digit,
    choices: tuple[str, str] | None = None,
) -> None:
    """Draw two digits, with <, > or = between them.

    A question has ? there, and `choices` says which answer a click on each digit gives.
    """
    for i, digit in enumerate([left, right]):
        x = PANEL_MIDDLE - 62 + 124 * i
        canvas.text(x, 130, names[i], 16, MUTED)
        choice = choices[i] if choices else ""
        canvas.place(tile(int(digit), digit.source, 68, "compared"), x, 178, choice=choice)
    if choices:
        sign = "?"
    elif left < right:
        sign = "<"
    elif left > right:
        sign = ">"
    else:
        sign = "="
    canvas.text(PANEL_MIDDLE, 178, sign, 34, bold=True, tag="sign")


def note_hidden_digits(canvas: Canvas, hidden: int) -> None:
    """Long rows are shown from near their first difference. Say that those before are equal."""
    if hidden > 0:
        canvas.panel_text(250, f"The first {hidden} digits that we compare are equal.")
