"""What every reader returns: plain values, with the place and the spelling of each."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from deckbuilder.errors import Position, Problem
from deckbuilder.readers.spelling import match

MAX_PROBLEMS = 1000
KeyPath = Sequence[str | int]


@dataclass(slots=True)
class Node:
    """One value. `children` and `keys` hold the nodes inside it, by key or by index."""

    value: Any
    line: int = 0
    column: int = 0
    written: str | None = None
    children: dict[str | int, "Node"] = field(default_factory=dict)
    keys: dict[str | int, "Node"] = field(default_factory=dict)

    def find_key(self, step: str | int) -> str | int | None:
        """The key as the file spells it."""
        if step in self.children:
            return step
        return match(str(step), map(str, self.keys))


@dataclass(frozen=True)
class Document:
    path: Path
    root: Node
    problems: list[Problem] = field(default_factory=list)

    @property
    def data(self) -> Any:
        return self.root.value

    def node(self, path: KeyPath) -> Node | None:
        node = self.root
        for step in path:
            if (found := node.find_key(step)) is None:
                return None
            node = node.children[found]
        return node

    def position(self, path: KeyPath = (), key: bool = False) -> Position:
        """Where the value at `path` (or its key) is written, or else the nearest thing that holds it."""
        node = label = self.root
        for step in path:
            if (found := node.find_key(step)) is None:
                return self.position_of(label)
            node, label = node.children[found], node.keys.get(found, node.children[found])
        return self.position_of(label if key else node)

    def position_of(self, node: Node) -> Position:
        return Position(self.path, node.line, node.column)
