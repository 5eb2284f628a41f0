"""One load of a mod on the stand-in, kept in step with the clock. It is for one thread at a time."""

import json
import secrets
import time
from collections import deque
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from deckbuilder.errors import Problem, ProblemError
from deckbuilder.headless.host import Host, Table
from deckbuilder.studio.built_table import BuiltTable
from deckbuilder.studio.server import Refusal
from deckbuilder.studio.visitors import Visitor
from deckbuilder.tts.save.mod import EPOCH_TIME

_FRAMES_A_SECOND = 60
# With nobody watching, the world waits rather than running ahead.
_MOST_FRAMES_AT_ONCE = 600
_SECONDS_A_CALL = 10
_MOST_PROBLEMS = 5
_MOST_NOTICES = 30
# Enough for the hands to fill and the panel to be drawn, and too few for a bot to move.
_FRAMES_AFTER_LOADING = 20
# These are no part of the game, so they do not begin it.
_BESIDE_THE_GAME = {"chat", "change_seat"}
# Whoever was caught holding or searching can still stop.
_ALLOWED_IN_A_PAUSE = {*_BESIDE_THE_GAME, "write", "carry", "drop", "close_search"}
# What the table layer saves of the host's choices for the next game.
_CHOICES = ("bots", "settings")
# The mildest game, but slow enough for the eye to follow.
_SWITCHES = {"mild": True, "glide_frames": 25, "roll_frames": 70}
_UNEXPLAINED = {"message": "The script has failed. The host can see where."}


