"""One load of a mod on the stand-in, kept in step with the clock. It is for one thread at a time."""

import secrets
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from io import BytesIO
from typing import Any
from urllib.parse import quote

from PIL import Image

from deckbuilder.errors import Problem, ProblemError
from deckbuilder.headless.host import Host, Table
from deckbuilder.lua.game import game_roots
from deckbuilder.render.encode.pictures import Picture
from deckbuilder.render.renderer import Renderer
from deckbuilder.studio.table_gestures import SPECTATOR
from deckbuilder.studio.watched_game import IMAGES_URL, ModVersion
from deckbuilder.tts.save.mod import EPOCH_TIME, Mod

_FRAMES_A_SECOND = 60
# With nobody watching, the world waits rather than running ahead.
_MOST_FRAMES_AT_ONCE = 600
_SECONDS_A_CALL = 10
_MOST_PROBLEMS = 5
# The mildest game, but slow enough for the eye to follow.
_SWITCHES = {"mild": True, "glide_frames": 25, "roll_frames": 70}
_UNEXPLAINED = {"message": "The script has failed. The host can see where."}


@dataclass
class Visitor:
    """One tab. `aliases` are its own names for the objects, by handle, with whether each was last concealed."""

    name: str
    colour: str
    host: bool
    heard: float = field(default_factory=time.monotonic)
    aliases: dict[int, tuple[str, bool]] = field(default_factory=dict)

    @property
    def who(self) -> str:
        return self.name if self.colour == SPECTATOR else self.colour

    def as_person(self) -> dict[str, object]:
        return {"name": self.name, "colour": self.colour, "host": self.host}


class LiveTable:
    def __init__(self, latest: ModVersion, visitors: Sequence[Visitor], seed: int) -> None:
        mod = latest.mod
        self.version = latest.version
        self.seats = [seat.colour for seat in sorted(mod.plan.seats, key=lambda seat: seat.footprint.x)]
        self.speed = 1
        # Rises whenever any seat's view may have changed.
        self.changes = 0
        self._name = secrets.token_hex(4)
        self._save = mod.save(IMAGES_URL)
        self._backs = _common_backs(mod)
        self._failure: tuple[Problem, ...] = ()
        self._quiet_frames: int | None = 1
        host = Host(self._save, roots=game_roots(mod.catalogue.folder), seconds=_SECONDS_A_CALL)
        for visitor in visitors:
            visitor.colour = visitor.colour if visitor.colour in self.seats else SPECTATOR
            visitor.aliases = {}
        people = [visitor.as_person() for visitor in visitors]
        # Scripts shuffle by the clock, so a fixed one would deal the same game each time.
        clock = EPOCH_TIME + seed % 10**7
        self._table = Table(
            host, seed=seed, clock=clock, switches=_SWITCHES, people=people, images=_image_sizes(mod.pictures)
        )
        self._clock = time.monotonic()

    def catch_up(self) -> float | None:
        """Play the time that has passed. Gives the seconds until there is more to play, or None when idle."""
        now, rate = time.monotonic(), _FRAMES_A_SECOND * self.speed
        if self._quiet_frames is None or self._failure:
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
        own = {**gesture, "by": visitor.who}
        if "object" in gesture:
            handles = {alias: handle for handle, (alias, _) in visitor.aliases.items()}
            if gesture["object"] not in handles:
                return "it is no longer there"
            own["object"] = handles[gesture["object"]]
        refused = self.perform(own)
        if gesture["kind"] == "change_seat" and not refused:
            visitor.colour = gesture["colour"]
        return refused

    def view(self, visitor: Visitor) -> dict[str, Any]:
        """All that a visitor is sent."""
        snapshot = self._table.snapshot(visitor.colour, visitor.who)
        for thing in snapshot["objects"]:
            if "cell" in thing:
                thing.update(self._backs.get((thing["image"], thing["cell"]["index"]), {}))
        problems = [*self._failure, *dict.fromkeys(self._table.problems())][:_MOST_PROBLEMS]
        return {
            "table": self._name,
            "you": visitor.as_person(),
            "seats": self.seats,
            "speed": self.speed,
            "surface": self._save.get("TableURL"),
            "assets": {asset["Name"]: asset["URL"] for asset in self._save.get("CustomUIAssets", [])},
            "objects": _disguise(snapshot["objects"], visitor),
            "ui": [_with_attributes(node) for node in snapshot["ui"]],
            "messages": [line for line in snapshot["messages"] if visitor.host or line["kind"] != "log"],
            # An error's words may name a hidden card.
            "problems": [_with_source(each) if visitor.host else _UNEXPLAINED for each in problems],
            **{key: snapshot.get(key) for key in ("lines", "people", "menu", "dialog")},
        }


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


def _link(picture: Picture) -> str:
    return f"{IMAGES_URL}/{quote(picture.name)}"


def _common_backs(mod: Mod) -> dict[tuple[str, int], dict[str, object]]:
    """For each cell of a sheet of backs, the first that looks the same: a card's own cell would say which it is."""
    sheets = [sheet for sheet in mod.artwork.sheets if sheet.unique_backs]
    if not sheets:
        return {}
    renderer = Renderer(mod.catalogue)
    cards = {card.id: card for card in (*mod.catalogue.cards, *mod.catalogue.pieces)}
    first: dict[object, dict[str, object]] = {}
    backs = {}
    for sheet in sheets:
        for index, card in enumerate(sheet.cards):
            own = {"image": _link(sheet.back), "cell": {"index": index, "columns": sheet.columns, "rows": sheet.rows}}
            backs[_link(sheet.back), index] = first.setdefault(renderer.back_scene(cards[card]), dict(own))
    return backs


def _image_sizes(pictures: Sequence[Picture]) -> dict[str, dict[str, int]]:
    """The pixels of each picture, by its link: a tile takes its shape from them."""
    sizes = {}
    for picture in pictures:
        if not picture.name.endswith(".pdf"):
            with Image.open(BytesIO(picture.content)) as image:
                sizes[_link(picture)] = {"width": image.width, "height": image.height}
    return sizes
