"""The keys that each kind of box takes, and how each one's value is read."""

from collections.abc import Callable, Mapping
from typing import Any

from deckbuilder.errors import suggest
from deckbuilder.render.layout.values import (
    BadValueError,
    between,
    choice,
    colour,
    flag,
    length,
    number,
    several,
    text,
)
from deckbuilder.render.scene import Shadow
from deckbuilder.render.values import Colour, as_hex

MAX_REPEATS = 1000

Reader = Callable[[Any], Any]

_extent = between(length, 0)
_text_size = between(length, 0.01, 2000)
_point = several(length, "[x, y]", 2)
_SHADOW: dict[str, Reader] = {"colour": colour, "offset": _point, "blur": between(length, 0, 200)}


def british(key: str) -> str:
    return {"color": "colour", "recolor": "recolour"}.get(key, key)


def _mapping(value: Any) -> Mapping[str, Any]:
    if not isinstance(value, Mapping):
        raise BadValueError(value, "a mapping")
    return value


def _box(value: Any) -> tuple[float, ...]:
    sides = several(length, "[x, y, width, height]", 4)(value)
    if min(sides[2:]) < 0:
        raise BadValueError(value, "a box", "Its width and height cannot be negative.")
    return sides


def _shadow(value: Any) -> Shadow:
    settings = {british(key): item for key, item in _mapping(value).items()}
    for key in settings:
        if key not in _SHADOW:
            raise BadValueError(key, "a key of a shadow", suggest(str(key), _SHADOW))
    return Shadow(**{key: _SHADOW[key](item) for key, item in settings.items()})


def _fill(value: Any) -> tuple[Colour, ...]:
    return several(colour, "a list of colours", 1, 32)(value) if isinstance(value, list) else (colour(value),)


def _recolour(value: Any) -> tuple[tuple[str, str], ...]:
    return tuple((as_hex(colour(old)), as_hex(colour(new))) for old, new in _mapping(value).items())


def _repeat(value: Any) -> list[Any]:
    if isinstance(value, list | Mapping):
        between(number, 0, MAX_REPEATS)(len(value))
        return list(value)
    return list(range(int(between(number, 0, MAX_REPEATS)(value))))


COMMON: dict[str, Reader] = {
    "box": _box,
    "when": bool,
    "repeat": _repeat,
    "below": text,
    "rotate": number,
    "flip": choice("horizontal", "vertical", "both", "none"),
    "opacity": between(number, 0, 1),
    "shadow": _shadow,
    "bleed": flag,
}
_ALIGNMENT: dict[str, Reader] = {
    "align": choice("left", "centre", "right", center="centre"),
    "valign": choice("top", "middle", "bottom", center="middle", centre="middle"),
}
KINDS: dict[str, dict[str, Reader]] = {
    "picture": {
        "picture": text,
        "fit": choice("contain", "cover", "stretch"),
        "recolour": _recolour,
        "radius": _extent,
        **_ALIGNMENT,
    },
    "shape": {
        "shape": choice("rect", "ellipse", "polygon"),
        "fill": _fill,
        "stroke": colour,
        "stroke_width": between(length, 0, 500),
        "radius": _extent,
        "points": several(_point, "a list of three or more [x, y]", 3, 1000),
    },
    "text": {
        "text": text,
        "font": text,
        "size": _text_size,
        "min_size": _text_size,
        "colour": colour,
        "bold": flag,
        "italic": flag,
        "wrap": flag,
        "markup": flag,
        "line_height": between(number, 0.1, 10),
        "spacing": between(length, -100, 1000),
        "outline": colour,
        "outline_width": between(length, 0, 500),
        "bend": length,
        **_ALIGNMENT,
        "align": choice("left", "centre", "right", "start", center="centre"),
    },
    "use": {"use": text, "with": _mapping},
}
