"""Puts one of a catalogue's translations in place of its own words, and says what that leaves untranslated."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from deckbuilder.catalogue.effects import EFFECTS
from deckbuilder.catalogue.ids import id_from_name
from deckbuilder.catalogue.keywords import read_keywords
from deckbuilder.catalogue.language import Sentence, fallbacks
from deckbuilder.catalogue.models import Card, Catalogue, Field
from deckbuilder.catalogue.reading import Keys, Reader, is_blank
from deckbuilder.catalogue.values import Values
from deckbuilder.errors import Position, Problem, suggest
from deckbuilder.readers.document import Node
from deckbuilder.readers.spelling import MAX_SLIPS, described, fold, match
from deckbuilder.readers.yaml_file import read_yaml
from deckbuilder.readers.yaml_tree import COMMA_ADVICE
from deckbuilder.resources import GameFolder

_KEYS = ("name", "description", "piles", "words", "keywords", "kinds", "cards", "pieces")
_TEXT = Field("text")


class Wanted(NamedTuple):
    code: str
    may_be_new: bool = False


def language_codes(folder: GameFolder) -> list[str]:
    """Those that the game has a translation into, in its catalogue or in a file."""
    from deckbuilder.catalogue.language_files import language_files

    node = read_yaml(folder.catalogue).node(["translations"])
    written = node.value if node and isinstance(node.value, dict) else ()
    return list(dict.fromkeys([*map(str, written), *language_files(folder)]))


def translate(
    reader: Reader, node: Node | None, wanted: Wanted, catalogue: Catalogue, absent: Collection[str]
) -> Catalogue:
    """`absent` holds the ids of entries that are written but not in play: broken ones, and those with no copies."""
    from deckbuilder.catalogue.language_files import CODE, language_files, read_language

    written = {code: (key, child) for code, key, child in reader.entries(node, "translations")}
    known = list(dict.fromkeys([*written, *language_files(catalogue.folder)]))
    position, code = catalogue.positions["translations"], match(wanted.code, known)
    if code is None and CODE.fullmatch(wanted.code):
        has_fallback = any(match(each, known) for each in fallbacks(wanted.code))
        code = wanted.code if has_fallback or wanted.may_be_new else None
    if code is None:
        suggestion = f"There are: {', '.join(known)}." if known else "Start one with 'deckbuilder translate CODE'."
        message = f"There is no translation {described(wanted.code)}."
        reader.problems.append(Problem(message, position, suggestion=suggestion))
        return catalogue
    keys = Keys()
    if nearest := next(filter(None, (match(each, written) for each in fallbacks(code))), None):
        key, child = written[nearest]
        if reader.identifier(key, "language") is None:
            return catalogue
        keys, position = reader.keys(child, nearest, _KEYS), reader.document.position_of(key)
    language, problems = read_language(catalogue.folder, code)
    reader.problems += problems
    translator = _Translator(reader, replace(catalogue, language=language), keys)
    translated = translator.translated(absent)
    for what, names in translator.missing.items():
        message = f"Not translated into '{code}': {what} {', '.join(names)}."
        reader.problems.append(Problem(message, position, severity="warning"))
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
        position = self._positions.get("keywords")
        cards = self._cards(absent)
        return replace(
            catalogue,
            name=name,
            description=description,
            piles=tuple(replace(pile, name=piles[pile.id] or name) for pile in catalogue.piles),
            words=words,
            keywords=read_keywords(self._reader, keywords)
            if keywords
            else tuple(self._from_sentences(list(catalogue.keywords), position, "the game's", "keywords")),
            cards=cards[: len(catalogue.cards)],
            pieces=cards[len(catalogue.cards) :],
            positions=self._positions,
        )

    def _text(self, node: Node | None, path: str, original: str, group: str) -> str:
        name = path.split(".", 1)[-1]
        if node is None:
            return str(self._from_sentences(original, self._positions.get(path), group, name))
        self._positions[path] = self._reader.document.position_of(node)
        return self._reader.text(node, name) or original

    def _from_sentences(self, value: Any, position: Position | None, group: str, name: str) -> Any:
        """Text, or a list or parts of it, that the catalogue does not translate may be in the language's file."""
        if isinstance(value, dict):
            return {part: self._from_sentences(item, position, group, name) for part, item in value.items()}
        if isinstance(value, list):
            return [self._from_sentences(item, position, group, name) for item in value]
        if not (isinstance(value, str) and _has_letters(value)):
            return value
        language = self._catalogue.language
        if not language.entry(Sentence(value, of_catalogue=True)) and self.missing.get(group, [])[-1:] != [name]:
            self.missing.setdefault(group, []).append(name)
        return language.word(value, position or Position(self._catalogue.folder.catalogue), of_catalogue=True)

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
        kept = self._fields_that_name_things(cards, absent)
        return tuple(self._card(card, given[card.id], expected, kept) for card in cards)

    def _fields_that_name_things(self, cards: tuple[Card, ...], absent: Collection[str]) -> set[str]:
        """Those that hold only ids, and a theme's symbol and rank, which choose icons and pips."""
        ids = {*absent, *(card.id for card in cards), *(pile.id for pile in self._catalogue.piles)}
        values: dict[str, set[str]] = {}
        for card in cards:
            for name in self._texts_of(card).keys() & card.fields.keys():
                values.setdefault(name, set()).update(_texts_in(card.fields[name]))
        names = {name for name, texts in values.items() if texts <= ids}
        if theme := self._catalogue.theme:
            for role in ("symbol", "rank"):
                names.update(theme.roles.get(role, [match(role, values) or role]))
        return names - {"name", "text"}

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

    def _card(self, card: Card, given: Mapping[str, Node], expected: Collection[str], kept: Collection[str]) -> Card:
        data: dict[str, Any] = {"name": card.name, **card.fields}
        positions = dict(card.field_positions)
        language = self._catalogue.language
        self._reader.card = card.id
        for name, spec in self._texts_of(card).items():
            original, position = data[name], positions.get(name, card.position)
            if node := given.get(name):
                data[name] = self._values.read(self._reader, node, name, spec) or data[name]
                positions[name] = self._reader.document.position_of(node)
            elif name == "text" and card.effects and positions.get(name) == positions.get(EFFECTS):
                continue  # The rules have put its effects in words, in this language.
            elif name in expected or name in self._declared(card):
                shown = self._from_sentences(original, position, f"the {name} of", card.id)
                if name in kept:
                    language.kept.update(zip(_texts_in(original), _texts_in(shown), strict=True))
                else:
                    data[name] = shown
            if isinstance(original, str) and data[name] != original:
                language.replaced.add((name, original))
        self._reader.card = None
        return replace(card, name=data.pop("name"), fields=data, field_positions=positions)


def _texts_in(value: Any) -> list[str]:
    items = value.values() if isinstance(value, Mapping) else value if isinstance(value, list) else [value]
    return [item for item in items if isinstance(item, str) and item]


def _has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))
