"""Scenes in, images out. Each distinct box is drawn once, and so are the bottom layers that cards share."""

import math
from collections import Counter
from collections.abc import Callable, Iterable
from itertools import zip_longest

from PIL import Image

from deckbuilder.cache import Cache, cache_key
from deckbuilder.errors import ProblemError
from deckbuilder.render.assets import Asset
from deckbuilder.render.layout.text_sources import text_problem
from deckbuilder.render.paint.drawing import draw_art, draw_text
from deckbuilder.render.paint.image_cache import ImageCache
from deckbuilder.render.paint.placed_image import PlacedImage, drawable, stacked
from deckbuilder.render.paint.shapes import draw_shape
from deckbuilder.render.scene import Art, Box, Scene, Shape, Text
from deckbuilder.render.text.typesetting import TextError
from deckbuilder.render.values import Room, Size

MEMORY_BYTES = 64 * 1024**2


def _bottoms(scene: Scene) -> list[int]:
    """A hash of the scene's lowest box, of its lowest two, and so on."""
    hashes = [hash((scene.size, scene.bleed, scene.background))]
    for box in scene.boxes:
        hashes.append(hash((hashes[-1], box)))
    return hashes[1:]


def _area(box: Box) -> float:
    if isinstance(box.content, Shape) and box.content.points:
        return math.prod(max(axis) - min(axis) for axis in zip(*box.content.points, strict=True))
    return box.width * box.height


def _opaque_ground(scene: Scene) -> Scene | None:
    """The layout in an opaque scene's lowest box, if it is opaque too and covers the scene exactly."""
    if scene.is_opaque and scene.boxes and isinstance(ground := scene.boxes[0].content, Scene) and ground.is_opaque:
        return ground if not scene.bleed and scene.boxes[0] == Box(ground, 0, 0, *scene.size) else None
    return None


def _kept(box: Box, edges: tuple[int, int, int, int], card: Size, bleed: int) -> tuple[int, int, int, int]:
    """The card, and as much of the bleed as the box itself fills. A slanting edge or a shadow fills none."""
    if box.rotate % 90 or (isinstance(box.content, Shape) and box.content.points):
        return (0, 0, *card)
    left, top = (min(0, max(edge, -bleed)) for edge in edges[:2])
    right, bottom = (max(side, min(edge, side + bleed)) for edge, side in zip(edges[2:], card, strict=True))
    return (left, top, right, bottom)