class LiveTable:
    def __init__(self, built: BuiltTable, roots: Mapping[str, Path], visitors: Sequence[Visitor], seed: int) -> None:
        self.built = built
        self.speed = 1
        self.paused = False
        # Whether there is a game to lose.
        self.begun = False
        # Rises whenever any seat's view may have changed.
        self.changes = 0
        self._name = secrets.token_hex(4)
        self._failure: tuple[Problem, ...] = ()
        self._quiet_frames: int | None = 1
        self._notices: deque[dict[str, object]] = deque(maxlen=_MOST_NOTICES)
        self._choices: dict[str, Any] = {}
        self._connected = {visitor: _connection(visitor) for visitor in visitors}
        host = Host(built.save, roots=roots, seconds=_SECONDS_A_CALL)
        people = [person for _, person in self._connected.values()]
        # Scripts shuffle by the clock, so a fixed one would deal the same game each time.
        clock = EPOCH_TIME + seed % 10**7
        self._table = Table(host, seed=seed, clock=clock, switches=_SWITCHES, people=people, images=built.sizes)
        self._clock = time.monotonic()

    def catch_up(self) -> float | None:
        """Play the time that has passed. Gives the seconds until there is more to play, or None when idle."""
        now, rate = time.monotonic(), _FRAMES_A_SECOND * self.speed
        if self._quiet_frames is None or self._failure or self.paused:
            self._clock = now
            return None
        if frames := int((now - self._clock) * rate):
            self._clock += frames / rate
            try:
                changed, self._quiet_frames = self._table.advance(min(frames, _MOST_FRAMES_AT_ONCE))
            except ProblemError as error:
                changed, self._failure = True, error.problems
            self.changes += changed
        return (self._quiet_frames or 0) / rate

    def perform(self, gesture: Mapping[str, object]) -> str | None:
        """The reason why not, if it did not happen."""
        self.catch_up()
        self.changes += 1
        if not self._failure:
            self._quiet_frames = 1
            try:
                happened, detail = self._table.perform(gesture)
            except ProblemError as error:
                self._failure = error.problems
            else:
                return None if happened else str(detail)
        return "the table has stopped, and must be restarted"

    def act(self, visitor: Visitor, gesture: Mapping[str, Any]) -> str | None:
        if self.paused and gesture["kind"] not in _ALLOWED_IN_A_PAUSE:
            return "the game is paused"
        own = {**gesture, "by": visitor.who}
        if "object" in gesture:
            handles = {alias: handle for handle, (alias, _) in visitor.aliases.items()}
            if gesture["object"] not in handles:
                return "it is no longer there"
            own["object"] = handles[gesture["object"]]
        refused = self.perform(own)
        if gesture["kind"] == "change_seat" and not refused:
            self._connected[visitor] = _connection(replace(visitor, colour=gesture["colour"]))
        self.begun |= not refused and gesture["kind"] not in _BESIDE_THE_GAME
        return refused

    def connect(self, visitors: Sequence[Visitor]) -> None:
        """Make these the people in the world. As in the game, a new name or role takes a new connection."""
        wanted = {visitor: _connection(visitor) for visitor in visitors}
        for visitor, connection in self._connected.items():
            if wanted.get(visitor) != connection:
                self.perform({"kind": "leave", "by": connection[0]})
        for visitor, connection in wanted.items():
            if self._connected.get(visitor) != connection:
                self.perform({"kind": "sit", **connection[1]})
        self._connected = wanted

    def announce(self, text: str) -> None:
        self._notices.append({"frame": self._table.read("frame"), "kind": "notice", "text": text})
        self.changes += 1

    def choices(self) -> dict[str, Any]:
        """The bots and house rules of a game on the table layer. A broken script passes on those that it was given."""
        state = self._layer_state()
        return {key: state[key] for key in _CHOICES} if state else self._choices

    def keep_choices(self, choices: dict[str, Any]) -> None:
        self._choices = choices
        if any(choices.values()) and (state := self._layer_state()):
            self._table.load({"state": json.dumps(state | choices, ensure_ascii=False)})

    def checkpoint(self) -> dict[str, Any]:
        """The stand-in's own save. A card on its way to a hand could load in plain view, so it first lands."""
        if self._failure:
            raise Refusal(409, "The table has stopped, so there is no game to save.")
        if holder := next(filter(None, (thing.get("holder") for thing in self._table.snapshot()["objects"])), None):
            raise Refusal(409, f"{holder} is holding something. Save when it has been put down.")
        return self._table.checkpoint()

    def take_up(self, checkpoint: Mapping[str, Any]) -> None:
        """It waits, paused, for its players to sit down."""
        self._table.load(checkpoint)
        self._table.step(_FRAMES_AFTER_LOADING)
        self.paused = self.begun = True

    def _layer_state(self) -> dict[str, Any] | None:
        with suppress(ProblemError, ValueError, RecursionError):
            state = json.loads(self._table.script_state())
            if isinstance(state, dict) and state.keys() >= {"format", "state", "enforced", *_CHOICES}:
                return state
        return None

    def view(self, visitor: Visitor) -> dict[str, Any]:
        """All that a visitor is sent."""
        snapshot = self._table.snapshot(visitor.colour, visitor.who)
        for thing in snapshot["objects"]:
            if "cell" in thing:
                thing.update(self.built.common_back(thing["image"], thing["cell"]["index"]))
        problems = [*self._failure, *dict.fromkeys(self._table.problems())][:_MOST_PROBLEMS]
        return {
            "table": self._name,
            "you": visitor.as_person() | {"lostSeat": visitor.lost_seat},
            "seats": self.built.seats,
            "paused": self.paused,
            "begun": self.begun,
            "notices": list(self._notices),
            "speed": self.speed,
            "surface": self.built.save.get("TableURL"),
            "assets": {asset["Name"]: asset["URL"] for asset in self.built.save.get("CustomUIAssets", [])},
            "objects": _disguise(snapshot["objects"], visitor),
            "ui": [_with_attributes(node) for node in snapshot["ui"]],
            "messages": [line for line in snapshot["messages"] if visitor.host or line["kind"] != "log"],
            # An error's words may name a hidden card.
            "problems": [_with_source(each) if visitor.host else _UNEXPLAINED for each in problems],
            **{key: snapshot.get(key) for key in ("lines", "people", "menu", "dialog", "notebook", "search")},
        }


def _connection(visitor: Visitor) -> tuple[str, dict[str, object]]:
    """What the stand-in calls a visitor, and all that it knows of them."""
    return visitor.who, visitor.as_person() | {"steam_id": visitor.steam_id}


def _disguise(things: list[dict[str, Any]], visitor: Visitor) -> list[dict[str, Any]]:
    """Handles, and the order of the list, tell when each object was made, which may tell which card it is."""
    aliases = {}
    for thing in things:
        concealed = bool(thing.get("concealed"))
        alias, was_concealed = visitor.aliases.get(thing["handle"], ("", False))
        if not alias or (concealed and not was_concealed):
            alias = secrets.token_hex(6)
        aliases[thing["handle"]] = (alias, concealed)
        thing["handle"] = alias
    visitor.aliases = aliases
    return sorted(things, key=lambda thing: thing["handle"])


def _with_attributes(node: dict[str, Any]) -> dict[str, Any]:
    """Lua's empty table arrives as a list."""
    return node | {"attributes": node["attributes"] or {}, "children": list(map(_with_attributes, node["children"]))}


def _with_source(problem: Problem) -> dict[str, object]:
    source = None
    if (place := problem.position) and place.line and place.file.is_file():
        lines = place.file.read_text(encoding="utf-8", errors="replace").split("\n")
        source = "".join(lines[place.line - 1 : place.line]).strip()
    return problem.as_json() | {"source": source}
