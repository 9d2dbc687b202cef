"""Stills: the pictures that replace a player where widgets are not shown, as on GitHub."""

from base64 import b64decode, b64encode
from collections.abc import Sequence
from io import BytesIO
from typing import Any

from puzzlelib.core.wording import shorten
from puzzlelib_classroom.figures.svg import image_tag
from puzzlelib_classroom.model.shapes import HEIGHT, LINE_SPACING, WIDTH, Canvas, Draw
from puzzlelib_classroom.model.steps import Step
from puzzlelib_classroom.model.style import HIGHLIGHT, MUTED, PAPER, SHADE
from puzzlelib_classroom.model.widths import wrap
from puzzlelib_classroom.places import IN_BROWSER

NOTE = "This is only a picture. The buttons work after you choose Run > Run All Cells."
CAPTION_SIZE = 18
CODE_WIDTH = 520
CODE_LINES = 22
CODE_COLUMNS = 65


def as_output(sheet: Canvas) -> dict[str, str]:
    """Add NOTE to the still, and give the still as a notebook stores it."""
    sheet.text(12, sheet.height + 12, NOTE, 16, MUTED, align="left")
    sheet.height += 28
    if IN_BROWSER:  # Do not wait for matplotlib to download.
        return {"text/html": image_tag(sheet, NOTE)}
    from puzzlelib_classroom.figures.painting import paint

    return paint(sheet)._repr_mimebundle_()


def joined(text: str, stills: Sequence[dict[str, Any]]) -> dict[str, Any]:
    """One output that shows the pictures of some stills, one below the other."""
    pngs = [still["image/png"] for still in stills if "image/png" in still]
    if IN_BROWSER or not pngs:
        return {"text/plain": text, "text/html": "".join(map(as_html, stills))}
    from PIL import Image

    images = [Image.open(BytesIO(b64decode(png))) for png in pngs]
    size = max(image.width for image in images), sum(image.height for image in images)
    sheet = Image.new("RGB", size, PAPER)
    top = 0
    for image in images:
        sheet.paste(image, (0, top))
        top += image.height
    file = BytesIO()
    sheet.save(file, "png")
    return {"text/plain": text, "image/png": b64encode(file.getvalue()).decode()}


def as_html(still: dict[str, Any]) -> str:
    if "image/png" in still:
        source = f"data:image/png;base64,{still['image/png']}"
        return f'<img alt="A plot" src="{source}" style="width: 100%; max-width: {WIDTH}px">'
    return str(still.get("text/html", ""))


def with_captions(steps: Sequence[Step[Any]], draw: Draw) -> Canvas:
    """The steps' pictures, one below the other, each under its caption."""
    sheet = Canvas()
    top = 0.0
    for step in steps:
        top = add_caption(sheet, step.caption, top)
        if step.scene is not None:
            add_picture(sheet, step.scene, draw, 0, top)
            top += HEIGHT + 10
    sheet.height = top
    return sheet


def with_code(step: Step[Any], draw: Draw, width: float) -> Canvas:
    """A step of `watch`: the source on the left, and the variables on the right."""
    sheet = Canvas(CODE_WIDTH + width)
    top = add_caption(sheet, step.caption, 0)
    sheet.height = top + HEIGHT
    sheet.box(0, top, CODE_WIDTH - 6, HEIGHT, fill=SHADE)
    lines = step.source.splitlines()
    # Put the marked line in the middle, unless it is near the start or the end of the source.
    first = min(step.line - CODE_LINES // 2, len(lines) - CODE_LINES)
    first = max(0, first)
    for row, line in enumerate(lines[first : first + CODE_LINES]):
        y = top + 11 + 17 * row
        if first + row == step.line:
            sheet.box(0, y - 8, CODE_WIDTH - 6, 17, 0, fill=HIGHLIGHT, tag="marked line")
        sheet.text(4, y, shorten(line, CODE_COLUMNS), 13, align="left", tag="code")
    if step.scene is not None:
        add_picture(sheet, step.scene, draw, CODE_WIDTH, top)
    return sheet


def add_caption(sheet: Canvas, text: str, top: float) -> float:
    """Draw a caption across the sheet, and give the y at which it ends."""
    rows = len(wrap(text, WIDTH - 24, CAPTION_SIZE))
    height = 14 + rows * LINE_SPACING * CAPTION_SIZE
    sheet.box(0, top, sheet.width, height, 0, fill=SHADE)
    sheet.paragraph(12, top + 19, text, WIDTH - 24, CAPTION_SIZE, align="left", tag="caption")
    return top + height + 4


def add_picture(sheet: Canvas, scene: Any, draw: Draw, left: float, top: float) -> None:
    canvas = Canvas(sheet.width - left)
    draw(canvas, scene)
    for group in canvas.groups:
        sheet.place(group.piece, left + group.x, top + group.y)
