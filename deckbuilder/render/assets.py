"""A game's pictures and font files: finding them, and knowing them by their content."""

from pathlib import Path
from threading import Lock
from typing import NamedTuple

from isal import isal_zlib

from deckbuilder.cache import digest
from deckbuilder.errors import Position, Problem, ProblemError, suggest
from deckbuilder.files import visible
from deckbuilder.resources import GameFolder

MAX_FILE_BYTES = 64 * 1024**2


class _Fingerprint(NamedTuple):
    digest: str
    checksum: int
    length: int


class Asset:
    """One file. Its `repr` is its content's hash, which is how it enters a cache key."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.is_svg = path.suffix.lower() == ".svg"
        self._fingerprint: _Fingerprint | None = None
        self._lock = Lock()

    def _known(self, content: bytes | None = None) -> _Fingerprint:
        """The file as it was first read. Not a `cached_property`, whose one lock would make threads take turns."""
        with self._lock:
            if self._fingerprint is None:
                content = self._content() if content is None else content
                self._fingerprint = _Fingerprint(digest(content), isal_zlib.crc32(content), len(content))
            return self._fingerprint

    def __repr__(self) -> str:
        return f"Asset({self._known().digest}, {self.is_svg})"

    @property
    def length(self) -> int:
        return self._known().length

    def _content(self) -> bytes:
        try:
            return self.path.read_bytes()
        except OSError as error:
            raise self.error(f"The file cannot be read: {error.strerror}.") from error

    def read(self) -> bytes:
        content = self._content()
        # Or the new picture would be cached under the old one's key.
        if isal_zlib.crc32(content) != self._known(content).checksum:
            raise self.error("The file changed while it was being drawn.", "Run the command again.")
        return content

    def error(self, message: str, suggestion: str | None = None, line: int = 0) -> ProblemError:
        return ProblemError(Problem(message, Position(self.path, line), suggestion=suggestion))


class Assets:
    def __init__(self, folder: GameFolder) -> None:
        self._folder = folder
        self._found: dict[str, Asset] = {}

    def find(self, name: str, position: Position) -> Asset:
        if name not in self._found:
            self._found[name] = Asset(self._locate(name, position))
        return self._found[name]

    def _locate(self, name: str, position: Position) -> Path:
        first = self._folder.locate(name, position, start=self._folder.art)
        path = first if first.is_file() or name.startswith("..") else self._folder.locate(name, position)
        if not path.is_file():
            beside = [other.name for other in visible(first.parent, "*.*")]
            suggestion = suggest(first.name, beside) if beside else None
            raise ProblemError(Problem(f"There is no file '{name}' in card_art.", position, suggestion=suggestion))
        if path.stat().st_size > MAX_FILE_BYTES:
            raise ProblemError(Problem(f"'{name}' is larger than {MAX_FILE_BYTES // 1024**2} MiB.", position))
        return path
