"""Piles and pieces side by side: the table of a game that has no plan, and a saved object."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from deckbuilder.catalogue.models import Catalogue
from deckbuilder.plan import stock
from deckbuilder.plan.footprint import Footprint
from deckbuilder.plan.models import Place, Plan, Seat
from deckbuilder.plan.sizes import CardSizes
from deckbuilder.render.layout.scene_builder import SceneBuilder

STOCK_SEATS = tuple(
    Seat(colour, Footprint(x, z, 11.8, 4.9, facing))
    for colour, x, z, facing in (
        ("White", 15.2, -20.1, 0),
        ("Red", -15.2, -20.1, 0),
        ("Yellow", -30.2, 0, 90),
        ("Green", -15.2, 20.1, 180),
        ("Blue", 15.2, 20.1, 180),
        ("Purple", 30.2, 0, 270),
    )
)
_GAP = 1.5
_TABLE = stock.TABLES[stock.USUAL_TABLE]


def stock_plan(catalogue: Catalogue, scenes: SceneBuilder | None) -> Plan:
    """In the middle of a stock table, and all made smaller alike if they would not fit."""
    sizes, shrink = CardSizes(catalogue, scenes), 1.0
    while True:
        scales = {card: round(scale * shrink, 6) for card, scale in sizes.scales().items()}
        places, fits = _in_rows(_places(catalogue, sizes, scales), _GAP * shrink)
        if fits:
            scale = round(sizes.scale() * shrink, 6)
            card = Footprint(0, 0, *sizes.size(scale))
            return Plan(stock.USUAL_TABLE, stock.SKIES[0], scale, card, STOCK_SEATS, places, scales=scales)
        shrink = round(shrink * 0.9, 6)


def side_by_side(catalogue: Catalogue, scenes: SceneBuilder, plan: Plan) -> Plan:
    """Each pile and piece at the size that it has in `plan`."""
    scales = {card.id: plan.scale_of(card.id) for card in (*catalogue.cards, *catalogue.pieces)}
    places, _ = _in_rows(_places(catalogue, CardSizes(catalogue, scenes), scales), _GAP)
    return replace(stock_plan(catalogue, scenes), places=places, tokens=plan.tokens, scales=scales)


def _places(catalogue: Catalogue, sizes: CardSizes, scales: Mapping[str, float]) -> list[Place]:
    """Still all at the table's centre."""
    of_piles = {card.pile: scales[card.id] for card in catalogue.cards}
    places = []
    for pile in catalogue.piles:
        scale = of_piles.get(pile.id) or min(of_piles.values(), default=min(scales.values(), default=1))
        places.append(Place(pile.id, Footprint(0, 0, *sizes.size(scale, pile=pile.id)), scale, snap=True, pile=pile.id))
    for piece in catalogue.pieces:
        area = Footprint(0, 0, *sizes.size(scales[piece.id], piece=piece.id))
        places += (Place(copy, area, scales[piece.id], piece=piece.id) for copy in piece.copy_ids)
    return places


def _in_rows(places: Sequence[Place], gap: float) -> tuple[tuple[Place, ...], bool]:
    """In rows no wider than the table, from the far left, and whether the table holds them all."""
    rows: list[list[tuple[Place, float]]] = [[]]
    used = width = 0.0
    for place in places:
        across = place.footprint.width + gap
        if used and used + across > _TABLE.width:
            rows.append([])
            used = 0
        rows[-1].append((place, used + across / 2))
        used += across
        width = max(width, used)
    lengths = [max((place.footprint.length + gap for place, _ in row), default=0) for row in rows]
    laid, far = [], sum(lengths) / 2
    for row, length in zip(rows, lengths, strict=True):
        for place, x in row:
            # Adding zero spares the save a -0.0.
            area = place.footprint._replace(x=round(x - width / 2, 6) + 0, z=round(far - length / 2, 6) + 0)
            laid.append(place._replace(footprint=area))
        far -= length
    return tuple(laid), width <= _TABLE.width and sum(lengths) <= _TABLE.length
