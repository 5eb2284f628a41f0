"""Builds values from YAML's events, within limits, and without YAML 1.1's guesses about `No`, `007` and `1:30`."""

import math
import re
from dataclasses import replace
from pathlib import Path
from typing import Any, NoReturn

import yaml

from deckbuilder.errors import Position, Problem, ProblemError
from deckbuilder.readers.document import MAX_PROBLEMS, Document, Node

MAX_DEPTH = 40
TOO_DEEP = f"This is nested deeper than the limit of {MAX_DEPTH} levels."
COMMA_ADVICE = "Between { and }, put text that has a comma in quotes."
MAX_VALUES = 250_000
# Long text counts as many values, or aliases could multiply it without limit.
_CHARACTERS_A_VALUE = 100

_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
_INTEGER = re.compile(r"[-+]?(0|[1-9][0-9]{0,17})")
_DECIMAL = re.compile(r"[-+]?((0|[1-9][0-9]{0,17})\.[0-9]*|\.[0-9]+)([eE][-+]?[0-9]{1,3})?")
_LOST_NUMBER = re.compile(r" #[0-9]")
_ENTRY = re.compile(r"( *)(- |:?[\w-]+:( |$))")
_TEXT_TAGS = ("!", "tag:yaml.org,2002:str")
_PLAIN_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("int", "float", "bool", "null", "map", "seq")}
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def plain_value(text: str) -> Any:
    """What unquoted text stands for."""
    if len(text) <= 5 and text.lower() in _WORDS:
        return _WORDS[text.lower()]
    if text[0] in "0123456789+-.":
        if _INTEGER.fullmatch(text):
            return int(text)
        if _DECIMAL.fullmatch(text) and math.isfinite(float(text)):
            return float(text)
    return text


def unclosed_quote(path: Path, text: str) -> Problem | None:
    """YAML reads on to the next quotation mark, however far down, and only then finds something wrong."""
    lines = text.split("\n")
    try:
        for token in yaml.scan(text, _LOADER):
            if isinstance(token, yaml.ScalarToken) and _swallows_entries(token, lines):
                return _unclosed(path, token.start_mark)
    except yaml.MarkedYAMLError as error:
        if "quoted scalar" in (error.context or "") and "end of stream" in (error.problem or ""):
            return _unclosed(path, error.context_mark)
    return None


def _swallows_entries(scalar: Any, lines: list[str]) -> bool:
    """Whether quoted text runs over a line that starts a key or an item, and is not indented under its own."""
    first, last = scalar.start_mark.line, scalar.end_mark.line
    if first == last or scalar.style not in ("'", '"') or last >= len(lines):
        return False
    indent = len(lines[first]) - len(lines[first].lstrip(" -"))
    return any((entry := _ENTRY.match(line)) and len(entry[1]) <= indent for line in lines[first + 1 : last + 1])


def _unclosed(path: Path, mark: Any) -> Problem:
    message = "The quotation mark that opens here is not closed."
    return Problem(
        message, Position(path, mark.line + 1, mark.column + 1), suggestion="Close the quotes where the text ends."
    )


