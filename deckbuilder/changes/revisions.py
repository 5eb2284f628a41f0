"""A game as it was at a git revision, copied to a temporary folder."""

import posixpath
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from deckbuilder.changes.repository import Entry, NoRepositoryError, Repository
from deckbuilder.errors import Problem, ProblemError
from deckbuilder.files import path_inside
from deckbuilder.render.assets import MAX_FILE_BYTES
from deckbuilder.resources import GameFolder

MAX_FILES = 50_000
MAX_BYTES = 2 * 1024**3

_MOST_LINKS = 100
# What would lead out of the folder, or is a device or no name at all on Windows.
_UNSAFE_PART = re.compile(r'(?is)|\.git|[. ]+|.*[\\:*?"<>|\x00-\x1f].*|(con|prn|aux|nul|com\d|lpt\d) *(\..*)?')
_LFS_POINTER = re.compile(rb"version https://git-lfs\S+\s+oid sha256:([0-9a-f]{64})\s")


@contextmanager
def game_at(game: GameFolder, revision: str) -> Iterator[GameFolder]:
    """The copy lasts as long as the block. A problem in it is told as being in `revision:file`."""
    unknown = f"There is no folder, file or bundled game '{revision}'"
    try:
        repository = Repository(game.root)
    except NoRepositoryError as error:
        (cause,) = error.problems
        raise ProblemError(replace(cause, message=f"{unknown}, and {cause.message}.")) from None
    if not (commit := repository.commit(revision)):
        advice = "Name a tag, a branch or a commit; HEAD is the last commit, and 'git log' lists them."
        raise ProblemError(Problem(f"{unknown}, and git knows no such revision.", suggestion=advice))
    files = _without_links(repository, repository.files(commit))
    if game.catalogue.name not in files:
        message = f"The revision '{revision}' has no {game.catalogue.name} in the folder '{game.root.name}'."
        raise ProblemError(Problem(message, suggestion="Name a revision from after the game was committed there."))
    if len(files) > MAX_FILES or sum(entry.size for entry in files.values()) > MAX_BYTES:
        message = f"At '{revision}' the game's folder has over {MAX_FILES:,} files or {MAX_BYTES // 1024**3} GiB."
        raise ProblemError(Problem(message, suggestion="Keep the game in a folder of its own."))
    with TemporaryDirectory(prefix="deckbuilder-", ignore_cleanup_errors=True) as temporary:
        # A game that has no name takes its folder's.
        root = Path(temporary).resolve() / game.root.name
        for name, content in zip(files, repository.contents(list(files.values())), strict=True):
            # A name that this system cannot hold is reported as missing, if the game reads it.
            with suppress(FileExistsError, NotADirectoryError, IsADirectoryError):
                (root / name).parent.mkdir(parents=True, exist_ok=True)
                (root / name).write_bytes(_behind_pointer(content, repository.store, game, name))
        try:
            yield GameFolder(root / game.catalogue.name)
        except ProblemError as error:
            raise ProblemError(*(_in_revision(problem, root, revision) for problem in error.problems)) from None


def _without_links(repository: Repository, entries: dict[str, Entry]) -> dict[str, Entry]:
    """A link within the folder becomes a copy, and any other is left out. So is a file too large for a game."""
    entries = {
        name: entry
        for name, entry in entries.items()
        if entry.size <= MAX_FILE_BYTES and not any(map(_UNSAFE_PART.fullmatch, name.split("/")))
    }
    files = {name: entry for name, entry in entries.items() if not entry.is_link}
    links = [name for name, entry in entries.items() if entry.is_link][:_MOST_LINKS]
    copies: dict[str, Entry] = {}
    for link, written in zip(links, repository.contents([entries[name] for name in links]), strict=True):
        target = posixpath.normpath(posixpath.join(posixpath.dirname(link), written.decode(errors="replace")))
        copies |= {link + name[len(target) :]: files[name] for name in files if f"{name}/".startswith(f"{target}/")}
    return copies | files


def _behind_pointer(content: bytes, store: Path, game: GameFolder, name: str) -> bytes:
    """Git LFS commits a file's hash, and keeps the file itself beside the repository."""
    if pointer := _LFS_POINTER.match(content):
        wanted = pointer[1].decode()
        for folder, path in ((store, f"lfs/objects/{wanted[:2]}/{wanted[2:4]}/{wanted}"), (game.root, name)):
            with suppress(ProblemError):
                file = path_inside(folder, path)
                fits = file.is_file() and file.stat().st_size <= MAX_FILE_BYTES
                if fits and sha256(found := file.read_bytes()).hexdigest() == wanted:
                    return found
    return content


def _in_revision(problem: Problem, root: Path, revision: str) -> Problem:
    if not (problem.position and problem.position.file.is_relative_to(root)):
        return problem
    file = Path(f"{revision}:{problem.position.file.relative_to(root).as_posix()}")
    return replace(problem, position=replace(problem.position, file=file))
