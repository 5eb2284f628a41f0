"""A game as its files now stand, and as they last stood sound."""

import threading
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from deckbuilder.errors import Problem, ProblemError
from deckbuilder.render.encode.pictures import Picture
from deckbuilder.resources import GameFolder
from deckbuilder.tts.save.mod import Mod
from deckbuilder.validation import CheckResult, check

IMAGES_URL = "/images"
# A game in progress still shows the pictures of the version that it began with.
_SETS_OF_PICTURES_KEPT = 8


@dataclass(frozen=True)
class ModVersion:
    """`version` rises when an edit has changed the mod. For its save, call `mod.save(IMAGES_URL)`."""

    version: int
    mod: Mod


class WatchedGame:
    def __init__(self, folder: GameFolder, lang: str | None = None) -> None:
        self.folder, self.lang = folder, lang
        # Set when the studio closes, for whatever waits or runs in the background.
        self.closed = threading.Event()
        # Rises with each burst of saves.
        self.revision = 0
        # Each is called after an attempt at the mod.
        self.after_build: list[Callable[[], None]] = []
        self._changed = threading.Condition()
        self._checking = threading.Lock()
        self._checked: tuple[int, CheckResult] | None = None
        self._building = threading.Lock()
        self._built_at = -1
        self._latest: ModVersion | None = None
        self._problems: tuple[Problem, ...] = ()
        self._pictures: deque[dict[str, Picture]] = deque(maxlen=_SETS_OF_PICTURES_KEPT)

    def refresh(self) -> None:
        """Say that the game's files have changed."""
        with self._changed:
            self.revision += 1
            self._changed.notify_all()

    def close(self) -> None:
        with self._changed:
            self.closed.set()
            self._changed.notify_all()

    def wait_for_change(self, revision: int, timeout: float | None = None) -> bool:
        """Whether, within the time, the files have moved on from `revision` or the studio has closed."""
        with self._changed:
            return self._changed.wait_for(lambda: self.revision != revision or self.closed.is_set(), timeout)

    def checked(self) -> CheckResult:
        """The game as its files now stand, read once for both views."""
        with self._checking:
            revision = self.revision
            if self._checked is None or self._checked[0] != revision:
                self._checked = revision, check(self.folder, lang=self.lang)
            return self._checked[1]

    def mod(self) -> ModVersion:
        """The last good mod, built now if files have changed. Raises `ProblemError` if there has never been one."""
        with self._building:
            if self._built_at != (revision := self.revision):
                try:
                    self._publish(Mod.draw(self.checked().sound_game(), "jpg"))
                    self._problems = ()
                except ProblemError as error:
                    self._problems = error.problems
                self._built_at = revision
                for tell in self.after_build:
                    tell()
            if self._latest is None:
                raise ProblemError(*self._problems)
            return self._latest

    @property
    def mod_problems(self) -> tuple[Problem, ...]:
        """Why the files as they now stand make no mod, if one has been asked for."""
        return self._problems if self._built_at == self.revision else ()

    def picture(self, name: str) -> Picture | None:
        return next((pictures[name] for pictures in tuple(self._pictures) if name in pictures), None)

    def _publish(self, mod: Mod) -> None:
        last = self._latest
        if last and last.mod.save(IMAGES_URL) == mod.save(IMAGES_URL):
            return
        if not last or last.mod.pictures != mod.pictures:
            self._pictures.append({picture.name: picture for picture in mod.pictures})
        self._latest = ModVersion(last.version + 1 if last else 1, mod)
