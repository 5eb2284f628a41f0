"""Puts the studio together: its routes, its server and its watch on the game."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from deckbuilder.resources import GameFolder
from deckbuilder.studio.server import MEDIA_TYPES, Refusal, Request, Response, Route, Server
from deckbuilder.studio.workshop import IMAGES_URL, Workshop
from deckbuilder.watching import changes

STATIC = Path(__file__).with_name("static")


@dataclass(frozen=True)
class Studio:
    url: str
    port: int
    workshop: Workshop


@contextmanager
def open_studio(folder: GameFolder, *, port: int = 0, lang: str | None = None) -> Iterator[Studio]:
    """Serve and watch a game in the background, for as long as the block lasts."""
    workshop = Workshop(folder, lang)
    table = import_module("deckbuilder.studio.table").routes(workshop) if find_spec("deckbuilder.studio.table") else []
    with Server([*_routes(workshop), *table], port) as server:
        saves = changes(folder, workshop.closed)

        def follow() -> None:
            for _ in saves:
                workshop.refresh()

        watcher = threading.Thread(target=follow, daemon=True)
        watcher.start()
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield Studio(server.url, server.port, workshop)
        finally:
            workshop.closed.set()
            server.shutdown()
            watcher.join()


def _routes(workshop: Workshop) -> list[Route]:
    # Requests choose from this list, so no name from outside ever reaches the disk.
    files = {path.relative_to(STATIC).as_posix(): path for path in STATIC.rglob("*") if path.suffix in MEDIA_TYPES}

    def static(name: str) -> Response:
        if name not in files:
            raise Refusal(404, "There is no such file.")
        return Response.file(name, files[name].read_bytes())

    def image(request: Request) -> Response:
        if not (picture := workshop.picture(request.rest)):
            raise Refusal(404, "The mod has no such picture.")
        return Response.file(picture.name, picture.content, lasting=True)

    return [
        Route("GET", "/", lambda _: static("index.html")),
        Route("GET", "/static/*", lambda request: static(request.rest)),
        Route("GET", f"{IMAGES_URL}/*", image),
    ]
