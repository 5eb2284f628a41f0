"""How large each card and piece is on the table. The game scales a card's length; its picture decides its width."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from deckbuilder.catalogue.models import Card, Catalogue
from deckbuilder.plan.stock import CARD_LENGTH
from deckbuilder.render.layout.scene_builder import SceneBuilder

# The game's card at scale 1 stands for a poker card.
_POKER_INCHES = 3.5
# Anything smaller is hard to pick up.
_LEAST_SCALE = 0.1


class _Shape(NamedTuple):
    """`width` is at scale 1. `inches` is the true length, if the layout has one."""

    width: float = CARD_LENGTH * 5 / 7
    inches: float | None = None


def _commonest(shapes: Iterable[_Shape]) -> _Shape:
    counts = Counter(shapes)
    widths = Counter(shape.width for shape in counts.elements())
    return max(counts, key=lambda shape: (widths[shape.width], counts[shape]), default=_Shape())


class CardSizes:
    """A `card_scale` is that of the commonest card, and the others keep in proportion to it.

    Without `true_sizes`, every card has that one scale, and an empty place has the commonest design's shape.
    """

    def __init__(
        self,
        catalogue: Catalogue,
        scenes: SceneBuilder | None,
        card_scale: float | None = None,
        *,
        true_sizes: bool = True,
    ) -> None:
        def shape(card: Card, *, turned: bool = True) -> _Shape:
            if scenes is None:
                return _Shape()
            width, height = scenes.card_size(card) if turned else scenes.designed_size(card)
            return _Shape(CARD_LENGTH * width / height, scenes.inches_long(card) if true_sizes else None)

        self._catalogue, self._card_scale = catalogue, card_scale or 1
        shapes = [shape(card) for card in catalogue.cards]
        piles: dict[str | None, list[_Shape]] = {}
        for card, own in zip(catalogue.cards, shapes, strict=True):
            piles.setdefault(card.pile, []).append(own)
        # A deck has one scale, and needs room for its widest card.
        self._piles = {pile: _Shape(max(s.width for s in own), _commonest(own).inches) for pile, own in piles.items()}
        self._pieces = {piece.id: shape(piece) for piece in catalogue.pieces}
        self._usual = _commonest(shapes if true_sizes else (shape(card, turned=False) for card in catalogue.cards))
        self._inches_at_card_scale = (card_scale and self._usual.inches) or _POKER_INCHES

    def _shape(self, pile: str | None, piece: str | None) -> _Shape:
        return self._pieces.get(piece or "") or self._piles.get(pile or "") or self._usual

    def scale(self, *, pile: str | None = None, piece: str | None = None) -> float:
        """Of the commonest card, if neither is given."""
        inches = self._shape(pile, piece).inches or self._inches_at_card_scale
        return max(round(self._card_scale * inches / self._inches_at_card_scale, 6), _LEAST_SCALE)

    def size(self, scale: float, *, pile: str | None = None, piece: str | None = None) -> tuple[float, float]:
        return round(self._shape(pile, piece).width * scale, 6), round(CARD_LENGTH * scale, 6)

    def scales(self) -> dict[str, float]:
        """By the id of each card and piece."""
        piles = {pile: self.scale(pile=pile) for pile in self._piles}
        cards = {card.id: piles[card.pile] for card in self._catalogue.cards}
        return cards | {piece: self.scale(piece=piece) for piece in self._pieces}
