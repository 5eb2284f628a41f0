"""Writing without losing anything, and reading without leaving a game's folder."""

import os
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from deckbuilder.errors import Position, Problem, ProblemError


def write_atomically(path: Path, content: bytes) -> None:
    """Replace `path` in one step, so that a reader sees the old file or the new one and never half."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".{os.urandom(6).hex()}.partial")
    try:
        temporary.write_bytes(content)
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)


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
                (part,) = (other.name for other in found.iterdir() if _folded(other.name) == _folded(part))
            except (OSError, ValueError):
                return path
        found /= part
    return found


def _folded(name: str) -> str:
    return unicodedata.normalize("NFD", name).casefold()
