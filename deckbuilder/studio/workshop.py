"""A game as its files now stand, and as they last stood sound."""

import threading
from dataclasses import dataclass

from deckbuilder.build import assemble_game
from deckbuilder.errors import Problem, ProblemError
from deckbuilder.render.pictures import Picture
from deckbuilder.resources import GameFolder
from deckbuilder.tts.mod import Mod

IMAGES_URL = "/images"


@dataclass(frozen=True)
class Edition:
    """`version` rises when an edit has changed the mod. For its save, call `mod.save(IMAGES_URL)`."""

    version: int
    mod: Mod


class Workshop:
    def __init__(self, folder: GameFolder, lang: str | None = None) -> None:
        self.folder, self.lang = folder, lang
        # Set when the studio closes, for whatever waits or runs in the background.
        self.closed = threading.Event()
        # Rises with each burst of saves.
        self.revision = 0
        self._building = threading.Lock()
        self._built_at = -1
        self._edition: Edition | None = None
        self._mod_problems: tuple[Problem, ...] = ()
        self._pictures: dict[str, Picture] = {}

    def refresh(self) -> None:
        """Say that the game's files have changed."""
        self.revision += 1

    def mod(self) -> Edition:
        """The last good mod, built now if files have changed. Raises `ProblemError` if there has never been one."""
        with self._building:
            if self._built_at != (revision := self.revision):
                try:
                    self._publish(assemble_game(self.folder, lang=self.lang))
                except ProblemError as error:
                    self._mod_problems = error.problems
                self._built_at = revision
            if self._edition is None:
                raise ProblemError(*self._mod_problems)
            return self._edition

    def picture(self, name: str) -> Picture | None:
        return self._pictures.get(name)

    def _publish(self, mod: Mod) -> None:
        last = self._edition
        if last and last.mod.save(IMAGES_URL) == mod.save(IMAGES_URL):
            return
        # A game in progress still shows the pictures of the edition that it began with.
        new = [picture for picture in mod.pictures if picture.name not in self._pictures]
        self._pictures |= {picture.name: picture for picture in new}
        self._edition = Edition(last.version + 1 if last else 1, mod)
