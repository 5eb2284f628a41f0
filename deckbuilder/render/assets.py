"""A game's pictures and font files: finding them, and knowing them by their content."""

from functools import cached_property
from pathlib import Path

from deckbuilder.cache import digest
from deckbuilder.errors import Position, Problem, ProblemError, suggest
from deckbuilder.files import path_inside
from deckbuilder.resources import GameFolder

MAX_FILE_BYTES = 64 * 1024**2


class Asset:
    """One file. Its `repr` is its content's hash, which is how it enters a cache key."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.is_svg = path.suffix.lower() == ".svg"

    @cached_property
    def _digest(self) -> str:
        return digest(self._content())

    def __repr__(self) -> str:
        return f"Asset({self._digest}, {self.is_svg})"

    def _content(self) -> bytes:
        try:
            return self.path.read_bytes()
        except OSError as error:
            raise self.error(f"The file cannot be read: {error.strerror}.") from error

    def read(self) -> bytes:
        content = self._content()
        # Or the new picture would be cached under the old one's key.
        if digest(content) != self._digest:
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
        root = self._folder.root
        first = path_inside(root, name, position, start=self._folder.art)
        path = first if first.is_file() or name.startswith("..") else path_inside(root, name, position)
        if not path.is_file():
            beside = sorted(other.name for other in first.parent.glob("*.*"))
            suggestion = suggest(first.name, beside) if beside else None
            raise ProblemError(Problem(f"There is no file '{name}' in card_art.", position, suggestion=suggestion))
        if path.stat().st_size > MAX_FILE_BYTES:
            raise ProblemError(Problem(f"'{name}' is larger than {MAX_FILE_BYTES // 1024**2} MiB.", position))
        return path
