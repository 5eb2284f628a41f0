"""Finding where Tabletop Simulator keeps its saves on this computer."""

import os
import re
import sys
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from deckbuilder.errors import Problem, ProblemError

_GAME = "Tabletop Simulator"
_APP_ID = "286160"
_FLATPAK = ".var/app/com.valvesoftware.Steam"
_SNAP = "snap/steam/common"
_LIBRARY_PATH = re.compile(r'"(?:path|\d+)"\s+"(/(?:[^"\\]|\\.)*)"')


@dataclass(frozen=True)
class Computer:
    """All that the search knows of the machine. `documents` is what Windows calls the Documents folder."""

    platform: str
    home: Path
    environment: Mapping[str, str] = field(default_factory=dict)
    documents: Path | None = None

    @classmethod
    def this_one(cls) -> "Computer":
        from platformdirs import user_documents_path

        return cls(sys.platform, Path.home(), os.environ, user_documents_path() if sys.platform == "win32" else None)


def find_saves_folders(computer: Computer) -> list[Path]:
    """Every Saves folder of a copy of the game that has been run, the likeliest first."""
    candidates = list(dict.fromkeys(_data_folders(computer)))
    by_real_path: dict[Path, Path] = {}
    for folder in filter(os.path.isdir, candidates):
        by_real_path.setdefault(folder.resolve(), folder)
    found = list(by_real_path.values())
    if not found:
        suggestion = f"Start the game once, or give its Saves folder with --saves-dir. It is often in {candidates[0]}."
        raise ProblemError(Problem(f"{_GAME}'s folder was not found.", suggestion=suggestion))
    # Windows says which Documents folder is in use. On Linux, a switch to or from Proton leaves the old one behind.
    if computer.platform != "win32":
        found.sort(key=_last_used, reverse=True)
    return [folder / "Saves" for folder in found]


def _last_used(folder: Path) -> float:
    """When the game last wrote here. Its autosaves count; a mod that we installed does not."""
    saves = folder / "Saves"
    written = [*saves.glob("TS_*.json"), *saves.glob("SaveFileInfos.json")]
    return max((path.stat().st_mtime for path in written if path.exists()), default=0)


def _data_folders(computer: Computer) -> Iterator[Path]:
    home, environment = computer.home, computer.environment
    if computer.platform == "win32":
        drives = [environment.get(name) for name in ("OneDrive", "OneDriveConsumer", "OneDriveCommercial")]
        parents = [*(Path(drive) for drive in drives if drive), home / "OneDrive", home]
        for documents in (computer.documents, *(parent / "Documents" for parent in parents)):
            if documents:
                yield documents / "My Games" / _GAME
    elif computer.platform == "darwin":
        yield home / "Library" / _GAME
    else:
        shares = [home / ".local/share", home / _FLATPAK / ".local/share", home / _FLATPAK / "data"]
        shares.append(home / _SNAP / ".local/share")
        if custom := environment.get("XDG_DATA_HOME"):
            shares.append(Path(custom))
        yield from (share / _GAME for share in shares)
        steams = [*(share / "Steam" for share in shares), home / ".steam/steam", home / ".steam/root"]
        for library in (library for steam in steams for library in _libraries(steam)):
            user = library / "steamapps/compatdata" / _APP_ID / "pfx/drive_c/users/steamuser"
            yield from (user / documents / "My Games" / _GAME for documents in ("Documents", "My Documents"))


def _libraries(steam: Path) -> Iterator[Path]:
    yield steam
    for folder in ("steamapps", "config"):
        try:
            listing = (steam / folder / "libraryfolders.vdf").read_text(encoding="utf-8", errors="replace")
        except OSError:
            continue
        yield from (Path(re.sub(r"\\(.)", r"\1", path)) for path in _LIBRARY_PATH.findall(listing))
