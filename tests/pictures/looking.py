"""Reading a figure as a viewer would."""

from itertools import combinations

from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.text import Text
from matplotlib.transforms import Bbox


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
    for (one, a, b, c, d), (other, e, f, g, h) in combinations(boxes, 2):
        if a < g and e < c and b < h and f < d:
            found.append(f"{one!r} overlaps {other!r}")
    return found
