"""Rectangles, ellipses and polygons with smooth edges. `room` is the box in the layout's units, `size` in pixels."""

import math

from PIL import Image

from deckbuilder.cache import Cache, cache_key
from deckbuilder.render.images.rasteriser import rasterise
from deckbuilder.render.images.svg import NAMESPACE, decoded
from deckbuilder.render.paint.placed_image import PlacedImage, drawable
from deckbuilder.render.scene import Shape
from deckbuilder.render.values import Room, Size, as_hex

Edges = tuple[float, float, float, float]
View = tuple[float, float, float, float]
"""Left, top, width and height."""

_NO_CACHE = Cache(enabled=False)
# Beyond a corner's own pixels, for the smoothing.
_CORNER_MARGIN = 3


def draw_shape(shape: Shape, room: Room, size: Size, disk: Cache = _NO_CACHE) -> PlacedImage:
    if shape.shape == "rect" and len(shape.fill) == 1 and not shape.radius and not shape.stroke[3]:
        return PlacedImage(Image.new("RGB" if shape.fill[0][3] == 255 else "RGBA", size, shape.fill[0]))
    line = shape.stroke_width if shape.stroke[3] else 0
    if shape.shape == "polygon":
        points = " ".join(f"{x},{y}" for x, y in shape.points)
        body = _element(shape, f'polygon points="{points}" stroke-linejoin="round"', line)
        xs, ys = zip(*shape.points, strict=True)
        bounds = (min(xs) - line, min(ys) - line, max(xs) + line, max(ys) + line)
        corner, pixels, view = _grid_around(bounds, (size[0] / room[0], size[1] / room[1]))
        return PlacedImage(_draw_mirrored(shape, body, pixels, view, disk), *corner)
    line = min(line, min(room) / 2)
    if shape.shape == "rect":
        return PlacedImage(_draw_rectangle(shape, line, room, size, disk))
    x, y = room[0] / 2, room[1] / 2
    body = _element(shape, f'ellipse cx="{x}" cy="{y}" rx="{x - line / 2}" ry="{y - line / 2}"', line)
    return PlacedImage(_draw_mirrored(shape, body, size, (0, 0, *room), disk))


def draw_within(body: str, bounds: Edges, scale: Room) -> PlacedImage:
    """Draw SVG elements that may pass their box's edges, but not `bounds` (left, top, right, bottom)."""
    corner, pixels, view = _grid_around(bounds, scale)
    return PlacedImage(_rasterised(body, pixels, view, _NO_CACHE), *corner)


def _grid_around(bounds: Edges, scale: Room) -> tuple[Size, Size, View]:
    """The corner and size of the whole pixels that cover `bounds`, and their area in the layout's units."""
    left, top = math.floor(bounds[0] * scale[0]), math.floor(bounds[1] * scale[1])
    width, height = drawable(math.ceil(bounds[2] * scale[0]) - left, math.ceil(bounds[3] * scale[1]) - top)
    return (left, top), (width, height), (left / scale[0], top / scale[1], width / scale[0], height / scale[1])


def _draw_mirrored(shape: Shape, body: str, size: Size, view: View, disk: Cache) -> Image.Image:
    """Of a symmetrical shape, the rasteriser draws only a half or a quarter."""
    width, height = ((size[axis] + 1) // 2 if _is_symmetrical(shape, view, axis) else size[axis] for axis in (0, 1))
    part_view = (*view[:2], view[2] * width / size[0], view[3] * height / size[1])
    image = _rasterised(body, (width, height), part_view, disk)
    for flip, whole in ((Image.Transpose.FLIP_LEFT_RIGHT, (size[0], height)), (Image.Transpose.FLIP_TOP_BOTTOM, size)):
        if image.size != whole:
            other_half, image = image.transpose(flip), image.crop((0, 0, *whole))
            image.paste(other_half, (whole[0] - other_half.width, whole[1] - other_half.height))
    return image


def _is_symmetrical(shape: Shape, view: View, axis: int) -> bool:
    """About the middle of `view`: from left to right for axis 0, and from top to bottom for 1."""
    if axis and len(shape.fill) > 1:
        return False
    twice_the_middle = 2 * view[axis] + view[axis + 2]
    mirrored = [(x, twice_the_middle - y) if axis else (twice_the_middle - x, y) for x, y in reversed(shape.points)]
    points = list(shape.points)
    return not points or any(mirrored == points[start:] + points[:start] for start in range(len(points)))


def _draw_rectangle(shape: Shape, line: float, room: Room, size: Size, disk: Cache) -> Image.Image:
    """The rasteriser is slow on a large area, so it draws little but the corners, and the sides are then extended."""
    radius = max(0, min(shape.radius - line / 2, (min(room) - line) / 2))

    def shortened(axis: int) -> int:
        return min(size[axis], 2 * (math.ceil((radius + line) * size[axis] / room[axis]) + _CORNER_MARGIN) + 1)

    # A gradient runs downwards, so every line of it differs.
    small = (shortened(0), shortened(1) if len(shape.fill) == 1 else size[1])
    width, height = (room[axis] * small[axis] / size[axis] for axis in (0, 1))
    tag = f'rect x="{line / 2}" y="{line / 2}" width="{width - line}" height="{height - line}" rx="{radius}"'
    corners = _rasterised(_element(shape, tag, line), small, (0, 0, width, height), disk)
    turned = _heightened(corners.transpose(Image.Transpose.TRANSPOSE), size[0])
    return _heightened(turned.transpose(Image.Transpose.TRANSPOSE), size[1])


def _heightened(image: Image.Image, height: int) -> Image.Image:
    """With its middle line repeated."""
    if height == image.height:
        return image
    width, middle = image.width, image.height // 2
    result = image.crop((0, middle, width, middle + 1)).resize((width, height), Image.Resampling.NEAREST)
    result.paste(image.crop((0, 0, width, middle)), (0, 0))
    result.paste(image.crop((0, middle, width, image.height)), (0, height - image.height + middle))
    return result


def _element(shape: Shape, tag: str, line: float) -> str:
    gradient, fill = "", as_hex(shape.fill[0])
    if last := len(shape.fill) - 1:
        stops = "".join(f'<stop offset="{n / last}" stop-color="{as_hex(c)}"/>' for n, c in enumerate(shape.fill))
        gradient, fill = f'<linearGradient id="fade" x2="0" y2="1">{stops}</linearGradient>', "url(#fade)"
    return f'{gradient}<{tag} fill="{fill}" stroke="{as_hex(shape.stroke)}" stroke-width="{line}"/>'


def _rasterised(body: str, size: Size, view: View, disk: Cache) -> Image.Image:
    """The area `view` stretched over `size`. Our own SVG needs no child process."""
    source = (
        f'<svg xmlns="{NAMESPACE}" width="{size[0]}" height="{size[1]}" viewBox="{" ".join(map(str, view))}" '
        f'preserveAspectRatio="none">{body}</svg>'
    )
    return decoded(disk.fetch(cache_key("shape", source), lambda: rasterise(source))).convert("RGBA")
