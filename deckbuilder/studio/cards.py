"""The server's half of the Cards view: keeps the gallery up to date, and tells the page when it has changed."""

import secrets
import threading
import traceback
from contextlib import suppress
from pathlib import Path

from deckbuilder.catalogue.models import THEMES
from deckbuilder.errors import Problem, ProblemError
from deckbuilder.render.scene import Art
from deckbuilder.studio.changes_view import ChangesView
from deckbuilder.studio.gallery import Gallery, as_json, updated_gallery
from deckbuilder.studio.server import Refusal, Request, Response, Route
from deckbuilder.studio.theme_preview import ThemePreviews
from deckbuilder.studio.watched_game import WatchedGame

_LONGEST_WAIT = 25
# The pictures on the screen get the processor first.
_PAUSE_BEFORE_DRAWING_AHEAD = 0.6


class CardsView:
    def __init__(self, watched: WatchedGame) -> None:
        self._game = watched
        self._gallery = Gallery(watched.folder.root.name)
        self._revision = 0
        self._changes, self._themes = ChangesView(watched), ThemePreviews(watched)
        self._published = threading.Condition()
        self._document: dict[str, object] = {}
        self._version = ""
        self._drawn: set[str] = set()
        self.picture_folders: set[Path] = set()
        watched.after_build.append(self._publish)

    def routes(self) -> list[Route]:
        own = [Route("GET", "/api/cards", self._next_version), Route("GET", "/cards/*", self._picture)]
        return [*own, *self._changes.routes(), *self._themes.routes()]

    def run(self) -> None:
        """Follow the game until the studio closes."""
        watched = self._game
        while not watched.closed.is_set():
            revision = watched.revision
            try:
                self._update(revision)
                if not watched.wait_for_change(revision, _PAUSE_BEFORE_DRAWING_AHEAD):
                    self._draw_ahead(revision)
            except Exception as error:
                # The next save may cure it, so the studio lives on.
                traceback.print_exc()
                self._publish(Problem(f"deckbuilder could not read the game: {error!r}"))
            watched.wait_for_change(revision)
        self._changes.close()

    def _update(self, revision: int) -> None:
        gallery = self._gallery = updated_gallery(self._gallery, self._game.checked())
        self._revision = revision
        self._publish()
        contents = (box.content for side in gallery.sides.values() for box in side.scene.all_boxes())
        self.picture_folders = {content.picture.path.parent for content in contents if isinstance(content, Art)}

    def _draw_ahead(self, revision: int) -> None:
        """Once a picture's file is broken it is too late to draw the last good card."""
        self._drawn.intersection_update(self._gallery.sides)
        for key, side in self._gallery.sides.items():
            if self._game.wait_for_change(revision, 0):
                return
            if key not in self._drawn:
                with suppress(ProblemError):
                    side.jpeg()
                    self._drawn.add(key)

    def _publish(self, *others: Problem) -> None:
        with self._published:
            gallery, watched = self._gallery, self._game
            problems = dict.fromkeys((*gallery.problems, *watched.mod_problems, *others))
            # A save that alters no card may still alter a comparison or a preview, so the page hears of each.
            document = as_json(gallery, problems, watched.folder) | {"saves": self._revision, "themes": THEMES}
            # A count would start again with the next studio, and a page left open would miss the change.
            if document != self._document:
                self._document, self._version = document, secrets.token_hex(8)
                self._published.notify_all()

    def _next_version(self, request: Request) -> Response:
        """The gallery, as soon as it is not the version given as `after`."""
        after = request.query.get("after", "")
        with self._published:
            if not self._published.wait_for(lambda: self._version not in ("", after), _LONGEST_WAIT):
                return Response.json({"version": after})
            return Response.json({"version": self._version, **self._document})

    def _picture(self, request: Request) -> Response:
        key = request.rest.removesuffix(".jpg")
        if not (side := self._gallery.sides.get(key) or self._themes.side(key) or self._changes.side(key)):
            raise Refusal(404, "No card has this picture now.")
        return Response.file("card.jpg", side.jpeg(bleed="bleed" in request.query), lasting=True)
