"""The plan of a game on the kit: one made from its zones, or the check that its own has a place for each."""

from collections.abc import Iterator, Mapping
from typing import Any

from deckbuilder.catalogue.models import Catalogue
from deckbuilder.errors import Position, Problem, ProblemError
from deckbuilder.lua.kit import is_kit_game
from deckbuilder.plan.models import Plan
from deckbuilder.plan.stock import CARD_LENGTH

Kit = Mapping[str, Any]
"""`rules.kit`: players, zones, moves and counters."""

_RULES_FILE = "rules.txt"
# A longer row is one wide place, in which the cards overlap once it is full.
_MOST_SLOTS = 6
_WIDE_CARDS = 5
_CARD_GAP = 0.15
_FEW_CARDS = 20
_LARGE_LENGTH = 1.4 * CARD_LENGTH


def kit_of(catalogue: Catalogue) -> Kit | None:
    """None if the game is not on the kit, or has a mistake that the check of its rules reports."""
    if not is_kit_game(catalogue.folder):
        return None
    from deckbuilder.lua.game import read_kit

    try:
        return read_kit(catalogue)
    except ProblemError:
        return None


def _entry(zone: Kit, card: tuple[float, float]) -> dict[str, Any]:
    entry: dict[str, Any] = {"label": zone["label"]}
    size = zone.get("size")
    if zone["shape"] == "pile":
        return entry | ({"pile": zone["pile"], "face_up": zone["seen_by"] == "all"} if zone.get("pile") else {})
    if size and size <= _MOST_SLOTS:
        return entry | ({"row": size} if size > 1 else {})
    return entry | {"size": [round(_WIDE_CARDS * (card[0] + _CARD_GAP), 3), card[1]]}


def _cards_on_table(zones: list[Kit], players: int) -> int:
    """How many cards' room the places take."""
    widths = (1 if zone["shape"] == "pile" else min(zone.get("size") or _MOST_SLOTS, _MOST_SLOTS) for zone in zones)
    return sum(width * (players if zone.get("each_seat") else 1) for zone, width in zip(zones, widths, strict=True))


def default_plan(catalogue: Catalogue, kit: Kit, card: tuple[float, float]) -> dict[str, Any]:
    """With the keys of table.yaml. `card` is the width and length of the commonest card."""
    zones = [zone for zone in kit["zones"] if zone["shape"] != "hand"]
    # With so much of the table free, larger cards are easier to read.
    is_sparse = _cards_on_table(zones, kit["players"]["max"]) <= _FEW_CARDS and max(card) <= CARD_LENGTH
    if is_sparse:
        card = card[0] * _LARGE_LENGTH / card[1], _LARGE_LENGTH
    has_rules = (catalogue.folder.export / _RULES_FILE).is_file()
    return {
        "format": 1,
        "players": kit["players"]["max"],
        **({"card_scale": _LARGE_LENGTH / CARD_LENGTH} if is_sparse else {}),
        "notebook": {"Rules": _RULES_FILE} if has_rules else {},
        "patterns": {"seat": {zone["name"]: _entry(zone, card) for zone in zones if zone.get("each_seat")}},
        "places": {zone["name"]: _entry(zone, card) for zone in zones if not zone.get("each_seat")},
    }


def check_zones(kit: Kit, plan: Plan, position: Position) -> Iterator[Problem]:
    """The plan has the seats, and for each zone a place with the right pile."""
    if len(plan.seats) < (least := kit["players"]["min"]):
        message = f"The game needs {least} players, and the table has seats for {len(plan.seats)}."
        yield Problem(message, position, suggestion=f"Write 'players: {kit['players']['max']}'.")
    places = {place.id: place for place in plan.places}
    for zone in (zone for zone in kit["zones"] if zone["shape"] != "hand"):
        name, pile = zone["name"], zone.get("pile")
        where = "each seat's pattern" if zone.get("each_seat") else "'places'"
        advice = f"Add '{name}:{f' {{pile: {pile}}}' if pile else ''}' to {where}."
        keys = [f"{seat.colour}.{name}" for seat in plan.seats] if zone.get("each_seat") else [name]
        found = [places.get(key) or places.get(f"{key}.1") for key in keys]
        if not all(found):
            yield Problem(f"The zone '{name}' has no place on the table.", position, suggestion=advice)
        elif wrong := next((place for place in found if place and place.pile != pile), None):
            start = f"the pile '{pile}'" if pile else "no cards"
            advice = f"Give this place 'pile: {pile}'." if pile else "Remove 'pile' here."
            yield Problem(f"In game.lua, the zone '{name}' starts with {start}.", wrong.position, suggestion=advice)
        elif slot := next((place for place in found if place and place.private), None):
            advice = "Remove 'private'. The zone's 'seen_by' in game.lua says who sees its cards."
            yield Problem(f"The place of the zone '{name}' cannot be private.", slot.position, suggestion=advice)
