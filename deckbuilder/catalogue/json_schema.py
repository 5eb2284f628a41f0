"""The JSON Schema with which editors complete `cards.yaml`. It knows the usual spellings; `validate` knows them all."""

import json
from typing import Any

from deckbuilder.catalogue import theme
from deckbuilder.catalogue.declarations import COPIES, MAX_CARDS
from deckbuilder.catalogue.ids import MAX_LENGTH
from deckbuilder.catalogue.load import FORMAT
from deckbuilder.catalogue.models import THEMES
from deckbuilder.catalogue.spreadsheet.columns import ROLES
from deckbuilder.catalogue.values import TYPES

SCHEMA_NAME = "cards.schema.json"
SCHEMA_COMMENT = f"# yaml-language-server: $schema={SCHEMA_NAME}"

Schema = dict[str, Any]

# An editor takes a name such as 007 for a number, though the catalogue keeps it as written.
_TEXT: Schema = {"type": ["string", "number", "boolean"]}
_ID: Schema = {"type": ["string", "integer"], "pattern": "^[A-Za-z0-9_-]+$", "maxLength": MAX_LENGTH}
_COUNT: Schema = {"type": "integer", "minimum": 0, "maximum": MAX_CARDS}
_HEX: Schema = {"type": "string", "pattern": "^#?([0-9A-Fa-f]{3}){1,2}$"}
_WORDS: Schema = {"type": ["array", "string"], "items": _TEXT}


def _about(description: str, schema: Schema = _TEXT) -> Schema:
    return {"description": description, **schema}


def _group(properties: dict[str, Any], *, others: Schema | bool = False) -> Schema:
    return {"type": "object", "properties": properties, "additionalProperties": others}


def _each(value: Schema) -> Schema:
    return {"type": "object", "additionalProperties": value}


def _either(*choices: Schema) -> Schema:
    return {"anyOf": list(choices)}


_BLANK: Schema = {"type": "null"}
_PILE = _about("The pile that it starts in.", _ID)
_LAYOUT = _about("The layout of its face.")
_BACK = _about("The layout of its back, or a picture.")


def _field() -> Schema:
    kind = {"enum": list(TYPES)}
    keys = {
        "type": _about("What the field holds.", kind),
        "required": _about("Whether every card must give it.", {"type": "boolean"}),
        "default": _about("Its value where a card gives none.", {}),
        "min": _about("The lowest number allowed.", {"type": "number"}),
        "max": _about("The highest number allowed.", {"type": "number"}),
        "choices": _about("The values that a choice may take.", _WORDS),
        "of": _about("The type of a list's items.", {"enum": [name for name in TYPES if name != "list"]}),
        "parts": _about("It holds one value for each of these.", _WORDS),
        "shorthand": _about("A key that gives one value for all the parts."),
    }
    return _either(kind, _group(keys), _BLANK)


def _kind() -> Schema:
    keys = {
        "count": _about("The copies of this kind that the deck must hold.", _COUNT),
        "pile": _PILE,
        "layout": _LAYOUT,
        "back": _BACK,
        "fields": _about("The values that its cards carry, each with its type.", _each(_field())),
    }
    return _either(_group(keys), _BLANK)


def _entries(*, piece: bool) -> Schema:
    keys = {
        "name": _about("Printed on the card."),
        "id": _about("Keeps the card's identity if its name changes. By default, made from the name.", _ID),
        "kind": _about("Needed when more than one kind is declared.", _ID),
        "count": _about("Copies; 1 by default. 0 leaves the card out.", _COUNT),
        "text": _about("Its rules or flavour. Takes **bold** and *italic*."),
        "effects": _about("What it does in a game that declares effects, such as 'draw 2, skip'.", {}),
        "art": _about("A picture under card_art/, or else under the game's folder."),
        "pile": False if piece else _PILE,
        "layout": _LAYOUT,
        "back": _BACK,
        COPIES: False,
    }
    card = _group(keys, others=True) | _either({"required": ["name"]}, {"required": ["id"]})
    return {"type": "array", "maxItems": MAX_CARDS, "items": _either(_TEXT, card)}


