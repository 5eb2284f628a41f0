"""A whole deck on one page, for looking over."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image

from deckbuilder.render.paint.drawing import draw_text
from deckbuilder.render.paint.placed_image import PlacedImage
from deckbuilder.render.paint.shapes import draw_shape
from deckbuilder.render.scene import Shape, Text
from deckbuilder.render.text.fonts import Font
from deckbuilder.render.text.markup import Span
from deckbuilder.render.text.typesetting import TextError
from deckbuilder.render.values import Colour, Size

_MAX_WIDTH = 4000
GROUND = (233, 228, 220)
INK = (40, 34, 48, 255)
FAINT_INK = (104, 96, 110, 255)


@dataclass(frozen=True)
class Thumbnail:
    image: Image.Image
    caption: str


def _columns(count: int) -> int:
    return max(min(count, 4), math.ceil(math.sqrt(count * 2)), 1)


def thumbnail_size(count: int, sizes: Sequence[Size]) -> Size:
    """A cell that holds any of the cards, and is smaller in a larger deck."""
    width, height = (max((size[axis] for size in sizes), default=1) for axis in (0, 1))
    scale = min(420 / max(width, height), _MAX_WIDTH / _columns(count) / 1.12 / max(width, height / 2))
    return (max(1, round(width * scale)), max(1, round(height * scale)))


def write_label(
    page: Image.Image,
    font: Font,
    words: str,
    corner: Size,
    room: Size,
    colour: Colour,
    align: str = "left",
    *,
    bold: bool = False,
) -> None:
    text = Text((Span(words, bold),), font, room[1], 1, colour, align, wrap=False)
    try:
        part = draw_text(text, room, room, lambda _icon, size: PlacedImage(Image.new("RGBA", size)))
    except TextError:
        return  # A label that no font can draw is no reason to withhold the cards.
    part.lay_on(page, *corner)


def contact_sheet(title: str, summary: str, thumbnails: Sequence[Thumbnail], cell: Size, font: Font) -> Image.Image:
    columns = _columns(len(thumbnails))
    gap, margin, heading = max(4, max(cell) // 16), 64, 190
    step = (cell[0] + gap, cell[1] + 2 * gap + gap // 2)
    width = max(900, 2 * margin + columns * step[0] - gap)
    page = Image.new("RGB", (width, heading + math.ceil(len(thumbnails) / columns) * step[1] + margin // 2), GROUND)

    write_label(page, font, title, (margin, 44), (width - 2 * margin, 72), INK, "left", bold=True)
    write_label(page, font, summary, (margin, 120), (width - 2 * margin, 34), FAINT_INK, "left")
    outlines: dict[Size, tuple[PlacedImage, PlacedImage]] = {}
    for index, thumbnail in enumerate(thumbnails):
        size = thumbnail.image.size
        if size not in outlines:
            outline = draw_shape(Shape("rect", (INK,), radius=min(size) / 20), size, size)
            outlines[size] = outline, outline.shadow((*INK[:3], 110), 0, gap // 6, gap / 5)
        outline, shadow = outlines[size]
        left, top = margin + index % columns * step[0], heading + index // columns * step[1]
        x, y = left + (cell[0] - size[0]) // 2, top + cell[1] - size[1]
        shadow.lay_on(page, x, y)
        page.paste(thumbnail.image, (x, y), outline.image)
        below = (left, top + cell[1] + gap // 2)
        write_label(page, font, thumbnail.caption, below, (cell[0], gap * 9 // 10), FAINT_INK, "centre")
    return page
