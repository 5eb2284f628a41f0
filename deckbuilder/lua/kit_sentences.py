"""Finds what players read in a kit game's Lua, where nothing is marked for translation."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from deckbuilder.catalogue.language import Sentence
from deckbuilder.catalogue.models import Catalogue
from deckbuilder.lua.kit import KIT_NAME
from deckbuilder.lua.syntax import Source, arguments, literal, operator_of, parts, text_of

_WORDED_KEYS = ("label", "text", "log", "refuse")


def counted(sentence: Sentence) -> Sentence:
    """As `lang.counted` reads it: "{n} card{s}" is a plural."""
    if "{s}" not in sentence.text:
        return sentence
    return sentence._replace(text=sentence.text.replace("{s}", "s"), one=sentence.text.replace("{s}", ""))


def label_of(name: str) -> str:
    """As the kit labels a thing by its name."""
    return name.capitalize().replace("_", " ") if re.fullmatch(r"[a-z][a-z0-9_ -]*", name) else name


def kit_sentences(source: Source) -> Iterator[Sentence]:
    """None, unless the file requires the kit."""
    if bound := KIT_NAME.search(source.content.decode()):
        for node, text in _Reader(source, bound[1]).words():
            yield counted(Sentence(text, source.position(node)))


def colour_sentences(catalogue: Catalogue) -> Iterator[Sentence]:
    """The catalogue's colours, as the options of a question and as the values that those give."""
    for name, keys in catalogue.colours.items():
        label = keys.get("label") or keys.get("name") or label_of(name)
        yield from (Sentence(str(text), catalogue.positions.get(f"colours.{name}")) for text in (label, name))


def _fields(table: Node) -> dict[str, Node]:
    return {text_of(name): parts(field)[-1] for field in parts(table) if (name := field.child_by_field_name("name"))}


class _Reader:
    def __init__(self, source: Source, kit: str) -> None:
        found = source.captures(
            "(table_constructor) @table (function_call) @call (return_statement) @return"
            "(assignment_statement) @assignment (function_declaration) @function"
        )
        self._tables = found.get("table", [])
        self._calls = [
            (name.removeprefix(f"{kit}."), given)
            for call in found.get("call", [])
            if (name := text_of(call.child_by_field_name("name"))).startswith(f"{kit}.") and (given := arguments(call))
        ]
        # What a name or a function may stand for. Scopes are ignored: at worst, a sentence too many is listed.
        self._meanings: dict[str | int, list[Node]] = {}
        for function in found.get("function", []):
            self._meanings.setdefault(text_of(function.child_by_field_name("name")), []).append(function)
        for assignment in found.get("assignment", []):
            for variable, value in zip(parts(parts(assignment)[0]), parts(parts(assignment)[-1]), strict=False):
                self._meanings.setdefault(text_of(variable), []).append(value)
        for statement in found.get("return", []):
            owner = statement
            while owner.parent and owner.type not in ("function_definition", "function_declaration"):
                owner = owner.parent
            for values in parts(statement):
                self._meanings.setdefault(owner.id, []).extend(parts(values)[:1])

    def words(self) -> Iterator[tuple[Node, str]]:
        for table in self._tables:
            for key, value in _fields(table).items():
                if key in _WORDED_KEYS:
                    yield from self._texts(value)
                elif key == "names":
                    yield from (text for item in self._items(value) for text in self._texts(item))
                elif key == "options":
                    yield from (text for item in self._items(value) for text in self._option(item))
        shown_counters = set()
        for function, given in self._calls:
            keys = {key: value for table in given[1:] for key, value in self._keys(table).items()}
            if function in ("zone", "move") and "label" not in keys:
                yield from self._labels(given[0])
            elif function == "counter" and "label" in keys:
                shown_counters.add(text_of(given[0]))
                yield from self._texts(keys["start"]) if "start" in keys else ()
            elif function in ("say", "reveal", "text"):
                yield from (text for value in (given[0], *keys.values()) for text in self._texts(value))
        for function, given in self._calls:
            if function == "set" and len(given) > 1 and text_of(given[0]) in shown_counters:
                yield from self._texts(given[1])

    def _option(self, option: Node) -> Iterator[tuple[Node, str]]:
        keys = self._keys(option)
        if "label" not in keys:
            yield from self._texts(keys["name"]) if "name" in keys else self._labels(keys.get("id", option))

    def _labels(self, name: Node) -> Iterator[tuple[Node, str]]:
        return ((node, label_of(text)) for node, text in self._texts(name))

    def _texts(self, node: Node) -> Iterator[tuple[Node, str]]:
        return ((value, text) for value in self._values(node) if (text := literal(value)))

    def _keys(self, node: Node) -> dict[str, Node]:
        return {key: value for table in self._tables_of(node) for key, value in _fields(table).items()}

    def _items(self, node: Node) -> list[Node]:
        return [item for table in self._tables_of(node) for field in parts(table) for item in parts(field)[-1:]]

    def _tables_of(self, node: Node) -> Iterator[Node]:
        return (value for value in self._values(node) if value.type == "table_constructor")

    def _values(self, start: Node) -> Iterator[Node]:
        """What an expression may come to, through `and`, `or`, names, lists and the file's own functions."""
        waiting, seen = [(start, False)], set()
        while waiting:
            node, is_indexed = waiting.pop()
            if (node.id, is_indexed) in seen:
                continue
            seen.add((node.id, is_indexed))
            if node.type == "identifier":
                further = self._meanings.get(text_of(node), [])
            elif node.type in ("function_definition", "function_declaration"):
                further = self._meanings.get(node.id, [])
            elif node.type in ("function_call", "parenthesized_expression", "bracket_index_expression"):
                further, is_indexed = parts(node)[:1], is_indexed or node.type == "bracket_index_expression"
            elif node.type == "binary_expression" and operator_of(node) in ("and", "or"):
                further = parts(node)[operator_of(node) == "and" :]
            elif node.type == "table_constructor" and is_indexed:
                further, is_indexed = [item for field in parts(node) for item in parts(field)[-1:]], False
            else:
                further = []
                yield node
            waiting += ((each, is_indexed) for each in reversed(further))
