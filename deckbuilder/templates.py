"""Jinja for a game's own files: sandboxed, strict about unknown names, and with errors at the right line."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache, lru_cache
from pathlib import Path
from traceback import walk_tb
from typing import Any

from jinja2 import FileSystemLoader, StrictUndefined, Template, TemplateSyntaxError, Undefined, UndefinedError
from jinja2.exceptions import SecurityError, TemplateNotFound
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

from deckbuilder.errors import Position, Problem, ProblemError, suggest

MAX_LENGTH = 5_000_000
MAX_BITS = 4096

Filters = tuple[tuple[str, Callable[..., Any]], ...]

_ONE_EXPRESSION = re.compile(r"\s*\{\{((?:(?!\{\{|\}\}).)*)\}\}\s*", re.DOTALL)


class _Environment(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset({"*", "**"})

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        """Refuse the two operators that can fill the memory in one step."""
        if operator == "**":
            if isinstance(left, int) and isinstance(right, int) and left.bit_length() * right > MAX_BITS:
                raise SecurityError("the number is too large")
        else:
            for sequence, times in ((left, right), (right, left)):
                repeats = isinstance(sequence, str | list | tuple) and isinstance(times, int)
                if repeats and len(sequence) * times > MAX_LENGTH:
                    raise SecurityError("the result is too long")
        return super().call_binop(context, operator, left, right)

    def getattr(self, obj: Any, attribute: str) -> Any:
        # A field called `items` or `values` is data, not the mapping's method.
        if isinstance(obj, Mapping) and attribute in obj:
            return obj[attribute]
        return super().getattr(obj, attribute)


@cache
def _environment(autoescape: bool, filters: Filters) -> _Environment:
    environment = _Environment(
        # A template can include the package's shared panels, and no other file.
        loader=FileSystemLoader(Path(__file__).with_name("xml")),
        undefined=StrictUndefined,
        autoescape=autoescape,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    # The same input must give the same bytes.
    del environment.filters["random"], environment.globals["lipsum"]
    environment.filters.update(filters)
    return environment


@lru_cache(maxsize=2048)
def _template(source: str, autoescape: bool, filters: Filters) -> Template:
    return _environment(autoescape, filters).from_string(source)


@lru_cache(maxsize=2048)
def _expression(source: str, filters: Filters) -> Callable[[Mapping[str, Any]], Any]:
    return _environment(False, filters).compile_expression(source, undefined_to_none=False)


@contextmanager
def _explained(start: Position, context: Mapping[str, Any]) -> Iterator[None]:
    try:
        yield
    except ProblemError:
        raise
    except Exception as error:  # A template can raise whatever Python can.
        lines = [line for frame, line in walk_tb(error.__traceback__) if frame.f_code.co_filename == "<template>"]
        line = error.lineno if isinstance(error, TemplateSyntaxError) else lines[-1] if lines else 1
        position = start if line == 1 and start.line else Position(start.file, max(start.line, 1) + line - 1)
        cause = str(getattr(error, "message", None) or error).rstrip(".") or type(error).__name__
        if isinstance(error, TemplateNotFound):
            cause = f"'{error.name}' is not found; only the tool's own templates can be included"
        unknown = re.fullmatch(r"'(\w+)' is undefined", cause) if isinstance(error, UndefinedError) else None
        suggestion = suggest(unknown[1], context) if unknown else None
        raise ProblemError(Problem(f"The template failed: {cause}.", position, suggestion=suggestion)) from error


def render_template(
    source: str, context: Mapping[str, Any], origin: Path | Position, *, autoescape: bool = False, filters: Filters = ()
) -> str:
    """Fill in `source`, which is the whole of the file `origin` or starts at that position."""
    with _explained(origin if isinstance(origin, Position) else Position(origin), context):
        pieces, length = [], 0
        for piece in _template(source, autoescape, filters).generate(context):
            length += len(piece)
            if length > MAX_LENGTH:
                raise SecurityError("the result is too long")
            pieces.append(piece)
        return "".join(pieces)


def is_template(source: str) -> bool:
    return "{{" in source or "{%" in source


def evaluate(source: str, context: Mapping[str, Any], position: Position, *, filters: Filters = ()) -> Any:
    """Like `render_template`, but a source that is one `{{ }}` gives its value rather than that value's text."""
    if not (match := _ONE_EXPRESSION.fullmatch(source)):
        return render_template(source, context, position, filters=filters)
    with _explained(position, context):
        return _defined(_expression(match[1], filters)(context))


def _defined(value: Any) -> Any:
    """Settle lazy and undefined values now, while an error can still be given its position."""
    if isinstance(value, Undefined):
        value._fail_with_undefined_error()
    if isinstance(value, list | tuple | range | Iterator):
        return [_defined(item) for item in value]
    if isinstance(value, dict):
        return {key: _defined(item) for key, item in value.items()}
    return value
