"""Figures as a PDF or a GIF. Each is written as it comes, so memory holds only one."""

from collections.abc import Iterable
from typing import BinaryIO

from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure
from PIL import GifImagePlugin, Image, ImageChops
from PIL.ImageColor import getrgb

from puzzlelib_classroom.figures.painting import FAMILY, TRUETYPE, TYPE_3, own_style, undrawable
from puzzlelib_classroom.model.style import COLOURS, HIGHLIGHT, INK, PAPER, SHADE

Colour = tuple[int, ...]  # Red, green and blue, from 0 to 255.
END_OF_GIF = b";"


def write_pdf(file: BinaryIO, pages: Iterable[Figure], title: str, characters: str = "") -> None:
    """Write a page for each figure. `characters` are those that may need other fonts than ours."""
    # Our font is a TrueType font. Another may not be, and TYPE_3 works for every kind.
    font_type = TYPE_3 if undrawable(characters, (FAMILY,)) else TRUETYPE
    metadata = {"Title": title, "CreationDate": None}  # The same pages give the same bytes.
    with own_style(font_type), PdfPages(file, metadata=metadata) as pdf:
        for figure in pages:
            pdf.savefig(figure)


def blends(start: str, end: str, steps: int) -> list[Colour]:
    """The colours from `start` to `end`, in equal steps."""
    channels = list(zip(getrgb(start), getrgb(end), strict=True))
    colours = []
    for i in range(steps + 1):
        colours.append(tuple(round(x + (y - x) * i / steps) for x, y in channels))
    return colours


def gif_palette() -> Image.Image:
    """Our colours and the blends at their edges. One palette for all frames, so none flickers."""
    colours: list[Colour] = [getrgb(SHADE)]
    # A GIF has room for only 256 colours, so the commonest background gets the most blends.
    for background, steps in ((PAPER, 10), (HIGHLIGHT, 5), (INK, 4)):
        for colour in COLOURS:
            for blend in blends(colour, background, steps):
                if blend not in colours:
                    colours.append(blend)
    palette = Image.new("P", (1, 1))
    palette.putpalette([channel for colour in colours for channel in colour])
    return palette


def render_and_clear(figure: Figure) -> Image.Image:
    """The figure's pixels. Its megabytes are freed now, and not left to the garbage collector."""
    canvas = FigureCanvasAgg(figure)
    pixels, size = canvas.print_to_buffer()
    del canvas.renderer
    figure.clear()
    return Image.frombytes("RGBA", size, pixels).convert("RGB")


@own_style()
def write_gif(file: BinaryIO, slides: Iterable[Figure], milliseconds: Iterable[int]) -> None:
    """Write a frame for each slide. Pillow's own `save` would keep them all in memory."""
    palette = gif_palette()
    previous = None
    for slide, duration in zip(slides, milliseconds, strict=True):
        image = render_and_clear(slide)
        frame = image.quantize(palette=palette, dither=Image.Dither.NONE)
        if previous is None:
            header, _ = GifImagePlugin.getheader(frame, info={"loop": 0})  # 0 means for ever.
            file.writelines(header)
            changed_box = None
        else:
            changed_box = ImageChops.difference(previous, image).getbbox()
        # A frame holds only what has changed. It cannot be empty, so with no change it is whole.
        left, top, right, bottom = changed_box or (0, 0, image.width, image.height)
        changed = frame.crop((left, top, right, bottom))
        file.writelines(GifImagePlugin.getdata(changed, offset=(left, top), duration=duration))
        previous = image
    file.write(END_OF_GIF)
