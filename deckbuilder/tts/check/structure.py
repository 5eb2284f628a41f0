"""The objects of a save at every depth, the types of their values, and their GUIDs."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from deckbuilder.tts.check.document import is_bare_object
from deckbuilder.tts.check.findings import Fault, Finding, Place

WRONG_TYPE = Fault("wrong-type", "A value has the wrong type, so the game may refuse the whole file.")
NO_NAME = Fault("no-name", "An object has no 'Name', so the game cannot tell what to make.")
GUID_CLASH = Fault(
    "guid-clash",
    "Objects on the table share a GUID. The game changes one, so a script may find the wrong object.",
    "Give each its own six hexadecimal digits.",
)
HOLDERS = ("ObjectStates", "ContainedObjects", "ChildObjects", "States")


@dataclass(frozen=True)
class Piece:
    """An object, or the save itself. `holder` is the key under which `parent` keeps it."""

    data: dict[str, Any]
    place: Place
    parent: "Piece | None" = None
    holder: str = ""

    @property
    def is_save(self) -> bool:
        return self.parent is None and not is_bare_object(self.data)

    @property
    def on_table(self) -> bool:
        return self.parent is None or self.holder == "ObjectStates"

    @property
    def is_deck(self) -> bool:
        return self.data.get("Name") in ("Deck", "DeckCustom")

    @property
    def is_card(self) -> bool:
        return self.data.get("Name") in ("Card", "CardCustom")


def text(value: object) -> str:
    return str(value) if isinstance(value, str | int | float) else ""


def whole(value: object) -> int | None:
    """The game's reader takes 7, 7.0 and "7" alike, within 32 bits."""
    if isinstance(value, str) and re.fullmatch(r"-?[0-9]{1,10}", value):
        value = int(value)
    if isinstance(value, bool) or not isinstance(value, int | float) or not abs(value) < 2**31:
        return None
    return int(value) if value == int(value) else None


def is_true(value: object) -> bool:
    return text(value).lower() in ("true", "1")


def entries(value: object) -> list[tuple[Any, Any]]:
    """The keys and values of a mapping or list; none for anything else."""
    if isinstance(value, dict):
        return list(value.items())
    return list(enumerate(value)) if isinstance(value, list) else []


def pieces(root: dict[str, Any]) -> Iterator[Piece]:
    """The save, then its objects, each before whatever it holds."""
    waiting = [Piece(root, _place(root) if is_bare_object(root) else Place((), "Global"))]
    while waiting:
        yield (piece := waiting.pop())
        held = [
            Piece(data, _place(data, *piece.place.route, holder, key), piece, holder)
            for holder in HOLDERS
            for key, data in entries(piece.data.get(holder))
            if isinstance(data, dict)
        ]
        waiting.extend(reversed(held))


def _place(data: dict[str, Any], *route: str | int) -> Place:
    return Place(route, text(data.get("Nickname")) or text(data.get("Name")), text(data.get("GUID")))


def _is_number(value: object) -> bool:
    try:
        float(text(value))
    except ValueError:
        return False
    return True


_ACCEPTS: dict[str, Callable[[object], bool]] = {
    "text": lambda value: not isinstance(value, dict | list),
    "a number": _is_number,
    "a whole number": lambda value: whole(value) is not None,
    "true or false": lambda value: text(value).lower() in ("true", "false", "0", "1"),
    "a list": lambda value: isinstance(value, list),
    "a mapping": lambda value: isinstance(value, dict),
}


def _typed(keys_by_type: dict[str, str]) -> dict[str, str]:
    return {key: wanted for wanted, keys in keys_by_type.items() for key in keys.split()}


_SAVE = _typed(
    {
        "text": "SaveName GameMode Table TableURL Sky SkyURL Note LuaScript LuaScriptState XmlUI",
        "a number": "Gravity PlayArea",
        "a list": "ObjectStates CustomUIAssets SnapPoints Tags",
        "a mapping": "Grid Hands Lighting Turns TabStates",
    }
)
_OBJECT = _typed(
    {
        "text": "Name Nickname Description GMNotes Memo GUID LuaScript LuaScriptState XmlUI",
        "a whole number": "CardID",
        "true or false": "Locked Hands Grid Snap Tooltip Sticky Autoraise HideWhenFaceDown SidewaysCard",
        "a list": "ContainedObjects ChildObjects DeckIDs CustomUIAssets AttachedSnapPoints Tags",
        "a mapping": "Transform ColorDiffuse States CustomDeck CustomImage CustomMesh",
    }
)
_SHEET = _typed(
    {"text": "FaceURL BackURL", "a whole number": "NumWidth NumHeight", "true or false": "BackIsHidden UniqueBack"}
)
_PARTS = {
    "Transform": _typed({"a number": "posX posY posZ rotX rotY rotZ scaleX scaleY scaleZ"}),
    "ColorDiffuse": _typed({"a number": "r g b a"}),
    "CustomImage": _typed({"text": "ImageURL ImageSecondaryURL"}),
}
_MEMBERS = _typed({"a mapping": f"{' '.join(HOLDERS)} CustomDeck CustomUIAssets", "a whole number": "DeckIDs"})


def check_types(piece: Piece) -> Iterator[Finding]:
    data, place = piece.data, piece.place
    yield from _check_fields(data, _SAVE if piece.is_save else _OBJECT, place)
    if not piece.is_save and data.get("Name") in (None, ""):
        yield Finding(NO_NAME, place)
    for key, types in _PARTS.items():
        yield from _check_fields(data.get(key), types, place.at(key))
    for key, sheet in entries(data.get("CustomDeck")):
        yield from _check_fields(sheet, _SHEET, place.at("CustomDeck", key))
        if whole(key) is None:
            yield Finding(WRONG_TYPE, place.at("CustomDeck", key), "A sheet's key should be a whole number.")
    for key, wanted in _MEMBERS.items():
        for index, member in entries(data.get(key)):
            if not _ACCEPTS[wanted](member):
                yield _mistyped(place.at(key, index), wanted, member)


def _check_fields(data: object, types: dict[str, str], place: Place) -> Iterator[Finding]:
    for key, value in entries(data):
        if key in types and value is not None and not _ACCEPTS[types[key]](value):
            yield _mistyped(place.at(key), types[key], value)


def _mistyped(place: Place, wanted: str, value: object) -> Finding:
    given = {dict: "a mapping", list: "a list", type(None): "null"}.get(type(value)) or repr(value)
    return Finding(WRONG_TYPE, place, f"It should be {wanted}, not {given}.")


def check_guids(everything: list[Piece]) -> Iterator[Finding]:
    """Only the table matters: the game itself repeats GUIDs in containers, and settles them on the way out."""
    first: dict[str, Piece] = {}
    for piece in everything:
        if piece.on_table and piece.place.guid and (other := first.setdefault(piece.place.guid, piece)) is not piece:
            yield Finding(GUID_CLASH, piece.place.at("GUID"), f"{other.place} has it too.")
