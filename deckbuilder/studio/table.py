"""The Table view's routes.

Each is a POST of JSON to `/api/table/NAME`. `join` gives the `token` that the others need. `view` waits until it has
something newer than `seen`, and those waits are what moves the world on: there is no thread of its own.
"""

import hashlib
import json
import secrets
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict
from functools import partial
from typing import Any

from deckbuilder.errors import ProblemError
from deckbuilder.lua.game import game_roots
from deckbuilder.studio.built_table import BuiltTable
from deckbuilder.studio.saved_game import SavedGame, SavedPlayer, SaveFile
from deckbuilder.studio.server import Refusal, Request, Response, Route
from deckbuilder.studio.table_gestures import read_gesture
from deckbuilder.studio.table_live import LiveTable
from deckbuilder.studio.visitors import Visitor, Visitors
from deckbuilder.studio.watched_game import IMAGES_URL, ModVersion, WatchedGame

_TICK_SECONDS = 0.04
# How soon a waiting page hears of an edit, or of the studio's end.
_GLANCE_SECONDS = 0.5
_LONGEST_WAIT_SECONDS = 20
# A tab that has crashed is missed only when its last wait is over.
_PAGE_WAIT_SECONDS = 2
_FASTEST = 64

Json = Mapping[str, Any]


def new_seed() -> int:
    return secrets.randbelow(2**30) + 1


