"""Which copies a save lacks or has too many of, and putting them in or taking them out."""

from collections import Counter, defaultdict
from itertools import count
from math import dist
from typing import NamedTuple

from deckbuilder.catalogue.models import Catalogue
from deckbuilder.errors import Problem, ProblemError
from deckbuilder.plan.inventory import Item, upright
from deckbuilder.plan.texts import as_text
from deckbuilder.readers.save_objects import HOLDERS, PICTURE_ID, Piece, entries, pieces, text, whole
from deckbuilder.tts.save import objects
from deckbuilder.tts.save.identity import assign_guids
from deckbuilder.tts.save.objects import Json, Label, Pose
from deckbuilder.tts.save.table_objects import ObjectBuilder
from deckbuilder.tts.update.faces import SheetKeys, relist
from deckbuilder.tts.update.matching import Match

# A new pile is dropped from this height, at least this far from any other object.
_DROP_HEIGHT = 3
_CLEARANCE = 4


class Tally(NamedTuple):
    missing: list[Item]
    surplus: list[Match]


def tally(matches: list[Match], items: list[Item], catalogue: Catalogue) -> Tally:
    wanted: dict[str, dict[str, Item]] = defaultdict(dict)
    for item in items:
        if item.role == "card":
            wanted[item.master][item.id] = item
    copies = [match for match in matches if not match.is_master]
    others = [match for match in copies if not (match.card and wanted[match.card.id].pop(match.copy_id or "", None))]
    surplus = _dropped_from_game(copies, catalogue)
    # Cards that are in play keep their places before those that are put away.
    for match in sorted(
        others, key=lambda match: (not match.card, _is_removable(match.piece), not match.piece.on_table)
    ):
        if unclaimed := next((wanted[card.id] for card in match.candidates if wanted[card.id]), None):
            del unclaimed[next(iter(unclaimed))]
        elif match.card and match.card.pile:
            surplus.append(match)
    missing = [item for unclaimed in wanted.values() for item in unclaimed.values()]
    return Tally(missing, [match for match in surplus if _is_removable(match.piece)])


def _dropped_from_game(copies: list[Match], catalogue: Catalogue) -> list[Match]:
    """The unmatched cards that were this game's. A table may hold other games' decks too."""

    def company(match: Match) -> set[object]:
        deck, sheet = match.piece.deck, match.saved.sheet or {}
        return {mark for mark in (id(deck.data) if deck else 0, text(sheet.get("FaceURL"))) if mark}

    def has_our_guid(match: Match) -> bool:
        name = f"object {match.copy_id}"
        return any(
            assign_guids(game, [name])[name] == match.piece.place.guid for game in (catalogue.id, catalogue.game_id)
        )

    ours = {mark for match in copies if match.card for mark in company(match)}
    # A card with no name could have been matched only where its neighbours were imported by their pictures.
    imported = {
        mark for match in copies if match.card and PICTURE_ID.fullmatch(match.card.id) for mark in company(match)
    }
    return [
        match
        for match in copies
        if not match.candidates and (company(match) & (ours if match.name else imported) or has_our_guid(match))
    ]


def _is_removable(piece: Piece) -> bool:
    """Not a state, a part of another object or an endless supply, and with none of its own that would go with it."""
    if piece.parent is None:
        return piece.is_deck
    return (
        isinstance(piece.parent.data.get(piece.holder), list)
        and piece.holder in ("ObjectStates", "ContainedObjects")
        and not any(piece.data.get(key) for key in HOLDERS if not (piece.is_deck and key == "ContainedObjects"))
        and "Infinite" not in text(piece.parent.data.get("Name"))
        and (piece.deck is None or _is_removable(piece.deck))
    )


