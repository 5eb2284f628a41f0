"""What a layout's values mean: lengths, colours and choices. Each reader raises `BadValueError`."""

import math
import re
from collections.abc import Callable
from typing import Any, TypeVar

from PIL import ImageColor

from deckbuilder.errors import suggest
from deckbuilder.render.text.markup import plain
from deckbuilder.render.values import DPI, MAX_SIDE, Colour, as_hex

T = TypeVar("T")

_PIXELS_IN = {"": 1.0, "px": 1.0, "mm": DPI / 25.4, "in": float(DPI), "pt": DPI / 72}
_LENGTH = re.compile(r"([-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)\s*(px|mm|in|pt|)")


class BadValueError(ValueError):
    def __init__(self, value: object, expected: str, suggestion: str | None = None) -> None:
        super().__init__(f"{value!r:.60} is not {expected}")
        self.suggestion = suggestion


def length(value: Any) -> float:
    match = _LENGTH.fullmatch(str(value).strip().lower())
    if not match:
        raise BadValueError(value, "a length", "Write pixels (36), or give a unit: 3mm, 0.25in, 9pt.")
    pixels = float(match[1]) * _PIXELS_IN[match[2]]
    if abs(pixels) > MAX_SIDE:
        raise BadValueError(value, f"within {MAX_SIDE} pixels")
    return pixels


def has_unit(value: Any) -> bool:
    """Whether a length is a true one, rather than pixels."""
    return str(value).strip().lower().endswith(("mm", "in", "pt"))


def number(value: Any) -> float:
    try:
        result = float(str(value))
    except ValueError:
        result = math.nan
    if not math.isfinite(result):
        raise BadValueError(value, "a number")
    return result


def between(read: Callable[[Any], float], least: float, most: float = MAX_SIDE) -> Callable[[Any], float]:
    def read_between(value: Any) -> float:
        if not least <= (result := read(value)) <= most:
            raise BadValueError(value, f"from {least} to {most}")
        return result

    return read_between


def flag(value: Any) -> bool:
    return choice("true", "false", yes="true", no="false")(value) == "true"


def text(value: Any) -> str:
    if isinstance(value, list | dict):
        raise BadValueError(value, "text", "Put quotes round a value that starts with [ or {.")
    return "" if value is None else str(value)


def choice(*names: str, **spellings: str) -> Callable[[Any], str]:
    def read_choice(value: Any) -> str:
        word = str(value).strip().lower()
        if (word := spellings.get(word, word)) not in names:
            raise BadValueError(value, "one of the choices", suggest(word, names))
        return word

    return read_choice


def several(read: Callable[[Any], T], form: str, least: int, most: int | None = None) -> Callable[[Any], tuple[T, ...]]:
    def read_several(value: Any) -> tuple[T, ...]:
        if not isinstance(value, list | tuple) or not least <= len(value) <= (most or least):
            raise BadValueError(value, form)
        return tuple(map(read, value))

    return read_several


def colour(value: Any) -> Colour:
    word = str(value).strip()
    if value is None or word.lower() in ("none", "transparent"):
        return (0, 0, 0, 0)
    try:
        red, green, blue, opacity = (*ImageColor.getrgb(word), 255)[:4]
    except ValueError:
        raise BadValueError(value, "a colour", 'Write it as "#RRGGBB", in quotes.') from None
    if max(red, green, blue, opacity) > 255:
        raise BadValueError(value, "a colour")
    return (red, green, blue, opacity)


def mix(first: Any, second: Any, amount: float = 0.5) -> str:
    share = between(number, 0, 1)(amount)
    red, green, blue, opacity = (round(a + (b - a) * share) for a, b in zip(colour(first), colour(second), strict=True))
    return as_hex((red, green, blue, opacity))


def alpha(value: Any, opacity: float) -> str:
    return as_hex((*colour(value)[:3], round(255 * between(number, 0, 1)(opacity))))


def _luminance(value: Any) -> float:
    channels = (channel / 255 for channel in colour(value)[:3])
    red, green, blue = (c / 12.92 if c <= 0.04045 else math.pow((c + 0.055) / 1.055, 2.4) for c in channels)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(ground: Any, first: str = "#000000", second: str = "#FFFFFF") -> str:
    """Whichever of two colours has the greater WCAG contrast with `ground`."""
    return max(first, second, key=lambda ink: abs(math.log((_luminance(ink) + 0.05) / (_luminance(ground) + 0.05))))


FILTERS = (("mix", mix), ("alpha", alpha), ("contrast", contrast), ("plain", plain))
