"""Writing without losing anything, and reading without leaving a game's folder."""

import os
import secrets
from pathlib import Path

from deckbuilder.errors import Position, Problem, ProblemError


def write_atomically(path: Path, content: bytes) -> None:
    """Replace `path` in one step, so that a reader sees the old file or the new one and never half."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".{secrets.token_hex(6)}.partial")
    try:
        temporary.write_bytes(content)
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)


def path_inside(folder: Path, name: str, position: Position | None = None, *, start: Path | None = None) -> Path:
    """Resolve a name from a game's file against `start`, refusing whatever leads out of `folder`, links included."""
    relative = name.replace("\\", "/")
    # Refused unresolved: on Windows, merely resolving //host/share contacts that host.
    if not (relative.startswith("/") or relative[1:2] == ":" or "\0" in relative):
        path = Path(os.path.realpath((start or folder) / relative))
        if path.is_relative_to(os.path.realpath(folder)):
            return path
    suggestion = "Copy the file into the folder and give its relative path."
    raise ProblemError(Problem(f"'{name}' is outside the game's folder.", position, suggestion=suggestion))
