"""The real Lua rules, with a board that a test can arrange figure by figure, and dice that it can script."""

from functools import cache
from pathlib import Path

from deckbuilder.catalogue.load import load_catalogue
from deckbuilder.lua.game import bundle_game
from deckbuilder.lua.sandbox import Sandbox
from deckbuilder.resources import bundled_games

HUNTERS = ("kau", "choi", "sheng")
HIT, MISS = 4, 3


def at(east, north):
    """From inches."""
    return {"x": round(east * 100), "y": round(north * 100)}


# Touching each plot point, from the south.
HOUSE, WOODS, UNDERTAKER = at(18, 9), at(7, 27), at(29, 27)
# Far from the plot points and from one another.
APART = {"kau": at(18, 18), "choi": at(1, 1), "sheng": at(35, 1)}


def dice(hits, misses=0):
    return [HIT] * hits + [MISS] * misses


@cache
def catalogue():
    loaded, _ = load_catalogue(bundled_games()["mr-vampire"])
    return loaded


@cache
def rules():
    return Sandbox().run(bundle_game(catalogue(), "tests.rules_driver", roots={"tests": Path(__file__).parent}))


class Game:
    """A game in its lobby. `events`, and `sides` of each die rolled, are those of the last thing done."""

    def __init__(self):
        self.state = rules()["setup"]({"seed": 1, "seats": [], "settings": {}})
        self.events, self.sides = [], []

    def attempt(self, kind, rolls=(), picks=(), seat="Blue", **details):
        """The reason for refusing, or None. Scripted rolls must all be used."""
        answer = rules()["apply"](self.state, seat, {"type": kind, **details}, list(rolls), list(picks))
        if "reason" in answer:
            assert answer["state"] == self.state
            return answer["reason"]
        assert len(answer["sides"]) == len(rolls)
        self.state, self.events, self.sides = answer["state"], answer["events"], answer["sides"]
        return None

    def do(self, kind, rolls=(), **details):
        assert self.attempt(kind, rolls, **details) is None
        return self

    def answer(self, choice, rolls=(), **details):
        return self.do("answer", rolls, choice=choice, **details)

    def challenge(self, challenge, skill, rolls, hunter="kau", **details):
        return self.do("challenge", rolls, hunter=hunter, challenge=challenge, skill=skill, **details)

    def arrange(self, **figures):
        for who, values in figures.items():
            self[who].update(values)
        return self

    def end_turn(self):
        """On to the next declarations, with the Vampire and the Ghost idle and every Recovery check failed."""
        self.arrange(vampire={"done": True}, ghost={"done": True}).do("next")
        while self.state["question"]:
            self.answer("outside" if self.asks[0] == "peril" else "failed")
        return self

    def declare(self, *holding, rolls=()):
        for who in holding:
            self.do("breath", hunter=who, hold=True)
        return self.do("next", rolls)

    def next_turn(self, *holding, rolls=()):
        return self.end_turn().declare(*holding, rolls=rolls)

    def __getitem__(self, who):
        return self.state["hunters"][who] if who in HUNTERS else self.state[who]

    @property
    def view(self):
        return rules()["view"](self.state, "Blue")

    @property
    def result(self):
        return rules()["result"](self.state)

    @property
    def asks(self):
        question = self.state["question"]
        return question and (question["type"], question.get("who"))

    @property
    def choices(self):
        return {each["action"]["choice"] for each in self.view["question"]["answers"]}

    def shown(self, who):
        return self.view[who] if who == "vampire" else self.view["hunters"][HUNTERS.index(who)]

    def health(self, who="kau"):
        return self.shown(who)["health"]

    def offers(self, who="kau"):
        """Of challenges, by challenge and skill."""
        offers = (offer for offer in self.shown(who)["offers"] if offer["action"]["type"] == "challenge")
        return {(offer["action"]["challenge"], offer["action"]["skill"]): offer for offer in offers}

    def seen(self, kind):
        return [event for event in self.events if event["type"] == kind]


def declaring(settings=None, **figures):
    """The first breath declarations. Uncle Kau is in the middle of the mat and the others in its southern corners."""
    game = Game().do("start", seats=["Blue"], settings=settings or {})
    return game.arrange(**{who: {"at": spot} for who, spot in APART.items()}).arrange(**figures)


def hunting(settings=None, **figures):
    """The hunters' part of the first turn."""
    return declaring(settings).declare().arrange(**figures)
