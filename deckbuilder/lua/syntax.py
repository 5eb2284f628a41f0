"""Reading Lua: stock Lua 5.2 judges the syntax, and tree-sitter gives the tree."""

import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from pathlib import Path

import tree_sitter_lua
from lupa import lua52
from tree_sitter import Language, Node, Parser, Query, QueryCursor

from deckbuilder.errors import Position, Problem

_LANGUAGE = Language(tree_sitter_lua.language())
_COMPILE = b"return function(text) return select(2, load(text, '=', 't')) end"
# What other Luas accept, by the end of the message with which 5.2 refuses it.
_HINTS = (
    (r"near '!'$", "Write '~=' for '!=', and 'not' for '!'."),
    (r"symbol near '/'$", "Write math.floor(a / b) for '//'. A comment starts with '--'."),
    (r"near '[&|~]'$|symbol near '[<>]'$", "There are no bit operators: use arithmetic, or 'and' and 'or'."),
    (r"near '[-+*]'$", "There is no '+=' or the like: write 'x = x + 1'."),
    (r"near char\(\d+\)$", "Keep names and quotation marks to ASCII; other characters belong inside strings."),
    (r"escape sequence near '\\u'$", "Write the character itself."),
)


@cache
def _compiler() -> Callable[[bytes], bytes | None]:
    compiler: Callable[[bytes], bytes | None] = lua52.LuaRuntime(encoding=None).execute(_COMPILE)
    return compiler


# One check bundles the same modules several times.
@lru_cache(maxsize=512)
def _refusal(text: str) -> bytes | None:
    return _compiler()(text.encode())


def syntax_problem(text: str, file: Path) -> Problem | None:
    """Why stock Lua 5.2 cannot compile this, if it cannot. Nothing is run."""
    refusal = _refusal(text)
    if not refusal:
        return None
    message = refusal.decode(errors="replace")
    line = 0
    if placed := re.match(r":(\d+): ", message):
        line, message = int(placed[1]), message[placed.end() :]
    hint = next((hint for pattern, hint in _HINTS if re.search(pattern, message)), None)
    return Problem(f"This is not Lua 5.2: {message[:200]}.", Position(file, line), suggestion=hint)


class Source:
    """One parsed Lua file."""

    def __init__(self, text: str, file: Path) -> None:
        self.file = file
        self.content = text.encode()
        self.root = Parser(_LANGUAGE).parse(self.content).root_node

    def captures(self, query: str) -> dict[str, list[Node]]:
        """The nodes that a tree-sitter query captures, by capture name, in the order of the file."""
        found = QueryCursor(_compiled(query)).captures(self.root)
        return {name: sorted(nodes, key=lambda node: node.start_byte) for name, nodes in found.items()}

    def position(self, node: Node) -> Position:
        before = self.content[: node.start_byte]
        column = len(before.rpartition(b"\n")[2].decode(errors="replace")) + 1
        return Position(self.file, before.count(b"\n") + 1, column)


@cache
def _compiled(query: str) -> Query:
    return Query(_LANGUAGE, query)


def text_of(node: Node | None) -> str:
    return (node.text or b"").decode(errors="replace") if node else ""


def parts(node: Node | None) -> list[Node]:
    """A node's children, less punctuation and comments."""
    return [child for child in node.named_children if child.type not in ("comment", "empty_statement")] if node else []


def arguments(call: Node) -> list[Node]:
    return parts(call.child_by_field_name("arguments"))


def string_content(node: Node) -> str | None:
    """A string literal as it is written between its quotes; None for any other expression."""
    return text_of(node.child_by_field_name("content")) if node.type == "string" else None


def literal(node: Node) -> str | None:
    """The value of a string, or of strings joined by `..`; None for any other expression."""
    if node.type == "string":
        written = text_of(node)
        is_plain = written[0] != "[" and "\\" not in written
        return written[1:-1] if is_plain else _unescaped(written)
    if node.type == "parenthesized_expression" or (node.type == "binary_expression" and operator_of(node) == ".."):
        pieces = [literal(part) for part in parts(node)]
        return None if None in pieces else "".join(filter(None, pieces))
    return None


def operator_of(node: Node) -> str:
    return next(child.type for child in node.children if not child.is_named)


def _unescaped(string: str) -> str:
    value: bytes = lua52.LuaRuntime(encoding=None).eval(string.encode())
    return value.decode(errors="replace")


def literal_import(name: Node) -> str | None:
    """The module, if this `require` is called with one string literal."""
    call = name.parent
    if call is None or call.type != "function_call" or len(given := arguments(call)) != 1:
        return None
    return string_content(given[0])


def is_global(identifier: Node) -> bool:
    """Whether an identifier means a global: it is no field's name, declares nothing, and no local shadows it."""
    if not _is_variable(identifier):
        return False
    name, inner = identifier.text, identifier
    while (outer := inner.parent) is not None:
        if any(declared.text == name for declared in _names_in_scope(outer, inner)):
            return False
        inner = outer
    return True


def _is_variable(identifier: Node) -> bool:
    parent = identifier.parent
    assert parent is not None
    match parent.type:
        case "dot_index_expression" | "method_index_expression":
            return identifier == parent.child_by_field_name("table")
        case "field":
            return identifier != parent.child_by_field_name("name") or parent.children[0].type == "["
        case "for_numeric_clause":
            return identifier != parent.child_by_field_name("name")
        case "function_declaration":
            return parent.children[0].type != "local"
        case "variable_list":
            statement = parent.parent
            return statement is not None and statement.type == "assignment_statement" and not is_local(statement)
    return parent.type not in ("parameters", "goto_statement", "label_statement")


def is_local(assignment: Node) -> bool:
    return assignment.parent is not None and assignment.parent.type == "variable_declaration"


def _names_in_scope(outer: Node, inner: Node) -> Iterator[Node]:
    """The locals that `outer` declares and that its child `inner` can see."""
    match outer.type:
        case "chunk" | "block":
            for statement in outer.named_children:
                if statement.start_byte >= inner.start_byte:
                    break
                yield from _declared_by(statement)
        case "repeat_statement" if inner.type != "block":
            for statement in parts(outer.child_by_field_name("body")):
                yield from _declared_by(statement)
        case "function_declaration" | "function_definition" if inner.type == "block":
            yield from parts(outer.child_by_field_name("parameters"))
            yield from _declared_by(outer)
        case "for_statement" if inner.type == "block":
            first = parts(outer.child_by_field_name("clause"))[0]
            yield from parts(first) if first.type == "variable_list" else [first]


def _declared_by(statement: Node) -> list[Node]:
    if statement.type == "function_declaration" and statement.children[0].type == "local":
        return statement.children_by_field_name("name")
    if statement.type == "variable_declaration":
        names = parts(statement)[0]
        return parts(names if names.type == "variable_list" else parts(names)[0])
    return []
