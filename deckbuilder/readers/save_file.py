"""A Tabletop Simulator save as JSON, with the line of any value in it."""

import codecs
import json
import re
from bisect import bisect_right
from collections import Counter
from functools import cached_property
from pathlib import Path
from typing import Any

from deckbuilder.errors import Position, Problem, ProblemError

Route = tuple[str | int, ...]

MAX_BYTES = 256 * 2**20
MAX_DEPTH = 200
COMMENT_MARKS = ("//", "/*", "#")
_BETWEEN_VALUES = re.compile(r"[ \t\r\n,:]*")
# The game's reader lets a raw tab or line break stand in a string.
_DECODER = json.JSONDecoder(strict=False)


class SpeltNumber(float):
    """A number that can be written back as the file had it, such as 1.50 or 2.3E-07."""

    def __init__(self, spelling: str) -> None:
        self.spelling = spelling


def _spelt_whole_number(spelling: str) -> int | SpeltNumber:
    return SpeltNumber(spelling) if spelling == "-0" or len(spelling) > 18 else int(spelling)


_SPELT = {"parse_float": SpeltNumber, "parse_constant": SpeltNumber, "parse_int": _spelt_whole_number}


class Document:
    def __init__(self, file: Path, *, keep_spelling: bool = False) -> None:
        self.file, self.content = file, _content(file)
        self._numbers: dict[str, Any] = _SPELT if keep_spelling else {}
        self._text = re.sub(r"\r\n?", "\n", _decoded(self.content))
        self._starts: dict[int, dict[str | int, int]] = {}
        self._repeats: dict[int, tuple[object, list[str]]] = {}
        self.root = self._parsed()

    def repeated_keys(self, mapping: object) -> list[str]:
        """The keys that the file gives more than once in this mapping."""
        return self._repeats.get(id(mapping), (None, []))[1]

    def position(self, route: Route) -> Position:
        """Where a value starts or, if it is absent, the nearest value that would hold it."""
        offset = self._skip(0)
        for step in route:
            if step not in (starts := self._children(offset)):
                break
            offset = starts[step]
        line = bisect_right(self._lines, offset)
        return Position(self.file, line, offset - self._lines[line - 1] + 1)

    @cached_property
    def _lines(self) -> list[int]:
        return [0, *(match.end() for match in re.finditer("\n", self._text))]

    def _skip(self, offset: int) -> int:
        gap = _BETWEEN_VALUES.match(self._text, offset)
        return gap.end() if gap else offset

    def _children(self, start: int) -> dict[str | int, int]:
        """Found only on demand, so that a sound save is parsed once."""
        if start not in self._starts and self._text[start] in "[{":
            found = self._starts[start] = {}
            offset = self._skip(start + 1)
            while self._text[offset] not in "]}":
                key: str | int = len(found)
                if self._text[start] == "{":
                    key, end = _DECODER.raw_decode(self._text, offset)
                    offset = self._skip(end)
                found[key] = offset
                offset = self._skip(_DECODER.raw_decode(self._text, offset)[1])
        return self._starts.get(start, {})

    def _mapping(self, pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        mapping = dict(pairs)
        if len(mapping) < len(pairs):
            counts = Counter(key for key, _ in pairs)
            self._repeats[id(mapping)] = mapping, [key for key, count in counts.items() if count > 1]
        return mapping

    def _parsed(self) -> dict[str, Any]:
        too_deep = _refusal(f"This is nested more than {MAX_DEPTH} levels deep, too deep to check.", self.file)
        try:
            root = json.loads(self._text, strict=False, object_pairs_hook=self._mapping, **self._numbers)
        except json.JSONDecodeError as error:
            cause = error.msg.removesuffix(" at").removesuffix(" starting")
            if self._text.startswith(COMMENT_MARKS, error.pos):
                cause = "it has a comment here, which must be taken out"
            raise _refusal(f"This is not valid JSON: {cause}.", self.file, error.lineno, error.colno) from None
        except RecursionError:
            raise too_deep from None
        except ValueError:
            raise _refusal("A number in this file has thousands of digits.", self.file) from None
        if not isinstance(root, dict) or (root.get("ObjectStates") is None and not is_bare_object(root)):
            raise _refusal("This is not a save or saved object: it has no 'ObjectStates'.", self.file)
        if _is_too_deep(root):
            raise too_deep
        return root


def is_bare_object(root: dict[str, Any]) -> bool:
    """Whether this is one object with no save around it, as a script's getJSON() gives."""
    return "ObjectStates" not in root and "Name" in root and "Transform" in root


def _is_too_deep(root: object) -> bool:
    level: list[Any] = [root]
    for _ in range(MAX_DEPTH):
        values = (value for outer in level for value in (outer.values() if isinstance(outer, dict) else outer))
        level = [value for value in values if isinstance(value, dict | list)]
    return bool(level)


def _content(file: Path) -> bytes:
    if not file.is_file():
        raise _refusal("This is not a file." if file.exists() else "There is no such file.", file)
    if file.stat().st_size > MAX_BYTES:
        raise _refusal(f"This is larger than {MAX_BYTES >> 20} MiB, too large to check.", file)
    return file.read_bytes()


def _decoded(content: bytes) -> str:
    # Like the game's reader, this replaces a stray byte and reads on.
    return codecs.decode(content, json.detect_encoding(content), "replace")


def _refusal(message: str, file: Path, line: int = 0, column: int = 0) -> ProblemError:
    return ProblemError(Problem(message, Position(file, line, column)))