def _source() -> Schema:
    names = {"type": ["string", "number", "array", "null"], "items": _TEXT}
    keys = {
        "file": _about("A spreadsheet in the game's folder.", {"type": "string"}),
        "sheets": _about("The sheets to read.", names),
        "columns": _about("The heading of the column for each role.", _group(dict.fromkeys(ROLES, names))),
        "shared_names": _about("Names that different cards share. Their ids come from their cells.", names),
        "encoding": _about("The encoding of a text file that is not UTF-8, such as cp1250.", _TEXT),
        "headings": _about("False if the first row is a card.", {"type": "boolean"}),
        "fill_merged": _about("Whether a merged cell counts for every row that it covers.", {"type": "boolean"}),
        "sheet_column": _about("The heading of an added column that holds each card's sheet's name.", _TEXT),
    }
    return _either({"type": "string"}, _group(keys) | {"required": ["file"]})


def _theme() -> Schema:
    name = {"enum": list(THEMES)}
    roles = {role: _WORDS if role in theme.LIST_ROLES else _TEXT for role in theme.ROLES}
    keys = {
        "name": _about("The design.", name),
        "size": _about("The size of the cards; poker by default.", {"enum": list(theme.SIZES)}),
        "landscape": _about("Whether the cards are wider than tall.", {"type": "boolean"}),
        "show_version": _about("Whether the game's version is printed on the faces.", {"type": "boolean"}),
        "fonts": _about("A stock font's name, or a font file.", _group(dict.fromkeys(theme.FONTS, _TEXT))),
        "colours": _about("Colours in place of the theme's own.", _group(dict.fromkeys(theme.COLOURS, _HEX))),
        "roles": _about("The field that plays each role. By default, the one of the role's name.", _group(roles)),
    }
    return _either(name, _group(keys) | {"required": ["name"]})


def _translation() -> Schema:
    cards = _each(_either(_TEXT, _group({"name": _TEXT, "text": _TEXT}, others=True)))
    words = {"name": _TEXT, "description": _TEXT, "piles": _each(_TEXT), "words": _each(_TEXT), "keywords": _WORDS}
    return _group(words | {"kinds": cards, "cards": cards, "pieces": cards})


def catalogue_schema() -> Schema:
    colour = _either(_HEX, _group({"hex": _HEX}, others=True) | {"required": ["hex"]})
    pile = _either(_TEXT, _group({"name": _about("Shown on the table."), "back": _BACK}), _BLANK)
    keys = {
        "format": _about("The version of this file's format.", {"const": FORMAT}),
        "id": _about("Names the files that are built.", _ID),
        "name": _about("The game's name."),
        "version": _about("The game's version, such as 1.2.", {"type": ["string", "number"]}),
        "description": _about("A line or two about the game."),
        "theme": _about("A ready design for the cards.", _theme()),
        "rules": _about("Settings for the game's script.", {"type": "object"}),
        "colours": _about("Each colour's hex, and any other values that layouts want.", _each(colour)),
        "piles": _about("The piles that cards start in. The first is the default.", _each(pile)),
        "kinds": _about("The sorts of card, and the fields that each must have.", _each(_kind())),
        "words": _about("Short texts that layouts print.", _each(_TEXT)),
        "keywords": _about("Words that are bold wherever a card shows them.", _WORDS),
        "source": _about("A spreadsheet of cards, read afresh on every run.", _source()),
        "cards": _about("The deck.", _entries(piece=False)),
        "pieces": _about("Things outside the deck, such as a reference card.", _entries(piece=True)),
        "translations": _about("The game's words in other languages, by code.", _each(_translation())),
    }
    heading = {"$schema": "http://json-schema.org/draft-07/schema#", "title": "A deckbuilder card catalogue"}
    return heading | _group(keys) | _either(*({"required": [key]} for key in ("cards", "source", "pieces")))


def schema_bytes() -> bytes:
    return (json.dumps(catalogue_schema(), indent=2) + "\n").encode()


if __name__ == "__main__":
    from pathlib import Path

    Path(SCHEMA_NAME).write_bytes(schema_bytes())
