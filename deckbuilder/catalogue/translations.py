"""Puts one of a catalogue's translations in place of its own words, and says what that leaves untranslated."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from typing import Any

from deckbuilder.catalogue.ids import id_from_name
from deckbuilder.catalogue.keywords import read_keywords
from deckbuilder.catalogue.models import Card, Catalogue, Field
from deckbuilder.catalogue.reading import Keys, Reader, is_blank
from deckbuilder.catalogue.values import Values
from deckbuilder.errors import Problem, suggest
from deckbuilder.readers.document import Node
from deckbuilder.readers.spelling import MAX_SLIPS, described, fold, match
from deckbuilder.readers.yaml_tree import COMMA_ADVICE

_KEYS = ("name", "description", "piles", "words", "keywords", "kinds", "cards", "pieces")
_TEXT = Field("text")


def translate(reader: Reader, node: Node | None, lang: str, catalogue: Catalogue, absent: Collection[str]) -> Catalogue:
    """`absent` holds the ids of entries that are written but not in play: broken ones, and those with no copies."""
    languages = {code: (key, child) for code, key, child in reader.entries(node, "translations")}
    if (code := match(lang, languages)) is None:
        suggestion = f"There are: {', '.join(languages)}." if languages else "Add one under 'translations:'."
        message = f"There is no translation {described(lang)}."
        reader.problems.append(Problem(message, catalogue.positions["translations"], suggestion=suggestion))
        return catalogue
    key, child = languages[code]
    if reader.identifier(key, "language") is None:
        return catalogue
    translator = _Translator(reader, catalogue, reader.keys(child, code, _KEYS))
    translated = translator.translated(absent)
    for what, names in translator.missing.items():
        reader.report(key, f"Not translated into '{code}': {what} {', '.join(names)}.", severity="warning")
    return replace(translated, id=f"{catalogue.id}-{code}", lang=code)


class _Translator:
    def __init__(self, reader: Reader, catalogue: Catalogue, keys: Keys) -> None:
        self._reader, self._catalogue, self._keys = reader, catalogue, keys
        self._values = Values(catalogue.folder, None)
        self._positions = dict(catalogue.positions)
        self.missing: dict[str, list[str]] = {}

    def translated(self, absent: Collection[str]) -> Catalogue:
        catalogue = self._catalogue
        name = self._text(self._keys.get("name"), "name", catalogue.name, "the game's")
        description = self._text(self._keys.get("description"), "description", catalogue.description, "the game's")
        # A pile that was not declared is named after the game, or after its id.
        own_names = {pile.id: pile.name for pile in catalogue.piles if pile.name != catalogue.name}
        piles = self._group("piles", {pile.id: own_names.get(pile.id, "") for pile in catalogue.piles})
        words = self._group("words", catalogue.words)
        keywords = self._keys.get("keywords")
        if catalogue.keywords and keywords is None:
            self.missing.setdefault("the game's", []).append("keywords")
        cards = self._cards(absent)
        return replace(
            catalogue,
            name=name,
            description=description,
            piles=tuple(replace(pile, name=piles[pile.id] or name) for pile in catalogue.piles),
            words=words,
            keywords=read_keywords(self._reader, keywords) if keywords else catalogue.keywords,
            cards=cards[: len(catalogue.cards)],
            pieces=cards[len(catalogue.cards) :],
            positions=self._positions,
        )

    def _text(self, node: Node | None, path: str, original: str, group: str) -> str:
        name = path.split(".", 1)[-1]
        if node is None:
            if _has_letters(original):
                self.missing.setdefault(group, []).append(name)
            return original
        self._positions[path] = self._reader.document.position_of(node)
        return self._reader.text(node, name) or original

    def _group(self, label: str, originals: Mapping[str, str]) -> dict[str, str]:
        nodes = dict(self._named(label, originals))
        if label == "piles":
            nodes = {
                name: self._reader.keys(node, name, ("name",)).get("name") or node if node.keys else node
                for name, node in nodes.items()
            }
        return {
            name: self._text(nodes.get(name), f"{label}.{name}", original, f"the {label}")
            for name, original in originals.items()
        }

    def _named(self, label: str, known: Collection[str]) -> Iterator[tuple[str, Node]]:
        """The entries under `label` that stand for something in the catalogue."""
        by_folded = {fold(name): name for name in known}
        for name, key, child in self._reader.entries(self._keys.get(label), label):
            # A card that has no id of its own is known by its name.
            found = name if name in known else by_folded.get(fold(name)) or by_folded.get(fold(id_from_name(name)))
            if found is None:
                self._unused(key, f"There is no '{name}' among the {label}", known)
            elif not is_blank(child):
                yield found, child

    def _unused(self, key: Node, cause: str, known: Collection[str]) -> None:
        message = f"{cause}, so this translation is not used."
        suggestion = suggest(key.written or "", known) if len(self._reader.problems) < MAX_SLIPS else None
        self._reader.report(key, message, suggestion, "warning")

    def _cards(self, absent: Collection[str]) -> tuple[Card, ...]:
        cards = (*self._catalogue.cards, *self._catalogue.pieces)
        by_id: dict[str, list[Card]] = {card_id: [] for card_id in sorted(absent)}
        by_id |= {card.id: [card] for card in cards}
        by_kind: dict[str, list[Card]] = {kind: [] for kind in self._catalogue.kinds}
        for card in cards:
            by_kind.setdefault(card.kind, []).append(card)
        given: dict[str, dict[str, Node]] = {card.id: {} for card in cards}
        for label, groups in (("kinds", by_kind), ("cards", by_id), ("pieces", by_id)):
            for name, node in self._named(label, groups):
                fields = self._fields(name, node, groups[name])
                for card in groups[name]:
                    given[card.id] |= fields
        # An undeclared field might hold anything, so it counts as text once some card has it translated.
        expected = {"name", "text", *(field for fields in given.values() for field in fields)}
        return tuple(self._card(card, given[card.id], expected) for card in cards)

    def _fields(self, name: str, node: Node, cards: list[Card]) -> dict[str, Node]:
        if node.written is not None:
            return {"name": node}
        known = dict.fromkeys(field for card in cards for field in self._texts_of(card))
        fields = {}
        for written, key, child in self._reader.entries(node if cards else None, name):
            if field := match(written, known):
                fields[field] = child
            elif self._reader.take_comma_warning(key):
                self._reader.report(key, f"Unknown key '{written}'.", COMMA_ADVICE)
            else:
                self._unused(key, f"'{name}' has no text called '{written}'", known)
        return {field: child for field, child in fields.items() if not is_blank(child)}

    def _declared(self, card: Card) -> Mapping[str, Field]:
        kind = self._catalogue.kinds.get(card.kind)
        return kind.fields or {} if kind else {}

    def _texts_of(self, card: Card) -> dict[str, Field]:
        """The fields that people read. The rest are what scripts and layouts go by, and never change."""
        texts, declared = {"name": _TEXT}, self._declared(card)
        for name, value in card.fields.items():
            if spec := declared.get(name):
                if (spec.of if spec.type == "list" else spec.type) == "text":
                    texts[name] = spec
            elif name not in ("art", "colour") and isinstance(value, str):
                texts[name] = _TEXT
            elif isinstance(value, list) and all(isinstance(item, str) for item in value):
                texts[name] = Field("list")
        return texts

    def _card(self, card: Card, given: Mapping[str, Node], expected: Collection[str]) -> Card:
        data: dict[str, Any] = {"name": card.name, **card.fields}
        positions = dict(card.field_positions)
        self._reader.card = card.id
        for name, spec in self._texts_of(card).items():
            if node := given.get(name):
                data[name] = self._values.read(self._reader, node, name, spec) or data[name]
                positions[name] = self._reader.document.position_of(node)
            elif (name in expected or name in self._declared(card)) and _has_letters(str(data[name])):
                self.missing.setdefault(f"the {name} of", []).append(card.id)
        self._reader.card = None
        return replace(card, name=data.pop("name"), fields=data, field_positions=positions)


def _has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))
