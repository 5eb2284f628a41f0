"""Gives each faction a colour and a shape, either of which tells it from the others."""

import re
from collections.abc import Collection, Iterable, Mapping
from itertools import chain, cycle
from typing import Any

from deckbuilder.readers.spelling import fold, match

# In the order in which they are given out. They differ in lightness too, which colour blindness leaves.
PALETTE = {
    "red": "#C8202F",
    "blue": "#2A48B8",
    "yellow": "#FFD030",
    "green": "#20B2A0",
    "purple": "#4A1D4F",
    "orange": "#E4761C",
    "sky": "#A9D8FF",
    "slate": "#6B6F8C",
}
SHAPES = ("fire", "moon", "star", "leaf", "crown", "sun", "lightning", "gem", "shield", "drop", "hexagon", "triangle")
SHAPES_AFTER = ("square", "circle", "spade", "club", "diamond", "heart", "skull")

_BLACK = "#23202E"
_COLOUR_WORDS = PALETTE | {
    "black": _BLACK,
    "white": "#EFEAE0",
    "grey": "#8A8D96",
    "brown": "#7A4A28",
    "pink": "#F59AC0",
}
_ICON_COLOURS = {
    **dict.fromkeys(("heart", "diamond", "fire"), PALETTE["red"]),
    **dict.fromkeys(("spade", "club"), _BLACK),
    **dict.fromkeys(("water", "moon"), PALETTE["blue"]),
    **dict.fromkeys(("earth", "leaf"), PALETTE["green"]),
    "air": PALETTE["sky"],
    "sun": PALETTE["yellow"],
}
_SUIT_SIGNS = dict(zip("♠♥♦♣♤♡♢♧", ("spade", "heart", "diamond", "club") * 2, strict=True))
# These belong to every faction, so they take no colour from the palette.
_NO_FACTION = ("", "wild", "none", "neutral", "any")


def icon_named(word: str, icons: Collection[str]) -> str | None:
    """The icon that a word such as `Hearts` names."""
    folded = _SUIT_SIGNS.get(word.rstrip("\ufe0f"), fold(word.strip("[]")))
    return match(folded, icons) or match(folded.removesuffix("s"), icons)


def style_factions(
    names: Iterable[str], declared: Mapping[str, Mapping[str, Any]], icons: Collection[str]
) -> dict[str, dict[str, Any]]:
    """By folded name. What the catalogue declares comes first, then what the name says, then the next unused."""
    factions: dict[str, dict[str, Any]] = {}
    for name in names:
        if (key := fold(name)) in factions or key in _NO_FACTION:
            continue
        own = declared.get(match(name, declared) or "", {})
        icon = icon_named(str(own.get("icon", name)), icons)
        code = name if re.fullmatch(r"#[0-9A-Fa-f]{6}", name) else None
        colour = own.get("hex") or code or _COLOUR_WORDS.get(key) or _ICON_COLOURS.get(icon or "")
        factions[key] = {"colour": colour, "icon": icon, "is_suit": icon is not None}
    usual_shapes = dict(zip(PALETTE.values(), SHAPES, strict=False))
    colours = _unused_first(PALETTE.values(), {faction["colour"] for faction in factions.values()})
    taken = {faction["icon"] for faction in factions.values()}
    for faction in factions.values():
        faction["colour"] = faction["colour"] or next(colours)
        if not faction["icon"] and (usual := usual_shapes.get(faction["colour"])) and usual not in taken:
            faction["icon"] = usual
            taken.add(usual)
    shapes = _unused_first((*SHAPES, *SHAPES_AFTER), taken)
    return {key: faction | {"icon": f"[{faction['icon'] or next(shapes)}]"} for key, faction in factions.items()}


def _unused_first(choices: Collection[str], used: Collection[str]) -> "chain[str]":
    return chain([choice for choice in choices if choice not in used], cycle(choices))
