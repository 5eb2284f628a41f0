"""The types of the values in a save's objects, and their GUIDs."""

from collections.abc import Callable, Iterator

from deckbuilder.readers.save_objects import HOLDERS, Piece, Place, entries, text, whole
from deckbuilder.tts.check.findings import Fault, Finding

WRONG_TYPE = Fault("wrong-type", "A value has the wrong type, so the game may refuse the whole file.")
NO_NAME = Fault("no-name", "An object has no 'Name', so the game cannot tell what to make.")
GUID_CLASH = Fault(
    "guid-clash",
    "Objects on the table share a GUID. The game changes one, so a script may find the wrong object.",
    "Give each its own six hexadecimal digits.",
)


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
