"""What a catalogue declares before its cards: colours, piles, kinds, words and the rules' settings."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import Any

from deckbuilder.catalogue.models import Field, Kind, Pile
from deckbuilder.catalogue.reading import Reader, is_blank, untyped
from deckbuilder.catalogue.values import TYPES, Values
from deckbuilder.readers.document import Node
from deckbuilder.readers.spelling import fold, nearest

MAX_CARDS = 20_000
MAX_DECLARED = 200
CARD_KEYS = ("id", "kind", "name", "count", "pile", "layout", "back")
# Scripts see each card's copies under this name.
COPIES = "copies"
# Layouts and scripts find these fields under these names, however a catalogue spells them.
_ONE_SPELLING = ("text", "art", "colour")
_FIELD_KEYS = ("type", "required", "default", "min", "max", "choices", "of", "parts", "shorthand")


def _declared(reader: Reader, node: Node | None, label: str) -> Iterator[tuple[str, Node, Node]]:
    if node and len(node.keys) > MAX_DECLARED:
        reader.report(node, f"'{label}' has more entries than the limit of {MAX_DECLARED}.")
    else:
        yield from reader.entries(node, label)


def setting_name(key: str) -> str:
    return "_".join(key.lower().replace("-", " ").split())


def read_rules(reader: Reader, node: Node | None) -> dict[str, Any]:
    return {setting_name(name): untyped(child, setting=True) for name, _, child in reader.entries(node, "rules")}


def read_words(reader: Reader, node: Node | None) -> dict[str, str]:
    return {name: reader.text(child, name) or "" for name, _, child in reader.entries(node, "words")}


def read_colours(reader: Reader, node: Node | None) -> dict[str, dict[str, Any]]:
    colours: dict[str, dict[str, Any]] = {}
    for name, key, child in _declared(reader, node, "colours"):
        if not isinstance(child.value, dict):
            colours[name] = {"hex": reader.hex_colour(child, name)}
            continue
        keys = reader.keys(child, name, ("hex", "id"), any_other=True)
        if keys.lacks("hex"):
            close = nearest("hex", keys.values)
            suggestion = f"Did you mean 'hex' for '{close}'?" if close else 'Add one, such as hex: "#C8202F".'
            reader.report(key, f"The colour '{name}' has no 'hex'.", suggestion)
        if taken := keys.get("id"):
            reader.report(taken, f"The colour's id is already '{name}'.", "Remove this 'id'.")
        colours[name] = {extra: untyped(value) for extra, value in keys.values.items()}
        colours[name]["hex"] = reader.hex_colour(keys.get("hex"), "hex")
    return colours


def read_piles(reader: Reader, node: Node | None) -> dict[str, Pile]:
    piles = {}
    for name, key, child in _declared(reader, node, "piles"):
        reader.identifier(key, "pile")
        if child.written is not None and not is_blank(child):
            piles[name] = Pile(name, reader.text(child, name) or name)
        else:
            keys = reader.keys(child, name, ("name", "back"))
            title = reader.text(keys.get("name"), "name")
            piles[name] = Pile(name, title or name, reader.text(keys.get("back"), "back"))
    return piles


def read_pile_name(reader: Reader, node: Node | None, piles: Collection[str]) -> str | None:
    """Where no piles are declared, naming one makes it."""
    if piles:
        return reader.choice(node, "pile", piles)
    name = reader.identifier(node, "pile")
    return name and name.lower()


def read_kinds(reader: Reader, node: Node | None, piles: Collection[str], values: Values) -> dict[str, Kind]:
    kinds = {}
    for name, key, child in _declared(reader, node, "kinds"):
        reader.identifier(key, "kind")
        before = len(reader.problems)
        keys = reader.keys(child, name, ("count", "pile", "layout", "back", "fields"))
        unknown_keys = len(reader.problems) > before
        fields = _read_fields(reader, keys.get("fields"), values)
        kinds[name] = Kind(
            id=name,
            count=reader.count(keys.get("count"), MAX_CARDS),
            pile=read_pile_name(reader, keys.get("pile"), piles),
            layout=reader.text(keys.get("layout"), "layout"),
            back=reader.text(keys.get("back"), "back"),
            # The cards are not held to a declaration that is itself wrong.
            fields=None if unknown_keys and not fields else fields,
        )
    return kinds


def _read_fields(reader: Reader, node: Node | None, values: Values) -> dict[str, Field] | None:
    before = len(reader.problems)
    declared = list(_declared(reader, node, "fields"))
    taken = {fold(name) for name, _, _ in declared} | {*CARD_KEYS, COPIES, "text", "art"}
    fields = {}
    for name, key, child in declared:
        if fold(name) in (*CARD_KEYS, COPIES):
            reader.report(key, f"A field cannot be called '{name}': every card has that already.", "Rename it.")
        spec = fields[fold(name) if fold(name) in _ONE_SPELLING else name] = _read_field(reader, child, name, values)
        if spec.shorthand:
            if fold(spec.shorthand) in taken:
                reader.report(key, f"The shorthand '{spec.shorthand}' is already a key of these cards.", "Rename it.")
            taken.add(fold(spec.shorthand))
    return fields if len(reader.problems) == before else None


def _read_field(reader: Reader, node: Node, name: str, values: Values) -> Field:
    if not isinstance(node.value, dict):
        kind = "text" if is_blank(node) else reader.choice(node, "type", TYPES)
        if kind == "choice":
            reader.report(node, f"The field '{name}' has no 'choices'.", "Write {type: choice, choices: [a, b]}.")
        return Field(kind or "text")
    before = len(reader.problems)
    keys = reader.keys(node, name, _FIELD_KEYS)
    choices = _words(reader, keys.get("choices"), "choices")
    plain_type = "choice" if choices else "text"
    spec = Field(
        type=reader.choice(keys.get("type"), "type", TYPES) or plain_type,
        required=reader.boolean(keys.get("required"), "required") is not False,
        min=reader.number(keys.get("min"), "min"),
        max=reader.number(keys.get("max"), "max"),
        choices=choices,
        of=reader.choice(keys.get("of"), "type", [kind for kind in TYPES if kind != "list"]) or plain_type,
        parts=_words(reader, keys.get("parts"), "parts"),
        shorthand=reader.text(keys.get("shorthand"), "shorthand"),
    )
    if len(reader.problems) > before:
        return spec
    if fault := _contradiction(spec, has_of="of" in keys.values):
        reader.report(node, f"The field '{name}' {fault}.", "Remove or correct one of its keys.")
    elif default := keys.get("default"):
        return replace(spec, required=False, default=values.read(reader, default, "default", spec))
    return spec


def _words(reader: Reader, node: Node | None, label: str) -> tuple[str, ...]:
    items = reader.items(node, label) if node else None
    return tuple(dict.fromkeys(word for item in items or () if (word := reader.text(item, label))))


def _contradiction(spec: Field, *, has_of: bool) -> str | None:
    item = spec.of if spec.type == "list" else spec.type
    faults = {
        "is a choice but has no 'choices'": item == "choice" and not spec.choices,
        "has 'choices' but is not a choice": item != "choice" and spec.choices,
        "has 'min' or 'max' but is not a number": item not in ("integer", "number")
        and (spec.min, spec.max) != (None, None),
        "has a 'min' above its 'max'": spec.min is not None and spec.max is not None and spec.min > spec.max,
        "has 'of' but is not a list": has_of and spec.type != "list",
        "has a 'shorthand' but no 'parts'": spec.shorthand and not spec.parts,
    }
    return next((fault for fault, present in faults.items() if present), None)
