"""The types that a card's fields can have, and how each is read."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from deckbuilder.catalogue.models import Field
from deckbuilder.catalogue.reading import Reader
from deckbuilder.errors import ProblemError
from deckbuilder.readers.document import Node
from deckbuilder.readers.spelling import nearest
from deckbuilder.resources import GameFolder

TYPES = ("text", "integer", "number", "boolean", "colour", "choice", "list", "art", "dice")
_DICE = re.compile(r"([1-9][0-9]{0,2})?d([1-9][0-9]{0,3})([-+][0-9]{1,4})?")


@dataclass
class Values:
    """Reads fields for one game. `colours` is None where its colours could not be read, and then any name passes."""

    folder: GameFolder
    colours: Collection[str] | None
    _art_found: set[str] = field(default_factory=set)
    _listings: dict[Path, list[str]] = field(default_factory=dict)

    def read(self, reader: Reader, node: Node, label: str, spec: Field) -> Any:
        """The value, or None after reporting why not."""
        if spec.parts:
            return self._parts(reader, node, label, spec)
        match spec.type:
            case "integer" | "number":
                return reader.number(node, label, spec.min, spec.max, whole=spec.type == "integer")
            case "boolean":
                return reader.boolean(node, label)
            case "colour" if self.colours is not None:
                return reader.choice(node, "colour", self.colours) if self.colours else reader.hex_colour(node, label)
            case "choice":
                return reader.choice(node, label, spec.choices)
            case "list":
                items = reader.items(node, label)
                values = [self.read(reader, item, label, replace(spec, type=spec.of)) for item in items or ()]
                return None if items is None or None in values else values
            case "art":
                return self._art(reader, node, label)
            case "dice":
                return _dice(reader, node, label)
        return reader.text(node, label)

    def _parts(self, reader: Reader, node: Node, label: str, spec: Field) -> dict[str, Any] | None:
        single = replace(spec, parts=())
        if node.written is not None:
            value = self.read(reader, node, label, single)
            return None if value is None else dict.fromkeys(spec.parts, value)
        keys = reader.keys(node, label, spec.parts)
        if missing := [part for part in spec.parts if keys.lacks(part)]:
            reader.report(node, f"'{label}' has no {' or '.join(missing)}.", f"Give all of: {', '.join(spec.parts)}.")
        values = {part: self.read(reader, child, f"{label}.{part}", single) for part, child in keys.values.items()}
        if any(values.get(part) is None for part in spec.parts):
            return None
        return {part: values[part] for part in spec.parts}

    def _art(self, reader: Reader, node: Node, label: str) -> str | None:
        if (written := reader.text(node, label)) is None:
            return None
        name = written.replace("\\", "/")
        if name in self._art_found:
            return name
        try:
            path = self.folder.locate(name, start=self.folder.art)
            found = path.is_file() or self.folder.locate(name).is_file()
        except ProblemError as error:
            reader.report(node, error.problems[0].message, error.problems[0].suggestion)
            return None
        except OSError as error:
            reader.report(node, f"The picture '{written}' cannot be read: {error.strerror}.")
            return None
        if found:
            self._art_found.add(name)
            return name
        suggestion = f"Put it in {self.folder.art.name}/, or correct the path."
        if close := nearest(path.name, self._lookalikes(path)):
            suggestion = f"Did you mean '{name.removesuffix(path.name)}{close}'?"
        reader.report(node, f"The picture '{written}' is missing.", suggestion)
        return None

    def _lookalikes(self, path: Path) -> list[str]:
        """Files beside `path` that start alike; a shared extension alone would make any two names look close."""
        if path.parent not in self._listings:
            try:
                self._listings[path.parent] = sorted(other.name for other in path.parent.iterdir())
            except OSError:
                self._listings[path.parent] = []
        start = path.name[:2].casefold()
        return [name for name in self._listings[path.parent] if name[:2].casefold() == start][:50]


def _dice(reader: Reader, node: Node, label: str) -> str | None:
    if roll := _DICE.fullmatch("".join((node.written or "").lower().split())):
        return f"{roll[1] or 1}d{roll[2]}{roll[3] or ''}"
    reader.refuse(node, label, "a roll of dice", "Write it like 3d10 or 1d6+2.")
    return None
