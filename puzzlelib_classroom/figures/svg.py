"""Painting shapes as SVG: for the player, and for a still where there is no matplotlib."""

from base64 import b64encode
from functools import lru_cache
from html import escape

from puzzlelib_classroom.model.shapes import Canvas, Shape
from puzzlelib_classroom.model.style import PAPER

ANCHORS = {"left": "start", "center": "middle", "right": "end"}
BASELINE_DROP = 0.36  # From the middle of a line of text to its baseline, in font sizes.


def image_tag(canvas: Canvas, description: str) -> str:
    """HTML for the picture. Jupyter shows an <img> even in a notebook that it does not trust."""
    data = b64encode(svg(canvas).encode()).decode()
    return f'<img alt="{escape(description)}" src="data:image/svg+xml;base64,{data}">'


def svg(canvas: Canvas) -> str:
    width = round(canvas.width)
    height = round(canvas.height)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" '
        'font-family="DejaVu Sans, Verdana, sans-serif" stroke-linejoin="round">',
        f'<rect width="{width}" height="{height}" fill="{PAPER}"/>',
    ]
    for group in canvas.groups:
        move = f"translate({group.x:.1f} {group.y:.1f})"
        parts.append(f'<g transform="{move}">{elements(group.piece.shapes)}</g>')
    parts.append("</svg>")
    return "".join(parts)


@lru_cache(maxsize=4096)  # The same card or tile is in many pictures.
def elements(shapes: tuple[Shape, ...]) -> str:
    return "".join(element(shape) for shape in shapes)


def element(shape: Shape) -> str:
    if shape.kind == "text":
        return text_element(shape)
    at = [round(float(number), 2) for number in shape.at]
    look = f'fill="{shape.fill}" stroke="{shape.edge}" stroke-width="{shape.weight:g}"'
    if shape.dashed:  # The lengths are matplotlib's.
        look += f' stroke-dasharray="{3.7 * shape.weight:g} {1.6 * shape.weight:g}"'
    if shape.kind == "box":
        x, y, width, height, radius = at
        return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" {look}/>'
    if shape.kind == "oval":
        x, y, width, height = at
        return f'<ellipse cx="{x}" cy="{y}" rx="{width / 2}" ry="{height / 2}" {look}/>'
    name = "polyline" if shape.kind == "line" else "polygon"
    points = " ".join(str(number) for number in at)
    return f'<{name} points="{points}" {look}/>'


def text_element(shape: Shape) -> str:
    x, y, size = shape.at
    look = f'font-size="{size:g}" fill="{shape.fill}" text-anchor="{ANCHORS[shape.align]}"'
    if shape.bold:
        look += ' font-weight="bold"'
    if shape.tag == "code":
        look += ' font-family="monospace" xml:space="preserve"'
    # XML refuses control characters, which are the ones that come before the space.
    text = "".join(character for character in shape.text if character >= " ")
    return f'<text x="{x:.1f}" y="{y + BASELINE_DROP * size:.1f}" {look}>{escape(text)}</text>'
