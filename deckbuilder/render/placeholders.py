"""The `{{ }}` in a layout's values. Most only name a field, and need no template engine, which is slow to load."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from deckbuilder.errors import Position
from deckbuilder.render.values import FILTERS

_DOTTED_NAME = re.compile(r"\s*\{\{ *([A-Za-z_]\w*(?:\.[A-Za-z_]\w*)*) *\}\}\s*", re.ASCII)
_JINJA_WORDS = ("true", "false", "none", "True", "False", "None", "not", "self")
_PLAIN_DATA = (str, int, float, bool, list, dict)


def is_template(source: str) -> bool:
    return "{{" in source or "{%" in source


def fill_in(source: str, context: Mapping[str, Any], position: Position) -> Any:
    """A source that is one `{{ }}` gives its value, and any other gives text."""
    value: Any = None
    if keys := _keys(source):
        value = context
        for key in keys:
            value = value.get(key) if isinstance(value, dict) else None
    if type(value) in _PLAIN_DATA:
        return value
    from deckbuilder.templates import evaluate

    return evaluate(source, context, position, filters=FILTERS)


@lru_cache(maxsize=2048)
def _keys(source: str) -> tuple[str, ...]:
    """`("a", "b")` for `{{ a.b }}`; nothing for a source that does more."""
    keys = tuple(found[1].split(".")) if (found := _DOTTED_NAME.fullmatch(source)) else ()
    return () if keys and keys[0] in _JINJA_WORDS else keys
