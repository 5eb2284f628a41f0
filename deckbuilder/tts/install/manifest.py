"""A record of the files that we wrote in a folder, so that nobody else's is ever replaced or deleted."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path

from deckbuilder.errors import Position, Problem, ProblemError
from deckbuilder.files import holds, reported_as, write_atomically
from deckbuilder.outputs import LOCK_NAME, sole_use

__all__ = ["LOCK_NAME", "MANIFEST_NAME", "Manifest", "digest", "holds", "locked", "write_if_changed"]

MANIFEST_NAME = ".deckbuilder-manifest"


def digest(content: bytes) -> str:
    return sha256(content).hexdigest()


def write_if_changed(path: Path, content: bytes) -> None:
    if not holds(path, content):
        write_atomically(path, content)


class Manifest:
    """Each name that we wrote, with its content's hash: more than one while a file is being replaced."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / MANIFEST_NAME
        self.files: dict[str, list[str]] = {}
        self.interrupted = False
        self._announced: dict[str, str] = {}
        try:
            stored = json.loads(self.path.read_bytes())
            if stored["format"] != 1:
                message = "Another version of deckbuilder wrote to this folder."
                raise ProblemError(Problem(message, Position(self.path), suggestion="Upgrade, or use another folder."))
            self.files = {name: list(map(str, hashes)) for name, hashes in stored["files"].items()}
            self.interrupted = not stored["finished"]
        except (FileNotFoundError, ValueError, LookupError, TypeError, AttributeError):
            pass  # With no sound record, nothing here counts as ours.

    def is_as_written(self, name: str, path: Path) -> bool:
        return name in self.files and path.is_file() and digest(path.read_bytes()) in self.files[name]

    def announce(self, digests: Mapping[str, str]) -> None:
        """Claim files before writing them, so that they are still known to be ours if the process is killed."""
        self._announced = dict(digests)
        for name, coming in digests.items():
            self.files[name] = sorted({*self.files.get(name, ()), coming})
        self._store(finished=False)

    def finish(self, *, forget_others: bool) -> None:
        """Record that the announced files now have exactly that content."""
        written = {name: [announced] for name, announced in self._announced.items()}
        self.files = written if forget_others else self.files | written
        self._store(finished=True)

    def _store(self, *, finished: bool) -> None:
        stored = {"format": 1, "finished": finished, "files": self.files}
        with reported_as(self.path.parent):
            write_atomically(self.path, json.dumps(stored, indent=1, sort_keys=True).encode())


@contextmanager
def locked(folder: Path) -> Iterator[Manifest]:
    """Wait for sole use of a folder, and give its manifest."""
    with sole_use(folder):
        yield Manifest(folder)
