"""The glyphs of a colour font, such as emoji, which are pictures rather than outlines."""

import io
import math

import uharfbuzz
from PIL import Image

from deckbuilder.render.paint.placed_image import PlacedImage, drawable
from deckbuilder.render.text.fonts import Glyph
from deckbuilder.render.values import Colour, Room


def draw_colour_glyph(glyph: Glyph, em: Room, ink: Colour) -> PlacedImage:
    """Placed from the glyph's origin. `em` is in pixels, and `ink` is for the parts that take the text's colour."""
    font, across, down = glyph.face.font, em[0] / glyph.face.units, em[1] / glyph.face.units
    extents = font.get_glyph_extents(glyph.number) or uharfbuzz.GlyphExtents(0, 0, 0, 0)
    left, top = math.floor(extents.x_bearing * across), math.floor(-extents.y_bearing * down)
    size = drawable(extents.width * across + 1, -extents.height * down + 1)
    if png := font.get_glyph_color_png(glyph.number).data:
        try:
            picture = Image.open(io.BytesIO(png), formats=["PNG"]).convert("RGBA")
        except (OSError, ValueError, Image.DecompressionBombError):
            raise glyph.face.asset.error("A picture in this font is damaged.") from None
        return PlacedImage(picture.resize(size, Image.Resampling.LANCZOS), left, top)
    painter = uharfbuzz.RasterPaint()
    painter.transform = (across, 0, 0, -down, -left, -top)
    painter.extents = uharfbuzz.RasterExtents(0, 0, *size, 0)
    painter.foreground = uharfbuzz.Color(*ink)
    painter.paint_glyph(font, glyph.number)
    if (raster := painter.render()) is None:
        raise glyph.face.asset.error("A colour glyph of this font cannot be drawn at this size.")
    return PlacedImage(Image.frombytes("RGBA", size, raster.buffer, "raw", "BGRa", raster.extents.stride), left, top)
