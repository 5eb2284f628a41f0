"""Everything that starts on the table, with the identity by which a script knows it. No pictures are needed."""

import json
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import Any, Literal, NamedTuple

from deckbuilder.catalogue.models import Card, Catalogue
from deckbuilder.lua.kit import has_own_module, is_kit_game
from deckbuilder.plan import stock
from deckbuilder.plan.models import Place, Plan
from deckbuilder.plan.stock import Vector

MAT = "mat"
MASTERS = "masters"
HAND = "hand"
SCRIPT_MODULE = "table"
# The roles that have masters of their own among the spares.
REPLACEABLE = ("die", "mat", "hand")

HAND_HEIGHT = 9.2
PRIVATE_HEIGHT = 5.0
_HAND_Y = 4.8
_UNDER_THE_TABLE = (0.0, -4.0, 0.0)
# A card or a tile that is not turned reads upright from the far side.
_UPRIGHT = 180
_PLACE_KEYS = (
    "seat",
    "pile",
    "shuffle",
    "face_up",
    "piece",
    "loose",
    "stack",
    "bag",
    "endless",
    "counter",
    "pdf",
    "private",
)


class Item(NamedTuple):
    """One object. What starts in a pile, a stack or a bag has no `home` or `turn` of its own."""

    id: str
    role: Literal["card", "piece", "die", "mat", "hand", "masters", "bag", "counter", "pdf", "private"]
    home: Vector | None = None
    turn: Vector | None = None
    card: Card | None = None
    place: Place | None = None
    seat: str | None = None

    @property
    def notes(self) -> str:
        if self.card:
            return _compact({"id": self.id, "card": self.card.id, "kind": self.card.kind})
        return _compact({"id": self.id, "role": self.role})

    @property
    def is_loose(self) -> bool:
        """Whether a table script leaves it to the players, unless the game says where it belongs."""
        if self.role == "piece" and self.place:
            return self.place.loose or self.home is None
        return self.role not in ("card", "masters", *REPLACEABLE)

    @property
    def master(self) -> str:
        """The id of the master that this can be respawned from."""
        return self.card.id if self.card else self.id


def _compact(values: dict[str, str]) -> str:
    return json.dumps(values, separators=(",", ":"), ensure_ascii=False)


def master_notes(master: str) -> str:
    return _compact({"master": master})


def is_scripted(catalogue: Catalogue) -> bool:
    return has_own_module(catalogue.folder, SCRIPT_MODULE) or is_kit_game(catalogue.folder)


def upright(facing: float, *, face_down: bool = False) -> Vector:
    """The rotation in which a card reads the right way up for someone facing that way."""
    return 0, (facing + _UPRIGHT) % 360, 180 if face_down else 0


def list_items(catalogue: Catalogue, plan: Plan) -> Iterator[Item]:
    if plan.mat:
        yield Item(MAT, "mat", (plan.mat.footprint.x, stock.TABLE_TOP, plan.mat.footprint.z), upright(0))
    for seat in plan.seats:
        zone = seat.footprint
        yield Item(f"{seat.colour}.{HAND}", "hand", (zone.x, _HAND_Y, zone.z), (0, zone.facing, 0), seat=seat.colour)

    pieces = _share_pieces(catalogue, plan)
    for place in plan.places:
        yield from _items_at(place, plan.top_at(place.footprint), *pieces.get(place.id, (None, [])))

    piles: dict[str | None, list[Place]] = {}
    for place in plan.places:
        if place.pile:
            piles.setdefault(place.pile, []).append(place)
    for card in catalogue.cards:
        for pile in piles.get(card.pile, []):
            for copy in _copies_for(pile, card):
                yield Item(copy, "card", card=card, place=pile, seat=pile.seat if pile.own_copy else None)
    if is_scripted(catalogue):
        yield Item(MASTERS, "masters", _UNDER_THE_TABLE, (0, 0, 0))


def _copies_for(place: Place, card: Card) -> list[str]:
    return [f"{place.seat}.{copy}" for copy in card.copy_ids] if place.own_copy else card.copy_ids


def _share_pieces(catalogue: Catalogue, plan: Plan) -> dict[str, tuple[Card | None, list[str]]]:
    """The piece that starts at each place, and the ids of its copies."""
    unplaced = {piece.id: (piece, iter(piece.copy_ids)) for piece in catalogue.pieces}
    shares: dict[str, tuple[Card | None, list[str]]] = {}
    for place in sorted(plan.places, key=lambda place: place.takes_the_rest):
        piece, copies = unplaced.get(place.piece or place.bag or "", (None, iter(())))
        if piece and place.endless:
            shares[place.id] = piece, [f"{place.id}.{piece.id}"]
        elif piece and place.own_copy:
            shares[place.id] = piece, _copies_for(place, piece)
        elif piece:
            shares[place.id] = (
                piece,
                list(islice(copies, None if place.takes_the_rest else min(place.stack or 1, piece.count))),
            )
    return shares


