"""Text files as people save them: any common encoding, any line ending."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from deckbuilder.errors import Position, Problem, ProblemError

MAX_BYTES = 8 * 1024 * 1024
# More candidates would make the guess wrong for some Western files.
ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")

_SAVE_AS_UTF8 = "Save it as plain text in UTF-8."


class TextFile(NamedTuple):
    text: str
    encoding: str


def read_text(path: Path) -> str:
    return read_text_file(path).text


def read_text_file(path: Path, encodings: Sequence[str] = ENCODINGS) -> TextFile:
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
    encoding = _encoding(content, encodings)
    if "\0" in content.decode(encoding, "replace"):
        raise ProblemError(Problem("This is not a text file.", Position(path), suggestion=_SAVE_AS_UTF8))
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError as error:
        before = _with_line_feeds(error.object[: error.start].decode(encoding, "replace"))
        position = Position(path, before.count("\n") + 1, len(before) - before.rfind("\n"))
        message = "The character here is damaged, or is in an unknown encoding."
        raise ProblemError(Problem(message, position, suggestion=f"Type it again. {_SAVE_AS_UTF8}")) from None
    return TextFile(_with_line_feeds(text.lstrip("\ufeff").removesuffix("\x1a")), encoding)


def _with_line_feeds(text: str) -> str:
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _encoding(content: bytes, candidates: Sequence[str]) -> str:
    import chardet

    # Without these line feeds, chardet takes a text that starts with "BM" for a picture, and a last "é" for cut UTF-8.
    before, after = b"\n" if content[:2].isalpha() else b"", b"" if b"\0" in content else b"\n\n"
    sample = before + content.removesuffix(b"\x1a") + after
    guess = chardet.detect(sample, max_bytes=2 * MAX_BYTES, include_encodings=candidates, compat_names=False)[
        "encoding"
    ]
    # Sound UTF-8 letters beside other bytes mean a damaged file, which Windows-1252 would garble silently.
    is_damaged = guess == "cp1252" and not content.decode("utf-8", "ignore").isascii()
    return "utf-8" if guess is None or is_damaged else guess
