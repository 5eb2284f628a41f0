"""Jinja for a game's own files: sandboxed, strict about unknown names, and with errors at the right line."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cache, lru_cache
from pathlib import Path
from time import monotonic
from traceback import walk_tb
from typing import Any

from jinja2 import (
    FileSystemLoader,
    FunctionLoader,
    MemcachedBytecodeCache,
    StrictUndefined,
    Template,
    TemplateNotFound,
    TemplateSyntaxError,
    Undefined,
    UndefinedError,
)

from deckbuilder.cache import Cache, cache_key, digest
from deckbuilder.errors import Position, Problem, ProblemError, suggest
from deckbuilder.template_limits import ALLOWANCE, Allowance, LimitedEnvironment, OutOfTimeError, check_length

Filters = tuple[tuple[str, Callable[..., Any]], ...]

_ONE_EXPRESSION = re.compile(r"\s*\{\{((?:(?!\{\{|\}\}).)*)\}\}\s*", re.DOTALL)
# A template that ran out of time is refused at once for a while, or every card would wait for it in turn.
_REFUSAL_SECONDS = 5
_too_slow: dict[tuple[str, Position], tuple[float, Problem]] = {}


class _UnknownCardError(UndefinedError):
    pass


def unknown_card(card_id: object) -> Undefined:
    """What a template gets in place of a card that the catalogue lacks."""
    return StrictUndefined(hint=f"there is no card '{card_id}'", exc=_UnknownCardError)


class _CompiledTemplates:
    """Our cache, with the two methods that Jinja's bytecode cache asks of its store."""

    def get(self, key: str) -> bytes:
        return Cache().get(cache_key(key)) or b""

    def set(self, key: str, value: bytes, timeout: int | None = None) -> None:
        Cache().put(cache_key(key), value)


@cache
def _environment(autoescape: bool, filters: Filters) -> LimitedEnvironment:
    environment = LimitedEnvironment(
        # A template can include the package's shared panels, and no other file.
        loader=FileSystemLoader(Path(__file__).with_name("xml")),
        bytecode_cache=MemcachedBytecodeCache(_CompiledTemplates(), f"{autoescape} {[name for name, _ in filters]}"),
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
    environment = _environment(autoescape, filters)
    # Only a template that comes through a loader uses the bytecode cache.
    return FunctionLoader(lambda _name: source).load(environment, digest(source), environment.globals)


def _position_of(line: int, start: Position) -> Position:
    """Where a template's line is in its file. Of YAML's values, only a `|` block keeps the file's lines."""
    if not start.line:
        return Position(start.file, line)
    with suppress(OSError, IndexError):
        written = start.file.read_bytes().splitlines()[start.line - 1]
        if re.search(rb"[:-]\s+\|[-+0-9]*\s*(#.*)?$", written):
            return Position(start.file, start.line + line)
    return start


@contextmanager
def _guarded(source: str, start: Position, context: Mapping[str, Any]) -> Iterator[None]:
    if _too_slow and (refusal := _too_slow.get((source, start))) and monotonic() < refusal[0]:
        raise ProblemError(refusal[1])
    token = ALLOWANCE.set(Allowance())
    try:
        yield
    except ProblemError:
        raise
    except Exception as error:  # A template can raise whatever Python can.
        lines = [line for frame, line in walk_tb(error.__traceback__) if frame.f_code.co_filename == "<template>"]
        line = error.lineno if isinstance(error, TemplateSyntaxError) else lines[-1] if lines else 1
        position = _position_of(line, start)
        cause = str(getattr(error, "message", None) or error).rstrip(".") or type(error).__name__
        if isinstance(error, TemplateNotFound):
            cause = f"'{error.name}' is not found; only the tool's own templates can be included"
        if isinstance(error, RecursionError):
            cause = "it calls itself without end, or is nested too deeply"
        unknown = re.fullmatch(r"'(\w+)' is undefined", cause) if isinstance(error, UndefinedError) else None
        suggestion = suggest(unknown[1], context) if unknown else None
        message, lacks_card = f"The template failed: {cause}.", isinstance(error, _UnknownCardError)
        problem = Problem(message, position, suggestion=suggestion, unknown_card=lacks_card)
        if isinstance(error, OutOfTimeError):
            _too_slow[source, start] = (monotonic() + _REFUSAL_SECONDS, problem)
        raise ProblemError(problem) from error
    finally:
        ALLOWANCE.reset(token)


def render_template(
    source: str, context: Mapping[str, Any], origin: Path | Position, *, autoescape: bool = False, filters: Filters = ()
) -> str:
    """Fill in `source`, which is the whole of the file `origin` or starts at that position."""
    with _guarded(source, origin if isinstance(origin, Position) else Position(origin), context):
        pieces, length = [], 0
        for piece in _template(source, autoescape, filters).generate(context):
            length += len(piece)
            check_length(length)
            pieces.append(piece)
        return "".join(pieces)


def evaluate(source: str, context: Mapping[str, Any], position: Position, *, filters: Filters = ()) -> Any:
    """Like `render_template`, but a source that is one `{{ }}` gives its value rather than that value's text."""
    if not (match := _ONE_EXPRESSION.fullmatch(source)):
        return render_template(source, context, position, filters=filters)
    with _guarded(source, position, context):
        template = _template(f"{{% set result = {match[1]} %}}", False, filters)
        try:
            module = template.make_module(dict(context))
        except Exception:
            # As rendering does: without it, the error has the lines of the compiled Python.
            template.environment.handle_exception()
        return _defined(vars(module)["result"])


def _defined(value: Any) -> Any:
    """Settle lazy and undefined values now, while an error can still be given its position."""
    if isinstance(value, Undefined):
        value()  # Raises the error that names what is missing.
    if isinstance(value, list | tuple | range | Iterator):
        return [_defined(item) for item in value]
    if isinstance(value, dict):
        settled = {key: _defined(item) for key, item in value.items()}
        # Layouts remember their results by their inputs' identity, so a needless copy would be worked out afresh.
        return value if type(value) is dict and all(settled[key] is item for key, item in value.items()) else settled
    return value
