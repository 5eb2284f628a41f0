"""Bytes in, messages out. The game's messages have no length and no separator, so their braces are counted."""

import json
import re
from dataclasses import dataclass
from typing import Any

LARGEST_MESSAGE = 128 * 2**20

_BRACE_OR_QUOTE = re.compile(rb'[{}"]')
_INSIDE_A_STRING = re.compile(rb'[^"\\]*+(?:\\.[^"\\]*+)*+', re.DOTALL)
_PADDING = b" \t\r\n\0\xef\xbb\xbf"


@dataclass(frozen=True)
class Message:
    number: int
    fields: dict[str, Any]

    def text(self, key: str) -> str:
        value = self.fields.get(key)
        return "" if value is None else str(value)


@dataclass(frozen=True)
class Junk:
    """Something that was sent and cannot be used."""

    what: str


class Splitter:
    """Reads one connection. Nothing is decoded until a message is whole, so a piece may end inside a character."""

    def __init__(self) -> None:
        self.overflowed = False
        self._buffer = bytearray()
        self._scanned = 0
        self._depth = 0
        self._in_string = False
        self._met_junk = False

    def feed(self, piece: bytes) -> list[Message | Junk]:
        """What this piece completes. Junk is reported once a connection."""
        self._buffer += piece
        found: list[Message | Junk] = []
        while self._buffer:
            if not self._depth:
                start = self._buffer.find(b"{")
                if self._take(start if start >= 0 else len(self._buffer)).strip(_PADDING):
                    found += self._junk()
            if not self._scan():
                break
            message = _parse(self._take(self._scanned))
            found += [message] if message else self._junk()
        if len(self._buffer) > LARGEST_MESSAGE:
            self.overflowed = True
            self._buffer.clear()
            found.append(Junk(f"a message of more than {LARGEST_MESSAGE / 2**20:g} MB"))
        return found

    def close(self) -> list[Message | Junk]:
        return [Junk("a message that was cut short")] if self._buffer else []

    def _junk(self) -> list[Junk]:
        is_first, self._met_junk = not self._met_junk, True
        return [Junk("something that is not one of the game's messages")] if is_first else []

    def _take(self, length: int) -> bytearray:
        taken = self._buffer[:length]
        del self._buffer[:length]
        self._scanned = 0
        return taken

    def _scan(self) -> bool:
        """Carry on from where the last piece ended; True at the brace that ends a message."""
        while True:
            if self._in_string:
                inside = _INSIDE_A_STRING.match(self._buffer, self._scanned)
                assert inside
                self._scanned = inside.end()
                if not self._buffer.startswith(b'"', self._scanned):
                    return False
            mark = _BRACE_OR_QUOTE.search(self._buffer, self._scanned)
            if not mark:
                self._scanned = len(self._buffer)
                return False
            self._scanned = mark.end()
            if mark[0] == b'"':
                self._in_string = not self._in_string
            else:
                self._depth += 1 if mark[0] == b"{" else -1
                if not self._depth:
                    return True


def _parse(content: bytearray) -> Message | None:
    try:
        fields = json.loads(content.decode(errors="replace"), strict=False)
    except (ValueError, RecursionError):
        return None
    number = fields.get("messageID")
    return Message(number, fields) if type(number) is int else None
