"""The rule of every command that writes: replace or delete only a file that we made, and that the game does not read.

Each command says how its own files are known: by a record in their folder, or by a mark inside them.
"""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path

from deckbuilder.errors import Position, Problem, ProblemError
from deckbuilder.files import Content, delete, folded, holds, reported_as, tidy, write_atomically
from deckbuilder.resources import GameFolder

LOCK_NAME = ".deckbuilder-lock"

_MOST_NAMED = 5

IsOurs = Callable[[Path], bool]


def objections_to(paths: Iterable[Path], game: GameFolder | None, is_ours: IsOurs | None) -> dict[Path, str]:
    """Why each of these files must stay as it is, for those that must."""
    read = {folded(str(path)) for path in (game.catalogue.resolve(), *game.located)} if game else set()
    objections = {}
    for path in filter(os.path.lexists, paths):
        if folded(os.path.realpath(path)) in read:
            objections[path] = "This file is in the way, and the game reads it."
        elif is_ours is None:
            objections[path] = "This file is already there, and is never replaced."
        elif not (path.is_file() and is_ours(path)):
            objections[path] = "This file is in the way: deckbuilder did not write it, or it has been changed since."
    return objections


def check_replaceable(paths: Iterable[Path], game: GameFolder | None = None, is_ours: IsOurs | None = None) -> None:
    """Raises ProblemError if writing to any of `paths` would lose something. Without `is_ours`, any file would be."""
    objections = list(objections_to(paths, game, is_ours).items())
    advice = "Choose another place to write, or move the file away."
    problems = [Problem(why, Position(path.absolute()), suggestion=advice) for path, why in objections[:_MOST_NAMED]]
    if len(objections) > _MOST_NAMED:
        problems.append(Problem(f"In all, {len(objections):,} files are in the way."))
    if problems:
        raise ProblemError(*problems)


def delete_stale(paths: Iterable[Path], game: GameFolder, is_ours: IsOurs) -> None:
    """Delete those of `paths` that can go without loss."""
    present = list(filter(os.path.lexists, paths))
    for path in set(present) - objections_to(present, game, is_ours).keys():
        delete(path)


def write_new_files(files: Mapping[Path, Path | bytes]) -> None:
    """Write or copy files in order, replacing none. Any that an interrupted run has already written is passed over."""

    def content(path: Path) -> bytes:
        return source if isinstance(source := files[path], bytes) else source.read_bytes()

    missing = [path for path in files if not (path.is_file() and holds(path, content(path)))]
    check_replaceable(missing)
    tidy(*{path.parent for path in files})
    for path in missing:
        write_atomically(path, content(path))


def write_extended(path: Path, before: bytes | None, content: bytes) -> None:
    """Replace a user's file by `content`, which holds all that it did when it was `before`, or did not exist."""
    if before is None or not holds(path, before):
        check_replaceable([path])
    tidy(path.parent)
    write_atomically(path, content)


class OutputFile:
    """One file that the user has named. It is checked at once too, so that a refusal comes before the work."""

    def __init__(self, path: Path, game: GameFolder | None, has_our_mark: Callable[[bytes], bool]) -> None:
        self.path, self._game, self._has_our_mark = path, game, has_our_mark
        check_replaceable([path], game, self._is_ours)

    def write(self, content: Content) -> None:
        check_replaceable([self.path], self._game, self._is_ours)
        tidy(self.path.parent)
        write_atomically(self.path, content)

    def _is_ours(self, path: Path) -> bool:
        if content := path.read_bytes():
            return self._has_our_mark(content)
        # Scripts reserve a name by making an empty file, but a game may have an empty module.
        return not (self._game and {self._game.art, self._game.export} & set(path.resolve().parents))


@contextmanager
def sole_use(folder: Path) -> Iterator[None]:
    """Wait until no other run is writing to a folder. The system frees the lock however the process ends."""
    from filelock import FileLock

    with ExitStack() as stack:
        with reported_as(folder):
            folder.mkdir(parents=True, exist_ok=True)
            stack.enter_context(FileLock(folder / LOCK_NAME))
        tidy(folder)
        try:
            yield
        except OSError as error:
            # A write that fills the disk names no file.
            error.filename = error.filename or str(folder)
            raise