class TreeBuilder:
    """Reads one text. Wherever `hash_substitute` is in it, the values get a `#`."""

    def __init__(self, path: Path, text: str, hash_substitute: str | None = None) -> None:
        self._path = path
        self._lines = text.split("\n")
        self._hash_substitute = hash_substitute
        self._events = yaml.parse(text, _LOADER)
        self._anchors: dict[str, tuple[Node, int, int]] = {}
        self._problems: list[Problem] = []
        self._size = 0
        self._deepest = 0

    def document(self) -> Document:
        root = Node(None, 1, 1)
        for event in self._events:
            if isinstance(event, yaml.DocumentStartEvent):
                node = self._node(next(self._events), 0)
                if root.value is None:
                    root = node
                elif node.value is not None:
                    self._refuse(event, "A second document starts here.", "Remove the '---' line.")
        return Document(self._path, root, self._problems)

    def _refuse(self, event: Any, message: str, suggestion: str | None = None) -> NoReturn:
        position = Position(self._path, event.start_mark.line + 1, event.start_mark.column + 1)
        raise ProblemError(Problem(message, position, suggestion=suggestion))

    def _count(self, event: Any, size: int, depth: int) -> None:
        self._size += size
        self._deepest = max(self._deepest, depth)
        if self._size > MAX_VALUES:
            self._refuse(event, f"The file passes the limit of {MAX_VALUES:,} values, counting each use of an alias.")
        if depth > MAX_DEPTH:
            self._refuse(event, TOO_DEEP)

    def _node(self, event: Any, depth: int) -> Node:
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event, depth)
        if event.tag and event.tag not in _TEXT_TAGS and event.tag not in _PLAIN_TAGS:
            self._refuse(event, f"The tag '{event.tag}' is not supported.", "Put text that starts with ! in quotes.")
        size_before, deepest_before, self._deepest = self._size, self._deepest, depth
        node = Node(None, event.start_mark.line + 1, event.start_mark.column + 1)
        if isinstance(event, yaml.ScalarEvent):
            self._count(event, 1 + len(event.value) // _CHARACTERS_A_VALUE, depth)
            self._scalar(event, node)
        else:
            self._count(event, 1, depth)
            (self._sequence if isinstance(event, yaml.SequenceStartEvent) else self._mapping)(node, depth + 1)
        if event.anchor:
            self._anchors[event.anchor] = (node, self._size - size_before, self._deepest - depth)
        self._deepest = max(self._deepest, deepest_before)
        return node

    def _alias(self, event: Any, depth: int) -> Node:
        if event.anchor not in self._anchors:
            message = f"No complete '&{event.anchor}' comes before '*{event.anchor}'."
            self._refuse(event, message, "Put text that starts with * in quotes.")
        node, size, height = self._anchors[event.anchor]
        self._count(event, size, depth + height)
        line, column = event.start_mark.line + 1, event.start_mark.column + 1
        return Node(node.value, line, column, node.written, node.children, node.keys)

    def _scalar(self, event: Any, node: Node) -> None:
        text = event.value.replace(self._hash_substitute, "#") if self._hash_substitute else event.value
        node.written = node.value = text
        if event.style and _swallows_entries(event, self._lines):
            self._problems.append(replace(_unclosed(self._path, event.start_mark), severity="warning"))
        if event.style or event.tag in _TEXT_TAGS:
            return
        node.value = plain_value(text)
        end = event.end_mark
        if end.line < len(self._lines) and _LOST_NUMBER.match(self._lines[end.line], end.column):
            self._problems.append(
                Problem(
                    "The rest of this line is ignored, because ' #' starts a comment.",
                    Position(self._path, end.line + 1, end.column + 2),
                    suggestion="Put the value in quotes to keep it, or put a space after the # of a comment.",
                    severity="warning",
                )
            )

    def _lacks_colon(self, key: Any) -> bool:
        """Between braces, YAML takes the words after a comma for a key with no value."""
        line, column = int(key.end_mark.line), int(key.end_mark.column)
        return line < len(self._lines) and self._lines[line][column:].lstrip()[:1] != ":"

    def _sequence(self, node: Node, depth: int) -> None:
        while not isinstance(event := next(self._events), yaml.SequenceEndEvent):
            node.children[len(node.children)] = self._node(event, depth)
        node.value = [child.value for child in node.children.values()]

    def _mapping(self, node: Node, depth: int) -> None:
        merged: list[Node] = []
        while not isinstance(event := next(self._events), yaml.MappingEndEvent):
            key = self._node(event, depth)
            if key.written is None:
                self._refuse(event, "A key must be plain text.", "Put text that starts with { or [ in quotes.")
            name, child = key.written.strip(), self._node(next(self._events), depth)
            if node.keys and child.written == "" and self._lacks_colon(event):
                message = f"'{name}' is cut off by the comma before it, and is ignored."
                position = Position(self._path, key.line, key.column)
                self._problems.append(Problem(message, position, None, COMMA_ADVICE, "warning"))
            if name == "<<":
                merged += child.children.values() if isinstance(child.value, list) else [child]
                if not all(isinstance(source.value, dict) for source in merged):
                    self._refuse(event, "Only groups of keys can be merged with '<<'.", "Write '<<: *anchor'.")
            elif name in node.keys:
                message = f"The key '{name}' is repeated; it is first on line {node.keys[name].line}."
                position = Position(self._path, key.line, key.column)
                self._problems.append(Problem(message, position, suggestion="Remove or rename one of them."))
                if len(self._problems) >= MAX_PROBLEMS:
                    raise ProblemError(*self._problems)
            else:
                node.keys[name], node.children[name] = key, child
        for source in merged:
            for inherited, child in source.children.items():
                if inherited not in node.keys:
                    node.keys[inherited], node.children[inherited] = source.keys[inherited], child
        node.value = {name: child.value for name, child in node.children.items()}
