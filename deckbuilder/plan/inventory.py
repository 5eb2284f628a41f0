"""Everything that starts on the table, with the identity by which a script knows it. No pictures are needed."""

import json
from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from deckbuilder.catalogue.models import Card, Catalogue
from deckbuilder.plan import stock
from deckbuilder.plan.models import Place, Plan
from deckbuilder.plan.stock import Vector

MAT = "mat"
MASTERS = "masters"
HAND = "hand"
SCRIPT_MODULE = "table"

HAND_HEIGHT = 9.2
_HAND_Y = 4.8
_UNDER_THE_TABLE = (0.0, -4.0, 0.0)
# A card or a tile that is not turned reads upright from the far side.
_UPRIGHT = 180


class Item(NamedTuple):
    """One object. A card in a pile has no `home` or `turn` of its own."""

    id: str
    role: Literal["card", "piece", "die", "mat", "hand", "masters"]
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
    def master(self) -> str:
        """The id of the master that this can be respawned from."""
        return self.card.id if self.card else self.id


def _compact(values: dict[str, str]) -> str:
    return json.dumps(values, separators=(",", ":"), ensure_ascii=False)


def master_notes(master: str) -> str:
    return _compact({"master": master})


def is_scripted(catalogue: Catalogue) -> bool:
    export = catalogue.folder.export
    return (export / SCRIPT_MODULE / "init.lua").exists() or (export / f"{SCRIPT_MODULE}.lua").exists()


def upright(facing: float, *, face_down: bool = False) -> Vector:
    """The rotation in which a card reads the right way up for someone facing that way."""
    return 0, (facing + _UPRIGHT) % 360, 180 if face_down else 0


def list_items(catalogue: Catalogue, plan: Plan) -> Iterator[Item]:
    if plan.mat:
        yield Item(MAT, "mat", (plan.mat.footprint.x, stock.TABLE_TOP, plan.mat.footprint.z), upright(0))
    for seat in plan.seats:
        zone = seat.footprint
        yield Item(f"{seat.colour}.{HAND}", "hand", (zone.x, _HAND_Y, zone.z), (0, zone.facing, 0), seat=seat.colour)

    unplaced = {piece.id: (piece, iter(piece.copy_ids)) for piece in catalogue.pieces}
    for place in plan.places:
        x, z = place.footprint.x, place.footprint.z
        top = plan.top_at(place.footprint)
        if place.die:
            home = (x, round(top + stock.DIE_SIDE * place.scale / 2, 6), z)
            yield Item(place.id, "die", home, stock.resting_turn(place.die), place=place, seat=place.seat)
        elif place.piece:
            piece, copies = unplaced[place.piece]
            home = (x, round(top + 2 * stock.CARD_THICKNESS, 6), z)
            yield Item(next(copies), "piece", home, upright(place.footprint.facing), piece, place, place.seat)

    piles = {place.pile: place for place in plan.places if place.pile}
    for card in catalogue.cards:
        for copy in card.copy_ids:
            yield Item(copy, "card", card=card, place=piles.get(card.pile or ""))
    if is_scripted(catalogue):
        yield Item(MASTERS, "masters", _UNDER_THE_TABLE, (0, 0, 0))


def _xyz(vector: Vector) -> dict[str, float]:
    return dict(zip("xyz", vector, strict=True))


def _item_as_data(item: Item) -> dict[str, Any]:
    data: dict[str, Any] = {"id": item.id, "notes": item.notes, "role": item.role}
    if item.role != "masters":
        data["master"] = master_notes(item.master)
    if item.seat:
        data["seat"] = item.seat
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
    for piece in catalogue.pieces:
        if token := plan.tokens.get(piece.id):
            size = {"width": token.width, "length": token.length}
            data["tokens"][piece.id] = {"master": master_notes(piece.id), "kind": piece.kind, **size}
            if token.stands:
                data["tokens"][piece.id]["base"] = stock.STANDEE_BASE
    return data
