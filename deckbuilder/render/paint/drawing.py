"""Pictures and text, each drawn alone. `room` is the box in the layout's units and `size` in pixels."""

import math
from collections.abc import Callable

import uharfbuzz
from PIL import Image, ImageChops

from deckbuilder.cache import Cache, cache_key
from deckbuilder.render.assets import Asset
from deckbuilder.render.images.rasters import Window, read_raster
from deckbuilder.render.images.svg import decoded, read_svg
from deckbuilder.render.paint.colour_glyphs import draw_colour_glyph
from deckbuilder.render.paint.placed_image import PlacedImage, drawable, inked, stacked
from deckbuilder.render.paint.shapes import draw_shape, draw_within
from deckbuilder.render.scene import SHARE_BEFORE, Art, Shape, Text
from deckbuilder.render.text.fonts import Glyph
from deckbuilder.render.text.icons import ICON_UNITS, StockIcon
from deckbuilder.render.text.typesetting import ICON_EMS, Placed, typeset
from deckbuilder.render.values import Colour, Room, Size

_WHITE = (255, 255, 255, 255)


def _fitted(art: Art, natural: Room, room: Room, size: Size) -> tuple[Size, Window]:
    """The picture's size in pixels, and the window on it that shows."""
    scales = (room[0] / natural[0], room[1] / natural[1])
    scale = min(scales) if art.fit == "contain" else max(scales)
    across, down = (1.0, 1.0) if art.fit == "stretch" else (scale / scales[0], scale / scales[1])
    width, height = drawable(size[0] * min(across, 1), size[1] * min(down, 1))
    before, above = SHARE_BEFORE[art.align], SHARE_BEFORE[art.valign]
    shown = (min(1 / across, 1), min(1 / down, 1))
    return (width, height), ((1 - shown[0]) * before, (1 - shown[1]) * above, *shown)


def _rasterised(art: Art, room: Room, size: Size) -> bytes:
    from deckbuilder.render.images import svg_processes

    drawing = read_svg(art.picture)
    pixels, window = _fitted(art, (drawing.view[2], drawing.view[3]), room, size)
    try:
        return svg_processes.rasterise(drawing.source(pixels, window, dict(art.recolour)))
    except ValueError as error:
        raise art.picture.error(f"The SVG cannot be drawn: {error}.") from None


def draw_art(art: Art, room: Room, size: Size, disk: Cache) -> PlacedImage:
    if art.picture.is_svg:
        image = decoded(disk.fetch(cache_key("svg", art, room, size), lambda: _rasterised(art, room, size)))
    else:
        image = read_raster(art.picture, lambda natural: _fitted(art, natural, room, size))
    pixels = image.size
    if art.radius:
        shown = (room[0] * pixels[0] / size[0], room[1] * pixels[1] / size[1])
        rounded = draw_shape(Shape("rect", (_WHITE,), radius=art.radius), shown, pixels).image
        image = image.convert("RGBA")
        image.putalpha(ImageChops.multiply(image.getchannel("A"), rounded.getchannel("A")))
    left, top = (size[0] - pixels[0]) * SHARE_BEFORE[art.align], (size[1] - pixels[1]) * SHARE_BEFORE[art.valign]
    return PlacedImage(image, round(left), round(top))


def draw_text(text: Text, room: Room, size: Size, draw_icon: Callable[[Asset, Size], PlacedImage]) -> PlacedImage:
    setting = typeset(text, *room)
    across, down = size[0] / room[0], size[1] / room[1]
    line = text.outline_width if text.outline[3] else 0
    letters = uharfbuzz.RasterDraw()
    paths, icons, rims, layers = [], [], [], []
    for item, x, y, angle in setting.placed:
        if isinstance(item, Glyph) and item.face.is_coloured(item.number):
            picture = draw_colour_glyph(item, (setting.size * across, setting.size * down), text.colour)
            picture = picture.turned(math.degrees(angle), (0, 0)) if angle else picture
            icons.append(PlacedImage(picture.image, round(x * across) + picture.left, round(y * down) + picture.top))
        elif isinstance(item, Glyph):
            unit = setting.size / item.face.units
            cos, sin = (unit * math.cos(angle), unit * math.sin(angle)) if angle else (unit, 0.0)
            letters.transform = (cos * across, sin * down, sin * across, -cos * down, x * across, y * down)
            letters.draw_glyph(item.face.font, item.number)
            if line:
                matrix, path = f"matrix({cos} {sin} {sin} {-cos} {x} {y})", item.face.outline(item.number)
                paths.append(f'<path transform="{matrix}" stroke-width="{2 * line / unit}" d="{path}"/>')
        elif isinstance(item, StockIcon):
            place = (Placed(item, x, y, angle), setting.size * ICON_EMS, (across, down))
            icons.append(_stock_icon(*place, text.colour, 0))
            rims += [_stock_icon(*place, text.outline, line)] if line else []
        else:
            side = drawable(setting.size * ICON_EMS * across, setting.size * ICON_EMS * down)
            icon = draw_icon(item, side)
            icon = icon.turned(math.degrees(angle), side) if angle else icon
            left, top = round(x * across - side[0] / 2), round(y * down - side[1] / 2)
            icons.append(PlacedImage(icon.image, left + icon.left, top + icon.top))
    raster = letters.render()
    if raster is not None and raster.extents.width and raster.extents.height:
        left, top, width, height, stride = raster.extents
        if line:
            bounds = (
                left / across - line,
                top / down - line,
                (left + width) / across + line,
                (top + height) / down + line,
            )
            rim = draw_within(f'<g stroke="#000" stroke-linejoin="round">{"".join(paths)}</g>', bounds, (across, down))
            layers.append(PlacedImage(inked(rim.image.getchannel("A"), text.outline), rim.left, rim.top))
        mask = Image.frombytes("L", (width, height), raster.buffer, "raw", "L", stride)
        layers.append(PlacedImage(inked(mask, text.colour), left, top))
    return stacked(rims + layers + icons)


def _stock_icon(placed: Placed, side: float, scale: Room, colour: Colour, line: float) -> PlacedImage:
    """Filled, and grown by `line` on every side."""
    icon, x, y, angle = placed
    assert isinstance(icon, StockIcon)
    unit, reach = side / ICON_UNITS, side / 2 * (abs(math.cos(angle)) + abs(math.sin(angle))) + line
    moved = f"translate({x} {y}) rotate({math.degrees(angle)}) translate({-side / 2} {-side / 2}) scale({unit})"
    stroke = f'stroke="#000" stroke-linejoin="round" stroke-width="{2 * line / unit}"'
    path = f'<path transform="{moved}" {stroke} d="{icon.outline}"/>'
    drawn = draw_within(path, (x - reach, y - reach, x + reach, y + reach), scale)
    return PlacedImage(inked(drawn.image.getchannel("A"), colour), drawn.left, drawn.top)
