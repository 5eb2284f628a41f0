"""Reads a git repository, which may be a stranger's.

Only commands that read objects are run: those never start a filter, a hook or an editor, and never touch the index.
"""

import os
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, NamedTuple

from deckbuilder.errors import Position, Problem, ProblemError
from deckbuilder.git import find_git

_MOST_SECONDS = 60
_OPTIONS = ("--no-pager", "--no-replace-objects", "-c", "core.fsmonitor=", "-c", f"core.hooksPath={os.devnull}")
# A partial clone would fetch what it lacks, by a program and from a host that its own settings name.
_ENVIRONMENT = {"GIT_NO_LAZY_FETCH": "1", "GIT_ALLOW_PROTOCOL": "none", "GIT_OPTIONAL_LOCKS": "0", "LC_ALL": "C"}
_USERS_OWN = ("GIT_CONFIG", "GIT_CEILING", "GIT_EXEC_PATH")
_COPY_INSTEAD = "Keep a copy of the game's folder, and name that instead."


class NoRepositoryError(ProblemError):
    """There is no git, or the folder is in no repository."""


class Entry(NamedTuple):
    """A file of a revision. `blob` names its content."""

    blob: str
    size: int
    is_link: bool


class Revision(NamedTuple):
    """`time` is in seconds since 1970."""

    name: str
    time: int
    subject: str


class Repository:
    """The repository that holds `folder`. `store` is its `.git` folder."""

    def __init__(self, folder: Path) -> None:
        if not (program := find_git()):
            advice = f"Install it for revisions. {_COPY_INSTEAD}"
            raise NoRepositoryError(Problem("git is not installed", suggestion=advice))
        self._git, self._folder = program, folder
        asked = ("--show-toplevel", "--absolute-git-dir", "--git-common-dir", "--show-prefix")
        top, own, common, self._prefix, *_ = os.fsdecode(self._output("rev-parse", *asked)).split("\n")
        self.store = (folder / common).resolve()
        if Path(top, self._prefix).resolve() != folder.resolve() or not _is_its_own(Path(top), Path(own), self.store):
            message = "This folder's git repository takes its history from somewhere else, so it is not read."
            raise ProblemError(Problem(message, Position(folder), suggestion=_COPY_INSTEAD))

    def commit(self, revision: str) -> str | None:
        return self._find(found, "commit") if (found := self._find(revision)) else None

    def recent_commits(self, most: int) -> list[Revision]:
        """Those that changed the folder, newest first."""
        if not (head := self.commit("HEAD")):
            return []
        form = ("--encoding=UTF-8", "--abbrev=8", "--format=%h%x00%ct%x00%s")
        return self._revisions("rev-list", f"--max-count={most}", *form, head, "--", ".")

    def recent_tags(self, most: int) -> list[Revision]:
        form = "--format=%(refname:short)%00%(creatordate:unix)%00%(subject)"
        return self._revisions("for-each-ref", f"--count={most}", "--sort=-creatordate", form, "refs/tags")

    def _revisions(self, *arguments: str) -> list[Revision]:
        rows = (line.split("\0") for line in self._output(*arguments).decode(errors="replace").split("\n"))
        return [Revision(row[0], int(row[1]), row[2]) for row in rows if len(row) == 3 and row[1].isdecimal()]

    def files(self, commit: str) -> dict[str, Entry]:
        """Those under the folder, by their paths from it."""
        if not (found := self._find(f"{commit}:{self._prefix}")) or not (tree := self._find(found, "tree")):
            return {}
        files = {}
        for line in filter(None, self._output("ls-tree", "-r", "-z", "--long", "--full-tree", tree).split(b"\0")):
            facts, _, name = line.partition(b"\t")
            mode, kind, blob, size = facts.decode().split()
            if kind == "blob":
                if not size.isdecimal():
                    raise self._failure("some of that revision's files are not on this computer")
                files[name.decode(errors="replace")] = Entry(blob, int(size), mode == "120000")
        return files

    def contents(self, entries: Sequence[Entry]) -> Iterator[bytes]:
        """As they are stored, with no change of line endings."""
        with self._run("cat-file", "--batch", typed="".join(f"{entry.blob}\n" for entry in entries)) as output:
            for entry in entries:
                output.readline()
                yield output.read(entry.size)
                output.readline()

    def _find(self, name: str, kind: str = "") -> str | None:
        """The name is typed in and never passed as an argument, so it cannot be taken for an option."""
        if "\n" in name or "\0" in name:
            return None
        answer = self._output("cat-file", "--batch-check", typed=f"{name}^{{{kind}}}\n" if kind else f"{name}\n")
        words = answer.decode(errors="replace").split()
        return words[0] if len(words) == 3 and words[2].isdecimal() else None

    def _output(self, *arguments: str, typed: str = "") -> bytes:
        with self._run(*arguments, typed=typed) as output:
            return output.read()

    @contextmanager
    def _run(self, *arguments: str, typed: str = "") -> Iterator[IO[bytes]]:
        kept = {key: value for key, value in os.environ.items() if key[:4] != "GIT_" or key.startswith(_USERS_OWN)}
        with TemporaryFile() as output:
            try:
                done = subprocess.run(
                    [self._git, *_OPTIONS, "-C", self._folder, *arguments],
                    input=typed.encode(errors="replace"),
                    stdout=output,
                    stderr=subprocess.PIPE,
                    env=kept | _ENVIRONMENT,
                    timeout=_MOST_SECONDS,
                    check=False,
                )
            except subprocess.TimeoutExpired:
                raise self._failure(f"it gave no answer in {_MOST_SECONDS} seconds") from None
            if b"not a git repository" in done.stderr:
                raise NoRepositoryError(Problem("the game is in no git repository", suggestion=_COPY_INSTEAD))
            if done.returncode:
                raise self._failure(" ".join(done.stderr.decode(errors="replace").replace("fatal: ", "").split()))
            output.seek(0)
            yield output

    def _failure(self, cause: str) -> ProblemError:
        return ProblemError(Problem(f"Git could not read the history: {cause.rstrip('.')}.", Position(self._folder)))


def _is_its_own(top: Path, own: Path, store: Path) -> bool:
    """A worktree's store points back at it, and a submodule's is in a repository above it."""
    mark = top.resolve() / ".git"
    if (back := own / "gitdir").is_file() and own.resolve().parent == store / "worktrees":
        belongs = (own / os.fsdecode(back.read_bytes()).strip()).resolve() == mark
    else:
        belongs = store == mark or any(store.is_relative_to(above / ".git" / "modules") for above in top.parents)
    objects = store / "objects"
    return belongs and not objects.is_symlink() and not os.path.lexists(objects / "info" / "alternates")
