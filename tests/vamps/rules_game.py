"""The real Lua rules, with a city that a test can arrange vamp by vamp, and dice that it can script."""

from functools import cache
from pathlib import Path

from deckbuilder.catalogue.load import load_catalogue
from deckbuilder.lua.game import bundle_game
from deckbuilder.lua.sandbox import Sandbox
from deckbuilder.resources import bundled_games

SEATS = ("Blue", "Green", "White", "Red", "Yellow", "Purple")
RECOVERY = ("growth", "hunger", "caskets")
NO_GROWTH = [6] * 16


@cache
def catalogue():
    loaded, _ = load_catalogue(bundled_games()["vamps"])
    return loaded


@cache
def rules():
    return Sandbox().run(bundle_game(catalogue(), "tests.rules_driver", roots={"tests": Path(__file__).parent}))


@cache
def borders():
    return {piece.id: list(piece.fields["borders"]) for piece in catalogue().pieces if piece.kind == "district"}


class Game:
    """A game at its founding, or with no players in its lobby. `events` are those of the last thing done."""

    def __init__(self, players=2, seed=1, **settings):
        self.seats = list(SEATS[:players])
        self.state = rules()["setup"]({"seed": seed, "seats": self.seats, "settings": settings})
        self.events = []

    def attempt(self, seat, kind, rolls=None, **details):
        """The reason for refusing, or None."""
        script = rolls and {"rolls": rolls, "picks": []}
        answer = rules()["apply"](self.state, seat, {"type": kind, **details}, script)
        if "reason" in answer:
            assert answer["state"] == self.state
            return answer["reason"]
        self.state, self.events = answer["state"], answer["events"]
        return None

    def do(self, seat, kind, **details):
        assert self.attempt(seat, kind, **details) is None

    def ask(self, question, *arguments):
        return rules()[question](self.state, *arguments)

    def found(self):
        for seat in self.seats:
            self.do(seat, "confirm")
        return self

    def add(self, seat, at, blood=3, *, countdown=0, **order):
        """Returns its id."""
        number = self.state["last_id"] = self.state["last_id"] + 1
        vamp = {"seat": seat, "name": f"V{number}", "at": at, "blood": blood, "countdown": countdown}
        self.state["vamps"].append({"id": number, "order": 0, **vamp})
        if order:
            self.do(seat, "order", vamp=number, **order)
        return number

    def block(self, *districts, seat="Green"):
        return [self.add(seat, district, 0, countdown=6) for district in districts]

    def play(self, rolls=None, picks=(), until=RECOVERY):
        """Confirm for all, and take the automatic steps. Scripted rolls must all be used."""
        if self.state["phase"] == "orders":
            self.do(None, "move_on")
        script = None if rolls is None else {"rolls": list(rolls), "picks": list(picks)}
        answer = self.ask("resolve", dict.fromkeys(until, True), script)
        assert script is None or answer["script"] == {"rolls": [], "picks": []}
        self.state, self.events = answer["state"], answer["events"]
        return self

    def turn(self, rolls=None, picks=()):
        return self.play(rolls, picks, until=())

    def vamp(self, number):
        return next((vamp for vamp in self.state["vamps"] if vamp["id"] == number), None)

    def stands(self, number):
        vamp = self.vamp(number)
        return vamp and (vamp["at"], vamp["blood"])

    def seen(self, *kinds):
        return [event for event in self.events if event["type"] in kinds]


def city(players=2, seed=1, prey=0, **settings):
    """The orders of turn 1, with no vamps yet. Every district has that many prey."""
    game = Game(players, seed, **settings)
    game.state |= {"phase": "orders", "turn": 1, "vamps": [], "prey": dict.fromkeys(borders(), prey)}
    return game


def quiet_city(**options):
    """With a Green vamp in a far corner, so that the game goes on. It moves, so placement is a step of its own."""
    game = city(**options)
    game.add("Green", "station", move="fairground")
    return game
