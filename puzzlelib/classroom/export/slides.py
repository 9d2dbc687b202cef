"""Figures as a PDF or a GIF. Each is written as it comes, so memory holds only one."""

from collections.abc import Iterable
from typing import BinaryIO

from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure
from PIL import GifImagePlugin, Image, ImageChops
from PIL.ImageColor import getrgb

from puzzlelib.classroom.figures.fonts import FAMILY, family_of
from puzzlelib.classroom.figures.painting import own_style
from puzzlelib.classroom.model.style import COLOURS, HIGHLIGHT, INK, PAPER, SHADE


def write_pdf(file: BinaryIO, pages: Iterable[Figure], title: str, words: str = "") -> None:
    """No date goes in, so the same pages give the same bytes."""
    # Matplotlib can embed only TrueType fonts as such, and a font for `words` may be another kind.
    fonts = 42 if all(family_of(character) == FAMILY for character in set(words)) else 3
    with own_style(fonts), PdfPages(file, metadata={"Title": title, "CreationDate": None}) as pdf:
        for figure in pages:
            pdf.savefig(figure)


def gif_palette() -> Image.Image:
    """Our colours and the blends at their edges. One palette for all frames, so none flickers."""
    blends = dict.fromkeys(
        tuple(
            round(x + (y - x) * i / parts) for x, y in zip(getrgb(c), getrgb(ground), strict=True)
        )
        for ground, parts in ((PAPER, 10), (HIGHLIGHT, 5), (INK, 4))
        for c in COLOURS
        for i in range(parts + 1)
    )
    palette = Image.new("P", (1, 1))
    palette.putpalette([value for colour in (getrgb(SHADE), *blends) for value in colour])
    return palette


@own_style()
def write_gif(file: BinaryIO, slides: Iterable[Figure], milliseconds: Iterable[int]) -> None:
    """Pillow's own `save` would keep every frame until the end."""
    palette, before = gif_palette(), None
    for slide, duration in zip(slides, milliseconds, strict=True):
        canvas = FigureCanvasAgg(slide)
        pixels, size = canvas.print_to_buffer()
        del canvas.renderer  # Megabytes, which would wait for the garbage collector.
        slide.clear()
        image = Image.frombytes("RGBA", size, pixels).convert("RGB")
        frame = image.quantize(palette=palette, dither=Image.Dither.NONE)
        if before is None:
            file.writelines(GifImagePlugin.getheader(frame, info={"loop": 0})[0])
        box = ImageChops.difference(before, image).getbbox() if before else None
        changed = box or (0, 0, image.width, image.height)
        file.writelines(GifImagePlugin.getdata(frame.crop(changed), changed[:2], duration=duration))
        before = image
    file.write(b";")
