"""Who is at the table, who is away, and which of them is the host. It is for one thread at a time."""

import secrets
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import count

from deckbuilder.plan.stock import SEAT_TINTS
from deckbuilder.studio.server import Refusal
from deckbuilder.studio.table_gestures import SPECTATOR

# A page asks again at once, even in the background. A program that names no browser may be slower.
_PAGE_SILENT_SECONDS = 6
_PROGRAM_SILENT_SECONDS = 90
# A seat stays filled during a reload, or a bot could play the turn.
_RELOAD_SECONDS = 3
_MOST_PRESENT = 20
_MOST_REMEMBERED = 100
_LONGEST_NAME = 20
_FIRST_SEAT = "White"
# The stand-in finds a watcher by name and a player by colour, so a name cannot be a colour.
_COLOURS = {colour.casefold() for colour in (*SEAT_TINTS, SPECTATOR, "Black")}


@dataclass(eq=False)
class Visitor:
    """One person. `aliases` are their own names for the objects, by handle, with whether each was last concealed."""

    name: str
    colour: str = SPECTATOR
    host: bool = False
    steam_id: str = field(default_factory=lambda: f"7656119{secrets.randbelow(10**10):010}")
    token: str = field(default_factory=secrets.token_urlsafe)
    browser: str | None = None
    is_present: bool = False
    # The tab has said goodbye, so its token is good only for joining again.
    has_closed: bool = False
    # The seat that somebody took while this person was away.
    lost_seat: str | None = None
    heard: float = field(default_factory=time.monotonic)
    open_requests: set[object] = field(default_factory=set)
    aliases: dict[int, tuple[str, bool]] = field(default_factory=dict)

    @property
    def who(self) -> str:
        return self.name if self.colour == SPECTATOR else self.colour

    @property
    def is_seated(self) -> bool:
        return self.colour != SPECTATOR

    def as_person(self) -> dict[str, object]:
        return {"name": self.name, "colour": self.colour, "host": self.host}

    def has_gone_silent(self) -> bool:
        patience = _PAGE_SILENT_SECONDS if self.browser else _PROGRAM_SILENT_SECONDS
        silence = time.monotonic() - self.heard
        return not self.open_requests and silence > (_RELOAD_SECONDS if self.has_closed else patience)


