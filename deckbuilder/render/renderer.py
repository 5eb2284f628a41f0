"""What the rest of the tool draws with."""

from collections.abc import Callable, Iterable, Mapping
from copy import copy
from io import BytesIO
from types import MappingProxyType
from typing import Any

from PIL import Image

from deckbuilder.cache import Cache, cache_key
from deckbuilder.catalogue.models import Card, Catalogue
from deckbuilder.render.encode.pictures import FinishedPictures, Picture, encode
from deckbuilder.render.layout.scene_builder import SceneBuilder
from deckbuilder.render.paint.painter import Painter
from deckbuilder.render.paint.placed_image import PlacedImage
from deckbuilder.render.scene import Art, Scene
from deckbuilder.render.text.fonts import Font
from deckbuilder.render.values import Size

_NOTHING: Mapping[str, Any] = MappingProxyType({})
# A card with fewer bytes of photos is drawn about as quickly as it is stored and read back. Drawn SVGs are kept anyway.
_PHOTO_BYTES_WORTH_KEEPING = 500_000


class Renderer:
    """Draws one catalogue as its files stand; make another after an edit. `bleed` adds pixels round every card."""

    def __init__(self, catalogue: Catalogue, *, use_cache: bool = True, bleed: int = 0) -> None:
        self.catalogue = catalogue
        self._bleed = bleed
        self._use_cache = use_cache
        self.scenes = SceneBuilder(catalogue)
        self.cache = Cache(enabled=use_cache)
        self._painter = Painter(self.cache)
        self.finished = FinishedPictures()
        self._sides: dict[object, tuple[Card, Scene]] = {}
        self._keys: dict[int, tuple[Scene, str]] = {}

    def with_bleed(self, bleed: int) -> "Renderer":
        """Shares the scenes and the pictures that this one has made."""
        other = copy(self)
        other._bleed = bleed
        return other

    def font(self, name: str) -> Font:
        return self.scenes.layouts.fonts[name]

    def card_size(self, card: Card) -> Size:
        width, height = self.scenes.card_size(card)
        return (width + 2 * self._bleed, height + 2 * self._bleed)

    def face_scene(self, card: Card) -> Scene:
        return self._side(card, self.scenes.face)

    def back_scene(self, card: Card) -> Scene:
        return self._side(card, self.scenes.back)

    def _side(self, card: Card, build: Callable[[Card], Scene]) -> Scene:
        known = self._sides.get((card.id, build))
        if known is None or known[0] is not card:
            known = self._sides[card.id, build] = (card, build(card))
        return known[1].with_bleed(self._bleed)

    def key_of(self, scene: Scene) -> str:
        """Stands for the scene in a cache key. Worked out once, since many cards share a back and `repr` is slow."""
        if id(scene) not in self._keys:
            self._keys[id(scene)] = (scene, cache_key(scene))  # The scene is kept so that no other can take its id.
        return self._keys[id(scene)][1]

    def hidden_face_scene(self, card: Card) -> Scene:
        """What others see of a hidden card whose own back would give it away."""
        return self.scenes.hidden_face(card).with_bleed(self._bleed)

    def expect(self, cards: Iterable[Card]) -> None:
        """Say which faces are coming, so that the layers they share are drawn once."""
        self.expect_scenes(map(self.face_scene, cards))

    def expect_scenes(self, scenes: Iterable[Scene]) -> None:
        self._painter.expect(scene.on_white() for scene in scenes)

    def face(self, card: Card) -> Image.Image:
        """RGB."""
        return self.paint(self.face_scene(card), self.card_size(card))

    def back(self, card: Card) -> Image.Image:
        """RGB, at the size of the face."""
        return self.paint(self.back_scene(card), self.card_size(card))

    def paint(self, scene: Scene, size: Size) -> Image.Image:
        return self._painter.paint(scene.on_white(), size)

    def fill_cell(self, canvas: Image.Image, corner: Size, scene: Scene, size: Size) -> None:
        """Put what `cell` gives on an RGB canvas. Threads may fill different cells of one canvas."""
        if self._is_worth_keeping(scene):
            canvas.paste(self.cell(scene, size), corner)
        else:
            self._painter.paint_on(canvas, corner, scene.on_white(), size)

    def _is_worth_keeping(self, scene: Scene) -> bool:
        pictures = [box.content.picture for box in scene.all_boxes() if isinstance(box.content, Art)]
        photo_bytes = sum(picture.length for picture in pictures if not picture.is_svg)
        return self._use_cache and photo_bytes >= _PHOTO_BYTES_WORTH_KEEPING

    def cell(self, scene: Scene, size: Size) -> Image.Image:
        """Like `paint`, but a card with large photos is kept, so that an edit to its neighbour does not decode them."""
        if not self._is_worth_keeping(scene):
            return self.paint(scene, size)
        return self._painter.cached(lambda: PlacedImage(self.paint(scene, size)), "cell", scene, size).image

    def layout(self, name: str, context: Mapping[str, Any] = _NOTHING, size: Size | None = None) -> Image.Image:
        """RGBA. `size` stretches the layout to those pixels, or is its size if it states none."""
        scene = self.scenes.scene(name, context, size)
        return self._painter.paint(scene, size or scene.size).convert("RGBA")

    def scene_picture(self, stem: str, scene: Scene, size: Size, image_format: str) -> Picture:
        return self.cached_picture(stem, scene, size, image_format, lambda: self.paint(scene, size))

    def clear_picture(self, stem: str, scene: Scene, size: Size) -> Picture:
        """A PNG that stays clear wherever the layout paints nothing."""

        def draw() -> bytes:
            content = BytesIO()
            self._painter.paint(scene, size).convert("RGBA").save(content, "PNG", compress_level=3)
            return content.getvalue()

        return self.finished.add(stem, self.cache.fetch(cache_key("clear", scene, size), draw), size, "png")

    def cached_picture(
        self, stem: str, inputs: object, size: Size, image_format: str, draw: Callable[[], Image.Image]
    ) -> Picture:
        """`draw` runs only on a miss, so the `repr` of `inputs` must hold all that it depends on."""
        content = self.cache.fetch(cache_key(inputs, size, image_format), lambda: encode(draw(), image_format))
        return self.finished.add(stem, content, size, image_format)