def _items_at(place: Place, top: float, piece: Card | None, copies: list[str]) -> Iterator[Item]:
    area, level = place.footprint, (0, place.footprint.facing, 0)

    def above(height: float) -> Vector:
        return area.x, round(top + height, 6), area.z

    if place.die:
        home = above(stock.DIE_SIDE * place.scale / 2)
        yield Item(place.id, "die", home, stock.resting_turn(place.die), place=place, seat=place.seat)
    elif place.bag:
        yield Item(place.id, "bag", above(0), level, place=place, seat=place.seat)
    elif place.counter is not None:
        yield Item(place.id, "counter", above(0), level, place=place, seat=place.seat)
    elif place.pdf:
        yield Item(place.id, "pdf", above(2 * stock.CARD_THICKNESS), upright(area.facing), place=place, seat=place.seat)
    for copy in copies:
        if place.bag or place.stack:
            yield Item(copy, "piece", card=piece, place=place, seat=place.seat)
        else:
            yield Item(copy, "piece", above(2 * stock.CARD_THICKNESS), upright(area.facing), piece, place, place.seat)
    if place.private:
        # It starts a little below the surface, so that a flat card is well inside.
        home = above(PRIVATE_HEIGHT / 2 - 0.5)
        yield Item(f"{place.id}.private", "private", home, level, place=place, seat=place.seat)


def counts_in_set(catalogue: Catalogue, plan: Plan) -> dict[str, int]:
    """How many of each card and piece a whole set has: more than its count, if each seat has its own copies."""
    counts = {card.id: card.count for card in (*catalogue.cards, *catalogue.pieces)}
    if not any(place.own_copy for place in plan.places):
        return counts
    items = [item for item in list_items(catalogue, plan) if item.card and item.place and not item.place.endless]
    on_table = Counter(item.master for item in items)
    return {card: max(count, on_table[card]) for card, count in counts.items()}


def totals_in_set(catalogue: Catalogue, plan: Plan) -> tuple[int, int]:
    """The number of cards, and of pieces."""
    counts = counts_in_set(catalogue, plan)
    cards = sum(counts[card.id] for card in catalogue.cards)
    return cards, sum(counts.values()) - cards


def _xyz(vector: Vector) -> dict[str, float]:
    return dict(zip("xyz", vector, strict=True))


def _item_as_data(item: Item) -> dict[str, Any]:
    data: dict[str, Any] = {"id": item.id, "notes": item.notes, "role": item.role}
    if item.card or item.role in REPLACEABLE:
        data["master"] = master_notes(item.master)
    if item.seat:
        data["seat"] = item.seat
    if item.is_loose:
        data["loose"] = True
    if item.place:
        data["place"] = item.place.id
    if item.home and item.turn:
        data |= {"home": _xyz(item.home), "turn": _xyz(item.turn)}
    return data


def plan_as_data(catalogue: Catalogue, plan: Plan) -> dict[str, Any]:
    """The `plan` that a game's Lua and templates see. It holds no image links."""
    data: dict[str, Any] = {
        "card": {"width": plan.card.width, "length": plan.card.length, "scale": plan.card_scale},
        "surface": plan.top,
        "seats": [],
        "places": {},
        "tokens": {},
        "objects": [_item_as_data(item) for item in list_items(catalogue, plan)],
    }
    if plan.mat:
        mat = plan.mat.footprint
        data["mat"] = {"x": mat.x, "y": stock.TABLE_TOP, "z": mat.z, "width": mat.width, "length": mat.length}
    for seat in plan.seats:
        zone = seat.footprint
        size = {"width": zone.width, "depth": zone.length, "height": HAND_HEIGHT, "facing": zone.facing}
        data["seats"].append({"colour": seat.colour, "x": zone.x, "y": _HAND_Y, "z": zone.z, **size})
    for place in plan.places:
        area = place.footprint
        turned = {"facing": area.facing} if area.facing else {}
        data["places"][place.id] = {"x": area.x, "z": area.z, "width": area.width, "length": area.length, **turned}
        keys = ((key, getattr(place, key)) for key in _PLACE_KEYS)
        data["places"][place.id] |= {key: value for key, value in keys if value is not None and value is not False}
    for piece in catalogue.pieces:
        if token := plan.tokens.get(piece.id):
            size = {"width": token.width, "length": token.length}
            data["tokens"][piece.id] = {"master": master_notes(piece.id), "kind": piece.kind, **size}
            if token.stands:
                data["tokens"][piece.id]["base"] = stock.STANDEE_BASE
    return data
