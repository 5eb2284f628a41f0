"""Warns of finished pictures that were made with bleed, which would show on the card unless it is declared."""

from collections.abc import Iterable, Iterator

from deckbuilder.errors import Position, Problem
from deckbuilder.render.assets import Asset
from deckbuilder.render.check import CheckedCard
from deckbuilder.render.images.rasters import raster_size
from deckbuilder.render.layout.scene_builder import SceneBuilder
from deckbuilder.render.scene import Art
from deckbuilder.render.values import DPI, Size

_USUAL_DPI = (300, 600, 800, 1200)
# Shops ask for 3 mm or 1/8 inch, some round a card of 63 x 88 mm, which is a few pixels less than a poker card.
_LEAST, _MOST = 29, 40


def undeclared_bleed(cards: Iterable[CheckedCard], scenes: SceneBuilder) -> Iterator[Problem]:
    """One warning for each amount."""
    finished: dict[tuple[Asset, Size], str] = {}
    for card, face, back, _ in cards:
        for name, scene in ((card.layout, face), (card.back, back)):
            if name and scene and scenes.is_picture(name) and scenes.layouts.bleed_of(name) is None:
                art = scene.boxes[0].content
                if isinstance(art, Art) and not art.picture.is_svg:
                    finished[art.picture, scene.size] = name
    by_amount: dict[str, list[tuple[Asset, str]]] = {}
    for (picture, size), name in finished.items():
        if amount := _plain_bleed(raster_size(picture), size):
            by_amount.setdefault(amount, []).append((picture, name))
    for amount, ((picture, name), *others) in by_amount.items():
        also = f" So it is with {len(others)} more." if others else ""
        message = f"By its size, this picture has {amount} of bleed, which would show on the card.{also}"
        pattern = "*" if others else name.replace("\\", "/")
        advice = f'To trim it, put this line in card_art/layouts.yaml: picture_bleed: {{"{pattern}": {amount}}}'
        yield Problem(message, Position(picture.path), suggestion=advice, severity="warning")


def _plain_bleed(picture: Size, card: Size) -> str | None:
    for dpi in _USUAL_DPI:
        less, more = sorted((side * DPI / dpi - cut) / 2 for side, cut in zip(picture, card, strict=True))
        if less >= _LEAST and more <= _MOST:
            return "0.125in" if abs(less - DPI / 8) <= 0.5 else f"{less * 25.4 / DPI:.2g}mm"
    return None
