"""A kit game's rules, driven from Python. The state crosses as plain data at every step, as if it were saved."""

from functools import cache

from deckbuilder.catalogue.load import load_catalogue
from deckbuilder.lua.effects import declared_effects
from deckbuilder.lua.game import bundle_game
from deckbuilder.lua.sandbox import Sandbox
from deckbuilder.resources import GameFolder, bundled_games

SEATS = ("White", "Red", "Green", "Blue", "Yellow", "Purple")

DRIVER = """
local rules = require("rules")
local random = require("deckbuilder.random")
local driver = {}
for _, name in ipairs({ "setup", "actors", "legal_actions", "view", "result", "question", "automatic" }) do
  driver[name] = rules[name]
end
function driver.apply(state, seat, action)
  local events, reason = rules.apply(state, seat or nil, action)
  return { state = state, events = events, reason = reason }
end
function driver.imagine(view, seed)
  return rules.imagine(view, random.new(seed))
end
return driver
"""

CARDS = """\
format: 1
name: Small
piles: {deck: {name: Deck}}
cards:
""" + "".join(f"  - {{name: Card {value}, kind: card, count: 4, value: {value}}}\n" for value in range(1, 7))


def write_game(folder, lua, cards=CARDS):
    (folder / "tts_export").mkdir(exist_ok=True)
    (folder / "cards.yaml").write_text(cards, encoding="utf-8")
    (folder / "tts_export" / "game.lua").write_text(lua, encoding="utf-8")
    return GameFolder(folder / "cards.yaml")


def catalogue_of(folder):
    catalogue, problems = load_catalogue(folder, find_effects=declared_effects)
    assert problems == []
    return catalogue


def rules_of(folder):
    return Sandbox().run(bundle_game(catalogue_of(folder), "driver", {"driver": DRIVER}))


@cache
def starter(name):
    return rules_of(bundled_games()[name])


class Play:
    def __init__(self, rules, players, seed=1, **settings):
        self.rules = rules
        self.state = rules["setup"]({"seed": seed, "seats": SEATS[:players], "settings": settings})
        self.events = []

    def ask(self, name, *arguments):
        return self.rules[name](self.state, *arguments)

    def __getitem__(self, key):
        zones = self.state["zones"]
        return zones[key] if key in zones else self.state["counters"][key]

    @property
    def log(self):
        return [event["text"] for event in self.events if "text" in event]

    def lay(self, zones, rest="deck"):
        """Make each zone hold just these cards, written with spaces. What it held goes under `rest`."""
        all_zones = self.state["zones"]
        for key in zones:
            all_zones[rest][:0], all_zones[key] = list(all_zones[key]), []
        for key, cards in zones.items():
            for card in cards.split():
                copy = card if card.rpartition(".")[2].isdigit() else f"{card}.1"
                next(ids for ids in all_zones.values() if copy in ids).remove(copy)
                all_zones[key].append(copy)

    def refusal(self, seat, **action):
        outcome = self.rules["apply"](self.state, seat, action)
        assert "events" not in outcome
        assert outcome["state"] == self.state
        return outcome["reason"]

    def do(self, seat, **action):
        outcome = self.rules["apply"](self.state, seat or False, action)
        assert "reason" not in outcome, outcome["reason"]
        self.state = outcome["state"]
        self.events += outcome["events"]

    def move(self, name, card=None):
        self.do(self.state["active"], type="move", move=name, **({"card": card} if card else {}))

    def why_not(self, name, card=None):
        return self.refusal(self.state["active"], type="move", move=name, **({"card": card} if card else {}))

    def choose(self, seat, *cards):
        for card in cards:
            self.do(seat, type="choose", card=card)

    def playable(self):
        return {action.get("card", action["move"]) for action in self.ask("legal_actions", self.state["active"])}

    def step(self, generator):
        """One random action."""
        if automatic := self.ask("automatic"):
            return self.do(None, **automatic)
        seat = generator.choice(self.ask("actors"))
        return self.do(seat, **generator.choice(self.ask("legal_actions", seat)))
