"""A layout with every value worked out. It holds all that decides the pixels, so its `repr` is a cache key.

These are named tuples because a build makes, hashes and prints thousands, and dataclasses are slower at each.
"""

from dataclasses import dataclass
from typing import NamedTuple

from deckbuilder.errors import Position
from deckbuilder.render.assets import Asset
from deckbuilder.render.text.typesetting import Text as Text
from deckbuilder.render.values import CLEAR, Colour
from deckbuilder.render.values import SHARE_BEFORE as SHARE_BEFORE


class Art(NamedTuple):
    picture: Asset
    fit: str = "contain"
    align: str = "centre"
    valign: str = "middle"
    recolour: tuple[tuple[str, str], ...] = ()
    radius: float = 0


class Shape(NamedTuple):
    shape: str
    fill: tuple[Colour, ...] = (CLEAR,)
    stroke: Colour = CLEAR
    stroke_width: float = 4
    radius: float = 0
    points: tuple[tuple[float, ...], ...] = ()


class Shadow(NamedTuple):
    colour: Colour = (0, 0, 0, 128)
    offset: tuple[float, ...] = (0, 6)
    blur: float = 4


class CatalogueText(NamedTuple):
    """A text of the catalogue. `field` is its name if it belongs to the card being drawn."""

    text: str
    label: str
    position: Position
    field: str | None = None


@dataclass(eq=False, repr=False)
class Origin:
    """Where a box was written, for error messages. All are alike to a cache, since none changes a pixel."""

    name: str
    position: Position
    source: str
    # What a text box shows, and the texts that it may have been made from.
    text: str = ""
    catalogue_texts: tuple[tuple[CatalogueText, ...], ...] = ()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Origin)

    def __hash__(self) -> int:
        return 0

    def __repr__(self) -> str:
        return "Origin()"


class Box(NamedTuple):
    content: "Art | Shape | Text | Scene"
    x: float
    y: float
    width: float
    height: float
    rotate: float = 0
    flip: str = "none"
    opacity: float = 1
    shadow: Shadow | None = None
    bleed: bool = False
    origin: Origin | None = None


class Scene(NamedTuple):
    """`bleed` is in the pixels of the painted picture: it is added round the scene, and never scaled with it."""

    width: int
    height: int
    background: Colour
    boxes: tuple[Box, ...]
    bleed: int = 0

    @property
    def size(self) -> tuple[int, int]:
        return (self.width + 2 * self.bleed, self.height + 2 * self.bleed)

    @property
    def is_opaque(self) -> bool:
        return self.background[3] == 255

    def on_white(self) -> "Scene":
        """With white behind whatever is clear."""
        share = self.background[3] / 255
        red, green, blue = (round(255 + (channel - 255) * share) for channel in self.background[:3])
        return self._replace(background=(red, green, blue, 255))

    def all_boxes(self) -> list[Box]:
        inner = [box.content for box in self.boxes if isinstance(box.content, Scene)]
        return [*self.boxes, *(box for scene in inner for box in scene.all_boxes())]

    def with_bleed(self, bleed: int) -> "Scene":
        return self._replace(bleed=bleed) if bleed else self
