"""The Table view's routes: who is at the table, and what each is sent.

Each is a POST of JSON to `/api/table/NAME`. `join` gives the `token` that the others need. `view` waits until it has
something newer than `seen`, and those waits are what moves the world on: there is no thread of its own.
"""

import hashlib
import json
import secrets
import threading
import time
from collections.abc import Callable, Mapping
from functools import partial
from itertools import count
from typing import Any

from deckbuilder.studio.server import Refusal, Request, Response, Route
from deckbuilder.studio.table_gestures import SPECTATOR, read_gesture
from deckbuilder.studio.table_live import LiveTable, Visitor
from deckbuilder.studio.watched_game import WatchedGame

_TICK_SECONDS = 0.04
# How soon a waiting page hears of an edit, or of the studio's end.
_GLANCE_SECONDS = 0.5
_LONGEST_WAIT_SECONDS = 20
_ABSENT_SECONDS = 90
_FASTEST = 64
_MOST_VISITORS = 20
_FIRST_SEAT = "White"

Json = Mapping[str, Any]


def routes(watched: WatchedGame) -> list[Route]:
    table = TableRoutes(watched)
    actions = (table.join, table.leave, table.view, table.act, table.restart, table.speed)
    return [Route("POST", f"/api/table/{action.__name__}", partial(_answer, action)) for action in actions]


def _answer(action: Callable[[Json], Json], request: Request) -> Response:
    if not isinstance(body := request.json(), dict) or not isinstance(body.get("token") or "", str):
        raise Refusal(400, "The body must be an object, and its token text.")
    return Response.json(action(body))


def new_seed() -> int:
    return secrets.randbelow(2**30) + 1


class TableRoutes:
    def __init__(self, watched: WatchedGame) -> None:
        self._game = watched
        self._news = threading.Condition()
        self._visitors: dict[str, Visitor] = {}
        self._live: LiveTable | None = None

    def join(self, body: Json) -> Json:
        """Take `colour` if it is free, or else another seat. `token` is that of a tab's life before a reload."""
        latest = self._game.mod()
        with self._news:
            live = self._live = self._live or LiveTable(latest, [], new_seed())
            for token, other in list(self._visitors.items()):
                if token == body.get("token") or time.monotonic() - other.heard > _ABSENT_SECONDS:
                    self.leave({"token": token})
            others = self._visitors.values()
            if len(others) >= _MOST_VISITORS:
                raise Refusal(429, "The table is full.")
            free = [seat for seat in live.seats if all(other.colour != seat for other in others)]
            # A later tab watches at first, since taking a seat would turn a bot out and show its hand.
            wishes = [body.get("colour"), *([] if others else [_FIRST_SEAT, *free]), SPECTATOR]
            colour = next(wish for wish in wishes if wish in (*free, SPECTATOR))
            names = (f"Player {number}" for number in count(1))
            name = next(name for name in names if all(other.name != name for other in others))
            visitor = Visitor(name, str(colour), host=not any(other.host for other in others))
            live.perform({"kind": "sit", **visitor.as_person()})
            self._visitors[token := secrets.token_urlsafe()] = visitor
            self._news.notify_all()
            return {"token": token}

    def leave(self, body: Json) -> Json:
        with self._news:
            live, visitor = self._find(body)
            live.perform({"kind": "leave", "by": visitor.who})
            del self._visitors[body["token"]]
            self._news.notify_all()
            return {}

    def view(self, body: Json) -> Json:
        """The visitor's view and its `version`; only the version if nothing has happened for a while."""
        deadline, drawn = time.monotonic() + _LONGEST_WAIT_SECONDS, None
        if body.get("seen"):
            time.sleep(_TICK_SECONDS)
        while time.monotonic() < deadline and not self._game.closed.is_set():
            latest = self._game.mod().version
            with self._news:
                live, visitor = self._find(body)
                quiet = live.catch_up()
                if drawn != (drawn := (live, live.changes, latest)):
                    view = live.view(visitor) | {"stale": latest != live.version}
                    version = hashlib.sha256(json.dumps(view).encode()).hexdigest()
                    if version != body.get("seen"):
                        return _finite(view) | {"version": version}
                self._news.wait(_GLANCE_SECONDS if quiet is None else min(max(quiet, _TICK_SECONDS), _GLANCE_SECONDS))
        return {"version": body.get("seen")}

    def act(self, body: Json) -> Json:
        gesture = read_gesture(body.get("gesture"))
        with self._news:
            live, visitor = self._find(body)
            self._news.notify_all()
            return {"refused": live.act(visitor, gesture)}

    def restart(self, body: Json) -> Json:
        """Load the newest mod, with everybody in their seats."""
        latest = self._game.mod()
        with self._news:
            speed = self._as_host(body).speed
            self._live = LiveTable(latest, list(self._visitors.values()), new_seed())
            self._live.speed = speed
            self._news.notify_all()
            return {}

    def speed(self, body: Json) -> Json:
        if type(speed := body.get("speed")) is not int or not 1 <= speed <= _FASTEST:
            raise Refusal(400, f"The speed is a whole number from 1 to {_FASTEST}.")
        with self._news:
            live = self._as_host(body)
            live.catch_up()
            live.speed = speed
            live.changes += 1
            self._news.notify_all()
            return {}

    def _find(self, body: Json) -> tuple[LiveTable, Visitor]:
        if not (self._live and (visitor := self._visitors.get(body.get("token") or ""))):
            raise Refusal(401, "You are not at the table.")
        visitor.heard = time.monotonic()
        return self._live, visitor

    def _as_host(self, body: Json) -> LiveTable:
        live, visitor = self._find(body)
        if not visitor.host:
            raise Refusal(403, "Only the host can do that.")
        return live


def _finite(view: Json) -> dict[str, Any]:
    """A script can divide by zero, and a browser will not read the result as JSON."""
    finite: dict[str, Any] = json.loads(json.dumps(view), parse_constant=lambda _: 0)
    return finite
