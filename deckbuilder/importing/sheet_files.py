"""Finds the file that a save's link stands for, in the game's cache or in the folder that the user named.

A link is only ever compared with the names of the files listed there. Its own path is never opened or asked about.
"""

import os
import re
from collections.abc import Iterable, Sequence
from itertools import takewhile
from operator import eq
from pathlib import Path
from urllib.parse import unquote

from deckbuilder.errors import Position, Problem, ProblemError
from deckbuilder.files import folded
from deckbuilder.picture_files import READABLE_SUFFIXES

MAX_FILES = 200_000

# Marks such as {verifycache} or {en} may come before a link, or before each of several.
_MARK = re.compile(r"\{[A-Za-z-]+\}")
# Steam Cloud has moved, and a picture may be cached under either address.
_OLD_CLOUD, _NEW_CLOUD = "httpcloud3steamusercontentcom", "httpssteamusercontentaakamaihdnet"


def address(link: str) -> str:
    return next(filter(None, map(str.strip, _MARK.split(link))), "")


def is_web(link: str) -> bool:
    return not re.match(r"file:|[A-Za-z]:[/\\]|[/\\]", address(link), re.IGNORECASE)


def cache_name(link: str) -> str:
    """What the game calls its copy, before the extension."""
    return re.sub(r"[^A-Za-z0-9]", "", link)


def _cache_key(name: str) -> str:
    return name.lower().replace(_OLD_CLOUD, _NEW_CLOUD)


def _steps(link: str) -> list[str]:
    """The names in a link's path, the last first."""
    path = re.split(r"[?#]", address(link))[0] if is_web(link) else address(link)
    return _folded(filter(None, re.split(r"[/\\]", path)))


def _folded(steps: Iterable[str]) -> list[str]:
    return [folded(unquote(step)) for step in steps][::-1]


def _likeness(link: str, file: Path) -> int:
    return len(list(takewhile(bool, map(eq, _steps(link), _folded(file.parts)))))


def _pictures(folder: Path) -> list[Path]:
    root, found, seen = Path(os.path.realpath(folder)), [], 0
    for parent, folders, names in os.walk(root):
        if (seen := seen + len(names) + len(folders)) > MAX_FILES:
            message = f"This folder holds more than {MAX_FILES:,} files."
            raise ProblemError(Problem(message, Position(folder), suggestion="Name one that has just the sheets."))
        found += [Path(parent, name) for name in names if name.lower().endswith(READABLE_SUFFIXES)]
    return sorted(found)


def find_sheets(links: Sequence[str], named: Path | None, caches: Sequence[Path]) -> dict[str, Path]:
    """The file of each link that has one. The named folder comes before the caches."""
    roots = [Path(os.path.realpath(folder)) for folder in (named, *caches) if folder]
    listed = _pictures(named) if named else []
    cached: dict[str, Path] = {}
    for file in (*listed, *(file for cache in caches for file in _pictures(cache))):
        cached.setdefault(_cache_key(file.stem), file)
    files: dict[str, list[Path]] = {}
    for file in listed:
        files.setdefault(_folded(file.parts)[0], []).append(file)
    namesakes: dict[str, list[str]] = {}
    for link in filter(_steps, links):
        namesakes.setdefault(_steps(link)[0], []).append(link)

    found = {}
    for name, rivals in namesakes.items():
        own_names = _matched(rivals, files.get(name, []))
        for link in rivals:
            keys = (_cache_key(cache_name(form)) for form in (link, address(link)))
            match = own_names.get(address(link)) or next((cached[key] for key in keys if key in cached), None)
            if match and match.is_file() and any(map(Path(os.path.realpath(match)).is_relative_to, roots)):
                found[link] = match
    return found


def _matched(links: list[str], files: list[Path]) -> dict[str, Path]:
    """Links and files of one name, paired by their folders. A tie pairs nothing, or cards could get wrong faces."""
    scores = {(link, file): _likeness(link, file) for file in files for link in set(map(address, links))}
    best: dict[str | Path, list[int]] = {}
    for pair, score in scores.items():
        for side in pair:
            best[side] = sorted([*best.get(side, [0]), score])[-2:]
    return {link: file for (link, file), score in scores.items() if score > max(best[link][0], best[file][0])}
