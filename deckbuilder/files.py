"""Writing without losing anything, and reading without leaving a game's folder."""

import os
import re
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from time import sleep
from typing import IO

from deckbuilder.errors import FileHeldError, Position, Problem, ProblemError

_UNFINISHED = re.compile(r"\.[0-9a-f]{12}\.partial")
# In seconds. On Windows, a virus scanner or OneDrive holds each new file for a moment.
_PAUSES = (0.01, 0.04, 0.15, 0.3, 0.5, 1, 1)
_MOST_REWRITES = 20

Content = bytes | Callable[[IO[bytes]], None]
"""A file's bytes or, for a large one, a function that writes them. It may be called again."""


def write_atomically(path: Path, content: Content) -> None:
    """Replace `path` in one step, so that a reader sees the old file or the new one and never half."""
    temporary = path.with_name(f".{os.urandom(6).hex()}.partial")
    with reported_as(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            for rewrites_left in reversed(range(_MOST_REWRITES)):
                if callable(content):
                    with temporary.open("wb") as file:
                        content(file)
                else:
                    temporary.write_bytes(content)
                try:
                    return _when_free(lambda: temporary.replace(path), path)
                except FileNotFoundError:
                    # Another run's `tidy` has taken it.
                    if not rewrites_left:
                        raise
        finally:
            with suppress(OSError):
                temporary.unlink()


def delete(path: Path) -> None:
    _when_free(lambda: path.unlink(missing_ok=True), path)


def _when_free(change: Callable[[], object], path: Path) -> None:
    for pause in _PAUSES:
        with suppress(PermissionError):
            change()
            return
        sleep(pause)
    try:
        change()
    except PermissionError as error:
        raise FileHeldError(error.errno, error.strerror, str(path)) from error


@contextmanager
def reported_as(path: Path) -> Iterator[None]:
    """Make any failure name `path`, which the user knows, in place of a temporary file or nothing."""
    try:
        yield
    except OSError as error:
        raise type(error)(error.errno, error.strerror or str(error), str(path.absolute())) from error


def tidy(*folders: Path) -> None:
    """Delete the temporary files that killed runs have left. A run that is still writing loses nothing by it."""
    for folder in folders:
        for path in folder.glob(".*.partial"):
            if _UNFINISHED.fullmatch(path.name):
                with suppress(OSError):
                    path.unlink()


def holds(path: Path, content: bytes) -> bool:
    return path.is_file() and path.stat().st_size == len(content) and path.read_bytes() == content


def with_home(typed: str) -> str:
    """A path with its leading `~` or `~user` spelt out. `~$cards.xlsx` and `~old` are ordinary names."""
    first = re.split(r"[/\\]", typed)[0]
    is_home = first == "~" or (first.startswith("~") and os.path.isdir(os.path.expanduser(first)))  # noqa: PTH111, PTH112
    return os.path.expanduser(typed) if is_home else typed  # noqa: PTH111


def path_inside(folder: Path, name: str, position: Position | None = None, *, start: Path | None = None) -> Path:
    """Resolve a name from a game's file against `start`, refusing whatever leads out of `folder`, links included.

    A name that differs from one file's only in letter case, or in how its accents are stored, finds that file: the
    same game must build on every system.
    """
    relative = name.replace("\\", "/")
    # Refused unresolved: on Windows, merely resolving //host/share contacts that host.
    if not (relative.startswith("/") or relative[1:2] == ":" or "\0" in relative):
        root, wanted = os.path.realpath(folder), f"{start or folder}{os.sep}{relative}"
        # Nearly every name leads to a file, which needs none of the slower care below.
        with suppress(OSError):
            if (existing := os.path.realpath(wanted, strict=True)).startswith(root + os.sep):
                return Path(existing)
        path = Path(os.path.realpath(wanted))
        if path.is_relative_to(root) and not os.path.lexists(path):
            path = Path(os.path.realpath(_as_on_disk(Path(root), path)))
        # `realpath` gives up at a link that loops, and leaves any later link unresolved.
        if path.is_relative_to(root) and not any(map(os.path.islink, _steps(Path(root), path))):
            return path
    suggestion = "Copy the file into the folder and give its relative path."
    raise ProblemError(Problem(f"'{name}' is outside the game's folder.", position, suggestion=suggestion))


def default_output(*names: str) -> Path:
    """`build/<names>`. It may have come with a stranger's folder, where a link could send our files anywhere."""
    out = Path("build", *names)
    suspects = [step for step in (out, *out.parents) if step.is_symlink()]
    folders = [] if suspects or not out.is_dir() else [str(out)]
    while folders:
        with os.scandir(folders.pop()) as entries:
            for entry in entries:
                if entry.is_dir(follow_symlinks=False):
                    folders.append(entry.path)
                elif not entry.is_file(follow_symlinks=False):
                    suspects.append(Path(entry.path))
    if suspects:
        message = "This is a link or a device, where the output would go."
        raise ProblemError(
            Problem(message, Position(suspects[0]), suggestion="Delete it, or choose a place with --out.")
        )
    return out


def _steps(root: Path, path: Path) -> Iterator[Path]:
    for part in path.relative_to(root).parts:
        root /= part
        yield root
        if not os.path.lexists(root):
            return


def _as_on_disk(root: Path, path: Path) -> Path:
    """The one file that `path` could mean, or else `path`."""
    found = root
    for part in path.relative_to(root).parts:
        if not os.path.lexists(found / part):
            try:
                (part,) = (other.name for other in found.iterdir() if folded(other.name) == folded(part))
            except (OSError, ValueError):
                return path
        found /= part
    return found


def visible(folder: Path, pattern: str) -> list[Path]:
    """The matching files in order, less hidden ones such as a Mac's `._name`, and Office's `~$name`."""
    return sorted((path for path in folder.glob(pattern) if not path.name.startswith((".", "~$"))), key=str)


def folded(name: str) -> str:
    """The same for any two names that some system takes for one."""
    return unicodedata.normalize("NFD", name).casefold()
