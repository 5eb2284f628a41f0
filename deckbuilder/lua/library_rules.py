"""The parts of Lua's standard library that the game lacks or that MoonSharp gets wrong."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tree_sitter import Node

from deckbuilder.lua.syntax import arguments, literal_import, parts, string_content, text_of


class Finding(NamedTuple):
    node: Node
    message: str
    portable_way: str


_MODULES = 'Put the code in a module, and write require("its.name").'
_GENERATOR = 'Use require("deckbuilder.random").'
_INDEX = "Index the list instead."
_ABSENT = {
    **dict.fromkeys(("load", "loadstring", "loadfile", "dofile", "package"), _MODULES),
    **dict.fromkeys(("io", "os.getenv", "os.execute", "os.exit"), "Keep data in the catalogue or the saved state."),
    **dict.fromkeys(("os.remove", "os.rename", "os.tmpname"), "Keep data in the catalogue or the saved state."),
    "debug": "Put what you need to know in the error's own text.",
}
_DIFFERENT = {
    **dict.fromkeys(("math.random", "math.randomseed"), _GENERATOR),
    **dict.fromkeys(("math.fmod", "math.modf"), "Use '%' with a positive divisor, and math.floor."),
    **dict.fromkeys(("unpack", "table.unpack"), _INDEX),
    "bit32": "Use arithmetic.",
    "collectgarbage": "Leave memory to the interpreter.",
    "json": "Use the game's JSON.encode and JSON.decode.",
    "string.dump": _MODULES,
    "table.pack": "Pass a list.",
}
_CALLS = ("require", "select", "tonumber", "error", "pcall", "xpcall")
LIBRARY_NAMES = sorted({name.partition(".")[0] for name in (*_ABSENT, *_DIFFERENT, *_CALLS)} | {"_G"})

_PATTERN_ITEM = re.compile(r"%b..|(?:%.|\[\^?(?:%.|.)(?:%.|[^\]])*\]|[^()])[*+?-]?", re.DOTALL)
_FORMAT_ITEM = re.compile(r"%[-+ #0-9]*(?:\.\d*)?.")


def check_global(identifier: Node) -> Iterator[Finding]:
    """What is wrong with this use of a library's name, supposing that no local shadows it."""
    node, name = identifier, text_of(identifier)
    while name not in _ABSENT and name not in _DIFFERENT and (member := _member(node)) and node.parent:
        node, name = node.parent, f"{name}.{member}".removeprefix("_G.")
    if name in _ABSENT:
        yield Finding(node, f"The game has no '{name}'.", _ABSENT[name])
    elif name in _DIFFERENT:
        yield Finding(node, f"'{name}' differs between stock Lua and MoonSharp.", _DIFFERENT[name])
    elif name == "require" and (node != identifier or literal_import(node) is None):
        yield Finding(node, "The game has no 'require'; only a plain call with a name in quotes is bundled.", _MODULES)
    elif node.parent and node.parent.type == "function_call":
        yield from _check_arguments(name, arguments(node.parent))


def check_call(call: Node) -> Iterator[Finding]:
    """What is wrong with a call such as `text:match(...)`."""
    callee = parts(call)[0]
    method = text_of(callee.child_by_field_name("method"))
    receiver = parts(callee)[0]
    if receiver.type == "parenthesized_expression":
        receiver = parts(receiver)[0]
    yield from _check_arguments(f"string.{method}", [receiver, *arguments(call)])


def _member(node: Node) -> str | None:
    """`b`, if this node is the `a` of `a.b` or `a["b"]`."""
    parent = node.parent
    if parent is None or parent.child_by_field_name("table") != node:
        return None
    field = parent.child_by_field_name("field")
    return field and (text_of(field) if parent.type == "dot_index_expression" else string_content(field))


def _check_arguments(name: str, given: list[Node]) -> Iterator[Finding]:
    match name, given:
        case "select", [first, *_] if string_content(first) == "#":
            yield Finding(first, "MoonSharp counts no arguments as one.", "Pass a list.")
        case "tonumber", [_, base]:
            yield Finding(base, "'tonumber' with a base can crash MoonSharp.", "Leave the base out.")
        case "error", [value, *_] if value.type in ("table_constructor", "nil", "true", "false"):
            yield Finding(value, "MoonSharp can throw only strings.", "Throw a string, or return nil and a reason.")
        case "pcall" | "xpcall", [body, *_] if text_of(body.child_by_field_name("name")) == "coroutine.wrap":
            yield Finding(body, "This crashes MoonSharp.", "Use coroutine.create and coroutine.resume.")
        case "table.insert", [_, *_, value] if value.type == "nil":
            yield Finding(value, "Inserting nil corrupts the list on MoonSharp.", "Store false.")
        case "table.sort", [_, order] if re.search(
            r"\Afunction\s*\([^)]*\)\s*return [^<>]*[<>]=[^<>]*\Z", text_of(order)
        ):
            yield Finding(order, "MoonSharp refuses an order that is not strict.", "Compare with '<' or '>'.")
        case "string.format", [template, *_]:
            yield from _check_format(template)
        case "string.find", [_, _, _, plain] if plain.type not in ("nil", "false"):
            pass
        case "string.find" | "string.match" | "string.gmatch" | "string.gsub", [_, pattern, *_]:
            yield from _check_pattern(pattern)


def _check_format(template: Node) -> Iterator[Finding]:
    for item in _FORMAT_ITEM.findall(string_content(template) or ""):
        if item[-1] in "qeE" or (item[-1] in "di" and "." in item):
            yield Finding(template, f"MoonSharp writes '{item}' differently.", "Use '%s', '%d', '%03d' or '%.2f'.")


def _check_pattern(node: Node) -> Iterator[Finding]:
    pattern = string_content(node) or ""
    if ".-" in _PATTERN_ITEM.findall(pattern):
        message = "On MoonSharp, '.-' fails with 'pattern too complex' from about 65 characters."
        yield Finding(node, message, "Use a class such as '[^;]*', or a plain find and sub.")
    if {"%p", "%P"} & set(re.findall("%.", pattern)):
        yield Finding(node, "On MoonSharp, '%p' misses $ + < = > ^ and ~.", "List the characters.")
    if not pattern.isascii():
        message = "MoonSharp's patterns see only the low byte of a character outside ASCII."
        yield Finding(node, message, "Use a plain find: text:find(what, 1, true).")
