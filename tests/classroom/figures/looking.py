"""Reading a figure as a viewer would."""

from itertools import combinations

from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.text import Text
from matplotlib.transforms import Bbox

from puzzlelib_classroom.model.shapes import Canvas
from puzzlelib_classroom.model.widths import width_of
from puzzlelib_classroom.puzzles import PUZZLES


def tags(figure):
    return [artist.get_label() for artist in figure.artists]


def tagged(figure, tag):
    return [artist for artist in figure.artists if artist.get_label() == tag]


def texts(figure, tag=None):
    artists = figure.artists if tag is None else tagged(figure, tag)
    return [artist.get_text() for artist in artists if isinstance(artist, Text)]


def faults(figure, smallest):
    """Text that is too small, clipped, or over other text, as matplotlib itself measures it."""
    renderer = RendererAgg(1, 1, figure.dpi)
    found = []
    boxes = []
    for text in figure.artists:
        if not isinstance(text, Text):
            continue
        box = text.get_window_extent(renderer)
        words = text.get_text()
        if text.get_fontsize() < smallest:
            found.append(f"{words!r} is tiny")
        if Bbox.union([box, figure.bbox]).bounds != figure.bbox.bounds:
            found.append(f"{words!r} is clipped")
        boxes.append((words, *box.padded(-0.5).extents))
    return found + overlaps(boxes)


def overlaps(boxes):
    found = []
    for first, second in combinations(boxes, 2):
        words, left, top, right, bottom = first
        other_words, other_left, other_top, other_right, other_bottom = second
        if left < other_right and other_left < right and top < other_bottom and other_top < bottom:
            found.append(f"{words!r} overlaps {other_words!r}")
    return found


def canvas_of(name, scene):
    canvas = Canvas()
    PUZZLES[name].draw(canvas, scene)
    return canvas


def words_on(canvas, tag=None):
    shapes = (shape for group in canvas.groups for shape in group.piece.shapes)
    return [shape.text for shape in shapes if shape.kind == "text" and tag in (None, shape.tag)]


def layout_faults(canvas, smallest):
    """The same faults, found far sooner from the table of widths."""
    found = []
    boxes = []
    for group in canvas.groups:
        for shape in group.piece.shapes:
            if shape.kind != "text":
                continue
            x, y, size = shape.at
            width = width_of(shape.text, size, shape.bold)
            left = group.x + x - {"left": 0, "center": width / 2, "right": width}[shape.align]
            right = left + width
            top = group.y + y - 0.42 * size
            bottom = group.y + y + 0.42 * size
            if size < smallest:
                found.append(f"{shape.text!r} is tiny")
            if left < 0 or top < 0 or right > canvas.width or bottom > canvas.height:
                found.append(f"{shape.text!r} is clipped")
            boxes.append((shape.text, left, top, right, bottom))
    return found + overlaps(boxes)


def moves(before, after):
    """Each group that moves between two canvases, with where it starts. It follows picture.js."""
    earlier = {group.key: group for group in before.groups if group.key}
    found = []
    for group in after.groups:
        start = earlier.get(group.key) or earlier.get(group.origin)
        if group.origin and start and position_and_size(start) != position_and_size(group):
            found.append((group, start))
    return found


def position_and_size(group):
    return round(group.x, 1), round(group.y, 1), group.piece.width, group.piece.height
