"""Refuses Lua that stock Lua accepts and MoonSharp, the game's interpreter, runs differently.

A rule fires only on what the source proves. docs/script/portable-lua.md lists the rules, and what no parser can find.
"""

import re
from collections.abc import Callable, Iterator
from pathlib import Path

from tree_sitter import Node

from deckbuilder.errors import Problem
from deckbuilder.lua.library_rules import LIBRARY_NAMES, Finding, check_call, check_global
from deckbuilder.lua.syntax import Source, arguments, is_global, is_local, parts, text_of

_QUERY = f"""
(variable_declaration (variable_list) @bare_local)
(goto_statement) @goto
(assignment_statement (variable_list "," @comma))
(assignment_statement (variable_list (bracket_index_expression field: (_) @assigned_key)))
(binary_expression operator: ["and" "or"] right: [(function_call) (vararg_expression)] @beside_logic)
(field "[" name: [(function_call) (vararg_expression)] @key)
(bracket_index_expression field: [(function_call) (vararg_expression)] @key)
(return_statement) @return
(escape_sequence) @escape
(table_constructor (field !name value: (nil) @hole))
(binary_expression operator: "%" right: (unary_expression operator: "-" operand: (number)) @negative_divisor)
(function_call name: (method_index_expression)) @call
((identifier) @library (#any-of? @library {" ".join(f'"{name}"' for name in LIBRARY_NAMES)}))
"""
_FUNCTIONS = ("function_declaration", "function_definition")
_LOOPS = ("for_statement", "while_statement", "repeat_statement")
_MANY_VALUED = re.compile(r"(.*[:.](gsub|find)|x?pcall|next|coroutine\.resume|math\.frexp)", re.DOTALL)


def check_portability(text: str, file: Path) -> list[Problem]:
    """Every unportable construct in a module that stock Lua 5.2 compiles, in the order of the file."""
    source = Source(text, file)
    captures = source.captures(_QUERY)
    returns = _returns_by_function(captures.get("return", []))
    many_valued = _many_valued_names(returns)
    findings = [
        *(finding for name, rule in _RULES.items() for node in captures.get(name, []) for finding in rule(node)),
        *(finding for function, found in returns.items() for finding in _missing_return(function, found)),
        *(
            Finding(node, f"MoonSharp keeps all the values of this {where}.", "Put it in brackets, or in a local.")
            for name, where in (("beside_logic", "beside 'and' or 'or'"), ("key", "when it is a key"))
            for node in captures.get(name, [])
            if _gives_many(node, many_valued)
        ),
    ]
    findings.sort(key=lambda finding: finding.node.start_byte)
    problems = (Problem(message, source.position(node), suggestion=way) for node, message, way in findings)
    return list(dict.fromkeys(problems))


def _always(message: str, way: str) -> Callable[[Node], Iterator[Finding]]:
    return lambda node: iter([Finding(node, message, way)])


def _multiple_assignment(comma: Node) -> Iterator[Finding]:
    assert comma.parent is not None and comma.parent.parent is not None
    statement = comma.parent.parent
    targets, values = (parts(side) for side in parts(statement))
    if len(values) < len(targets) and values[-1].type not in ("function_call", "vararg_expression"):
        yield Finding(statement, "This has more names than values.", "Give each name a value, if only nil.")
    # New locals cannot affect one another, so their order does not matter.
    elif not (is_local(statement) or len(values) == 1 or _is_swap(targets, values)):
        message = "MoonSharp makes a multiple assignment in another order, and can lose part of it."
        yield Finding(statement, message, "Write one assignment a statement; only plain swaps are safe.")


def _is_swap(targets: list[Node], values: list[Node]) -> bool:
    left, right = (["".join(text_of(node).split()) for node in side] for side in (targets, values))
    # `i, t[i] = t[i], i` changes the key that it assigns to.
    keyed_by_target = any(
        re.search(rf"(?<![\w.]){re.escape(one)}(?!\w)", other) for one in left for other in left if one != other
    )
    return sorted(left) == sorted(right) and not keyed_by_target


def _key_changed_by_value(key: Node) -> Iterator[Finding]:
    """`t[#t + 1] = table.remove(t, 1)`."""
    if measured := re.search(r"#\s*([\w.]+)", text_of(key)):
        for value in parts(parts(_enclosing(key, ("assignment_statement",)))[1]):
            removes = text_of(value.child_by_field_name("name")) == "table.remove"
            if removes and [text_of(node) for node in arguments(value)[:1]] == [measured[1]]:
                message = "MoonSharp runs this call before it works out the key."
                yield Finding(value, message, "Keep the removed value in a local first.")


def _byte_escape(node: Node) -> Iterator[Finding]:
    escape = text_of(node)[1:]
    code = int(escape) if escape.isdigit() else int(escape[1:], 16) if escape.startswith("x") else 0
    if code > 127:
        message = "An escape above 127 is a byte to stock Lua and a character to MoonSharp."
        yield Finding(_enclosing(node, ("string",)), message, "Write the character itself.")