class TableRoutes:
    def __init__(self, watched: WatchedGame) -> None:
        # Those of the game that was last taken up, by name.
        self.pictures: dict[str, bytes] = {}
        self._game = watched
        self._file = SaveFile(watched.folder)
        self._news = threading.Condition()
        self._visitors = Visitors()
        self._live: LiveTable | None = None
        # The mod on the table, unless it is an earlier one out of a saved game.
        self._loaded: ModVersion | None = None

    def routes(self) -> list[Route]:
        people = (self.join, self.leave, self.go_on, self.rename, self.claim_host)
        game = (self.view, self.act, self.restart, self.speed, self.pause, self.save, self.take_up)
        return [Route("POST", f"/api/table/{each.__name__}", partial(self._answer, each)) for each in (*people, *game)]

    def join(self, body: Json) -> Json:
        """`token` is the tab's from before a reload, and `browser` is the same for all its tabs. `colour` is a wish."""
        if not isinstance(browser := body.get("browser"), str | None):
            raise Refusal(400, "The browser is named by text.")
        latest = self._game.mod()
        with self._news:
            if not self._live:
                self._live, self._loaded = self._lay(BuiltTable.of(latest.mod), []), latest
            self._visitors.notice_silences()
            visitor = self._visitors.join(body.get("token"), browser, body.get("colour"), self._live.built.seats)
            self._spread_news()
            return {"token": visitor.token}

    def leave(self, body: Json) -> Json:
        """A tab cannot tell a reload from its end, so with `may_return` its seat stays filled for a moment."""
        with self._changing(body) as (live, visitor):
            visitor.has_closed = True
            if body.get("may_return"):
                live.perform({"kind": "drop", "by": visitor.who})
            else:
                self._visitors.step_away(visitor)
            return {}

    def go_on(self, body: Json) -> Json:
        with self._changing(body) as (_, visitor):
            self._visitors.go_on_as(visitor, body.get("name"))
            return {}

    def rename(self, body: Json) -> Json:
        with self._changing(body) as (_, visitor):
            self._visitors.rename(visitor, body.get("name"))
            return {}

    def claim_host(self, body: Json) -> Json:
        with self._changing(body) as (_, visitor):
            self._visitors.claim_host(visitor)
            return {}

    def view(self, body: Json) -> Json:
        """The visitor's view and its `version`; only the version if nothing has happened for a while."""
        asking = self._visitors.with_token(body.get("token"))
        deadline = time.monotonic() + (_PAGE_WAIT_SECONDS if asking and asking.browser else _LONGEST_WAIT_SECONDS)
        drawn = None
        if body.get("seen"):
            time.sleep(_TICK_SECONDS)
        while time.monotonic() < deadline and not self._game.closed.is_set():
            latest = self._game.mod()
            with self._news:
                live, visitor = self._find(body)
                quiet = live.catch_up()
                if drawn != (drawn := (live, live.changes, latest.version)):
                    view = live.view(visitor) | {
                        "stale": latest is not self._loaded,
                        "away": [{"name": each.name, "colour": each.colour} for each in self._visitors.awaited],
                        "savedAt": self._file.written_at(),
                    }
                    version = hashlib.sha256(json.dumps(view).encode()).hexdigest()
                    if version != body.get("seen"):
                        return _finite(view) | {"version": version}
                self._news.wait(_GLANCE_SECONDS if quiet is None else min(max(quiet, _TICK_SECONDS), _GLANCE_SECONDS))
        return {"version": body.get("seen")}

    def act(self, body: Json) -> Json:
        gesture = read_gesture(body.get("gesture"))
        with self._changing(body) as (live, visitor):
            refused = live.act(visitor, gesture)
            if gesture["kind"] == "change_seat" and not refused:
                is_bots = gesture["colour"] in (live.choices().get("bots") or ())
                self._visitors.take_seat(visitor, gesture["colour"], from_bot=is_bots)
            return {"refused": refused}

    def restart(self, body: Json) -> Json:
        """Load the newest mod, with everybody in their seats, and the same bots and house rules."""
        latest = self._game.mod()
        with self._changing(body, as_host=True) as (old, host):
            built = BuiltTable.of(latest.mod)
            self._visitors.keep_seats(built.seats)
            live = self._lay(built, self._visitors.present)
            live.keep_choices(old.choices())
            if old.begun:
                live.announce(f"{host.name} has restarted the game.")
            self._live, self._loaded = live, latest
            return {}

    def speed(self, body: Json) -> Json:
        if type(speed := body.get("speed")) is not int or not 1 <= speed <= _FASTEST:
            raise Refusal(400, f"The speed is a whole number from 1 to {_FASTEST}.")
        with self._changing(body, as_host=True) as (live, _):
            live.speed = speed
            return {}

    def pause(self, body: Json) -> Json:
        if not isinstance(paused := body.get("paused"), bool):
            raise Refusal(400, "'paused' is true or false.")
        with self._changing(body) as (live, visitor):
            if not (visitor.is_seated or visitor.host):
                raise Refusal(403, "Only a player or the host can do that.")
            if paused != live.paused:
                live.paused = paused
                live.announce(f"{visitor.name} has {'paused' if paused else 'resumed'} the game.")
            return {}

    def save(self, body: Json) -> Json:
        with self._changing(body, as_host=True) as (live, host):
            players = [
                SavedPlayer(each.name, each.colour, each.host, each.steam_id) for each in self._visitors.seating()
            ]
            pictures = (
                {each.name: each.content for each in self._loaded.mod.pictures} if self._loaded else self.pictures
            )
            self._file.write(SavedGame(live.built, live.checkpoint(), players), pictures)
            live.announce(f"{host.name} has saved the game.")
            return {}

    def take_up(self, body: Json) -> Json:
        """Load the saved game, on the mod that it was played with. Nobody is seated."""
        latest = self._game.mod()
        with self._changing(body, as_host=True) as (_, host):
            saved, pictures = self._file.read()
            players = [Visitor(**asdict(player)) for player in saved.players]
            try:
                # They are seated while it loads, so that the panel which waits for them is theirs.
                live = self._lay(saved.table, players)
                live.take_up(saved.checkpoint)
            except ProblemError:
                raise self._file.damaged() from None
            is_current = saved.table.save == json.loads(json.dumps(latest.mod.save(IMAGES_URL)))
            live.announce(f"{host.name} has taken up the saved game.")
            if not is_current:
                live.announce("The game's files have changed since it was saved. It goes on with the old version.")
            self._visitors.await_players(players)
            self._live, self._loaded, self.pictures = live, latest if is_current else None, pictures
            return {}

    def _answer(self, action: Callable[[Json], Json], request: Request) -> Response:
        if not isinstance(body := request.json(), dict) or not isinstance(body.get("token") or "", str):
            raise Refusal(400, "The body must be an object, and its token text.")
        with self._visitors.hearing(body.get("token")):
            return Response.json(action(body))

    def _lay(self, built: BuiltTable, visitors: list[Visitor]) -> LiveTable:
        live = LiveTable(built, game_roots(self._game.folder), visitors, new_seed())
        live.speed = self._live.speed if self._live else 1
        return live

    def _find(self, body: Json) -> tuple[LiveTable, Visitor]:
        """A tab that the browser had frozen is back as soon as it asks for anything."""
        visitor = self._visitors.with_token(body.get("token"))
        if not (self._live and visitor) or visitor.has_closed:
            raise Refusal(401, "You are not at the table.")
        before = self._visitors.present
        self._visitors.notice_silences()
        self._visitors.come_back(visitor)
        if self._visitors.present != before:
            self._spread_news()
        return self._live, visitor

    @contextmanager
    def _changing(self, body: Json, *, as_host: bool = False) -> Iterator[tuple[LiveTable, Visitor]]:
        with self._news:
            live, visitor = self._find(body)
            if as_host and not visitor.host:
                raise Refusal(403, "Only the host can do that.")
            live.catch_up()
            yield live, visitor
            self._spread_news()

    def _spread_news(self) -> None:
        """Tell the world who is here, and wake every waiting page."""
        assert self._live
        self._live.connect(self._visitors.present)
        while self._visitors.announcements:
            self._live.announce(self._visitors.announcements.pop(0))
        self._live.changes += 1
        self._news.notify_all()


def _finite(view: Json) -> dict[str, Any]:
    """A script can divide by zero, and a browser will not read the result as JSON."""
    finite: dict[str, Any] = json.loads(json.dumps(view), parse_constant=lambda _: 0)
    return finite
