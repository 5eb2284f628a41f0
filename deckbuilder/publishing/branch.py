"""Adding files to a remote's branch.

The commit is made in a scratch repository. So the user's own is never touched, and no setting or hook of a repository
that came with a game can run.
"""

import time
from collections.abc import Callable, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile

from deckbuilder.errors import Problem, ProblemError
from deckbuilder.publishing.remote import Remote
from deckbuilder.publishing.running import GitError, git

MARK = ".deckbuilder-published"

_MARK_CONTENT = b'{"format": 1}\n'
_NEW = "refs/heads/new"
_UNCHANGED = "Nothing was published, and the installed mod is as it was."

Files = Mapping[str, Callable[[], bytes]]


def add_files(remote: Remote, files: Files, message: str) -> list[str]:
    """Push those of `files` that the branch lacks, and return their names. It never forces, replaces or deletes."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        store = Path(scratch)
        try:
            git(store, "init", "--quiet", "--template=")
            git(store, "remote", "add", "--", "host", remote.address)
            tip = _fetch(store, remote)
            before = _listing(store, tip) if tip else {}
            if tip and MARK not in before:
                raise _refusal(f"Deckbuilder did not start {remote}, so it is left alone.")
            _commit(store, tip, files if tip else {**files, MARK: lambda: _MARK_CONTENT}, message)
            after = _listing(store, _NEW)
            if changed := [name for name in before if after.get(name) != before[name]]:
                raise _refusal(f"Another file called {changed[0]} is on {remote}, and is never replaced.")
            if added := [name for name in files if name not in before]:
                # A thin pack would be packed against old pictures, which would have to be downloaded first.
                git(store, "push", "--quiet", "--no-thin", "host", f"{_NEW}:refs/heads/{remote.branch}")
        except GitError as error:
            failure = Problem(f"Git could not add to {remote}. It said: {error}", suggestion=f"\n{_UNCHANGED}")
            raise ProblemError(failure) from error
    return added


def _refusal(message: str) -> ProblemError:
    return ProblemError(Problem(message, suggestion=f"Choose a new name with --branch. {_UNCHANGED}"))


def _fetch(store: Path, remote: Remote) -> str | None:
    """The branch's last commit, if it has one. Where the host allows, the files' names come without their content."""
    branch = f"refs/heads/{remote.branch}"
    if branch not in git(store, "ls-remote", "host", branch).split():
        return None
    git(store, "fetch", "--quiet", "--no-tags", "--depth=1", "--filter=blob:none", "host", branch)
    return git(store, "rev-parse", "FETCH_HEAD")


def _listing(store: Path, commit: str) -> dict[str, str]:
    lines = filter(None, git(store, "ls-tree", "-r", "-z", commit).split("\0"))
    return {name: facts for facts, _, name in (line.partition("\t") for line in lines)}


def _commit(store: Path, parent: str | None, files: Files, message: str) -> None:
    """By fast-import, which stores bytes as they are and needs no name or email address of the user's."""

    def data(content: bytes) -> bytes:
        return b"data %d\n%b\n" % (len(content), content)

    with TemporaryFile() as stream:
        stream.write(f"commit {_NEW}\ncommitter deckbuilder <deckbuilder@invalid> {time.time():.0f} +0000\n".encode())
        stream.write(data(message.encode(errors="replace")) + (f"from {parent}\n".encode() if parent else b""))
        for name, content in files.items():
            stream.write(f"M 100644 inline {name}\n".encode() + data(content()))
        stream.seek(0)
        git(store, "fast-import", "--quiet", typed=stream)
