"""Reading a figure as a viewer would."""

from itertools import combinations

from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.text import Text
from matplotlib.transforms import Bbox

from puzzlelib.classroom.model.shapes import Canvas
from puzzlelib.classroom.model.widths import width_of
from tests.samples import KITS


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
    found, boxes = [], []
    for text in (artist for artist in figure.artists if isinstance(artist, Text)):
        box, words = text.get_window_extent(renderer), text.get_text()
        if text.get_fontsize() < smallest:
            found.append(f"{words!r} is tiny")
        if Bbox.union([box, figure.bbox]).bounds != figure.bbox.bounds:
            found.append(f"{words!r} is clipped")
        boxes.append((words, *box.padded(-0.5).extents))
    return found + overlaps(boxes)


def overlaps(boxes):
    return [
        f"{one!r} overlaps {other!r}"
        for (one, a, b, c, d), (other, e, f, g, h) in combinations(boxes, 2)
        if a < g and e < c and b < h and f < d
    ]


def canvas_of(name, scene):
    KITS[name].draw(canvas := Canvas(), scene)
    return canvas


def words_on(canvas, tag=None):
    shapes = (shape for group in canvas.groups for shape in group.piece.shapes)
    return [shape.text for shape in shapes if shape.kind == "text" and tag in (None, shape.tag)]


def layout_faults(canvas, smallest):
    """The same faults, found far sooner from the table of widths."""
    found, boxes = [], []
    for group in canvas.groups:
        for shape in (shape for shape in group.piece.shapes if shape.kind == "text"):
            (x, y, size), words = shape.at, shape.text
            width = width_of(words, size, shape.bold)
            left = group.x + x - width * ("left", "center", "right").index(shape.align) / 2
            box = left, group.y + y - 0.42 * size, left + width, group.y + y + 0.42 * size
            found += [f"{words!r} is tiny"] * (size < smallest)
            inside = min(box) >= 0 and box[2] <= canvas.width and box[3] <= canvas.height
            found += [f"{words!r} is clipped"] * (not inside)
            boxes.append((words, *box))
    return found + overlaps(boxes)


def moves(before, after):
    """Each group that moves between two canvases, with where it starts. It follows picture.js."""
    earlier = {group.key: group for group in before.groups if group.key}
    found = []
    for group in after.groups:
        start = earlier.get(group.key) or earlier.get(group.origin)
        if group.origin and start and draw_problem(start) != draw_problem(group):
            found.append((group, start))
    return found


def draw_problem(group):
    return round(group.x, 1), round(group.y, 1), group.piece.width, group.piece.height
