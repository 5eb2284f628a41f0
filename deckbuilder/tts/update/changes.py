"""Updating a save in memory, and the report of what that changed and what it left."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from deckbuilder.errors import Problem, ProblemError
from deckbuilder.plan.inventory import Item
from deckbuilder.readers.save_file import Document
from deckbuilder.readers.save_objects import text
from deckbuilder.tts.links import link_in
from deckbuilder.tts.save.mod import Mod
from deckbuilder.tts.save.objects import Json, Label, Pose
from deckbuilder.tts.save.table_objects import ObjectBuilder
from deckbuilder.tts.update.copies import add_copies, remove_copies, tally
from deckbuilder.tts.update.faces import SheetKeys, refresh, relist
from deckbuilder.tts.update.matching import STANDEE_TYPE, Match, match_cards
from deckbuilder.tts.update.script import SavedScript, is_our_script

_NOWHERE = Pose((0, 0, 0), (0, 0, 0))


@dataclass
class Changes:
    """Each list has one entry for each card, with its `id`, `name` and number of `copies`."""

    matched: int = 0
    updated: list[Json] = field(default_factory=list)
    added: list[Json] = field(default_factory=list)
    removed: list[Json] = field(default_factory=list)
    held: list[Json] = field(default_factory=list)
    unmatched: list[Json] = field(default_factory=list)
    ambiguous: list[Json] = field(default_factory=list)
    missing: list[Json] = field(default_factory=list)
    surplus: list[Json] = field(default_factory=list)
    # "rules" or "buttons", if the save has a script of ours.
    script: str | None = None
    script_updated: bool = False
    # Whether the game's own Lua is no longer that in the save.
    rules_outdated: bool = False

    @property
    def any(self) -> bool:
        return bool(self.updated or self.added or self.removed or self.script_updated)


def update_cards(
    document: Document,
    mod: Mod,
    images_url: str,
    *,
    other_names: Mapping[str, str],
    add: bool = False,
    remove: bool = False,
) -> Changes:
    """Change `document.root`. `other_names` are further names to know cards by, such as those before translation."""
    root, changes = document.root, Changes()
    script = SavedScript(document, mod) if is_our_script(text(root.get("LuaScript"))) else None
    has_rules = bool(script and script.has_rules)
    # Rules know a card by its id alone, so another card of that name would show what they do not play.
    matches = match_cards(root, mod.catalogue, None if has_rules else other_names)
    _spell_out_decks(document, matches)
    builder = ObjectBuilder(mod.catalogue, mod.plan, mod.artwork, lambda file: link_in(images_url, file.name), None)
    missing, surplus = tally(matches, builder.items, mod.catalogue)
    added, removed = missing if add else [], surplus if remove else []
    if script and (added or removed):
        script.check_copies_may_change()

    gone = set(map(id, removed))
    staying = [match for match in matches if id(match) not in gone]
    keys, held = SheetKeys(root), script.held if script else {}
    for match in staying:
        if match.card and (match.piece.data["Name"] == STANDEE_TYPE) != (match.card.id in builder.standee_urls):
            held[match.card.id] = "It has changed between a flat card and a standee."
    usable = [match for match in staying if match.card and match.card.id not in held]
    changes.updated = _refresh_all(usable, builder, keys, is_hosted=not images_url.startswith("file:"))
    add_copies(root, added, matches, builder, keys)
    remove_copies(removed)
    if script:
        changes.script = "rules" if has_rules else "buttons"
        changes.rules_outdated = script.is_outdated
        left = {match.copy_id for match in staying}
        changes.script_updated = script.store(added, {match.copy_id for match in removed} - left)

    copies = [match for match in staying if not match.is_master]
    changes.matched = sum(bool(match.card) for match in copies)
    changes.added, changes.missing = _items(added), _items([] if add else missing)
    changes.removed, changes.surplus = _listed(removed), _listed([] if remove else surplus)
    changes.unmatched = _listed(match for match in copies if not match.candidates)
    changes.ambiguous = _listed(match for match in copies if len(match.candidates) > 1)
    kept_back = _listed(match for match in staying if match.card and match.card.id in held)
    changes.held = [entry | {"reason": held[entry["id"]]} for entry in kept_back]
    return changes


def _spell_out_decks(document: Document, matches: list[Match]) -> None:
    """A deck that may change needs a list of its cards. One that has only 'DeckIDs' is given it."""
    decks = {id(deck.data): deck for match in matches if match.card and (deck := match.piece.deck)}
    bare = {key for key, deck in decks.items() if deck.data.get("ContainedObjects") is None}
    for match in matches:
        if (deck := match.piece.deck) and id(deck.data) in bare:
            match.piece.data.update({key: deck.data[key] for key in ("Transform",) if key in deck.data})
            deck.data["ContainedObjects"] = [*(deck.data.get("ContainedObjects") or ()), match.piece.data]
    for deck in decks.values():
        held = deck.data["ContainedObjects"]
        if not (isinstance(held, list) and all(isinstance(card, dict) for card in held)):
            position = document.position(deck.place.at("ContainedObjects").route)
            raise ProblemError(Problem("This is not a list of cards.", position, suggestion="Run 'check' on the save."))


def _refresh_all(matches: list[Match], builder: ObjectBuilder, keys: SheetKeys, *, is_hosted: bool) -> list[Json]:
    decks: dict[int, tuple[Json, list[Json]]] = {}
    updated: dict[str, Json] = {}
    masters_names = {match.card_id: match.name for match in matches if match.is_master}
    for match in matches:
        assert match.card
        card, data, sheets = match.card, match.piece.data, match.piece.data.get("CustomDeck")
        fresh = builder.card(card, Label(""), _NOWHERE)
        if match.is_token and match.name != masters_names.get(card.id):
            fresh["Nickname"] = match.name  # The script has named this one.
        if changed := refresh(match.saved, card, fresh, keys, is_hosted=is_hosted):
            entry = updated.setdefault(card.id, {"id": card.id, "name": card.name, "copies": 0, "changes": []})
            entry["copies"] += not match.is_master
            entry["changes"] = sorted({*entry["changes"], *changed})
        if match.by_picture and not data.get("GMNotes"):
            # The picture that it was known by has just been replaced.
            data["GMNotes"] = Item(card.id, "card", card=card).notes
        if (deck := match.piece.deck) and data.get("CustomDeck") is not sheets:
            decks.setdefault(id(deck.data), (deck.data, []))[1].append(data)
    for deck_data, cards in decks.values():
        relist(deck_data, cards)
    return list(updated.values())


def _items(items: list[Item]) -> list[Json]:
    copies = Counter((item.card.id, item.card.name) for item in items if item.card)
    return [{"id": card, "name": name, "copies": number} for (card, name), number in copies.items()]


def _listed(matches: Iterable[Match]) -> list[Json]:
    """`places` are routes in the save as it was read."""
    listed: dict[tuple[str | None, str], Json] = {}
    for match in matches:
        card = match.card.id if match.card else match.card_id
        entry = listed.setdefault((card, match.name), {"id": card, "name": match.name, "copies": 0, "places": []})
        entry["copies"] += not match.is_master
        entry["places"].append(match.piece.place.path)
        if len(match.candidates) > 1:
            entry["candidates"] = sorted({*entry.get("candidates", ()), *(other.id for other in match.candidates)})
    return list(listed.values())
