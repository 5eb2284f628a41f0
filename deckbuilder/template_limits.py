"""A Jinja sandbox that also caps time and memory, which Jinja's own does not.

Loops, calls and filters look at the clock, and whatever a template makes is weighed. A step that could fill the
memory at one stroke is estimated before it is taken.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, MappingView
from contextvars import ContextVar
from functools import wraps
from time import monotonic, thread_time
from typing import Any

from jinja2 import nodes, pass_context
from jinja2.compiler import CodeGenerator, Frame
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
    # Jinja hands some filters its own context first.
    skipped = int(hasattr(function, "jinja_pass_arg"))

    @wraps(function)
    def limited(*arguments: Any, **options: Any) -> Any:
        subject, *given = arguments[skipped:]
        if name in ("join", "sum"):
            subject = list(subject)
        _check_step(name, subject, [*given, *options.values()])
        return _weighed(function(*arguments[:skipped], subject, *given, **options))

    return limited


class _Weigher(NodeTransformer):
    """Adds a check to the steps for which the sandbox has no hook."""

    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        node = super().generic_visit(node)
        if isinstance(node, nodes.For):
            node.body.insert(0, nodes.ExprStmt(self._wrap(nodes.Const(None, lineno=node.lineno)), lineno=node.lineno))
            node.test = node.test and self._wrap(node.test)
        elif isinstance(node, nodes.Concat):
            node.nodes = [self._wrap(part) for part in node.nodes]
        elif isinstance(node, nodes.Output):
            node.nodes = [part if isinstance(part, nodes.TemplateData) else self._wrap(part) for part in node.nodes]
        makes = isinstance(node, nodes.Concat | nodes.List | nodes.Dict | nodes.Compare)
        slices = isinstance(node, nodes.Getitem) and isinstance(node.arg, nodes.Slice)
        return self._wrap(node) if makes or slices or (isinstance(node, nodes.Tuple) and node.ctx == "load") else node

    def _wrap(self, node: nodes.Node) -> nodes.Filter:
        return nodes.Filter(node, _WEIGH, [], [], None, None, lineno=node.lineno)


class _Compiler(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        super().visit_Template(_Weigher().visit(node).set_environment(self.environment), frame)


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


def _concat(pieces: Iterable[str]) -> str:
    pieces = list(pieces)
    check_length(length := sum(map(len, pieces)))
    ALLOWANCE.get().spend(length)
    return "".join(pieces)


class LimitedEnvironment(ImmutableSandboxedEnvironment):
    """Compile and run its templates only while `ALLOWANCE` is set."""

    intercepted_binops = frozenset({"*", "**", "+", "%"})
    code_generator_class = _Compiler
    concat = staticmethod(_concat)  # type: ignore[assignment, unused-ignore]

    def __init__(self, **options: Any) -> None:
        super().__init__(extensions=[_TokenCounter], optimized=False, **options)
        self.filters = {name: _limited(name, f) for name, f in self.filters.items() if name not in _REMOVED_FILTERS}
        tests: dict[str, Any] = self.tests
        self.tests = {name: _limited(name, test) for name, test in tests.items()}
        # Asking for the context keeps Jinja from working it out once, while compiling.
        self.filters[_WEIGH] = pass_context(lambda _context, value: _weighed(value))
        self.globals["namespace"] = _Namespace

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        removed = isinstance(obj, str | int) and attr in _REMOVED_METHODS
        return not removed and super().is_safe_attribute(obj, attr, value)

    def call(self, context: Context, function: Any, /, *arguments: Any, **options: Any) -> Any:
        ALLOWANCE.get().spend(0)
        method = getattr(function, "__wrapped__", function)
        if isinstance(text := getattr(method, "__self__", None), str):
            if method.__name__ == "join" and arguments:
                arguments = (list(arguments[0]), *arguments[1:])
                _check_step("join", arguments[0], [text])
            else:
                named = (value for key, value in options.items() if key not in ("_loop_vars", "_block_vars"))
                _check_step(method.__name__, text, [*arguments, *named])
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
