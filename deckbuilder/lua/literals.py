"""Python data as Lua source that means the same on stock Lua and on MoonSharp."""

import math
import re
from collections.abc import Mapping

from deckbuilder.errors import Problem, ProblemError

_LINE_WIDTH = 120
_LARGEST_EXACT = 2**53
_KEYWORD = (
    "and|break|do|else|elseif|end|false|for|function|goto|if|in|local|nil|not|or|repeat|return|then|true|until|while"
)
_NAME = re.compile(rf"(?!(?:{_KEYWORD})\Z)[A-Za-z_][A-Za-z0-9_]*")
# Only ASCII is escaped: above it, an escape is a byte to stock Lua and a character to MoonSharp.
_ESCAPES = (
    {code: f"\\{code:03}" for code in (*range(32), 127)}
    | dict.fromkeys(range(0xD800, 0xE000), "\ufffd")
    | str.maketrans({"\\": "\\\\", '"': '\\"', "\n": "\\n", "\r": "\\r", "\t": "\\t"})
)


def to_lua(value: object) -> str:
    """A Lua expression for plain data. Keys are sorted; None is left out of a mapping and is `false` in a list."""
    return _expression(value, "")


def _expression(value: object, indent: str) -> str:
    if isinstance(value, str):
        return f'"{value.translate(_ESCAPES)}"'
    if value is None:
        return "nil"
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, int | float):
        return _number(value)
    inner = indent + "  "
    if isinstance(value, Mapping):
        fields = [f"{_key(key)} = {_expression(item, inner)}" for key, item in value.items() if item is not None]
        return _table(sorted(fields), indent)
    if isinstance(value, list | tuple):
        # The interpreters disagree on the length of a list with a hole.
        return _table(["false" if item is None else _expression(item, inner) for item in value], indent)
    raise _unwritable(f"A value of type {type(value).__name__}")


def _number(value: int | float) -> str:
    if isinstance(value, float) and not math.isfinite(value):
        raise _unwritable(f"The number {value}")
    if abs(value) <= _LARGEST_EXACT and value == int(value):
        return str(int(value))
    if isinstance(value, int):
        raise _unwritable(f"A whole number beyond {_LARGEST_EXACT:,}")
    return repr(value)


def _key(key: object) -> str:
    if not isinstance(key, str | int | float):
        raise _unwritable(f"The key {key!r}")
    return key if isinstance(key, str) and _NAME.fullmatch(key) else f"[{_expression(key, '')}]"


def _table(fields: list[str], indent: str) -> str:
    if not fields:
        return "{}"
    line = f"{{ {', '.join(fields)} }}"
    if len(indent) + len(line) <= _LINE_WIDTH and "\n" not in line:
        return line
    return "".join(["{\n", *(f"{indent}  {field},\n" for field in fields), indent, "}"])


def _unwritable(subject: str) -> ProblemError:
    return ProblemError(Problem(f"{subject} cannot be given to Lua.", suggestion="Put it in quotes to make it text."))
