"""Jinja for a game's own files: sandboxed, strict about unknown names, and with errors at the right line."""

import marshal
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache, lru_cache
from pathlib import Path
from time import monotonic
from traceback import walk_tb
from typing import Any

from jinja2 import FileSystemLoader, StrictUndefined, Template, TemplateSyntaxError, Undefined, UndefinedError, nodes
from jinja2.environment import TemplateExpression
from jinja2.exceptions import TemplateNotFound
from jinja2.parser import Parser

from deckbuilder.cache import Cache, cache_key
from deckbuilder.errors import Position, Problem, ProblemError, suggest
from deckbuilder.template_limits import ALLOWANCE, Allowance, LimitedEnvironment, OutOfTimeError, check_length

Filters = tuple[tuple[str, Callable[..., Any]], ...]

_ONE_EXPRESSION = re.compile(r"\s*\{\{((?:(?!\{\{|\}\}).)*)\}\}\s*", re.DOTALL)
# A template that ran out of time is refused at once for a while, or every card would wait for it in turn.
_REFUSAL_SECONDS = 5
_too_slow: dict[tuple[str, Position], tuple[float, Problem]] = {}


class _Environment(LimitedEnvironment):
    def getattr(self, obj: Any, attribute: str) -> Any:
        # A field called `items` or `values` is data, not the mapping's method.
        if isinstance(obj, Mapping) and attribute in obj:
            return obj[attribute]
        return super().getattr(obj, attribute)

    def compile(self, source: Any, *arguments: Any, is_expression: bool = False, **options: Any) -> Any:
        """Compiling takes far longer than running, so the code is kept."""
        key = cache_key("template", source, is_expression, arguments, options, self.autoescape, sorted(self.filters))
        afresh = super().compile

        def make() -> bytes:
            return marshal.dumps(afresh(self._assignment(source) if is_expression else source, *arguments, **options))

        return marshal.loads(Cache().fetch(key, make))

    def _assignment(self, expression: str) -> nodes.Template:
        """The tree that `compile_expression` makes, which would parse even an expression whose code is kept."""
        parser = Parser(self, expression, state="variable")
        value = parser.parse_expression()
        if not parser.stream.eos:
            raise TemplateSyntaxError("chunk after expression", parser.stream.current.lineno)
        tree = nodes.Template([nodes.Assign(nodes.Name("result", "store"), value, lineno=1)], lineno=1)
        tree.set_environment(self)
        return tree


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
    environment = _environment(False, filters)
    template = Template.from_code(environment, environment.compile(source, is_expression=True), environment.globals)
    return TemplateExpression(template, undefined_to_none=False)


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
        position = start if line == 1 and start.line else Position(start.file, max(start.line, 1) + line - 1)
        cause = str(getattr(error, "message", None) or error).rstrip(".") or type(error).__name__
        if isinstance(error, TemplateNotFound):
            cause = f"'{error.name}' is not found; only the tool's own templates can be included"
        if isinstance(error, RecursionError):
            cause = "it calls itself without end, or is nested too deeply"
        unknown = re.fullmatch(r"'(\w+)' is undefined", cause) if isinstance(error, UndefinedError) else None
        suggestion = suggest(unknown[1], context) if unknown else None
        problem = Problem(f"The template failed: {cause}.", position, suggestion=suggestion)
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
