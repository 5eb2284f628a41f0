"""The built mod on the stand-in, with people who sit, drag and click. Cards are named as in `rules_game`."""

from collections import Counter
from functools import cache

import pytest

from deckbuilder.plan.inventory import plan_as_data
from tests.games.built import built, verifier_of
from tests.games.table import BaseTable
from tests.vampires.rules_game import SLOTS, arranged, cards

PLAYERS = ("White", "Red", "Yellow")


@cache
def plan():
    mod = built("vampires").mod
    return plan_as_data(mod.catalogue, mod.plan)


@cache
def notes():
    return {record["id"]: record["notes"] for record in plan()["objects"]}


@cache
def _ids():
    return {text: name for name, text in notes().items()}


def point(place):
    return {axis: plan()["places"][place][axis] for axis in "xz"}


def lies_at(thing, place):
    return {axis: thing[axis] for axis in "xz"} == pytest.approx(point(place), abs=0.6)


def saved_with(game, **changes):
    fresh = {"format": 1, "rng": 1, "undo": False, "bots": {}, "settings": {}, "solo": False, "enforced": True}
    return fresh | {"log": [], "state": game.state} | changes


def nearly_surrounded(*hand, **settings):
    """Count Crimson, on cross 4, lacks only a card on his right, which "gbyr" is."""
    game = arranged(*hand, **settings)
    game.fill(4, but=["right"])
    return game


class Table(BaseTable):
    def __init__(self, game=None, people=PLAYERS, seed=1, saved=None, host=None, **options):
        loaded = saved_with(game, **saved or {}) if game else None
        super().__init__(host or verifier_of("vampires").host, people, seed, loaded, **options)

    def press_r(self, *things, by="White"):
        for thing in things:
            self.do("randomize", by, object=thing["handle"])
        self.settle()

    def deal(self):
        for button in ("shuffle_draw", "shuffle_vampires", "deal"):
            self.click(button)

    def ask_to_abandon(self):
        """Settling would wait until the question lapsed."""
        self.do("click", "White", id="host_new")
        self.step(90)

    def abandon(self):
        self.ask_to_abandon()
        self.click("host_new")

    def reload(self):
        self.do("save")
        self.do("load")
        self.settle()

    def pick_up(self, name, by="White"):
        """One copy, by its own id, or the first of an entry in that colour's hand."""
        copy = name if name in cards() else next(copy for copy in self.hand(by) if cards()[copy]["id"] == name)
        self.do("pick_up", by, object=self.find(copy)["handle"])
        return copy

    def drop(self, name, place, by="White", **how):
        copy = self.pick_up(name, by)
        self.do("drop", by, **point(place), **how)
        return copy

    def play(self, name, place, by="White", **how):
        copy = self.drop(name, place, by, **how)
        self.settle()
        self.assert_matches_state()
        return copy

    def refusal(self, name, place, by="White", **how):
        """Why a drop is refused. It must cost nothing, and be told to that player alone."""
        state, earlier = self.state, len(self.messages())
        self.play(name, place, by, **how)
        assert self.state == state
        (message,) = self.messages()[earlier:]
        assert message["to"] == by
        return message["text"]

    def text(self, element):
        return self.remote["element"](element, "White")["text"]

    def shown_to(self, element, among=PLAYERS):
        return [colour for colour in among if self.remote["element"](element, colour)["visible"]]

    def find(self, name):
        return self.remote["find"](notes()[name])

    def pile(self, name):
        (pile,) = (thing for thing in self.objects() if thing["type"] in {"Card", "Deck"} and lies_at(thing, name))
        return pile

    def hand(self, colour):
        return [_ids()[thing["notes"]] for thing in self.objects() if thing["hand"] == colour]

    def assert_matches_state(self):
        """Each of the 90 cards is on the table once, where the state has it, and the right way up."""
        state, found = self.state, []
        for thing in self.objects():
            if thing["type"] in {"Card", "Deck"}:
                found += [(_ids()[text], thing) for text in thing["contents"] or [thing["notes"]] if text in _ids()]
        assert Counter(copy for copy, _ in found) == Counter([*cards(), "reference.1"])
        where = dict(found)
        for name, pile in state["piles"].items():
            for thing in {where[copy]["handle"]: where[copy] for copy in pile}.values():
                assert lies_at(thing, name) and thing["face_down"] == (name != "discard")
                assert (len(thing["contents"]) or 1) == len(pile)
        for seat in state["seats"]:
            assert all(where[copy]["hand"] == seat and not where[copy]["face_down"] for copy in state["hands"][seat])
            row = plan()["places"][f"{seat}.kills"]
            for copy in state["kills"][seat]:
                assert abs(where[copy]["x"] - row["x"]) < row["width"] / 2 and abs(where[copy]["z"] - row["z"]) < 0.6
        for number, cross in enumerate(state["crosses"], 1):
            for spot, copy in {"centre": cross["vampire"], **{slot: cross[slot] for slot in SLOTS}}.items():
                if copy:
                    thing = where[copy]
                    assert lies_at(thing, f"cross{number}.{spot}") and thing["locked"] and not thing["face_down"]
                    assert thing["ry"] == pytest.approx(180, abs=2)
