"""Text files as people save them: any common encoding, any line ending."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import chardet

from deckbuilder.errors import Position, Problem, ProblemError

MAX_BYTES = 8 * 1024 * 1024
# More candidates would make the guess wrong for some Western files.
ENCODINGS = ("cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# What else Windows saves in. Offer these only where the guess is shown and can be corrected.
WIDE_ENCODINGS = (
    *ENCODINGS,
    *("cp1250", "cp1251", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "cp874"),
    *("cp932", "cp949", "gb18030", "big5hkscs"),
)

_UTF8 = ("ascii", "utf-8", "utf-8-sig")
_SAVE_AS_UTF8 = "Save it as plain text in UTF-8."


class TextFile(NamedTuple):
    text: str
    encoding: str


def read_text(path: Path) -> str:
    return read_text_file(path).text


def read_text_file(path: Path, encodings: Sequence[str] = ENCODINGS) -> TextFile:
    """The file's text, with no byte-order mark and with every line ending as a line feed.

    A file that is not UTF-8 is in one of `encodings`, of which the first is the likeliest.
    """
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
    encoding = _encoding(content, tuple(encodings))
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


# The studio reads all of a game's files again at every save.
@lru_cache(maxsize=256)
def _encoding(content: bytes, candidates: tuple[str, ...]) -> str:
    guess = chardet.detect(
        content,
        max_bytes=MAX_BYTES,
        include_encodings=(*_UTF8, *candidates),
        no_match_encoding=None,
        compat_names=False,
    )
    encoding = guess["encoding"] or candidates[0]
    # Sound UTF-8 letters beside other bytes mean a damaged file, which Windows-1252 would garble in silence.
    is_damaged = encoding == "cp1252" and not content.decode("utf-8", "ignore").isascii()
    return "utf-8" if is_damaged or encoding in _UTF8 else encoding