class Visitors:
    def __init__(self) -> None:
        # What everybody is to be told. The reader empties it.
        self.announcements: list[str] = []
        self._known: list[Visitor] = []
        # Each claimed the role while those before were away, and gives it back when one of them returns.
        self._hosts: list[Visitor] = []

    @property
    def present(self) -> list[Visitor]:
        return [visitor for visitor in self._known if visitor.is_present]

    @property
    def awaited(self) -> list[Visitor]:
        """Those who are away, and have a seat, the host's role or a name of their own to come back to."""
        return [
            visitor
            for visitor in self._known
            if not visitor.is_present
            and (visitor.is_seated or visitor in self._hosts or not visitor.name.startswith("Player "))
        ]

    def seating(self) -> list[Visitor]:
        """Who sits where, away or not, for a saved game."""
        first = self._hosts[:1]
        return [
            Visitor(visitor.name, visitor.colour, visitor in first, visitor.steam_id)
            for visitor in self._known
            if visitor.is_seated
        ]

    def with_token(self, token: object) -> Visitor | None:
        return next((visitor for visitor in tuple(self._known) if visitor.token == token), None)

    @contextmanager
    def hearing(self, token: object) -> Iterator[None]:
        """Nobody is silent while the studio keeps them waiting. Any thread may call this at any time."""
        visitor, request = self.with_token(token) or Visitor(""), object()
        visitor.open_requests.add(request)
        try:
            yield
        finally:
            visitor.heard = time.monotonic()
            visitor.open_requests.remove(request)

    def join(self, token: object, browser: str | None, wish: object, seats: Sequence[str]) -> Visitor:
        """Somebody gets a seat only by having it already, by asking for it, or by being the very first to come."""
        is_first = not self._known
        visitor = self.with_token(token) or self._sole_user_of(browser) or Visitor(self._unused_name())
        is_new = visitor not in self._known
        if not visitor.is_present and len(self.present) >= _MOST_PRESENT:
            raise Refusal(429, "The table is full.")
        visitor.token, visitor.browser, visitor.has_closed = secrets.token_urlsafe(), browser, False
        visitor.heard = time.monotonic()
        if is_new:
            self._forget_the_oldest()
            self._known.append(visitor)
            visitor.is_present = True
        self.come_back(visitor)
        free = [seat for seat in seats if all(other.colour != seat for other in self.present)]
        if is_first:
            self._hosts, visitor.host = [visitor], True
            visitor.colour = next(
                str(seat) for seat in (wish, _FIRST_SEAT, *free, SPECTATOR) if seat in (*free, SPECTATOR)
            )
        elif wish in free:
            self.take_seat(visitor, str(wish))
        # A program written for the first release expects this.
        if not (browser or any(other.host for other in self.present)):
            self.claim_host(visitor)
        return visitor

    def come_back(self, visitor: Visitor) -> None:
        if not visitor.is_present:
            visitor.is_present = True
            self._welcome_back(visitor)

    def step_away(self, visitor: Visitor) -> None:
        if visitor.is_seated or visitor.host:
            self.announcements.append(f"{visitor.name} is away.")
        visitor.is_present = visitor.host = False

    def notice_silences(self) -> None:
        for visitor in self.present:
            if visitor.has_gone_silent():
                self.step_away(visitor)

    def take_seat(self, visitor: Visitor, colour: str, *, from_bot: bool = False) -> None:
        news = f"{visitor.name} takes the {colour} seat{' from the bot' if from_bot else ''}."
        for other in self.awaited:
            if other.is_seated and other.colour == colour:
                other.colour, other.lost_seat = SPECTATOR, colour
                news = f"{visitor.name} takes the {colour} seat, while {other.name} is away."
        self.announcements.append(f"{visitor.name} leaves the {visitor.colour} seat." if colour == SPECTATOR else news)
        visitor.colour, visitor.lost_seat = colour, None

    def go_on_as(self, visitor: Visitor, name: object) -> None:
        """A watcher says that they are one of those who are away. That person's old tab is no longer known."""
        before = next((other for other in self.awaited if other.name == name), None)
        if visitor.is_seated or not before:
            raise Refusal(409, "Only a watcher can go on as somebody else, and only as somebody who is away.")
        self._known.remove(before)
        self._hosts = list(dict.fromkeys(visitor if host is before else host for host in self._hosts))
        visitor.name, visitor.colour = before.name, before.colour
        visitor.steam_id, visitor.lost_seat = before.steam_id, before.lost_seat
        self._welcome_back(visitor)

    def claim_host(self, visitor: Visitor) -> None:
        if any(other.host for other in self.present):
            raise Refusal(409, "The table has a host.")
        self._hosts.append(visitor)
        visitor.host = True
        self.announcements.append(f"{visitor.name} is now the host.")

    def rename(self, visitor: Visitor, typed: object) -> None:
        name = " ".join(typed.split()) if isinstance(typed, str) else ""
        if not (0 < len(name) <= _LONGEST_NAME and name.isprintable()):
            raise Refusal(400, f"A name is 1 to {_LONGEST_NAME} letters, digits or signs.")
        if name.casefold() in _COLOURS:
            raise Refusal(400, "A name cannot be the colour of a seat.")
        if any(other.name.casefold() == name.casefold() for other in self._known if other is not visitor):
            raise Refusal(409, f"Somebody at this table is already called {name}.")
        if name != visitor.name:
            self.announcements.append(f"{visitor.name} is now called {name}.")
            visitor.name = name

    def keep_seats(self, seats: Sequence[str]) -> None:
        """For a new load of the mod, which may have other seats."""
        for visitor in self._known:
            visitor.colour = visitor.colour if visitor.colour in seats else SPECTATOR
            visitor.lost_seat, visitor.aliases = None, {}

    def await_players(self, players: Iterable[Visitor]) -> None:
        """For a saved game: its players are away, and everybody here watches until they say who they are."""
        here, saved = self.present, list(players)
        self.keep_seats([])
        self._known = [*saved, *here]
        self._hosts = [visitor for visitor in self._known if visitor.host]
        for player in saved:
            player.host = False
        for visitor in here:
            if any(player.name.casefold() == visitor.name.casefold() for player in saved):
                visitor.name = self._unused_name()

    def _welcome_back(self, visitor: Visitor) -> None:
        seat = f" in the {visitor.colour} seat" if visitor.is_seated else ""
        if visitor in self._hosts:
            del self._hosts[self._hosts.index(visitor) + 1 :]
            for other in self._known:
                other.host = other is visitor
        if seat or visitor.host:
            self.announcements.append(f"{visitor.name} is back{seat}{', as the host' if visitor.host else ''}.")

    def _sole_user_of(self, browser: str | None) -> Visitor | None:
        """A new tab is known only if nobody else has used its browser, and no player of a saved game may have."""
        users = [
            visitor
            for visitor in self._known
            if visitor.browser == browser or (visitor.browser is None and visitor in self.awaited)
        ]
        if browser and len(users) == 1 and users[0].browser and (users[0].has_closed or not users[0].is_present):
            return users[0]
        return None

    def _unused_name(self) -> str:
        used = {visitor.name.casefold() for visitor in self._known}
        return next(name for number in count(1) if (name := f"Player {number}").casefold() not in used)

    def _forget_the_oldest(self) -> None:
        watchers = [visitor for visitor in self._known if not (visitor.is_present or visitor.is_seated)]
        for visitor in watchers[:-_MOST_REMEMBERED]:
            self._known.remove(visitor)
