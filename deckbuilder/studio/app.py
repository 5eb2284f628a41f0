"""Puts the studio together: its routes, its server and its watch on the game."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from deckbuilder.render.text.fonts import fonts_with
from deckbuilder.resources import GameFolder
from deckbuilder.studio.cards import CardsView
from deckbuilder.studio.server import MEDIA_TYPES, Refusal, Request, Response, Route, Server
from deckbuilder.studio.table import TableRoutes
from deckbuilder.studio.watched_game import IMAGES_URL, WatchedGame
from deckbuilder.watching import changes

STATIC = Path(__file__).with_name("static")
# Each is one of the fonts that cards use, and whether it is bold.
_FONTS = {"text.ttf": ("body", False), "bold.ttf": ("body", True), "title.ttf": ("title", False)}


@dataclass(frozen=True)
class Studio:
    url: str
    port: int
    watched: WatchedGame


@contextmanager
def open_studio(folder: GameFolder, *, port: int = 0, lang: str | None = None) -> Iterator[Studio]:
    """Serve and watch a game in the background, for as long as the block lasts."""
    watched = WatchedGame(folder, lang)
    cards = CardsView(watched)
    table = TableRoutes(watched)
    with Server([*_routes(watched, table), *cards.routes(), *table.routes()], port) as server:
        saves = changes(folder, watched.closed, lambda: cards.picture_folders)

        def follow() -> None:
            for _ in saves:
                watched.refresh()

        jobs = (follow, cards.run, lambda: server.serve_forever(poll_interval=0.05))
        threads = [threading.Thread(target=job, daemon=True) for job in jobs]
        for thread in threads:
            thread.start()
        try:
            yield Studio(server.url, server.port, watched)
        finally:
            watched.close()
            server.shutdown()
            for thread in threads:
                thread.join()


def _routes(watched: WatchedGame, table: TableRoutes) -> list[Route]:
    # Requests choose from this list, so no name from outside ever reaches the disk.
    files = {path.relative_to(STATIC).as_posix(): path for path in STATIC.rglob("*") if path.suffix in MEDIA_TYPES}

    def static(name: str) -> Response:
        if name not in files:
            raise Refusal(404, "There is no such file.")
        return Response.file(name, files[name].read_bytes())

    def image(request: Request) -> Response:
        picture = watched.picture(request.rest)
        if not (content := picture.content if picture else table.pictures.get(request.rest)):
            raise Refusal(404, "The mod has no such picture.")
        return Response.file(request.rest, content, lasting=True)

    return [
        Route("GET", "/", lambda _: static("index.html")),
        Route("GET", "/static/*", lambda request: static(request.rest)),
        Route("GET", f"{IMAGES_URL}/*", image),
        Route("GET", "/fonts/*", _font),
    ]


def _font(request: Request) -> Response:
    if request.rest not in _FONTS:
        raise Refusal(404, "There is no such font.")
    name, bold = _FONTS[request.rest]
    return Response.file(request.rest, fonts_with({})[name].faces(bold=bold)[0].font.face.blob.data)