def _library_name(node: Node) -> Iterator[Finding]:
    findings = list(check_global(node))
    # Looking for a local is the slow part, so it comes last.
    if findings and is_global(node):
        yield from findings


def _enclosing(node: Node, kinds: tuple[str, ...]) -> Node:
    """The nearest ancestor of one of these kinds, or else the whole file."""
    while node.parent is not None:
        node = node.parent
        if node.type in kinds:
            break
    return node


def _returned(statement: Node) -> list[Node]:
    return [value for values in parts(statement) for value in parts(values)]


def _returns_by_function(statements: list[Node]) -> dict[Node, list[Node]]:
    returns: dict[Node, list[Node]] = {}
    for statement in statements:
        if (function := _enclosing(statement, _FUNCTIONS)).type in _FUNCTIONS:
            returns.setdefault(function, []).append(statement)
    return returns


def _many_valued_names(returns: dict[Node, list[Node]]) -> set[str]:
    return {
        text_of(function.child_by_field_name("name"))
        for function, statements in returns.items()
        if any(len(_returned(statement)) > 1 for statement in statements)
    }


def _gives_many(node: Node, many_valued: set[str]) -> bool:
    name = text_of(node.child_by_field_name("name"))
    # A game's own `cards.find` is not the string library's.
    own = "." in name and ":" not in name and name.endswith((".find", ".gsub")) and not name.startswith("string.")
    many = node.type == "vararg_expression" or name in many_valued or (_MANY_VALUED.fullmatch(name) and not own)
    return bool(many) and _spreads(node)


def _spreads(node: Node) -> bool:
    """Whether further values would be seen: in a condition, or in `local x = ...`, they are dropped."""
    parent = node.parent
    assert parent is not None
    match parent.type:
        case "binary_expression":
            logical = text_of(parent.child_by_field_name("operator")) in ("and", "or")
            return logical and _spreads(parent)
        case "expression_list" if parent.parent is not None and parent.parent.type == "assignment_statement":
            return False  # Names left over for them are a finding of their own.
        case "arguments" | "expression_list":
            return node == parts(parent)[-1]
        case "field":
            return parent.child_by_field_name("name") in (None, node)
    return parent.type == "bracket_index_expression"


def _missing_return(function: Node, statements: list[Node]) -> Iterator[Finding]:
    # `return f()` may be only a way out of a function that returns nothing.
    if all(value.type == "function_call" for statement in statements for value in _returned(statement)):
        return
    message = "This function returns a value on some paths and nothing here, which MoonSharp does not treat as nil."
    for statement in statements:
        if not _returned(statement):
            yield Finding(statement, message, "Write 'return nil'.")
    if _can_finish(function.child_by_field_name("body")):
        yield Finding(function.children[-1], message, "End it with 'return nil'.")


def _can_finish(node: Node | None) -> bool:
    """Whether control can run off the end of a block or a statement."""
    if node is None:
        return True
    body, condition = node.child_by_field_name("body"), text_of(node.child_by_field_name("condition"))
    match node.type:
        case "block":
            return all(map(_can_finish, parts(node)))
        case "return_statement":
            return False
        case "function_call":
            return text_of(node.child_by_field_name("name")) != "error"
        case "do_statement" | "else_statement":
            return _can_finish(body)
        case "elseif_statement":
            return _can_finish(node.child_by_field_name("consequence"))
        case "if_statement":
            others = node.children_by_field_name("alternative")
            exhaustive = any(other.type == "else_statement" for other in others)
            return not exhaustive or any(map(_can_finish, [node.child_by_field_name("consequence"), *others]))
        case "while_statement":
            return condition != "true" or _breaks(body)
        case "repeat_statement":
            return (condition != "false" and _can_finish(body)) or _breaks(body)
    return True


def _breaks(node: Node | None) -> bool:
    if node is None or node.type in _LOOPS or not node.type.endswith(("block", "_statement")):
        return False
    return node.type == "break_statement" or any(map(_breaks, parts(node)))


def _hole(node: Node) -> Iterator[Finding]:
    field = node.parent
    assert field is not None
    later = [other for other in parts(field.parent) if other.start_byte > field.start_byte]
    if any(other.child_by_field_name("name") is None and text_of(other) != "nil" for other in later):
        yield Finding(node, "The interpreters disagree on the length of a list with a hole.", "Store false.")


_RULES: dict[str, Callable[[Node], Iterator[Finding]]] = {
    "bare_local": _always("MoonSharp can leave an old value in a local that is given none.", "Add '= nil'."),
    "goto": _always("'goto' can crash MoonSharp.", "Use a flag and 'break', or 'repeat ... until true'."),
    "negative_divisor": _always("MoonSharp gets '%' wrong for a negative divisor.", "Use a positive divisor."),
    "comma": _multiple_assignment,
    "assigned_key": _key_changed_by_value,
    "escape": _byte_escape,
    "hole": _hole,
    "call": check_call,
    "library": _library_name,
}
