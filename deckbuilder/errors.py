"""Problems that a user can mend, each with the place to mend it."""

import errno
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

_CONTROLS = {code: f"\\x{code:02x}" for code in (*range(32), *range(127, 160)) if chr(code) not in "\t\n"}
_DISK_FULL = ("The disk is full.", "Free some space, then run the command again.")
_NOT_ALLOWED = (
    "Permission was denied: the folder is read-only or protected, or another program has the file open.",
    "Close that program, or use a folder of your own.",
)
_UNDER_A_FILE = ("A file stands where a folder of this path should be.", "Choose another place.")
_HELD = (
    "Another program has this file open, or it is read-only.",
    "Close it in your viewer, or let OneDrive finish with it, then run the command again.",
)
_CAUSES = {
    errno.ENOSPC: _DISK_FULL,
    errno.EDQUOT: _DISK_FULL,
    errno.EROFS: ("The disk is read-only.", "Write to a folder on another disk."),
    errno.EACCES: _NOT_ALLOWED,
    errno.EPERM: _NOT_ALLOWED,
    errno.ENOTDIR: _UNDER_A_FILE,
    errno.EEXIST: _UNDER_A_FILE,
}


@dataclass(frozen=True)
class Position:
    """A place in a file. Lines and columns count from 1; 0 means unknown."""

    file: Path
    line: int = 0
    column: int = 0

    def __str__(self) -> str:
        return ":".join([shown_path(self.file), *(str(number) for number in (self.line, self.column) if number)])

    def as_json(self) -> dict[str, object]:
        return {"file": shown_path(self.file), "line": self.line or None, "column": self.column or None}


@dataclass(frozen=True)
class Problem:
    """One thing wrong: its cause, where it is, the card it concerns and what to try."""

    message: str
    position: Position | None = None
    card: str | None = None
    suggestion: str | None = None
    severity: Literal["error", "warning"] = "error"
    # A template asked for a card that is not there, perhaps only because that card has an error of its own.
    unknown_card: bool = False

    def __str__(self) -> str:
        where = f"{self.position}: " if self.position else ""
        card = f"card '{self.card}': " if self.card else ""
        return printable(f"{where}{self.severity}: {card}{self.message} {self.suggestion or ''}".rstrip())

    def as_json(self) -> dict[str, object]:
        return {
            "severity": self.severity,
            **(self.position.as_json() if self.position else dict.fromkeys(("file", "line", "column"))),
            "card": self.card,
            "message": self.message,
            "suggestion": self.suggestion,
        }


class ProblemError(Exception):
    """Stops a command. The command line prints the problems and exits with 1."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class FileHeldError(PermissionError):
    """A file could not be replaced or deleted, even after a wait."""

    def __init__(self, code: int | None, cause: str | None, filename: str) -> None:
        super().__init__(code, cause, filename)


def system_problem(error: OSError) -> Problem:
    """What the system refused, with the file and what to do."""
    name = error.filename2 or error.filename
    known = _HELD if isinstance(error, FileHeldError) else _CAUSES.get(error.errno or 0)
    message, suggestion = known or (f"{error.strerror or error}.", None)
    return Problem(message, Position(Path(name)) if isinstance(name, str) else None, suggestion=suggestion)


def has_errors(problems: Iterable[Problem]) -> bool:
    return any(problem.severity == "error" for problem in problems)


def printable(text: str) -> str:
    """A user's text for the terminal, which would obey its control characters."""
    return text.translate(_CONTROLS)


def shown_path(path: Path) -> str:
    """The path as a user would type it: relative when it is under the working folder."""
    try:
        return str(path.relative_to(Path.cwd()))
    except (ValueError, OSError):
        return str(path)


def suggest(word: str, choices: Iterable[str]) -> str:
    """A sentence that names the nearest choice, or else lists them."""
    from difflib import get_close_matches

    by_folded = {choice.casefold(): choice for choice in choices}
    if nearest := get_close_matches(word.casefold(), by_folded, n=1):
        return f"Did you mean '{by_folded[nearest[0]]}'?"
    names = list(by_folded.values())
    if not names:
        return "None is declared."
    return f"Use one of: {', '.join(names[:12])}{', ...' if len(names) > 12 else '.'}"