class Painter:
    """Safe to use from several threads."""

    def __init__(self, disk: Cache) -> None:
        self._disk = disk
        self._in_memory = ImageCache(MEMORY_BYTES)
        self._sharers: Counter[int] = Counter()
        self._uses: Counter[int] = Counter()

    def expect(self, scenes: Iterable[Scene]) -> None:
        """Learn which boxes and bottom layers are worth keeping. This changes the speed, never the pixels."""
        scenes = list(scenes)
        self._sharers = Counter(bottom for scene in scenes for bottom in _bottoms(scene))
        uses, counted = Counter[int](), set[int]()

        def count(boxes: Iterable[Box]) -> None:
            for box in boxes:
                uses[hash(box.content)] += 1
                # What lies inside a box, or below a shared depth, is drawn once however often the whole is used.
                if isinstance(box.content, Scene) and (whole := hash(box._replace(x=0, y=0))) not in counted:
                    counted.add(whole)
                    count(box.content.boxes)

        for scene in scenes:
            shared = _bottoms(scene)[: max(self._shared_depths(scene), default=0)]
            count(box for box, bottom in zip_longest(scene.boxes, shared) if bottom not in counted)
            counted.update(shared)
        self._uses = uses

    def paint(self, scene: Scene, size: Size) -> Image.Image:
        """A new image: RGB if the background is opaque, else RGBA."""
        return self._paint_lowest(scene, drawable(*size), len(scene.boxes), self._shared_depths(scene))

    def paint_on(self, canvas: Image.Image, corner: Size, scene: Scene, size: Size) -> None:
        """Paint an opaque scene in place, and touch no pixel outside it."""
        shared = self._shared_depths(scene)
        ground = self._shared_layers(scene, size, shared) if shared else scene.background[:3]
        canvas.paste(ground, (*corner, corner[0] + size[0], corner[1] + size[1]))
        for box in scene.boxes[shared[-1] if shared else 0 :]:
            self._placed(box, scene, size).within(size).lay_on(canvas, *corner)

    def _shared_depths(self, scene: Scene) -> list[int]:
        """The depths at which cards begin to differ, where enough lies below to repay a copy of the canvas."""
        sharers = [*(self._sharers[bottom] for bottom in _bottoms(scene)), 0]
        depths, area = [], 0.0
        for index, box in enumerate(scene.boxes):
            area += _area(box)
            if sharers[index] > max(2, sharers[index + 1]) and area >= scene.width * scene.height:
                depths.append(index + 1)
                area = 0
        return depths

    def _paint_lowest(self, scene: Scene, size: Size, depth: int, shared: list[int]) -> Image.Image:
        if shared:
            canvas = self._shared_layers(scene, size, shared).copy()
            done = shared[-1]
        elif ground := _opaque_ground(scene):
            canvas, done = self.paint(ground, size), 1  # A mat is too large to hold twice.
        else:
            canvas, done = Image.new("RGB" if scene.is_opaque else "RGBA", size, scene.background), 0
        for box in scene.boxes[done:depth]:
            self._placed(box, scene, size).lay_on(canvas)
        return canvas

    def _shared_layers(self, scene: Scene, size: Size, shared: list[int]) -> Image.Image:
        """The scene up to the last of its shared depths. Other scenes use the same image."""
        layers = scene._replace(boxes=scene.boxes[: shared[-1]])

        def draw() -> PlacedImage:
            return PlacedImage(self._paint_lowest(scene, size, shared[-1], shared[:-1]))

        def draw_or_read() -> PlacedImage:
            # Each SVG is read back from the disk, so from two on it is quicker to read them as one.
            drawings = sum(isinstance(box.content, Art) and box.content.picture.is_svg for box in layers.all_boxes())
            return self.cached(draw, layers, size) if drawings > 1 else draw()

        return self._in_memory.fetch((layers, size), draw_or_read).image

    def cached(self, draw: Callable[[], PlacedImage], *inputs: object) -> PlacedImage:
        """From the disk, or else drawn and put there. The `repr` of `inputs` must hold all that decides it."""
        key = cache_key("image", *inputs)
        if stored := self._disk.get(key):
            return PlacedImage.from_bytes(stored)
        placed = draw()
        self._disk.put(key, placed.to_bytes())
        return placed

    def _placed(self, box: Box, scene: Scene, pixels: Size) -> PlacedImage:
        """The box drawn, and placed from the top left of its scene, which is `pixels` in size."""
        bleed = scene.bleed
        card = (pixels[0] - 2 * bleed, pixels[1] - 2 * bleed)
        scale = (card[0] / scene.width, card[1] / scene.height)
        across, down = (box.height, box.width) if box.rotate % 180 == 90 else (box.width, box.height)
        x, y = box.x + (box.width - across) / 2, box.y + (box.height - down) / 2
        # Edges are rounded rather than sizes, and halves always upwards, so that boxes that touch still do.
        left, right = (math.floor(edge * scale[0] + 0.5) for edge in (x, x + across))
        top, bottom = (math.floor(edge * scale[1] + 0.5) for edge in (y, y + down))
        try:
            size = drawable(right - left, bottom - top)
            if self._uses[hash(box.content)] == 1 or 4 * size[0] * size[1] > MEMORY_BYTES // 4:
                placed = self._finish(box, size, scale)
            else:
                placed = self._in_memory.fetch(
                    (box._replace(x=0, y=0), size, scale), lambda: self._finish(box, size, scale)
                )
        except TextError as error:
            assert box.origin, "a text box always comes from a layout"
            raise ProblemError(text_problem(error, box.origin)) from None
        placed = PlacedImage(placed.image, left + placed.left, top + placed.top)
        if bleed and box.bleed:
            placed = placed.bled(_kept(box, (left, top, right, bottom), card, bleed), card, bleed)
        return PlacedImage(placed.image, placed.left + bleed, placed.top + bleed)

    def _finish(self, box: Box, size: Size, scale: Room) -> PlacedImage:
        """The box's content with its effects. `size` is that of the box after any quarter turn."""
        upright = (size[1], size[0]) if box.rotate % 180 == 90 else size
        placed = self._content(box.content, (box.width, box.height), upright).flipped(box.flip, upright)
        if box.rotate % 90:
            placed = placed.turned(box.rotate, upright).trimmed()
        else:
            placed = placed.quarter_turned(int(box.rotate % 360 // 90), upright)
        if shadow := box.shadow:
            x, y = (round(shadow.offset[0] * scale[0]), round(shadow.offset[1] * scale[1]))
            placed = stacked([placed.shadow(shadow.colour, x, y, shadow.blur * min(scale)), placed])
        return placed if box.opacity == 1 else placed.faded(box.opacity)

    def _content(self, content: Art | Shape | Text | Scene, room: Room, size: Size) -> PlacedImage:
        if isinstance(content, Scene):
            if len(content.boxes) == 1 and not content.background[3]:  # It needs no canvas of its own.
                return self._placed(content.boxes[0], content, size).within(size).trimmed()
            return PlacedImage(self.paint(content, size)).trimmed()
        if isinstance(content, Text):
            return draw_text(content, room, size, self._icon)
        if isinstance(content, Shape):
            return draw_shape(content, room, size, self._disk).trimmed()
        return draw_art(content, room, size, self._disk).trimmed()

    def _icon(self, icon: Asset, size: Size) -> PlacedImage:
        return self._in_memory.fetch((icon, size), lambda: self._content(Art(icon), (1, 1), size))
