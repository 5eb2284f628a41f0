"""Finds the pictures that a card list names, as loosely as people name them, without leaving one folder."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from deckbuilder.errors import ProblemError
from deckbuilder.files import folded, path_inside
from deckbuilder.picture_files import PICTURE_SUFFIXES

_USUAL_FOLDERS = ("", "card_art/", "art/", "images/", "img/", "pictures/", "icons/", "assets/")


class PictureFinder:
    """Looks under each of `starts`, all of which are inside `limit`."""

    def __init__(self, limit: Path, starts: Sequence[Path]) -> None:
        self._limit, self._starts = limit, starts
        self._listings: dict[Path, dict[str, str]] = {}
        self._found: dict[str, Path | None] = {}

    def find(self, written: str) -> Path | None:
        if written not in self._found:
            self._found[written] = next(self._matches(written.replace("\\", "/")), None)
        return self._found[written]

    def _matches(self, name: str) -> Iterator[Path]:
        endings = ("",) if name.lower().endswith(PICTURE_SUFFIXES) else PICTURE_SUFFIXES
        # A path from another computer still ends in the file's name.
        for path in dict.fromkeys((name, name.rpartition("/")[2])):
            for start in self._starts:
                for folder in _USUAL_FOLDERS:
                    yield from filter(None, (self._follow(start, folder + path + ending) for ending in endings))

    def _follow(self, path: Path, name: str) -> Path | None:
        """Letter case and the way that accents are stored are ignored, as they were where the list was written."""
        with suppress(ProblemError, OSError):
            for step in name.split("/"):
                if step != ".":
                    listing = self._listing(path)
                    if (actual := step if step == ".." else listing.get(step) or listing.get(folded(step))) is None:
                        return None
                    path = path_inside(self._limit, actual, start=path)
            if path.is_file() and path.suffix.lower() in PICTURE_SUFFIXES:
                return path
        return None

    def _listing(self, folder: Path) -> dict[str, str]:
        if folder not in self._listings:
            names = sorted(path.name for path in folder.iterdir()) if folder.is_dir() else []
            self._listings[folder] = {folded(name): name for name in names} | {name: name for name in names}
        return self._listings[folder]
