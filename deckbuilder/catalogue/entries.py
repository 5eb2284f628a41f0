"""Reads one entry of `cards:` or `pieces:`, as far as it can be read."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from deckbuilder.catalogue.declarations import CARD_KEYS, COPIES, MAX_CARDS, read_pile_name
from deckbuilder.catalogue.effects import EFFECTS
from deckbuilder.catalogue.ids import id_from_name
from deckbuilder.catalogue.models import Card, Field, Kind, Pile
from deckbuilder.catalogue.reading import Keys, Reader, is_blank, untyped
from deckbuilder.catalogue.values import Values
from deckbuilder.errors import Position
from deckbuilder.readers.document import Node
from deckbuilder.readers.spelling import fold, match, nearest

DEFAULT_PILE = "deck"
_COMMON_FIELDS = {"text": Field("text", required=False), "art": Field("art", required=False)}


class Entry(NamedTuple):
    """A card, with what is known to be unknown about it. An unusable one holds the fields that could be read."""

    card: Card
    usable: bool
    kind_known: bool
    count_known: bool
    id_written: bool


@dataclass
class EntryReader:
    values: Values
    kinds: Mapping[str, Kind]
    piles: Mapping[str, Pile]
    # Whether the game declares effects, which any card may then have.
    has_effects: bool = False
    # The first spelling of each undeclared kind and field, which later cards then share.
    _spellings: dict[tuple[str, str], str] = field(default_factory=lambda: {("field", "colour"): "colour"})

    def read(self, reader: Reader, node: Node, *, piece: bool = False) -> Entry:
        if node.written is not None and not is_blank(node):
            node = Node({"name": node.value}, node.line, node.column, None, {"name": node}, {"name": node})
        reader.card = _label(node)
        before = len(reader.problems)
        kind = self._kind(reader, node, piece)
        specs = _COMMON_FIELDS | dict(kind.fields or {} if kind else {})
        known = [*CARD_KEYS, *specs, *(spec.shorthand for spec in specs.values() if spec.shorthand)]
        any_other = kind is None or kind.fields is None
        known += [EFFECTS] if self.has_effects and not any_other else []
        keys = reader.keys(node, "A card", known, any_other=any_other) if isinstance(node.value, dict) else Keys()
        card_id, name = self._identity(reader, node, keys, excused=kind is None and len(reader.problems) > before)
        count = reader.count(keys.get("count"), MAX_CARDS)
        pile = None if piece else self._pile(reader, keys, kind)
        if piece and (misplaced := keys.get("pile")):
            reader.report(misplaced, "A piece is outside the deck, so it has no pile.", "Remove 'pile'.")
        pile_back = self.piles[pile].back if pile and pile in self.piles else None
        fields, complete = self._fields(reader, node, keys, specs)
        if any_other:
            fields |= self._other_fields(reader, keys, known)
        elif EFFECTS not in specs and (effects := keys.get(EFFECTS)):
            fields[EFFECTS] = untyped(effects)
        card = Card(
            id=card_id or "",
            kind=kind.id if kind else "",
            name=name or card_id or "",
            count=1 if count is None else count,
            pile=pile,
            layout=reader.text(keys.get("layout"), "layout") or (kind.layout if kind else None),
            back=reader.text(keys.get("back"), "back") or (kind.back if kind else None) or pile_back,
            fields=fields,
            position=reader.document.position_of(node),
            field_positions=self._positions(reader, keys, specs),
        )
        reader.card = None
        count_known = count is not None or keys.lacks("count")
        usable = bool(kind and card_id and complete and count_known and not keys.misspelt)
        return Entry(card, usable, kind is not None, count_known, "id" in keys.values)

    def _spelling(self, sort: str, word: str) -> str:
        return self._spellings.setdefault((sort, fold(word)), word)

    def _kind(self, reader: Reader, node: Node, piece: bool) -> Kind | None:
        if not isinstance(node.value, dict):
            reader.report(node, "This entry is not a card.", "Give a name, or keys such as 'name:' and 'count:'.")
            return None
        written = _child(node, "kind")
        if written is None:
            if piece or not self.kinds:
                return Kind("piece" if piece else "card")
            if len(self.kinds) == 1:
                return next(iter(self.kinds.values()))
            others = [str(key) for key in node.keys if not match(str(key), CARD_KEYS)]
            if slip := nearest("kind", others):
                reader.report(node.keys[slip], f"Unknown key '{slip}'.", "Did you mean 'kind'?")
            else:
                reader.report(node, "It has no 'kind'.", f"Add one of: {', '.join(self.kinds)}.")
            return None
        if self.kinds and (not piece or match((written.written or "").strip(), self.kinds)):
            name = reader.choice(written, "kind", self.kinds)
            return self.kinds[name] if name else None
        name = reader.identifier(written, "kind")
        return Kind(self._spelling("kind", name)) if name else None

    def _identity(self, reader: Reader, node: Node, keys: Keys, *, excused: bool) -> tuple[str | None, str | None]:
        name = reader.text(keys.get("name"), "name")
        if keys.lacks("id") and keys.lacks("name") and not excused:
            slip = nearest("name", keys.values)
            suggestion = f"Did you mean 'name' for '{slip}'?" if slip else "Add 'name:'."
            if len(node.keys) == 1 and not slip:
                suggestion = "Add 'name:', or put a name that has a colon in quotes."
            reader.report(node, "This card has no name.", suggestion)
        if keys.lacks("id"):
            return name and id_from_name(name), name
        return reader.identifier(keys.get("id"), "id"), name

    def _pile(self, reader: Reader, keys: Keys, kind: Kind | None) -> str:
        own = read_pile_name(reader, keys.get("pile"), self.piles)
        return own or (kind.pile if kind else None) or next(iter(self.piles), DEFAULT_PILE)

    def _fields(
        self, reader: Reader, node: Node, keys: Keys, specs: Mapping[str, Field]
    ) -> tuple[dict[str, Any], bool]:
        """The declared fields, and whether the rules have all that they need of them."""
        fields, complete = {}, True
        for name, spec in specs.items():
            short = spec.shorthand or name
            given = [key for key in dict.fromkeys((name, short)) if key in keys.values]
            value = None
            if len(given) > 1:
                reader.report(keys.values[short], f"It has both '{name}' and '{short}'.", "Remove one of them.")
            elif given:
                value = self.values.read(reader, keys.values[given[0]], given[0], spec)
            elif not spec.required:
                value = spec.default
            elif keys.lacks(name) and keys.lacks(short):
                suggestion = f"Add '{name}:'" + (f", or one '{short}:' for all its parts." if spec.shorthand else ".")
                reader.report(node, f"It has no '{name}'.", suggestion)
            if value is not None:
                fields[name] = value
            elif (given or spec.required) and spec.type != "art":
                complete = False
        return fields, complete

    def _other_fields(self, reader: Reader, keys: Keys, known: list[str]) -> dict[str, Any]:
        fields = {}
        for key, node in keys.values.items():
            if fold(key) == COPIES:
                reader.report(node, f"A field cannot be called '{key}'.", "Did you mean 'count'?")
            elif key not in known:
                name, value = self._spelling("field", key), untyped(node)
                if name == "colour" and self.values.colours:
                    value = reader.choice(node, "colour", self.values.colours)
                if value is not None:
                    fields[name] = value
        return fields

    def _positions(self, reader: Reader, keys: Keys, specs: Mapping[str, Field]) -> dict[str, Position]:
        positions = {}
        for key, node in keys.values.items():
            name = key if key in specs else self._spellings.get(("field", fold(key)), key)
            positions[name] = reader.document.position_of(node)
        for name, spec in specs.items():
            if spec.shorthand and (short := keys.get(spec.shorthand)):
                positions[name] = reader.document.position_of(short)
        return positions


def _child(node: Node, name: str) -> Node | None:
    key = node.find_key(name)
    return None if key is None or is_blank(node.children[key]) else node.children[key]


def _label(node: Node) -> str | None:
    """What problems call the card: its id, or else its name."""
    named = _child(node, "id") or _child(node, "name")
    return " ".join(named.written.split()) if named and named.written else None
