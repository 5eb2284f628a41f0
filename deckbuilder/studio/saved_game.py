"""A game in progress, kept for a later studio. It holds every hand, so no page is ever sent any of it.

The file is a zip: `deckbuilder-game.json`, then `images/NAME`. Like a save of the real game, it holds the mod that it
was played with, so that it can be taken up whatever has become of the game's files.
"""

import os
import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any
from zipfile import BadZipFile, ZipFile

import orjson
from pydantic import TypeAdapter

from deckbuilder.cache import digest
from deckbuilder.errors import Position, Problem, ProblemError, system_problem
from deckbuilder.outputs import OutputFile
from deckbuilder.resources import GameFolder
from deckbuilder.studio.built_table import BuiltTable

FORMAT = 1
_RECORD = "deckbuilder-game.json"
_IMAGES = "images/"
# Where a zip names its first member. A file that has been cut short is still known by it.
_MARK_AT = 30
_LARGEST_BYTES = 2**30


@dataclass(frozen=True)
class SavedPlayer:
    name: str
    colour: str
    host: bool
    steam_id: str


@dataclass(frozen=True)
class SavedGame:
    table: BuiltTable
    checkpoint: dict[str, Any]
    players: list[SavedPlayer]


def data_folder() -> Path:
    if chosen := os.environ.get("DECKBUILDER_DATA_DIR"):
        return Path(chosen)
    from platformdirs import user_data_path

    return user_data_path("tts-deckbuilder", appauthor=False)


class SaveFile:
    """The one saved game of a game's folder."""

    def __init__(self, game: GameFolder) -> None:
        self._game = game
        catalogue = game.catalogue.resolve()
        name = f"{catalogue.parent.name[:40]}-{digest(os.path.normcase(catalogue))[:12]}.zip"
        self.path = data_folder() / "saved-games" / name

    def written_at(self) -> float | None:
        try:
            return self.path.stat().st_mtime
        except OSError:
            return None

    def write(self, saved: SavedGame, pictures: Mapping[str, bytes]) -> None:
        def content(file: IO[bytes]) -> None:
            with ZipFile(file, "w") as archive:
                record = {"format": FORMAT, "game": saved}
                archive.writestr(_RECORD, orjson.dumps(record, option=orjson.OPT_NON_STR_KEYS))
                for name, picture in pictures.items():
                    archive.writestr(_IMAGES + name, picture)

        try:
            OutputFile(self.path, self._game, lambda old: old.startswith(_RECORD.encode(), _MARK_AT)).write(content)
        except OSError as error:
            raise ProblemError(system_problem(error)) from None

    def read(self) -> tuple[SavedGame, dict[str, bytes]]:
        """The game, and its pictures by name."""
        try:
            with self.path.open("rb") as file:
                return self._unpack(file)
        except FileNotFoundError:
            raise self._problem("This game has not been saved.", None) from None
        except OSError as error:
            raise ProblemError(system_problem(error)) from None

    def damaged(self) -> ProblemError:
        """It never says how, since that could quote a hand."""
        return self._problem("The saved game is damaged, and cannot be taken up.", "The table is as it was.")

    def _unpack(self, file: IO[bytes]) -> tuple[SavedGame, dict[str, bytes]]:
        try:
            with ZipFile(file) as archive:
                if sum(member.file_size for member in archive.infolist()) > _LARGEST_BYTES:
                    raise self.damaged()
                record = orjson.loads(archive.read(_RECORD))
                if record["format"] > FORMAT:
                    raise self._problem("This game was saved by a newer deckbuilder.", "Upgrade to take it up.")
                names = [name for name in archive.namelist() if name.startswith(_IMAGES)]
                pictures = {name.removeprefix(_IMAGES): archive.read(name) for name in names}
            return TypeAdapter(SavedGame).validate_python(record["game"]), pictures
        except (BadZipFile, zlib.error, EOFError, OSError, RuntimeError, KeyError, TypeError, ValueError):
            raise self.damaged() from None

    def _problem(self, message: str, suggestion: str | None) -> ProblemError:
        return ProblemError(Problem(message, Position(self.path), suggestion=suggestion))
