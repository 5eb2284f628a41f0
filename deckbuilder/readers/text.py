"""Text files as people save them: any common encoding, any line ending."""

import codecs
from pathlib import Path

from deckbuilder.errors import Position, Problem, ProblemError

MAX_BYTES = 8 * 1024 * 1024

# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_SAVE_AS_UTF8 = "Save it as plain text in UTF-8."


def read_text(path: Path) -> str:
    """The file's text, with no byte-order mark and with every line ending as a line feed."""
    try:
        # Opening a pipe would wait for ever.
        if path.exists() and not path.is_file():
            raise ProblemError(Problem("This is not a file.", Position(path)))
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise ProblemError(Problem(f"The file cannot be read: {error.strerror or error}.", Position(path))) from None
    if len(content) > MAX_BYTES:
        raise ProblemError(Problem(f"The file is larger than the limit of {MAX_BYTES >> 20} MiB.", Position(path)))
    text = _decode(content, path)
    if "\0" in text:
        raise ProblemError(Problem("This is not a text file.", Position(path), suggestion=_SAVE_AS_UTF8))
    return _with_line_feeds(text.lstrip("\ufeff").removesuffix("\x1a"))


def _with_line_feeds(text: str) -> str:
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _decode(content: bytes, path: Path) -> str:
    encoding = _evident_encoding(content)
    try:
        return content.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        before = _with_line_feeds(content[: error.start].decode(encoding or "utf-8", "replace"))
    # A file with sound UTF-8 letters in it is damaged or mixed; Windows-1252 would garble them silently.
    if encoding is None and content.decode("utf-8", "ignore").isascii():
        try:
            return content.decode("cp1252")
        except UnicodeDecodeError:
            pass
    position = Position(path, before.count("\n") + 1, len(before) - before.rfind("\n"))
    message = "The character here is damaged, or is in an unknown encoding."
    raise ProblemError(Problem(message, position, suggestion=f"Type it again. {_SAVE_AS_UTF8}"))


def _evident_encoding(content: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return encoding
    # Unmarked UTF-16 shows as a zero in every other byte of its ASCII letters.
    start = content[:400]
    even, odd = start[::2].count(0), start[1::2].count(0)
    if max(even, odd) > len(start) // 8 + 2 * min(even, odd):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None
