"""The `{{ }}` in a layout's values.

Most only name a field or do a sum, and those need no template engine, which is slow to load and to run. Whatever is
in doubt here, every fault included, goes to the engine.
"""

import ast
import operator
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any

from deckbuilder.errors import Position
from deckbuilder.render.values import FILTERS

_NAME, _NUMBER = r"[A-Za-z_]\w*(?:\.[A-Za-z_]\w*)*", r"\d+(?:\.\d+)?"
# Only what Python and Jinja spell alike.
_SIMPLE = re.compile(rf"\s*\{{\{{ *((?:(?:{_NAME}|{_NUMBER})(?![\w.])|[-+*/<>() ])++)\}}\}}\s*", re.ASCII)
_JINJA_WORDS = ("true", "false", "none", "self")
_PLAIN_DATA = (str, int, float, bool, list, dict)
_LARGEST = 1e15
_LONGEST = 120
_OPERATIONS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Lt: operator.lt,
    ast.Gt: operator.gt,
}


def is_template(source: str) -> bool:
    return "{{" in source or "{%" in source


def fill_in(source: str, context: Mapping[str, Any], position: Position) -> Any:
    """A source that is one `{{ }}` gives its value, and any other gives text."""
    with suppress(LookupError, ZeroDivisionError):
        if type(value := _value(_parsed(source), context)) in _PLAIN_DATA:
            return value
    from deckbuilder.templates import evaluate

    return evaluate(source, context, position, filters=FILTERS)


@lru_cache(maxsize=2048)
def _parsed(source: str) -> ast.expr | None:
    with suppress(SyntaxError):
        if len(source) <= _LONGEST and (found := _SIMPLE.fullmatch(source)):
            return ast.parse(found[1], mode="eval").body
    return None


def _value(node: ast.expr | None, context: Mapping[str, Any]) -> Any:
    """Raises LookupError for whatever is not simple."""
    match node:
        case ast.Name(name) if name not in _JINJA_WORDS:
            return context[name]
        case ast.Attribute(owner, key) if isinstance(fields := _value(owner, context), dict) and key in fields:
            return fields[key]
        case ast.Constant(value):
            return value
        case ast.BinOp(left, operation, right) | ast.Compare(left, [operation], [right]):
            return _OPERATIONS[type(operation)](_number(left, context), _number(right, context))
        case ast.IfExp(ast.Compare() as test, first, second):
            holds, *choices = _value(test, context), _number(first, context), _number(second, context)
            return choices[not holds]
    raise LookupError


def _number(node: ast.expr, context: Mapping[str, Any]) -> Any:
    if type(value := _value(node, context)) in (int, float) and abs(value) < _LARGEST:
        return value
    raise LookupError
