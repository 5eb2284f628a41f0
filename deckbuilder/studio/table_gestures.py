"""The gestures that a page may send, and the form of each. `headless/engine/gestures.lua` says what they mean."""

from collections.abc import Callable
from typing import Any

from deckbuilder.plan.stock import SEAT_TINTS
from deckbuilder.studio.server import Refusal

SPECTATOR = "Grey"
_FARTHEST = 1_000_000
_LONGEST_TEXT = 2000
_LONGEST_NOTE = 10_000


def _is_number(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool) and abs(value) <= _FARTHEST


def _is_text(value: object) -> bool:
    return isinstance(value, str) and len(value) <= _LONGEST_TEXT


def _is_flag(value: object) -> bool:
    return isinstance(value, bool)


def _is_count(value: object) -> bool:
    return type(value) is int and 0 < value <= 1000


def _is_seat(value: object) -> bool:
    """Not Black, which sees every hand."""
    return value in (*SEAT_TINTS, SPECTATOR)


_FIELDS: dict[str, Callable[[object], bool]] = {
    **dict.fromkeys(("x", "z", "degrees"), _is_number),
    **dict.fromkeys(("object", "id", "label", "text"), _is_text),
    **dict.fromkeys(("top", "right", "down", "cancel"), _is_flag),
    **dict.fromkeys(("count", "index"), _is_count),
    **dict.fromkeys(("colour", "hand"), _is_seat),
    "found": lambda value: type(value) is int and 0 < value <= _FARTHEST,
    "body": lambda value: isinstance(value, str) and len(value) <= _LONGEST_NOTE,
    "value": lambda value: _is_number(value) or _is_text(value) or _is_flag(value),
}
# The fields that each needs, then those that it may have. None has `by`: the server knows who is asking.
_FORMS = {
    "change_seat": ("colour", ""),
    "pick_up": ("object", "top"),
    "carry": ("", "x z hand"),
    "drop": ("", "x z hand"),
    "flip": ("object", ""),
    "rotate": ("object degrees", ""),
    "randomize": ("object", ""),
    "draw": ("object count", ""),
    "count": ("object", "down"),
    "open_search": ("object", ""),
    "take_found": ("found", "x z hand"),
    "close_search": ("", ""),
    "write": ("index body", ""),
    "click": ("id", "right"),
    "input": ("id value", ""),
    "press": ("object index", "right"),
    "menu": ("label", "object"),
    "answer": ("", "value cancel"),
    "chat": ("text", ""),
}


def read_gesture(given: object) -> dict[str, Any]:
    if not isinstance(given, dict) or not isinstance(kind := given.get("kind"), str) or kind not in _FORMS:
        raise Refusal(400, f"A gesture's kind is one of: {', '.join(_FORMS)}.")
    needed, optional = (names.split() for names in _FORMS[kind])
    for name in sorted({*needed, *given} - {"kind"}):
        if name not in needed + optional or not _FIELDS[name](given.get(name)):
            raise Refusal(400, f"The '{name}' of this '{kind}' is missing, wrong or out of place.")
    return dict(given)
