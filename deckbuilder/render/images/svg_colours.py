"""Newer CSS colours, which the rasteriser would draw black."""

import re
from collections import defaultdict

_FUNCTIONS = ("var", "color", "color-mix", "light-dark", "hwb", "lab", "lch", "oklab", "oklch")
_NEWER = rf"(?:{'|'.join(_FUNCTIONS)})\("
_PAINT = r"(?<![\w-])(fill|stroke|color|stop-color|flood-color)"
_UNKNOWN = re.compile(rf"""{_PAINT}\s*+(?::|=\s*+["'])\s*+({_NEWER})""", re.IGNORECASE)
# Figma writes `fill:#FFA500;fill:color(display-p3 1 0.65 0)`, the first being for readers like ours.
_AFTER_A_FALLBACK = re.compile(rf"""({_PAINT}\s*+:[^;"'<>{{}}]{{1,40}});\s*+\2\s*+:\s*+{_NEWER}[^;"'<>{{}}]*+""")
# Values are short, so that replacing a variable cannot swell the file much.
_VALUE = r"#?[\w.%-]{1,20}|(?:rgb|hsl)a?\([\w.%, /]{1,32}\)"
_DEFINITION = re.compile(r"""(?<![\w-])(--[\w-]++)\s*+:([^;"'<>{}]*+)""")
_VARIABLE = re.compile(rf"var\( *+(--[\w-]++) *+(?:, *+({_VALUE}) *+)?\)")


def _holds_newer(source: str) -> bool:
    lower = source.lower()  # A pattern that ignores case is many times as slow.
    return any(f"{name}(" in lower for name in _FUNCTIONS)


def with_plain_colours(source: str) -> str:
    """A colour's fallback is used, and a variable that has just one value is replaced by it."""
    if not _holds_newer(source):
        return source
    defined: dict[str, set[str]] = defaultdict(set)
    for name, value in _DEFINITION.findall(source):
        defined[name].add(value.strip())

    def resolved(use: re.Match[str]) -> str:
        values = defined.get(use[1]) or {use[2] or ""}
        value = next(iter(values))
        return value if len(values) == 1 and re.fullmatch(_VALUE, value) else use[0]

    return _AFTER_A_FALLBACK.sub(r"\1", _VARIABLE.sub(resolved, source))


def unknown_colour(source: str) -> tuple[str, int] | None:
    """The first colour that cannot be drawn, such as `oklch()`, and its line."""
    found = _UNKNOWN.search(source) if _holds_newer(source) else None
    return (f"{found[2]})", source.count("\n", 0, found.start()) + 1) if found else None
