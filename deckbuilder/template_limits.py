"""A Jinja sandbox that also caps time and memory, which Jinja's own does not.

Loops, calls and filters look at the clock, and whatever a template makes is weighed. A step that could fill the
memory at one stroke is estimated before it is taken.
"""

import re
from collections.abc import Callable, Iterator, Mapping, MappingView
from contextvars import ContextVar
from functools import wraps
from time import monotonic, thread_time
from typing import Any

from jinja2 import Environment, Undefined, nodes, pass_context
from jinja2.exceptions import SecurityError
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.utils import Namespace
from jinja2.visitor import NodeTransformer

MAX_SECONDS = 1
MAX_LENGTH = 5_000_000
MAX_MADE = 50_000_000
MAX_BITS = 4096
MAX_WIDTH = 10_000
MAX_TOKENS = 20_000

_WEIGHT_OF_A_VALUE = 16
# No template can spell this filter's name.
_WEIGH = "weigh it"
_REMOVED_FILTERS = ("pprint", "striptags", "urlize", "wordwrap")
_REMOVED_METHODS = ("encode", "expandtabs", "to_bytes", "translate")
_FIELD = re.compile(r"%(?:\([^%]*\))?([-+ #\d.*]*)|\{[^{}:]*:([^}]*)")


class OutOfTimeError(SecurityError):
    def __init__(self) -> None:
        super().__init__(f"it ran for longer than the limit of {MAX_SECONDS} second")


class Allowance:
    """What one run of a template has left."""

    def __init__(self) -> None:
        self._room = MAX_MADE
        self._deadline = self._earliest_deadline = 0.0

    def spend(self, weight: int) -> None:
        self._room -= weight
        if self._room < 0:
            raise SecurityError(f"its values are too long; the limit is {MAX_MADE:,} characters in all")
        if not self._deadline:
            self._deadline, self._earliest_deadline = thread_time() + MAX_SECONDS, monotonic() + MAX_SECONDS
        # The wall clock is far quicker to read, and never runs slower than the thread's own.
        elif monotonic() > self._earliest_deadline and thread_time() > self._deadline:
            raise OutOfTimeError


ALLOWANCE: ContextVar[Allowance] = ContextVar("allowance")


def check_length(length: int) -> None:
    if length > MAX_LENGTH:
        raise SecurityError(f"the result is too long; the limit is {MAX_LENGTH:,} characters")


def _check_bits(bits: int) -> None:
    if bits > MAX_BITS:
        raise SecurityError("the number is too large")


def _weighed(value: Any) -> Any:
    """Charge for a value as if written out: a list that holds another twice is small only until it is printed."""
    if isinstance(value, str):  # The commonest come first, since the general way is slow.
        check_length(len(value))
        ALLOWANCE.get().spend(len(value))
        return value
    if value is None or isinstance(value, bool | float):
        ALLOWANCE.get().spend(0)
        return value
    if isinstance(value, Iterator):
        return (_weighed(item) for item in value)
    allowance, weight, waiting = ALLOWANCE.get(), 0, [value]
    while waiting:
        item = waiting.pop()
        if isinstance(item, str):
            check_length(len(item))
            weight += len(item)
        elif isinstance(item, int):
            _check_bits(item.bit_length())
            weight += item.bit_length() // 3
        elif item is None or isinstance(item, float):
            continue
        elif isinstance(item, range):
            weight += _WEIGHT_OF_A_VALUE * len(item)
        elif isinstance(item, list | tuple | Mapping | MappingView):
            allowance.spend(_WEIGHT_OF_A_VALUE * len(item))
            waiting += [*item, *item.values()] if isinstance(item, Mapping) else item  # type: ignore[arg-type]
    allowance.spend(weight)
    return value


def _check_format(pattern: str, values: object) -> None:
    for field in _FIELD.finditer(pattern):
        style = field[1] or field[2] or ""
        if "{" in style or "*" in (field[1] or "") or re.search(r"\d{5}", style):
            raise SecurityError(f"a format's width must be written in it, and be under {MAX_WIDTH:,}")
    check_length((pattern.count("%") + pattern.count("{")) * (MAX_WIDTH + len(str(values))))


