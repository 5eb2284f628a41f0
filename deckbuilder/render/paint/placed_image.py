"""An image with its place in a box, and what can be done to one."""

import math
import struct
from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image, ImageFilter

from deckbuilder.errors import Problem, ProblemError
from deckbuilder.render.values import Colour

MAX_PIXELS = 70_000_000

_HEADER = struct.Struct("<4i?")


def drawable(width: float, height: float) -> tuple[int, int]:
    """A size in whole pixels, refused if it would take too much memory."""
    size = (max(1, round(width)), max(1, round(height)))
    if size[0] * size[1] > MAX_PIXELS:
        raise ProblemError(Problem(f"A box would be {size[0]} x {size[1]}; the limit is {MAX_PIXELS:,} pixels."))
    return size


class PlacedImage(NamedTuple):
    """An RGB, RGBA or premultiplied RGBa image, never changed once made, and where it lies from its box's top left."""

    image: Image.Image
    left: int = 0
    top: int = 0

    def to_bytes(self) -> bytes:
        # Not compressed: unpacking would cost a good share of drawing it again.
        return _HEADER.pack(*self.image.size, self.left, self.top, self.image.mode == "RGBA") + self.image.tobytes()

    @staticmethod
    def from_bytes(content: bytes) -> "PlacedImage":
        width, height, left, top, has_alpha = _HEADER.unpack_from(content)
        image = Image.frombytes("RGBA" if has_alpha else "RGB", (width, height), memoryview(content)[_HEADER.size :])
        return PlacedImage(image, left, top)

    def lay_on(self, canvas: Image.Image, x: int = 0, y: int = 0) -> None:
        corner = (x + self.left, y + self.top)
        if self.image.mode == "RGB":
            canvas.paste(self.image, corner)
        elif canvas.mode == "RGB":
            canvas.paste(self.image, corner, self.image)
        else:
            canvas.alpha_composite(self.image.convert("RGBA") if self.image.mode == "RGBa" else self.image, corner)

    def within(self, box: tuple[int, int]) -> "PlacedImage":
        """Without whatever passes its box's edges."""
        width, height = self.image.size
        left, top = max(0, -self.left), max(0, -self.top)
        right, bottom = max(left, min(width, box[0] - self.left)), max(top, min(height, box[1] - self.top))
        if (left, top, right, bottom) == (0, 0, width, height):
            return self
        return PlacedImage(self.image.crop((left, top, right, bottom)), self.left + left, self.top + top)

    def bled(self, kept: tuple[int, int, int, int], card: tuple[int, int], bleed: int) -> "PlacedImage":
        """Cut to the edges `kept`. Where it then reaches the card's edge, its last pixels are repeated outwards."""
        left, top = max(kept[0], self.left), max(kept[1], self.top)
        right, bottom = min(kept[2], self.left + self.image.width), min(kept[3], self.top + self.image.height)
        if left >= right or top >= bottom:
            return self
        x, y = (-bleed if edge <= 0 else edge for edge in (left, top))
        far = [side + bleed if edge >= side else edge for edge, side in zip((right, bottom), card, strict=True)]
        image = self.image.crop((x - self.left, y - self.top, far[0] - self.left, far[1] - self.top))
        left, top, right, bottom, (width, height) = left - x, top - y, right - x, bottom - y, image.size
        for line, area in (
            ((0, top, width, top + 1), (0, 0, width, top)),
            ((0, bottom - 1, width, bottom), (0, bottom, width, height)),
            ((left, 0, left + 1, height), (0, 0, left, height)),
            ((right - 1, 0, right, height), (right, 0, width, height)),
        ):
            if all(size := (area[2] - area[0], area[3] - area[1])):
                image.paste(image.crop(line).resize(size, Image.Resampling.NEAREST), area)
        return PlacedImage(image, x, y)

    def trimmed(self) -> "PlacedImage":
        bounds = None if self.image.mode == "RGB" else self.image.getbbox()
        if bounds is None or bounds == (0, 0, *self.image.size):
            return self
        return PlacedImage(self.image.crop(bounds), self.left + bounds[0], self.top + bounds[1])

    def flipped(self, way: str, box: tuple[int, int]) -> "PlacedImage":
        image, left, top = self.image, self.left, self.top
        if way in ("horizontal", "both"):
            image, left = image.transpose(Image.Transpose.FLIP_LEFT_RIGHT), box[0] - left - image.width
        if way in ("vertical", "both"):
            image, top = image.transpose(Image.Transpose.FLIP_TOP_BOTTOM), box[1] - top - image.height
        return PlacedImage(image, left, top)

    def quarter_turned(self, turns: int, box: tuple[int, int]) -> "PlacedImage":
        """Turned clockwise with its box, and placed from the turned box's top left."""
        placed = self
        for _ in range(turns):
            placed = PlacedImage(
                placed.image.transpose(Image.Transpose.ROTATE_270),
                box[1] - placed.top - placed.image.height,
                placed.left,
            )
            box = (box[1], box[0])
        return placed

    def turned(self, degrees: float, box: tuple[int, int]) -> "PlacedImage":
        """Turned clockwise about its box's centre."""
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        # A clear rim lets the edges be smoothed too.
        source = self.image.convert("RGBA").crop((-2, -2, self.image.width + 2, self.image.height + 2))
        x, y = self.left - 2 - box[0] / 2, self.top - 2 - box[1] / 2
        corners = [(x + across, y + down) for across in (0, source.width) for down in (0, source.height)]
        xs = [box[0] / 2 + a * cos - b * sin for a, b in corners]
        ys = [box[1] / 2 + a * sin + b * cos for a, b in corners]
        left, top = math.floor(min(xs)), math.floor(min(ys))
        dx, dy = left - box[0] / 2, top - box[1] / 2
        inverse = (cos, sin, dx * cos + dy * sin - x, -sin, cos, dy * cos - dx * sin - y)
        size = drawable(max(xs) - left + 1, max(ys) - top + 1)
        return PlacedImage(source.transform(size, Image.Transform.AFFINE, inverse, Image.Resampling.BICUBIC), left, top)

    def faded(self, opacity: float) -> "PlacedImage":
        image = self.image.convert("RGBA")
        image.putalpha(_scaled(image.getchannel("A"), opacity))
        return PlacedImage(image, self.left, self.top)

    def shadow(self, colour: Colour, x: int, y: int, blur: float) -> "PlacedImage":
        rim = math.ceil(blur * 3)
        width, height = drawable(self.image.width + 2 * rim, self.image.height + 2 * rim)
        mask = self.image.convert("RGBA").getchannel("A").crop((-rim, -rim, width - rim, height - rim))
        if blur:
            mask = mask.filter(ImageFilter.GaussianBlur(blur))
        return PlacedImage(inked(mask, colour), self.left + x - rim, self.top + y - rim)


def _scaled(mask: Image.Image, share: float) -> Image.Image:
    return mask if share == 1 else mask.point([round(value * share) for value in range(256)])


def inked(mask: Image.Image, colour: Colour) -> Image.Image:
    image = Image.new("RGBA", mask.size, colour)
    image.putalpha(_scaled(mask, colour[3] / 255))
    return image


def stacked(layers: Sequence[PlacedImage]) -> PlacedImage:
    """The images as one, the first at the bottom."""
    if len(layers) == 1:
        return layers[0]
    left, top = min((placed.left for placed in layers), default=0), min((placed.top for placed in layers), default=0)
    right = max((placed.left + placed.image.width for placed in layers), default=0)
    bottom = max((placed.top + placed.image.height for placed in layers), default=0)
    canvas = Image.new("RGBA", drawable(right - left, bottom - top))
    for placed in layers:
        placed.lay_on(canvas, -left, -top)
    return PlacedImage(canvas, left, top)
