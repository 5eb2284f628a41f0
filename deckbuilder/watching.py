"""Notices when a game's own files are saved."""

import os
import stat
import sys
import threading
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing, suppress
from pathlib import Path

from deckbuilder.errors import ProblemError
from deckbuilder.files import path_inside
from deckbuilder.picture_files import PICTURE_SUFFIXES
from deckbuilder.resources import GameFolder

Stamps = dict[Path, tuple[int, int, int]]

# Linux pays for each folder of a tree, so there only ours are named. Windows would lock the folders that we named.
WATCH_WHOLE_TREE = sys.platform != "linux"
_QUIET_MS = 30
_LONGEST_BURST_MS = 300
# Files are also compared this often, for what is saved before a watch has begun or on a drive that reports nothing.
_LOOK_ANYWAY_MS = 500
_SOURCE = (["source"], ["source", "file"])
_LOOSE_SUFFIXES = (*PICTURE_SUFFIXES, ".ttf", ".otf", ".pdf")
_SCRATCH_STARTS = (".", "~", "#", "__pycache__")
_SCRATCH_ENDS = ("~", ".tmp", ".swp", ".swx", ".bak", "_tmp___", "_old___")


def changes(
    folder: GameFolder, stop: threading.Event | None = None, picture_folders: Callable[[], Iterable[Path]] = tuple
) -> Iterator[set[Path]]:
    """The files written, added or removed in each burst of saves, from this call until `stop` is set.

    A picture counts beside the catalogue or its spreadsheet too, and in any folder that `picture_folders` then gives.
    """
    survey = _Survey(folder, picture_folders)
    return _changes(survey, survey.look()[0], stop or threading.Event())


def _changes(survey: "_Survey", known: Stamps, stop: threading.Event) -> Iterator[set[Path]]:
    # Events only say when to look. Comparing files makes every editor's way of saving come out the same.
    while not stop.is_set():
        watched = survey.look()[1]
        with closing(_stirrings(survey.folder.root, watched, stop)) as stirrings:
            for _ in stirrings:
                stamps, folders = survey.look()
                changed = {path for path in known.keys() | stamps.keys() if known.get(path) != stamps.get(path)}
                known = stamps
                if changed:
                    yield changed
                if folders != watched:
                    break


def _stirrings(root: Path, folders: set[Path], stop: threading.Event) -> Generator[object, None, None]:
    from watchfiles import watch

    try:
        yield from watch(
            *([root] if WATCH_WHOLE_TREE else folders | {root}),
            recursive=WATCH_WHOLE_TREE,
            watch_filter=lambda _, name: Path(name).parent in folders,
            step=_QUIET_MS,
            debounce=_LONGEST_BURST_MS,
            rust_timeout=_LOOK_ANYWAY_MS,
            yield_on_timeout=True,
            stop_event=stop,
        )
    except (OSError, RuntimeError):
        # A folder has just gone, or the system has no watches left.
        if not stop.wait(_LOOK_ANYWAY_MS / 1000):
            yield None


class _Survey:
    def __init__(self, folder: GameFolder, picture_folders: Callable[[], Iterable[Path]]) -> None:
        self.folder = folder
        self._picture_folders = picture_folders
        self._catalogue: Stamps = {}
        self._source_names: list[str] = []

    def look(self) -> tuple[Stamps, set[Path]]:
        """A stamp for each of the game's files, and the folders that hold them."""
        catalogue = _stamps([self.folder.catalogue])
        if catalogue != self._catalogue:
            self._catalogue = catalogue
            with suppress(OSError):
                self._source_names = _source_names(self.folder.catalogue.read_bytes())
        files = []
        for name in self._source_names:
            with suppress(ProblemError, OSError, ValueError):
                files.append(path_inside(self.folder.root, name))
        folders = set()
        for beside in {self.folder.root, *(file.parent for file in files), *self._picture_folders()}:
            with suppress(OSError):
                loose = [file for file in beside.iterdir() if file.suffix.lower() in _LOOSE_SUFFIXES]
                files += [file for file in loose if _is_kept(file.name)]
                folders.add(beside)
        for top in (self.folder.art, self.folder.export, self.folder.translations):
            with suppress(ProblemError):
                for place, inner, names in os.walk(path_inside(self.folder.root, top.name)):
                    inner[:] = filter(_is_kept, inner)
                    folders.add(Path(place))
                    files += [Path(place, name) for name in filter(_is_kept, names)]
        return catalogue | _stamps(files), folders


def _is_kept(name: str) -> bool:
    return not (name.startswith(_SCRATCH_STARTS) or name.lower().endswith(_SCRATCH_ENDS))


def _stamps(files: list[Path]) -> Stamps:
    stamps = {}
    for file in files:
        with suppress(OSError):
            status = file.stat()
            if stat.S_ISREG(status.st_mode):
                stamps[file] = (status.st_mtime_ns, status.st_size, status.st_ino)
    return stamps


def _source_names(catalogue: bytes) -> list[str]:
    """What `source:` gives as its file. The catalogue may be too broken to load, so it is only scanned."""
    import yaml

    names, keys = [], list[list[str]]()
    with suppress(yaml.YAMLError):
        for event in yaml.parse(catalogue, getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
            if isinstance(event, yaml.NodeEvent):
                text = event.value if isinstance(event, yaml.ScalarEvent) else ""
                if keys:
                    keys[-1].append(text)
                if len(keys) <= 2 and text and [seen[-2] if len(seen) % 2 == 0 else "" for seen in keys] in _SOURCE:
                    names.append(text)
            if isinstance(event, yaml.CollectionStartEvent):
                keys.append([])
            elif isinstance(event, yaml.CollectionEndEvent):
                keys.pop()
    return names