def _check_step(name: str, subject: Any, given: list[Any]) -> None:
    """Refuse a filter, test or method whose result or work could be vastly more than what it is given."""
    if name in ("center", "ljust", "rjust", "zfill", "batch", "slice", "round", "indent", "tojson"):
        width = max((abs(each) for each in given if isinstance(each, int)), default=0)
        if width > MAX_WIDTH:
            raise SecurityError(f"'{name}' takes no number above {MAX_WIDTH:,}")
        if name in ("indent", "tojson"):
            lines = len(str(subject).splitlines() if name == "indent" else str(subject))
            check_length(lines * max(width, _longest(given)))
    elif name in ("format", "format_map"):
        _check_format(str(subject), given)
    elif name in ("divisibleby", "odd", "even") and isinstance(subject, str):
        raise TypeError(f"'{name}' needs a number")
    elif name == "replace":
        text = str(subject)
        check_length(max((text.count(str(each)) for each in given), default=0) * _longest(given))
    elif name == "join":
        check_length(len(subject) * _longest(given))
    elif name == "sum" and any(isinstance(each, list | tuple) for each in given):
        check_length(len(subject) * len(str(subject)) // 100)
    elif name in ("trim", "strip", "lstrip", "rstrip", "rfind", "rindex", "rsplit", "rpartition"):
        check_length(len(str(subject)) * _longest(given) // 100)


def _longest(values: list[Any]) -> int:
    return max((len(str(value)) for value in values), default=0)


def _limited(name: str, function: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(function)
    def limited(*arguments: Any, **options: Any) -> Any:
        # Jinja hands some filters its own context first.
        skipped = int(isinstance(arguments[0], Context | nodes.EvalContext | Environment))
        subject, *given = arguments[skipped:]
        if name in ("join", "sum"):
            subject = list(subject)
        _check_step(name, subject, [*given, *options.values()])
        return _weighed(function(*arguments[:skipped], subject, *given, **options))

    return limited


def _call_method(text: str, name: str, method: Callable[..., Any], /, *arguments: Any, **options: Any) -> Any:
    if name == "join" and arguments:
        arguments = (list(arguments[0]), *arguments[1:])
        _check_step(name, arguments[0], [text])
    else:
        _check_step(name, text, [*arguments, *options.values()])
    return method(*arguments, **options)


def _with_limits(owner: Any, name: Any, value: Any) -> Any:
    """An attribute's value. A text's method is checked before each call."""
    if isinstance(owner, str) and callable(value) and not isinstance(value, Undefined):
        return lambda *arguments, **options: _call_method(owner, name, value, *arguments, **options)
    return value


class _Weigher(NodeTransformer):
    """Adds a check to the steps for which the sandbox has no hook."""

    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        node = super().generic_visit(node)
        if isinstance(node, nodes.For):
            node.body.insert(0, nodes.ExprStmt(self._wrap(nodes.Const(None, lineno=node.lineno)), lineno=node.lineno))
            node.test = node.test and self._wrap(node.test)
        elif isinstance(node, nodes.Concat | nodes.Output):
            node.nodes = [self._wrap(part) for part in node.nodes]
        makes = isinstance(node, nodes.Concat | nodes.List | nodes.Dict | nodes.Compare)
        slices = isinstance(node, nodes.Getitem) and isinstance(node.arg, nodes.Slice)
        return self._wrap(node) if makes or slices or (isinstance(node, nodes.Tuple) and node.ctx == "load") else node

    def _wrap(self, node: nodes.Node) -> nodes.Filter:
        return nodes.Filter(node, _WEIGH, [], [], None, None, lineno=node.lineno)


class _TokenCounter(Extension):
    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        for count, token in enumerate(stream):
            if count > MAX_TOKENS:
                raise SecurityError(f"its tags hold more than the limit of {MAX_TOKENS:,} words and symbols")
            yield token


class _Namespace(Namespace):
    def __repr__(self) -> str:
        # Its contents can grow after it has been weighed.
        return "<namespace>"


class LimitedEnvironment(ImmutableSandboxedEnvironment):
    """Compile and run its templates only while `ALLOWANCE` is set."""

    intercepted_binops = frozenset({"*", "**", "+", "%"})

    def __init__(self, **options: Any) -> None:
        super().__init__(extensions=[_TokenCounter], optimized=False, **options)
        self.filters = {name: _limited(name, f) for name, f in self.filters.items() if name not in _REMOVED_FILTERS}
        tests: dict[str, Any] = self.tests
        self.tests = {name: _limited(name, test) for name, test in tests.items()}
        # Asking for the context keeps Jinja from working it out once, while compiling.
        self.filters[_WEIGH] = pass_context(lambda _context, value: _weighed(value))
        self.globals["namespace"] = _Namespace

    def compile(self, source: Any, name: Any = None, filename: Any = None, *arguments: Any, **options: Any) -> Any:
        tree = _Weigher().visit(self.parse(source, name, filename)).set_environment(self)
        return super().compile(tree, name, filename, *arguments, **options)

    def getattr(self, obj: Any, attribute: str) -> Any:
        # A field called `items` or `values` is data, not the mapping's method.
        if isinstance(obj, Mapping) and attribute in obj:
            return obj[attribute]
        return _with_limits(obj, attribute, super().getattr(obj, attribute))

    def getitem(self, obj: Any, argument: Any) -> Any:
        return _with_limits(obj, argument, super().getitem(obj, argument))

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        removed = isinstance(obj, str | int) and attr in _REMOVED_METHODS
        return not removed and super().is_safe_attribute(obj, attr, value)

    def call(self, context: Context, function: Any, /, *arguments: Any, **options: Any) -> Any:
        ALLOWANCE.get().spend(0)
        return _weighed(super().call(context, function, *arguments, **options))

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if operator == "**" and isinstance(left, int) and isinstance(right, int):
            _check_bits(left.bit_length() * right)
        elif operator == "%" and isinstance(left, str):
            _check_format(left, right)
        elif operator == "*":
            for sequence, times in ((left, right), (right, left)):
                if isinstance(sequence, str | list | tuple) and isinstance(times, int):
                    check_length(len(sequence) * times)
        return _weighed(super().call_binop(context, operator, left, right))
