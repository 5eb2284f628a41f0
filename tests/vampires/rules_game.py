"""The real Lua rules, with a state that a test can arrange card by card."""

from functools import cache
from pathlib import Path

from deckbuilder.catalogue.load import load_catalogue
from deckbuilder.lua.game import bundle_game
from deckbuilder.lua.sandbox import Sandbox
from deckbuilder.resources import bundled_games

SEATS = ("White", "Red", "Yellow", "Green", "Blue", "Purple")
SLOTS = ("above", "right", "below", "left")
TOUCHING_EDGE = {"above": "bottom", "right": "left", "below": "top", "left": "right"}

# An arranged table has a green, a blue, a yellow and a red vampire on crosses 1 to 4.
GREEN, BLUE, YELLOW, RED = 1, 2, 3, 4
VAMPIRES = ("little-nipper", "captain-bluefang", "pharaoh-fang", "count-crimson")
WEAPONS = ("stake", "holy-water", "sunlight", "crucifix")


@cache
def catalogue():
    loaded, _ = load_catalogue(bundled_games()["vampires"])
    return loaded


@cache
def rules():
    return Sandbox().run(bundle_game(catalogue(), "tests.rules_driver", roots={"tests": Path(__file__).parent}))


@cache
def cards():
    """Each copy's entry, by the copy's id."""
    return {copy: card.as_data() for card in catalogue().cards for copy in card.copy_ids}


def names(copies):
    return [cards()[copy]["id"] for copy in copies]


def place(action):
    return action.get("cross"), action.get("slot")


class Game:
    """A game before the shuffle. Cards are named by their entry's id, such as "stake" or "gbyr"."""

    def __init__(self, players=3, seed=1, **settings):
        self.seats = list(SEATS[:players])
        self.state = rules()["setup"]({"seed": seed, "seats": self.seats, "settings": settings})

    def __getattr__(self, key):
        return self.state[key]

    def do(self, kind, by=None, **action):
        answer = rules()["apply"](self.state, by or self.active or "White", {"type": kind, **action})
        assert "events" in answer, answer["reason"]
        self.state = answer["state"]
        return answer["events"]

    def refusal(self, action, by=None):
        """The reason for refusing an action, which must be a sentence and must change nothing (4.6)."""
        answer = rules()["apply"](self.state, by or self.active or "White", action)
        assert "events" not in answer, f"{action} was accepted"
        assert answer["state"] == self.state
        reason = answer["reason"]
        assert reason[0].isupper() and reason.endswith(".") and " " in reason and "_" not in reason
        return reason

    def playing(self, name, cross=None, slot=None, by=None):
        return {"type": "play", "card": self.held(name, by), "cross": cross, "slot": slot}

    def play(self, name, cross=None, slot=None):
        return self.do("play", card=self.held(name), cross=cross, slot=slot)

    def refused_play(self, name, cross=None, slot=None):
        return self.refusal(self.playing(name, cross, slot))

    def held(self, name, by=None):
        return next(copy for copy in self.hands[by or self.active] if cards()[copy]["id"] == name)

    def legal(self, seat=None):
        return rules()["legal_actions"](self.state, seat or self.active)

    def places_for(self, name):
        plays = (action for action in self.legal() if action["type"] == "play")
        return {place(action) for action in plays if action["card"] == self.held(name)}

    def view(self, seat):
        return rules()["view"](self.state, seat)

    def actors(self):
        return rules()["actors"](self.state)

    def result(self):
        return rules()["result"](self.state)

    def cross(self, number):
        return {key: copy and cards()[copy]["id"] for key, copy in self.crosses[number - 1].items()}

    def in_play(self):
        return [cross["vampire"] for cross in self.crosses if cross["vampire"]]

    def discards(self):
        return sorted(names(self.piles["discard"]))

    def deal(self):
        self.do("shuffle", pile="draw")
        self.do("shuffle", pile="vampires")
        self.do("deal")
        return self

    def start(self):
        self.deal()
        for seat in self.seats:
            self.do("roll", by=seat, dice=[6, 6] if seat == "White" else [1, 2])
        return self

    def take(self, name):
        """Lift a copy out of a pile, to lay it elsewhere."""
        return self._take_first(lambda card: card["id"] == name)

    def _take_first(self, wanted):
        pile, copy = next((pile, copy) for pile in self.piles.values() for copy in pile if wanted(cards()[copy]))
        pile.remove(copy)
        return copy

    def lay(self, number, **slots):
        self.crosses[number - 1].update({slot: self.take(name) for slot, name in slots.items()})

    def fill(self, number, but=()):
        """Lay a fitting attack card in each empty slot of a cross."""
        cross = self.crosses[number - 1]
        colour = cards()[cross["vampire"]]["colour"]
        for slot, edge in TOUCHING_EDGE.items():
            if not cross[slot] and slot not in but:
                cross[slot] = self._take_first(lambda card, edge=edge: card.get("edges", {}).get(edge) == colour)

    def award(self, seat, *vampires, turn=0):
        self.kills[seat] += [self.take(name) for name in vampires]
        self.last_kill[seat] = turn


def arranged(*hand, players=3, **settings):
    """White is to play, holding `hand` and then weapons. Opponents hold attack cards; the slots are empty."""
    game = Game(players, **settings).start()
    fresh = Game(players)
    game.state["piles"] = fresh.piles
    for cross, vampire in zip(game.crosses, VAMPIRES, strict=False):
        cross["vampire"] = game.take(vampire)
    padding = ["sunlight", "holy-water"] * 3
    game.hands["White"] = [game.take(name) for name in [*hand, *padding][:5]]
    for seat in game.seats[1:]:
        game.hands[seat] = [game.piles["draw"].pop() for _ in range(5)]
    return game