def add_copies(root: Json, missing: list[Item], matches: list[Match], builder: ObjectBuilder, keys: SheetKeys) -> None:
    """Each goes to the bottom of the deck that holds most of its pile, or else into a new pile."""
    guids = {piece.place.guid for piece in pieces(root)}

    def label(wanted: Label) -> Label:
        spares = (f"{(int(wanted.guid, 16) + step) % 16**6:06x}" for step in count())
        guids.add(guid := next(guid for guid in spares if guid not in guids))
        return wanted._replace(guid=guid)

    by_place: dict[str, list[Item]] = defaultdict(list)
    for item in missing:
        assert item.place
        by_place[item.place.id].append(item)
    for items in by_place.values():
        place = items[0].place
        assert place
        deck = _deck_for(items[0], matches)
        spot = (0, 0) if deck else _free_spot(root, place.footprint.x, place.footprint.z)
        turn = upright(place.footprint.facing, face_down=not place.face_up)
        pose = Pose((spot[0], _DROP_HEIGHT, spot[1]), turn, (place.scale, 1, place.scale))
        cards = [builder.card(item.card, label(builder.label(item)), pose) for item in items if item.card]
        for card in cards:
            keys.give_sheet(card, card)
            if deck and "Transform" in deck:
                card["Transform"] = deck["Transform"]
        if deck:
            held = deck["ContainedObjects"]
            # The top of a face-up deck is its last card.
            deck["ContainedObjects"] = held + cards if _is_face_down(deck) else cards + held
            relist(deck, cards)
        elif isinstance(root.get("ObjectStates"), list):
            name = as_text(builder.name_of(place))
            root["ObjectStates"] += objects.pile(label(Label(cards[0]["GUID"], name=name)), pose, cards)
        else:
            raise ProblemError(Problem(f"This file is one object, with no deck that could take '{items[0].master}'."))


def _deck_for(item: Item, matches: list[Match]) -> Json | None:
    """A deck that lies as the pile starts comes first, since one that lies the other way up may be its discards."""
    assert item.place
    decks: dict[int, Json] = {}
    sizes = Counter[int]()
    for match in matches:
        is_seats = not item.seat or not match.copy_id or match.copy_id.startswith(f"{item.seat}.")
        if (deck := match.piece.deck) and match.card and match.card.pile == item.place.pile and is_seats:
            decks[id(deck.data)] = deck.data
            sizes[id(deck.data)] += 1
    face_up = item.place.face_up
    return max(decks.values(), key=lambda deck: (_is_face_down(deck) != face_up, sizes[id(deck)]), default=None)


def _number(thing: object, key: str) -> float:
    value = dict(entries(dict(entries(thing)).get("Transform"))).get(key)
    return value if isinstance(value, int | float) else 0


def _is_face_down(deck: Json) -> bool:
    return 90 < _number(deck, "rotZ") % 360 < 270


def _free_spot(root: Json, x: float, z: float) -> tuple[float, float]:
    """The nearest clear spot, on a grid around the place that the plan gives the pile."""
    taken = [(_number(thing, "posX"), _number(thing, "posZ")) for _, thing in entries(root.get("ObjectStates"))]
    steps = range(-3 * _CLEARANCE, 4 * _CLEARANCE, _CLEARANCE)
    spots = sorted(((x + across, z + along) for across in steps for along in steps), key=lambda at: dist(at, (x, z)))
    return next((spot for spot in spots if all(dist(spot, other) >= _CLEARANCE for other in taken)), (x, z))


def remove_copies(surplus: list[Match]) -> None:
    """The game drops a deck of fewer than two cards, so the last card takes its deck's place."""
    for match in surplus:
        _take_out(match.piece)
    for deck in {id(deck.data): deck for match in surplus if (deck := match.piece.deck)}.values():
        left = deck.data["ContainedObjects"]
        if not left:
            _take_out(deck)
            continue
        relist(deck.data, [])
        if len(left) == 1:
            card = left[0] | {key: deck.data[key] for key in ("GUID", "Transform", "Locked") if key in deck.data}
            # The card's own list may be stale, or absent.
            key = str((whole(card.get("CardID")) or 0) // 100)
            if key in deck.data["CustomDeck"]:
                card["CustomDeck"] = {key: deck.data["CustomDeck"][key]}
            deck.data.clear()
            deck.data.update(card)


def _take_out(piece: Piece) -> None:
    if piece.parent is None:
        raise ProblemError(Problem("This file is one deck, and --remove would leave nothing of it."))
    held = piece.parent.data[piece.holder]
    held[:] = [thing for thing in held if thing is not piece.data]
